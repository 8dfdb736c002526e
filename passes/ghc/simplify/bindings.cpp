// The simplifier at a `let`. A binding that is used once moves to its use, one that only renames
// goes away, and the arguments of a constructor get names, so that a `case` can see through it:
//
//     let a = f x; b = y; p = (a + 1, b) in g p p
//     ==>   let v = f x + 1; p = (v, y) in g p p

#include <algorithm>

#include "core/evidence.h"
#include "passes/ghc/analysis/size.h"
#include "passes/ghc/simplify/simplifier.h"

namespace pragmasim::ghc {

bool Simplifier::is_inline_binding(LocalId binder) const {
  return program_[binder].function &&
         (program_[binder].facts.is_wrapper ||
          (unit_.phase != kFinalPhase &&
           unit_.pragma_of(binder).kind == InlinePragma::Kind::Inline));
}

bool Simplifier::moves_unsimplified(LocalId binder, Occurrence occurrence, const Pending& value,
                                    Scope scope) {
  const Local& local = program_[binder];
  if (occurrence.is_dead()) return true;
  if (local.facts.is_loop_breaker || !moves_to_its_use(program_, occurrence, value.term))
    return false;
  if (local.function) {
    const InlinePragma pragma = unit_.pragma_of(binder);
    if (pragma.activation != Activation{}) holder_->waits_for_phase = true;
    if (!pragma.activation.includes(mode_.phase) || is_inline_binding(binder)) return false;
  }
  if (!steps_->take(Step::InlineUsedOnce)) return false;
  table_.set(scope, binder, {.value = value});
  return true;
}

ExprId Simplifier::simplify_binding(LocalId binder, Occurrence occurrence, const Pending& value,
                                    Rest rest, Next next) {
  const Local& local = program_[binder];
  if (value.scope == Scope::Simplified) {
    bind_simplified(binder, occurrence, rest.scope, simplify_alone(value, Context::Boring));
  } else if (!moves_unsimplified(binder, occurrence, value, rest.scope)) {
    // A parameter is strict only in a call with all its arguments, so only a `let` is trusted.
    const bool is_strict = local.facts.is_strict && rest.parameters.empty() &&
                           mode_.has_case_of_case && !local.function &&
                           !program_.as<Lambda>(without_cast(program_, value.term));
    if (is_strict || is_unlifted(program_, local.type)) {
      return simplify(value, push({.kind = Continuation::Kind::StrictLet,
                                   .pending = {rest.body, rest.scope},
                                   .binder = binder,
                                   .parameters = rest.parameters},
                                  next));
    }
    const ExprId done = right_hand_side(binder, value, Place::Local);
    complete_binding(binder, occurrence, rest.scope, {}, done);
  }
  // Nor is the `let` strict that a parameter has become, if the call lacks arguments.
  if (const Substitute* bound = table_.find(rest.scope, binder);
      local.facts.is_strict && bound && bound->renamed &&
      next->leading_arguments(rest.parameters.size()) < rest.parameters.size()) {
    facts_of(program_, bound->renamed).is_strict = false;
  }
  return simplify_lambda(rest, next);
}

/// The lets of a right-hand side float out of it if that leaves a value:
/// `let p = (let y = f x in Just y)` becomes `let y = f x; p = Just y`.
ExprId Simplifier::right_hand_side(LocalId binder, const Pending& value, Place place) {
  const Mode outer = mode_;
  if (binder && is_inline_binding(binder)) {
    // It is to be inlined as it was written.
    mode_.eta_expands = false;
    if (!program_[binder].facts.is_wrapper) mode_.phase = kInitialPhase;
    holder_->waits_for_phase = true;
  }
  const std::size_t first = floats_.size();
  ExprId body = simplify(value, stop(value, Context::RightHandSide));
  mode_ = outer;
  const auto can_leave = [&](const Float& let) {
    const Local& bound = program_[(let.group.empty() ? let.single : let.group.front()).local];
    return !bound.facts.is_join && (place == Place::Local || !is_unlifted(program_, bound.type));
  };
  if (!std::ranges::all_of(std::span(floats_).subspan(first), can_leave) ||
      (!binder && mode_.is_template)) {
    return wrap_floats(first, body);
  }
  const bool had_floats = floats_.size() > first;
  body = with_named_arguments(body, place);
  if (!binder) return body;
  if (had_floats && !(is_expandable(unit_, body) && steps_->take(Step::LetFloating))) {
    return wrap_floats(first, body);
  }
  for (const Float& let : std::span(floats_).subspan(first)) {
    if (let.group.empty()) facts_of(program_, let.single.local).is_strict = false;
  }
  return body;
}

ExprId Simplifier::with_named_arguments(ExprId value, Place place) {
  if (const auto* node = program_.as<Cast>(value)) {
    const ExprId operand = with_named_arguments(node->operand, place);
    if (operand == node->operand) return value;
    return make_cast(program_, operand, type_of(program_, value), node->evidence);
  }
  const auto [head, arguments] = as_call(program_, value);
  const bool is_name = program_.as<LocalRef>(head) || program_.as<GlobalRef>(head);
  const auto is_atom = [&](ExprId argument) { return is_trivial(program_, argument); };
  const auto must_stay = [&](ExprId argument) {
    return place != Place::Local && !is_atom(argument) &&
           is_unlifted(program_, type_of(program_, argument));
  };
  if (!is_name || std::ranges::all_of(arguments, is_atom) ||
      !is_expandable_call(unit_, head, value_count(program_, arguments)) ||
      std::ranges::any_of(arguments, must_stay)) {
    return value;
  }
  std::vector<ExprId> atoms(arguments.begin(), arguments.end());
  for (ExprId& atom : atoms) {
    if (!is_atom(atom)) atom = named(with_named_arguments(atom, place));
  }
  return make_app(program_, head, atoms);
}

ExprId Simplifier::named(ExprId term, Local variable) {
  if (can_repeat_as_is(program_, term)) return term;
  if (const auto* node = program_.as<Cast>(term)) {
    return make_cast(program_, named(node->operand, variable), type_of(program_, term),
                     node->evidence);
  }
  if (!variable.name) variable.name = program_.names.intern("v");
  variable.type = type_of(program_, term);
  const LocalId local = program_.locals.add(variable);
  add_binding(local, term);
  return make_ref(program_, local);
}

void Simplifier::bind_simplified(LocalId binder, Occurrence occurrence, Scope scope, ExprId value) {
  if (occurrence.is_dead()) return;
  complete_binding(binder, occurrence, scope, {}, with_named_arguments(value, Place::Local));
}

/// `renamed` is none unless the binding is recursive, so that its new name is in use already.
void Simplifier::complete_binding(LocalId binder, Occurrence occurrence, Scope scope,
                                  LocalId renamed, ExprId value) {
  const Local& before = program_[binder];
  const bool may_move =
      !before.facts.is_loop_breaker &&
      (!before.function ||
       (unit_.pragma_of(binder).activation.includes(mode_.phase) && !is_inline_binding(binder)));
  if (!is_trivial(program_, value) && mode_.eta_expands && !is_inline_binding(binder)) {
    value = eta_expanded(value, renamed);
  }
  // `f = (\x -> e) |> co` becomes `f1 = \x -> e; f = f1 |> co`, so that calls see the lambda.
  const bool is_split = program_.as<Cast>(value) && !is_trivial(program_, value) &&
                        !is_inline_binding(binder) && steps_->take(Step::LetFloating);
  if (is_split) value = named(value, {.name = before.name, .function = before.function});

  const bool is_small = is_trivial(program_, value);
  const auto is_worth_copying = [&] {
    return occurrence.branches < Occurrence::kMany &&
           moves_to_its_branches(unit_, occurrence, make_template(unit_, value));
  };
  if (((is_split && !before.facts.is_loop_breaker) ||
       (may_move && (is_small || is_worth_copying()))) &&
      steps_->take(Step::InlineTrivial)) {
    const LocalId variable = referenced_local(program_, value);
    const bool only_renames = variable && (is_split || !before.function);
    table_.set(scope, binder, only_renames ? Substitute{variable} : Substitute{.value = {value}});
    return;
  }
  if (!renamed) renamed = rename(binder, scope);
  if (is_split) program_.locals.edit(renamed).function = {};
  add_binding(renamed, value);
}

ExprId Simplifier::eta_expanded(ExprId value, LocalId name) {
  const Arity arity = possible_arity(unit_, value, name ? make_ref(program_, name) : ExprId{});
  if (arity.count <= manifest_arity(unit_, value) || !steps_->take(Step::EtaExpansion))
    return value;
  if (arity.moves_work && leaves_remarks()) note_moved_work(unit_, *holder_, value);
  return eta_expand(unit_, value, arity.count);
}

void Simplifier::add_binding(LocalId variable, ExprId value) {
  BinderFacts& facts = facts_of(program_, variable);
  const auto arity =
      static_cast<std::uint8_t>(std::min<std::uint32_t>(manifest_arity(unit_, value), 255));
  facts.function.arity = arity;
  if (facts.function.demand_arity > arity) facts.function = {.arity = arity};
  if (diverges(unit_, as_function(program_, value).body)) {
    facts.function = {.arity = arity, .demand_arity = arity, .diverges = true};
  }
  facts.is_evaluated = !facts.is_loop_breaker && is_value(unit_, value);
  facts.is_one_shot = false;
  if (!facts.is_loop_breaker) known_[variable].value = value;
  floats_.push_back({.single = {variable, value}});
}

/// Occurrence analysis has put each member after those that it uses, and the loop breakers last.
ExprId Simplifier::simplify_group(const LetRec& let, Scope scope, Next next) {
  const auto bindings = program_[let.bindings];
  std::vector<LocalId> renamed;
  renamed.reserve(bindings.size());
  for (const Binding& binding : bindings) renamed.push_back(rename(binding.local, scope));
  const std::size_t first = floats_.size();
  for (std::size_t i = 0; i < bindings.size(); ++i) {
    const auto [binder, value] = bindings[i];
    const Occurrence occurrence = program_[binder].facts.occurrence;
    if (moves_unsimplified(binder, occurrence, {value, scope}, scope)) continue;
    const ExprId done = right_hand_side(binder, {value, scope}, Place::RecursiveOrTopLevel);
    complete_binding(binder, occurrence, scope, renamed[i], done);
  }
  Float all;
  for (const Float& member : std::span(floats_).subspan(first)) {
    if (member.group.empty()) all.group.push_back(member.single);
    all.group.insert(all.group.end(), member.group.begin(), member.group.end());
  }
  floats_.resize(first);
  if (!all.group.empty()) floats_.push_back(std::move(all));
  return simplify(let.body, scope, next);
}

// Note [Join points and their context]
//     case (let j x = A in if c then j 1 else B) of ALTS
//     ==>   let j x = case A of ALTS in if c then j 1 else case B of ALTS
// A jump is the last thing that its `let` does, so the context moves into the join point, and the
// jumps drop it. A join point without parameters gets one, since its new result may be unlifted.
ExprId Simplifier::simplify_joins(ExprId term, Scope scope, Next next) {
  const auto [bindings, body, is_recursive] = as_let(program_, term);
  const Binding& first = bindings.front();
  const Occurrence occurrence = program_[first.local].facts.occurrence;
  if (!is_recursive && moves_unsimplified(first.local, occurrence, {first.value, scope}, scope)) {
    return simplify(body, scope, next);
  }
  if (!is_recursive && is_trivial(program_, first.value)) {
    return simplify_binding(first.local, occurrence, {first.value, scope}, {{}, body, scope}, next);
  }
  if (next->kind != Continuation::Kind::Stop &&
      !(mode_.has_case_of_case && steps_->take(Step::CaseOfCase))) {
    return rebuild(simplify_alone({term, scope}, Context::Boring), next);
  }
  next = duplicable(next);
  const ExprId result = make_placeholder(program_, unit_.builtins.absent, result_type(next));
  std::vector<std::vector<LocalId>> parameters;
  Float joins;
  for (const auto& [binder, value] : bindings) {
    const auto before = as_function(program_, value).parameters;
    auto& after = parameters.emplace_back(rename(before, scope));
    if (after.empty()) {
      after.push_back(new_variable(program_, "_", program_[unit_.builtins.nothing].type));
    }
    const LocalId join = rename(binder, scope);
    Local& local = program_.locals.edit(join);
    local.type = type_of(program_, make_lambda(program_, after, result));
    local.facts.is_strict = false;
    local.facts.function.arity =
        static_cast<std::uint8_t>(std::min<std::uint32_t>(value_count(program_, after), 255));
    if (before.empty() || next->kind != Continuation::Kind::Stop)
      local.facts.function.diverges = false;
    table_.set(scope, binder,
               {.renamed = join, .jump_arguments = static_cast<std::uint32_t>(before.size())});
    joins.group.push_back({join});
  }
  for (std::size_t i = 0; i < bindings.size(); ++i) {
    const std::size_t floats = floats_.size();
    const ExprId inside = simplify(as_function(program_, bindings[i].value).body, scope, next);
    auto& [join, value] = joins.group[i];
    value = make_lambda(program_, parameters[i], wrap_floats(floats, inside));
    if (!program_[join].facts.is_loop_breaker) known_[join].value = value;
  }
  if (is_recursive) {
    floats_.push_back(std::move(joins));
    return simplify(body, scope, next);
  }
  const Binding& only = joins.group.front();
  if (occurrence.branches < Occurrence::kMany && !program_[first.local].function &&
      moves_to_its_branches(unit_, occurrence, make_template(unit_, only.value)) &&
      steps_->take(Step::InlineTrivial)) {
    const auto arguments = table_.find(scope, first.local)->jump_arguments;
    table_.set(scope, first.local, {.value = {only.value}, .jump_arguments = arguments});
  } else {
    floats_.push_back({.single = only});
  }
  return simplify(body, scope, next);
}

}  // namespace pragmasim::ghc
