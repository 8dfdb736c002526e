#include "types/solver/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/diagnostics.h"

namespace pragmasim::types {
namespace {

/// GHC's limit on the depth of a search, which here counts only the steps that might not end.
constexpr std::uint32_t kDeepestSearch = 200;
constexpr std::size_t kLongestSearch = 100'000;

}  // namespace

void Solver::clear() {
  evidence_.clear();
  scopes_.clear();
  wanted_.clear();
}

EvidenceId Solver::want(Ty predicate, const Origin& origin) {
  const EvidenceId evidence = evidence_.add(Evidence{predicate});
  wanted_.push_back({evidence, givens, origin, arena_.place});
  return evidence;
}

std::vector<EvidenceId> Solver::assume(Items<Ty> predicates, Items<LocalId> dictionaries,
                                       const std::function<bool(Ty)>& gives_superclasses) {
  std::vector<EvidenceId> parameters;
  if (predicates.empty()) return parameters;
  for (std::size_t i = 0; i < predicates.size(); ++i) {
    parameters.push_back(evidence_.add(
        {.predicate = predicates[i], .rule = Evidence::Rule::Parameter, .local = dictionaries[i]}));
  }
  givens = scopes_.add(givens, dictionaries.back(), parameters, {}, gives_superclasses);
  return parameters;
}

void Solver::assume(std::vector<GivenEquality> equalities) {
  if (equalities.empty()) return;
  const LocalId anchor = equalities.back().variable;
  givens = scopes_.add(givens, anchor, {}, std::move(equalities));
}

std::optional<Clash> Solver::unify_here(Ty left, Ty right) {
  Locality locality = scopes_.cautious_locality(givens);
  locality.defers_calls = true;
  return unify(arena_, left, right, locality);
}

std::vector<Wanted> Solver::take(std::size_t mark) {
  std::vector<Wanted> taken(unsolved(mark).begin(), unsolved(mark).end());
  wanted_.resize(mark);
  return taken;
}

void Solver::put_back(Wanted wanted, GivensId also) {
  if (also && wanted.givens != also) wanted.givens = scopes_.add_like(wanted.givens, also);
  put_back(wanted);
}

void Solver::improve_by(Items<Wanted> all) {
  const std::size_t start = mark();
  for (Wanted copy : all) {
    copy.evidence = evidence_.add(Evidence{predicate(copy)});
    put_back(copy);
  }
  simplify(start);
  wanted_.resize(start);
}

void Solver::simplify(std::size_t mark) {
  const std::size_t most_rounds = kDeepestSearch + wanted_.size() - mark;
  for (std::size_t round = 0; wanted_.size() > mark; ++round) {
    if (round > most_rounds) give_up(wanted_[mark]);
    improved_ = false;
    // Equalities come first, since they tell what the other predicates are about.
    std::vector<Wanted> all = take(mark);
    std::ranges::stable_partition(
        all, [](const Wanted& wanted) { return wanted.origin.cause == Origin::Cause::Mismatch; });
    for (const Wanted& wanted : all) solve_one(wanted);
    merge_duplicates(mark);
    if (!improve_together(mark) && !improved_ && !improve_kinds(mark)) return;
  }
}

void Solver::simplify_keeping_implicit_parameters(std::size_t mark) {
  implicit_outside_ = givens;
  simplify(mark);
  implicit_outside_ = {};
}

void Solver::solve_one(const Wanted& wanted) {
  if ((*this)[wanted.evidence].rule == Evidence::Rule::Abandoned) return;
  steps_ = 0;
  evidence_[wanted.evidence].predicate = arena_.resolved(predicate(wanted));
  try {
    solve(wanted, false);
  } catch (LimitReached& limit) {
    if (!limit.loc) limit.loc = wanted.origin.loc;
    throw;
  }
}

/// Otherwise each enclosing binding would look at each `Num a` of all the bindings inside it.
void Solver::merge_duplicates(std::size_t mark) {
  if (wanted_.size() < mark + 2) return;
  std::map<std::tuple<Ty, Ty, GivensId, SourceLoc>, EvidenceId> seen;
  for (const Wanted& wanted : take(mark)) {
    const View goal = arena_.view(predicate(wanted));
    if (goal.form == Form::App && wanted.depth == 0 && !is_equality(arena_, goal.self)) {
      const auto [first, is_new] = seen.try_emplace(
          {goal.left, arena_.view(goal.right).self, wanted.givens, wanted.declaration},
          wanted.evidence);
      if (!is_new) {
        solve_with(wanted, first->second);
        continue;
      }
    }
    wanted_.push_back(wanted);
  }
}

void Solver::solve_with(const Wanted& wanted, EvidenceId same) {
  evidence_[wanted.evidence].rule = Evidence::Rule::Same;
  evidence_[wanted.evidence].operand = same;
}

/// `is_normal` says that no given equality or family could rewrite the predicate.
void Solver::solve(Wanted wanted, bool is_normal) {
  if (wanted.depth > kDeepestSearch || ++steps_ > kLongestSearch) give_up(wanted);
  const Ty goal = predicate(wanted);
  if (is_equality(arena_, goal)) {
    const bool is_nominal = class_of(arena_, goal) == arena_.program().wired.equality;
    if (!(is_nominal ? solve_equality(wanted) : solve_coercible(wanted))) wanted_.push_back(wanted);
    return;
  }
  if (is_implicit_parameter(arena_, goal)) {
    if (!solve_implicit_parameter(wanted)) wanted_.push_back(wanted);
    return;
  }
  if (solve_from_givens(wanted, wanted.givens)) return;
  if (const Rewritten normal = is_normal ? Rewritten{} : scopes_.rewrite(goal, wanted.givens);
      normal.proof) {
    const EvidenceId next = evidence_.add(
        {.predicate = normal.type, .needed_by = evidence_[wanted.evidence].needed_by});
    Evidence& cast = evidence_[std::exchange(wanted.evidence, next)];
    cast.rule = Evidence::Rule::Cast;
    cast.operand = next;
    cast.proof = normal.proof;
    solve(wanted, true);
  } else if (try_solve(wanted)) {
    return;
  } else if (improve_alone(wanted)) {
    improved_ = true;
    Wanted again = wanted;
    ++again.depth;
    if (!solve_from_givens(again, again.givens) && !try_solve(again)) wanted_.push_back(wanted);
  } else {
    wanted_.push_back(wanted);
  }
}

bool Solver::solve_from_givens(const Wanted& wanted, GivensId in) {
  return scopes_.any_dictionary(in, [&](EvidenceId given) {
    if (!equal(arena_, evidence_[given].predicate, predicate(wanted))) return false;
    solve_with(wanted, given);
    return true;
  });
}

/// With `Show a` given and `a ~ [b]`, that dictionary is one for `Show [b]` too.
bool Solver::solve_from_rewritten_givens(const Wanted& wanted) {
  const Ty goal = predicate(wanted);
  const TyConId of_class = class_of(arena_, goal);
  return scopes_.any_dictionary(wanted.givens, [&](EvidenceId given) {
    const Ty offered = evidence_[given].predicate;
    const TyConId offered_class = class_of(arena_, offered);
    if (offered_class == arena_.program().wired.holds && apply_quantified(wanted, given))
      return true;
    if (offered_class != of_class) return false;
    const Rewritten normal = scopes_.rewrite(offered, wanted.givens);
    if (!normal.proof || !equal(arena_, normal.type, goal)) return false;
    solve_with(wanted, given);
    evidence_[wanted.evidence].rule = Evidence::Rule::Cast;
    evidence_[wanted.evidence].proof = normal.proof;
    return true;
  });
}

/// The innermost binding of the name is meant, whatever its type.
bool Solver::solve_implicit_parameter(const Wanted& wanted) {
  const View goal = arena_.view(predicate(wanted));
  EvidenceId binding;
  const auto has_the_name = [&](EvidenceId given) {
    const View offered = arena_.view(evidence_[given].predicate);
    if (offered.form == Form::App && equal(arena_, offered.left, goal.left)) binding = given;
    return bool(binding);
  };
  if (!scopes_.any_dictionary(wanted.givens, has_the_name, implicit_outside_)) return false;
  arena_.watch_progress();
  const bool fits = !unify(arena_, evidence_[binding].predicate, goal.self);
  improved_ = improved_ || arena_.made_progress();
  if (fits) solve_with(wanted, binding);
  return fits;
}

bool Solver::try_solve(const Wanted& wanted) {
  const Ty goal = predicate(wanted);
  if (close_cycle(wanted) || solve_from_rewritten_givens(wanted)) return true;
  const TyConId of_class = class_of(arena_, goal);
  if (of_class == arena_.program().wired.holds) {
    const Ty constraint = arena_.view(goal).right;
    if (!arena_.is_polymorphic(constraint)) return false;
    solve_quantified(wanted, constraint);
    return true;
  }
  InstanceChoice choice = choose_instance(arena_, goal);
  const SymbolId dictionary = choice.chosen ? arena_.program()[choice.chosen].dictionary
                                            : known_types_.dictionary_for(goal, wanted.declaration);
  if (!dictionary) return false;
  // A given that may yet turn out to be this predicate comes before any instance.
  const auto may_be_it = [&](EvidenceId given) {
    const Ty offered = evidence_[given].predicate;
    return class_of(arena_, offered) == of_class &&
           compare(arena_, scopes_.rewrite(offered, wanted.givens).type, goal) == Match::Maybe;
  };
  if (arena_.has_unknowns(goal) && scopes_.any_dictionary(wanted.givens, may_be_it)) return false;
  apply_instance(wanted, dictionary, std::move(choice.arguments));
  return true;
}

/// `Show (Fix f)` needs `Show (f (Fix f))`, which needs `Show (Fix f)`: a recursive dictionary.
bool Solver::close_cycle(const Wanted& wanted) {
  if (wanted.depth == 0) return false;
  Evidence& evidence = evidence_[wanted.evidence];
  for (EvidenceId above = evidence.needed_by; above; above = (*this)[above].needed_by) {
    if ((*this)[above].rule != Evidence::Rule::Instance ||
        !equal(arena_, (*this)[above].predicate, evidence.predicate))
      continue;
    evidence.rule = Evidence::Rule::Cycle;
    evidence.operand = above;
    evidence_[above].is_recursive = true;
    return true;
  }
  return false;
}

void Solver::apply_instance(const Wanted& wanted, SymbolId dictionary, std::vector<Ty> arguments) {
  const Program& program = arena_.program();
  const InstanceShape shape = shape_of(program, dictionary);
  const bool is_determined = std::ranges::count(arguments, Ty{}) == 0;
  for (Ty& argument : arguments) {
    if (!argument) argument = undetermined_type(arena_);
  }
  if (!is_determined) learn_kinds_of(arguments, program[dictionary].type);
  const EvidenceId first = evidence_.next();
  for (const TypeId needed : shape.context) {
    evidence_.add(
        {.predicate = arena_.instantiate_open(needed, arguments), .needed_by = wanted.evidence});
  }
  Evidence& evidence = evidence_[wanted.evidence];
  evidence.rule = Evidence::Rule::Instance;
  evidence.symbol = dictionary;
  evidence.operand = first;
  evidence.operand_count = static_cast<std::uint32_t>(shape.context.size());
  evidence.types = evidence_.add(Items<Ty>(arguments));
  for (std::uint32_t i = 0; i < shape.context.size(); ++i) {
    const Type& needed = program[shape.context[i]];
    Wanted part = wanted;
    part.evidence = {first.index + i};
    if (needed.size >= program[shape.head].size || needed.has_family) ++part.depth;
    solve(part, is_determined && !needed.has_family && !improved_);
  }
}

bool Solver::holds(Ty predicate) {
  const std::size_t start = mark();
  wanted_.push_back({evidence_.add(Evidence{predicate}), {}, {arena_.place}, arena_.place});
  simplify(start);
  return take(start).empty();
}

void Solver::give_up(const Wanted& wanted) {
  EvidenceId first = wanted.evidence;
  while ((*this)[first].needed_by) first = (*this)[first].needed_by;
  throw LimitReached(
      fmt::format(
          "the search for an instance of `{}` does not end within the limit of {} "
          "instances deep and {} in all",
          arena_.program()[arena_.program()[class_of(arena_, (*this)[first].predicate)].name],
          kDeepestSearch, kLongestSearch),
      wanted.origin.loc);
}

}  // namespace pragmasim::types
