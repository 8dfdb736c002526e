-- `weigh` is strict in its dictionary, which the machine passes once for the whole run, and not in the list.
-- expect all: stdout "7\n"
{-# LANGUAGE BangPatterns, ScopedTypeVariables #-}
{-# OPTIONS_GHC -fno-specialise -fno-full-laziness -fno-worker-wrapper -fno-do-lambda-eta-expansion #-}
class Weigh a where
  sample :: a
  weigh :: a -> Int
instance Weigh Int where
  sample = 7
  weigh = id
instance Weigh a => Weigh [a] where
  sample = []
  weigh = let !n = weigh (sample :: a) in \_ -> n
  {-# NOINLINE weigh #-}
main = print (weigh (error "never needed" :: [Int]))
