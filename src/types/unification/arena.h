#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/program.h"

namespace pragmasim::types {

// Note [Unknowns and levels]
// Inference works on Core types with holes in them: unknowns, which unification solves. Only the
// parts of a type that lead to an unknown are in the Arena; the rest is Core, and is shared with
// it. Kinds are such types too.
//
// The level counts the scopes of type variables around the code being checked. An unknown can stand
// only for a type whose variables are of its own level or below, so none escapes its scope. An
// unknown that is still deeper than a `let` after its bindings are checked is mentioned by nothing
// outside them, so it can be generalised without a look at the environment.

/// A Core type, or a node of the Arena. The default is "none".
class Ty {
 public:
  Ty() = default;
  Ty(TypeId type) : bits_(type.index) {}

  explicit operator bool() const { return bits_ != 0; }
  friend auto operator<=>(Ty, Ty) = default;
  bool is_core() const { return (bits_ & kInArena) == 0; }
  TypeId core() const { return {bits_}; }

 private:
  friend class Arena;
  static constexpr std::uint32_t kInArena = 1U << 31U;
  std::uint32_t bits_ = 0;
};

enum class Form : std::uint8_t { Con, Var, Bound, App, Fun, Forall, Unknown };

/// The outermost node of a type, looking through solved unknowns.
struct View {
  Form form = Form::Con;
  Ty self;
  Ty left;  ///< the function of an App, the parameter of a Fun, the equality of a Forall's evidence
  Ty right;  ///< the argument of an App, the result of a Fun, the body of a Forall
  std::uint32_t id = 0;
  Ty kind;  ///< as a Forall or an Unknown notes it, if it does: see Note [Kind arguments]

  TyConId tycon() const { return {form == Form::Con ? id : 0}; }
  LocalId variable() const { return {id}; }
  /// Of a Forall; of an Unknown, that of the variable that it was made for, if any.
  Name name() const { return {id}; }
};

struct Spine {
  View head;  ///< `->` for a function type
  std::vector<Ty> arguments;
};

/// A type variable that stands for itself.
struct Rigid {
  std::uint32_t level = 0;
  SymbolId hidden_by;        ///< the constructor of an existential variable
  bool is_inferred = false;  ///< made by generalising, not by a signature
  Ty kind;                   ///< none if nothing is known of it
};

class Arena {
 public:
  Arena(Program& program, ModuleId module)
      : program_(program), module_(module), first_local_(program.locals.end()) {}

  Program& program() const { return program_; }
  /// The one being checked.
  ModuleId module() const { return module_; }
  /// Whether the instances of `other` count here: it is imported, directly or not.
  bool sees(ModuleId other);

  View view(Ty type);
  /// The same, but a function type is the application `(->) a b`.
  View view_applied(Ty type);
  Spine spine(Ty type);
  bool is_dictionary(Ty type) const;
  /// It starts with a `forall` or a context.
  bool is_polymorphic(Ty type);
  bool is_tuple(TyConId tycon, std::size_t size) const;
  /// See `is_family_call` in core/families.h.
  bool is_family_call(Ty type);
  bool mentions_family(Ty type);

  /// The type of the dictionary for a constraint. See Note [Constraints that are not classes].
  Ty dictionary_for(Ty constraint);
  Ty con(TyConId tycon, Items<Ty> arguments = {});
  Ty app(Ty function, Ty argument) { return make(Form::App, function, argument); }
  Ty fun(Ty parameter, Ty result) { return make(Form::Fun, parameter, result); }
  Ty fun(Items<Ty> parameters, Ty result);
  Ty list(Ty element) { return con(program_.wired.list, {element}); }
  Ty variable(LocalId local);
  std::vector<Ty> variables(Items<LocalId> locals);
  Ty forall(Items<LocalId> variables, Ty body);

  Ty unknown(Name hint = {}, Ty kind = {}) {
    return add({.name = hint, .level = level, .kind = kind});
  }
  Ty unknown_at(std::uint32_t at_level, Name hint = {});
  std::uint32_t level_of(Ty unknown) const { return node(unknown).level; }
  /// Those of the variable that the unknown was made for, even once it is solved.
  Name hint_of(Ty unknown) const { return node(unknown).name; }
  Ty kind_of(Ty unknown) { return stated_kind(node(unknown).kind); }
  void set_kind(Ty unknown, Ty kind) { node(unknown).kind = kind; }
  void lower(Ty unknown, std::uint32_t to_level);
  /// Brings its unknowns down to the current level, so that no binding inside generalises them.
  void keep_unknown(Ty type);
  void solve(Ty unknown, Ty solution);
  /// From now on, `made_progress` tells whether an unknown that exists now has been solved.
  void watch_progress();
  bool made_progress() const { return made_progress_; }

