-- | Between the tag of an exception and its TypeRep. Only an instance that takes its tag from
-- 'tagOfType' has both, and so do the commonest of the library.
module Internal.ExceptionTags where

import Internal.Base
import Internal.Exception
import Internal.IO (unsafePerformIO)
import Internal.List (lookup)
import Internal.Monad
import Internal.Prim
import Internal.Real (ArithException)
import Internal.Typeable

{-# NOINLINE tagsOfTypes #-}
tagsOfTypes :: PrimRef [(SomeTypeRep, PrimRef ())]
tagsOfTypes = unsafePerformIO $ IO $ primNewRef
  [ typeAndTag @ArithException, typeAndTag @ErrorCall, typeAndTag @ExitCode
  , typeAndTag @IOException, typeAndTag @NonTermination, typeAndTag @PatternMatchFail ]

typeAndTag :: forall e. (Typeable e, Exception e) => (SomeTypeRep, PrimRef ())
typeAndTag = case exceptionTag @e of ExceptionTag tag -> (SomeTypeRep (typeRepOf @e), tag)

-- | The same at each use for one type.
{-# OPAQUE tagOfType #-}
tagOfType :: forall e. Typeable e => ExceptionTag e
tagOfType = unsafePerformIO $ do
  let key = SomeTypeRep (typeRepOf @e)
  -- The key may need other tags, which must be in the table before it is read.
  _ <- evaluate (key == key)
  known <- IO (primReadRef tagsOfTypes)
  case lookup key known of
    Just tag -> return (ExceptionTag tag)
    Nothing -> do
      tag <- IO (primNewRef ())
      IO (primWriteRef tagsOfTypes ((key, tag) : known))
      return (ExceptionTag tag)

{-# OPAQUE typeOfException #-}
typeOfException :: forall e. Exception e => TypeRep e
typeOfException = unsafePerformIO $ do
  ExceptionTag own <- evaluate (exceptionTag @e)
  known <- IO (primReadRef tagsOfTypes)
  case [TypeRep con types | (SomeTypeRep (TypeRep con types), tag) <- known, primSameRef tag own] of
    rep : _ -> return rep
    [] -> primUnsupported
      "the run asked for the TypeRep of an exception by its `Exception` instance, which is \
      \supported only if the module of that instance uses `cast`, `typeOf` or their like"
