#pragma once

#include "names/module_scope.h"

namespace pragmasim::names {

// Note [Pattern synonyms]
// A synonym becomes ordinary functions, so no later stage knows of synonyms:
//     pattern Pair :: a -> a -> [a]        $mPair :: [a] -> Maybe (a, a)
//     pattern Pair x y = [x, y]            $mPair [x, y] = Just (x, y)
//                                          $mPair _ = Nothing
//                                          $bPair :: a -> a -> [a]
//                                          $bPair x y = [x, y]
// In a pattern, `Pair p q` is then `($mPair -> Just (p, q))`, and in an expression `Pair` is
// `$bPair`. Such a use keeps the name `Pair`, for messages. The Symbol of `Pair` has no body or
// type: it has the `fields`, `matcher` and `builder`. The fields of a record synonym are functions,
// whose `parent` is the synonym.
//
// A tuple cannot carry existential types or provided constraints. For those, the matcher gives a
// value of a new type, `data M:P a = forall b. Show b => M:P a b`, whose constructor is the
// matcher's own `builder`.

/// Declares the module's synonyms, and adds their functions to `tree.values`, not yet resolved.
void expand_pattern_synonyms(Program& program, syntax::Module& tree, ModuleScope& scope,
                             Diagnostics& diagnostics);

/// Without a signature, `$bZero = 0` would fall under the monomorphism restriction, and `$bZero =
/// 0#` cannot stand at the top level. So the builder of such a synonym takes `()`, which the
/// synonym's `arity` counts.
inline bool builder_takes_unit(const Symbol& synonym) { return synonym.arity > 0; }

}  // namespace pragmasim::names
