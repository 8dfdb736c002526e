// Quantified constraints, such as `forall b. Show b => Show (f b)`. The dictionary for one is a
// function from dictionaries to a dictionary.

#include <algorithm>

#include "types/solver/solver.h"

namespace pragmasim::types {

/// Wants the conclusion for new variables, given the premises.
void Solver::solve_quantified(const Wanted& wanted, Ty constraint) {
  std::vector<Ty> variables;
  Ty rest = arena_.open(constraint, [&](Name name, Ty kind) {
    const Rigid rigid{.level = UINT32_MAX - 2, .kind = arena_.stated_kind(kind)};
    return variables.emplace_back(arena_.variable(arena_.new_rigid(name, rigid)));
  });
  const EvidenceId first = evidence_.next();
  std::vector<EvidenceId> premises;
  for (; arena_.view(rest).form == Form::Fun; rest = arena_.view(rest).right) {
    premises.push_back(
        evidence_.add({.predicate = arena_.view(rest).left, .rule = Evidence::Rule::Parameter}));
  }
  Wanted conclusion = wanted;
  conclusion.evidence =
      evidence_.add({.predicate = arena_.dictionary_for(rest), .needed_by = wanted.evidence});
  const LocalId anchor = arena_.new_rigid(arena_.program().names.intern("premises"), {});
  if (!premises.empty()) conclusion.givens = scopes_.add(wanted.givens, anchor, premises);

  Evidence& evidence = evidence_[wanted.evidence];
  evidence.rule = Evidence::Rule::Abstraction;
  evidence.local = anchor;
  evidence.operand = first;
  evidence.operand_count = static_cast<std::uint32_t>(premises.size() + 1);
  evidence.types = evidence_.add(Items<Ty>(variables));
  solve(conclusion, false);
}

/// Uses `given` like an instance, if it is quantified and its conclusion or a superclass of that
/// fits.
bool Solver::apply_quantified(const Wanted& wanted, EvidenceId given) {
  Ty conclusion = arena_.view(evidence_[given].predicate).right;
  if (!arena_.is_polymorphic(conclusion)) return false;
  std::size_t variable_count = 0;
  for (; arena_.view(conclusion).form == Form::Forall; conclusion = arena_.view(conclusion).right)
    ++variable_count;
  std::vector<Ty> premises;
  for (; arena_.view(conclusion).form == Form::Fun; conclusion = arena_.view(conclusion).right) {
    premises.push_back(arena_.view(conclusion).left);
  }
  if (!arena_.is_dictionary(conclusion)) return false;

  const std::vector<Implied> implied = superclass_closure(arena_, {conclusion});
  std::vector<Ty> arguments;
  auto at = std::ranges::find_if(implied, [&](const Implied& candidate) {
    arguments.assign(variable_count, {});
    return match(arena_, candidate.predicate, predicate(wanted), arguments) == Match::Yes;
  });
  if (at == implied.end()) return false;
  for (Ty& argument : arguments) {
    if (!argument) argument = undetermined_type(arena_);
  }
  EvidenceId target = wanted.evidence;
  for (; at->selector; at = implied.begin() + static_cast<std::ptrdiff_t>(at->below)) {
    const EvidenceId below =
        evidence_.add(Evidence{arena_.instantiate_open(implied[at->below].predicate, arguments)});
    Evidence& selection = evidence_[std::exchange(target, below)];
    selection.rule = Evidence::Rule::Superclass;
    selection.symbol = at->selector;
    selection.operand = below;
  }

  const EvidenceId function = evidence_.add(
      {.predicate = evidence_[given].predicate, .rule = Evidence::Rule::Same, .operand = given});
  for (const Ty premise : premises) {
    evidence_.add(
        {.predicate = arena_.instantiate_open(premise, arguments), .needed_by = wanted.evidence});
  }
  Evidence& application = evidence_[target];
  application.rule = Evidence::Rule::Application;
  application.operand = function;
  application.operand_count = static_cast<std::uint32_t>(premises.size() + 1);
  application.types = evidence_.add(Items<Ty>(arguments));
  for (std::uint32_t i = 1; i <= premises.size(); ++i) {
    Wanted part = wanted;
    part.evidence = {function.index + i};
    ++part.depth;
    solve(part, false);
  }
  return true;
}

}  // namespace pragmasim::types
