{-# LANGUAGE DataKinds, GADTs, TypeFamilies #-}

module Data.Type.Equality
  ( (:~:) (..), (:~~:) (..), type (~~), sym, trans, castWith, gcastWith, apply, inner, outer
  , TestEquality (..), type (==)
  ) where

import qualified Control.Category as Category
import Data.Type.Bool
import Internal.Constraints

infix 4 :~:, :~~:, ==

data a :~: b where
  Refl :: a :~: a

type (:~~:) :: j -> k -> Type
data a :~~: b where
  HRefl :: a :~~: a

sym :: a :~: b -> b :~: a
sym Refl = Refl

trans :: a :~: b -> b :~: c -> a :~: c
trans Refl Refl = Refl

castWith :: a :~: b -> a -> b
castWith Refl x = x

gcastWith :: a :~: b -> (a ~ b => r) -> r
gcastWith Refl x = x

apply :: f :~: g -> a :~: b -> f a :~: g b
apply Refl Refl = Refl

inner :: f a :~: g b -> a :~: b
inner Refl = Refl

outer :: f a :~: g b -> f :~: g
outer Refl = Refl

class TestEquality f where
  testEquality :: f a -> f b -> Maybe (a :~: b)

type family (a :: k) == (b :: k) :: Bool where
  f a == g b = f == g && a == b
  a == a = 'True
  a == b = 'False

instance Eq (a :~: b) where Refl == Refl = True
instance Ord (a :~: b) where compare Refl Refl = EQ
instance Show (a :~: b) where show Refl = "Refl"
instance TestEquality ((:~:) a) where testEquality Refl Refl = Just Refl

instance a ~ b => Read (a :~: b) where
  readsPrec _ = readParen False (\input -> [(Refl, rest) | ("Refl", rest) <- lex input])

instance a ~ b => Bounded (a :~: b) where
  minBound = Refl
  maxBound = Refl

instance a ~ b => Enum (a :~: b) where
  toEnum n =
    if n == 0 then Refl else errorWithoutStackTrace "Data.Type.Equality.toEnum: bad argument"
  fromEnum Refl = 0

instance Category.Category (:~:) where
  id = Refl
  Refl . Refl = Refl

instance Eq (a :~~: b) where HRefl == HRefl = True
instance Ord (a :~~: b) where compare HRefl HRefl = EQ
instance Show (a :~~: b) where show HRefl = "HRefl"
instance TestEquality ((:~~:) a) where testEquality HRefl HRefl = Just Refl

instance a ~~ b => Read (a :~~: b) where
  readsPrec _ = readParen False (\input -> [(HRefl, rest) | ("HRefl", rest) <- lex input])

instance a ~~ b => Bounded (a :~~: b) where
  minBound = HRefl
  maxBound = HRefl

instance a ~~ b => Enum (a :~~: b) where
  toEnum n =
    if n == 0 then HRefl else errorWithoutStackTrace "Data.Type.Equality.toEnum: bad argument"
  fromEnum HRefl = 0

instance Category.Category (:~~:) where
  id = HRefl
  HRefl . HRefl = HRefl
