#pragma once

#include <set>
#include <vector>

#include "types/unification/unify.h"

// What follows from the declarations of classes and instances. A predicate is a class applied to
// types, such as `Ord [a]`: the type of a dictionary.
namespace pragmasim::types {

TyConId class_of(Arena& arena, Ty predicate);

struct Superclass {
  SymbolId selector;
  Ty predicate;
};
std::vector<Superclass> superclasses(Arena& arena, Ty predicate);

/// A predicate that follows from number `below` of the same closure, through a superclass.
struct Implied {
  Ty predicate;
  SymbolId selector;  ///< none for those that the closure starts from
  std::size_t below = 0;
};
/// All of `predicates`, and then each further one that they imply, by the fewest selections. If
/// `expands` is set, it says which of `predicates` count for that.
std::vector<Implied> superclass_closure(Arena& arena, Items<Ty> predicates,
                                        const std::function<bool(Ty)>& expands = {});
/// The predicates, then all that they imply through superclasses, each once.
std::vector<Ty> with_superclasses(Arena& arena, Items<Ty> predicates);
/// The predicates that the others do not imply, each once.
std::vector<Ty> without_implied(Arena& arena, Items<Ty> predicates);

/// One of those that `type` mentions, or none.
TyConId find_tycon(Arena& arena, Ty type, const std::function<bool(TyConId)>& is_sought);

/// Whether it is `a ~ b` or `Coercible a b`, which the solver proves by itself.
bool is_equality(Arena& arena, Ty predicate);
bool is_implicit_parameter(Arena& arena, Ty predicate);

/// The Paterson conditions, which make sure that a search from `head` through `part` ends: it has
/// fewer parts, and no variable more often. Kind arguments do not count.
bool is_smaller(Arena& arena, Ty part, Ty head);

/// Whether each argument is a variable or an application of one, as Haskell 2010 demands.
bool is_simple_predicate(Arena& arena, Ty predicate);

/// The arguments that one side of a FunctionalDependency stands for.
std::vector<Ty> selected(Items<Ty> arguments, std::uint32_t side);

/// The variables and unknowns of some types.
std::set<Ty> leaves_of(Arena& arena, Items<Ty> types);
/// The same, without those that only stand in the arguments of a family that is not injective.
std::set<Ty> determined_leaves(Arena& arena, Items<Ty> types);
/// Adds to `known` the leaves that it determines: those of its kinds, and those that follow by the
/// functional dependencies and the equalities of `context`.
void close_over_dependencies(Arena& arena, Items<Ty> context, std::set<Ty>& known);

/// The type of a Dictionary, taken apart. `context` and `head` are still under the foralls.
struct InstanceShape {
  std::size_t variable_count = 0;
  std::vector<TypeId> context;
  TypeId head;
};
InstanceShape shape_of(const Program& program, SymbolId dictionary);
/// With unknowns for the instance's variables.
Ty fresh_head(Arena& arena, SymbolId dictionary);

/// Its Dictionary must have a type with the right head.
void add_instance(Arena& arena, const Instance& instance);
/// The visible instances that might match `predicate` as it stands, and their rivals.
std::vector<InstanceId> candidate_instances(Arena& arena, Ty predicate);
/// The instances that might match it for some choice of its variables and unknowns. It is slower.
std::vector<InstanceId> possible_instances(Arena& arena, Ty predicate);

struct InstanceChoice {
  InstanceId chosen;
  std::vector<Ty> arguments;       ///< for its variables; none for one that only its context has
  std::vector<InstanceId> rivals;  ///< if none is chosen although one matches, all that could
};
/// Follows the rules for overlapping instances of the GHC users guide.
InstanceChoice choose_instance(Arena& arena, Ty predicate);

}  // namespace pragmasim::types
