#pragma once

#include <vector>

#include "core/program.h"

// Making, taking apart and comparing types. See Note [Types].
namespace pragmasim {

TypeId make_type(Program& program, const TypeNode& node);

TypeId tycon_type(Program& program, TyConId tycon, Items<TypeId> arguments = {});
TypeId variable_type(Program& program, LocalId variable);
TypeId function_type(Program& program, TypeId parameter, TypeId result);
TypeId function_type(Program& program, Items<TypeId> parameters, TypeId result);
TypeId list_type(Program& program, TypeId element);
/// Of one component, that component.
TypeId tuple_type(Program& program, Items<TypeId> components);
TypeId unboxed_tuple_type(Program& program, Items<TypeId> components);
/// Binds `variables` in `body`, the first outermost.
TypeId forall_type(Program& program, Items<LocalId> variables, TypeId body);
/// The same without the foralls themselves: what `instantiate_open` undoes.
TypeId abstract_variables(Program& program, Items<LocalId> variables, TypeId body);

/// The body of as many foralls as there are `arguments`, with those put in.
TypeId instantiate(Program& program, TypeId forall, Items<TypeId> arguments);
/// The same, for a type already taken out from under those foralls.
TypeId instantiate_open(Program& program, TypeId body, Items<TypeId> arguments);

/// Replaces each TypeVar for which `replacement` gives a type.
TypeId substitute(Program& program, TypeId type, const std::function<TypeId(LocalId)>& replacement);

/// Appends the TypeVars that `found` lacks, from left to right, each after those of its kind.
void collect_variables(const Program& program, TypeId type, std::vector<LocalId>& found);

struct TypeSpine {
  TypeId head;    ///< none for a function type
  TyConId tycon;  ///< none if the head is not a constructor; `->` for a function type
  std::vector<TypeId> arguments;
};
TypeSpine type_spine(const Program& program, TypeId type);

inline bool is_unlifted(const Program& program, TypeId type) { return program[type].is_unlifted; }

/// Equal but for the names of forall-bound variables.
bool same_type(const Program& program, TypeId left, TypeId right);

/// The role of the argument at `index`. Classes and families can tell any two types apart.
Role role_of(const Program& program, TyConId tycon, std::size_t index);

/// What a fully applied newtype wraps, and none for any other type.
TypeId unwrap_newtype(Program& program, TypeId type);

/// How many dictionaries a value of this type takes before its first ordinary argument.
std::uint32_t dictionary_count(const Program& program, TypeId type);

}  // namespace pragmasim
