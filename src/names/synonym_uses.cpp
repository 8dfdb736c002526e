// Uses of pattern synonyms, which become calls of their functions. See Note [Pattern synonyms].

#include <fmt/core.h>

#include <algorithm>

#include "names/pattern_synonyms.h"
#include "names/resolver.h"

namespace pragmasim::names {
namespace {

using syntax::box;
using syntax::vector_of;

syntax::ValueName name_at(const Program& program, SymbolId symbol, SourceLoc loc) {
  return {.loc = loc, .name = program[symbol].name, .symbol = symbol};
}

/// The position of a field among those of the synonym, or their number if it is not one.
std::size_t position_of(const Program& program, SymbolId synonym, SymbolId field) {
  const auto fields = program[program[synonym].fields];
  return std::ranges::find(fields, field, &Field::selector) - fields.begin();
}

syntax::ConstructorPattern positional(const Program& program, syntax::RecordPattern record) {
  syntax::ConstructorPattern built{record.constructor};
  built.arguments.resize(program[record.constructor.symbol].fields.size);
  for (syntax::Pattern& argument : built.arguments) argument.loc = record.constructor.loc;
  for (syntax::FieldPattern& field : record.fields) {
    const std::size_t at = position_of(program, record.constructor.symbol, field.field.symbol);
    if (at < built.arguments.size()) built.arguments[at] = std::move(*field.pattern);
  }
  return built;
}

}  // namespace

SymbolId Resolver::synonym_of_field(SymbolId field) const {
  return field && is_synonym(program_[field].parent) ? program_[field].parent : SymbolId{};
}

void Resolver::expand_synonym(syntax::Expr& constructor) {
  const auto* named = std::get_if<syntax::Constructor>(&constructor.node);
  if (!named || !is_synonym(named->name.symbol)) return;
  const Symbol& synonym = program_[named->name.symbol];
  const SourceLoc loc = named->name.loc;
  if (!synonym.builder) {
    diagnostics_.error(
        loc,
        fmt::format("the pattern synonym `{}` is one-way, so it cannot be used in an expression",
                    program_[synonym.name]),
        {"it is defined with `<-`, and has no `where` that says how to build a value"});
    return;
  }
  syntax::Variable builder{{.loc = loc, .name = synonym.name, .symbol = synonym.builder}};
  use(builder.name);
  constructor.node = builder;
  if (!builder_takes_unit(synonym)) return;
  const SymbolId unit = program_[program_[program_.wired.tuples[0]].constructors].front();
  constructor = {
      loc, syntax::Application{
               box(std::move(constructor)),
               vector_of(syntax::Expr{loc, syntax::Constructor{name_at(program_, unit, loc)}})}};
}

void Resolver::expand_synonym(syntax::Pattern& pattern, Binders& binders) {
  auto* record = std::get_if<syntax::RecordPattern>(&pattern.node);
  if (record && is_synonym(record->constructor.symbol))
    pattern.node = positional(program_, std::move(*record));
  auto* applied = std::get_if<syntax::ConstructorPattern>(&pattern.node);
  if (!applied || !is_synonym(applied->constructor.symbol)) return;
  const SourceLoc loc = pattern.loc;
  if (!applied->type_arguments.empty()) {
    scope_.report_obstacle({loc, "a type argument in the pattern of a synonym"});
  }
  const Symbol& synonym = program_[applied->constructor.symbol];
  const auto matching = [&](SymbolId constructor, std::vector<syntax::Pattern> arguments) {
    return syntax::Pattern{
        loc, syntax::ConstructorPattern{name_at(program_, constructor, loc), std::move(arguments)}};
  };
  std::vector<syntax::Pattern> fields = std::move(applied->arguments);
  SymbolId container = program_[synonym.matcher].builder;
  if (!container && synonym.fields.size != 1) {
    container =
        program_[program_[program_.wired.tuples.at(synonym.fields.size)].constructors].front();
  }
  if (container) fields = vector_of(matching(container, std::move(fields)));
  auto function = box(syntax::Expr{loc, syntax::Variable{{.loc = applied->constructor.loc,
                                                          .name = synonym.name,
                                                          .symbol = synonym.matcher}}});
  resolve_view(*function, binders);
  pattern.node = syntax::ViewPattern{std::move(function),
                                     box(matching(program_.builtin("Just"), std::move(fields)))};
}

void Resolver::expand_synonym_construction(syntax::Expr& expr) {
  auto& record = std::get<syntax::RecordConstruction>(expr.node);
  const SymbolId synonym = record.constructor.symbol;
  if (!is_synonym(synonym)) return;
  std::vector<syntax::Expr> arguments;
  for (const Field& field : program_[program_[synonym].fields]) {
    const auto given = std::ranges::find(record.fields, field.selector,
                                         [](const auto& it) { return it.field.symbol; });
    if (field.selector && given != record.fields.end()) {
      arguments.push_back(std::move(*given->value));
    } else {
      diagnostics_.warning(expr.loc,
                           fmt::format("this `{}` has no value for its field {}",
                                       program_[program_[synonym].name], arguments.size() + 1));
      arguments.push_back(library_call("Prelude", "undefined", expr.loc, {}));
    }
  }
  syntax::Expr builder{expr.loc, syntax::Constructor{record.constructor}};
  expand_synonym(builder);
  if (arguments.empty()) {
    expr = std::move(builder);
  } else {
    expr.node = syntax::Application{box(std::move(builder)), std::move(arguments)};
  }
}

/// `r {b = new}` is `case r of P a _ -> P a new`.
void Resolver::expand_synonym_update(syntax::Expr& expr) {
  auto& update = std::get<syntax::RecordUpdate>(expr.node);
  const SymbolId synonym = synonym_of_field(update.fields.front().field.symbol);
  if (!synonym) return;
  const SourceLoc loc = expr.loc;
  const syntax::ValueName constructor = name_at(program_, synonym, loc);
  const LocalScope::Block block(locals_);
  syntax::ConstructorPattern old{constructor};
  for (const Field& field : program_[program_[synonym].fields]) {
    old.arguments.push_back({loc});
    if (std::ranges::count(update.fields, field.selector,
                           [](const auto& it) { return it.field.symbol; }) > 0)
      continue;
    const Name name = program_[field.selector].name;
    const syntax::ValueName kept{.loc = loc, .name = name, .local = locals_.bind(name, loc)};
    old.arguments.back().node = syntax::VariablePattern{kept};
    update.fields.push_back(
        {name_at(program_, field.selector, loc), box(syntax::Expr{loc, syntax::Variable{kept}})});
  }
  syntax::Pattern pattern{loc, std::move(old)};
  Binders binders = new_binders();
  expand_synonym(pattern, binders);
  syntax::Expr rebuilt{loc, syntax::RecordConstruction{constructor, std::move(update.fields)}};
  expand_synonym_construction(rebuilt);
  syntax::Clause only{loc,
                      vector_of(std::move(pattern)),
                      {vector_of(syntax::GuardedBody{.body = std::move(rebuilt)})}};
  expr.node = syntax::Case{std::move(update.record), vector_of(std::move(only))};
}

/// `INLINE pattern P` is about both of its functions.
void Resolver::resolve_synonym_pragmas() {
  std::vector<syntax::PragmaDeclaration> added;
  keep_if(tree_.values.pragmas, [&](const syntax::PragmaDeclaration& pragma) {
    if (!pragma.is_of_synonym) return true;
    const SymbolId synonym = scope_.find_own(Namespace::Value, pragma.target.name).symbol;
    if (!is_synonym(synonym)) return true;  // to be reported as having no binding
    for (const SymbolId function : {program_[synonym].matcher, program_[synonym].builder}) {
      if (!function) continue;
      added.push_back({.loc = pragma.loc,
                       .kind = pragma.kind,
                       .phases = pragma.phases,
                       .target = {pragma.target.loc, program_[function].name},
                       .is_conlike = pragma.is_conlike});
    }
    return false;
  });
  std::ranges::move(added, std::back_inserter(tree_.values.pragmas));
}

}  // namespace pragmasim::names
