#pragma once

#include "types/unification/arena.h"

// The kinds of types that are no longer syntax.
namespace pragmasim::types {

// Note [Kind arguments]
//     class Named (a :: k) where name :: String
//     instance Named (a :: Type)
//     instance Named (f :: Type -> Type)
// Only a kind tells these instances apart. So the kind variables of `Named` become parameters in
// front of the written ones (TyCon::kind_arity), and `Named Maybe` is `Named (Type -> Type) Maybe`.
// To the solver and to Core, a kind argument is a type like any other.
//
// Where no choice can depend on them, kind variables are erased instead, so that `Proxy`, promoted
// lists and most data types are in Core as they are written. `needs_kind_arguments` decides.
//
// Types alone do not always solve a kind argument: in `Named k a => Proxy a -> String`, nothing but
// the kind of `a` tells what `k` is. So a forall notes the kind of its variable, and passes it on
// to the unknown or the rigid variable that it is opened with. In such a note, an erased kind
// variable is `_`. Solving an unknown then also unifies its kind with that of the solution.

/// The name of each kind variable that the user did not write. A type application skips it.
inline constexpr std::string_view kInferredKind = "$k";

inline bool is_inferred_kind(const Program& program, Name name) {
  return program[name] == kInferredKind;
}
inline bool is_inferred_kind(Arena& arena, Ty type) {
  const View seen = arena.view(type);
  return seen.form == Form::Var &&
         is_inferred_kind(arena.program(), arena.program()[seen.variable()].name);
}

/// How many of the foralls at the front of `type` bind such a variable.
std::size_t inferred_kind_count(Arena& arena, Ty type);

/// Of an application, without its kind arguments.
std::vector<Ty> written_arguments(Arena& arena, Ty type);

/// The kind of a TyCon, with unknowns for its variables. These are added to `variables`.
Ty instantiate_kind(Arena& arena, TyConId tycon, std::vector<Ty>& variables);

/// What a kind says of the next argument.
struct KindParameter {
  Ty kind;      ///< none if it takes no more
  Ty variable;  ///< in `forall k -> ...`, what the rest of the kind calls the argument
};
/// Leaves the rest in `kind`.
KindParameter take_parameter(Arena& arena, Ty& kind);

/// Solves the unknowns of `kind` by what is known of the kind of `type`. It reports no clash, as a
/// given equality could be what makes the two agree.
void learn_kind(Arena& arena, Ty type, Ty kind);

/// Solves the kind arguments in `type` by the kinds of the arguments that follow them.
void infer_kind_arguments(Arena& arena, Ty type);

}  // namespace pragmasim::types
