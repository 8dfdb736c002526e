// `do`, with `mdo` and `rec`. A run of statements that use each other's variables early is a knot:
//     rec a <- f b               (a, b) <- mfix (\~(_, b') -> do a <- f b'
//         b <- g a       ==>                                     b <- g a
//                                                                return (a, b))
// A `rec` block is one knot. An `mdo` has the smallest knots that will do, as in GHC.

#include <algorithm>

#include "names/resolver.h"
#include "names/tupled.h"

namespace pragmasim::names {
namespace {

using syntax::box;
using syntax::ValueName;
using syntax::vector_of;

syntax::Do* rec_block(syntax::Statement& statement) {
  auto* plain = std::get_if<syntax::ExprStatement>(&statement.node);
  auto* block = plain ? std::get_if<syntax::Do>(&plain->expr.node) : nullptr;
  return block && block->form == syntax::Do::Form::Rec ? block : nullptr;
}

void collect_variables(const syntax::Pattern& pattern, std::vector<ValueName>& found) {
  std::visit(
      [&](const auto& node) {
        if constexpr (requires { node.name; }) found.push_back(node.name);
        if constexpr (requires { node.pattern; }) {
          collect_variables(*node.pattern, found);
        } else if constexpr (requires { node.items; }) {
          for (const auto& item : node.items) collect_variables(item, found);
        } else if constexpr (requires { node.arguments; }) {
          for (const auto& argument : node.arguments) collect_variables(argument, found);
        } else if constexpr (requires { node.operands; }) {
          for (const auto& operand : node.operands) collect_variables(operand, found);
        } else if constexpr (requires { node.fields; }) {
          for (const auto& field : node.fields) collect_variables(*field.pattern, found);
        }
      },
      pattern.node);
}

/// Those that a statement names, before it is resolved.
std::vector<ValueName> variables_of(const syntax::Statement& statement) {
  std::vector<ValueName> found;
  if (const auto* bind = std::get_if<syntax::BindStatement>(&statement.node)) {
    collect_variables(bind->pattern, found);
  } else if (const auto* let = std::get_if<syntax::LetStatement>(&statement.node)) {
    for (const syntax::Binding& binding : let->declarations->bindings) {
      std::visit(Overloaded{[&](const syntax::FunctionBinding& it) { found.push_back(it.name); },
                            [&](const syntax::PatternBinding& it) {
                              collect_variables(it.pattern, found);
                            }},
                 binding.node);
    }
  }
  return found;
}

}  // namespace

struct Resolver::Knot {
  /// The three variables that one name of the source becomes.
  struct Variable {
    ValueName early;  ///< the parameter of the lambda; without a `local` if `..` binds the name
    ValueName inner;  ///< what its statement binds
    ValueName outer;  ///< what the statements after the knot see
  };
  std::size_t position = 0;  ///< in the new block
  std::vector<syntax::Statement> statements;
  std::vector<Variable> variables;
};

void Resolver::resolve(syntax::Do& block) {
  const LocalScope::Block scope(locals_);
  std::vector<syntax::Statement> plain;
  plain.reserve(block.statements.size());
  std::vector<syntax::Statement> waiting;  // of an `mdo`, all but the last
  std::vector<Knot> knots;
  const bool is_mdo = std::exchange(block.form, syntax::Do::Form::Plain) == syntax::Do::Form::Mdo;
  for (syntax::Statement& statement : block.statements) {
    syntax::Do* rec = rec_block(statement);
    if (&statement == &block.statements.back() || (!is_mdo && !rec)) {
      resolve_recursively(std::exchange(waiting, {}), /*in_segments=*/true, plain, knots);
      resolve(statement);
      plain.push_back(std::move(statement));
    } else if (!is_mdo) {
      resolve_recursively(std::move(rec->statements), /*in_segments=*/false, plain, knots);
    } else if (rec) {
      std::ranges::move(rec->statements, std::back_inserter(waiting));
    } else {
      waiting.push_back(std::move(statement));
    }
  }
  // Only now is it known which variables are used after their knot.
  for (Knot& knot : knots) {
    const std::size_t position = knot.position;
    plain[position] = tie(std::move(knot));
  }
  block.statements = std::move(plain);
}

void Resolver::resolve_recursively(std::vector<syntax::Statement> statements, bool in_segments,
                                   std::vector<syntax::Statement>& into, std::vector<Knot>& knots) {
  if (statements.empty()) return;
  Binders binders = new_binders();
  std::vector<std::size_t> bound_by;
  for (std::size_t i = 0; i < statements.size(); ++i) {
    for (ValueName name : variables_of(statements[i])) bind(name, binders);
    bound_by.resize(binders.names.size(), i);
  }
  std::unordered_map<Name, ValueName> early;
  for (const ValueName& name : binders.names) early[name.name] = name;

  Knot knot;
  std::size_t first_name = locals_.names().size();
  for (std::size_t i = 0; i < statements.size(); ++i) {
    resolve(statements[i]);
    knot.statements.push_back(std::move(statements[i]));
    const std::size_t start = i + 1 - knot.statements.size();
    std::optional<std::size_t> reach;  // the last statement whose variable is used early
    for (std::size_t end = bound_by.size(); !reach && end > 0 && bound_by[end - 1] >= start;
         --end) {
      if (locals_[binders.names[end - 1].local].is_used) reach = bound_by[end - 1];
    }
    if (!in_segments) reach = statements.size() - 1;
    if (reach > i) continue;
    if (reach) {
      const std::vector<Name> names(
          locals_.names().begin() + static_cast<std::ptrdiff_t>(first_name), locals_.names().end());
      for (const Name name : names) {
        const syntax::VariableId inner = locals_.find(name);
        const SourceLoc loc = locals_[inner].loc;
        knot.variables.push_back({early[name],
                                  {.loc = loc, .name = name, .local = inner},
                                  {.loc = loc, .name = name, .local = locals_.bind(name, loc)}});
      }
      knot.position = into.size();
      into.emplace_back();
      knots.push_back(std::move(knot));
    } else {
      into.push_back(std::move(knot.statements.front()));
    }
    knot = {};
    first_name = locals_.names().size();
  }
}

syntax::Statement Resolver::tie(Knot knot) {
  const SourceLoc loc = knot.statements.front().loc;
  const auto is_used = [&](const ValueName& name) {
    return name.local && locals_[name.local].is_used;
  };
  const auto pattern_for = [&](const ValueName& name) {
    return is_used(name) ? syntax::Pattern{loc, syntax::VariablePattern{name}}
                         : syntax::Pattern{loc};
  };
  std::vector<syntax::Pattern> early;
  std::vector<syntax::Expr> inner;
  std::vector<syntax::Pattern> outer;
  for (const Knot::Variable& variable : knot.variables) {
    if (!is_used(variable.early) && !is_used(variable.outer)) continue;
    early.push_back(pattern_for(variable.early));
    inner.push_back({loc, syntax::Variable{variable.inner}});
    outer.push_back(pattern_for(variable.outer));
  }
  const SymbolId unit = program_[program_[program_.wired.tuples[0]].constructors].front();
  syntax::Expr nothing{
      loc, syntax::Constructor{{.loc = loc, .name = program_[unit].name, .symbol = unit}}};
  syntax::Expr results = tupled<syntax::Tuple>(std::move(inner), std::move(nothing));
  knot.statements.push_back(
      {loc, syntax::ExprStatement{
                library_call("Control.Monad", "return", loc, vector_of(std::move(results)))}});
  syntax::Pattern lazy{loc, syntax::LazyPattern{box(tupled<syntax::TuplePattern>(
                                std::move(early), syntax::Pattern{loc}))}};
  syntax::Expr step{loc,
                    syntax::Lambda{vector_of(std::move(lazy)),
                                   box(syntax::Expr{loc, syntax::Do{std::move(knot.statements)}})}};
  return {loc, syntax::BindStatement{
                   tupled<syntax::TuplePattern>(std::move(outer), syntax::Pattern{loc}),
                   library_call("Control.Monad.Fix", "mfix", loc, vector_of(std::move(step)))}};
}

}  // namespace pragmasim::names
