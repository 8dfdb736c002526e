{-# LANGUAGE FlexibleContexts, GADTs, ScopedTypeVariables #-}

-- Given coercions, at types that inlining then makes known.
module Main (main) where

import Data.Coerce
import Data.Functor.Identity
import Data.Type.Coercion

newtype Age = Age Int deriving Show

newtype Stack a = Stack [a] deriving Show

under :: Coercible a b => (a -> a) -> [b] -> [b]
under f = map (coerce f)
{-# INLINE under #-}

through :: forall a b c. (Coercible a b, Coercible b c) => b -> (a, c) -> Maybe (c, a)
through _ pair = Just (coerce pair)
{-# INLINE through #-}

outside :: Coercible f g => f a -> g a
outside = coerce
{-# INLINE outside #-}

both :: Coercion a b -> Coercion b c -> (a -> [a]) -> c -> [c]
both Coercion second f = case second of Coercion -> coerce f
{-# INLINE both #-}

main :: IO ()
main = do
  print (under (reverse :: [Int] -> [Int]) [Stack [Age 1, Age 2]])
  print (under (fmap (+ 1) :: Maybe Int -> Maybe Int) [Just (Age 1)])
  print (through (Age 0, 'x') ((1 :: Int, 'a'), (Identity (Age 2), 'b')))
  print (both (Coercion :: Coercion Int Age) Coercion (\n -> [n, n]) (Identity (Age 3)))
  print (outside "ab" :: Stack Char)
