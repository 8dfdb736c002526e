-- | The class Data, and the descriptions of types and constructors that its instances give.
module Internal.Data where

import Control.Monad
import Data.Functor.Const
import Data.Functor.Identity
import Data.List (find)
import Data.Maybe (listToMaybe)
import Data.Typeable (Typeable, gcast1, gcast2)
import Prelude

class Typeable a => Data a where
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  gunfold :: (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType
  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  gmapT :: (forall b. Data b => b -> b) -> a -> a
  gmapQl :: (r -> r' -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQr :: (r' -> r -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  gmapQi :: Int -> (forall d. Data d => d -> u) -> a -> u
  gmapM :: Monad m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMp, gmapMo :: MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a

  gfoldl _ start x = start x
  dataCast1 _ = Nothing
  dataCast2 _ = Nothing
  gmapT f x = runIdentity (gmapFields (Identity . f) x)
  gmapQl join start f x = foldl join start (gmapQ f x)
  gmapQr join end f x = foldr join end (gmapQ f x)
  gmapQ f x = getConst (gmapFields (\field -> Const [f field]) x)
  gmapQi i f x = gmapQ f x !! i
  gmapM f x = gmapFields f x
  gmapMp f x = gmapTrying True f x
  gmapMo f x = gmapTrying False f x

-- | What a derived instance has for 'dataCast1' and 'dataCast2'.
castUnary :: (Typeable t, Typeable u) => c (t a) -> Maybe (c (u a))
castUnary = gcast1

castBinary :: (Typeable t, Typeable u) => c (t a b) -> Maybe (c (u a b))
castBinary = gcast2

gmapFields :: (Data a, Applicative f) => (forall d. Data d => d -> f d) -> a -> f a
gmapFields f x = gfoldl (\partial field -> partial <*> f field) pure x

-- | A constructor with some of its fields, and whether any of those was changed.
newtype Trying m a = Trying (m (a, Bool))

-- | Fails unless a field is changed. The flag says whether to go on after the first.
gmapTrying :: (Data a, MonadPlus m) => Bool -> (forall d. Data d => d -> m d) -> a -> m a
gmapTrying goesOn f x = case gfoldl (tryField goesOn f) (\g -> Trying (return (g, False))) x of
  Trying attempt -> attempt >>= \(result, isChanged) -> if isChanged then return result else mzero

tryField :: MonadPlus m => Bool -> (d -> m d) -> Trying m (d -> b) -> d -> Trying m b
tryField goesOn f (Trying attempt) field = Trying $ attempt >>= \(g, isChanged) ->
  let kept = return (g field, isChanged)
  in if isChanged && not goesOn then kept else fmap (\new -> (g new, True)) (f field) `mplus` kept

fromConstr :: Data a => Constr -> a
fromConstr constr = fromConstrB (errorWithoutStackTrace "Data.Data.fromConstr") constr

fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB field constr = runIdentity (fromConstrM (Identity field) constr)

fromConstrM :: (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM field constr = gunfold (\partial -> partial <*> field) return constr

data DataType = DataType {tycon :: String, datarep :: DataRep}
  deriving (Show)

data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep
  deriving (Eq, Show)

data Constr = Constr
  { constrRep :: ConstrRep
  , showConstr :: String
  , constrFields :: [String]
  , constrFixity :: Fixity
  , constrType :: DataType
  }

instance Eq Constr where
  a == b = constrRep a == constrRep b

instance Show Constr where
  show = showConstr

data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char
  deriving (Eq, Show)

-- | From 1.
type ConIndex = Int

data Fixity = Prefix | Infix
  deriving (Eq, Show)

dataTypeName :: DataType -> String
dataTypeName = tycon

dataTypeRep :: DataType -> DataRep
dataTypeRep = datarep

mkDataType :: String -> [Constr] -> DataType
mkDataType name constrs = DataType name (AlgRep constrs)

mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr owner name fields fixity = Constr (AlgConstr position) name fields fixity owner
  where
    position = 1 + length (takeWhile ((/= name) . showConstr) (dataTypeConstrs owner))

mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr owner n = Constr (IntConstr (toInteger n)) (show n) [] Prefix owner

mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr owner x = Constr (FloatConstr (toRational x)) (show x) [] Prefix owner

mkCharConstr :: DataType -> Char -> Constr
mkCharConstr owner c = Constr (CharConstr c) (show c) [] Prefix owner

isAlgType :: DataType -> Bool
isAlgType owner = case datarep owner of { AlgRep _ -> True; _ -> False }

dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs (DataType _ (AlgRep constrs)) = constrs
dataTypeConstrs owner = notAlgebraic "dataTypeConstrs" owner

constrIndex :: Constr -> ConIndex
constrIndex constr = case constrRep constr of
  AlgConstr position -> position
  _ -> notAlgebraic "constrIndex" (constrType constr)

notAlgebraic :: String -> DataType -> a
notAlgebraic function owner = errorWithoutStackTrace $
  "Data.Data." ++ function ++ " is not supported for " ++ tycon owner
    ++ ", as it is not an algebraic data type."

indexConstr :: DataType -> ConIndex -> Constr
indexConstr owner position = dataTypeConstrs owner !! (position - 1)

maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . dataTypeConstrs

repConstr :: DataType -> ConstrRep -> Constr
repConstr owner (AlgConstr position) = indexConstr owner position
repConstr owner (IntConstr n) = mkIntegralConstr owner n
repConstr owner (FloatConstr x) = mkRealConstr owner x
repConstr owner (CharConstr c) = mkCharConstr owner c

readConstr :: DataType -> String -> Maybe Constr
readConstr owner text = case datarep owner of
  AlgRep constrs -> find ((== text) . showConstr) constrs
  IntRep -> fmap (\n -> mkIntegralConstr owner (n :: Integer)) parsed
  FloatRep -> fmap (\x -> mkRealConstr owner (x :: Double)) parsed
  CharRep -> fmap (mkCharConstr owner) parsed
  NoRep -> Nothing
  where
    parsed :: Read a => Maybe a
    parsed = listToMaybe [x | (x, "") <- reads text]

tyconUQname, tyconModule :: String -> String
tyconUQname = reverse . takeWhile (/= '.') . reverse
tyconModule = reverse . drop 1 . dropWhile (/= '.') . reverse
