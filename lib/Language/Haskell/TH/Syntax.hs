{-# LANGUAGE RoleAnnotations #-}

-- | Just enough of Template Haskell for code that mentions 'Lift' to have a type. No program can
-- make any syntax: a run that tries stops.
module Language.Haskell.TH.Syntax
  ( Lift (..), Quote (..), Q, Quasi, runQ, Exp, Name, TExp, unType, Code (..), unTypeCode
  , unsafeCodeCoerce
  ) where

import Control.Monad.IO.Class
import Data.Data (Data)
import Data.Int
import Data.List.NonEmpty (NonEmpty)
import Data.Ratio
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Data.Void
import Data.Word
import Internal.Base (primUnsupported)
import Numeric.Natural

needsGhc :: String -> a
needsGhc function = primUnsupported $
  "the run reached `" ++ function ++ "` of Template Haskell, which is not supported"

data Exp
  deriving (Eq, Ord, Show)

data Name
  deriving (Eq, Ord, Show, Data)

type role TExp nominal
newtype TExp a = TExp {unType :: Exp}

type role Code representational nominal
newtype Code m a = Code {examineCode :: m (TExp a)}

unTypeCode :: Quote m => Code m a -> m Exp
unTypeCode = fmap unType . examineCode

unsafeCodeCoerce :: forall a m. Quote m => m Exp -> Code m a
unsafeCodeCoerce = Code . fmap TExp

newtype Q a = Q (IO a)
  deriving newtype (Functor, Applicative, Monad, MonadFail, MonadIO, Semigroup, Monoid)

class Monad m => Quote m where
  newName :: String -> m Name
  newName _ = needsGhc "newName"

instance Quote IO
instance Quote Q

class (MonadIO m, MonadFail m) => Quasi m

instance Quasi IO
instance Quasi Q

runQ :: Quasi m => Q a -> m a
runQ (Q action) = liftIO action

class Lift t where
  lift :: Quote m => t -> m Exp
  liftTyped :: Quote m => t -> Code m t
  {-# OPAQUE lift #-}
  lift = needsGhc "lift"
  {-# OPAQUE liftTyped #-}
  liftTyped = needsGhc "liftTyped"

instance Lift ()
instance Lift Bool
instance Lift Char
instance Lift Double
instance Lift Float
instance Lift Int
instance Lift Int8
instance Lift Int16
instance Lift Int32
instance Lift Int64
instance Lift Integer
instance Lift Natural
instance Lift Word
instance Lift Word8
instance Lift Word16
instance Lift Word32
instance Lift Word64
instance Lift Void
instance Lift Text.Text
instance Lift LazyText.Text
instance Integral a => Lift (Ratio a)
instance Lift a => Lift [a]
instance Lift a => Lift (Maybe a)
instance Lift a => Lift (NonEmpty a)
instance (Lift a, Lift b) => Lift (Either a b)
instance (Lift a, Lift b) => Lift (a, b)
instance (Lift a, Lift b, Lift c) => Lift (a, b, c)
instance (Lift a, Lift b, Lift c, Lift d) => Lift (a, b, c, d)
instance (Lift a, Lift b, Lift c, Lift d, Lift e) => Lift (a, b, c, d, e)
instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f) => Lift (a, b, c, d, e, f)
instance (Lift a, Lift b, Lift c, Lift d, Lift e, Lift f, Lift g) => Lift (a, b, c, d, e, f, g)
