-- An instance with a context is a function, which GHC takes to be free. So `weight` goes straight
-- to the method, and that is computed at each use.
module Main (main) where

import Data.IORef
import System.IO.Unsafe (unsafePerformIO)

{-# NOINLINE computations #-}
computations :: IORef Int
computations = unsafePerformIO (newIORef 0)

{-# NOINLINE expensive #-}
expensive :: Int -> a -> Int
expensive n = unsafePerformIO (modifyIORef computations (+ 1) >> return (const n))

class Weighed a where
  weight :: a -> Int
  name :: a -> String

instance Weighed Bool where
  weight _ = 1
  name _ = "Bool"

instance Weighed a => Weighed (Maybe a) where
  weight = expensive 7
  name _ = "Maybe"

main :: IO ()
main = do
  print (weight (Just True) + weight (Just False))
  readIORef computations >>= print

-- options: -fno-full-laziness -fno-cse -fno-specialise
-- expect trigger,mechanism: stdout "14\n1\n"
-- expect ghc: stdout "14\n2\n"
