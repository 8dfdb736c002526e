{-# LANGUAGE DataKinds, DeriveAnyClass, DeriveDataTypeable, FlexibleContexts #-}
{-# LANGUAGE ConstraintKinds, ExistentialQuantification, ImplicitParams #-}
{-# LANGUAGE FunctionalDependencies, KindSignatures, RankNTypes, ScopedTypeVariables #-}

import Control.Exception
import Data.Data
import GHC.Stack
import GHC.TypeLits
import Unsafe.Coerce

-- Values as dictionaries

class Carries s a | s -> a where carried :: Proxy s -> a
newtype Carrier a r = Carrier (forall s. Carries s a => Proxy s -> r)

carry :: forall a r. a -> (forall s. Carries s a => Proxy s -> r) -> r
carry x k = unsafeCoerce (Carrier k :: Carrier a r) (const x) Proxy
{-# NOINLINE carry #-}

class Ambient a where ambient :: a
newtype Waiting a r = Waiting (Ambient a => r)

provide :: forall a r. a -> (Ambient a => r) -> r
provide x k = unsafeCoerce (Waiting k :: Waiting a r) x

newtype Needing c r = Needing (c => r)

supply :: Needing c r -> method -> r
supply needing = unsafeCoerce needing
{-# NOINLINE supply #-}

newtype Counted r = Counted (forall (n :: Nat). KnownNat n => Proxy n -> r)

counted :: forall r. Integer -> (forall (n :: Nat). KnownNat n => Proxy n -> r) -> r
counted n k = unsafeCoerce (Counted k :: Counted r) n Proxy

-- Exceptions with parameters

data Failure a = Failure a deriving (Show)
instance (Show a, Typeable a) => Exception (Failure a)

data Pair a b = Pair a b deriving (Show, Data, Exception)

-- A hierarchy of exceptions

data SomeFault = forall e. Exception e => SomeFault e
instance Show SomeFault where show (SomeFault e) = show (typeOf e)
instance Exception SomeFault

data Missing = Missing deriving (Show)
data Broken = Broken deriving (Show)

asFault :: Exception e => SomeException -> Maybe e
asFault thrown = fromException thrown >>= \(SomeFault e) -> cast e

instance Exception Missing where { toException = toException . SomeFault; fromException = asFault }
instance Exception Broken where { toException = toException . SomeFault; fromException = asFault }

newtype Wrapped e = Wrapped e deriving (Show)
instance Exception e => Exception (Wrapped e)

depth :: (?stack :: CallStack) => Bool
depth = length (getCallStack ?stack) < 3

-- Generic functions that are special for a type constructor

data Box a = Box a deriving (Data)
newtype Query r a = Query (a -> r)

on1 :: (Data d, Typeable t) => (forall e. Data e => t e -> Int) -> d -> Int
on1 f = case dataCast1 (Query f) of { Just (Query g) -> g; Nothing -> const 0 }

on2 :: (Data d, Typeable t) => (forall e f. (Data e, Data f) => t e f -> Int) -> d -> Int
on2 f = case dataCast2 (Query f) of { Just (Query g) -> g; Nothing -> const 0 }

main :: IO ()
main = do
  print (carry (6 :: Int) (\p -> carried p + carried p), counted 4 natVal)
  print (provide True (not ambient), provide (3 :: Int) (ambient + (1 :: Int)))
  print (supply (Needing (succ ambient) :: Needing (Ambient Char) Char) 'a')
  (throwIO (Failure 'a') `catch` \(_ :: Failure Bool) -> putStrLn "the wrong handler")
    `catch` \(e :: Failure Char) -> print e
  throwIO (Pair 'a' ()) `catch` \(e :: Pair Char ()) -> print e
  (throwIO Missing `catch` \Broken -> putStrLn "the wrong handler") `catch` \Missing -> print depth
  throwIO Broken `catch` \(e :: SomeFault) -> print e
  throwIO (Wrapped Overflow) `catch` \(Wrapped e) -> print (e :: ArithException)
  print (on1 (\(Box _) -> 1) (Box 'a'), on1 (\(Box _) -> 1) (Just 'a'))
  print (on1 (maybe 1 (const 2)) (Just 'a'))
  print (on2 (\(Pair _ _) -> 1) (Pair 'a' 'b'), on2 (\(_, _) -> 1) ('a', 'b'))
