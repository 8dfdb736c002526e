#pragma once

#include <string>
#include <string_view>

#include "base/sources.h"
#include "base/stack_level.h"
#include "core/compiled.h"
#include "core/declarations.h"
#include "core/expr.h"
#include "core/module.h"
#include "core/type.h"

namespace pragmasim {

inline constexpr std::uint32_t kLargestTuple = 62;

/// The type constructors that are syntax, and so exist before any module.
struct WiredIn {
  TyConId arrow;
  TyConId list;
  TyConId type_kind;
  TyConId constraint_kind;
  // See Note [Kind arguments].
  TyConId any_kind;    ///< `_`, in place of a kind variable that is erased
  TyConId named_kind;  ///< `::`, in the kind `(k :: Type) -> k -> Type` of `data T k (a :: k)`
  std::array<TyConId, kLargestTuple + 1> tuples;          ///< by size; 0 is unit, and 1 is none
  std::array<TyConId, kLargestTuple + 1> unboxed_tuples;  ///< by size, from `(# #)` and `(#_#)`
  TyConId int_hash;
  TyConId word_hash;
  TyConId char_hash;
  TyConId double_hash;
  TyConId float_hash;
  TyConId addr_hash;
  // See Note [Evidence for casts].
  TyConId evidence;
  TyConId nominal_equality;           ///< `~#`
  TyConId representational_equality;  ///< `~R#`
  TyConId equality;                   ///< the class `~`, whose dictionary holds evidence of `~#`
  TyConId coercible;  ///< the class `Coercible`, whose dictionary holds evidence of `~R#`
  TyConId holds;      ///< see Note [Constraints that are not classes]
  SymbolId nil;
  SymbolId cons;
};

/// All that the stages know of the library and the user's modules. Everything is found by its id:
/// `program[expr]`, `program[symbol].type`, `program[app.arguments]`.
struct Program {
  /// Only what is wired in: the library is compiled into this.
  Program();
  /// The library, from what `save` wrote. See Note [The library image].
  explicit Program(std::span<const std::byte> image);
  void save(ImageWriter& image) const;

  std::string_view operator[](Name name) const { return names[name]; }
  const Type& operator[](TypeId id) const { return types[id]; }
  const Expr& operator[](ExprId id) const { return exprs[id]; }
  const Local& operator[](LocalId id) const { return locals[id]; }
  const Symbol& operator[](SymbolId id) const { return symbols[id]; }
  const TyCon& operator[](TyConId id) const { return tycons[id]; }
  const Instance& operator[](InstanceId id) const { return instances[id]; }
  const Axiom& operator[](AxiomId id) const { return axioms[id]; }
  const Module& operator[](ModuleId id) const { return modules[id]; }
  template <class T>
  std::span<const T> operator[](List<T> list) const {
    return lists[list];
  }

  /// The node, if it is a `Node`: `if (const auto* app = program.as<App>(expr))`.
  template <class Node, class T>
  const Node* as(Id<T> id) const {
    return std::get_if<Node>(&(*this)[id].node);
  }

  /// Calls the one of `cases` that takes the node of this term or type.
  template <class T, class... Cases>
  decltype(auto) match(Id<T> id, Cases&&... cases) const {
    ++nodes_visited;
    return visit_node(Overloaded{std::forward<Cases>(cases)...}, (*this)[id].node);
  }

  template <class T>
  List<T> list(const std::vector<T>& items) {
    return lists.add<T>(items);
  }

  /// These two also make what a library module named `Internal.*` declares a builtin, and
  /// so is a TyCon without a module.
  SymbolId add_symbol(const Symbol& symbol);
  TyConId add_tycon(const TyCon& tycon);

  /// What the compiler itself needs of the library, by unqualified name: `fromInteger`, `Bool`.
  /// None while the library is compiled and has not reached it.
  SymbolId find_builtin(std::string_view name) const;
  TyConId find_builtin_tycon(std::string_view name) const;
  /// The same, but its absence is an InternalError.
  SymbolId builtin(std::string_view name) const;
  TyConId builtin_tycon(std::string_view name) const;

  bool in_library(SymbolId symbol) const;
  /// The source function: a copy's origin, and otherwise the symbol itself.
  SymbolId origin(SymbolId symbol) const;
  /// `Lib.total`; for a local function, `Lib.total.go`.
  std::string qualified_name(SymbolId symbol) const;

  NameTable names;
  SourceMap sources;
  ListStore lists;
  Store<Type> types;
  Store<Expr> exprs;
  Store<Local> locals;
  Store<Symbol> symbols;
  Store<TyCon> tycons;
  Store<Instance> instances;
  Store<Axiom> axioms;  ///< of open families
  Store<Module> modules;
  Store<Compiled> library_code;
  HashIndex<Type> type_index;
  HashIndex<Instance> instance_index;      ///< keyed as src/types sees fit
  HashIndex<Axiom> axiom_index;            ///< keyed as core/families.cpp sees fit
  HashIndex<Module> library_module_index;  ///< by mix_hash(0, name.index)
  HashIndex<Compiled> library_code_index;  ///< keyed as passes/ sees fit
  HashIndex<Symbol> builtin_index;
  HashIndex<TyCon> builtin_tycon_index;
  WiredIn wired;

  /// An exact measure of work, for `bench`. Stages that walk trees of their own add to it.
  mutable std::uint64_t nodes_visited = 0;
};

}  // namespace pragmasim
