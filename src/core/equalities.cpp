#include "core/equalities.h"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

#include "base/diagnostics.h"
#include "core/evidence.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim {
namespace {

constexpr std::uint32_t kDeepestReduction = 10'000;
constexpr std::uint32_t kLongestReduction = 500'000;

}  // namespace

bool occurs_in(const Program& program, TypeId part, TypeId whole) {
  std::unordered_set<TypeId> seen;
  for (std::vector<TypeId> todo{whole}; !todo.empty();) {
    const TypeId type = todo.back();
    todo.pop_back();
    if (type == part) return true;
    const bool is_constant = !program[type].has_vars && !program[type].has_family;
    if (is_constant || program[type].size < program[part].size || !seen.insert(type).second)
      continue;
    program.match(
        type, [&](const TypeApp& app) { todo.insert(todo.end(), {app.function, app.argument}); },
        [&](const TypeFun& fun) { todo.insert(todo.end(), {fun.parameter, fun.result}); },
        [&](const TypeForall& forall) { todo.push_back(forall.body); }, [](const auto&) {});
  }
  return false;
}

Equalities Equalities::extended() const {
  Equalities copy(program_);
  copy.families_ = families_;
  copy.rules_ = rules_;
  copy.contradiction_ = contradiction_;
  copy.depth_of = depth_of;
  return copy;
}

void Equalities::assume(TypeId left, TypeId right, TypeId evidence) {
  for (std::vector<Pending> pending{{left, right, evidence}}; !pending.empty();) {
    const Pending next = pending.back();
    pending.pop_back();
    const Proved one = normalise(next.left);
    const Proved other = normalise(next.right);
    if (same_type(program_, one.type, other.type)) continue;
    take_apart({one.type, other.type, both(next.evidence, both(one.evidence, other.evidence))},
               pending);
  }
}

void Equalities::take_apart(const Pending& equality, std::vector<Pending>& pending) {
  const auto [left, right, evidence] = equality;
  const bool forwards = can_rewrite(left, right);
  const bool backwards = can_rewrite(right, left);
  if (forwards || backwards) {
    const bool is_reversed = !forwards || (backwards && goes_first(right, left));
    add_rule(is_reversed ? Pending{right, left, evidence} : equality, pending);
    return;
  }
  const auto one = split_application(program_, left);
  const auto other = split_application(program_, right);
  if (one && other) {
    pending.push_back({one->argument, other->argument, evidence});
    pending.push_back({one->function, other->function, evidence});
    return;
  }
  // `a ~ [F a]` may be true, but as a rule it would rewrite for ever. It is left unused.
  const auto may_vary = [&](TypeId type) {
    return program_[type].has_family || program_[type].has_forall;
  };
  const auto is_open = [&](TypeId type) {
    return program_.as<TypeVar>(type) || is_family_call(program_, type) ||
           program_.as<TypeForall>(type);
  };
  const bool is_undecided =
      (is_open(left) || is_open(right)) && (may_vary(left) || may_vary(right));
  if (!is_undecided && !contradiction_) contradiction_ = evidence;
}

bool Equalities::can_rewrite(TypeId from, TypeId to) const {
  return (program_.as<TypeVar>(from) || is_family_call(program_, from)) &&
         !occurs_in(program_, from, to);
}

/// Of two types that could each be rewritten to the other, whether `one` should be.
bool Equalities::goes_first(TypeId one, TypeId other) const {
  const auto rank = [&](TypeId type) {
    const auto* variable = program_.as<TypeVar>(type);
    if (!variable) return std::tuple(true, program_[type].size, type.index);
    return std::tuple(false, depth_of ? depth_of(variable->local) : 0, variable->local.index);
  };
  return rank(one) > rank(other);
}

/// An earlier rule for `F a` would never apply once `a` is rewritten, so it is assumed anew.
void Equalities::add_rule(const Pending& rule, std::vector<Pending>& pending) {
  std::erase_if(rules_, [&](const auto& earlier) {
    const auto& [from, to] = earlier;
    if (!program_[from].has_family || !occurs_in(program_, rule.left, from)) return false;
    pending.push_back({from, to.type, to.evidence});
    return true;
  });
  rules_[rule.left] = {rule.right, rule.evidence};
  normal_forms_.clear();
}

Proved Equalities::normalise(TypeId type) {
  steps_ = depth_ = 0;
  return normal_form(type);
}

Proved Equalities::normal_form(TypeId type) {
  if (!program_[type].has_family && (rules_.empty() || !program_[type].has_vars)) return {type};
  if (const auto known = normal_forms_.find(type); known != normal_forms_.end())
    return known->second;
  const Proved result = is_family_call(program_, type) ? of_call(type) : of_parts(type);
  return normal_forms_[type] = result;
}

Proved Equalities::of_parts(TypeId type) {
  TypeId evidence;
  const auto part = [&](TypeId inside) {
    const Proved result = normal_form(inside);
    evidence = both(evidence, result.evidence);
    return result.type;
  };
  if (const auto rule = rules_.find(type); rule != rules_.end()) return after_step(rule->second);
  const TypeNode node = program_.match(
      type,
      [&](const TypeApp& app) -> TypeNode {
        return TypeApp{part(app.function), part(app.argument)};
      },
      [&](const TypeFun& fun) -> TypeNode {
        return TypeFun{part(fun.parameter), part(fun.result)};
      },
      [&](const TypeForall& forall) -> TypeNode {
        return TypeForall{forall.name, part(forall.body),
                          forall.kind ? part(forall.kind) : TypeId{}, forall.written_kind};
      },
      [](const auto& leaf) -> TypeNode { return leaf; });
  return {evidence ? make_type(program_, node) : type, evidence};
}

Proved Equalities::of_call(TypeId call) {
  TypeSpine spine = type_spine(program_, call);
  TypeId evidence;
  for (TypeId& argument : spine.arguments) {
    const Proved result = normal_form(argument);
    argument = result.type;
    evidence = both(evidence, result.evidence);
  }
  if (evidence) call = tycon_type(program_, spine.tycon, spine.arguments);
  if (const auto rule = rules_.find(call); rule != rules_.end()) {
    return after_step({rule->second.type, both(evidence, rule->second.evidence)});
  }
  const TypeId reduced = may_reduce(spine.tycon) ? reduce_family_call(program_, call) : TypeId{};
  if (!reduced) return {call, evidence};
  if (depth_ >= kDeepestReduction || steps_ >= kLongestReduction) {
    throw LimitReached(
        fmt::format("reducing the type family `{}` does not end within the limit of {} steps deep "
                    "and {} in all",
                    program_[program_[spine.tycon].name], kDeepestReduction, kLongestReduction));
  }
  return after_step({reduced, both(evidence, spine.head)});
}

Proved Equalities::after_step(Proved step) {
  ++steps_;
  if (++depth_ > 2 * kDeepestReduction) {
    throw LimitReached("the equalities in scope here rewrite a type without end");
  }
  const Proved rest = normal_form(step.type);
  --depth_;
  return {rest.type, both(step.evidence, rest.evidence)};
}

TypeId Equalities::both(TypeId evidence, TypeId more) {
  if (!evidence || !more || evidence == more) return evidence ? evidence : more;
  return merged_evidence(program_, {evidence, more});
}

}  // namespace pragmasim
