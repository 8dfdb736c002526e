module GHC.Exception.Type
  ( Exception (toException, fromException, displayException), SomeException (..)
  , ArithException (..)
  ) where

import Control.Exception
