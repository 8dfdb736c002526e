#pragma once

#include "core/program.h"
#include "syntax/ast_types.h"

namespace pragmasim::names {

/// Whether the module would export `name` if the library were all of GHC's, or might if it stands
/// for one that is absent.
bool may_lack(const Program& program, ModuleId module, Name name);

/// What keeps a program from having methods of its own for this class of the library, or null.
syntax::Box<syntax::Obstacle> obstacle_to_instances(const Program& program, TyConId of_class,
                                                    SourceLoc loc);

}  // namespace pragmasim::names
