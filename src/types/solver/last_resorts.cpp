// Note [Last resorts]
// GHC solves two kinds of constraint by rules that we lack: it makes up a `?callStack` that nothing
// binds, and its `Exception e` gives `Typeable e`. The library has an instance for each, in a
// module that nothing imports. They would overlap the proper answers, so they are tried only on
// what is left at the end of a declaration.

#include "types/solver/classes.h"
#include "types/solver/solver.h"

namespace pragmasim::types {

void Solver::try_last_resorts() {
  if (wanted_.empty()) return;
  const Program& program = arena_.program();
  const Name home = program.names.find("GHC.Internal.LastResorts");
  for (InstanceId id{1}; id.index < program.instances.frozen_end(); ++id.index) {
    const SymbolId dictionary = program[id].dictionary;
    if (!dictionary || program[program[dictionary].module].name != home) continue;
    for (const Wanted& wanted : take(0)) {
      if (!apply_last_resort(wanted, dictionary)) wanted_.push_back(wanted);
    }
  }
}

/// Only if its context holds too, so that an error speaks of the constraint that the user needs.
bool Solver::apply_last_resort(const Wanted& wanted, SymbolId dictionary) {
  const InstanceShape shape = shape_of(arena_.program(), dictionary);
  std::vector<Ty> arguments(shape.variable_count);
  if (match(arena_, shape.head, predicate(wanted), arguments) != Match::Yes) return false;
  const Evidence unsolved = evidence_[wanted.evidence];
  const std::size_t start = mark();
  steps_ = 0;
  apply_instance(wanted, dictionary, std::move(arguments));
  if (take(start).empty()) return true;
  evidence_[wanted.evidence] = unsolved;
  return false;
}

}  // namespace pragmasim::types
