{-# LANGUAGE DeriveDataTypeable #-}

module Data.Data
  ( module Data.Typeable, Data (..), DataType, mkDataType, mkIntType, mkFloatType, mkCharType
  , mkNoRepType, dataTypeName, DataRep (..), dataTypeRep, repConstr, isAlgType, dataTypeConstrs
  , indexConstr, maxConstrIndex, Constr, ConIndex, Fixity (..), mkConstr, mkIntegralConstr
  , mkRealConstr, mkCharConstr, constrType, ConstrRep (..), constrRep, constrFields, constrFixity
  , constrIndex, showConstr, readConstr, tyconUQname, tyconModule, fromConstr, fromConstrB
  , fromConstrM
  ) where

import Control.Applicative (Const (..), ZipList (..))
import Data.Array (Array, Ix)
import qualified Data.Array as Array
import qualified Data.ByteString as Bytes
import qualified Data.ByteString.Lazy as LazyBytes
import Data.Complex
import Data.Fixed (Fixed (..))
import Data.Foldable (toList)
import Data.Functor.Compose
import Data.Functor.Identity
import Data.Int
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import Data.Monoid
import Data.Ord (Down (..))
import Data.Ratio
import qualified Data.Semigroup as Semigroup
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Data.Tree
import Data.Typeable
import Data.Version
import Data.Void
import Data.Word
import Internal.Data
import Numeric.Natural

-- Types whose values are their own constructors

integral :: Num a => Constr -> a
integral constr = case constrRep constr of IntConstr n -> fromInteger n

fractional :: Fractional a => Constr -> a
fractional constr = case constrRep constr of FloatConstr x -> fromRational x

character :: Constr -> Char
character constr = case constrRep constr of CharConstr c -> c

instance Data Char where
  gunfold _ start = start . character
  toConstr x = mkCharConstr (dataTypeOf x) x
  dataTypeOf _ = mkCharType "Prelude.Char"

instance Data Double where
  gunfold _ start = start . fractional
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Prelude.Double"

instance Data Float where
  gunfold _ start = start . fractional
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Prelude.Float"

instance Data Int where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Int"

instance Data Integer where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Integer"

instance Data Word where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Prelude.Word"

instance Data Natural where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Numeric.Natural.Natural"

instance Data Int8 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int8"

instance Data Int16 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int16"

instance Data Int32 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int32"

instance Data Int64 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Int.Int64"

instance Data Word8 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word8"

instance Data Word16 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word16"

instance Data Word32 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word32"

instance Data Word64 where
  gunfold _ start = start . integral
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Data.Word.Word64"

-- Algebraic types

instance Data a => Data [a] where
  gfoldl _ start [] = start []
  gfoldl field start (x : xs) = start (:) `field` x `field` xs
  gunfold field start constr =
    if constrIndex constr == 1 then start [] else field (field (start (:)))
  toConstr list = indexConstr listType (if null list then 1 else 2)
  dataTypeOf _ = listType
  dataCast1 f = gcast1 f

listType :: DataType
listType =
  mkDataType "Prelude.[]" [mkConstr listType "[]" [] Prefix, mkConstr listType "(:)" [] Infix]

deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data ()
deriving instance Data Void
deriving instance Data All
deriving instance Data Any
deriving instance Data Version
deriving instance Data a => Data (Maybe a)
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (Complex a)
deriving instance Data a => Data (ZipList a)
deriving instance Data a => Data (Tree a)
deriving instance Data a => Data (Dual a)
deriving instance Data a => Data (Sum a)
deriving instance Data a => Data (Product a)
deriving instance Data a => Data (First a)
deriving instance Data a => Data (Last a)
deriving instance Data a => Data (Semigroup.Min a)
deriving instance Data a => Data (Semigroup.Max a)
deriving instance Data a => Data (Semigroup.First a)
deriving instance Data a => Data (Semigroup.Last a)
deriving instance Data a => Data (Proxy a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance (Data a, Data b) => Data (Const a b)
deriving instance (Data a, Data b) => Data (Semigroup.Arg a b)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f) => Data (a, b, c, d, e, f)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f, Data g)
  => Data (a, b, c, d, e, f, g)
deriving instance Typeable a => Data (Fixed a)
deriving instance (Typeable f, Typeable g, Typeable a, Data (f (g a))) => Data (Compose f g a)

-- Abstract types, which pretend that a function is their one constructor

madeBy :: String -> String -> DataType
madeBy function name = owner
  where
    owner = mkDataType name [mkConstr owner function [] Prefix]

instance (Data a, Integral a) => Data (Ratio a) where
  gfoldl field start r = start (%) `field` numerator r `field` denominator r
  gunfold field start _ = field (field (start (%)))
  toConstr r = indexConstr (dataTypeOf r) 1
  dataTypeOf _ = madeBy ":%" "GHC.Real.Ratio"

instance (Data i, Data e, Ix i) => Data (Array i e) where
  gfoldl field start a = start (Array.listArray (Array.bounds a)) `field` Array.elems a
  gunfold _ _ = errorWithoutStackTrace "Data.Data.gunfold(Array)"
  toConstr _ = errorWithoutStackTrace "Data.Data.toConstr(Array)"
  dataTypeOf _ = mkNoRepType "Data.Array.Array"

instance (Data k, Data a, Ord k) => Data (Map.Map k a) where
  gfoldl field start x = start Map.fromList `field` Map.toList x
  gunfold field start _ = field (start Map.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "fromList" "Data.Map.Internal.Map"
  dataCast2 f = gcast2 f

instance (Data a, Ord a) => Data (Set.Set a) where
  gfoldl field start x = start Set.fromList `field` toList x
  gunfold field start _ = field (start Set.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "fromList" "Data.Set.Internal.Set"
  dataCast1 f = gcast1 f

instance Data a => Data (IntMap.IntMap a) where
  gfoldl field start x = start IntMap.fromList `field` IntMap.toList x
  gunfold field start _ = field (start IntMap.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "fromList" "Data.IntMap.Internal.IntMap"
  dataCast1 f = gcast1 f

instance Data IntSet.IntSet where
  gfoldl field start x = start IntSet.fromList `field` IntSet.toList x
  gunfold field start _ = field (start IntSet.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "fromList" "Data.IntSet.Internal.IntSet"

instance Data a => Data (Seq.Seq a) where
  gfoldl field start x = start Seq.fromList `field` toList x
  gunfold field start _ = field (start Seq.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "fromList" "Data.Sequence.Seq"
  dataCast1 f = gcast1 f

instance Data Text.Text where
  gfoldl field start x = start Text.pack `field` Text.unpack x
  gunfold field start _ = field (start Text.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "pack" "Data.Text.Text"

instance Data LazyText.Text where
  gfoldl field start x = start LazyText.pack `field` LazyText.unpack x
  gunfold field start _ = field (start LazyText.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "pack" "Data.Text.Lazy.Text"

instance Data Bytes.ByteString where
  gfoldl field start x = start Bytes.pack `field` Bytes.unpack x
  gunfold field start _ = field (start Bytes.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "pack" "Data.ByteString.ByteString"

instance Data LazyBytes.ByteString where
  gfoldl field start x = start LazyBytes.pack `field` LazyBytes.unpack x
  gunfold field start _ = field (start LazyBytes.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = madeBy "pack" "Data.ByteString.Lazy.ByteString"
