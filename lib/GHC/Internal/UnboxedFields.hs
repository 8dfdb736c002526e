{-# LANGUAGE MagicHash, TypeFamilies #-}

-- | How a generic representation holds an unboxed field.
module GHC.Internal.UnboxedFields where

import GHC.Exts

data family URec a p

data instance URec (Ptr ()) p = UAddr {uAddr# :: Addr#} deriving (Functor)
data instance URec Char p = UChar {uChar# :: Char#} deriving (Eq, Ord, Show, Functor)
data instance URec Double p = UDouble {uDouble# :: Double#} deriving (Eq, Ord, Show, Functor)
data instance URec Float p = UFloat {uFloat# :: Float#} deriving (Eq, Ord, Show, Functor)
data instance URec Int p = UInt {uInt# :: Int#} deriving (Eq, Ord, Show, Functor)
data instance URec Word p = UWord {uWord# :: Word#} deriving (Eq, Ord, Show, Functor)

type UAddr = URec (Ptr ())
type UChar = URec Char
type UDouble = URec Double
type UFloat = URec Float
type UInt = URec Int
type UWord = URec Word
