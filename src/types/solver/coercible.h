#pragma once

#include <functional>
#include <optional>

#include "types/solver/givens.h"

namespace pragmasim::types {

/// Whether the constructor of a newtype is in scope. If not, its representation is a secret.
using SeesConstructor = std::function<bool(TyConId)>;

/// The answer to whether one type has the same representation as another.
struct Coercion {
  struct Obstacle {
    Ty left;  ///< the parts at which it showed
    Ty right;
    Ty nominal_in;  ///< if set, they are arguments of this type that would have to be equal
  };
  TypeId proof;
  std::optional<Obstacle> obstacle;
};

/// Unwraps newtypes, and compares the arguments of other types as their roles allow. It may solve
/// unknowns where those must be equal.
Coercion find_coercion(Arena& arena, Givens& givens, GivensId in,
                       const SeesConstructor& sees_constructor, Ty left, Ty right);

}  // namespace pragmasim::types
