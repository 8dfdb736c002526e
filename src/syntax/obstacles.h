#pragma once

#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "core/program.h"
#include "syntax/ast.h"

// What each stage does with an Obstacle. See Note [What cannot be compiled].
namespace pragmasim::syntax {

/// `consequence` is such as "this rule is ignored". In the library, it is an error.
void warn_of(const Obstacle& obstacle, std::string_view consequence, const Module& tree,
             Diagnostics& diagnostics);

/// What a run says when it reaches `subject`.
std::string stop_message(std::string_view subject, const Obstacle& obstacle);

/// The name as the user wrote it: `P` for either function of that pattern synonym.
std::string_view written_name(const Program& program, Name name);

/// Replaces the definition of a binding that has an obstacle by one that stops the run, with a
/// warning. `names` are those that it defines.
void make_opaque(Program& program, const Module& tree, Binding& binding, Items<ValueName> names,
                 Diagnostics& diagnostics);

}  // namespace pragmasim::syntax
