module GHC.Integer (Integer) where
