#pragma once

#include <vector>

#include "core/program.h"

// Pieces of Core that several constructs are made of. Nothing here knows the syntax tree.
namespace pragmasim::desugar {

using Arguments = std::vector<ExprId>;

/// For a variable that the user did not name: `list`, `pair`, `tree`, `$dShow`.
Name name_for(Program& program, TypeId type);

/// A new variable for the next forall or arrow of `type`, which moves on past it.
LocalId take_parameter(Program& program, TypeId& type);
/// The same for all the type variables and dictionaries that `type` starts with.
std::vector<LocalId> take_context(Program& program, TypeId& type);
Arguments as_arguments(Program& program, Items<LocalId> parameters);

/// The variables of an alternative for `constructor` on a value of this type; the values are named
/// `_`. The existential variables and stored dictionaries are new unless `context` has them.
std::vector<LocalId> alternative_fields(Program& program, SymbolId constructor, TypeId type,
                                        Items<LocalId> context = {});

/// Whether its values are never thunks: Int#, or an unboxed tuple.
bool has_unlifted_type(const Program& program, ExprId expr);

/// Using it twice repeats no work and adds no code.
bool is_trivial(const Program& program, ExprId expr);

/// `value` if it is trivial, and otherwise a variable for it, whose binding joins `shared`.
ExprId share(Program& program, ExprId value, std::vector<Binding>& shared);
/// Shares the arguments of unlifted type, which are computed before the call.
std::vector<Binding> evaluate_unlifted(Program& program, Arguments& arguments);
/// The first binding outermost. An unlifted value cannot wait, and so is bound by a `case`.
ExprId make_lets(Program& program, Items<Binding> bindings, ExprId body);

ExprId tuple_of(Program& program, const Arguments& components);
/// `case tuple of (_, x, _) -> x`.
ExprId component_of(Program& program, ExprId tuple, std::size_t index);

ExprId make_if(Program& program, ExprId condition, ExprId when_true, ExprId when_false);
/// `case value of binder -> body`, where there need not be a binder.
ExprId make_force(Program& program, ExprId value, LocalId binder, ExprId body);

/// A constructor as the source means it, with any number of arguments: it evaluates its strict
/// fields, and a newtype's is a cast.
ExprId construct(Program& program, SymbolId constructor, Arguments arguments, SourceLoc site = {});

/// Stops the run with `message`. See Note [What cannot be compiled].
ExprId make_stop(Program& program, TypeId type, std::string_view message);

/// A call of one of the library's `thrower :: String -> String -> a`, such as `patternError`.
ExprId make_failure(Program& program, std::string_view thrower, TypeId type, SourceLoc loc,
                    std::string_view subject);

}  // namespace pragmasim::desugar
