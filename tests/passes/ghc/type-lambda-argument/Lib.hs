module Lib where

newtype Run a = Run (Int -> (a, Int))

instance Functor Run where fmap f m = m >>= return . f

instance Applicative Run where
  pure x = Run (\s -> (x, s))
  f <*> m = f >>= (<$> m)

instance Monad Run where
  Run m >>= k = Run (\s -> case m s of (x, t) -> case k x of Run n -> n t)

start :: Monad m => [Int] -> m Int
start (2 : _ : _) = return 0
start _ = return 1
