{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, DataKinds, ExistentialQuantification #-}
{-# LANGUAGE FlexibleContexts, FunctionalDependencies, NoImplicitPrelude, NoStarIsType, PolyKinds #-}
{-# LANGUAGE RankNTypes, ScopedTypeVariables, TypeApplications, TypeFamilies, TypeOperators #-}

-- | Numbers and strings as types. The families here have no equations: the compiler reduces them by
-- name (src/core/arithmetic_families.cpp), and makes the instances of KnownNat and KnownSymbol.
module Internal.TypeLits where

import Internal.Base
import Internal.Prim

infixr 8 ^
infixl 7 *, `Div`, `Mod`
infixl 6 +, -, :<>:
infixl 5 :$$:
infix 4 <=?, <=

data Nat

data Symbol

type family (a :: Nat) + (b :: Nat) :: Nat where {}
type family (a :: Nat) * (b :: Nat) :: Nat where {}
type family (a :: Nat) - (b :: Nat) :: Nat where {}
type family (a :: Nat) ^ (b :: Nat) :: Nat where {}
type family Div (a :: Nat) (b :: Nat) :: Nat where {}
type family Mod (a :: Nat) (b :: Nat) :: Nat where {}
type family Log2 (a :: Nat) :: Nat where {}
type family (a :: Nat) <=? (b :: Nat) :: Bool where {}
type family CmpNat (a :: Nat) (b :: Nat) :: Ordering where {}
type family CmpSymbol (a :: Symbol) (b :: Symbol) :: Ordering where {}
type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol where {}

type a <= b = (a <=? b) ~ 'True

data ErrorMessage
  = Text Symbol
  | forall t. ShowType t
  | ErrorMessage :<>: ErrorMessage
  | ErrorMessage :$$: ErrorMessage

type family TypeError (message :: ErrorMessage) :: k where {}

newtype NatValue (n :: Nat) = NatValue Integer

newtype SymbolValue (s :: Symbol) = SymbolValue [Char]

class KnownNat n where natValue :: NatValue n

class KnownSymbol s where symbolValue :: SymbolValue s

makeKnownNat :: Integer -> NatValue n
makeKnownNat n = NatValue n

makeKnownSymbol :: [Char] -> SymbolValue s
makeKnownSymbol s = SymbolValue s

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal _ = case natValue @n of NatValue n -> n

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> [Char]
symbolVal _ = case symbolValue @s of SymbolValue s -> s

-- | The constraint @?x :: a@.
class IP (x :: Symbol) a | x -> a where ip :: a

-- | What the overloaded label @#x@ stands for.
class IsLabel (x :: Symbol) a where fromLabel :: a

-- Dictionaries that are made at run time

newtype Needing c r = Needing (c => r)

-- | Laid out like the dictionary of a class with one method.
data OneMethod a = OneMethod a

-- | It stays a call, so that no pass sees a OneMethod where a dictionary belongs.
withMethod :: forall c a r. a -> (c => r) -> r
withMethod method body = primCoerce (Needing body :: Needing c r) (OneMethod method)
{-# OPAQUE withMethod #-}

-- | See Note [Dictionaries and unsafeCoerce].
takingMethod :: a -> b
takingMethod body = primCoerce (\method -> primCoerce body (OneMethod method))
{-# OPAQUE takingMethod #-}

withKnownNat :: forall n r. Integer -> (KnownNat n => r) -> r
withKnownNat n body = withMethod @(KnownNat n) n body

withKnownSymbol :: forall s r. [Char] -> (KnownSymbol s => r) -> r
withKnownSymbol s body = withMethod @(KnownSymbol s) s body

-- | @let ?x = value in body@.
bindImplicit :: forall x a r. a -> (IP x a => r) -> r
bindImplicit value body = withMethod @(IP x a) value body
