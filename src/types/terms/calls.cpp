// Variables, applications and sections.

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "types/terms/inference.h"

namespace pragmasim::types {
namespace {

Origin origin_of(const syntax::Expr& function) {
  if (const auto* variable = std::get_if<syntax::Variable>(&function.node)) {
    return {function.loc, Origin::Cause::Use, variable->name.name};
  }
  if (const auto* constructor = std::get_if<syntax::Constructor>(&function.node)) {
    return {function.loc, Origin::Cause::Use, constructor->name.name};
  }
  return {function.loc, Origin::Cause::Signature};
}

bool is_type_argument(const syntax::Expr& expr) {
  return std::holds_alternative<syntax::TypeArgument>(expr.node);
}

/// An argument too many is often a statement that is indented too far.
std::vector<std::string> continuation_note(const Program& program, const syntax::Expr& function,
                                           const syntax::Expr& argument) {
  if (!function.loc || !argument.loc) return {};
  const auto line = program.sources.position(argument.loc).line;
  if (line == program.sources.position(function.loc).line) return {};
  return {fmt::format("line {} continues this call; if it should not, indent it less", line)};
}

bool is_dollar(const Program& program, const syntax::Application& call) {
  const auto* op = std::get_if<syntax::Variable>(&call.function->node);
  return call.is_infix && call.arguments.size() == 2 && op && op->name.symbol &&
         program[op->name.name] == "$" && program.in_library(op->name.symbol);
}

/// See Note [What cannot be compiled].
bool is_unsupported(const Program& program, const syntax::Expr& function) {
  const auto* variable = std::get_if<syntax::Variable>(&function.node);
  return variable && program[variable->name.name] == "primUnsupported" &&
         variable->name.symbol == program.find_builtin("primUnsupported");
}

/// As in GHC, `f $ x` is read as `f x`, so that `runST $ do ...` has a type.
void remove_dollar(syntax::Application& call) {
  syntax::Expr function = std::move(call.arguments[0]);
  syntax::Expr argument = std::move(call.arguments[1]);
  if (auto* inner = std::get_if<syntax::Application>(&function.node); inner && !inner->is_infix) {
    call = std::move(*inner);
  } else {
    call = {syntax::box(std::move(function))};
  }
  call.arguments.push_back(std::move(argument));
}

}  // namespace

Ty Inference::check_node(syntax::Expr& expr, syntax::Application& application, Ty expected) {
  if (is_dollar(program_, application)) remove_dollar(application);
  return check_call(expr, *application.function, application.arguments, expected);
}

/// `expr` is `function` itself if there are no `written` arguments.
Ty Inference::check_call(syntax::Expr& expr, syntax::Expr& function,
                         std::span<syntax::Expr> written, Ty expected) {
  std::vector<Argument> arguments;
  std::vector<Ty> parameters;
  const std::size_t errors_before = errors_.count();
  const Origin origin = origin_of(function);
  std::vector<Ty> awaited;
  const Ty whole = function_type(function, arguments, awaited);
  Ty type = whole;
  if (expected && is_unsupported(program_, function)) {
    // It stands for a definition of any type, even one with a `forall` inside.
    type = arena_.instantiate(whole, {arguments.emplace_back(expected).type});
  }
  for (const syntax::Expr& argument : written) {
    if (is_type_argument(argument)) {
      type = apply_to_type(function, type, argument, arguments, awaited);
      continue;
    }
    type = instantiate(type, origin, arguments);
    std::optional<View> arrow = as_function(type);
    if (!arrow) {
      EvidenceId conversion;
      arrow =
          as_function(type, function.loc,
                      (parameters.empty() ? "" : "the result of ") + subject(function), conversion);
      if (arrow) arguments.emplace_back(arrow->self, conversion);
    }
    if (!arrow) {
      const std::size_t given = written.size() - std::ranges::count_if(written, is_type_argument);
      errors_.report(
          function.loc,
          fmt::format("{} is given {}, but its type {} has {}", subject(function),
                      counted(given, "argument"), TypeWriter(arena_)(whole),
                      parameters.empty() ? "none" : fmt::format("only {}", parameters.size())),
          continuation_note(program_, function, argument));
      arrow = as_function(arena_.unknown());
    }
    parameters.push_back(arrow->left);
    arguments.emplace_back();
    type = arrow->right;
  }
  type = instantiate(type, origin, arguments);
  if (!arguments.empty()) expr.typing = annotations_.add({}, arguments);
  if (const auto* constructor = std::get_if<syntax::Constructor>(&function.node)) {
    type = as_family(expr, program_[constructor->name.symbol].owner, type);
    unlifted_uses_.note_call(constructor->name, program_[constructor->name.symbol].type, arguments);
  } else if (const auto* variable = std::get_if<syntax::Variable>(&function.node)) {
    unlifted_uses_.note_call(variable->name, whole, arguments);
  }
  const auto clash = expect(type, expected);
  std::size_t position = 0;
  for (syntax::Expr& argument : written) {
    if (is_type_argument(argument)) continue;
    ++position;
    check_argument({&argument, &function, position}, argument, parameters[position - 1]);
  }
  if ((clash && !is_deferred(clash)) || errors_.count() > errors_before) {
    for (const Argument& argument : arguments) {
      if (argument.evidence) solver_.abandon(argument.evidence);
    }
  }
  return conclude(expr, type, expected, clash);
}

void Inference::check_argument(const ArgumentPlace& place, syntax::Expr& argument, Ty expected) {
  places_.push_back(place);
  check(argument, arena_.view(expected).self);
  places_.pop_back();
}

/// Still polymorphic, if it is a name or has a signature. For `awaited`, see `declared_type`.
Ty Inference::function_type(syntax::Expr& function, std::vector<Argument>& arguments,
                            std::vector<Ty>& awaited) {
  if (const auto* variable = std::get_if<syntax::Variable>(&function.node)) {
    const Binder binder = lookup(variable->name);
    if (const SymbolId symbol = variable->name.symbol;
        symbol && program_[symbol].obstacle && !program_[symbol].has_signature && !obstacle_) {
      obstacle_ = syntax::box(syntax::Obstacle{function.loc, subject(function)});
    }
    if (variable->name.local && !binder.is_closed) {
      outermost_open_use_ = std::min(outermost_open_use_, binder.depth);
    }
    if (binder.recursion) arguments.emplace_back(binder.recursion);
    if (variable->name.symbol && !program_[variable->name.symbol].declared_order.empty() &&
        binder.type) {
      return declared_type(variable->name.symbol, arguments, awaited);
    }
    if (binder.type) return binder.type;
    errors_.report(function.loc,
                   fmt::format("the field {} has no selector function, because its type mentions a "
                               "hidden type variable",
                               subject(function)),
                   {"match it with a pattern instead"});
    return anything_;
  }
  if (const auto* constructor = std::get_if<syntax::Constructor>(&function.node)) {
    return declared_type(constructor->name.symbol, arguments, awaited);
  }
  auto* typed = std::get_if<syntax::TypedExpr>(&function.node);
  if (!typed) return check(function, {});
  Ty type;
  if (!is_well_formed([&] { type = context_.written.signature(*typed->type); })) return anything_;
  const auto* forall = std::get_if<syntax::ForallType>(&typed->type->node);
  if (forall && errors_.has(syntax::Extension::ScopedTypeVariables)) {
    const Scope scope(context_);
    std::vector<LocalId> parameters;
    check(*typed->expr, skolemise(type, parameters, forall->binders.size()));
    annotations_.add_parameters(typed->expr->typing, parameters);
  } else {
    check(*typed->expr, type);
  }
  return type;
}

/// Where type applications do not fill the foralls of a symbol's type in turn, as for a constructor
/// in GADT syntax, the foralls are all given unknowns at once. Those that type applications may
/// solve are left in `awaited`, the first last.
Ty Inference::declared_type(SymbolId id, std::vector<Argument>& arguments,
                            std::vector<Ty>& awaited) {
  const Symbol& symbol = program_[id];
  const auto* forall = program_.as<TypeForall>(symbol.type);
  while (forall && !forall->kind) forall = program_.as<TypeForall>(forall->body);
  const bool has_evidence = forall != nullptr;
  if (symbol.declared_order.empty() && !has_evidence) return symbol.type;
  std::vector<Ty> types;
  const Ty rest = open_with_equalities(arena_, symbol.type, types);
  arguments.insert(arguments.end(), types.begin(), types.end());
  for (const std::uint32_t position : std::views::reverse(program_[symbol.declared_order])) {
    awaited.push_back(types[position]);
  }
  return rest;
}

Ty Inference::apply_to_type(const syntax::Expr& function, Ty type, const syntax::Expr& argument,
                            std::vector<Argument>& arguments, std::vector<Ty>& awaited) {
  const syntax::Type& written = *std::get<syntax::TypeArgument>(argument.node).type;
  if (!awaited.empty()) {
    const Ty variable = awaited.back();
    awaited.pop_back();
    unify(arena_, variable, context_.written.argument(written, arena_.kind_of(variable)));
    return type;
  }
  while (arena_.is_polymorphic(type)) {
    const View seen = arena_.view(type);
    if (seen.form == Form::Fun) {
      arguments.emplace_back(solver_.want(seen.left, origin_of(function)));
      type = seen.right;
    } else if (is_inferred_kind(program_, seen.name())) {
      type = arena_.instantiate(type, {arguments.emplace_back(arena_.unknown(seen.name())).type});
    } else {
      break;
    }
  }
  const auto* variable = std::get_if<syntax::Variable>(&function.node);
  if (variable && !lookup(variable->name).has_signature) {
    errors_.report(argument.loc, fmt::format("{} cannot take a type argument, because it has no "
                                             "type signature",
                                             subject(function)));
    return anything_;
  }
  if (arena_.view(type).form != Form::Forall) {
    errors_.report(argument.loc,
                   fmt::format("{} cannot take this type argument: its type here is {}",
                               subject(function), TypeWriter(arena_)(type)));
    return type;
  }
  const Ty given = context_.written.argument(written, arena_.stated_kind(arena_.view(type).kind));
  arguments.emplace_back(given);
  return arena_.instantiate(type, {given});
}

View Inference::operator_type(const syntax::Expr& op, Ty type) {
  if (const std::optional<View> arrow = as_function(type)) return *arrow;
  errors_.report(
      op.loc, fmt::format("{} is used as an operator, but takes too few arguments", subject(op)));
  return *as_function(arena_.unknown());
}

/// Converts the operator, if only the solver can show that it takes that many arguments.
Ty Inference::section_operator(syntax::Expr& op, std::size_t arity) {
  const Ty type = check(op, {});
  Ty rest = type;
  std::vector<Ty> parameters;
  for (std::optional<View> arrow; parameters.size() < arity && (arrow = as_function(rest));
       rest = arrow->right) {
    parameters.push_back(arrow->left);
  }
  if (parameters.size() == arity || arena_.is_polymorphic(rest)) return type;
  while (parameters.size() < arity) parameters.push_back(arena_.unknown());
  const Ty function = arena_.fun(parameters, arena_.unknown());
  const auto clash = expect(type, function);
  return is_deferred(clash) ? conclude(op, type, function, clash) : type;
}

Ty Inference::check_node(syntax::Expr& expr, syntax::LeftSection& section, Ty expected) {
  const bool is_postfix = errors_.has(syntax::Extension::PostfixOperators);
  const View first = operator_type(*section.op, section_operator(*section.op, is_postfix ? 1 : 2));
  std::vector<Argument> arguments;
  const Ty type = instantiate(first.right, origin_of(*section.op), arguments);
  if (!is_postfix) operator_type(*section.op, type);
  const auto clash = expect(type, expected);
  check_argument({section.operand.get(), section.op.get(), 1}, *section.operand, first.left);
  expr.typing = annotations_.add(first.right, arguments);
  return conclude(expr, type, expected, clash);
}

Ty Inference::check_node(syntax::Expr& expr, syntax::RightSection& section, Ty expected) {
  const View first = operator_type(*section.op, section_operator(*section.op, 2));
  const View second = operator_type(*section.op, first.right);
  const Ty type = arena_.fun(first.left, second.right);
  const auto clash = expect(type, expected);
  check_argument({section.operand.get(), section.op.get(), 2}, *section.operand, second.left);
  expr.typing = annotations_.add(type);
  return conclude(expr, type, expected, clash);
}

}  // namespace pragmasim::types
