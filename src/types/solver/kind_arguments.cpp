// The kind arguments of wanted predicates. See Note [Kind arguments].

#include <algorithm>

#include "types/solver/solver.h"
#include "types/unification/kinds.h"

namespace pragmasim::types {

/// Tells whether it solved an unknown.
bool Solver::improve_kinds(std::size_t mark) {
  arena_.watch_progress();
  for (const Wanted& wanted : unsolved(mark)) infer_kind_arguments(arena_, predicate(wanted));
  return arena_.made_progress();
}

/// `arguments` are for the foralls of `scheme`, where one may be the kind of another.
void Solver::learn_kinds_of(Items<Ty> arguments, TypeId scheme) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const TypeForall forall = *arena_.program().as<TypeForall>(scheme);
    if (forall.written_kind)
      learn_kind(arena_, arguments[i],
                 arena_.instantiate_open(forall.written_kind, arguments.first(i)));
    scheme = forall.body;
  }
}

/// The givens that the predicate could turn out to be, or else the heads of such instances.
std::vector<Ty> Solver::possible_heads(const Wanted& wanted) {
  const Ty goal = predicate(wanted);
  std::vector<Ty> heads;
  scopes_.any_dictionary(wanted.givens, [&](EvidenceId given) {
    const Ty offered = evidence_[given].predicate;
    const auto is_offered = [&](Ty head) { return equal(arena_, head, offered); };
    if (compare(arena_, offered, goal) != Match::No && std::ranges::none_of(heads, is_offered))
      heads.push_back(offered);
    return false;
  });
  if (!heads.empty()) return heads;
  for (const InstanceId instance : possible_instances(arena_, goal)) {
    const Ty head = fresh_head(arena_, arena_.program()[instance].dictionary);
    if (compare(arena_, head, goal) != Match::No) heads.push_back(head);
  }
  return heads;
}

bool Solver::guess_kinds() {
  arena_.watch_progress();
  for (const Wanted& wanted : unsolved(0)) {
    const Spine goal = arena_.spine(predicate(wanted));
    const auto kinds =
        std::span(goal.arguments).first(arena_.program()[goal.head.tycon()].kind_arity);
    if (std::ranges::none_of(kinds, [&](Ty kind) { return arena_.has_unknowns(kind); })) continue;
    const std::vector<Ty> heads = possible_heads(wanted);
    if (heads.size() != 1) continue;
    const std::vector<Ty> offered = arena_.spine(heads.front()).arguments;
    for (std::size_t i = 0; i < kinds.size(); ++i) unify(arena_, kinds[i], offered[i]);
  }
  return arena_.made_progress();
}

}  // namespace pragmasim::types
