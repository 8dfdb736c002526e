{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FlexibleContexts, FlexibleInstances, GADTs #-}
{-# LANGUAGE PolyKinds, RankNTypes, ScopedTypeVariables, StandaloneKindSignatures #-}
{-# LANGUAGE TypeApplications, TypeFamilies, TypeOperators, UndecidableInstances #-}

-- Singletons in a data family that is indexed by kinds, and functions on types by their symbols.
module Main (main) where

import Data.Kind
import Data.Proxy

data Peano = Z | S Peano deriving Show

data family Sing (a :: k)

data instance Sing (b :: Bool) where
  SFalse :: Sing 'False
  STrue :: Sing 'True

data instance Sing :: Peano -> Type where
  SZ :: Sing 'Z
  SS :: Sing n -> Sing ('S n)

data instance Sing (xs :: [k]) where
  SNil :: Sing '[]
  SCons :: Sing x -> Sing xs -> Sing (x ': xs)

data instance Sing (m :: Maybe k) = m ~ 'Nothing => SNothing | forall x. m ~ 'Just x => SJust (Sing x)

data SomeSing k = forall (a :: k). SomeSing (Sing a)

class SingKind k where
  type Demote k :: Type
  fromSing :: Sing (a :: k) -> Demote k
  toSing :: Demote k -> SomeSing k

instance SingKind Bool where
  type Demote Bool = Bool
  fromSing SFalse = False
  fromSing STrue = True
  toSing b = if b then SomeSing STrue else SomeSing SFalse

instance SingKind Peano where
  type Demote Peano = Peano
  fromSing SZ = Z
  fromSing (SS n) = S (fromSing n)
  toSing Z = SomeSing SZ
  toSing (S n) = case toSing n of SomeSing m -> SomeSing (SS m)

instance SingKind k => SingKind [k] where
  type Demote [k] = [Demote k]
  fromSing SNil = []
  fromSing (SCons x xs) = fromSing x : fromSing xs
  toSing [] = SomeSing SNil
  toSing (x : xs) = withSomeSing @k x $ \y -> withSomeSing @[k] xs $ \ys -> SomeSing (SCons y ys)

instance SingKind k => SingKind (Maybe k) where
  type Demote (Maybe k) = Maybe (Demote k)
  fromSing SNothing = Nothing
  fromSing (SJust x) = Just (fromSing x)
  toSing Nothing = SomeSing SNothing
  toSing (Just x) = case toSing x :: SomeSing k of SomeSing y -> SomeSing (SJust y)

withSomeSing :: forall k r. SingKind k => Demote k -> (forall (a :: k). Sing a -> r) -> r
withSomeSing x f = case toSing x :: SomeSing k of SomeSing s -> f s

class SingI a where sing :: Sing a
instance SingI 'False where sing = SFalse
instance SingI 'True where sing = STrue
instance SingI 'Z where sing = SZ
instance SingI n => SingI ('S n) where sing = SS sing
instance SingI '[] where sing = SNil
instance (SingI x, SingI xs) => SingI (x ': xs) where sing = SCons sing sing
instance SingI 'Nothing where sing = SNothing
instance SingI x => SingI ('Just x) where sing = SJust sing

demote :: forall {k} (a :: k). (SingKind k, SingI a) => Demote k
demote = fromSing (sing @a)

reflect :: forall k (a :: k). (SingKind k, SingI a) => Proxy a -> Demote k
reflect _ = fromSing (sing :: Sing a)

data TyFun (a :: Type) (b :: Type)
type a ~> b = TyFun a b -> Type
infixr 0 ~>

type family Apply (f :: a ~> b) (x :: a) :: b

newtype instance Sing (f :: a ~> b) = SLambda {applySing :: forall x. Sing x -> Sing (Apply f x)}

type family IsZero n where
  IsZero 'Z = 'True
  IsZero ('S n) = 'False

data IsZeroSym :: Peano ~> Bool
type instance Apply IsZeroSym n = IsZero n

data SuccSym :: Peano ~> Peano
type instance Apply SuccSym n = 'S n

data ComposeSym (f :: b ~> c) (g :: a ~> b) :: a ~> c
type instance Apply (ComposeSym f g) x = Apply f (Apply g x)

type Map :: (a ~> b) -> [a] -> [b]
type family Map f xs where
  Map f '[] = '[]
  Map f (x ': xs) = Apply f x ': Map f xs

sIsZero :: Sing IsZeroSym
sIsZero = SLambda (\n -> case n of SZ -> STrue; SS _ -> SFalse)

sCompose :: Sing f -> Sing g -> Sing (ComposeSym f g)
sCompose f g = SLambda (\x -> applySing f (applySing g x))

sMap :: Sing f -> Sing xs -> Sing (Map f xs)
sMap _ SNil = SNil
sMap f (SCons x xs) = SCons (applySing f x) (sMap f xs)

main :: IO ()
main = do
  print (demote @'True, demote @('S 'Z), demote @'[ 'Just 'False, 'Nothing])
  print (reflect (Proxy @'[ '[], '[ 'Z]]))
  print (withSomeSing @[Peano] [Z, S Z] (fromSing . sMap sIsZero))
  print (fromSing (sMap (sCompose sIsZero (SLambda SS :: Sing SuccSym)) (sing @'[ 'Z])))
  print (demote @(Map (ComposeSym SuccSym SuccSym) '[ 'Z, 'S 'Z]))
  print (case toSing (Just [True]) :: SomeSing (Maybe [Bool]) of SomeSing s -> fromSing s)
