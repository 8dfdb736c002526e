#pragma once

#include "types/declarations/headers.h"

// The equations of families: closed, open, associated with a class, and implied by an instance.
namespace pragmasim::types {

/// Brings its variables into scope, and adds them to `variables`. Its family must be of the given
/// sort, and its result of `kind`.
Ty read_family_head(Context& context, const syntax::FamilyHead& head, TyConKind sort, Ty kind,
                    std::vector<LocalId>& variables);

/// Quantifies the variables of `left`.
Axiom make_axiom(Context& context, SourceLoc loc, Ty left, Ty right);

/// Adds it to its open family or data family. Throws IllFormed if it conflicts with another.
void add_family_instance(Context& context, const Axiom& axiom);

/// Notes in both that the family belongs to the class, and which parameters they share.
void associate_family(Context& context, const Header& family, const Header& of_class);

/// Reads what the declaration of a family says beyond its header.
void declare_family(Context& context, const Header& header,
                    const syntax::FamilyDeclaration& family);

/// Reads the module's `type instance` declarations, also those in class instances.
void declare_type_instances(Context& context);

/// The call of an associated family that belongs to the class instance `head`: `Item [a]` for
/// `Container [a]`. Its other arguments are `others` in turn, which is given new variables as
/// needed.
Ty associated_call(Arena& arena, TyConId family, Ty head, std::vector<Ty>& others);

/// For a class instance, checks the equations in it, and adds the defaults of those that it lacks.
void complete_associated_types(Context& context, Ty head, SourceLoc loc);

}  // namespace pragmasim::types
