#include "passes/simplify/simplifier.h"

#include <algorithm>
#include <ranges>

#include "core/build.h"
#include "core/terms.h"
#include "core/types.h"

namespace pragmasim::passes {

ExprId Simplifier::simplify(ExprId term, StepCounter& steps) {
  steps_ = &steps;
  // Self-application through a newtype can be reduced for ever.
  constexpr int kMostSweeps = 12;
  made_progress_ = true;
  for (int sweep = 0; made_progress_ && sweep < kMostSweeps; ++sweep) {
    made_progress_ = false;
    substitutes_types_ = false;
    substitutes_.clear();
    facts_.clear();
    occurrences_.analyse(term);
    term = enclosed(term);
  }
  return term;
}

/// Whether the step may be taken. If so, it must be.
bool Simplifier::takes(Step step) {
  const bool is_allowed = steps_->take(step);
  made_progress_ = made_progress_ || is_allowed;
  return is_allowed;
}

ExprId Simplifier::applied(ExprId term, Application application) {
  return program_.match(
      term, [&](const LocalRef& ref) { return applied_variable(term, ref, application); },
      [&](const GlobalRef&) { return rebuild_call(primitive_alias(term), application); },
      [&](const Literal&) { return term; },
      [&](const TypeArg&) {
        const TypeId type = substituted(program_[term].type);
        return type == program_[term].type ? term : make_type_arg(program_, type);
      },
      [&](const App& app) { return applied_call(term, app, application); },
      [&](const Lambda& lambda) { return applied_lambda(term, lambda, application); },
      [&](const Let& let) {
        bind(let.binding.local, {let.binding.value}, false, term);
        return applied(let.body, application);
      },
      [&](const LetRec& let) {
        bind_recursive(term, let);
        return applied(let.body, application);
      },
      [&](const Case& match) { return applied_case(term, match, application); },
      [&](const Cast& cast) { return applied_cast(term, cast, application); });
}

ExprId Simplifier::applied_cast(ExprId term, const Cast& cast, Application application) {
  const TypeId target = program_[term].type;
  const auto unless_same = [&](ExprId result) {
    const auto* again = program_.as<Cast>(result);
    const bool is_same = again && again->operand == cast.operand &&
                         again->evidence == cast.evidence && program_[result].type == target;
    return is_same ? term : result;
  };
  if (!cast.evidence) return unless_same(applied_as(cast.operand, target, application));
  const ExprId head = make_cast(program_, simplified(cast.operand), substituted(target),
                                substituted(cast.evidence));
  return rebuild_call(unless_same(head), application);
}

/// `term` where a value of `type` is expected, which may differ from its own by newtypes.
ExprId Simplifier::applied_as(ExprId term, TypeId type, Application application) {
  if (!has_arguments(application)) return make_cast(program_, simplified(term), substituted(type));
  ++casts_dropped_;
  application.through_cast = true;
  return applied(term, application);
}

ExprId Simplifier::applied_variable(ExprId term, const LocalRef& ref, Application application) {
  const Substitute* substitute = substitutes_.find(ref.local);
  if (!substitute) return rebuild_call(term, application);
  if (substitute->term) return rebuild_call(substitute->term, application);
  if (substitute->renamed) {
    return rebuild_call(make_ref(program_, substitute->renamed, ref.site), application);
  }
  const ExprId value = substitute->waiting;
  if (program_[value].type == program_[term].type) return applied(value, application);
  return applied_as(value, program_[term].type, application);
}

ExprId Simplifier::applied_call(ExprId term, const App& app, Application application) {
  const bool is_outermost = !has_arguments(application);
  const std::size_t casts_before = casts_dropped_;
  for (const ExprId argument : program_[app.arguments] | std::views::reverse) {
    arguments_.push_back({argument});
  }
  application.original = term;
  const ExprId result = applied(app.function, application);
  if (!is_outermost || casts_dropped_ == casts_before) return result;
  return make_cast(program_, result, substituted(program_[term].type));
}

ExprId Simplifier::applied_lambda(ExprId term, const Lambda& lambda, Application application) {
  const auto parameters = program_[lambda.parameters];
  const std::size_t given = std::min(parameters.size(), arguments_.size() - application.base);
  // Types are not shown by default, so passing them is no step of its own.
  if (takes_a_value(program_, parameters.first(given)) && !takes(Step::Beta)) {
    return rebuild_call(simplified(term), application);
  }
  const auto waiting = parameters.subspan(given);
  const bool stays_lambda = takes_a_value(program_, waiting);
  for (const LocalId parameter : parameters.first(given)) {
    const Argument argument = arguments_.back();
    arguments_.pop_back();
    bind(parameter, argument, stays_lambda);
    made_progress_ = true;
  }
  if (waiting.empty()) return applied(lambda.body, application);

  std::vector<LocalId> remaining;
  remaining.reserve(waiting.size());
  for (const LocalId parameter : waiting) remaining.push_back(kept(parameter));
  const ExprId body = enclosed(lambda.body);
  if (body == lambda.body && std::ranges::equal(remaining, parameters)) return term;
  return make_lambda(program_, remaining, body);
}

/// Simplifies a term that nothing may move out of.
ExprId Simplifier::enclosed(ExprId term) {
  const Mark outside = mark();
  return close(outside, simplified(term));
}

ExprId Simplifier::finished(Argument argument) {
  return argument.is_simplified ? argument.term : enclosed(argument.term);
}

TypeId Simplifier::substituted(TypeId type) {
  if (!substitutes_types_ || !program_[type].has_vars) return type;
  return substitute(program_, type, [&](LocalId variable) {
    const Substitute* found = substitutes_.find(variable);
    return found ? found->type : TypeId{};
  });
}

/// A binder as the output has it: the same one, unless its type changes.
LocalId Simplifier::kept(LocalId binder) {
  Local local = program_[binder];
  if (!local.type) {
    if (local.kind) local.kind = substituted(local.kind);
    if (local.kind == program_[binder].kind) return binder;
    const LocalId fresh = program_.locals.add(local);
    substitutes_[binder].type = variable_type(program_, fresh);
    return fresh;
  }
  local.type = substituted(local.type);
  if (local.type == program_[binder].type) return binder;
  return substitutes_[binder].renamed = program_.locals.add(local);
}

}  // namespace pragmasim::passes
