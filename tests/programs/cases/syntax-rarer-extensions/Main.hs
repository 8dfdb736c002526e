{-# LANGUAGE DataKinds, FlexibleInstances, MagicHash, MultiParamTypeClasses, NegativeLiterals #-}
{-# LANGUAGE NumDecimals, OverloadedLabels, ParallelListComp, PatternSynonyms, UnboxedSums #-}
{-# LANGUAGE UnboxedTuples, StandaloneDeriving, GADTs #-}

import GHC.Exts
import GHC.OverloadedLabels

classify :: Int -> (# (# #) | Int# | String #)
classify 0 = (# (# #) | | #)
classify (I# n) | isTrue# (n ># 0#) = (# | n *# 2# | #)
classify _ = (# | | "negative" #)
{-# NOINLINE classify #-}

describe :: Int -> String
describe n = case classify n of
  (# _ | | #) -> "zero"
  (# | Two | #) -> "two"
  (# | m | #) -> show (I# m)
  (# | | text #) -> text

pattern Two :: Int#
pattern Two = 2#

instance IsLabel "width" Int where fromLabel = 80
instance IsLabel "height" Int where fromLabel = 24

data Raw = Raw Word# Int# deriving (Eq, Ord, Show)

data Shown a where Shown :: Show a => a -> Shown a
deriving instance (Show a, Read a) => Read (Shown a)

sign :: Int -> String
sign -1 = "minus one"
sign _ = "other"

main :: IO ()
main = do
  mapM_ (putStrLn . describe) [0, 1, 2, -1]
  print (I# Two, #width * #height :: Int, Raw 1## 2#, Raw 1## 2# < Raw 2## 0#)
  print [(x, y, z, w) | x <- [1 ..], odd x, let y = x * 2 | z <- "abc" | _ <- [1 ..], w <- "pq"]
  print (abs -3, -1 `mod` 3, 5 - 1, sign -1, let x = 3 in x-1)
  print (1e3 `div` 7, 1.50e1 :: Int, 0.0e-5 :: Int, 2.5)
  case read "Shown 3" :: Shown Int of Shown n -> print n
