#pragma once

#include "core/program.h"

namespace pragmasim::desugar {

// Note [Dictionaries and unsafeCoerce]
// In GHC the dictionary of a class with one method is that method, and the `reflection` package
// counts on it:
//     newtype Gift a r = Gift (Given a => r)
//     give x k = unsafeCoerce (Gift k) x
// Here every dictionary is a data value. So a coercion that gives a function an ordinary value for
// such a dictionary wraps that value. One that confuses the two in another way stops the run.

/// Whether it is the library's `unsafeCoerce` or `unsafeCoerce#`.
bool is_unsafe_coerce(const Program& program, SymbolId symbol);

/// What stands for `unsafeCoerce @from @to`, or none if that will do.
ExprId dictionary_coercion(Program& program, TypeId from, TypeId to);

}  // namespace pragmasim::desugar
