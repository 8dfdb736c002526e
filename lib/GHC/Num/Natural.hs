module GHC.Num.Natural (Natural) where

import Numeric.Natural
