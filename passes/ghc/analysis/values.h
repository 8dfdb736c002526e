#pragma once

#include "passes/ghc/terms/terms.h"
#include "passes/ghc/unit.h"

// Which terms can be repeated, moved, dropped or run early. GHC's name for each is in brackets.
namespace pragmasim::ghc {

/// A name, a number or a small dictionary: no larger than a variable that would stand for it.
/// [exprIsTrivial]
bool is_trivial(const Program& program, ExprId term);
/// Trivial and without type lambdas, so that a copy has no binder to rename.
bool can_repeat_as_is(const Program& program, ExprId term);

/// Evaluating it does nothing: a lambda, a constructor, a partial application. [exprIsHNF]
bool is_value(const Unit& unit, ExprId term);

/// A second copy would repeat no work, though it might allocate. [exprIsWorkFree]
bool is_work_free(const Unit& unit, ExprId term);

/// A second copy would repeat no more than arithmetic on machine numbers. A call of `assumed` with
/// fewer than `assumed_arity` arguments counts as cheap. [exprIsCheap]
bool is_cheap(const Unit& unit, ExprId term, ExprId assumed = {}, std::uint32_t assumed_arity = 0);

/// A value or a CONLIKE call, which a `case` or a rule may see through the variable that names it.
/// [exprIsExpandable]
bool is_expandable(const Unit& unit, ExprId term);
/// The same for a call of `head`, whatever its arguments are.
bool is_expandable_call(const Unit& unit, ExprId head, std::uint32_t value_arguments);

/// It ends soon and cannot fail, so it may run before it is needed. [exprOkForSpeculation]
bool is_speculable(const Unit& unit, ExprId term);

/// It is plain to see that it fails or loops. [exprIsDeadEnd]
bool diverges(const Unit& unit, ExprId term);

/// A primitive that works on machine numbers alone, as `+#` and `<#` do.
bool is_machine_operation(const Unit& unit, ExprId call);

/// The constructor that this term applies to all its fields, or none.
SymbolId built_constructor(const Program& program, ExprId term);

}  // namespace pragmasim::ghc
