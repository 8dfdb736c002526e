#include "eval/compile/lowering.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/diagnostics.h"
#include "core/types.h"

namespace pragmasim::eval {

Code* function_of(Atom atom) {
  if (atom.variable != 0 || tag_of(atom.constant) != kObjectTag) return nullptr;
  const Value* words = object(atom.constant);
  return shape_at(words).kind == Kind::Function ? pointer<Code>(words[0]) : nullptr;
}

void Lowering::compile_global(Code& code) {
  holder_ = code.symbol;
  if (const ExprId definition = linker_.body(holder_)) {
    joins_ = find_join_points(program_, definition);
    compile_closure(code, new_variable({}), definition, holder_);
  } else if (operation_arity(program_[holder_])) {
    compile_procedure(code, new_variable({}), [&](const std::vector<Atom>& parameters) {
      deliver(operate(holder_, arguments_of({}, parameters), true), {});
    });
  } else {
    throw InternalError(fmt::format("`{}` has no body to run", program_.qualified_name(holder_)));
  }
}

const Code& Lowering::compile_start(SymbolId main) {
  Code& code = linker_.new_code(0);
  code.kind = Kind::Function;
  compile_procedure(code, new_variable({}), [&](const std::vector<Atom>& /*parameters*/) {
    const std::vector arguments{global(main), Atom{.constant = kUnit}};
    deliver(apply(global(program_.builtin("runMain")), arguments, true), {});
  });
  return code;
}

Code& Lowering::compile_application(std::span<Code* const> parts) {
  Code& code = linker_.new_code(0);
  compile_procedure(code, new_variable({}), [&](const std::vector<Atom>& /*parameters*/) {
    std::vector<Atom> atoms;
    for (Code* part : parts) atoms.push_back(load(*part));
    deliver(apply(atoms.front(), std::span(atoms).subspan(1), true), {});
  });
  return code;
}

Variable Lowering::new_variable(Knowledge knowledge) {
  variables_.push_back(knowledge);
  return static_cast<Variable>(variables_.size() - 1);
}

BlockId Lowering::new_block(std::size_t parameters) {
  Block& block = procedure_->flow.blocks.emplace_back();
  while (block.parameters.size() < parameters) block.parameters.push_back(new_variable({}));
  return static_cast<BlockId>(procedure_->flow.blocks.size() - 1);
}

const std::vector<Variable>& Lowering::start_block(BlockId block) {
  procedure_->block = block;
  return procedure_->flow.blocks[block].parameters;
}

void Lowering::add(Step step) {
  std::vector<Code*>& references = procedure_->code->references;
  step.references_before = static_cast<std::uint32_t>(references.size());
  if (step.code) references.push_back(step.code);
  for (const Atom& operand : step.operands) {
    if (Code* function = function_of(operand)) references.push_back(function);
  }
  step.references_after = static_cast<std::uint32_t>(references.size());
  procedure_->flow.blocks[procedure_->block].steps.push_back(std::move(step));
}

Atom Lowering::add_with_result(Step step, Knowledge knowledge) {
  const Variable result = new_variable(knowledge);
  step.results = {result};
  add(std::move(step));
  return {result};
}

Atom Lowering::end_block(Step step) {
  add(std::move(step));
  start_block(new_block());
  return {new_variable({})};
}

void Lowering::count(std::uint64_t* counter) {
  if (counter) add({.action = Action::Count, .counter = counter});
}

Atom Lowering::in_slot(Atom atom) {
  return atom.variable != 0 ? atom : add_with_result({Action::Move, {atom}}, knowledge(atom));
}

Atom Lowering::force(Atom atom) {
  if (!knowledge(atom).is_evaluated) add({Action::Evaluate, {atom}});
  learn_evaluated(atom);
  return atom;
}

void Lowering::leave_evaluation_to_step(std::span<const Atom> operands) {
  std::vector<Step>& steps = procedure_->flow.blocks[procedure_->block].steps;
  const auto is_evaluated = [&](Atom atom) { return knowledge(atom).is_evaluated; };
  if (!std::ranges::all_of(operands, is_evaluated)) return;
  for (const Atom operand : operands | std::views::reverse) {
    if (!steps.empty() && steps.back().action == Action::Evaluate && steps.back().targets.empty() &&
        steps.back().operands[0].variable == operand.variable) {
      steps.pop_back();
    }
  }
}

Lowering::Knowledge Lowering::knowledge(Atom atom) const {
  if (atom.variable != 0) return variables_[atom.variable];
  const Code* function = function_of(atom);
  return {true, function ? function->arity : 0};
}

void Lowering::learn_evaluated(Atom atom) {
  if (knowledge(atom).is_evaluated) return;
  variables_[atom.variable].is_evaluated = true;
  learnt_.push_back(atom.variable);
}

void Lowering::on_one_path(const std::function<void()>& action) {
  const std::size_t known_before = learnt_.size();
  action();
  for (; learnt_.size() > known_before; learnt_.pop_back()) {
    variables_[learnt_.back()].is_evaluated = false;
  }
}

void Lowering::bind(std::span<const LocalId> locals, std::span<const Atom> atoms) {
  for (std::size_t i = 0; i < locals.size(); ++i) {
    atoms_[locals[i]] = atoms[i];
    if (is_unlifted(program_, program_[locals[i]].type) && atoms[i].variable != 0)
      variables_[atoms[i].variable].is_evaluated = true;
  }
}

}  // namespace pragmasim::eval
