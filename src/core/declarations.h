#pragma once

#include "base/names.h"
#include "base/sources.h"
#include "core/fwd.h"

namespace pragmasim {

enum class Associativity : std::uint8_t { Left, Right, None };

struct Fixity {
  Associativity associativity = Associativity::Left;
  std::uint8_t precedence = 9;
};

// Note [Dictionaries]
//     class Eq a => Weigh a where weigh :: a -> Int
//     instance Weigh a => Weigh [a] where weigh xs = ...
// The class is a TyCon with one constructor, whose fields are the superclasses and then the
// methods. Each field has a Selector: `$p1Weigh` and `weigh :: forall a. Weigh a -> a -> Int`. The
// instance is a Dictionary, and each of its methods a binding that takes the instance's context:
//     $fWeigh[a] = \@a $dWeigh -> C:Weigh @[a] ($fEq[a] @a ($p1Weigh @a $dWeigh))
//                                              (weigh@[a] @a $dWeigh)
//     weigh@[a]  = \@a $dWeigh xs -> ...
// A method that the instance leaves out is a generated binding that calls the default, `$dmweigh`.
// Evidence is written out where it is used, from Dictionaries, Selectors and dictionary
// parameters, and is never bound by a `let`: a pass sees at a call whether it is known.

enum class SymbolKind : std::uint8_t {
  Value,           ///< a top-level function or constant
  RecordField,     ///< the selector function of a record field of `owner`
  InstanceMethod,  ///< `parent` is the Dictionary, `index` the field in it
  DefaultMethod,   ///< `parent` is the Selector
  Dictionary,      ///< of the class `owner`
  Constructor,     ///< no body; number `index` of `owner`; `arity` counts stored dictionaries too
  Selector,        ///< no body; takes field `index` from a dictionary of the class `owner`
  Primitive,       ///< no body; the machine implements it under its name, for `arity` arguments
  LocalFunction,   ///< no body; the identity of a local binding in `parent`: see Local::function
};

struct Field {
  SymbolId selector;  ///< none outside a record
  bool is_strict = false;
};

/// A named value.
struct Symbol {
  Name name;  ///< unqualified, and without parentheses
  ModuleId module;
  SourceLoc loc;  ///< its first clause; for generated code, the declaration that caused it
  SymbolKind kind = SymbolKind::Value;
  /// Code outside the module can name it: it is exported, is `main`, or belongs to an instance or a
  /// class.
  bool is_exported : 1 = false;
  /// The user did not write its body: derived, a call of a default method, a field selector.
  bool is_generated : 1 = false;
  bool is_infix : 1 = false;       ///< a constructor declared between its fields
  bool has_signature : 1 = false;  ///< its type was not inferred
  /// These two mark a function that a pass made of the code of `parent`. It has an `origin` if
  /// calls of it stand for calls of a source function.
  bool is_worker : 1 = false;
  bool is_floated : 1 = false;
  bool is_copy : 1 = false;  ///< a specialised copy, or a part that was split from one
  Fixity fixity;
  TypeId type;
  /// As desugared; the passes keep their results elsewhere. For a copy, the calls that it stands
  /// for, in the shape of Pragma::call.
  ExprId body;
  std::uint32_t arity = 0;  ///< the arguments left of `=`
  std::uint32_t index = 0;
  TyConId owner;
  SymbolId parent;
  SymbolId origin;          ///< for a copy, the source function that it was made from
  SymbolId default_method;  ///< of a Selector
  List<Field> fields;       ///< of a Constructor, without stored dictionaries
  SymbolId matcher;         ///< of a pattern synonym, the function that its patterns call
  SymbolId builder;         ///< and the one that stands for it in expressions, if it has one
  Name obstacle;            ///< why its declaration is not compiled, if it is not
  /// Which of the leading foralls of `type` each type application fills, unless it is each in turn.
  List<std::uint32_t> declared_order;
};

enum class TyConKind : std::uint8_t {
  Data,
  Newtype,
  Synonym,
  Class,
  TypeFamily,
  DataFamily,
  Promoted,  ///< the data constructor `members[0]`, used as a type
  Literal,   ///< a number or a string as a type; its name is its digits, or its text after a `"`
};

/// How far the arguments for a parameter may differ when `coerce` converts the whole type.
enum class Role : std::uint8_t { Phantom, Representational, Nominal };

/// An equation of a family. The two sides are taken out from under `variable_count` foralls. For a
/// data family, `right` is the instance's own TyCon, applied to those variables.
struct Axiom {
  TyConId family;
  ModuleId module;
  SourceLoc loc;
  std::uint32_t variable_count = 0;
  TypeId left;
  TypeId right;
};

/// Bit i stands for the class's parameter i.
struct FunctionalDependency {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};

/// A named type or class. A primitive type such as Int is Data without constructors.
struct TyCon {
  Name name;
  ModuleId module;  ///< none for the ones that are syntax: `->`, lists and tuples
  SourceLoc loc;
  TyConKind sort = TyConKind::Data;
  bool is_unlifted = false;  ///< its values are never thunks: Int#, unboxed tuples
  bool is_closed = false;    ///< a TypeFamily that has only its own `equations`
  Fixity fixity;
  std::uint32_t arity = 0;
  /// How many of its parameters, at the front, are kinds that the source leaves out. They are the
  /// first variables of `kind`. See Note [Kind arguments].
  std::uint32_t kind_arity = 0;
  TypeId kind;
  /// What a Synonym stands for or a Newtype wraps, under one forall for each parameter. For an
  /// associated family, likewise its class applied to those parameters, with `()` for the rest.
  TypeId definition;
  /// A constructor's type quantifies the TyCon's parameters first, in order, then existentials,
  /// then evidence for what its GADT signature says of those parameters.
  List<SymbolId> constructors;
  /// The record fields of a type; the Selectors of a class, superclasses first.
  List<SymbolId> members;
  std::uint32_t superclass_count = 0;
  List<FunctionalDependency> dependencies;
  TyConId parent;          ///< the class of an associated family; the family of a data instance
  List<TyConId> families;  ///< those that are associated with a class
  /// Of a closed family, in order. Of an associated one, its default, if it has one. Of a data
  /// instance, the one that leads to it.
  List<Axiom> equations;
  std::uint32_t injective = 0;  ///< bit i: a TypeFamily's result determines its argument i
  List<Role> roles;             ///< of a Data or a Newtype; without them, all are representational
  Name obstacle;                ///< why its declaration is not compiled, if it is not
};

enum class Overlap : std::uint8_t { None, Overlapping, Overlappable, Overlaps, Incoherent };

/// Its head and context are the type of its dictionary.
struct Instance {
  TyConId of_class;
  SymbolId dictionary;
  Overlap overlap = Overlap::None;
};

}  // namespace pragmasim
