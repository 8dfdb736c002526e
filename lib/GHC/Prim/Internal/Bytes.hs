{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | GHC's primitive arrays of bytes. Every range is checked.
module GHC.Prim.Internal.Bytes where

import Internal.Prim
import Internal.PrimBytes
import Internal.Unboxed
import Internal.Word (Word (..))

newByteArray# :: Int# -> State# s -> (# State# s, MutableByteArray# s #)
newByteArray# n = runEffect (fmap MutableByteArray# (IO (primNewBytes (I# n))))

newPinnedByteArray# :: Int# -> State# s -> (# State# s, MutableByteArray# s #)
newPinnedByteArray# n = newByteArray# n

newAlignedPinnedByteArray# :: Int# -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
newAlignedPinnedByteArray# n _ = newByteArray# n

resizeMutableByteArray#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
resizeMutableByteArray# old n s = case newByteArray# n s of
  (# t, new #) ->
    let kept = min (I# n) (I# (sizeofMutableByteArray# old))
    in (# copyMutableByteArray# old 0# new 0# (unboxInt kept) t, new #)

-- | Opaque, so that no read of the result can move before a write.
{-# OPAQUE unsafeFreezeByteArray# #-}
unsafeFreezeByteArray# :: MutableByteArray# s -> State# s -> (# State# s, ByteArray# #)
unsafeFreezeByteArray# (MutableByteArray# bytes) = runEffect (return (ByteArray# bytes))

sameMutableByteArray# :: MutableByteArray# s -> MutableByteArray# s -> Int#
sameMutableByteArray# (MutableByteArray# a) (MutableByteArray# b) = unboxBool (primSameBytes a b)

getSizeofMutableByteArray# :: MutableByteArray# s -> State# s -> (# State# s, Int# #)
getSizeofMutableByteArray# bytes s = (# s, sizeofMutableByteArray# bytes #)

sizeofByteArray# :: ByteArray# -> Int#
sizeofByteArray# (ByteArray# bytes) = unboxInt (primBytesLength bytes)

copyByteArray# :: ByteArray# -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
copyByteArray# (ByteArray# from) i (MutableByteArray# to) j n =
  runEffect_ (IO (primCopyBytes from (I# i) to (I# j) (I# n)))

sizeofMutableByteArray# :: MutableByteArray# s -> Int#
sizeofMutableByteArray# (MutableByteArray# bytes) = unboxInt (primBytesLength bytes)

copyMutableByteArray#
  :: MutableByteArray# s -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
copyMutableByteArray# (MutableByteArray# from) i (MutableByteArray# to) j n =
  runEffect_ (IO (primCopyBytes from (I# i) to (I# j) (I# n)))

setByteArray# :: MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> State# s
setByteArray# (MutableByteArray# bytes) i n byte =
  runEffect_ (IO (primFillBytes bytes (I# i) (I# n) (I# byte)))

compareByteArrays# :: ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> Int#
compareByteArrays# (ByteArray# a) i (ByteArray# b) j n =
  unboxInt (primCompareBytes a (I# i) b (I# j) (I# n))

-- Elements that are Int#

indexIntArray#, indexInt8Array#, indexInt16Array#, indexInt32Array#, indexInt64Array#
  :: ByteArray# -> Int# -> Int#
indexIntArray# (ByteArray# bytes) i = unboxInt (element 8 bytes 0 i)
indexInt8Array# (ByteArray# bytes) i = unboxInt (signed 1 (element 1 bytes 0 i))
indexInt16Array# (ByteArray# bytes) i = unboxInt (signed 2 (element 2 bytes 0 i))
indexInt32Array# (ByteArray# bytes) i = unboxInt (signed 4 (element 4 bytes 0 i))
indexInt64Array# (ByteArray# bytes) i = unboxInt (element 8 bytes 0 i)

indexIntOffAddr#, indexInt8OffAddr#, indexInt16OffAddr#, indexInt32OffAddr#, indexInt64OffAddr#
  :: Addr# -> Int# -> Int#
indexIntOffAddr# p i = unboxInt (elementAt 8 p i)
indexInt8OffAddr# p i = unboxInt (signed 1 (elementAt 1 p i))
indexInt16OffAddr# p i = unboxInt (signed 2 (elementAt 2 p i))
indexInt32OffAddr# p i = unboxInt (signed 4 (elementAt 4 p i))
indexInt64OffAddr# p i = unboxInt (elementAt 8 p i)

readIntArray#, readInt8Array#, readInt16Array#, readInt32Array#, readInt64Array#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
readIntArray# bytes i s = case readElement 8 bytes i s of (# t, n #) -> (# t, unboxInt n #)
readInt8Array# bytes i s =
  case readElement 1 bytes i s of (# t, n #) -> (# t, unboxInt (signed 1 n) #)
readInt16Array# bytes i s =
  case readElement 2 bytes i s of (# t, n #) -> (# t, unboxInt (signed 2 n) #)
readInt32Array# bytes i s =
  case readElement 4 bytes i s of (# t, n #) -> (# t, unboxInt (signed 4 n) #)
readInt64Array# bytes i s = case readElement 8 bytes i s of (# t, n #) -> (# t, unboxInt n #)

writeIntArray#, writeInt8Array#, writeInt16Array#, writeInt32Array#, writeInt64Array#
  :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
writeIntArray# bytes i x = writeElement 8 bytes i (I# x)
writeInt8Array# bytes i x = writeElement 1 bytes i (I# x)
writeInt16Array# bytes i x = writeElement 2 bytes i (I# x)
writeInt32Array# bytes i x = writeElement 4 bytes i (I# x)
writeInt64Array# bytes i x = writeElement 8 bytes i (I# x)

-- Elements that are Word#

indexWordArray#, indexWord8Array#, indexWord16Array#, indexWord32Array#, indexWord64Array#
  :: ByteArray# -> Int# -> Word#
indexWordArray# (ByteArray# bytes) i = unboxWord (Word (element 8 bytes 0 i))
indexWord8Array# (ByteArray# bytes) i = unboxWord (Word (element 1 bytes 0 i))
indexWord16Array# (ByteArray# bytes) i = unboxWord (Word (element 2 bytes 0 i))
indexWord32Array# (ByteArray# bytes) i = unboxWord (Word (element 4 bytes 0 i))
indexWord64Array# (ByteArray# bytes) i = unboxWord (Word (element 8 bytes 0 i))

indexWordOffAddr#, indexWord8OffAddr#, indexWord16OffAddr#, indexWord32OffAddr#, indexWord64OffAddr#
  :: Addr# -> Int# -> Word#
indexWordOffAddr# p i = unboxWord (Word (elementAt 8 p i))
indexWord8OffAddr# p i = unboxWord (Word (elementAt 1 p i))
indexWord16OffAddr# p i = unboxWord (Word (elementAt 2 p i))
indexWord32OffAddr# p i = unboxWord (Word (elementAt 4 p i))
indexWord64OffAddr# p i = unboxWord (Word (elementAt 8 p i))

readWordArray#, readWord8Array#, readWord16Array#, readWord32Array#, readWord64Array#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Word# #)
readWordArray# bytes i s = case readElement 8 bytes i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord8Array# bytes i s =
  case readElement 1 bytes i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord16Array# bytes i s =
  case readElement 2 bytes i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord32Array# bytes i s =
  case readElement 4 bytes i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord64Array# bytes i s =
  case readElement 8 bytes i s of (# t, n #) -> (# t, unboxWord (Word n) #)

writeWordArray#, writeWord8Array#, writeWord16Array#, writeWord32Array#, writeWord64Array#
  :: MutableByteArray# s -> Int# -> Word# -> State# s -> State# s
writeWordArray# bytes i x = writeElement 8 bytes i (fromIntegral (boxWord x))
writeWord8Array# bytes i x = writeElement 1 bytes i (fromIntegral (boxWord x))
writeWord16Array# bytes i x = writeElement 2 bytes i (fromIntegral (boxWord x))
writeWord32Array# bytes i x = writeElement 4 bytes i (fromIntegral (boxWord x))
writeWord64Array# bytes i x = writeElement 8 bytes i (fromIntegral (boxWord x))

-- Elements that are Char#

indexCharArray#, indexWideCharArray# :: ByteArray# -> Int# -> Char#
indexCharArray# (ByteArray# bytes) i = unboxChar (toEnum (element 1 bytes 0 i))
indexWideCharArray# (ByteArray# bytes) i = unboxChar (toEnum (element 4 bytes 0 i))

indexCharOffAddr#, indexWideCharOffAddr# :: Addr# -> Int# -> Char#
indexCharOffAddr# p i = unboxChar (toEnum (elementAt 1 p i))
indexWideCharOffAddr# p i = unboxChar (toEnum (elementAt 4 p i))

readCharArray#, readWideCharArray#
  :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Char# #)
readCharArray# bytes i s =
  case readElement 1 bytes i s of (# t, n #) -> (# t, unboxChar (toEnum n) #)
readWideCharArray# bytes i s =
  case readElement 4 bytes i s of (# t, n #) -> (# t, unboxChar (toEnum n) #)

writeCharArray#, writeWideCharArray# :: MutableByteArray# s -> Int# -> Char# -> State# s -> State# s
writeCharArray# bytes i x = writeElement 1 bytes i (fromEnum (C# x))
writeWideCharArray# bytes i x = writeElement 4 bytes i (fromEnum (C# x))

-- Elements that are Double#

indexDoubleArray# :: ByteArray# -> Int# -> Double#
indexDoubleArray# (ByteArray# bytes) i = unboxDouble (bitsToDouble (element 8 bytes 0 i))

indexDoubleOffAddr# :: Addr# -> Int# -> Double#
indexDoubleOffAddr# p i = unboxDouble (bitsToDouble (elementAt 8 p i))

readDoubleArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Double# #)
readDoubleArray# bytes i s =
  case readElement 8 bytes i s of (# t, n #) -> (# t, unboxDouble (bitsToDouble n) #)

writeDoubleArray# :: MutableByteArray# s -> Int# -> Double# -> State# s -> State# s
writeDoubleArray# bytes i x = writeElement 8 bytes i (doubleToBits (D# x))

-- Elements that are Float#

indexFloatArray# :: ByteArray# -> Int# -> Float#
indexFloatArray# (ByteArray# bytes) i = unboxFloat (bitsToFloat (element 4 bytes 0 i))

indexFloatOffAddr# :: Addr# -> Int# -> Float#
indexFloatOffAddr# p i = unboxFloat (bitsToFloat (elementAt 4 p i))

readFloatArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Float# #)
readFloatArray# bytes i s =
  case readElement 4 bytes i s of (# t, n #) -> (# t, unboxFloat (bitsToFloat n) #)

writeFloatArray# :: MutableByteArray# s -> Int# -> Float# -> State# s -> State# s
writeFloatArray# bytes i x = writeElement 4 bytes i (floatToBits (F# x))
