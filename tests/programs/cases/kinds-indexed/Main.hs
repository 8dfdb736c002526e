{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FlexibleContexts, FlexibleInstances #-}
{-# LANGUAGE FunctionalDependencies, GADTs, PolyKinds, RankNTypes, ScopedTypeVariables #-}
{-# LANGUAGE StandaloneKindSignatures, TypeApplications, TypeFamilies, TypeOperators #-}
{-# LANGUAGE UndecidableInstances #-}

-- Instances, equations and constructors that only a kind tells apart.
module Main (main) where

import Data.Kind
import Data.Proxy
import Data.Typeable
import GHC.TypeLits

class Sort (a :: k) where
  type Weight a :: Nat
  type Weight a = 0
  sort :: String
  sort = "something"

instance Sort (a :: Type) where
  type Weight a = 1
  sort = "type"

instance Sort (f :: Type -> Type) where
  type Weight f = 2
  sort = "constructor"

instance Sort (b :: Bool)

instance Sort (xs :: [k]) where sort = "list"

sortOf :: forall k (a :: k) proxy. Sort a => proxy a -> String
sortOf _ = sort @k @a

inferred p = sortOf p ++ "!"

annotated :: forall (b :: Bool). Proxy b -> String
annotated = sortOf

data Hidden = forall (f :: Type -> Type). Hidden (Proxy f)

type Name :: k -> Symbol
type family Name a where
  Name (a :: Bool) = "Bool"
  Name (a :: Type) = "Type"
  Name (a :: j -> k) = "arrow"
  Name a = "other"

type family Default :: k
type instance Default = 'True
type instance Default = 7
type instance Default = Maybe

type KindOf (a :: k) = k

type Arity :: forall k -> Nat
type family Arity k where
  Arity (j -> k) = 1 + Arity k
  Arity k = 0

type Zero :: forall k -> k
type family Zero k where
  Zero Nat = 0
  Zero Symbol = ""

type Rep :: forall k. k -> Type
data Rep a where
  RInt :: Rep Int
  RMaybe :: Rep Maybe
  RTrue :: Rep 'True
  RApp :: Rep f -> Rep x -> Rep (f x)

render :: Rep a -> String
render RInt = "Int"
render RMaybe = "Maybe"
render RTrue = "True"
render (RApp f x) = "(" ++ render f ++ " " ++ render x ++ ")"

zero :: forall (a :: Type). Rep a -> a
zero RInt = 0
zero (RApp RMaybe x) = Just (zero x)

kindName :: forall k (a :: k). Rep a -> Maybe (k :~: Type)
kindName RInt = Just Refl
kindName _ = Nothing

kindRep :: forall k (a :: k). Typeable k => Proxy a -> TypeRep
kindRep _ = typeRep (Proxy :: Proxy k)

class Leaves (a :: k) where leaves :: Proxy a -> Int
instance {-# OVERLAPPABLE #-} Leaves a where leaves _ = 1
instance (Leaves f, Leaves x) => Leaves (f x) where
  leaves _ = leaves (Proxy @f) + leaves (Proxy @x)

class Value (a :: k) v | a -> v where value :: Proxy a -> v
instance KnownNat n => Value (n :: Nat) Integer where value = natVal
instance KnownSymbol s => Value (s :: Symbol) String where value = symbolVal

data Labelled k (a :: k) = Labelled String deriving (Eq, Show)

main :: IO ()
main = do
  print [sortOf (Proxy @Int), sortOf (Proxy @Maybe), sortOf (Proxy @'True), sortOf (Proxy @'[])]
  print [inferred (Proxy @[]), annotated (Proxy @'False), sort @_ @Char]
  putStrLn (case Hidden (Proxy @IO) of Hidden p -> sortOf p)
  print [natVal (Proxy @(Weight Int)), natVal (Proxy @(Weight [])), natVal (Proxy @(Weight 'True))]
  print [symbolVal (Proxy @(Name 'False)), symbolVal (Proxy @(Name Int))]
  print [symbolVal (Proxy @(Name Either)), symbolVal (Proxy @(Name 3))]
  print (natVal (Proxy @Default), Just 'x' :: Default Char, sortOf (Proxy @(Default @Bool)))
  print (natVal (Proxy @(Arity (KindOf Either))), natVal (Proxy @(Zero Nat)))
  print (render (RApp RMaybe RInt), render RTrue, zero (RApp RMaybe (RApp RMaybe RInt)))
  print (kindName RInt, kindName RMaybe)
  print (kindRep (Proxy @'True), kindRep (Proxy @Maybe))
  print (leaves (Proxy @(Either Int (Maybe Bool))), value (Proxy @3), value (Proxy @"three"))
  print (Labelled "a" :: Labelled Bool 'True)
