-- A local copy floats out and is split. Its call keeps the reason for which it was copied.
-- options: --passes=specialise,float,worker-wrapper --spec-inline-threshold=0
-- expect trigger: $souter@Int -> pad specialised-by-copy because too-large
module Main (main, outer) where

outer :: Num a => a -> Int -> Int
outer _ 0 = 0
outer _ n = pad (5 :: Int) n
  where
    pad :: Show b => b -> Int -> Int
    pad _ m = m + length [5, 4 :: Int]

main :: IO ()
main = print (outer (1 :: Int) 2)
