-- Under `ghc`, these loops keep numbers raw in their frames while the collector runs.
import Control.Exception
import Data.Bits
import Data.List (foldl')
import Data.Word

-- | Every value is a multiple of 8, as an address is.
alignedHash :: [Int] -> Int
alignedHash = foldl' (\hash n -> hash * 1000003 + n * 8) 8

scramble :: Int -> Word64 -> Word64
scramble 0 w = w
scramble n w = scramble (n - 1) (b `xor` (b `shiftL` 17))
  where
    a = w `xor` (w `shiftL` 13)
    b = a `xor` (a `shiftR` 7)

-- | The product leaves the range that a word holds, and comes back.
swing :: [Double] -> Double
swing = foldl' (\total x -> sqrt (abs (total * x)) * sqrt (abs (x * total)) + 1e-300) 1

-- | Each step rounds to a Float, also where a Double takes the result.
drift :: [Float] -> Double
drift = foldl' (\total x -> total + realToFrac (x * x - x / 3)) 0

-- | The list is made, and fails, while the sum is raw.
sumUntilError :: Double -> [Double] -> Double
sumUntilError total [] = total
sumUntilError total (x : xs) = total `seq` sumUntilError (total * 0.5 + x * x) xs

-- | The sum is worth computing at once only if `n` has a value already.
{-# NOINLINE pairUp #-}
pairUp :: Int -> Double -> (Int, Double)
pairUp n x = (n * 2 + 1, x * x - 1)

main :: IO ()
main = do
  print (alignedHash [length (show n) | n <- [1 .. 300 :: Int]])
  print (scramble 100 1, fromIntegral (scramble 7 2 `shiftR` 12) * (0.5 :: Double))
  print (swing (map read ["1e100", "1e100", "-1e-250", "3", "1e40"]), swing [0 / 0])
  print (drift (map (read . show) [1.1, 2.2 .. 20 :: Float]))
  print (sumUntilError 1 (map read ["1", "2e30"]))
  outcome <- try (evaluate (sumUntilError 1 (1 : 2 : error "end")))
  putStrLn (either (\(ErrorCall message) -> message) show outcome)
  print (fst (pairUp 20 undefined), snd (pairUp undefined 3), pairUp maxBound 1e200)
