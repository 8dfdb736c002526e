module Language.Haskell.TH
  ( Quote (..), Q, runQ, Exp, ExpQ, Name, TExp, unType, Code (..), unTypeCode, unsafeCodeCoerce
  ) where

import Language.Haskell.TH.Syntax

type ExpQ = Q Exp
