#pragma once

// Note [The syntax tree]
// The parser builds the tree, and src/names completes it in place: what is marked "resolved" is
// empty until then. Nodes are aggregates, so that derived instances can be written directly:
//     Expr{loc, Application{box(std::move(function)), vector_of(std::move(x), std::move(y))}}
// The parser has already rejected syntax whose extension is off. Extensions that are about types
// (RankNTypes, FlexibleContexts, FlexibleInstances, deriving) are for src/types to check.

#include <functional>

#include "core/module.h"
#include "syntax/ast_terms.h"
#include "syntax/extensions.h"

namespace pragmasim::syntax {

/// `a, b :: Int` in a record is two of these.
struct FieldDeclaration {
  ValueName name;  ///< without a name outside a record
  bool is_strict = false;
  Type type;
};

/// In GADT syntax, `A, B :: T` is two of these.
struct ConstructorDeclaration {
  ValueName name;
  std::vector<TypeBinder> existentials;  ///< of its `forall`; in GADT syntax, all its variables
  std::vector<Type> context;
  std::vector<FieldDeclaration> fields;
  bool is_record = false;
  bool is_infix = false;
  bool has_forall = false;
  Box<Type> result;  ///< null unless in GADT syntax, where the type's parameters are not in scope
};

enum class DerivingStrategy : std::uint8_t { Unspecified, Stock, Newtype, Anyclass, Via };

struct Derived {
  DerivingStrategy strategy = DerivingStrategy::Unspecified;
  Type constraint;         ///< without its last argument: `Eq`, `MonadState Int`
  Box<Type> via;           ///< null unless that is the strategy
  Box<Obstacle> obstacle;  ///< resolved: or null
};

/// `forall binders. F a b`: the left side of an equation of a type family, or of a data instance.
struct FamilyHead {
  bool has_forall = false;
  std::vector<TypeBinder> binders;
  Type applied;           ///< once resolved, its `head_of` is the TypeName of `family`
  SourceLoc in_instance;  ///< the `loc` of the InstanceDeclaration that it stands in, or none
  TyConId family;         ///< resolved
};

struct FamilyEquation {
  SourceLoc loc;
  FamilyHead left;
  Type right;
  Box<Obstacle> obstacle;  ///< or null; resolving removes an equation that has one
};

/// `data` or `newtype`. A newtype has one constructor with one lazy field.
struct DataDeclaration {
  bool is_newtype = false;
  std::vector<Type> context;  ///< Haskell 98's `data Eq a => Set a`
  std::vector<ConstructorDeclaration> constructors;
  std::vector<Derived> deriving;
  /// Null unless it is an instance of a data family. Its TypeDeclaration then has no parameters,
  /// and a TyCon of its own that is in no scope.
  Box<FamilyHead> instance_of;
};

struct SynonymDeclaration {
  Type definition;
};

/// `type family` or `data family`. One that stands in a class follows it in Module::types.
struct FamilyDeclaration {
  bool is_data = false;
  bool is_closed = false;
  std::vector<FamilyEquation> equations;  ///< of a closed family; of an associated one, its default
  std::vector<Name> injective;            ///< the `a b` of `= r | r -> a b`
  TypeName of_class;                      ///< without a name unless it is associated
};

struct ClassDeclaration {
  std::vector<Type> superclasses;
  std::vector<FunctionalDependency> dependencies;
  Declarations body;  ///< signatures of methods, and defaults, which are all FunctionBindings
  std::vector<Signature> default_signatures;  ///< their names are resolved to the Selectors
};

/// For each parameter; none stands for `_`.
using Roles = std::vector<std::optional<Role>>;

/// `type T :: kind` or `type role T nominal _`. Resolving moves it into the declaration of `T`.
struct TypeAnnotation {
  TypeName name;
  Box<Type> kind;  ///< null for roles
  Roles roles;
};

struct TypeDeclaration {
  SourceLoc loc;
  TypeName name;
  std::vector<TypeBinder> parameters;
  std::variant<DataDeclaration, SynonymDeclaration, ClassDeclaration, FamilyDeclaration> node;
  Box<Type> result_kind;       ///< of `data T a :: kind` or a family, or null
  Box<Type> kind_signature;    ///< resolved: of the whole type, or null
  std::optional<Roles> roles;  ///< resolved
  Box<Obstacle> obstacle;      ///< or null; resolving removes a declaration that has one
};

struct InstanceDeclaration {
  SourceLoc loc;
  Overlap overlap = Overlap::None;
  std::vector<TypeBinder> binders;  ///< of an explicit `forall`
  std::vector<Type> context;
  TypeName of_class;
  std::vector<Type> arguments;
  Declarations body;                        ///< its bindings are all FunctionBindings
  std::optional<DerivingStrategy> derived;  ///< set for `deriving instance`, which has no body
  Box<Type> via;                            ///< null unless that is the strategy
  /// A head with several operators, which resolving takes apart into `of_class` and `arguments`.
  Box<Type> infix_head;
  /// Or null. Resolving leaves an instance that has one without a body, and removes it if the
  /// obstacle is in its head.
  Box<Obstacle> obstacle;
  bool has_obstacle_in_head = false;
};

struct DefaultDeclaration {
  SourceLoc loc;
  std::vector<Type> types;
};

/// `foreign import prim name :: type`, in the library.
struct PrimitiveDeclaration {
  ValueName name;
  Type type;
};

/// `pattern names :: forall universals. required => forall existentials. provided => body`.
struct PatternSignature {
  std::vector<ValueName> names;
  bool has_forall = false;  ///< the first one
  std::vector<TypeBinder> universals;
  std::vector<Type> required;
  std::vector<TypeBinder> existentials;
  std::vector<Type> provided;
  Type body;
  Box<Obstacle> obstacle;  ///< or null
};

/// Resolving turns it into ordinary bindings: see Note [Pattern synonyms].
struct PatternSynonym {
  enum class Direction : std::uint8_t {
    OneWay,    ///< `pattern P a <- definition`
    Implicit,  ///< `pattern P a = definition`
    Explicit,  ///< `pattern P a <- definition where builder`
  };
  SourceLoc loc;
  ValueName name;
  std::vector<ValueName> parameters;
  bool is_record = false;
  Direction direction = Direction::OneWay;
  Pattern definition;
  std::vector<Clause> builder;
  Box<Obstacle> obstacle;          ///< of `definition`, or null
  Box<Obstacle> builder_obstacle;  ///< or null
};

/// `"name" [phase] forall type_variables. forall binders. left = right`, in a RULES pragma.
struct RuleDeclaration {
  SourceLoc loc;  ///< of its name
  Name name;
  PhaseControl phases;
  /// The first of two `forall`s. Without it, the types of the binders bring their own variables.
  std::optional<std::vector<TypeBinder>> type_variables;
  std::vector<Pattern> binders;  ///< each a VariablePattern, or a TypedPattern of one
  Expr left;
  Expr right;
  TypingId typing;
};

/// An entry of an import or export list.
struct Entity {
  enum class Kind : std::uint8_t { Value, Type, Module };
  Kind kind = Kind::Value;
  SourceLoc loc;
  Name name;
  Name qualifier;
  bool has_all_members = false;    ///< `T(..)`
  std::vector<ValueName> members;  ///< `T(A, b)`; also associated types and pattern synonyms
};

struct Import {
  SourceLoc loc;  ///< of the module's name
  Name module;
  Name alias;  ///< after `as`, or none
  bool is_qualified = false;
  bool is_hiding = false;
  std::optional<std::vector<Entity>> entities;
  bool is_source = false;  ///< `{-# SOURCE #-}`: of the module's hs-boot file
  Name package;            ///< of `import "mtl" M`, or none
};

struct Module {
  SourceLoc start;  ///< of its file
  SourceLoc loc;    ///< of its name; without a header, `start`
  Name name;        ///< without a header, `Main`
  bool has_header = false;
  bool is_library = false;
  bool is_boot = false;  ///< of an hs-boot file: see Note [Boot files]
  ModuleId boot;         ///< what was read from this module's hs-boot file, if anything was
  Extensions extensions;
  /// An extension that is asked for and ignored, and under which GHC can type more programs.
  std::string_view laxer_typing;
  FlagSettings flags;
  std::optional<std::vector<Entity>> exports;
  /// With the implicit `import Prelude`, whose `loc` is `start`.
  std::vector<Import> imports;
  std::vector<TypeDeclaration> types;
  std::vector<TypeAnnotation> type_annotations;  ///< empty once resolved
  std::vector<FamilyEquation> type_instances;    ///< those in class instances too
  std::vector<InstanceDeclaration> instances;
  std::vector<PatternSynonym> pattern_synonyms;  ///< these two are empty once resolved
  std::vector<PatternSignature> pattern_signatures;
  std::vector<DefaultDeclaration> defaults;
  std::vector<PrimitiveDeclaration> primitives;
  std::vector<RuleDeclaration> rules;
  Declarations values;
  /// Resolved: indices into `types`, each group after those that it mentions.
  std::vector<BindingGroup> type_groups;
  /// Resolved: whether the constructor of a newtype is in scope, which lets `coerce` unwrap it.
  std::function<bool(TyConId)> sees_constructor;
  /// Resolved: the highest VariableId so far.
  std::uint32_t variable_count = 0;
};

}  // namespace pragmasim::syntax
