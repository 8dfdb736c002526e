-- Too few and too many arguments, wide functions and constructors, cycles and join points.
data Wide = Wide Int Int Int Int Int Int Int Int Int deriving (Show, Eq)
data Shape = A | B Int | C | D Int Int | E deriving Show

{-# OPAQUE hide #-}
hide :: a -> a
hide x = x

rotate :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Wide
rotate 0 a b c d e f g h = Wide 0 a b c d e f g h
rotate n a b c d e f g h = rotate (n - 1) h a b c d e f g

staged :: Int -> Int -> Int -> Int -> Int
staged a = let x = a * 1000 in hide (\b -> let y = x + b * 100 in hide (\c d -> y + c * 10 + d))

area :: Shape -> Int
area shape = case shape of
  D w h | w > 0 -> w * h
  B n | n > 0 -> n
  E -> -1
  A -> -2
  _ -> 0

parity :: Int -> Int -> String
parity stop = evens
  where
    evens n = if n == stop then "even" else odds (n - 1)
    odds n = if n == stop then "odd" else evens (n - 1)

-- | `wide` is partly applied before it has been compiled, and no function so far is as wide.
partlyApplied :: Int -> Int
partlyApplied = start
  where
    start 0 = 0
    start n = let rest = wide n 1 2 3 4 5 6 7 8 9 10 11 12 13 14 in rest 1 + rest 2
    wide n _ _ _ _ _ _ _ _ _ _ _ _ _ _ k = k + start (n - 1)

renamed, twiceRenamed :: Shape -> Int
renamed = area
twiceRenamed = renamed

main :: IO ()
main = do
  print (hide rotate 11 1 2 3 4 5 6 7 8)
  print (hide (hide (hide rotate 1) 1 2 3) 4 5 6 7 8)
  print (hide staged 1 2 3 4, map (hide (hide staged 1 2) 3) [4, 5])
  print (zipWith3 (hide Wide 1 2 3 4 5 6) [7] [8] [9])
  print (map twiceRenamed [A, B 2, B 0, C, D 2 3, D 0 1, E])
  print (map (parity 3) [10, 11])
  print (partlyApplied 2)
  let xs = 1 : map (* 2) ys
      ys = 3 : zipWith (+) xs (tail xs) :: [Integer]
  print (take 8 xs)
