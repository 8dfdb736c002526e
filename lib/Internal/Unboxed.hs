{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The unlifted types of GHC.Prim, and the ways between them and the library's own.
module Internal.Unboxed where

import Foreign.Internal
import Internal.IO (unsafePerformIO)
import Internal.Monad (unIO)
import Internal.Prim
import Internal.PrimBytes
import Prelude

data State# s

-- These are lifted, which only lets a program leave one unevaluated.
newtype MutVar# s a = MutVar# (PrimRef a)
newtype Array# a = Array# (PrimArray a)
newtype MutableArray# s a = MutableArray# (PrimArray a)
newtype SmallArray# a = SmallArray# (PrimArray a)
newtype SmallMutableArray# s a = SmallMutableArray# (PrimArray a)
newtype ByteArray# = ByteArray# PrimBytes
newtype MutableByteArray# s = MutableByteArray# PrimBytes

-- | The unboxed sum @(# a | b #)@.
data Sum# a b = Left# a | Right# b

unboxInt :: Int -> Int#
unboxInt (I# n) = n

unboxChar :: Char -> Char#
unboxChar (C# c) = c

unboxDouble :: Double -> Double#
unboxDouble (D# x) = x

unboxFloat :: Float -> Float#
unboxFloat (F# x) = x

unboxBool :: Bool -> Int#
unboxBool truth = unboxInt (primTagOf truth)

-- A Word# is an Int# at run time, and an Addr# is a Ptr. These stay calls, so that no pass mixes
-- up their literals or constructors.

{-# OPAQUE unboxWord #-}
unboxWord :: Word -> Word#
unboxWord !w = primCoerce w

{-# OPAQUE boxWord #-}
boxWord :: Word# -> Word
boxWord w = primCoerce w

{-# OPAQUE unboxPtr #-}
unboxPtr :: Ptr a -> Addr#
unboxPtr !p = primCoerce p

{-# OPAQUE boxPtr #-}
boxPtr :: Addr# -> Ptr a
boxPtr p = primCoerce p

-- | What a literal @"abc"#@ stands for.
{-# OPAQUE addressOfLiteral #-}
addressOfLiteral :: String -> Addr#
addressOfLiteral text = unboxPtr $ unsafePerformIO $ do
  p <- IO (primNewBytes (length text + 1)) >>= pointerTo
  p <$ sequence_ [pokeNumber 1 (plusPtr p i) (fromEnum c) | (i, c) <- zip [0 ..] text]

-- | Every step gets a token of its own, or a pass would take two equal steps for one.
{-# OPAQUE tokenAfter #-}
tokenAfter :: a -> State# s
tokenAfter _ = primCoerce primWorld

{-# INLINE runEffect #-}
runEffect :: IO a -> State# s -> (# State# s, a #)
runEffect action s = case unIO action (primCoerce s) of Result x -> (# tokenAfter s, x #)

{-# INLINE runEffect_ #-}
runEffect_ :: IO a -> State# s -> State# s
runEffect_ action s = case unIO action (primCoerce s) of Result _ -> tokenAfter s

{-# OPAQUE asEffect #-}
asEffect :: (State# s -> (# State# s, a #)) -> World -> Result a
asEffect step world = case step (tokenAfter world) of (# _, x #) -> Result x

asIO :: (State# s -> (# State# s, a #)) -> IO a
asIO step = IO (asEffect step)

-- | The primitives on boxed arrays leave the checks to their callers.
checkedRange :: PrimArray a -> Int -> Int -> Int
checkedRange cells start count
  | start >= 0 && count >= 0 && count <= primArrayLength cells - start = start
  | otherwise = errorWithoutStackTrace "access outside of an array"

newCells :: Int -> a -> IO (PrimArray a)
newCells count x
  | count < 0 = errorWithoutStackTrace "an array of negative size"
  | otherwise = IO (primNewArray count x)

readCell :: PrimArray a -> Int -> IO a
readCell cells i = IO (primReadArray cells (checkedRange cells i 1))

writeCell :: PrimArray a -> Int -> a -> IO ()
writeCell cells i x = IO (primWriteArray cells (checkedRange cells i 1) x)

-- | The ranges may overlap.
copyCells :: PrimArray a -> Int -> PrimArray a -> Int -> Int -> IO ()
copyCells from start to place count =
  mapM_ copy (if place > start then reverse offsets else offsets)
  where
    offsets = [0 .. count - 1]
    copy i = readCell from (start + i) >>= writeCell to (place + i)

cloneCells :: PrimArray a -> Int -> Int -> IO (PrimArray a)
cloneCells from start count =
  newCells count undefined >>= \to -> to <$ copyCells from start to 0 count

-- | Keeps so many low bytes of a number, and extends their sign.
signed :: Int -> Int -> Int
signed width n = intShiftRight (intShiftLeft n (64 - 8 * width)) (64 - 8 * width)

-- Each of these takes the width of an element in bytes.

element :: Int -> PrimBytes -> Int -> Int# -> Int
element width bytes start i =
  case primPeekBytes bytes (start + width * I# i) width primWorld of Result n -> n

elementAt :: Int -> Addr# -> Int# -> Int
elementAt width p i = case boxPtr p of Ptr bytes _ offset -> element width bytes offset i

{-# INLINE readElement #-}
readElement :: Int -> MutableByteArray# s -> Int# -> State# s -> (# State# s, Int #)
readElement width (MutableByteArray# bytes) i =
  runEffect (IO (primPeekBytes bytes (width * I# i) width))

{-# INLINE writeElement #-}
writeElement :: Int -> MutableByteArray# s -> Int# -> Int -> State# s -> State# s
writeElement width (MutableByteArray# bytes) i n =
  runEffect_ (IO (primPokeBytes bytes (width * I# i) width n))

{-# INLINE readAt #-}
readAt :: Int -> Addr# -> Int# -> State# s -> (# State# s, Int #)
readAt width p i = runEffect (peekNumber width (plusPtr (boxPtr p) (width * I# i)))

{-# INLINE writeAt #-}
writeAt :: Int -> Addr# -> Int# -> Int -> State# s -> State# s
writeAt width p i n = runEffect_ (pokeNumber width (plusPtr (boxPtr p) (width * I# i)) n)
