module Foreign.Storable (Storable (..)) where

import Data.Complex
import Data.Functor.Const
import Data.Functor.Identity
import Data.Int
import Data.Ord (Down (..))
import Data.Ratio
import Data.Word
import Foreign.Internal
import Internal.Base (primUnsupported)
import Internal.PrimBytes

class Storable a where
  sizeOf, alignment :: a -> Int
  peekElemOff :: Ptr a -> Int -> IO a
  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  peekByteOff :: Ptr b -> Int -> IO a
  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  peek :: Ptr a -> IO a
  poke :: Ptr a -> a -> IO ()

  peekElemOff p i = peekByteOff p (i * sizeOf (undefined :: a))
  pokeElemOff p i x = pokeByteOff p (i * sizeOf x) x
  peekByteOff p offset = peek (plusPtr p offset)
  pokeByteOff p offset = poke (plusPtr p offset)
  peek p = peekElemOff p 0
  poke p = pokeElemOff p 0

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = return ()
  poke _ _ = return ()

instance Storable Int where
  sizeOf _ = 8
  alignment _ = 8
  peek p = fmap fromIntegral (peekNumber 8 p)
  poke p = pokeNumber 8 p . fromIntegral

instance Storable Int8 where
  sizeOf _ = 1
  alignment _ = 1
  peek p = fmap fromIntegral (peekNumber 1 p)
  poke p = pokeNumber 1 p . fromIntegral

instance Storable Int16 where
  sizeOf _ = 2
  alignment _ = 2
  peek p = fmap fromIntegral (peekNumber 2 p)
  poke p = pokeNumber 2 p . fromIntegral

instance Storable Int32 where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap fromIntegral (peekNumber 4 p)
  poke p = pokeNumber 4 p . fromIntegral

instance Storable Int64 where
  sizeOf _ = 8
  alignment _ = 8
  peek p = fmap fromIntegral (peekNumber 8 p)
  poke p = pokeNumber 8 p . fromIntegral

instance Storable Word where
  sizeOf _ = 8
  alignment _ = 8
  peek p = fmap fromIntegral (peekNumber 8 p)
  poke p = pokeNumber 8 p . fromIntegral

instance Storable Word8 where
  sizeOf _ = 1
  alignment _ = 1
  peek p = fmap fromIntegral (peekNumber 1 p)
  poke p = pokeNumber 1 p . fromIntegral

instance Storable Word16 where
  sizeOf _ = 2
  alignment _ = 2
  peek p = fmap fromIntegral (peekNumber 2 p)
  poke p = pokeNumber 2 p . fromIntegral

instance Storable Word32 where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap fromIntegral (peekNumber 4 p)
  poke p = pokeNumber 4 p . fromIntegral

instance Storable Word64 where
  sizeOf _ = 8
  alignment _ = 8
  peek p = fmap fromIntegral (peekNumber 8 p)
  poke p = pokeNumber 8 p . fromIntegral

instance Storable Char where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap toEnum (peekNumber 4 p)
  poke p = pokeNumber 4 p . fromEnum

instance Storable Bool where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap (/= 0) (peekNumber 4 p)
  poke p = pokeNumber 4 p . fromEnum

instance Storable Double where
  sizeOf _ = 8
  alignment _ = 8
  peek p = fmap bitsToDouble (peekNumber 8 p)
  poke p = pokeNumber 8 p . doubleToBits

instance Storable Float where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap bitsToFloat (peekNumber 4 p)
  poke p = pokeNumber 4 p . floatToBits

instance Storable (Ptr a) where
  sizeOf _ = 8
  alignment _ = 8
  peek _ = storedPointer
  poke _ _ = storedPointer

-- | A pointer is more than its address here.
storedPointer :: a
storedPointer = primUnsupported "the run stores a `Ptr` in memory, which is not supported"

deriving newtype instance Storable a => Storable (Const a b)
deriving newtype instance Storable a => Storable (Down a)
deriving newtype instance Storable a => Storable (Identity a)

instance Storable a => Storable (Complex a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek = peekBoth (:+)
  poke p (x :+ y) = pokeBoth p x y

instance (Storable a, Integral a) => Storable (Ratio a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek = peekBoth (%)
  poke p r = pokeBoth p (numerator r) (denominator r)

peekBoth :: Storable a => (a -> a -> b) -> Ptr b -> IO b
peekBoth make p = let parts = plusPtr p 0 in make <$> peek parts <*> peekElemOff parts 1

pokeBoth :: Storable a => Ptr b -> a -> a -> IO ()
pokeBoth p x y = let parts = plusPtr p 0 in poke parts x >> pokeElemOff parts 1 y
