#include "passes/ghc/analysis/values.h"

#include <algorithm>

namespace pragmasim::ghc {
namespace {

/// A larger dictionary gets a name, since nested instances can double its size at every step.
constexpr std::uint32_t kLargestTrivialDictionary = 48;

bool is_kind(const Program& program, ExprId head, SymbolKind kind) {
  const SymbolId symbol = referenced_symbol(program, head);
  return symbol && program[symbol].kind == kind;
}

bool is_work_free_call(const Unit& unit, ExprId head, std::uint32_t arguments) {
  return arguments == 0 || arguments < unit.function_facts(head).arity ||
         is_kind(unit.program, head, SymbolKind::Constructor);
}

bool is_selection(const Program& program, ExprId head, std::uint32_t arguments) {
  return arguments == 1 && (is_kind(program, head, SymbolKind::Selector) ||
                            is_kind(program, head, SymbolKind::RecordField));
}

/// Whether every call in the term, outside its lambdas, is one that `allows` accepts.
template <class Allows>
bool has_only_calls(const Program& program, ExprId term, bool allows_control, Allows& allows) {
  if (is_trivial(program, term) || program.as<Literal>(term)) return true;
  const auto holds = [&](ExprId part) {
    return has_only_calls(program, part, allows_control, allows);
  };
  if (const auto* lambda = program.as<Lambda>(term)) {
    return value_count(program, program[lambda->parameters]) > 0 || holds(lambda->body);
  }
  if (const auto* app = program.as<App>(term)) {
    const auto arguments = program[app->arguments];
    const ExprId head = without_cast(program, app->function);
    const bool is_name = program.as<LocalRef>(head) || program.as<GlobalRef>(head);
    return is_name && allows(term, head, value_count(program, arguments)) &&
           std::ranges::all_of(arguments, holds);
  }
  bool all_hold = allows_control || program.as<Cast>(term);
  for_each_child(program, term, [&](ExprId child) { all_hold = all_hold && holds(child); });
  return all_hold;
}

bool has_safe_divisor(const Program& program, const Call& division) {
  const auto* divisor = program.as<Literal>(division.arguments.back());
  return divisor && divisor->value<std::int64_t>() != 0 && divisor->value<std::int64_t>() != -1;
}

}  // namespace

bool is_trivial(const Program& program, ExprId term) {
  return program.match(
      term, [](const LocalRef&) { return true; }, [](const GlobalRef&) { return true; },
      [](const TypeArg&) { return true; },
      [&](const Literal&) { return is_unlifted(program, type_of(program, term)); },
      [&](const Cast& cast) { return is_trivial(program, cast.operand); },
      [&](const Lambda& lambda) {
        return value_count(program, program[lambda.parameters]) == 0 &&
               is_trivial(program, lambda.body);
      },
      [&](const App& app) {
        const auto arguments = program[app.arguments];
        const Type& type = program[type_of(program, term)];
        const bool is_evidence = type.is_dictionary && type.size <= kLargestTrivialDictionary &&
                                 !is_kind(program, app.function, SymbolKind::Constructor);
        return (is_evidence || value_count(program, arguments) == 0) &&
               is_trivial(program, app.function) &&
               std::ranges::all_of(arguments, [&](ExprId one) { return is_trivial(program, one); });
      },
      [](const auto&) { return false; });
}

bool can_repeat_as_is(const Program& program, ExprId term) {
  if (!is_trivial(program, term)) return false;
  bool binds = false;
  for_each_subterm(program, term, [&](ExprId part) { binds = binds || program.as<Lambda>(part); });
  return !binds;
}

bool is_value(const Unit& unit, ExprId term) {
  const Program& program = unit.program;
  term = without_cast(program, term);
  if (const auto* literal = program.as<Literal>(term)) return literal->kind < LiteralKind::String;
  if (const auto* lambda = program.as<Lambda>(term)) {
    return value_count(program, program[lambda->parameters]) > 0 || is_value(unit, lambda->body);
  }
  const Call call = as_call(program, term);
  const std::uint32_t given = value_count(program, call.arguments);
  if (given < unit.function_facts(call.head).arity) return true;
  if (const LocalId local = referenced_local(program, call.head)) {
    return given == 0 && !program[local].facts.is_join &&
           (program[local].facts.is_evaluated || is_unlifted(program, program[local].type));
  }
  const SymbolId symbol = referenced_symbol(program, call.head);
  return symbol && (program[symbol].kind == SymbolKind::Constructor ||
                    (given == 0 && unit.interface(symbol).unfolding.is_value));
}

bool is_work_free(const Unit& unit, ExprId term) {
  auto allows = [&](ExprId, ExprId head, std::uint32_t arguments) {
    return is_work_free_call(unit, head, arguments);
  };
  return has_only_calls(unit.program, term, true, allows);
}

bool is_cheap(const Unit& unit, ExprId term, ExprId assumed, std::uint32_t assumed_arity) {
  auto allows = [&](ExprId call, ExprId head, std::uint32_t arguments) {
    if (assumed && arguments < assumed_arity && same_term(unit.program, head, assumed)) return true;
    return is_work_free_call(unit, head, arguments) || unit.function_facts(head).diverges ||
           is_selection(unit.program, head, arguments) ||
           (is_machine_operation(unit, call) && is_speculable(unit, call));
  };
  return has_only_calls(unit.program, term, true, allows);
}

bool is_expandable_call(const Unit& unit, ExprId head, std::uint32_t value_arguments) {
  const SymbolId symbol = referenced_symbol(unit.program, head);
  return is_work_free_call(unit, head, value_arguments) ||
         (symbol && unit.interface(symbol).is_conlike) ||
         (value_arguments == 1 && is_kind(unit.program, head, SymbolKind::Selector));
}

bool is_expandable(const Unit& unit, ExprId term) {
  auto allows = [&](ExprId, ExprId head, std::uint32_t arguments) {
    return is_expandable_call(unit, head, arguments);
  };
  return has_only_calls(unit.program, term, false, allows);
}

bool is_machine_operation(const Unit& unit, ExprId call) {
  const Program& program = unit.program;
  const auto [head, arguments] = as_call(program, call);
  const SymbolId symbol = referenced_symbol(program, head);
  const auto is_number = [&](ExprId term) { return is_unlifted(program, type_of(program, term)); };
  return unit.primitive(symbol) && !arguments.empty() &&
         arguments.size() == program[symbol].arity && std::ranges::all_of(arguments, is_number) &&
         (is_number(call) || type_of(program, call) == unit.builtins.boolean);
}

bool is_speculable(const Unit& unit, ExprId term) {
  const Program& program = unit.program;
  term = without_cast(program, term);
  if (is_value(unit, term)) return true;
  const Call call = as_call(program, term);
  const SymbolId symbol = referenced_symbol(program, call.head);
  // The arguments are unlifted, and so speculable themselves: see Note [Core].
  return is_machine_operation(unit, term) &&
         (unit.primitive(symbol)->kind != PrimitiveFacts::Kind::Division ||
          has_safe_divisor(program, call));
}

bool diverges(const Unit& unit, ExprId term) {
  const Program& program = unit.program;
  for (;;) {
    term = without_cast(program, term);
    if (const auto* match = program.as<Case>(term)) {
      const auto arms = program[match->alternatives];
      return arms.size() == 1 && called_symbol(program, arms[0].body) == unit.builtins.unreachable;
    }
    if (const LetParts let = as_let(program, term); !let.bindings.empty()) {
      term = let.body;
      continue;
    }
    const Call call = as_call(program, term);
    const FunctionFacts callee = unit.function_facts(call.head);
    return callee.diverges && value_count(program, call.arguments) >= callee.demand_arity;
  }
}

SymbolId built_constructor(const Program& program, ExprId term) {
  const Call call = as_call(program, term);
  const SymbolId head = referenced_symbol(program, call.head);
  const bool is_built = head && program[head].kind == SymbolKind::Constructor &&
                        value_count(program, call.arguments) == program[head].arity &&
                        !program.as<TypeForall>(type_of(program, term));
  return is_built ? head : SymbolId{};
}

}  // namespace pragmasim::ghc
