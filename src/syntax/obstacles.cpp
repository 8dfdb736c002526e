#include "syntax/obstacles.h"

#include <fmt/core.h>

namespace pragmasim::syntax {

void warn_of(const Obstacle& obstacle, std::string_view consequence, const Module& tree,
             Diagnostics& diagnostics) {
  std::string message =
      fmt::format("{}, because it uses {}, which is not supported", consequence, obstacle.what);
  // The two functions of a pattern synonym are one declaration.
  const auto& said = diagnostics.all();
  if (!said.empty() && said.back().loc == obstacle.loc && said.back().message == message) return;
  if (tree.is_library) {
    diagnostics.error(obstacle.loc, std::move(message));
  } else {
    diagnostics.warning(obstacle.loc, std::move(message));
  }
}

std::string stop_message(std::string_view subject, const Obstacle& obstacle) {
  return fmt::format(
      "the run reached {}, which is not compiled: it uses {}, which is not supported", subject,
      obstacle.what);
}

std::string_view written_name(const Program& program, Name name) {
  const std::string_view text = program[name];
  return text.starts_with("$m") || text.starts_with("$b") ? text.substr(2) : text;
}

void make_opaque(Program& program, const Module& tree, Binding& binding, Items<ValueName> names,
                 Diagnostics& diagnostics) {
  const Obstacle& obstacle = *binding.obstacle;
  const SourceLoc loc = binding.loc;
  const std::string_view name = names.empty() ? "_" : written_name(program, names.front().name);
  warn_of(obstacle, fmt::format("`{}` is not compiled", name), tree, diagnostics);
  const std::string message =
      stop_message(fmt::format("`{}.{}`", program[tree.name], name), obstacle);
  for (const ValueName& defined : names) {
    if (defined.symbol && program[defined.symbol].kind == SymbolKind::Value) {
      program.symbols.edit(defined.symbol).obstacle = program.names.intern(obstacle.what);
    }
  }
  const SymbolId stop = program.builtin("primUnsupported");
  Expr function{loc, Variable{{.loc = loc, .name = program[stop].name, .symbol = stop}}};
  Expr text{loc, Literal{Literal::Kind::String, program.names.intern(message)}};
  RightHandSide rhs{vector_of(GuardedBody{
      .body = {loc, Application{box(std::move(function)), vector_of(std::move(text))}}})};
  binding.typing = {};
  if (names.size() == 1) {
    binding.node = FunctionBinding{names.front(), vector_of(Clause{loc, {}, std::move(rhs)})};
    return;
  }
  Pattern all{loc, WildcardPattern{}};
  for (const ValueName& defined : names) {
    all = {loc, TuplePattern{vector_of(std::move(all), Pattern{loc, VariablePattern{defined}})}};
  }
  binding.node = PatternBinding{std::move(all), std::move(rhs)};
}

}  // namespace pragmasim::syntax
