// The three ways to lower a term.
#include <utility>

#include "core/terms.h"
#include "core/types.h"
#include "eval/compile/lowering.h"

namespace pragmasim::eval {
namespace {

/// How many operations may run in the hope of saving one thunk.
constexpr int kSpeculationBudget = 6;

bool built_box(const Program& program, ExprId expr) {
  if (const auto* let = program.as<Let>(expr))
    return is_unlifted(program, program[let->binding.local].type) && built_box(program, let->body);
  const Call call = as_call(program, without_cast(program, expr));
  return !call.arguments.empty() && is_box(program, referenced_symbol(program, call.head));
}

}  // namespace

std::vector<Lowering::Argument> Lowering::arguments_of(const Spine& spine,
                                                       std::span<const Atom> more) {
  std::vector<Argument> arguments;
  arguments.reserve(spine.arguments.size() + more.size());
  for (const ExprId expr : spine.arguments) arguments.push_back({expr});
  for (const Atom atom : more) arguments.push_back({{}, atom});
  return arguments;
}

bool Lowering::is_control(ExprId head) const {
  return !program_.as<LocalRef>(head) && !program_.as<GlobalRef>(head) &&
         !program_.as<Literal>(head);
}

void Lowering::lower(ExprId expr, Destination to) {
  const Spine spine = spine_of(program_, expr);
  const auto* ref = program_.as<LocalRef>(spine.head);
  if (ref && labels_.contains(ref->local)) {
    // The join point has the same destination, and so takes care of `to.arguments`.
    const Label label = labels_[ref->local];
    const std::vector<Argument> arguments = arguments_of(spine);
    count_site(spine.head, arguments);
    add({label.is_loop ? Action::Loop : Action::Jump,
         passed_to(spine.head, arguments),
         {},
         {label.block}});
  } else if (is_control(spine.head)) {
    to.arguments = lazy_all(arguments_of(spine, to.arguments));
    lower_control(spine.head, std::move(to));
  } else {
    const std::vector<Argument> arguments = arguments_of(spine, std::exchange(to.arguments, {}));
    if (lower_primitive_to(spine.head, arguments, to)) return;
    deliver(call(spine.head, arguments, to.way == Destination::Way::Return), to);
  }
}

void Lowering::lower(const Argument& argument, Destination to) {
  if (argument.expr) {
    lower(argument.expr, std::move(to));
  } else {
    deliver(argument.atom, to);
  }
}

void Lowering::lower_control(ExprId head, Destination to) {
  if (const auto* let = program_.as<Let>(head)) {
    lower_let(let->binding, let->body, to);
  } else if (const auto* group = program_.as<LetRec>(head)) {
    lower_letrec(program_[group->bindings], group->body, to);
  } else if (const auto* match = program_.as<Case>(head)) {
    lower_case(*match, to);
  } else if (const auto [parameters, body] = abstraction_of(program_, head);
             parameters.size() <= to.arguments.size()) {
    bind(parameters, to.arguments);
    to.arguments.erase(to.arguments.begin(), to.arguments.begin() + std::ssize(parameters));
    lower(body, std::move(to));
  } else {
    deliver(closure(head), to);
  }
}

void Lowering::deliver(Atom atom, const Destination& to) {
  atom = apply(atom, to.arguments, to.way == Destination::Way::Return);
  if (to.way == Destination::Way::Return) {
    add({Action::Return, {atom}});
  } else if (to.way == Destination::Way::Jump) {
    add({Action::Jump, {force(atom)}, {}, {to.target}});
  } else if (atom.variable == 0) {
    add({Action::Jump, {}, {}, {atom.constant == kTrue ? to.target : to.otherwise}});
  } else {
    add({Action::IfSame, {atom, {.constant = kTrue}}, {}, {to.otherwise}});
    learn_evaluated(atom);
    add({Action::Jump, {}, {}, {to.target}});
  }
}

/// A variable is left as it is, since the step that uses it evaluates it anyway.
Atom Lowering::value(const Argument& argument) {
  if (!argument.expr) return argument.atom;
  const Spine spine = spine_of(program_, argument.expr);
  if (!is_control(spine.head)) return call(spine.head, arguments_of(spine), false);
  const BlockId afterwards = new_block(1);
  lower(argument.expr, {Destination::Way::Jump, afterwards});
  const Variable result = start_block(afterwards).front();
  variables_[result].is_evaluated = true;
  return {result};
}

bool Lowering::is_made_at_once(ExprId expr) {
  const Spine spine = spine_of(program_, expr);
  const std::size_t count = spine.arguments.size();
  if (is_control(spine.head)) return count == 0 && program_.as<Lambda>(spine.head);
  const SymbolId symbol = referenced_symbol(program_, spine.head);
  const bool is_constructor = symbol && program_[symbol].kind == SymbolKind::Constructor;
  const bool is_constant = count == linker_.shared_call(spine.head, spine.arguments).arguments;
  return is_constant || is_constructor || count < arity_of(spine.head);
}

Atom Lowering::lazy(const Argument& argument) {
  if (!argument.expr) return argument.atom;
  const Spine spine = spine_of(program_, argument.expr);
  // A machine number, bare or in its box, is cheap and total: see Note [Core].
  if (is_unlifted(program_, program_[argument.expr].type) || built_box(program_, argument.expr))
    return value(argument);
  if (spine.arguments.size() == 1 && is_identity(primitive_name(spine.head)))
    return lazy({spine.arguments[0]});
  if (!is_control(spine.head) && is_made_at_once(argument.expr)) {
    return call(spine.head, arguments_of(spine), false);  // This only allocates.
  }
  int budget = kSpeculationBudget;
  return can_speculate(argument.expr, budget) ? speculate(argument.expr) : closure(argument.expr);
}

/// From the last, so that only the rest of a long list is live while an element is made.
std::vector<Atom> Lowering::lazy_all(Arguments arguments) {
  std::vector<Atom> atoms(arguments.size());
  for (std::size_t i = atoms.size(); i-- > 0;) atoms[i] = lazy(arguments[i]);
  return atoms;
}

}  // namespace pragmasim::eval
