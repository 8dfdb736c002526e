{-# LANGUAGE MagicHash, UnboxedTuples #-}

import Foreign.Marshal.Alloc (allocaBytes)
import GHC.Conc (atomically, newTVar, pseq, readTVar)
import GHC.Exts
import GHC.IO (IO (..))
import GHC.Int
import GHC.Word

perform :: IO a -> a
perform (IO step) = case step realWorld# of (# _, x #) -> x

throughAddress :: Ptr a -> IO (Int, Double)
throughAddress (Ptr p) = IO $ \s ->
  case readInt8OffAddr# p 1# (writeWord16OffAddr# p 0# 0xff01## s) of
    (# t, n #) -> case readDoubleOffAddr# p 1# (writeDoubleOffAddr# p 1# 1.5## t) of
      (# u, x #) -> (# u, (I# n, D# x) #)

resized :: IO (Int, Int)
resized = IO $ \s -> case newByteArray# 8# s of
  (# t, small #) -> case resizeMutableByteArray# small 24# (writeIntArray# small 0# 7# t) of
    (# u, large #) -> case readIntArray# large 0# u of
      (# v, n #) -> (# v, (I# n, I# (sizeofMutableByteArray# large)) #)

modified :: IO (Int, Int, Int)
modified = IO $ \s -> case newMutVar# 1 s of
  (# t, var #) -> case atomicModifyMutVar_# var (+ 1) t of
    (# u, old, new #) -> case readMutVar# var u of (# v, now #) -> (# v, (old, new, now) #)

main :: IO ()
main = do
  print (W8# 3##, I32# -5#, case 200 of W8# w -> W# w, case -3 of I16# n -> I# n)
  print (W# (byteSwap# 1##), W# (bitReverse# 1##), perform (return 'a'))
  allocaBytes 16 throughAddress >>= print
  resized >>= print
  modified >>= print
  atomically (newTVar 'v' >>= readTVar) >>= \c -> c `pseq` print c
