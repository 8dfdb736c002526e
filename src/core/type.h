#pragma once

#include <variant>

#include "base/names.h"
#include "core/fwd.h"

namespace pragmasim {

// Note [Types]
// A type is stored once (hash-consed), has no synonyms in it, and is both a Haskell type scheme and
// the type of a Core term: `Num a => a -> a` is `forall a. Num a -> a -> a`, where `Num a` is the
// type of a dictionary. A variable bound by a `forall` is a de Bruijn index, and one bound by a
// lambda in the term is a Local, so substitution can capture nothing.

// Note [Constraints that are not classes]
// A type is that of a dictionary if its head is a class. A constraint such as `c a`, whose head is
// a variable or a family, or `forall a. Show (f a)`, is therefore wrapped in the wired-in class
// `$Holds`. The wrapper vanishes when substitution gives it a class: `$Holds (Show a)` is `Show a`.
// Around a quantified constraint it is a newtype for the function on dictionaries.

struct TypeCon {
  TyConId tycon;
  bool operator==(const TypeCon&) const = default;
};

/// A variable bound in the term.
struct TypeVar {
  LocalId local;
  bool operator==(const TypeVar&) const = default;
};

/// A variable bound by an enclosing forall; 0 is the innermost.
struct TypeBound {
  std::uint32_t index = 0;
  bool operator==(const TypeBound&) const = default;
};

struct TypeApp {
  TypeId function;
  TypeId argument;
  bool operator==(const TypeApp&) const = default;
};

/// `(->)` with both its arguments, which is never a TypeApp.
struct TypeFun {
  TypeId parameter;
  TypeId result;
  bool operator==(const TypeFun&) const = default;
};

struct TypeForall {
  Name name;  ///< for printing only
  TypeId body;
  TypeId kind;  ///< as Local::kind; outside the scope of this forall's own variable
  /// Of a variable that is no evidence, unless that is `Type`. Only the type checker reads it: like
  /// the name, it means nothing to Core, which may drop it.
  TypeId written_kind;
  bool operator==(const TypeForall&) const = default;
};

using TypeNode = std::variant<TypeCon, TypeVar, TypeBound, TypeApp, TypeFun, TypeForall>;

/// The summary beside the node lets a walk stop at the parts that it cannot change.
struct Type {
  [[no_unique_address]] TypeNode node;  ///< the flags and `open_foralls` fit in its padding
  bool has_vars : 1 = false;
  bool has_forall : 1 = false;
  bool is_dictionary : 1 = false;  ///< its head is a class
  bool is_unlifted : 1 = false;    ///< its head is an unlifted TyCon
  bool has_family : 1 = false;     ///< it mentions a type family
  std::uint16_t open_foralls = 0;  ///< how many enclosing foralls it reaches into
  std::uint32_t size = 1;          ///< nodes when written out, saturating
};

}  // namespace pragmasim
