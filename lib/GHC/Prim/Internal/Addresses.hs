{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | GHC's primitives that read and write through an address. Every access is checked.
module GHC.Prim.Internal.Addresses where

import Internal.Prim
import Internal.PrimBytes
import Internal.Unboxed
import Internal.Word (Word (..))

-- Elements that are Int#

readIntOffAddr#, readInt8OffAddr#, readInt16OffAddr#, readInt32OffAddr#, readInt64OffAddr#
  :: Addr# -> Int# -> State# s -> (# State# s, Int# #)
readIntOffAddr# p i s = case readAt 8 p i s of (# t, n #) -> (# t, unboxInt n #)
readInt8OffAddr# p i s = case readAt 1 p i s of (# t, n #) -> (# t, unboxInt (signed 1 n) #)
readInt16OffAddr# p i s = case readAt 2 p i s of (# t, n #) -> (# t, unboxInt (signed 2 n) #)
readInt32OffAddr# p i s = case readAt 4 p i s of (# t, n #) -> (# t, unboxInt (signed 4 n) #)
readInt64OffAddr# p i s = case readAt 8 p i s of (# t, n #) -> (# t, unboxInt n #)

writeIntOffAddr#, writeInt8OffAddr#, writeInt16OffAddr#, writeInt32OffAddr#, writeInt64OffAddr#
  :: Addr# -> Int# -> Int# -> State# s -> State# s
writeIntOffAddr# p i x = writeAt 8 p i (I# x)
writeInt8OffAddr# p i x = writeAt 1 p i (I# x)
writeInt16OffAddr# p i x = writeAt 2 p i (I# x)
writeInt32OffAddr# p i x = writeAt 4 p i (I# x)
writeInt64OffAddr# p i x = writeAt 8 p i (I# x)

-- Elements that are Word#

readWordOffAddr#, readWord8OffAddr#, readWord16OffAddr#, readWord32OffAddr#, readWord64OffAddr#
  :: Addr# -> Int# -> State# s -> (# State# s, Word# #)
readWordOffAddr# p i s = case readAt 8 p i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord8OffAddr# p i s = case readAt 1 p i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord16OffAddr# p i s = case readAt 2 p i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord32OffAddr# p i s = case readAt 4 p i s of (# t, n #) -> (# t, unboxWord (Word n) #)
readWord64OffAddr# p i s = case readAt 8 p i s of (# t, n #) -> (# t, unboxWord (Word n) #)

writeWordOffAddr#, writeWord8OffAddr#, writeWord16OffAddr#, writeWord32OffAddr#, writeWord64OffAddr#
  :: Addr# -> Int# -> Word# -> State# s -> State# s
writeWordOffAddr# p i x = writeAt 8 p i (fromIntegral (boxWord x))
writeWord8OffAddr# p i x = writeAt 1 p i (fromIntegral (boxWord x))
writeWord16OffAddr# p i x = writeAt 2 p i (fromIntegral (boxWord x))
writeWord32OffAddr# p i x = writeAt 4 p i (fromIntegral (boxWord x))
writeWord64OffAddr# p i x = writeAt 8 p i (fromIntegral (boxWord x))

-- Elements that are Char#

readCharOffAddr#, readWideCharOffAddr#
  :: Addr# -> Int# -> State# s -> (# State# s, Char# #)
readCharOffAddr# p i s = case readAt 1 p i s of (# t, n #) -> (# t, unboxChar (toEnum n) #)
readWideCharOffAddr# p i s = case readAt 4 p i s of (# t, n #) -> (# t, unboxChar (toEnum n) #)

writeCharOffAddr#, writeWideCharOffAddr#
  :: Addr# -> Int# -> Char# -> State# s -> State# s
writeCharOffAddr# p i x = writeAt 1 p i (fromEnum (C# x))
writeWideCharOffAddr# p i x = writeAt 4 p i (fromEnum (C# x))

-- Elements that are Double#

readDoubleOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Double# #)
readDoubleOffAddr# p i s = case readAt 8 p i s of (# t, n #) -> (# t, unboxDouble (bitsToDouble n) #)

writeDoubleOffAddr# :: Addr# -> Int# -> Double# -> State# s -> State# s
writeDoubleOffAddr# p i x = writeAt 8 p i (doubleToBits (D# x))

-- Elements that are Float#

readFloatOffAddr# :: Addr# -> Int# -> State# s -> (# State# s, Float# #)
readFloatOffAddr# p i s = case readAt 4 p i s of (# t, n #) -> (# t, unboxFloat (bitsToFloat n) #)

writeFloatOffAddr# :: Addr# -> Int# -> Float# -> State# s -> State# s
writeFloatOffAddr# p i x = writeAt 4 p i (floatToBits (F# x))
