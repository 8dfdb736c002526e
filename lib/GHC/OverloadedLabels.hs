module GHC.OverloadedLabels (IsLabel (..)) where

import Internal.TypeLits
