module GHC.IO.Handle (Handle, BufferMode (..), hClose, hFlush, hSetBuffering, hGetBuffering) where

import System.IO
