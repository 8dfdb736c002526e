{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

module GHC.Word
  ( Word (W#), Word8 (W8#), Word16 (W16#), Word32 (W32#), Word64 (W64#), module Data.Word
  ) where

import Data.Word
import GHC.Types

pattern W8# :: Word# -> Word8
pattern W8# n <- (fromIntegral -> W# n)
  where
    W8# n = fromIntegral (W# n)

pattern W16# :: Word# -> Word16
pattern W16# n <- (fromIntegral -> W# n)
  where
    W16# n = fromIntegral (W# n)

pattern W32# :: Word# -> Word32
pattern W32# n <- (fromIntegral -> W# n)
  where
    W32# n = fromIntegral (W# n)

pattern W64# :: Word# -> Word64
pattern W64# n <- (fromIntegral -> W# n)
  where
    W64# n = fromIntegral (W# n)
