#pragma once

#include "types/context.h"

namespace pragmasim::types {

/// The ignored instance that may be why these constraints are unsolved, or null. See Note [What
/// cannot be compiled].
syntax::Box<syntax::Obstacle> find_obstacle(Context& context, Items<Wanted> unsolved);

/// Takes back the errors from number `first` on, if an ignored extension might have allowed the
/// code.
syntax::Box<syntax::Obstacle> excuse_errors(Context& context, std::size_t first);

/// Whether the class instance at `loc` has an equation for `family` that is ignored.
bool has_lost_equation(const Context& context, TyConId family, SourceLoc loc);

}  // namespace pragmasim::types
