module Foreign.C.Types where

import Foreign

newtype CChar = CChar Int8
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CUChar = CUChar Word8
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CInt = CInt Int32
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CUInt = CUInt Word32
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CLong = CLong Int64
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CULong = CULong Word64
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CSize = CSize Word64
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Num, Real, Integral, Bits, FiniteBits)
  deriving newtype (Storable)

newtype CFloat = CFloat Float
  deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Fractional, RealFrac, Floating, RealFloat)
  deriving newtype (Storable)

newtype CDouble = CDouble Double
  deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Fractional, RealFrac, Floating, RealFloat)
  deriving newtype (Storable)
