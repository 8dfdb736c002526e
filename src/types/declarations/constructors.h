#pragma once

#include "types/declarations/headers.h"

namespace pragmasim::types {

/// Gives types to the constructors and fields of a data type or newtype, whose parameters must be
/// in scope. See Note [GADT signatures].
void declare_constructors(Context& context, const Header& header,
                          const syntax::DataDeclaration& data);

/// The types that the constructors are made of. Reading them tells of the kinds of the parameters.
std::vector<Ty> constructor_parts(Context& context, const Header& header,
                                  const syntax::DataDeclaration& data);

/// For a data instance's own TyCon on its arguments, the family as the user knows it. Any other
/// type is given back.
Ty family_type(Arena& arena, Ty instance);

/// Whether this is the TyCon of a `data instance` or a `newtype instance`.
inline bool is_data_instance(const Program& program, TyConId tycon) {
  return tycon && program[tycon].parent &&
         program[program[tycon].parent].sort == TyConKind::DataFamily;
}

}  // namespace pragmasim::types
