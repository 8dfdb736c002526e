module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import Foreign.ForeignPtr
import Foreign.Ptr
import System.IO.Unsafe

unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr p = unsafePerformIO (withForeignPtr p return)
