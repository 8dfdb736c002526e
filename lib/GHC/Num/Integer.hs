module GHC.Num.Integer (Integer) where
