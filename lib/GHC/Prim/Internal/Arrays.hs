{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | GHC's primitive references and arrays. Every index is checked.
module GHC.Prim.Internal.Arrays where

import Internal.IO (unsafePerformIO)
import Internal.Monad (unIO)
import Internal.Prim
import Internal.Unboxed

-- MutVar#

newMutVar# :: a -> State# s -> (# State# s, MutVar# s a #)
newMutVar# x = runEffect (fmap MutVar# (IO (primNewRef x)))

readMutVar# :: MutVar# s a -> State# s -> (# State# s, a #)
readMutVar# (MutVar# ref) = runEffect (IO (primReadRef ref))

writeMutVar# :: MutVar# s a -> a -> State# s -> State# s
writeMutVar# (MutVar# ref) x = runEffect_ (IO (primWriteRef ref x))

atomicModifyMutVar_# :: MutVar# s a -> (a -> a) -> State# s -> (# State# s, a, a #)
atomicModifyMutVar_# var f s = case readMutVar# var s of
  (# t, old #) -> let new = f old in (# writeMutVar# var new t, old, new #)

sameMutVar# :: MutVar# s a -> MutVar# s a -> Int#
sameMutVar# (MutVar# a) (MutVar# b) = unboxBool (primSameRef a b)

-- Array#

newArray# :: Int# -> a -> State# s -> (# State# s, MutableArray# s a #)
newArray# n x = runEffect (fmap MutableArray# (newCells (I# n) x))

readArray# :: MutableArray# s a -> Int# -> State# s -> (# State# s, a #)
readArray# (MutableArray# cells) i = runEffect (readCell cells (I# i))

writeArray# :: MutableArray# s a -> Int# -> a -> State# s -> State# s
writeArray# (MutableArray# cells) i x = runEffect_ (writeCell cells (I# i) x)

indexArray# :: Array# a -> Int# -> (# a #)
indexArray# (Array# cells) i = case unIO (readCell cells (I# i)) primWorld of Result x -> (# x #)

sameMutableArray# :: MutableArray# s a -> MutableArray# s a -> Int#
sameMutableArray# (MutableArray# a) (MutableArray# b) = unboxBool (primSameArray a b)

sizeofArray# :: Array# a -> Int#
sizeofArray# (Array# cells) = unboxInt (primArrayLength cells)

copyArray# :: Array# a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copyArray# (Array# from) i (MutableArray# to) j n =
  runEffect_ (copyCells from (I# i) to (I# j) (I# n))

sizeofMutableArray# :: MutableArray# s a -> Int#
sizeofMutableArray# (MutableArray# cells) = unboxInt (primArrayLength cells)

copyMutableArray#
  :: MutableArray# s a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copyMutableArray# (MutableArray# from) i (MutableArray# to) j n =
  runEffect_ (copyCells from (I# i) to (I# j) (I# n))

-- | Opaque, so that no read of the result can move before a write.
{-# OPAQUE unsafeFreezeArray# #-}
unsafeFreezeArray# :: MutableArray# s a -> State# s -> (# State# s, Array# a #)
unsafeFreezeArray# (MutableArray# cells) = runEffect (return (Array# cells))

unsafeThawArray# :: Array# a -> State# s -> (# State# s, MutableArray# s a #)
unsafeThawArray# (Array# cells) = runEffect (return (MutableArray# cells))

freezeArray# :: MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, Array# a #)
freezeArray# (MutableArray# cells) i n = runEffect (fmap Array# (cloneCells cells (I# i) (I# n)))

thawArray# :: Array# a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)
thawArray# (Array# cells) i n = runEffect (fmap MutableArray# (cloneCells cells (I# i) (I# n)))

cloneMutableArray#
  :: MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)
cloneMutableArray# (MutableArray# cells) i n =
  runEffect (fmap MutableArray# (cloneCells cells (I# i) (I# n)))

cloneArray# :: Array# a -> Int# -> Int# -> Array# a
cloneArray# (Array# cells) i n = Array# (unsafePerformIO (cloneCells cells (I# i) (I# n)))

-- SmallArray#

newSmallArray# :: Int# -> a -> State# s -> (# State# s, SmallMutableArray# s a #)
newSmallArray# n x = runEffect (fmap SmallMutableArray# (newCells (I# n) x))

readSmallArray# :: SmallMutableArray# s a -> Int# -> State# s -> (# State# s, a #)
readSmallArray# (SmallMutableArray# cells) i = runEffect (readCell cells (I# i))

writeSmallArray# :: SmallMutableArray# s a -> Int# -> a -> State# s -> State# s
writeSmallArray# (SmallMutableArray# cells) i x = runEffect_ (writeCell cells (I# i) x)

indexSmallArray# :: SmallArray# a -> Int# -> (# a #)
indexSmallArray# (SmallArray# cells) i =
  case unIO (readCell cells (I# i)) primWorld of Result x -> (# x #)

sameSmallMutableArray# :: SmallMutableArray# s a -> SmallMutableArray# s a -> Int#
sameSmallMutableArray# (SmallMutableArray# a) (SmallMutableArray# b) = unboxBool (primSameArray a b)

sizeofSmallArray# :: SmallArray# a -> Int#
sizeofSmallArray# (SmallArray# cells) = unboxInt (primArrayLength cells)

copySmallArray#
  :: SmallArray# a -> Int# -> SmallMutableArray# s a -> Int# -> Int# -> State# s -> State# s
copySmallArray# (SmallArray# from) i (SmallMutableArray# to) j n =
  runEffect_ (copyCells from (I# i) to (I# j) (I# n))

sizeofSmallMutableArray# :: SmallMutableArray# s a -> Int#
sizeofSmallMutableArray# (SmallMutableArray# cells) = unboxInt (primArrayLength cells)

copySmallMutableArray#
  :: SmallMutableArray# s a -> Int# -> SmallMutableArray# s a -> Int# -> Int# -> State# s -> State# s
copySmallMutableArray# (SmallMutableArray# from) i (SmallMutableArray# to) j n =
  runEffect_ (copyCells from (I# i) to (I# j) (I# n))

-- | Opaque, so that no read of the result can move before a write.
{-# OPAQUE unsafeFreezeSmallArray# #-}
unsafeFreezeSmallArray# :: SmallMutableArray# s a -> State# s -> (# State# s, SmallArray# a #)
unsafeFreezeSmallArray# (SmallMutableArray# cells) = runEffect (return (SmallArray# cells))

unsafeThawSmallArray# :: SmallArray# a -> State# s -> (# State# s, SmallMutableArray# s a #)
unsafeThawSmallArray# (SmallArray# cells) = runEffect (return (SmallMutableArray# cells))

freezeSmallArray#
  :: SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallArray# a #)
freezeSmallArray# (SmallMutableArray# cells) i n =
  runEffect (fmap SmallArray# (cloneCells cells (I# i) (I# n)))

thawSmallArray#
  :: SmallArray# a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)
thawSmallArray# (SmallArray# cells) i n =
  runEffect (fmap SmallMutableArray# (cloneCells cells (I# i) (I# n)))

cloneSmallMutableArray#
  :: SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)
cloneSmallMutableArray# (SmallMutableArray# cells) i n =
  runEffect (fmap SmallMutableArray# (cloneCells cells (I# i) (I# n)))

cloneSmallArray# :: SmallArray# a -> Int# -> Int# -> SmallArray# a
cloneSmallArray# (SmallArray# cells) i n =
  SmallArray# (unsafePerformIO (cloneCells cells (I# i) (I# n)))
