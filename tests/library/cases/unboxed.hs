{-# LANGUAGE MagicHash, OverloadedLists, UnboxedTuples #-}

import Control.Exception
import qualified Data.Map as Map
import Data.Sequence (Seq (..))
import GHC.Exts
import GHC.Generics (UChar, URec (..))
import GHC.IO (IO (..))
import GHC.ST (ST (..), runST)

-- | Two equal steps in a row, which must both happen.
bump :: MutVar# s Int -> State# s -> State# s
bump var s = case readMutVar# var s of (# t, n #) -> writeMutVar# var (n + 1) t

shifted :: String
shifted = runST $ ST $ \s0 -> case newSmallArray# 4# '.' s0 of
  (# s1, cells #) -> case writeSmallArray# cells 1# 'b' (writeSmallArray# cells 0# 'a' s1) of
    s2 -> case unsafeFreezeSmallArray# cells (copySmallMutableArray# cells 0# cells 1# 2# s2) of
      (# s3, frozen #) -> (# s3, [case indexSmallArray# frozen i of (# c #) -> c | I# i <- [0 .. 3]] #)

-- | An Int is matched both as a literal and as a box.
{-# NOINLINE mixed #-}
mixed :: Int -> (String, String)
mixed n@(I# raw) = (case n of { 3 -> "three"; _ -> "other" }, case I# raw of { 3 -> "3"; _ -> "?" })

main :: IO ()
main = do
  IO (\s -> case newMutVar# 0 s of (# t, var #) -> readMutVar# var (bump var (bump var t))) >>= print
  putStrLn shifted
  bytes <- IO $ \s0 -> case newByteArray# 16# s0 of
    (# s1, a #) -> case writeDoubleArray# a 1# 0.5## (writeInt64Array# a 0# -2# s1) of
      s2 -> case unsafeFreezeByteArray# a s2 of
        (# s3, b #) ->
          (# s3, (I# (indexInt8Array# b 0#), W# (indexWord16Array# b 1#), D# (indexDoubleArray# b 1#)) #)
  print bytes
  case timesWord2# 18446744073709551615## 3## of (# high, low #) -> print (W# high, W# low)
  print (I# (uncheckedIShiftRL# -1# 60#), W# (clz# 1##), I# (narrow16Int# 65535#), C# (chr# 955#))
  print (I# (dataToTag# GT), isTrue# (2.5## >## 1.0##), unpackCString# (plusAddr# "skip"# 2#))
  caught <- IO (catch# (raiseIO# (toException Overflow)) (\e s -> (# s, show (e :: SomeException) #)))
  putStrLn caught
  print (toList ([(2, 'b'), (1, 'a')] :: Map.Map Int Char), groupWith even [1 .. 5 :: Int], the "xx")
  case [1, 2, 3] :: Seq Int of first :<| (_ :|> final) -> print (first, final, Empty :|> 'e')
  print (mixed 3, case 4 of I# n -> I# (n +# 1#))
  print (UChar 'x'# :: UChar (), UWord 1## < UWord 2##)
