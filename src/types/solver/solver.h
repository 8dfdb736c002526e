#pragma once

#include <span>
#include <vector>

#include "types/solver/coercible.h"
#include "types/solver/givens.h"
#include "types/solver/known_types.h"

namespace pragmasim::types {

/// Finds the evidence for wanted predicates. See Note [Constraints].
class Solver {
 public:
  Solver(Arena& arena, SeesConstructor sees_constructor)
      : arena_(arena), sees_constructor_(std::move(sees_constructor)) {}

  EvidenceId want(Ty predicate, const Origin& origin);
  void abandon(EvidenceId id) { evidence_[id].rule = Evidence::Rule::Abandoned; }
  /// Brings a dictionary for each predicate into scope, until `givens` is set back. So do their
  /// superclasses, unless `gives_superclasses` is set and refuses the predicate.
  std::vector<EvidenceId> assume(Items<Ty> predicates, Items<LocalId> dictionaries,
                                 const std::function<bool(Ty)>& gives_superclasses = {});
  /// The same for what a GADT match shows.
  void assume(std::vector<GivenEquality> equalities);
  /// Unifies under the givens in scope. See Note [Deferred equalities].
  std::optional<Clash> unify_here(Ty left, Ty right);

  /// Where the predicates that are wanted from now on will start.
  std::size_t mark() const { return wanted_.size(); }
  /// Solves what it can of those from `mark` on. The rest stay, reduced as far as instances go.
  void simplify(std::size_t mark);
  /// The same, but an implicit parameter is not taken from the givens in scope: the binding that is
  /// being generalised is to have it in its own context.
  void simplify_keeping_implicit_parameters(std::size_t mark);
  /// Solves what else it can by instances that GHC has no need of. See Note [Last resorts].
  void try_last_resorts();
  std::span<const Wanted> unsolved(std::size_t mark) const {
    return std::span(wanted_).subspan(mark);
  }
  std::vector<Wanted> take(std::size_t mark);
  void put_back(const Wanted& wanted) { wanted_.push_back(wanted); }
  /// The same, but it may now use what the scope `also` gives.
  void put_back(Wanted wanted, GivensId also);
  void solve_with(const Wanted& wanted, EvidenceId same);
  /// Solves the unknowns that these predicates determine, and leaves the predicates as they are.
  void improve_by(Items<Wanted> all);
  /// For a kind argument that nothing has solved, takes that of the only given or instance that
  /// could fit. An erased kind, such as that of `'[]`, leaves such gaps. Tells whether it solved
  /// any.
  bool guess_kinds();
  /// Whether a dictionary of the scope `in` is the evidence for `wanted`.
  bool solve_from_givens(const Wanted& wanted, GivensId in);
  /// Whether instances alone give a predicate without unknowns.
  bool holds(Ty predicate);

  /// What keeps a wanted `~` unsolved, once its sides are in normal form.
  struct Remainder {
    Ty left;
    Ty right;
    std::optional<Clash> clash;
    std::vector<TypePair> deferred;
  };
  Remainder remainder(const Wanted& wanted);
  /// The same for a wanted Coercible.
  Coercion coercion(const Wanted& wanted);

  const Evidence& operator[](EvidenceId id) const { return evidence_[id]; }
  Ty predicate(const Wanted& wanted) const { return (*this)[wanted.evidence].predicate; }
  std::span<const Ty> operator[](List<Ty> types) const { return evidence_[types]; }
  Givens& scopes() { return scopes_; }
  KnownTypes& known_types() { return known_types_; }
  void clear();

  GivensId givens;  ///< those in scope

 private:
  // solver.cpp
  void solve_one(const Wanted& wanted);
  void solve(Wanted wanted, bool is_normal);
  void merge_duplicates(std::size_t mark);
  bool try_solve(const Wanted& wanted);
  bool solve_from_rewritten_givens(const Wanted& wanted);
  bool solve_implicit_parameter(const Wanted& wanted);
  bool close_cycle(const Wanted& wanted);
  void apply_instance(const Wanted& wanted, SymbolId dictionary, std::vector<Ty> arguments);
  [[noreturn]] void give_up(const Wanted& wanted);

  // equality.cpp
  bool solve_equality(const Wanted& wanted);
  bool solve_coercible(const Wanted& wanted);
  void prove(const Wanted& wanted, TypeId proof);

  // last_resorts.cpp
  bool apply_last_resort(const Wanted& wanted, SymbolId dictionary);

  // quantified.cpp
  void solve_quantified(const Wanted& wanted, Ty constraint);
  bool apply_quantified(const Wanted& wanted, EvidenceId given);

  // improve.cpp: each tells whether it solved an unknown.
  bool improve_alone(const Wanted& wanted);
  bool improve_together(std::size_t mark);

  // kind_arguments.cpp
  bool improve_kinds(std::size_t mark);
  void learn_kinds_of(Items<Ty> arguments, TypeId scheme);
  std::vector<Ty> possible_heads(const Wanted& wanted);

  Arena& arena_;
  SeesConstructor sees_constructor_;
  EvidenceTable evidence_;
  Givens scopes_{arena_, evidence_};
  KnownTypes known_types_{arena_};
  std::vector<Wanted> wanted_;
  GivensId implicit_outside_;  ///< no implicit parameter is taken from this scope or one around it
  std::size_t steps_ = 0;      ///< spent on one Wanted
  bool improved_ = false;
};

/// For a variable of an instance that only its context has. Only a functional dependency or an
/// equality can solve it, with types that are in scope at the use, so it is of any level.
inline Ty undetermined_type(Arena& arena) { return arena.unknown_at(UINT32_MAX - 1); }

}  // namespace pragmasim::types
