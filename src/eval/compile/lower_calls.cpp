// Calls of functions, constructors and selectors.
#include <algorithm>

#include "core/terms.h"
#include "core/types.h"
#include "eval/compile/lowering.h"

namespace pragmasim::eval {

Atom Lowering::call(ExprId head, Arguments arguments, bool is_tail) {
  count_site(head, arguments);
  const auto apply_to_rest = [&](Atom function, std::size_t taken) {
    return apply(function, lazy_all(arguments.subspan(taken)), is_tail);
  };
  Atom function;
  if (const auto* ref = program_.as<LocalRef>(head)) {
    function = atoms_.at(ref->local);
  } else if (const SymbolId symbol = referenced_symbol(program_, head); !symbol) {
    function.constant = linker_.literal(head);
  } else if (const auto arity = operation_arity(program_[symbol]);
             arity && *arity <= arguments.size()) {
    const bool is_last = is_tail && *arity == arguments.size();
    return apply_to_rest(operate(symbol, arguments.first(*arity), is_last), *arity);
  } else if (const Linker::SharedCall shared = shared_call(head, arguments); shared.constant) {
    return apply_to_rest(load(*shared.constant), shared.arguments);
  } else {
    function = global(symbol);
  }
  return apply(function, passed_to(head, arguments), is_tail);
}

/// An argument that the callee is sure to evaluate is evaluated first, which saves its thunk. Only
/// GHC's pipeline finds such arguments.
std::vector<Atom> Lowering::passed_to(ExprId head, Arguments arguments) {
  const auto* ref = program_.as<LocalRef>(head);
  FunctionFacts callee = ref ? program_[ref->local].facts.function : FunctionFacts{};
  if (const SymbolId symbol = referenced_symbol(program_, head))
    callee = linker_.function_facts(symbol);
  if (callee.strict_arguments == 0 || callee.diverges || arguments.size() < callee.demand_arity) {
    return lazy_all(arguments);
  }
  std::vector<Argument> passed(arguments.begin(), arguments.end());
  for (std::size_t i = 0; i < passed.size(); ++i) {
    if (callee.is_strict_in(i) && passed[i].expr && !is_made_at_once(passed[i].expr))
      passed[i] = {{}, value(passed[i])};
  }
  return lazy_all(passed);
}

Atom Lowering::apply(Atom function, std::span<const Atom> arguments, bool is_tail) {
  while (!arguments.empty()) {
    const std::size_t arity = knowledge(function).arity;
    if (arity > arguments.size()) {
      Step partial{Action::Allocate, {function}};
      partial.operands.insert(partial.operands.end(), arguments.begin(), arguments.end());
      // In a recursive `let`, the function may not have its Code yet.
      linker_.space.allow_arguments(static_cast<std::uint32_t>(arity));
      partial.shape = &linker_.space.partial_shape(static_cast<std::uint32_t>(arguments.size()));
      return add_with_result(std::move(partial), {.is_evaluated = true});
    }
    const std::size_t taken = arity == 0 ? arguments.size() : arity;
    function = call_once(function, arguments.first(taken), is_tail && taken == arguments.size());
    arguments = arguments.subspan(taken);
  }
  return function;
}

Atom Lowering::call_once(Atom function, std::span<const Atom> arguments, bool is_tail) {
  Step step{Action::Call, {arguments.begin(), arguments.end()}};
  step.code = function_of(function);
  Code* running = procedure_->code;
  const bool is_self = step.code == running || function.variable == procedure_->flow.self;
  if (is_tail && is_self && running->kind == Kind::Function) {
    step.action = Action::Loop;
    step.targets = {0};
    step.code = running;
  } else if (!step.code) {
    step.action = Action::Apply;
    step.operands.insert(step.operands.begin(), in_slot(function));
  }
  return is_tail ? end_block(std::move(step))
                 : add_with_result(std::move(step), {.is_evaluated = true});
}

Atom Lowering::global(SymbolId symbol) {
  if (const ExprId definition = linker_.body(symbol)) {
    const auto [parameters, bare] = abstraction_of(program_, definition);
    if (parameters.empty() && program_.as<Literal>(bare))
      return {.constant = linker_.literal(bare)};
  }
  return load(linker_.global(symbol));
}

Atom Lowering::load(Code& global) {
  if (global.kind == Kind::Function) return {.constant = global.value};
  return add_with_result({.action = Action::LoadConstant, .code = &global}, {});
}

Linker::SharedCall Lowering::shared_call(ExprId head, Arguments arguments) {
  std::vector<ExprId> terms;
  for (const Argument& argument : arguments) {
    if (!argument.expr) break;
    terms.push_back(argument.expr);
  }
  return linker_.shared_call(head, terms);
}

std::size_t Lowering::arity_of(ExprId head) {
  if (const auto* ref = program_.as<LocalRef>(head)) return knowledge(atoms_.at(ref->local)).arity;
  const SymbolId symbol = referenced_symbol(program_, head);
  if (!symbol) return 0;
  const auto arity = operation_arity(program_[symbol]);
  return arity ? *arity : linker_.global(symbol).arity;
}

Atom Lowering::operate(SymbolId symbol, Arguments arguments, bool is_tail) {
  switch (program_[symbol].kind) {
    case SymbolKind::Constructor: return construct(symbol, lazy_all(arguments));
    case SymbolKind::Selector: return select(symbol, value(arguments.front()));
    default: return run_primitive(symbol, arguments, is_tail);
  }
}

bool Lowering::is_result_constructor(SymbolId constructor) const {
  const TyConId owner = program_[constructor].owner;
  return owner == program_.find_builtin_tycon("Result") ||
         owner == program_.wired.unboxed_tuples[1];
}

Atom Lowering::construct(SymbolId constructor, std::vector<Atom> fields) {
  if (fields.empty()) return {.constant = small(program_[constructor].index)};
  if (is_box(program_, constructor)) return fields[0];
  if (is_result_constructor(constructor)) {
    if (knowledge(fields[0]).is_evaluated) return fields[0];
    return add_with_result({Action::Hold, std::move(fields)}, {.is_evaluated = true});
  }
  const Shape& shape = linker_.constructor_shape(constructor);
  // The collector does not look into a static object, so it must not lead to any code.
  const auto is_plain = [](Atom field) { return field.variable == 0 && !function_of(field); };
  if (std::ranges::all_of(fields, is_plain)) {
    std::vector<Value> constants(fields.size());
    std::ranges::transform(fields, constants.begin(), &Atom::constant);
    return {.constant = linker_.static_object(shape, constants)};
  }
  return add_with_result({Action::Allocate, std::move(fields), {}, {}, &shape},
                         {.is_evaluated = true});
}

Atom Lowering::select(SymbolId selector, Atom dictionary) {
  Step step{Action::Match, {in_slot(dictionary)}};
  while (step.results.size() <= program_[selector].index) step.results.push_back(new_variable({}));
  const Variable field = step.results.back();
  add(std::move(step));
  learn_evaluated(dictionary);
  count_selection(selector);
  return {field};
}

void Lowering::count_selection(SymbolId selector) {
  const Symbol& symbol = program_[selector];
  if (symbol.index >= program_[symbol.owner].superclass_count) {
    count(linker_.tally.method_selections());
  }
}

void Lowering::count_site(ExprId head, Arguments arguments) {
  if (!linker_.tally.counts_sites()) return;
  const auto passes_dictionary = [&](const Argument& argument) {
    return argument.expr && is_dictionary(program_, argument.expr);
  };
  const auto* local = program_.as<LocalRef>(head);
  const SymbolId function =
      local ? program_[local->local].function : referenced_symbol(program_, head);
  // The worker of an overloaded function may get the methods one by one, which is no better.
  const bool gets_methods =
      function && program_[function].is_worker &&
      dictionary_count(program_, program_[program_[function].parent].type) > 0;
  if (!gets_methods && std::ranges::none_of(arguments, passes_dictionary)) return;
  if (local) {
    count(linker_.tally.executions({holder_, local->site, function}));
    return;
  }
  const auto* ref = program_.as<GlobalRef>(head);
  const Symbol& callee = program_[ref->symbol];
  const bool only_makes_evidence = callee.kind == SymbolKind::Dictionary ||
                                   callee.kind == SymbolKind::Constructor ||
                                   (callee.kind == SymbolKind::Selector &&
                                    callee.index < program_[callee.owner].superclass_count);
  if (!only_makes_evidence) count(linker_.tally.executions({holder_, ref->site, ref->symbol}));
}

}  // namespace pragmasim::eval
