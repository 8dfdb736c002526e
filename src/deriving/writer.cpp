#include "deriving/writer.h"

#include <fmt/core.h>

#include <string>

namespace pragmasim::deriving {

using syntax::box;
using syntax::vector_of;

std::optional<Box> box_of(const Program& program, TypeId type) {
  const auto* named = program.as<TypeCon>(type);
  const TyConId tycon = named ? named->tycon : TyConId{};
  if (tycon == program.wired.int_hash) return Box{"I#", "#"};
  if (tycon == program.wired.word_hash) return Box{"boxWord", "##"};
  if (tycon == program.wired.char_hash) return Box{"C#", "#"};
  if (tycon == program.wired.float_hash) return Box{"F#", "#"};
  if (tycon == program.wired.double_hash) return Box{"D#", "##"};
  return std::nullopt;
}

std::vector<TypeId> field_types(const Program& program, SymbolId constructor) {
  TypeId type = program[constructor].type;
  while (const auto* forall = program.as<TypeForall>(type)) type = forall->body;
  std::vector<TypeId> types;
  for (; const auto* function = program.as<TypeFun>(type); type = function->result)
    types.push_back(function->parameter);
  types.erase(types.begin(), types.end() - program[constructor].fields.size);  // its dictionaries
  return types;
}

Variable Writer::fresh(std::string_view name) {
  return {.loc = loc_, .name = program_.names.intern(name), .local = {++tree_.variable_count}};
}

std::vector<Variable> Writer::fresh_fields(std::string_view prefix, SymbolId constructor) {
  std::vector<Variable> fields;
  for (const TypeId type : field_types(program_, constructor)) {
    fields.push_back(fresh(fmt::format("{}{}", prefix, fields.size() + 1)));
    if (const auto found = box_of(program_, type)) boxes_[fields.back().local] = *found;
  }
  return fields;
}

syntax::ValueName Writer::name_of(SymbolId symbol) const {
  return {.loc = loc_, .name = program_[symbol].name, .symbol = symbol};
}

syntax::Expr Writer::use(const Variable& variable) const {
  return expr(syntax::Variable{variable});
}

syntax::Expr Writer::use(SymbolId symbol) const {
  return program_[symbol].kind == SymbolKind::Constructor
             ? expr(syntax::Constructor{name_of(symbol)})
             : expr(syntax::Variable{name_of(symbol)});
}

syntax::Expr Writer::boxed(const Variable& field) const {
  return boxes_.contains(field.local) ? call(boxes_.at(field.local).constructor, use(field))
                                      : use(field);
}

std::string_view Writer::hashes_of(const Variable& field) const {
  return boxes_.contains(field.local) ? boxes_.at(field.local).hashes : "";
}

std::vector<syntax::Expr> Writer::use_all(Items<Variable> variables) const {
  std::vector<syntax::Expr> uses;
  for (const Variable& variable : variables) uses.push_back(use(variable));
  return uses;
}

syntax::Expr Writer::number(std::size_t value) const {
  return expr(syntax::Literal{syntax::Literal::Kind::Integer,
                              program_.names.intern(std::to_string(value))});
}

syntax::Expr Writer::text(std::string_view value) const {
  return expr(syntax::Literal{syntax::Literal::Kind::String, program_.names.intern(value)});
}

syntax::Expr Writer::apply(syntax::Expr function, std::vector<syntax::Expr> arguments) const {
  if (arguments.empty()) return function;
  return expr(syntax::Application{box(std::move(function)), std::move(arguments)});
}

syntax::Expr Writer::choose(syntax::Expr condition, syntax::Expr when_true,
                            syntax::Expr when_false) const {
  return expr(
      syntax::If{box(std::move(condition)), box(std::move(when_true)), box(std::move(when_false))});
}

syntax::Expr Writer::lambda(Items<Variable> parameters, syntax::Expr body) const {
  return expr(syntax::Lambda{bind_all(parameters), box(std::move(body))});
}

syntax::Expr Writer::match(syntax::Expr scrutinee, std::vector<syntax::Clause> alternatives) const {
  return expr(syntax::Case{box(std::move(scrutinee)), std::move(alternatives)});
}

syntax::Expr Writer::list(std::vector<syntax::Expr> items) const {
  return items.empty() ? use(program_.wired.nil) : expr(syntax::ListExpr{std::move(items)});
}

syntax::Expr Writer::recursive(const Variable& variable, syntax::Expr value) const {
  syntax::Declarations block;
  block.bindings.push_back(
      {loc_, syntax::FunctionBinding{variable, vector_of(clause({}, std::move(value)))}});
  block.groups = block.inference_groups = {{.members = {0}, .is_recursive = true}};
  return expr(syntax::Let{box(std::move(block)), box(use(variable))});
}

syntax::Expr Writer::join_right(std::string_view op, std::vector<syntax::Expr> operands) const {
  syntax::Expr joined = std::move(operands.back());
  for (operands.pop_back(); !operands.empty(); operands.pop_back()) {
    joined = call(op, std::move(operands.back()), std::move(joined));
  }
  return joined;
}

syntax::Pattern Writer::bind(const Variable& variable) const {
  return {loc_, syntax::VariablePattern{variable}};
}

syntax::Pattern Writer::bind(SymbolId constructor, Items<Variable> fields) const {
  return {loc_, syntax::ConstructorPattern{name_of(constructor), bind_all(fields)}};
}

std::vector<syntax::Pattern> Writer::bind_all(Items<Variable> variables) const {
  std::vector<syntax::Pattern> patterns;
  for (const Variable& variable : variables) patterns.push_back(bind(variable));
  return patterns;
}

syntax::Pattern Writer::match(SymbolId constructor, std::vector<syntax::Pattern> fields) const {
  return {loc_, syntax::ConstructorPattern{name_of(constructor), std::move(fields)}};
}

syntax::Pattern Writer::pair(syntax::Pattern first, syntax::Pattern second) const {
  return {loc_, syntax::TuplePattern{vector_of(std::move(first), std::move(second))}};
}

syntax::Statement Writer::draw(const Variable& variable, syntax::Expr source) const {
  return {loc_, syntax::BindStatement{bind(variable), std::move(source)}};
}

syntax::Clause Writer::clause(std::vector<syntax::Pattern> patterns, syntax::Expr body) const {
  return {loc_, std::move(patterns), {vector_of(syntax::GuardedBody{.body = std::move(body)})}};
}

syntax::Clause Writer::alternative(syntax::Pattern pattern, syntax::Expr body) const {
  return clause(vector_of(std::move(pattern)), std::move(body));
}

void Writer::define(std::string_view method, std::vector<syntax::Pattern> patterns,
                    syntax::Expr body) {
  define(program_.builtin(method), std::move(patterns), std::move(body));
}

void Writer::define(SymbolId selector, std::vector<syntax::Pattern> patterns, syntax::Expr body) {
  const auto last = [&]() -> syntax::FunctionBinding& {
    return std::get<syntax::FunctionBinding>(methods_.bindings.back().node);
  };
  if (methods_.bindings.empty() || last().name.symbol != selector) {
    methods_.bindings.push_back({loc_, syntax::FunctionBinding{name_of(selector)}});
  }
  last().clauses.push_back(clause(std::move(patterns), std::move(body)));
}

void Writer::define_simply(std::string_view method, Items<Variable> parameters, syntax::Expr body) {
  define(method, bind_all(parameters), std::move(body));
}

}  // namespace pragmasim::deriving
