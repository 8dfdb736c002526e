#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "types/solver/solver.h"
#include "types/typed_module.h"

namespace pragmasim::types {

// Note [Mutual recursion without signatures]
//     even' n = n == 0 || odd' (n - 1);  odd' n = n /= 0 && even' (n - 1)
// The two are inferred together, and are generalised over the same `a`, `Eq a` and `Num a`. In Core
// each must bind variables and dictionaries of its own, so each has a Renaming, which is applied to
// all that was recorded inside it. A recursive call passes the group's variables and dictionaries,
// and these are not known when the call is met: it records a Recursion, which is filled in later.

using RecursionId = Id<struct Recursion>;
using RenamingId = Id<struct Renaming>;

/// The default stands for an argument that the user wrote.
struct Argument {
  Argument() = default;
  Argument(Ty given) : type(given) {}
  Argument(EvidenceId given) : evidence(given) {}
  Argument(RecursionId given) : recursion(given) {}
  /// Converts the call so far to `target`.
  Argument(Ty target, EvidenceId equality) : type(target), evidence(equality) {}

  Ty type;
  EvidenceId evidence;
  RecursionId recursion;
};

struct Renaming {
  RenamingId parent;
  /// The group's type variables are the Locals in [first, end). One that `types` lacks is `()`.
  LocalId first;
  LocalId end;
  std::unordered_map<LocalId, Ty> types;
  std::unordered_map<LocalId, EvidenceId> dictionaries;
};

/// `$dShow` for a `Show a`.
Name dictionary_name(Arena& arena, Ty predicate);

/// Records what inference finds, while its types still have unknowns, and then writes it as Core.
class Annotations {
 public:
  Annotations(Arena& arena, Solver& solver);

  syntax::TypingId add(Ty type, Items<Argument> arguments = {});
  /// Puts these before the parameters that it has. Makes the Typing if there is none.
  void add_parameters(syntax::TypingId& typing, Items<LocalId> parameters);
  void set_arguments(syntax::TypingId typing, Items<Argument> arguments);
  /// Notes a conversion to `target`, after any that it has. Each of `proofs` is a wanted equality,
  /// or a data family as a type. Makes the Typing if there is none.
  void convert(syntax::TypingId& typing, Ty target, Items<Argument> proofs);
  /// The types that calls have been given since `argument_mark` gave `mark`.
  std::vector<Ty> type_arguments(std::size_t mark) const;
  std::size_t argument_mark() const { return arguments_.size(); }

  LocalId new_dictionary(Ty predicate);
  LocalId new_evidence_variable(Ty kind);
  /// Stands among a function's parameters, and converts the rest of the function to `target`.
  LocalId new_conversion(Ty target, EvidenceId equality);
  /// Gives `symbol` the body that an expression `callee` with this Typing would stand for.
  void define_as_call(SymbolId symbol, SymbolId callee, syntax::TypingId typing);
  void define(const syntax::ValueName& name, Ty type);
  void add_specialisation(SourceLoc pragma, syntax::TypingId call);
  /// `evidence` is that of its superclasses, then any of its representation.
  void add_instance(TypedInstance instance, std::vector<EvidenceId> evidence);

  RecursionId new_recursion();
  void set_recursion(RecursionId id, std::vector<Argument> arguments);
  /// One inside the current one.
  RenamingId new_renaming();
  Renaming& operator[](RenamingId id) { return renamings_[id.index]; }

  /// Writes all that was recorded, whose predicates must all be solved. After it, nothing here
  /// refers to the Arena or the Solver.
  void flush();
  /// Drops all that was recorded since the last `flush`.
  void discard();
  TypedModule release();

  RenamingId renaming;  ///< applies to what is recorded now

 private:
  struct Entry {
    Ty type;
    RenamingId renaming;
    List<LocalId> parameters;
    List<Argument> arguments;
    Ty converted;
    List<Argument> proofs;
  };
  struct Definition {
    LocalId local;
    SymbolId symbol;
    Ty type;  ///< of a type variable, its kind
    RenamingId renaming;
    EvidenceId conversion;
  };
  struct GeneratedCall {
    SymbolId symbol;
    SymbolId callee;
    syntax::TypingId typing;
  };

  Entry& entry(syntax::TypingId id) { return entries_[id.index - typed_.entries_.size()]; }
  TypeId finish(Ty type, RenamingId within);
  ExprId type_argument(Ty type, RenamingId within);
  void write(const Argument& argument, RenamingId within);
  void write(const Entry& recorded);
  void write(const Definition& defined);
  void write_instance(TypedInstance& instance, const std::vector<EvidenceId>& evidence,
                      const std::unordered_map<LocalId, RenamingId>& renamings);
  /// The renaming that applies inside the scope of each parameter.
  std::unordered_map<LocalId, RenamingId> prepare_unpackings();
  void write_unpackings(const std::unordered_map<LocalId, RenamingId>& renamings,
                        TypedModule& target);

  // dictionaries.cpp
  TypeId proof(EvidenceId id);
  TypeId used(TypeId proof);
  ExprId dictionary(EvidenceId id, RenamingId within);
  ExprId parameter_dictionary(EvidenceId id, RenamingId within);
  ExprId instance_dictionary(EvidenceId id, RenamingId within);
  ExprId applied_dictionary(ExprId head, const Evidence& evidence, std::uint32_t skipped,
                            RenamingId within);
  ExprId abstracted_dictionary(const Evidence& evidence, RenamingId within);
  ExprId lifted(ExprId term);

  Arena& arena_;
  Program& program_;
  Solver& solver_;
  TypeId unit_;
  TypedModule typed_;
  std::vector<Entry> entries_;
  std::vector<LocalId> parameters_;
  std::vector<Argument> arguments_;
  std::vector<Definition> definitions_;
  std::vector<std::pair<TypedInstance, std::vector<EvidenceId>>> instances_;
  std::vector<std::vector<Argument>> recursions_{1};
  std::vector<Renaming> renamings_{1};
  std::vector<Argument> proofs_;
  std::vector<GeneratedCall> calls_;
  /// The variables of the recursive dictionaries and the abstractions that are being written.
  std::unordered_map<EvidenceId, LocalId> bound_dictionaries_;
  std::unordered_set<TypeId> used_evidence_;  ///< the members of all proofs written so far
  // Terms are immutable, so the commonest are shared.
  std::unordered_map<TypeId, ExprId> type_arguments_;
  std::unordered_map<SymbolId, ExprId> plain_dictionaries_;
};

}  // namespace pragmasim::types
