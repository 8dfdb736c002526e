{-# LANGUAGE ConstraintKinds, FlexibleInstances, MultiParamTypeClasses, NoImplicitPrelude #-}
{-# LANGUAGE PolyKinds, StandaloneKindSignatures, TypeOperators #-}
{-# LANGUAGE UndecidableInstances, UndecidableSuperClasses #-}

-- | The classes that the type checker puts for a tuple of constraints where one constraint is
-- needed, as in @Dict (Eq a, Show a)@ or in the result of a type family; and @~~@.
module Internal.Constraints where

infix 4 ~~

class NoConstraint

instance NoConstraint

class (a, b) => ConstraintPair a b

instance (a, b) => ConstraintPair a b

-- | Equality of types whose kinds may differ.
type (~~) :: j -> k -> Constraint
class (j ~ k, a ~ b) => (a :: j) ~~ (b :: k)

instance (j ~ k, a ~ b) => (a :: j) ~~ (b :: k)
