#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/program.h"
#include "syntax/ast.h"

// The methods of derived instances, written as if the user had. src/types infers their contexts.
namespace pragmasim::deriving {

enum class StockClass : std::uint8_t {
  Eq,
  Ord,
  Enum,
  Bounded,
  Show,
  Read,
  Ix,
  Functor,
  Foldable,
  Traversable,
  Generic,
  Generic1,
  Data,
};

/// None if `of_class` is not one of the library's derivable classes.
std::optional<StockClass> stock_class(const Program& program, TyConId of_class);

/// Why a data type or newtype cannot have this instance derived, such as "`Circle` has fields, so
/// `Shape` is not an enumeration", or none if it can. Its constructors must have their types.
/// A `deriving instance` states its context, so more constructors may have one.
std::optional<std::string> refusal(Program& program, StockClass stock, TyConId type,
                                   bool is_standalone);

/// Whether it has an unboxed field that GHC's derived code can take, and ours cannot.
bool has_unsupported_field(const Program& program, StockClass stock, TyConId type);

/// 1 or 2 if the type takes so many parameters of kind `Type` and no others, and otherwise 0. As in
/// GHC, its derived `Data` then has `dataCast1` or `dataCast2`, which need `Data` of them all.
std::size_t cast_arity(const Program& program, TyConId type);

/// The hidden method of an `Exception` instance for a type with variables.
syntax::Binding exception_tag(Program& program, syntax::Module& tree, SourceLoc loc);

/// The body of an instance that has no `refusal`, resolved as in Note [After resolving], with
/// `loc` on each node. Its variables are numbered on from `tree.variable_count`.
syntax::Declarations derive(Program& program, syntax::Module& tree, StockClass stock, TyConId type,
                            SourceLoc loc);

/// For Generic or Generic1, the right side of `Rep` or `Rep1`, under one forall for each parameter
/// that the instance's head has.
TypeId representation(Program& program, StockClass stock, TyConId type);

}  // namespace pragmasim::deriving
