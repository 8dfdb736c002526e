{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, DataKinds, DeriveFunctor, DeriveGeneric #-}
{-# LANGUAGE DerivingVia, FlexibleContexts, FlexibleInstances, GADTs, GeneralizedNewtypeDeriving #-}
{-# LANGUAGE MultiParamTypeClasses, PatternSynonyms, PolyKinds, RankNTypes, RoleAnnotations #-}
{-# LANGUAGE ScopedTypeVariables, StandaloneDeriving, TypeApplications, TypeFamilies #-}
{-# LANGUAGE TypeOperators, UndecidableInstances, UndecidableSuperClasses #-}

-- Kind-polymorphic code as libraries write it: records, web routes and first-class families.
module Main (main) where

import Data.Coerce
import Data.Functor.Const
import Data.Functor.Identity
import Data.Kind
import Data.Proxy
import Data.Typeable
import GHC.Generics
import GHC.TypeLits

data Rec :: (u -> Type) -> [u] -> Type where
  RNil :: Rec f '[]
  (:&) :: f x -> Rec f xs -> Rec f (x ': xs)
infixr 5 :&

pattern One :: f x -> Rec f '[x]
pattern One x = x :& RNil

type family AllF (c :: k -> Constraint) (xs :: [k]) :: Constraint where
  AllF c '[] = ()
  AllF c (x ': xs) = (c x, All c xs)

class AllF c xs => All (c :: k -> Constraint) (xs :: [k]) where
  cpure :: Proxy c -> (forall x. c x => f x) -> Rec f xs
instance All c '[] where cpure _ _ = RNil
instance (c x, All c xs) => All c (x ': xs) where cpure p x = x :& cpure p x

cmap :: All c xs => Proxy c -> (forall x. c x => f x -> g x) -> Rec f xs -> Rec g xs
cmap _ _ RNil = RNil
cmap p f (x :& xs) = f x :& cmap p f xs

collapse :: Rec (Const a) xs -> [a]
collapse RNil = []
collapse (Const x :& xs) = x : collapse xs

type family xs ++ ys where
  '[] ++ ys = ys
  (x ': xs) ++ ys = x ': (xs ++ ys)

append :: Rec f xs -> Rec f ys -> Rec f (xs ++ ys)
append RNil ys = ys
append (x :& xs) ys = x :& append xs ys

class Has x xs where get :: Rec f xs -> f x
instance {-# OVERLAPPING #-} Has x (x ': xs) where get (x :& _) = x
instance Has x xs => Has x (y ': xs) where get (_ :& xs) = get xs

label :: forall s. KnownSymbol s => Const String s
label = Const (symbolVal (Proxy @s))

data a :> b
data a :<|> b = a :<|> b
data Capture t
data Get t
infixr 4 :>
infixr 3 :<|>

class HasServer api where
  type Server api
  route :: Proxy api -> Server api -> [String] -> Maybe String

instance Show t => HasServer (Get t) where
  type Server (Get t) = t
  route _ x path = if null path then Just (show x) else Nothing

instance (KnownSymbol s, HasServer api) => HasServer ((s :: Symbol) :> api) where
  type Server (s :> api) = Server api
  route _ server (x : path) | x == symbolVal (Proxy @s) = route (Proxy @api) server path
  route _ _ _ = Nothing

instance (Read t, HasServer api) => HasServer (Capture t :> api) where
  type Server (Capture t :> api) = t -> Server api
  route _ server (x : path) = route (Proxy @api) (server (read x)) path
  route _ _ [] = Nothing

instance (HasServer a, HasServer b) => HasServer (a :<|> b) where
  type Server (a :<|> b) = Server a :<|> Server b
  route _ (a :<|> b) path = maybe (route (Proxy @b) b path) Just (route (Proxy @a) a path)

type Api = "version" :> Get Int :<|> "double" :> Capture Int :> Get Int

type Exp a = a -> Type
type family Eval (e :: Exp a) :: a

data Pure :: a -> Exp a
type instance Eval (Pure x) = x

data (=<<) :: (a -> Exp b) -> Exp a -> Exp b
type instance Eval (f =<< e) = Eval (f (Eval e))

data Fmap :: (a -> Exp b) -> f a -> Exp (f b)
type instance Eval (Fmap f '[]) = '[]
type instance Eval (Fmap f (x ': xs)) = Eval (f x) ': Eval (Fmap f xs)
type instance Eval (Fmap f 'Nothing) = 'Nothing
type instance Eval (Fmap f ('Just x)) = 'Just (Eval (f x))

data Twice :: Nat -> Exp Nat
type instance Eval (Twice n) = n + n

data Sum :: [Nat] -> Exp Nat
type instance Eval (Sum '[]) = 0
type instance Eval (Sum (x ': xs)) = x + Eval (Sum xs)

type family Depth (a :: k) :: Nat where
  Depth (f x) = 1 + Depth f
  Depth a = 0

newtype Tagged (tag :: k) a = Tagged {untag :: a}
  deriving stock (Show, Functor, Generic)
  deriving newtype (Eq, Num)
type role Tagged phantom representational

newtype Wrap (f :: k -> Type) (a :: k) = Wrap (f a) deriving stock Functor
deriving stock instance Show (f a) => Show (Wrap f a)

data Pair (f :: k -> Type) (a :: k) = Pair {first :: f a, count :: Int}

main :: IO ()
main = do
  let values = append (Identity 'x' :& RNil) (One (Identity True))
  print (collapse (cmap (Proxy @Show) (Const . show . runIdentity) values))
  print (collapse (cpure (Proxy @KnownSymbol) label :: Rec (Const String) '["a", "b"]))
  print (get values :: Identity Bool, case One (Just ()) of One x -> x)
  print (map (route (Proxy @Api) (3 :<|> (* 2))) [["version"], ["double", "21"], []])
  print (natVal (Proxy @(Eval (Sum =<< Fmap Twice '[1, 2, 3]))))
  print (natVal (Proxy @(Depth (Either Int Bool))))
  let metres = 3 + 4 :: Tagged "m" Int
  print (fmap negate metres, coerce metres :: Tagged "ft" Int, to (from metres) == metres)
  print (fmap not (Wrap [True]), typeOf metres)
  print (first (Pair (Proxy @Maybe) 1) {first = Just 'c'})
