// Functions, thunks and join points.
#include <algorithm>
#include <unordered_set>
#include <utility>

#include "eval/compile/emit.h"
#include "eval/compile/lowering.h"
#include "eval/compile/raw_variables.h"

namespace pragmasim::eval {
namespace {

std::vector<Atom> as_atoms(std::span<const Variable> variables) {
  std::vector<Atom> atoms;
  atoms.reserve(variables.size());
  for (const Variable variable : variables) atoms.push_back({variable});
  return atoms;
}

/// After the end of a loop, what it mentions is still to come: see Note [Collecting constants].
void repeat_references(std::vector<Code*>& references, std::size_t loop_start) {
  std::unordered_set<Code*> repeated;
  for (std::size_t i = loop_start, end = references.size(); i < end; ++i) {
    Code* reference = references[i];
    if (repeated.insert(reference).second) references.push_back(reference);
  }
}

}  // namespace

Lowering::Closure Lowering::compile_procedure(
    Code& code, Variable self, const std::function<void(std::vector<Atom>)>& lower_body) {
  Procedure procedure{&code, {.self = self}};
  Procedure* outer = std::exchange(procedure_, &procedure);
  code.references.clear();
  code.knows_references = true;
  on_one_path([&] { lower_body(as_atoms(start_block(new_block(code.arity)))); });
  procedure_ = outer;
  choose_raw_variables(procedure.flow,
                       {[&] { return new_variable({}); },
                        [&](Variable variable) { return variables_[variable].is_evaluated; }});
  return {&code, emit(procedure.flow, code, linker_.space, linker_.tally)};
}

Lowering::Closure Lowering::compile_closure(Code& code, Variable self, ExprId definition,
                                            SymbolId function) {
  return compile_procedure(code, self, [&](const std::vector<Atom>& parameters) {
    const Abstraction abstraction = abstraction_of(program_, definition);
    bind(abstraction.parameters, parameters);
    count(linker_.tally.calls(function));
    lower(abstraction.body, {});
  });
}

/// A capture of 0 is left for a Patch.
Atom Lowering::allocate_closure(const Closure& closure, Variable variable) {
  Code& code = *closure.code;
  if (code.kind == Kind::Function && closure.captures.empty()) {
    linker_.make_static(code);
    add({Action::Move, {{.constant = code.value}}, {variable}});
    return {variable};
  }
  std::vector<Atom> fields(code.words - 1, Atom{.constant = kUnit});
  for (std::size_t i = 0; i < closure.captures.size(); ++i)
    fields[i].variable = closure.captures[i];
  add({Action::Allocate, std::move(fields), {variable}, {}, &code, &code});
  return {variable};
}

Atom Lowering::closure(ExprId definition, SymbolId function) {
  const std::size_t arity = abstraction_of(program_, definition).parameters.size();
  const Variable variable = new_variable({arity > 0, arity});
  const Closure made = compile_closure(linker_.new_code(arity), variable, definition, function);
  const Atom allocated = allocate_closure(made, variable);
  // Since it never mentions itself, a function that captures nothing can be called directly.
  return made.code->value != 0 ? Atom{.constant = made.code->value} : allocated;
}

void Lowering::lower_let(const Binding& binding, ExprId body, const Destination& to) {
  if (joins_.contains(binding.local)) {
    lower_joins({&binding, 1}, false, body, to);
    return;
  }
  const SymbolId function = program_[binding.local].function;
  const bool is_function = !abstraction_of(program_, binding.value).parameters.empty();
  const Atom atom = is_function ? closure(binding.value, function) : lazy({binding.value});
  atoms_[binding.local] = atom;
  lower(body, to);
}

void Lowering::lower_letrec(std::span<const Binding> bindings, ExprId body, const Destination& to) {
  if (joins_.contains(bindings.front().local)) {
    lower_joins(bindings, true, body, to);
    return;
  }
  const auto first = static_cast<Variable>(variables_.size());
  for (const Binding& binding : bindings) {
    const std::size_t arity = abstraction_of(program_, binding.value).parameters.size();
    atoms_[binding.local] = {new_variable({arity > 0, arity})};
  }
  const auto end = static_cast<Variable>(variables_.size());
  std::vector<Step> patches;
  for (Variable variable = first; variable != end; ++variable) {
    const Binding& binding = bindings[variable - first];
    Closure made = compile_closure(linker_.new_code(variables_[variable].arity), variable,
                                   binding.value, program_[binding.local].function);
    for (std::uint32_t field = 0; field < made.captures.size(); ++field) {
      Variable& captured = made.captures[field];
      if (captured < variable || captured >= end) continue;
      patches.push_back({.action = Action::Patch,
                         .operands = {{variable}, {std::exchange(captured, 0)}},
                         .number = field});
    }
    allocate_closure(made, variable);
  }
  for (Step& patch : patches) add(std::move(patch));
  lower(body, to);
}

void Lowering::lower_joins(std::span<const Binding> bindings, bool is_loop, ExprId body,
                           const Destination& to) {
  for (const Binding& binding : bindings) {
    labels_[binding.local] = {new_block(joins_[binding.local])};
  }
  on_one_path([&] { lower(body, to); });
  for (const Binding& binding : bindings) labels_[binding.local].is_loop = is_loop;
  const std::size_t loop_start = procedure_->code->references.size();
  for (const Binding& binding : bindings) {
    const Abstraction abstraction = abstraction_of(program_, binding.value);
    const std::vector<Atom> passed = as_atoms(start_block(labels_[binding.local].block));
    bind(abstraction.parameters, passed);
    count(linker_.tally.calls(program_[binding.local].function));
    Destination inner = to;
    inner.arguments.insert(inner.arguments.begin(),
                           passed.begin() + std::ssize(abstraction.parameters), passed.end());
    on_one_path([&] { lower(abstraction.body, inner); });
  }
  if (is_loop) repeat_references(procedure_->code->references, loop_start);
}

}  // namespace pragmasim::eval
