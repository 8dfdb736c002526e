#include "desugar/shapes.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "core/build.h"
#include "core/terms.h"
#include "core/types.h"

namespace pragmasim::desugar {
namespace {

std::string spelling_for(const Program& program, TypeId type) {
  constexpr std::array<std::string_view, 19> kKeywords = {
      "case", "class",    "data", "default", "deriving", "do", "else", "foreign", "if",   "import",
      "in",   "instance", "let",  "module",  "newtype",  "of", "then", "type",    "where"};
  const TypeSpine spine = type_spine(program, type);
  if (!spine.tycon) return "x";
  std::string name(program[program[spine.tycon].name]);
  if (program[type].is_dictionary) return "$d" + name;
  if (name == "->") return "f";
  if (name == "[]") return "list";
  if (name == "()") return "unit";
  if (name == "(,)") return "pair";
  if (name[0] == '(') return "tuple";
  if (name.ends_with('#')) return "x";
  if (name[0] < 'A' || name[0] > 'Z') return "x";
  name[0] = static_cast<char>(name[0] - 'A' + 'a');
  return std::ranges::find(kKeywords, name) == kKeywords.end() ? name : "x";
}

bool takes_parameter(const Program& program, TypeId type) {
  return program.as<TypeForall>(type) || program.as<TypeFun>(type);
}

bool is_evaluated(const Program& program, ExprId expr) {
  const ExprId value = without_cast(program, expr);
  const SymbolId head = referenced_symbol(program, as_call(program, value).head);
  return program.as<Literal>(value) || (head && program[head].kind == SymbolKind::Constructor);
}

ExprId construct_saturated(Program& program, ExprId head, Arguments arguments) {
  const Symbol& constructor = program[referenced_symbol(program, head)];
  if (program[constructor.owner].sort == TyConKind::Newtype) {
    return make_cast(program, arguments.back(), applied_type(program, constructor.type, arguments));
  }
  const auto fields = program[constructor.fields];
  const auto values = std::span(arguments).last(fields.size());
  std::vector<Binding> forced;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!fields[i].is_strict || is_evaluated(program, values[i])) continue;
    forced.push_back({{}, values[i]});
    if (is_trivial(program, values[i])) continue;
    const TypeId type = program[values[i]].type;
    forced.back().local = new_local(program, name_for(program, type), type);
    values[i] = make_ref(program, forced.back().local);
  }
  ExprId result = make_app(program, head, arguments);
  for (const Binding& field : std::views::reverse(forced)) {
    result = make_force(program, field.value, field.local, result);
  }
  return result;
}

}  // namespace

Name name_for(Program& program, TypeId type) {
  return program.names.intern(spelling_for(program, type));
}

LocalId take_parameter(Program& program, TypeId& type) {
  if (const auto* forall = program.as<TypeForall>(type)) {
    const LocalId variable = new_type_variable(program, forall->name, forall->kind);
    type = instantiate(program, type, {variable_type(program, variable)});
    return variable;
  }
  const auto& fun = std::get<TypeFun>(program[type].node);
  type = fun.result;
  return new_local(program, name_for(program, fun.parameter), fun.parameter);
}

std::vector<LocalId> take_context(Program& program, TypeId& type) {
  std::vector<LocalId> parameters;
  while (takes_parameter(program, type)) {
    const auto* fun = program.as<TypeFun>(type);
    if (fun && !program[fun->parameter].is_dictionary) break;
    parameters.push_back(take_parameter(program, type));
  }
  return parameters;
}

Arguments as_arguments(Program& program, Items<LocalId> parameters) {
  Arguments arguments;
  arguments.reserve(parameters.size());
  for (const LocalId parameter : parameters) arguments.push_back(make_argument(program, parameter));
  return arguments;
}

std::vector<LocalId> alternative_fields(Program& program, SymbolId constructor, TypeId type,
                                        Items<LocalId> context) {
  TypeId rest =
      instantiate(program, program[constructor].type, type_spine(program, type).arguments);
  rest = applied_type(program, rest, as_arguments(program, context));
  std::vector<LocalId> fields(context.begin(), context.end());
  if (context.empty()) fields = take_context(program, rest);
  const Name unused = program.names.intern("_");
  while (const auto* fun = program.as<TypeFun>(rest)) {
    fields.push_back(new_local(program, unused, fun->parameter));
    rest = fun->result;
  }
  return fields;
}

