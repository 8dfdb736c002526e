-- | See Note [Last resorts]. No module may import this one.
module GHC.Internal.LastResorts () where

import Control.Exception (Exception)
import GHC.Stack
import Internal.ExceptionTags
import Internal.TypeLits (IP (..))
import Internal.Typeable

instance IP name CallStack where
  ip = emptyCallStack

instance Exception e => Typeable e where
  typeRepOf = typeOfException
