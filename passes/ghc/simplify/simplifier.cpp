// The simplifier's walk: variables, lambdas, and the way back up.
//
//     (\x y -> x + y) a (g b)      ==>      a + g b                      beta reduction

#include "passes/ghc/simplify/simplifier.h"

#include <algorithm>

#include "core/evidence.h"
#include "passes/ghc/analysis/occurrences.h"

namespace pragmasim::ghc {

// Note [The simplifier's budget]
// Loop breakers stop the recursion that the call graph shows, but not recursion through a data
// type, rules that undo each other, or INLINE functions that double the code at each of 60 levels.
// Where GHC gives up with "ticks exhausted", a binding here takes in only so many nodes in
// proportion to its source. A call that is over budget stays a call, so the program means the same.
constexpr std::int64_t kFreeNodesPerTick = 60;
/// Once it has run out, later iterations get only enough to tidy up.
constexpr std::int64_t kLastAllowance = 400;

namespace {

/// A function that was split from its cast is replaced by a cast of itself, which inlines nothing.
bool gives_its_body(const Program& program, LocalId variable, ExprId replacement) {
  const SymbolId function = program[variable].function;
  const LocalId inner = referenced_local(program, without_cast(program, replacement));
  return function && !(inner && program[inner].function == function);
}

}  // namespace

ExprId Simplifier::simplify_top_level(TopLevel& holder, ExprId term, Mode mode,
                                      passes::StepCounter& steps) {
  holder_ = &holder;
  mode_ = mode;
  steps_ = &steps;
  allowance_ = unit_.settings.tick_factor * (kFreeNodesPerTick + holder.source_size) -
               2 * std::int64_t{node_count(program_, term)};
  if (holder.is_over_budget) allowance_ = std::min(allowance_, kLastAllowance);
  unit_.finished_dictionaries = {};
  table_.clear();
  known_.clear();
  scopes_.clear();
  continuations_.clear();
  partial_calls_.clear();

  // The leading type variables keep their names, so most types need no substitution.
  const auto [parameters, body] = as_function(program_, term);
  const auto is_value_parameter = [&](LocalId one) { return !is_type_variable(program_[one]); };
  const auto first_value = std::ranges::find_if(parameters, is_value_parameter);
  const std::span types(parameters.begin(), first_value);
  const Pending rest{make_lambda(program_, std::span(first_value, parameters.end()), body),
                     new_scope()};
  const ExprId value = wrap_floats(0, right_hand_side({}, rest, Place::RecursiveOrTopLevel));
  return types.empty() ? value : finish_lambda(types, value, true);
}

ExprId Simplifier::simplify(ExprId term, Scope scope, Next next) {
  return program_.match(
      term, [&](const LocalRef& ref) { return simplify_variable(ref, scope, next); },
      [&](const GlobalRef& ref) {
        if (ref.site || scope == Scope::Simplified) return simplify_call(term, next);
        const ScopeFacts& facts = facts_of_scope(scope);
        const bool stands_for_call = facts.site && program_.origin(ref.symbol) == facts.callee;
        return simplify_call(stands_for_call ? at_site(program_, term, facts.site) : term, next);
      },
      [&](const App& app) {
        if (unit_.finished_dictionaries.contains(term)) return rebuild(term, next);
        return simplify(app.function, scope, apply_all(program_[app.arguments], scope, next));
      },
      [&](const Lambda& lambda) {
        return simplify_lambda({program_[lambda.parameters], lambda.body, scope}, next);
      },
      [&](const Let& let) {
        const BinderFacts& facts = program_[let.binding.local].facts;
        if (facts.is_join) return simplify_joins(term, scope, next);
        return simplify_binding(let.binding.local, facts.occurrence, {let.binding.value, scope},
                                {{}, let.body, scope}, next);
      },
      [&](const LetRec& let) {
        const bool are_joins = program_[program_[let.bindings].front().local].facts.is_join;
        return are_joins ? simplify_joins(term, scope, next) : simplify_group(let, scope, next);
      },
      [&](const Case& match) {
        return simplify(match.scrutinee, scope,
                        push({.kind = Continuation::Kind::Select, .pending = {term, scope}}, next));
      },
      [&](const Cast& node) {
        return simplify(node.operand, scope,
                        cast(simplified(type_of(program_, node.operand), scope),
                             simplified(type_of(program_, term), scope),
                             simplified(node.evidence, scope), next));
      },
      [&](const auto&) { return rebuild(term, next); });
}

ExprId Simplifier::simplify(const Pending& pending, Next next) {
  if (pending.cast_to) {
    next = cast(type_of_pending({pending.term, pending.scope}), pending.cast_to, pending.evidence,
                next);
  }
  if (pending.scope != Scope::Simplified) return simplify(pending.term, pending.scope, next);
  const Pending fresh = again(pending.term);
  return simplify(fresh.term, fresh.scope, next);
}

ExprId Simplifier::simplify_alone(const Pending& pending, Context context) {
  if (pending.scope == Scope::Simplified) {
    return pending.cast_to ? make_cast(program_, pending.term, pending.cast_to, pending.evidence)
                           : pending.term;
  }
  const std::size_t floats = floats_.size();
  const std::size_t continuations = continuations_.size();
  const std::size_t calls = partial_calls_.size();
  const ExprId result = wrap_floats(floats, simplify(pending, stop(pending, context)));
  continuations_.resize(continuations);
  partial_calls_.resize(calls);
  return result;
}

ExprId Simplifier::simplify_variable(const LocalRef& ref, Scope scope, Next next) {
  LocalId variable = ref.local;
  SourceLoc site = ref.site;
  if (const Substitute* found = table_.find(scope, variable)) {
    const Substitute substitute = *found;
    if (substitute.jump_arguments) next = arguments_only(next, *substitute.jump_arguments);
    if (!substitute.renamed) {
      if (unit_.explains() && gives_its_body(program_, variable, substitute.value.term)) {
        record(make_ref(program_, variable, site), Pass::Inline,
               {passes::Action::Inline, Reason::UsedOnce});
      }
      return simplify(substitute.value, next);
    }
    variable = substitute.renamed;
  }
  for (Known* known = known_.find(variable); known; known = known_.find(variable)) {
    known->is_mentioned = true;
    if (!known->evaluated_as) break;
    variable = known->evaluated_as;
  }
  if (const SymbolId function = program_[variable].function;
      function && !site && scope != Scope::Simplified &&
      program_.origin(function) == facts_of_scope(scope).callee) {
    site = facts_of_scope(scope).site;
  }
  return simplify_call(make_ref(program_, variable, site), next);
}

ExprId Simplifier::simplify_lambda(Rest lambda, Next next) {
  auto& [parameters, body, scope] = lambda;
  for (; !parameters.empty() && next->kind == Continuation::Kind::ApplyType; next = next->next) {
    substitute_type(parameters.front(), scope, next->type);
    parameters = parameters.subspan(1);
  }
  if (parameters.empty()) return simplify(body, scope, next);

  if (next->kind == Continuation::Kind::Apply && steps_->take(Step::Beta)) {
    // In `(\x y -> e) a`, what is left may be called often, and uses `x` each time.
    const std::size_t given = next->leading_arguments(parameters.size());
    Occurrence occurrence = program_[parameters.front()].facts.occurrence;
    const auto is_called_often = [&](LocalId parameter) {
      return !is_type_variable(program_[parameter]) && !unit_.is_one_shot(parameter);
    };
    if (std::ranges::any_of(parameters.subspan(given), is_called_often)) {
      occurrence.is_inside_lambda = true;
    }
    return simplify_binding(parameters.front(), occurrence, next->pending,
                            {parameters.subspan(1), body, scope}, next->next);
  }
  const std::vector<LocalId> renamed = rename(parameters, scope);
  const bool is_right_hand_side =
      next->kind == Continuation::Kind::Stop && next->context == Context::RightHandSide;
  const ExprId new_body = simplify_alone({body, scope}, Context::Boring);
  return rebuild(finish_lambda(renamed, new_body, is_right_hand_side), next);
}

/// A cast moves out of a lambda, so that the lambdas of `\x -> IO (\world -> e)` become one.
ExprId Simplifier::finish_lambda(std::span<const LocalId> parameters, ExprId body,
                                 bool is_right_hand_side) {
  if (const auto* inner = program_.as<Cast>(body);
      inner && (!inner->evidence || value_count(program_, parameters) == parameters.size())) {
    const TypeId type = type_of(program_, make_lambda(program_, parameters, body));
    return make_cast(program_, finish_lambda(parameters, inner->operand, is_right_hand_side), type,
                     inner->evidence);
  }
  const ExprId lambda = make_lambda(program_, parameters, body);
  const Function merged = as_function(program_, lambda);
  if (const ExprId reduced = eta_reduce(unit_, merged.parameters, merged.body);
      reduced && steps_->take(Step::EtaReduction)) {
    return reduced;
  }
  // A binding has its own way to find its arity, which takes its recursion into account.
  if (is_right_hand_side || !mode_.eta_expands || value_count(program_, parameters) == 0) {
    return lambda;
  }
  const Arity arity = possible_arity(unit_, lambda);
  const bool grows = arity.count > value_count(program_, merged.parameters);
  return grows && steps_->take(Step::EtaExpansion) ? eta_expand(unit_, lambda, arity.count)
                                                   : lambda;
}

ExprId Simplifier::rebuild(ExprId term, Next next) {
  using enum Continuation::Kind;
  switch (next->kind) {
    case Stop: return term;
    case Cast: return rebuild(make_cast(program_, term, next->type, next->evidence), next->next);
    case Select: return select(term, *next);
    case StrictLet:
      bind_simplified(next->binder, {}, next->pending.scope, term);
      return simplify_lambda({next->parameters, next->pending.term, next->pending.scope},
                             next->next);
    case StrictArgument: {
      PartialCall call = *next->call;
      call.arguments.push_back(term);
      ++call.values;
      return continue_call(std::move(call), next->next);
    }
    case Apply:
    case ApplyType: break;
  }
  std::vector<ExprId> arguments;
  for (; next->is_argument(); next = next->next) {
    arguments.push_back(next->kind == Apply ? simplify_alone(next->pending, Context::Boring)
                                            : make_type_arg(program_, next->type));
  }
  return rebuild(make_app(program_, term, arguments), next);
}

TypeId Simplifier::simplified(TypeId type, Scope scope) {
  if (!type || !program_[type].has_vars || scope == Scope::Simplified ||
      !facts_of_scope(scope).has_types) {
    return type;
  }
  const auto replacement = [this, scope](LocalId variable) {
    const Substitute* found = table_.find(scope, variable);
    return found ? found->type : TypeId{};
  };
  const auto* variable = program_.as<TypeVar>(type);
  if (!variable) return substitute(program_, type, replacement);
  const TypeId found = replacement(variable->local);
  return found ? found : type;
}

TypeId Simplifier::type_of_pending(const Pending& pending) {
  return pending.cast_to ? pending.cast_to
                         : simplified(type_of(program_, pending.term), pending.scope);
}

LocalId Simplifier::rename(LocalId binder, Scope scope) {
  Local local = program_[binder];
  local.type = simplified(local.type, scope);
  local.kind = simplified(local.kind, scope);
  local.facts.occurrence = {};
  local.facts.is_evaluated = false;
  const LocalId renamed = program_.locals.add(local);
  if (is_type_variable(local)) {
    substitute_type(binder, scope, variable_type(program_, renamed));
  } else {
    table_.set(scope, binder, {.renamed = renamed});
  }
  return renamed;
}

std::vector<LocalId> Simplifier::rename(std::span<const LocalId> binders, Scope scope) {
  std::vector<LocalId> renamed;
  renamed.reserve(binders.size());
  for (const LocalId binder : binders) renamed.push_back(rename(binder, scope));
  return renamed;
}

void Simplifier::substitute_type(LocalId variable, Scope scope, TypeId type) {
  table_.set(scope, variable, {.type = type});
  facts_of_scope(scope).has_types = true;
}

Scope Simplifier::new_scope() {
  const Scope scope = table_.new_scope();
  if (scopes_.empty()) first_scope_ = static_cast<std::uint32_t>(scope);
  scopes_.emplace_back();
  return scope;
}

Simplifier::ScopeFacts& Simplifier::facts_of_scope(Scope scope) {
  return scopes_[static_cast<std::uint32_t>(scope) - first_scope_];
}

Pending Simplifier::again(ExprId term) {
  if (can_repeat_as_is(program_, term)) return {term};
  return {analyse_occurrences(unit_, term), new_scope()};
}

ExprId Simplifier::wrap_floats(std::size_t from, ExprId body) {
  for (; floats_.size() > from; floats_.pop_back()) {
    const Float& last = floats_.back();
    body = last.group.empty() ? make_let(program_, last.single, body)
                              : make_letrec(program_, last.group, body);
  }
  return body;
}

}  // namespace pragmasim::ghc
