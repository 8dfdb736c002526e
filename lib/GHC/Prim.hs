{-# LANGUAGE MagicHash, UnboxedTuples #-}

module GHC.Prim
  ( module Exported, Int#, Word#, Char#, Double#, Float#, Addr#, State#, RealWorld, MutVar#
  , Array#, MutableArray#, SmallArray#, SmallMutableArray#, ByteArray#, MutableByteArray#, Proxy#
  , proxy#, TYPE, seq, seq#, coerce, dataToTag#, tagToEnum#, reallyUnsafePtrEquality#, raise#
  , raiseIO#, catch#, touch#, noDuplicate#, realWorld#
  ) where

import Control.Exception (evaluate)
import Control.Monad.ST (RealWorld)
import Data.Coerce (coerce)
import GHC.Prim.Internal.Addresses as Exported
import GHC.Prim.Internal.Arrays as Exported
import GHC.Prim.Internal.Bytes as Exported
import GHC.Prim.Internal.Numbers as Exported
import GHC.Types (TYPE)
import Internal.Prim (IO (..), Int (..), primCatch, primFromTag, primRaise, primTagOf)
import Internal.Unboxed

data Proxy# a = Proxy#

proxy# :: Proxy# a
proxy# = Proxy#

realWorld# :: State# RealWorld
realWorld# = tokenAfter ()

dataToTag# :: a -> Int#
dataToTag# x = unboxInt (primTagOf x)

tagToEnum# :: Int# -> a
tagToEnum# n = primFromTag (I# n)

-- | It may always say no, and so it does: any other answer would depend on the collector.
reallyUnsafePtrEquality# :: a -> a -> Int#
reallyUnsafePtrEquality# _ _ = 0#

seq# :: a -> State# s -> (# State# s, a #)
seq# x = runEffect (evaluate x)

raise# :: a -> b
raise# = primRaise

raiseIO# :: a -> State# RealWorld -> (# State# RealWorld, b #)
raiseIO# e = runEffect (IO (\_ -> primRaise e))

catch#
  :: (State# RealWorld -> (# State# RealWorld, a #))
  -> (b -> State# RealWorld -> (# State# RealWorld, a #))
  -> State# RealWorld -> (# State# RealWorld, a #)
catch# action handler = runEffect (IO (primCatch (asEffect action) (\e -> asEffect (handler e))))

touch# :: a -> State# RealWorld -> State# RealWorld
touch# _ s = s

noDuplicate# :: State# s -> State# s
noDuplicate# s = s
