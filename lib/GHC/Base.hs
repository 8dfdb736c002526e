{-# LANGUAGE MagicHash #-}

module GHC.Base
  ( module Exported, Eq (..), Ord (..), Functor (..), Applicative (..), Monad (..)
  , Alternative (..), MonadPlus (..), Semigroup (..), Monoid (..), NonEmpty (..), Maybe (..)
  , String, (&&), (||), not, otherwise, id, const, (.), flip, ($), ($!), until, asTypeOf, error
  , errorWithoutStackTrace, undefined, assert, map, (++), foldr, eqString, (<**>), liftA, liftA3
  , join, (=<<), when, sequence, mapM, liftM, liftM2, liftM3, liftM4, liftM5, ap, ord, unsafeChr
  , minInt, maxInt, quotInt, remInt, divInt, modInt, divInt#, modInt#, getTag, unIO, returnIO
  , bindIO, thenIO, build, augment, inline, lazy, oneShot, noinline, runRW#, shiftL#, shiftRL#
  , iShiftL#, iShiftRA#, iShiftRL#, quotRemInt, divModInt, eqInt, neInt, ltInt, leInt, gtInt, geInt
  , compareInt
  ) where

import Control.Applicative
import Control.Exception (assert)
import Control.Monad
import Data.Char (chr, ord)
import GHC.CString as Exported
import GHC.Exts
import GHC.IO (unIO)
import GHC.List (foldr)
import GHC.Prim as Exported hiding (TYPE)
import GHC.Types as Exported hiding (TYPE)
import Internal.Base (eqString)
import Internal.Monoid (NonEmpty (..), Semigroup (..))
import Internal.Prim (divInt, modInt, quotInt, remInt)
import Internal.Unboxed (unboxInt)
import Prelude hiding (foldr)

unsafeChr :: Int -> Char
unsafeChr = chr

minInt, maxInt :: Int
minInt = minBound
maxInt = maxBound

divInt#, modInt# :: Int# -> Int# -> Int#
divInt# x y = unboxInt (I# x `div` I# y)
modInt# x y = unboxInt (I# x `mod` I# y)

quotRemInt, divModInt :: Int -> Int -> (Int, Int)
quotRemInt = quotRem
divModInt = divMod

eqInt, neInt, ltInt, leInt, gtInt, geInt :: Int -> Int -> Bool
eqInt = (==)
neInt = (/=)
ltInt = (<)
leInt = (<=)
gtInt = (>)
geInt = (>=)

compareInt :: Int -> Int -> Ordering
compareInt = compare

getTag :: a -> Int#
getTag = dataToTag#

returnIO :: a -> IO a
returnIO = return

bindIO :: IO a -> (a -> IO b) -> IO b
bindIO = (>>=)

thenIO :: IO a -> IO b -> IO b
thenIO = (>>)
