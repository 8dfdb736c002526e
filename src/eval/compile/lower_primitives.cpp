// Calls of primitives.
#include <fmt/core.h>

#include "base/diagnostics.h"
#include "core/primitives.h"
#include "core/terms.h"
#include "eval/compile/lowering.h"
#include "eval/primitives/primitive.h"

namespace pragmasim::eval {

namespace {

bool takes_world(const Program& program, const Symbol& primitive) {
  TypeId type = primitive.type;
  while (const auto* forall = program.as<TypeForall>(type)) type = forall->body;
  for (std::uint32_t i = 1; i < primitive.arity; ++i) type = program.as<TypeFun>(type)->result;
  const auto* last = program.as<TypeCon>(program.as<TypeFun>(type)->parameter);
  return last && last->tycon == program.find_builtin_tycon("World");
}

const Primitive& implementation(std::string_view name) {
  const Primitive* primitive = find_primitive(name);
  if (!primitive) throw InternalError(fmt::format("the machine has no primitive `{}`", name));
  return *primitive;
}

}  // namespace

std::string_view Lowering::primitive_name(ExprId head) const {
  const SymbolId symbol = referenced_symbol(program_, head);
  if (!symbol || program_[symbol].kind != SymbolKind::Primitive) return {};
  return program_[program_[symbol].name];
}

/// These change only the type: see Note [Values].
bool Lowering::is_identity(std::string_view primitive) {
  return primitive_facts(primitive).kind == PrimitiveFacts::Kind::Identity;
}

Atom Lowering::run_primitive(SymbolId symbol, Arguments arguments, bool is_tail) {
  const std::string_view name = program_[program_[symbol].name];
  if (is_identity(name)) return value(arguments[0]);
  if (name == "primWorld") return {.constant = kUnit};
  if (name == "primRaise") return end_block({Action::Raise, {lazy(arguments[0])}});
  if (name == "primCatch") return lower_catch(arguments, is_tail);
  if (name == "seq") {
    force(value(arguments[0]));
    return value(arguments[1]);
  }
  Step step = primitive_step(symbol, arguments);
  if (const auto* shortcut = handlers::find_shortcut(name)) {
    step.variants = &shortcut->compute;
    step.arithmetic = shortcut->arithmetic;
  }
  return add_with_result(std::move(step), {.is_evaluated = name != "primIndexArray"});
}

/// The step must be the next to be added.
Step Lowering::primitive_step(SymbolId symbol, Arguments arguments) {
  const Primitive& primitive = implementation(program_[program_[symbol].name]);
  if (takes_world(program_, program_[symbol])) arguments = arguments.first(arguments.size() - 1);
  Step step{.action = Action::Compute, .primitive = &primitive};
  const auto for_each_strict_operand = [&](auto action) {
    for (std::size_t i = 0; i < step.operands.size(); ++i) {
      if (!primitive.is_lazy_in(i)) action(step.operands[i]);
    }
  };
  for (const Argument& argument : arguments) {
    if (primitive.is_lazy_in(step.operands.size())) {
      step.operands.push_back(lazy(argument));
      continue;
    }
    // The step evaluates variables in order, but they must not fall behind an argument that runs.
    if (argument.expr) {
      const Spine spine = spine_of(program_, argument.expr);
      if (is_control(spine.head) || !spine.arguments.empty()) {
        for_each_strict_operand([&](Atom earlier) { force(earlier); });
      }
    }
    step.operands.push_back(value(argument));
  }
  if (primitive.lazy_arguments == 0) leave_evaluation_to_step(step.operands);
  for_each_strict_operand([&](Atom operand) { learn_evaluated(operand); });
  return step;
}

/// The action runs as a thunk, and the frame that waits for it is the one that catches.
Atom Lowering::lower_catch(Arguments arguments, bool is_tail) {
  const Atom world{.constant = kUnit};
  const Atom handler = lazy(arguments[1]);
  const Variable outcome = new_variable({});
  const auto run_action = [&](const std::vector<Atom>& /*parameters*/) {
    lower(arguments[0], {.arguments = {world}});
  };
  allocate_closure(compile_procedure(linker_.new_code(0), outcome, run_action), outcome);

  const BlockId catcher = new_block();
  const BlockId afterwards = new_block(1);
  add({Action::Evaluate, {{outcome}}, {}, {catcher}});
  add({Action::Jump, {{outcome}}, {}, {afterwards}});
  start_block(catcher);
  const std::vector passed{add_with_result({Action::Caught}, {}), world};
  add({Action::Jump, {apply(handler, passed, is_tail)}, {}, {afterwards}});
  return {start_block(afterwards).front()};
}

bool Lowering::lower_primitive_to(ExprId head, Arguments arguments, const Destination& to) {
  const std::string_view name = primitive_name(head);
  if (name.empty()) return false;
  const SymbolId symbol = referenced_symbol(program_, head);
  const std::size_t arity = program_[symbol].arity;
  if (arguments.size() < arity) return false;
  if (name == "seq" || is_identity(name)) {
    // The last argument is in tail position.
    if (name == "seq") force(value(arguments[0]));
    Destination inner = to;
    inner.arguments = lazy_all(arguments.subspan(arity));
    lower(arguments[arity - 1], std::move(inner));
    return true;
  }
  const auto* shortcut = handlers::find_shortcut(name);
  if (to.way != Destination::Way::Branch || !shortcut || !shortcut->is_comparison()) return false;
  Step step = primitive_step(symbol, arguments);
  step.variants = &shortcut->test;
  step.arithmetic = shortcut->arithmetic;
  step.targets = {to.otherwise};
  add(std::move(step));
  add({Action::Jump, {}, {}, {to.target}});
  return true;
}

}  // namespace pragmasim::eval
