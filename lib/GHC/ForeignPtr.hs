module GHC.ForeignPtr
  ( ForeignPtr, mallocForeignPtr, mallocForeignPtrBytes, mallocPlainForeignPtrBytes
  , newForeignPtr_, withForeignPtr, unsafeWithForeignPtr, touchForeignPtr, castForeignPtr
  , plusForeignPtr, unsafeForeignPtrToPtr
  ) where

import Foreign.ForeignPtr
import Foreign.ForeignPtr.Unsafe
import Foreign.Ptr

mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocPlainForeignPtrBytes = mallocForeignPtrBytes

unsafeWithForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
unsafeWithForeignPtr = withForeignPtr
