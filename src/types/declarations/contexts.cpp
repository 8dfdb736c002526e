// The contexts that the user wrote.

#include <fmt/core.h>

#include <algorithm>

#include "core/equalities.h"
#include "types/declarations/written_types.h"
#include "types/solver/classes.h"

namespace pragmasim::types {

std::vector<Ty> WrittenTypes::context(std::span<const syntax::Type> constraints) {
  std::vector<Ty> predicates;
  for (const syntax::Type& constraint : constraints) {
    const bool is_quantified = std::holds_alternative<syntax::ForallType>(constraint.node);
    if (is_quantified) {
      errors_.require(syntax::Extension::QuantifiedConstraints, constraint.loc,
                      "a `forall` or a context inside a context");
    }
    add_predicates(read(constraint, constraint_kind, Place::Outermost), constraint.loc, predicates);
  }
  return predicates;
}

/// As a type, `(a, b, c)` is `ConstraintPair a (ConstraintPair b c)`: classes of the library, whose
/// superclasses are their arguments.
Ty WrittenTypes::constraint_tuple(Items<Ty> items) {
  if (items.empty()) return arena_.con(program_.builtin_tycon("NoConstraint"));
  if (items.size() == 1) return items[0];
  return arena_.con(program_.builtin_tycon("ConstraintPair"),
                    {items[0], constraint_tuple(items.subspan(1))});
}

/// A synonym can stand for several constraints, as a tuple.
void WrittenTypes::add_predicates(Ty constraint, SourceLoc loc, std::vector<Ty>& predicates) {
  using syntax::Extension;
  const Ty predicate = arena_.dictionary_for(constraint);
  const TyConId of_class = class_of(arena_, predicate);
  if (of_class == program_.find_builtin_tycon("ConstraintPair") ||
      of_class == program_.find_builtin_tycon("NoConstraint")) {
    for (const Ty part : arena_.spine(predicate).arguments) add_predicates(part, loc, predicates);
    return;
  }
  predicates.push_back(predicate);
  if (is_inferring || !program_[of_class].module || is_implicit_parameter(arena_, predicate) ||
      errors_.has(Extension::FlexibleContexts) || errors_.has(Extension::UndecidableInstances) ||
      is_simple_predicate(arena_, predicate)) {
    return;
  }
  errors_.require(Extension::FlexibleContexts, loc,
                  fmt::format("the constraint {}, on a type that is not a variable,",
                              TypeWriter(arena_)(constraint)));
}

void WrittenTypes::check_unambiguous(Items<LocalId> variables, Items<Ty> context, Ty body,
                                     SourceLoc loc) {
  if (is_inferring || variables.empty() || errors_.has(syntax::Extension::AllowAmbiguousTypes))
    return;
  const bool has_family = arena_.mentions_family(body);
  if (context.empty() && !has_family) return;
  // A family of constraints, or a variable, may come to an equality or a functional dependency.
  const auto is_opaque = [&](Ty predicate) {
    return class_of(arena_, predicate) == program_.wired.holds && arena_.mentions_family(predicate);
  };
  if (std::ranges::any_of(context, is_opaque)) return;
  if (has_family) body = arena_.thaw(Equalities(program_).normalise(arena_.freeze(body)).type);

  const std::set<Ty> constrained = leaves_of(arena_, context);
  std::set<Ty> open = leaves_of(arena_, {body});
  open.insert(constrained.begin(), constrained.end());
  std::set<Ty> known = determined_leaves(arena_, {body});
  const std::vector<Ty> bound = arena_.variables(variables);
  for (const Ty leaf : open) {
    if (std::ranges::count(bound, leaf) == 0 || is_inferred_kind(arena_, leaf)) known.insert(leaf);
  }
  if (std::ranges::includes(known, open)) return;
  close_over_dependencies(arena_, context, known);
  for (const Ty leaf : open) {
    if (known.contains(leaf)) continue;
    TypeWriter write(arena_);
    const std::string name = write(leaf);
    fail(loc,
         leaves_of(arena_, {body}).contains(leaf)
             ? fmt::format("ambiguous type: {} occurs in {} only as the argument of a type family",
                           name, write(body))
             : fmt::format("ambiguous type: {} is constrained, but does not occur in {}", name,
                           write(body)),
         {"no use could determine it, except by a type application: for that, add "
          "`{-# LANGUAGE AllowAmbiguousTypes #-}`"});
  }
}

}  // namespace pragmasim::types
