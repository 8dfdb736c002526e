#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "syntax/ast_types.h"
#include "types/errors.h"
#include "types/unification/kinds.h"

namespace pragmasim::types {

/// Thrown once the fault in a written type has been reported, to give up on its declaration.
struct IllFormed {};

/// Runs `work`, and tells whether it got through without IllFormed.
template <class Work>
bool is_well_formed(Work work) {
  try {
    work();
    return true;
  } catch (const IllFormed&) {
    return false;
  }
}

/// Reads the types that the user wrote: checks their scope and kinds, and expands synonyms.
class WrittenTypes {
 public:
  /// Where a type stands decides whether it may have a `forall` or a context.
  enum class Place : std::uint8_t { Outermost, Nested, Argument };

  struct Variable {
    Name name;
    Ty type;
    Ty kind;
  };

  /// What becomes of a kind argument that nothing determines, under PolyKinds.
  enum class OpenKinds : std::uint8_t { Generalised, Defaulted };

  /// Takes the type variables that are bound during its lifetime out of scope again.
  class Scope {
   public:
    explicit Scope(WrittenTypes& types)
        : types_(types), size_(types.in_scope.size()), level_(types.arena_.level) {}
    ~Scope() {
      types_.in_scope.resize(size_);
      types_.arena_.level = level_;
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    WrittenTypes& types_;
    std::size_t size_;
    std::uint32_t level_;
  };

  /// `has_equalities` tells whether a kind variable may equal another kind in the current scope.
  WrittenTypes(Arena& arena, Errors& errors, std::function<bool()> has_equalities);

  Ty read(const syntax::Type& type, Ty kind, Place place);
  /// A signature, whose variables that are not in scope are quantified.
  Ty signature(const syntax::Type& type) { return scheme(type, type_kind); }
  Ty scheme(const syntax::Type& type, Ty kind);
  /// Its variables that are not in scope come into scope, for whichever types they turn out to be.
  Ty pattern_signature(const syntax::Type& type);
  /// The type after an `@`.
  Ty argument(const syntax::Type& type, Ty kind);
  /// A class or type applied to `arguments`.
  Ty applied(const syntax::TypeName& head, std::span<const syntax::Type> arguments, Ty kind);
  /// The types of their dictionaries.
  std::vector<Ty> context(std::span<const syntax::Type> constraints);
  /// The left side of a family's equation, in which each `_` is a new variable.
  Ty family_head(const syntax::Type& applied, Ty kind);
  /// A kind in the header of a declaration. Its variables become unknowns, and so do those of a
  /// `forall` if it `is_result`: the kind of the whole type, or of what that comes to.
  Ty header_kind(const syntax::Type& kind, bool is_result);

  std::vector<LocalId> bind(std::span<const syntax::TypeBinder> binders);
  /// Binds the variables of `types` that are not in scope, and appends them to `bound`.
  void bind_free(std::span<const syntax::Type> types, std::vector<LocalId>& bound);
  LocalId bind(Name name, Ty kind);
  /// Settles the kinds that are still open in `types` and in their `variables`. These are joined by
  /// the kind variables that this makes, and each is put after those of its kind.
  void close_kinds(std::vector<LocalId>& variables, Items<Ty> types, OpenKinds open);
  const Variable* find(Name name) const;
  Ty unknown_kind() { return arena_.unknown(program_.names.intern("k")); }

  /// Reports a variable of the context that no use of a value of this type could determine.
  void check_unambiguous(Items<LocalId> variables, Items<Ty> context, Ty body, SourceLoc loc);
  void expect_kind(Ty type, Ty actual, Ty expected, SourceLoc loc);
  [[noreturn]] void fail(SourceLoc loc, std::string message, std::vector<std::string> notes = {});

  const TypeId type_kind;
  const TypeId constraint_kind;
  std::vector<Variable> in_scope;  ///< the innermost last
  /// For the declarations that are being checked: their kinds, and how to read a synonym early.
  std::unordered_map<TyConId, Ty> open_kinds;
  std::function<void(TyConId)> define_synonym;
  /// Set while declarations are read a first time, only to infer their kinds. A variable is then an
  /// unknown, since it may turn out to be a kind variable of the declaration.
  bool is_inferring = false;
  bool has_all_equations = false;        ///< so that a family's call that is stuck will stay so
  std::vector<Variable> named_unknowns;  ///< all that are bound while `is_inferring`, in order

 private:
  enum class Wildcards : std::uint8_t { Refused, Unknowns, Variables };

  /// A type on the way to having all its arguments.
  struct Application {
    Ty head;
    Ty kind;
    std::vector<Ty> arguments;
    std::vector<Ty> awaited;  ///< the unknowns that `@k` may solve, the first last
  };

  // type_variables.cpp
  void bind_unknowns(const syntax::Type& type);
  void bind_unknown(Name name, Ty kind);
  std::vector<Name> unbound_variables(std::span<const syntax::Type> types) const;
  void default_kind(Ty kind);
  void sort_by_kinds(std::vector<LocalId>& variables);

  // written_types.cpp
  Ty read_kind(const syntax::Type& kind, bool is_result = false);
  void check_kind_extensions(const syntax::Type& kind);
  Ty read_forall(const syntax::ForallType& forall, std::vector<LocalId> variables, Ty kind,
                 SourceLoc loc, bool is_whole);
  Ty read_with(Wildcards wildcards, const syntax::Type& type, Ty kind);
  Ty read_wildcard(Ty kind, SourceLoc loc);
  Ty read_literal(const syntax::TypeLiteral& literal, Ty kind, SourceLoc loc);
  Ty read_application(const syntax::Type& head, std::span<const syntax::Type> arguments, Ty kind);
  Ty read_promoted(const syntax::ValueName& constructor, SourceLoc loc);
  Application start_application(TyConId tycon);
  void read_arguments(Application& application, std::span<const syntax::Type> arguments);
  void read_kind_argument(Application& application, const syntax::Type& argument);
  Ty reduced(Ty kind);
  Ty read_tuple(const syntax::TypeName& head, std::span<const syntax::Type> items, Ty kind);
  void require_saturated(const syntax::TypeName& head, std::size_t given);
  Ty expand(TyConId synonym, Items<Ty> arguments);

  // contexts.cpp
  Ty constraint_tuple(Items<Ty> items);
  void add_predicates(Ty constraint, SourceLoc loc, std::vector<Ty>& predicates);

  Arena& arena_;
  Program& program_;
  Errors& errors_;
  std::function<bool()> has_equalities_;
  Wildcards wildcards_ = Wildcards::Refused;
};

}  // namespace pragmasim::types
