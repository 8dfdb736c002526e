#pragma once

#include <unordered_map>

#include "core/equalities.h"

namespace pragmasim {

/// For each newtype met so far, its definition with the newtypes at the head of it unwrapped too.
using Representations = std::unordered_map<TyConId, TypeId>;

/// Whether the types are the same once newtypes are unwrapped, wherever roles allow that, and
/// phantom arguments are left out: what a Cast needs.
/// Recursive newtypes can unwrap without end; if no difference shows for long, there is none.
bool same_representation(Program& program, TypeId left, TypeId right, Representations& known);

/// What given `~R#` equalities let a type be replaced with, as if it were a newtype.
using GivenRepresentations = std::unordered_map<TypeId, TypeId>;

/// What can be derived from one set of evidence. See Note [Evidence for casts].
class Assumptions {
 public:
  Assumptions(Program& program, TypeId evidence, Representations& known);

  bool prove_equal(TypeId left, TypeId right);
  bool prove_same_representation(TypeId left, TypeId right);

 private:
  Program& program_;
  Representations& known_;
  Equalities equalities_;
  GivenRepresentations given_;
};

}  // namespace pragmasim