  LocalId new_rigid(Name name, Rigid rigid);
  Rigid rigid(LocalId variable) const;
  void set_kind(LocalId variable, Ty kind) { rigids_[variable.index - first_local_].kind = kind; }

  /// What a forall means by its note of a kind: none is `Type`, and each `_` is a new unknown.
  Ty stated_kind(Ty noted) { return noted ? fill_erased(noted) : con(program_.wired.type_kind); }
  Ty fill_erased(Ty kind);

  /// Takes off the leading foralls, at most `limit`, putting in what `argument` gives for each
  /// name and noted kind.
  Ty open(Ty type, const std::function<Ty(Name, Ty)>& argument, std::size_t limit = SIZE_MAX);
  Ty open_with_unknowns(Ty type);
  Ty instantiate(Ty forall, Items<Ty> arguments);
  /// For a type already taken out from under its foralls.
  Ty instantiate_open(Ty body, Items<Ty> arguments);
  /// Replaces each Var and Unknown for which `replacement` gives a type.
  Ty substitute(Ty type, const std::function<Ty(const View&)>& replacement);
  /// The same type, but Core if its unknowns are all solved, and so quick to compare.
  Ty resolved(Ty type) {
    return type.is_core() ? type : substitute(type, [](const View& leaf) { return leaf.self; });
  }
  /// Visits each Var, Unknown and Forall from left to right, as often as it occurs. It does not
  /// look into noted kinds.
  void for_each_leaf(Ty type, const std::function<void(const View&)>& visit);
  bool has_unknowns(Ty type);

  /// The type in Core as it stands now, with a variable to stand in for each unknown. That lets the
  /// algorithms of src/core work on it.
  TypeId freeze(Ty type);
  /// Puts the unknowns back.
  Ty thaw(TypeId type);

  /// The Core type, once the unknowns that are left have been solved with `fallback`.
  TypeId finish(Ty type, TypeId fallback);
  /// Forgets all types that are not Core.
  void clear();

  /// Bounds one walk over a type, which sharing can make exponentially larger than its graph.
  class Fuel {
   public:
    explicit Fuel(const Arena& arena) : arena_(arena) {}
    void burn() {
      if (++used_ > kLargestType) arena_.too_large();
    }

   private:
    const Arena& arena_;
    std::uint32_t used_ = 0;
  };

  std::uint32_t level = 0;
  SourceLoc place;  ///< the top-level declaration being checked

 private:
  static constexpr std::uint32_t kLargestType = 250'000;

  struct Node {
    Form form = Form::Unknown;
    bool is_dictionary = false;
    bool starts_with_family = false;
    std::uint16_t open_foralls = 0;
    Ty left;  ///< of an Unknown, its solution
    Ty right;
    Name name;
    std::uint32_t level = 0;
    Ty kind;
  };

  Node& node(Ty type) { return nodes_[type.bits_ & ~Ty::kInArena]; }
  const Node& node(Ty type) const { return nodes_[type.bits_ & ~Ty::kInArena]; }
  Ty add(const Node& added);
  Ty make(Form form, Ty left, Ty right, Name name = {}, Ty kind = {});
  Ty abstract(Items<LocalId> variables, std::size_t bound_count, Ty type, Fuel& fuel);
  Ty resolve(Ty type);
  View plain_view(Ty type);
  std::uint16_t open_foralls(Ty type) const;
  bool is_constant(Ty type) const { return type.is_core() && !program_[type.core()].has_vars; }
  template <class Replace>
  Ty rewrite(Ty type, std::uint32_t depth, Fuel& fuel, const Replace& replace);
  void visit_leaves(Ty type, Fuel& fuel, const std::function<void(const View&)>& visit);
  bool starts_with_family(Ty type) const;
  bool mentions_family(Ty type, Fuel& fuel);
  [[noreturn]] void too_large() const;

  Program& program_;
  ModuleId module_;
  std::unordered_set<ModuleId> seen_modules_;  ///< filled in when first asked for
  std::vector<Node> nodes_;
  std::unordered_map<std::uint32_t, Ty> stand_ins_;  ///< by the bits of their unknowns
  std::unordered_map<LocalId, Ty> stood_for_;
  std::uint32_t first_local_;
  std::vector<Rigid> rigids_;  ///< by Local, from `first_local_`
  std::size_t watched_nodes_ = 0;
  bool made_progress_ = false;
};

}  // namespace pragmasim::types
