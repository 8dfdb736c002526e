{-# LANGUAGE DeriveGeneric #-}

module GHC.Generics
  ( Generic (..), Generic1 (..), V1, U1 (..), Par1 (..), Rec1 (..), K1 (..), M1 (..), (:+:) (..)
  , (:*:) (..), (:.:) (..), Rec0, R, D1, C1, S1, D, C, S, Datatype (..), Constructor (..)
  , Selector (..), Fixity (..), FixityI (..), Associativity (..), prec, SourceUnpackedness (..)
  , SourceStrictness (..), DecidedStrictness (..), Meta (..), URec (..), UAddr, UChar, UDouble
  , UFloat, UInt, UWord
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Complex
import Data.Functor.Compose
import Data.Functor.Contravariant
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Graph (SCC (..))
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy
import qualified Data.Semigroup as Semigroup
import Data.Sequence (ViewL (..), ViewR (..))
import Data.Tree
import Data.Version
import Data.Void
import GHC.Internal.UnboxedFields
import Internal.Generics
import System.Exit (ExitCode (..))

deriving instance Eq (V1 p)
deriving instance Ord (V1 p)
deriving instance Show (V1 p)
deriving instance Read (V1 p)
deriving stock instance Functor V1
deriving stock instance Foldable V1
deriving stock instance Traversable V1

deriving instance Eq (U1 p)
deriving instance Ord (U1 p)
deriving instance Show (U1 p)
deriving instance Read (U1 p)
deriving stock instance Functor U1
deriving stock instance Foldable U1
deriving stock instance Traversable U1

deriving instance Eq p => Eq (Par1 p)
deriving instance Ord p => Ord (Par1 p)
deriving instance Show p => Show (Par1 p)
deriving instance Read p => Read (Par1 p)
deriving stock instance Functor Par1
deriving stock instance Foldable Par1
deriving stock instance Traversable Par1

deriving instance Eq (f p) => Eq (Rec1 f p)
deriving instance Ord (f p) => Ord (Rec1 f p)
deriving instance Show (f p) => Show (Rec1 f p)
deriving instance Read (f p) => Read (Rec1 f p)
deriving stock instance Functor f => Functor (Rec1 f)
deriving stock instance Foldable f => Foldable (Rec1 f)
deriving stock instance Traversable f => Traversable (Rec1 f)

deriving instance Eq c => Eq (K1 i c p)
deriving instance Ord c => Ord (K1 i c p)
deriving instance Show c => Show (K1 i c p)
deriving instance Read c => Read (K1 i c p)
deriving stock instance Functor (K1 i c)
deriving stock instance Foldable (K1 i c)
deriving stock instance Traversable (K1 i c)

deriving instance Eq (f p) => Eq (M1 i c f p)
deriving instance Ord (f p) => Ord (M1 i c f p)
deriving instance Show (f p) => Show (M1 i c f p)
deriving instance Read (f p) => Read (M1 i c f p)
deriving stock instance Functor f => Functor (M1 i c f)
deriving stock instance Foldable f => Foldable (M1 i c f)
deriving stock instance Traversable f => Traversable (M1 i c f)

deriving instance (Eq (f p), Eq (g p)) => Eq ((f :+: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :+: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :+: g) p)
deriving instance (Read (f p), Read (g p)) => Read ((f :+: g) p)
deriving stock instance (Functor f, Functor g) => Functor (f :+: g)
deriving stock instance (Foldable f, Foldable g) => Foldable (f :+: g)
deriving stock instance (Traversable f, Traversable g) => Traversable (f :+: g)

deriving instance (Eq (f p), Eq (g p)) => Eq ((f :*: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :*: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :*: g) p)
deriving instance (Read (f p), Read (g p)) => Read ((f :*: g) p)
deriving stock instance (Functor f, Functor g) => Functor (f :*: g)
deriving stock instance (Foldable f, Foldable g) => Foldable (f :*: g)
deriving stock instance (Traversable f, Traversable g) => Traversable (f :*: g)

deriving instance Eq (f (g p)) => Eq ((f :.: g) p)
deriving instance Ord (f (g p)) => Ord ((f :.: g) p)
deriving instance Show (f (g p)) => Show ((f :.: g) p)
deriving instance Read (f (g p)) => Read ((f :.: g) p)
deriving stock instance (Functor f, Functor g) => Functor (f :.: g)
deriving stock instance (Foldable f, Foldable g) => Foldable (f :.: g)
deriving stock instance (Traversable f, Traversable g) => Traversable (f :.: g)

deriving newtype instance Semigroup p => Semigroup (Par1 p)
deriving newtype instance Monoid p => Monoid (Par1 p)
deriving newtype instance Semigroup (f p) => Semigroup (Rec1 f p)
deriving newtype instance Monoid (f p) => Monoid (Rec1 f p)
deriving newtype instance Semigroup c => Semigroup (K1 i c p)
deriving newtype instance Monoid c => Monoid (K1 i c p)
deriving newtype instance Semigroup (f p) => Semigroup (M1 i c f p)
deriving newtype instance Monoid (f p) => Monoid (M1 i c f p)
deriving newtype instance Semigroup (f (g p)) => Semigroup ((f :.: g) p)
deriving newtype instance Monoid (f (g p)) => Monoid ((f :.: g) p)

deriving newtype instance Applicative f => Applicative (Rec1 f)
deriving newtype instance Monad f => Monad (Rec1 f)
deriving newtype instance Alternative f => Alternative (Rec1 f)
deriving newtype instance MonadPlus f => MonadPlus (Rec1 f)
deriving newtype instance MonadFix f => MonadFix (Rec1 f)
deriving newtype instance MonadZip f => MonadZip (Rec1 f)
deriving newtype instance Contravariant f => Contravariant (Rec1 f)
deriving newtype instance Applicative f => Applicative (M1 i c f)
deriving newtype instance Monad f => Monad (M1 i c f)
deriving newtype instance Alternative f => Alternative (M1 i c f)
deriving newtype instance MonadPlus f => MonadPlus (M1 i c f)
deriving newtype instance MonadFix f => MonadFix (M1 i c f)
deriving newtype instance MonadZip f => MonadZip (M1 i c f)
deriving newtype instance Contravariant f => Contravariant (M1 i c f)

instance Semigroup (V1 p) where v <> _ = v
instance Contravariant V1 where contramap _ v = case v of {}

instance Semigroup (U1 p) where _ <> _ = U1
instance Monoid (U1 p) where mempty = U1
instance Applicative U1 where { pure _ = U1; _ <*> _ = U1 }
instance Monad U1 where _ >>= _ = U1
instance Alternative U1 where { empty = U1; _ <|> _ = U1 }
instance MonadPlus U1
instance MonadZip U1 where mzipWith _ _ _ = U1
instance Contravariant U1 where contramap _ _ = U1

instance Applicative Par1 where { pure = Par1; Par1 f <*> Par1 x = Par1 (f x) }
instance Monad Par1 where Par1 x >>= k = k x
instance MonadFix Par1 where mfix f = fix (f . unPar1)
instance MonadZip Par1 where mzipWith = liftA2

instance Monoid c => Applicative (K1 i c) where { pure _ = K1 mempty; K1 a <*> K1 b = K1 (a <> b) }
instance Contravariant (K1 i c) where contramap _ (K1 c) = K1 c
instance Bifunctor (K1 i) where bimap f _ (K1 c) = K1 (f c)
instance Bifoldable (K1 i) where bifoldMap f _ (K1 c) = f c
instance Bitraversable (K1 i) where bitraverse f _ (K1 c) = fmap K1 (f c)

instance (Contravariant f, Contravariant g) => Contravariant (f :+: g) where
  contramap f (L1 x) = L1 (contramap f x)
  contramap f (R1 y) = R1 (contramap f y)

leftOf :: (f :*: g) p -> f p
leftOf (x :*: _) = x

rightOf :: (f :*: g) p -> g p
rightOf (_ :*: y) = y

instance (Semigroup (f p), Semigroup (g p)) => Semigroup ((f :*: g) p) where
  (a :*: b) <> (x :*: y) = (a <> x) :*: (b <> y)

instance (Monoid (f p), Monoid (g p)) => Monoid ((f :*: g) p) where
  mempty = mempty :*: mempty

instance (Applicative f, Applicative g) => Applicative (f :*: g) where
  pure x = pure x :*: pure x
  (f :*: g) <*> (x :*: y) = (f <*> x) :*: (g <*> y)

instance (Monad f, Monad g) => Monad (f :*: g) where
  (x :*: y) >>= k = (x >>= leftOf . k) :*: (y >>= rightOf . k)

instance (Alternative f, Alternative g) => Alternative (f :*: g) where
  empty = empty :*: empty
  (a :*: b) <|> (x :*: y) = (a <|> x) :*: (b <|> y)

instance (MonadPlus f, MonadPlus g) => MonadPlus (f :*: g)

instance (MonadFix f, MonadFix g) => MonadFix (f :*: g) where
  mfix f = mfix (leftOf . f) :*: mfix (rightOf . f)

instance (MonadZip f, MonadZip g) => MonadZip (f :*: g) where
  mzipWith f (a :*: b) (x :*: y) = mzipWith f a x :*: mzipWith f b y

instance (Contravariant f, Contravariant g) => Contravariant (f :*: g) where
  contramap f (x :*: y) = contramap f x :*: contramap f y

instance (Applicative f, Applicative g) => Applicative (f :.: g) where
  pure x = Comp1 (pure (pure x))
  Comp1 f <*> Comp1 x = Comp1 (liftA2 (<*>) f x)

instance (Alternative f, Applicative g) => Alternative (f :.: g) where
  empty = Comp1 empty
  Comp1 x <|> Comp1 y = Comp1 (x <|> y)

instance (Functor f, Contravariant g) => Contravariant (f :.: g) where
  contramap f (Comp1 x) = Comp1 (fmap (contramap f) x)

-- The library's own types

deriving instance Generic Bool
deriving instance Generic Ordering
deriving instance Generic ()
deriving instance Generic Void
deriving instance Generic All
deriving instance Generic Any
deriving instance Generic Version
deriving instance Generic ExitCode
deriving instance Generic [a]
deriving instance Generic (Maybe a)
deriving instance Generic (NonEmpty a)
deriving instance Generic (Identity a)
deriving instance Generic (Down a)
deriving instance Generic (Complex a)
deriving instance Generic (ZipList a)
deriving instance Generic (Tree a)
deriving instance Generic (Dual a)
deriving instance Generic (Sum a)
deriving instance Generic (Product a)
deriving instance Generic (First a)
deriving instance Generic (Last a)
deriving instance Generic (Semigroup.Min a)
deriving instance Generic (Semigroup.Max a)
deriving instance Generic (Semigroup.First a)
deriving instance Generic (Semigroup.Last a)
deriving instance Generic (Proxy a)
deriving instance Generic (Endo a)
deriving instance Generic (Either a b)
deriving instance Generic (Const a b)
deriving instance Generic (Semigroup.Arg a b)
deriving instance Generic (Compose f g a)
deriving instance Generic (Functor.Product f g a)
deriving instance Generic (Functor.Sum f g a)
deriving instance Generic (a, b)
deriving instance Generic (a, b, c)
deriving instance Generic (a, b, c, d)
deriving instance Generic (a, b, c, d, e)
deriving instance Generic (a, b, c, d, e, f)
deriving instance Generic (a, b, c, d, e, f, g)
deriving instance Generic (Alt f a)
deriving instance Generic (Ap f a)
deriving instance Generic (SCC a)
deriving instance Generic (ViewL a)
deriving instance Generic (ViewR a)
deriving instance Generic (V1 p)
deriving instance Generic (U1 p)
deriving instance Generic (Par1 p)
deriving instance Generic (Rec1 f p)
deriving instance Generic (K1 i c p)
deriving instance Generic (M1 i c f p)
deriving instance Generic ((f :+: g) p)
deriving instance Generic ((f :*: g) p)
deriving instance Generic ((f :.: g) p)

deriving instance Generic1 []
deriving instance Generic1 Maybe
deriving instance Generic1 NonEmpty
deriving instance Generic1 Identity
deriving instance Generic1 Down
deriving instance Generic1 Complex
deriving instance Generic1 ZipList
deriving instance Generic1 Tree
deriving instance Generic1 Dual
deriving instance Generic1 Sum
deriving instance Generic1 Product
deriving instance Generic1 First
deriving instance Generic1 Last
deriving instance Generic1 Semigroup.Min
deriving instance Generic1 Semigroup.Max
deriving instance Generic1 Semigroup.First
deriving instance Generic1 Semigroup.Last
deriving instance Generic1 Proxy
deriving instance Generic1 (Either a)
deriving instance Generic1 (Const a)
deriving instance Generic1 ((,) a)
deriving instance Generic1 ((,,) a b)
deriving instance Generic1 (Functor.Product f g)
deriving instance Generic1 (Functor.Sum f g)
deriving instance Functor f => Generic1 (Compose f g)
deriving instance Generic1 (Alt f)
deriving instance Generic1 (Ap f)
deriving instance Generic1 V1
deriving instance Generic1 U1
deriving instance Generic1 Par1
deriving instance Generic1 (Rec1 f)
deriving instance Generic1 (K1 i c)
deriving instance Generic1 (M1 i c f)
deriving instance Generic1 (f :+: g)
deriving instance Generic1 (f :*: g)
deriving instance Functor f => Generic1 (f :.: g)
