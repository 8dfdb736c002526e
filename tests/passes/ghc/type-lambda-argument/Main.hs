-- The worker of `start` takes `return`, here `\@a -> (,) @a @Int`. Case-of-case puts the call into
-- both branches, which must not both bind the same `a`.
-- options: --inline-threshold=0
-- expect ghc: stdout "done\n"
module Main (main) where

import Lib
import System.Environment (getArgs)

main :: IO ()
main = do
  sizes <- map length <$> getArgs
  (start (max sizes []) :: Run Int) `seq` putStrLn "done"
