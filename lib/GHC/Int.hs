{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

module GHC.Int
  ( Int (..), Int8 (I8#), Int16 (I16#), Int32 (I32#), Int64 (I64#), module Data.Int
  ) where

import Data.Int
import GHC.Types

pattern I8# :: Int# -> Int8
pattern I8# n <- (fromIntegral -> I# n)
  where
    I8# n = fromIntegral (I# n)

pattern I16# :: Int# -> Int16
pattern I16# n <- (fromIntegral -> I# n)
  where
    I16# n = fromIntegral (I# n)

pattern I32# :: Int# -> Int32
pattern I32# n <- (fromIntegral -> I# n)
  where
    I32# n = fromIntegral (I# n)

pattern I64# :: Int# -> Int64
pattern I64# n <- (fromIntegral -> I# n)
  where
    I64# n = fromIntegral (I# n)
