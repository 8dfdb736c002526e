#include "core/wired_in.h"

#include <fmt/core.h>

#include "core/build.h"
#include "core/types.h"

namespace pragmasim {
namespace {

TyConId declare_type(Program& program, std::string_view name, std::uint32_t arity,
                     bool is_unlifted = false) {
  const TypeId star = tycon_type(program, program.wired.type_kind);
  return program.add_tycon({.name = program.names.intern(name),
                            .is_unlifted = is_unlifted,
                            .arity = arity,
                            .kind = function_type(program, std::vector(arity, star), star)});
}

struct Parameters {
  std::vector<LocalId> variables;
  std::vector<TypeId> types;
};

Parameters fresh_parameters(Program& program, std::uint32_t count) {
  Parameters parameters;
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto name = i < 26 ? std::string(1, static_cast<char>('a' + i)) : fmt::format("t{}", i);
    parameters.variables.push_back(new_type_variable(program, program.names.intern(name)));
    parameters.types.push_back(variable_type(program, parameters.variables.back()));
  }
  return parameters;
}

SymbolId declare_constructor(Program& program, std::string_view name, TyConId owner,
                             const Parameters& parameters, Items<TypeId> fields) {
  const TypeId result = tycon_type(program, owner, parameters.types);
  const auto siblings = program[program[owner].constructors];
  std::vector<SymbolId> constructors(siblings.begin(), siblings.end());
  constructors.push_back(program.add_symbol(
      {.name = program.names.intern(name),
       .kind = SymbolKind::Constructor,
       .type = forall_type(program, parameters.variables, function_type(program, fields, result)),
       .arity = static_cast<std::uint32_t>(fields.size()),
       .index = static_cast<std::uint32_t>(siblings.size()),
       .owner = owner,
       .fields = program.list(std::vector<Field>(fields.size()))}));
  program.tycons.edit(owner).constructors = program.list(constructors);
  return constructors.back();
}

void declare_list(Program& program) {
  WiredIn& wired = program.wired;
  wired.list = declare_type(program, "[]", 1);
  const Parameters element = fresh_parameters(program, 1);
  wired.nil = declare_constructor(program, "[]", wired.list, element, {});
  wired.cons = declare_constructor(program, ":", wired.list, element,
                                   {element.types[0], list_type(program, element.types[0])});
  program.symbols.edit(wired.cons).fixity = {Associativity::Right, 5};
  program.symbols.edit(wired.cons).is_infix = true;
}

void declare_tuple(Program& program, std::uint32_t size) {
  const std::string name = fmt::format("({})", std::string(size == 0 ? 0 : size - 1, ','));
  program.wired.tuples[size] = declare_type(program, name, size);
  const Parameters components = fresh_parameters(program, size);
  declare_constructor(program, name, program.wired.tuples[size], components, components.types);
}

void declare_unboxed_tuple(Program& program, std::uint32_t size) {
  const std::string inside = size == 0 ? " " : size == 1 ? "_" : std::string(size - 1, ',');
  const std::string name = fmt::format("(#{}#)", inside);
  const TyConId tycon = program.wired.unboxed_tuples[size] =
      declare_type(program, name, size, true);
  const Parameters components = fresh_parameters(program, size);
  declare_constructor(program, name, tycon, components, components.types);
}

void declare_unlifted_types(Program& program) {
  WiredIn& wired = program.wired;
  for (std::uint32_t size = 0; size <= kLargestTuple; ++size) declare_unboxed_tuple(program, size);
  wired.int_hash = declare_type(program, "Int#", 0, true);
  wired.word_hash = declare_type(program, "Word#", 0, true);
  wired.char_hash = declare_type(program, "Char#", 0, true);
  wired.double_hash = declare_type(program, "Double#", 0, true);
  wired.float_hash = declare_type(program, "Float#", 0, true);
  wired.addr_hash = declare_type(program, "Addr#", 0, true);
}

/// Its parameters may be of any one kind.
TyConId declare_class(Program& program, std::string_view name, std::uint32_t arity) {
  const Parameters kind = fresh_parameters(program, 1);
  const TypeId constraint = tycon_type(program, program.wired.constraint_kind);
  const TypeId whole = function_type(program, std::vector(arity, kind.types[0]), constraint);
  return program.add_tycon({.name = program.names.intern(name),
                            .sort = TyConKind::Class,
                            .fixity = {Associativity::None, 4},
                            .arity = arity,
                            .kind = forall_type(program, kind.variables, whole)});
}

/// A class whose dictionary holds nothing but evidence of `equality` between its two arguments.
TyConId declare_boxed_equality(Program& program, std::string_view name, TyConId equality) {
  const TyConId boxed = declare_class(program, name, 2);
  Parameters sides = fresh_parameters(program, 2);
  sides.variables.push_back(new_type_variable(program, program.names.intern("co"),
                                              tycon_type(program, equality, sides.types)));
  declare_constructor(program, fmt::format("C:{}", name), boxed, sides, {});
  return boxed;
}

void declare_equalities(Program& program) {
  WiredIn& wired = program.wired;
  wired.evidence = declare_type(program, "Evidence#", 0);
  wired.nominal_equality = declare_type(program, "~#", 2);
  wired.representational_equality = declare_type(program, "~R#", 2);
  wired.equality = declare_boxed_equality(program, "~", wired.nominal_equality);
  wired.coercible = declare_boxed_equality(program, "Coercible", wired.representational_equality);
  wired.holds = declare_class(program, "$Holds", 1);
}

}  // namespace

void declare_wired_in(Program& program) {
  program.wired.type_kind = program.add_tycon({.name = program.names.intern("Type")});
  program.wired.constraint_kind = program.add_tycon({.name = program.names.intern("Constraint")});
  program.wired.arrow = declare_type(program, "->", 2);
  declare_list(program);
  declare_tuple(program, 0);
  for (std::uint32_t size = 2; size <= kLargestTuple; ++size) declare_tuple(program, size);
  declare_unlifted_types(program);
  declare_equalities(program);
  program.wired.any_kind = declare_type(program, "_", 0);
  program.wired.named_kind = declare_type(program, "::", 2);
}

}  // namespace pragmasim
