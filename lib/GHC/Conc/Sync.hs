module GHC.Conc.Sync
  ( STM, atomically, retry, orElse, throwSTM, catchSTM, TVar, newTVar, newTVarIO, readTVar
  , readTVarIO, writeTVar, yield, par, pseq
  ) where

import Control.Concurrent (yield)
import Control.Monad.STM.Internal
import Internal.Magic (lazy)

infixr 0 `par`, `pseq`

-- | There is one thread, so nothing is sparked.
par :: a -> b -> b
par _ y = lazy y

pseq :: a -> b -> b
pseq x y = x `seq` lazy y
