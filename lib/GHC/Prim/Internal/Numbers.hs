{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | GHC's primitive operations on numbers, characters and addresses, in terms of the boxed types.
module GHC.Prim.Internal.Numbers where

import Data.Bits
import Data.Word (bitReverse64, byteSwap64)
import Foreign.Ptr
import GHC.Prim.Internal.Wide
import Internal.Prim (Char (..), Double (..), Float (..), Int (..))
import qualified Internal.Prim as Prim
import Internal.Unboxed
import Internal.Word (Word (..))
import Numeric (expm1, log1p)

infixl 7 *#, *##, /##
infixl 6 +#, -#, +##, -##
infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##

-- Int#

(+#), (-#), (*#), quotInt#, remInt#, andI#, orI#, xorI#, uncheckedIShiftL#, uncheckedIShiftRA#,
  uncheckedIShiftRL#
  :: Int# -> Int# -> Int#
x +# y = unboxInt (I# x + I# y)
x -# y = unboxInt (I# x - I# y)
x *# y = unboxInt (I# x * I# y)
quotInt# x y = unboxInt (quot (I# x) (I# y))
remInt# x y = unboxInt (rem (I# x) (I# y))
andI# x y = unboxInt (I# x .&. I# y)
orI# x y = unboxInt (I# x .|. I# y)
xorI# x y = unboxInt (xor (I# x) (I# y))
uncheckedIShiftL# x y = unboxInt (unsafeShiftL (I# x) (I# y))
uncheckedIShiftRA# x y = unboxInt (unsafeShiftR (I# x) (I# y))
uncheckedIShiftRL# x y = unboxInt (Prim.wordShiftRight (I# x) (I# y))

(==#), (/=#), (<#), (<=#), (>#), (>=#) :: Int# -> Int# -> Int#
x ==# y = unboxBool (I# x == I# y)
x /=# y = unboxBool (I# x /= I# y)
x <# y = unboxBool (I# x < I# y)
x <=# y = unboxBool (I# x <= I# y)
x ># y = unboxBool (I# x > I# y)
x >=# y = unboxBool (I# x >= I# y)

negateInt#, notI#, narrow8Int#, narrow16Int#, narrow32Int# :: Int# -> Int#
negateInt# x = unboxInt (negate (I# x))
notI# x = unboxInt (complement (I# x))
narrow8Int# x = unboxInt (signed 1 (I# x))
narrow16Int# x = unboxInt (signed 2 (I# x))
narrow32Int# x = unboxInt (signed 4 (I# x))

quotRemInt#, addIntC#, subIntC# :: Int# -> Int# -> (# Int#, Int# #)
quotRemInt# x y = (# quotInt# x y, remInt# x y #)
addIntC# x y = (# x +# y, overflows (+) (I# x) (I# y) #)
subIntC# x y = (# x -# y, overflows (-) (I# x) (I# y) #)

mulIntMayOflo# :: Int# -> Int# -> Int#
mulIntMayOflo# x y = overflows (*) (I# x) (I# y)

-- Word#

plusWord#, minusWord#, timesWord#, quotWord#, remWord#, and#, or#, xor# :: Word# -> Word# -> Word#
plusWord# x y = unboxWord (boxWord x + boxWord y)
minusWord# x y = unboxWord (boxWord x - boxWord y)
timesWord# x y = unboxWord (boxWord x * boxWord y)
quotWord# x y = unboxWord (quot (boxWord x) (boxWord y))
remWord# x y = unboxWord (rem (boxWord x) (boxWord y))
and# x y = unboxWord (boxWord x .&. boxWord y)
or# x y = unboxWord (boxWord x .|. boxWord y)
xor# x y = unboxWord (xor (boxWord x) (boxWord y))

eqWord#, neWord#, ltWord#, leWord#, gtWord#, geWord# :: Word# -> Word# -> Int#
eqWord# x y = unboxBool (boxWord x == boxWord y)
neWord# x y = unboxBool (boxWord x /= boxWord y)
ltWord# x y = unboxBool (boxWord x < boxWord y)
leWord# x y = unboxBool (boxWord x <= boxWord y)
gtWord# x y = unboxBool (boxWord x > boxWord y)
geWord# x y = unboxBool (boxWord x >= boxWord y)

uncheckedShiftL#, uncheckedShiftRL# :: Word# -> Int# -> Word#
uncheckedShiftL# x y = unboxWord (unsafeShiftL (boxWord x) (I# y))
uncheckedShiftRL# x y = unboxWord (unsafeShiftR (boxWord x) (I# y))

byteSwap#, bitReverse# :: Word# -> Word#
byteSwap# x = unboxWord ((fromIntegral . byteSwap64 . fromIntegral) (boxWord x))
bitReverse# x = unboxWord ((fromIntegral . bitReverse64 . fromIntegral) (boxWord x))

not#, popCnt#, clz#, ctz#, narrow8Word#, narrow16Word#, narrow32Word# :: Word# -> Word#
not# x = unboxWord (complement (boxWord x))
popCnt# x = unboxWord ((fromIntegral . popCount) (boxWord x))
clz# x = unboxWord ((fromIntegral . countLeadingZeros) (boxWord x))
ctz# x = unboxWord ((fromIntegral . countTrailingZeros) (boxWord x))
narrow8Word# x = unboxWord ((.&. 0xFF) (boxWord x))
narrow16Word# x = unboxWord ((.&. 0xFFFF) (boxWord x))
narrow32Word# x = unboxWord ((.&. 0xFFFFFFFF) (boxWord x))

quotRemWord#, timesWord2#, plusWord2# :: Word# -> Word# -> (# Word#, Word# #)
quotRemWord# x y = (# quotWord# x y, remWord# x y #)
timesWord2# x y = (# highWord (*) (boxWord x) (boxWord y), timesWord# x y #)
plusWord2# x y = (# highWord (+) (boxWord x) (boxWord y), plusWord# x y #)

addWordC#, subWordC# :: Word# -> Word# -> (# Word#, Int# #)
addWordC# x y = (# plusWord# x y, ltWord# (plusWord# x y) x #)
subWordC# x y = (# minusWord# x y, ltWord# x y #)

-- Char#

eqChar#, neChar#, ltChar#, leChar#, gtChar#, geChar# :: Char# -> Char# -> Int#
eqChar# x y = unboxBool (C# x == C# y)
neChar# x y = unboxBool (C# x /= C# y)
ltChar# x y = unboxBool (C# x < C# y)
leChar# x y = unboxBool (C# x <= C# y)
gtChar# x y = unboxBool (C# x > C# y)
geChar# x y = unboxBool (C# x >= C# y)

-- Double# and Float#

(+##), (-##), (*##), (/##), (**##) :: Double# -> Double# -> Double#
x +## y = unboxDouble (D# x + D# y)
x -## y = unboxDouble (D# x - D# y)
x *## y = unboxDouble (D# x * D# y)
x /## y = unboxDouble (D# x / D# y)
x **## y = unboxDouble (D# x ** D# y)

(==##), (/=##), (<##), (<=##), (>##), (>=##) :: Double# -> Double# -> Int#
x ==## y = unboxBool (D# x == D# y)
x /=## y = unboxBool (D# x /= D# y)
x <## y = unboxBool (D# x < D# y)
x <=## y = unboxBool (D# x <= D# y)
x >## y = unboxBool (D# x > D# y)
x >=## y = unboxBool (D# x >= D# y)

negateDouble#, fabsDouble#, expDouble#, expm1Double#, logDouble#, log1pDouble#, sqrtDouble#,
  sinDouble#, cosDouble#, tanDouble#, asinDouble#, acosDouble#, atanDouble#, sinhDouble#,
  coshDouble#, tanhDouble#, asinhDouble#, acoshDouble#, atanhDouble#
  :: Double# -> Double#
negateDouble# x = unboxDouble (negate (D# x))
fabsDouble# x = unboxDouble (abs (D# x))
expDouble# x = unboxDouble (exp (D# x))
expm1Double# x = unboxDouble (expm1 (D# x))
logDouble# x = unboxDouble (log (D# x))
log1pDouble# x = unboxDouble (log1p (D# x))
sqrtDouble# x = unboxDouble (sqrt (D# x))
sinDouble# x = unboxDouble (sin (D# x))
cosDouble# x = unboxDouble (cos (D# x))
tanDouble# x = unboxDouble (tan (D# x))
asinDouble# x = unboxDouble (asin (D# x))
acosDouble# x = unboxDouble (acos (D# x))
atanDouble# x = unboxDouble (atan (D# x))
sinhDouble# x = unboxDouble (sinh (D# x))
coshDouble# x = unboxDouble (cosh (D# x))
tanhDouble# x = unboxDouble (tanh (D# x))
asinhDouble# x = unboxDouble (asinh (D# x))
acoshDouble# x = unboxDouble (acosh (D# x))
atanhDouble# x = unboxDouble (atanh (D# x))

plusFloat#, minusFloat#, timesFloat#, divideFloat#, powerFloat# :: Float# -> Float# -> Float#
plusFloat# x y = unboxFloat (F# x + F# y)
minusFloat# x y = unboxFloat (F# x - F# y)
timesFloat# x y = unboxFloat (F# x * F# y)
divideFloat# x y = unboxFloat (F# x / F# y)
powerFloat# x y = unboxFloat (F# x ** F# y)

eqFloat#, neFloat#, ltFloat#, leFloat#, gtFloat#, geFloat# :: Float# -> Float# -> Int#
eqFloat# x y = unboxBool (F# x == F# y)
neFloat# x y = unboxBool (F# x /= F# y)
ltFloat# x y = unboxBool (F# x < F# y)
leFloat# x y = unboxBool (F# x <= F# y)
gtFloat# x y = unboxBool (F# x > F# y)
geFloat# x y = unboxBool (F# x >= F# y)

negateFloat#, fabsFloat#, expFloat#, expm1Float#, logFloat#, log1pFloat#, sqrtFloat#, sinFloat#,
  cosFloat#, tanFloat#, asinFloat#, acosFloat#, atanFloat#, sinhFloat#, coshFloat#, tanhFloat#,
  asinhFloat#, acoshFloat#, atanhFloat#
  :: Float# -> Float#
negateFloat# x = unboxFloat (negate (F# x))
fabsFloat# x = unboxFloat (abs (F# x))
expFloat# x = unboxFloat (exp (F# x))
expm1Float# x = unboxFloat (expm1 (F# x))
logFloat# x = unboxFloat (log (F# x))
log1pFloat# x = unboxFloat (log1p (F# x))
sqrtFloat# x = unboxFloat (sqrt (F# x))
sinFloat# x = unboxFloat (sin (F# x))
cosFloat# x = unboxFloat (cos (F# x))
tanFloat# x = unboxFloat (tan (F# x))
asinFloat# x = unboxFloat (asin (F# x))
acosFloat# x = unboxFloat (acos (F# x))
atanFloat# x = unboxFloat (atan (F# x))
sinhFloat# x = unboxFloat (sinh (F# x))
coshFloat# x = unboxFloat (cosh (F# x))
tanhFloat# x = unboxFloat (tanh (F# x))
asinhFloat# x = unboxFloat (asinh (F# x))
acoshFloat# x = unboxFloat (acosh (F# x))
atanhFloat# x = unboxFloat (atanh (F# x))

-- Conversions

ord# :: Char# -> Int#
ord# x = unboxInt (Prim.charToInt (C# x))

chr# :: Int# -> Char#
chr# x = unboxChar (toEnum (I# x))

int2Word# :: Int# -> Word#
int2Word# x = unboxWord (Word (I# x))

word2Int# :: Word# -> Int#
word2Int# x = unboxInt (fromIntegral (boxWord x))

int2Double# :: Int# -> Double#
int2Double# x = unboxDouble (fromIntegral (I# x))

int2Float# :: Int# -> Float#
int2Float# x = unboxFloat (fromIntegral (I# x))

word2Double# :: Word# -> Double#
word2Double# x = unboxDouble (fromIntegral (boxWord x))

word2Float# :: Word# -> Float#
word2Float# x = unboxFloat (fromIntegral (boxWord x))

double2Int# :: Double# -> Int#
double2Int# x = unboxInt (truncate (D# x))

float2Int# :: Float# -> Int#
float2Int# x = unboxInt (truncate (F# x))

double2Float# :: Double# -> Float#
double2Float# x = unboxFloat (Prim.doubleToFloat (D# x))

float2Double# :: Float# -> Double#
float2Double# x = unboxDouble (Prim.floatToDouble (F# x))

-- Addr#

plusAddr# :: Addr# -> Int# -> Addr#
plusAddr# x y = unboxPtr (plusPtr (boxPtr x) (I# y))

minusAddr# :: Addr# -> Addr# -> Int#
minusAddr# x y = unboxInt (minusPtr (boxPtr x) (boxPtr y))

eqAddr#, neAddr#, ltAddr#, leAddr#, gtAddr#, geAddr# :: Addr# -> Addr# -> Int#
eqAddr# x y = unboxBool (boxPtr x == boxPtr y)
neAddr# x y = unboxBool (boxPtr x /= boxPtr y)
ltAddr# x y = unboxBool (boxPtr x < boxPtr y)
leAddr# x y = unboxBool (boxPtr x <= boxPtr y)
gtAddr# x y = unboxBool (boxPtr x > boxPtr y)
geAddr# x y = unboxBool (boxPtr x >= boxPtr y)
