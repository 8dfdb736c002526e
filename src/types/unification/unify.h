#pragma once

#include <optional>

#include "types/unification/arena.h"

// Making types equal, and finding out whether they could be.
namespace pragmasim::types {

/// Why two types cannot be made equal, and the parts of them at which that showed.
struct Clash {
  enum class Cause : std::uint8_t { Different, Infinite, Escapes, Polymorphic, Deferred };
  Cause cause = Cause::Different;
  Ty left;   ///< unless Different, an unknown
  Ty right;  ///< if Escapes, the variable that would
};

// Note [Deferred equalities]
// Unification alone cannot settle `F a ~ Int`, nor `a ~ Int` in a branch where a GADT match may
// have shown just that. It leaves such parts out, does the rest, and answers Deferred. Inference
// then hands the two whole types to the solver, and notes that the term needs a cast.
//
// Under given equalities, an unknown from outside is untouchable: in
//     f e = case e of Lit n -> n
// the result could be Int or the index of `e`, and neither is better. Only code outside the branch
// may solve it.

/// What unification must know of the place where it happens.
struct Locality {
  bool has_equalities = false;       ///< some are given, so a type variable may equal another type
  std::uint32_t touchable_from = 0;  ///< an unknown of a lower level is untouchable
  /// No unknown is solved with a family's call, so that the solver can reduce the call first.
  bool defers_calls = false;
  bool is_of_kinds = false;  ///< so that the kinds of these are not followed in turn
};

using TypePair = std::pair<Ty, Ty>;

/// Solves unknowns so that the types are equal. What was solved before a clash stays solved. The
/// parts that it defers are added to `deferred`.
std::optional<Clash> unify(Arena& arena, Ty left, Ty right, const Locality& locality = {},
                           std::vector<TypePair>* deferred = nullptr);

inline bool is_deferred(const std::optional<Clash>& clash) {
  return clash && clash->cause == Clash::Cause::Deferred;
}

/// Takes all leading foralls off the type of a constructor that is being applied. Each variable
/// becomes an unknown, which the constructor's equalities may solve, so that their evidence is
/// empty. These are added to `arguments`.
Ty open_with_equalities(Arena& arena, Ty constructor, std::vector<Ty>& arguments);

/// Maybe: it depends on what an unknown, a variable or a family's call comes to stand for.
enum class Match : std::uint8_t { No, Maybe, Yes };

/// Whether the types are equal as they stand, or could be through their unknowns.
Match compare(Arena& arena, Ty left, Ty right);
inline bool equal(Arena& arena, Ty left, Ty right) {
  return compare(arena, left, right) == Match::Yes;
}

/// Whether `target` is an instance of `pattern`, a type taken out from under as many foralls as
/// there are `bindings`. Fills in those of them that it meets.
Match match(Arena& arena, Ty pattern, Ty target, std::vector<Ty>& bindings);

}  // namespace pragmasim::types
