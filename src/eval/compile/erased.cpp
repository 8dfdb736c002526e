#include "eval/compile/erased.h"

#include <algorithm>

#include "core/build.h"
#include "core/terms.h"
#include "core/types.h"

namespace pragmasim::eval {
namespace {

/// `I# n` is `n` itself: see Note [Boxes].
ExprId content_of_box(const Program& program, const App& app) {
  if (app.arguments.size != 1 || !is_box(program, referenced_symbol(program, app.function)))
    return {};
  return program[app.arguments].front();
}

/// The term under one layer that is gone at run time, or none.
ExprId under_erased_layer(const Program& program, ExprId expr) {
  if (const auto* cast = program.as<Cast>(expr)) return cast->operand;
  if (const auto* lambda = program.as<Lambda>(expr)) {
    const auto is_type = [&](LocalId local) { return is_type_variable(program[local]); };
    if (std::ranges::all_of(program[lambda->parameters], is_type)) return lambda->body;
  } else if (const auto* app = program.as<App>(expr)) {
    const auto is_type = [&](ExprId argument) { return is_type_arg(program, argument); };
    if (std::ranges::all_of(program[app->arguments], is_type)) return app->function;
    return content_of_box(program, *app);
  }
  return {};
}

ExprId under_erased_layers(const Program& program, ExprId expr) {
  while (const ExprId inner = under_erased_layer(program, expr)) expr = inner;
  return expr;
}

}  // namespace

bool is_box(const Program& program, SymbolId symbol) {
  if (!symbol || program[symbol].kind != SymbolKind::Constructor || program[symbol].arity != 1)
    return false;
  const std::string_view name = program[program[symbol].name];
  return name.size() == 2 && name.back() == '#' && program.find_builtin(name) == symbol &&
         std::string_view("ICDF").find(name.front()) != std::string_view::npos;
}

Spine spine_of(const Program& program, ExprId expr) {
  Spine spine{under_erased_layers(program, expr)};
  while (const auto* app = program.as<App>(spine.head)) {
    const auto arguments = program[app->arguments];
    for (std::size_t i = arguments.size(); i-- > 0;) {
      if (!is_type_arg(program, arguments[i])) spine.arguments.push_back(arguments[i]);
    }
    spine.head = under_erased_layers(program, app->function);
  }
  std::ranges::reverse(spine.arguments);
  return spine;
}

Abstraction abstraction_of(const Program& program, ExprId expr) {
  Abstraction abstraction{{}, under_erased_layers(program, expr)};
  while (const auto* lambda = program.as<Lambda>(abstraction.body)) {
    for (const LocalId parameter : program[lambda->parameters]) {
      if (!is_type_variable(program[parameter])) abstraction.parameters.push_back(parameter);
    }
    abstraction.body = under_erased_layers(program, lambda->body);
  }
  return abstraction;
}

std::vector<LocalId> fields_of(const Program& program, const Alternative& alternative) {
  std::vector<LocalId> fields;
  for (const LocalId field : program[alternative.fields]) {
    if (!is_type_variable(program[field])) fields.push_back(field);
  }
  return fields;
}

std::optional<Projection> projection_of(const Program& program, const Spine& spine) {
  const auto* match = program.as<Case>(spine.head);
  if (!match || !spine.arguments.empty() || match->alternatives.size != 1) return std::nullopt;
  const Alternative& only = program[match->alternatives].front();
  if (is_box(program, only.constructor)) return std::nullopt;
  const auto* result = program.as<LocalRef>(under_erased_layers(program, only.body));
  if (!result) return std::nullopt;
  const std::vector<LocalId> fields = fields_of(program, only);
  const auto field = std::ranges::find(fields, result->local);
  if (field == fields.end()) return std::nullopt;
  return Projection{match->scrutinee, only.constructor,
                    static_cast<std::uint32_t>(field - fields.begin())};
}

std::optional<Naming> naming_of(const Program& program, const Spine& spine) {
  if (!spine.arguments.empty()) return std::nullopt;
  if (const auto* let = program.as<Let>(spine.head)) {
    if (!is_unlifted(program, program[let->binding.local].type)) return std::nullopt;
    return Naming{{let->binding.local}, let->binding.value, let->body};
  }
  const auto* match = program.as<Case>(spine.head);
  if (!match || match->alternatives.size != 1) return std::nullopt;
  const Alternative& only = program[match->alternatives].front();
  const bool is_bare = !only.constructor && is_unlifted(program, program[match->scrutinee].type);
  if (!is_bare && !is_box(program, only.constructor)) return std::nullopt;
  Naming naming{fields_of(program, only), match->scrutinee, only.body};
  if (match->binder) naming.names.push_back(match->binder);
  return naming;
}

}  // namespace pragmasim::eval
