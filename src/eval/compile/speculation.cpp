// Cheap work that is done at once, in place of a thunk.
#include <algorithm>

#include "core/terms.h"
#include "eval/compile/lowering.h"

namespace pragmasim::eval {

// Note [Speculation]
// In `loop (n - 1) (total + n)` a thunk for each argument would cost far more than the arithmetic.
// So if the operands turn out to be evaluated small numbers, the machine computes the result at
// once. In every other case, overflow and division by zero included, it builds the thunk after all.
// The same goes for selecting from a dictionary or a record. Nothing is evaluated early, and
// nothing can fail.

namespace {

bool mentions(const Program& program, ExprId expr, std::span<const LocalId> locals) {
  bool is_found = false;
  for_each_subterm(program, expr, [&](ExprId part) {
    const auto* ref = program.as<LocalRef>(part);
    is_found |= ref && std::ranges::count(locals, ref->local) > 0;
  });
  return is_found;
}

}  // namespace

bool Lowering::can_speculate(ExprId expr, int& budget) const {
  const Spine spine = spine_of(program_, expr);
  if (const auto projection = projection_of(program_, spine)) {
    --budget;
    return budget >= 0 && !is_result_constructor(projection->constructor) &&
           can_speculate(projection->record, budget);
  }
  if (const auto naming = naming_of(program_, spine)) {
    // It is the operation that uses the number which finds out whether it is evaluated.
    return can_speculate(naming->number, budget) && can_speculate(naming->body, budget) &&
           mentions(program_, naming->body, naming->names);
  }
  if (is_control(spine.head)) return false;
  if (spine.arguments.empty()) return true;
  const SymbolId symbol = referenced_symbol(program_, spine.head);
  if (!symbol || operation_arity(program_[symbol]) != spine.arguments.size()) return false;
  const std::string_view name = primitive_name(spine.head);
  const auto* shortcut = handlers::find_shortcut(name);
  const bool is_cheap = program_[symbol].kind == SymbolKind::Selector || is_identity(name) ||
                        (shortcut && shortcut->speculate.front());
  --budget;
  return is_cheap && budget >= 0 && std::ranges::all_of(spine.arguments, [&](ExprId argument) {
           return can_speculate(argument, budget);
         });
}

Atom Lowering::speculate(ExprId expr) {
  const BlockId otherwise = new_block();
  const BlockId afterwards = new_block(1);
  add({Action::Jump, {speculate_part(expr, otherwise)}, {}, {afterwards}});
  start_block(otherwise);
  add({Action::Jump, {closure(expr)}, {}, {afterwards}});
  return {start_block(afterwards).front()};
}

Atom Lowering::speculate_part(ExprId expr, BlockId otherwise) {
  const Spine spine = spine_of(program_, expr);
  const auto try_field = [&](ExprId record, std::uint32_t field) {
    return add_with_result({.action = Action::TryField,
                            .operands = {in_slot(speculate_part(record, otherwise))},
                            .targets = {otherwise},
                            .number = field},
                           {});
  };
  if (const auto projection = projection_of(program_, spine)) {
    return try_field(projection->record, projection->field);
  }
  if (const auto naming = naming_of(program_, spine)) {
    const Atom number = speculate_part(naming->number, otherwise);
    for (const LocalId name : naming->names) atoms_[name] = number;
    return speculate_part(naming->body, otherwise);
  }
  if (spine.arguments.empty()) return lazy({expr});
  const std::string_view name = primitive_name(spine.head);
  if (name.empty()) {
    const SymbolId selector = referenced_symbol(program_, spine.head);
    const Atom method = try_field(spine.arguments[0], program_[selector].index);
    count_selection(selector);
    count_site(spine.head, arguments_of(spine));
    return method;
  }
  Step step{.action = Action::Compute, .targets = {otherwise}};
  for (const ExprId argument : spine.arguments) {
    step.operands.push_back(speculate_part(argument, otherwise));
  }
  if (is_identity(name)) return step.operands[0];
  step.variants = &handlers::find_shortcut(name)->speculate;
  return add_with_result(std::move(step), {});
}

}  // namespace pragmasim::eval