bool has_unlifted_type(const Program& program, ExprId expr) {
  return is_unlifted(program, program[expr].type) && !is_type_arg(program, expr);
}

bool is_trivial(const Program& program, ExprId expr) {
  const Call call = as_call(program, without_cast(program, expr));
  if (const auto* literal = program.as<Literal>(call.head)) {
    return literal->kind != LiteralKind::String || program[literal->text()].empty();
  }
  return (program.as<LocalRef>(call.head) || program.as<GlobalRef>(call.head)) &&
         std::ranges::all_of(call.arguments,
                             [&](ExprId argument) { return is_type_arg(program, argument); });
}

ExprId share(Program& program, ExprId value, std::vector<Binding>& shared) {
  if (!is_ordinary(program, value) || is_trivial(program, value)) return value;
  const TypeId type = program[value].type;
  shared.push_back({new_local(program, name_for(program, type), type), value});
  return make_ref(program, shared.back().local);
}

std::vector<Binding> evaluate_unlifted(Program& program, Arguments& arguments) {
  std::vector<Binding> first;
  for (ExprId& argument : arguments) {
    if (has_unlifted_type(program, argument)) argument = share(program, argument, first);
  }
  return first;
}

ExprId make_lets(Program& program, Items<Binding> bindings, ExprId body) {
  for (std::size_t i = bindings.size(); i-- > 0;) {
    const Binding& binding = bindings[i];
    body = has_unlifted_type(program, binding.value)
               ? make_force(program, binding.value, binding.local, body)
               : make_let(program, binding, body);
  }
  return body;
}

ExprId tuple_of(Program& program, const Arguments& components) {
  std::vector<TypeId> types;
  types.reserve(components.size());
  for (const ExprId component : components) types.push_back(program[component].type);
  const TyCon& tuple = program[program.wired.tuples.at(components.size())];
  return make_call(program, program[tuple.constructors].front(), types, components);
}

ExprId component_of(Program& program, ExprId tuple, std::size_t index) {
  const TypeId type = program[tuple].type;
  const SymbolId constructor =
      program[program[type_spine(program, type).tycon].constructors].front();
  const std::vector<LocalId> fields = alternative_fields(program, constructor, type);
  program.locals.edit(fields[index]).name = program.names.intern("x");
  return make_case(program, tuple, {},
                   {{constructor, {}, program.list(fields), make_ref(program, fields[index])}});
}

ExprId make_if(Program& program, ExprId condition, ExprId when_true, ExprId when_false) {
  const auto truths = program[program[program.builtin_tycon("Bool")].constructors];
  return make_case(program, condition, {},
                   {{.constructor = truths[1], .body = when_true},
                    {.constructor = truths[0], .body = when_false}});
}

ExprId make_force(Program& program, ExprId value, LocalId binder, ExprId body) {
  return make_case(program, value, binder, {Alternative{.body = body}});
}

ExprId construct(Program& program, SymbolId constructor, Arguments arguments, SourceLoc site) {
  if (std::vector<Binding> first = evaluate_unlifted(program, arguments); !first.empty()) {
    return make_lets(program, first, construct(program, constructor, std::move(arguments), site));
  }
  const Symbol& symbol = program[constructor];
  const ExprId head = make_ref(program, constructor, site);
  if (program[symbol.owner].sort != TyConKind::Newtype &&
      std::ranges::none_of(program[symbol.fields], &Field::is_strict)) {
    return make_app(program, head, arguments);
  }
  TypeId rest = applied_type(program, symbol.type, arguments);
  std::vector<Binding> shared;
  std::vector<LocalId> missing;
  if (takes_parameter(program, rest)) {
    for (ExprId& argument : arguments) argument = share(program, argument, shared);
  }
  while (takes_parameter(program, rest)) {
    missing.push_back(take_parameter(program, rest));
    arguments.push_back(make_argument(program, missing.back()));
  }
  const ExprId value = construct_saturated(program, head, std::move(arguments));
  return make_lets(program, shared, make_lambda(program, missing, value));
}

ExprId make_stop(Program& program, TypeId type, std::string_view message) {
  return make_call(program, program.builtin("primUnsupported"), {type},
                   {make_string(program, message)});
}

ExprId make_failure(Program& program, std::string_view thrower, TypeId type, SourceLoc loc,
                    std::string_view subject) {
  return make_call(program, program.builtin(thrower), {type},
                   {make_location(program, loc), make_string(program, subject)});
}

}  // namespace pragmasim::desugar
