#pragma once

#include <map>
#include <optional>
#include <span>

#include "types/context.h"
#include "types/declarations/instances.h"
#include "types/terms/generalise.h"
#include "types/terms/unlifted.h"

namespace pragmasim::types {

// Note [Bidirectional inference]
// Each expression and pattern is checked against an `expected` type, or has its type inferred if
// that is none; either way the function gives the type back. A polymorphic type is only ever pushed
// in from a signature, and as in GHC 9.0 only its outermost `forall` and context are opened. A
// call's result is matched before its arguments, so that an error shows at the innermost place.

/// Checks expressions, patterns and bindings.
class Inference {
 public:
  explicit Inference(Context& context);

  // bindings.cpp
  void declare_signature(const syntax::Signature& signature);
  void check_group(syntax::Declarations& declarations, const syntax::BindingGroup& group);
  /// The first `scoped` variables of `type` are in scope in its body and in `restated`, the
  /// signature that an instance may give it.
  void check_function(syntax::Binding& binding, Ty type, std::size_t scoped,
                      const syntax::Signature* restated = nullptr);
  void check_pragmas(const syntax::Declarations& declarations);
  /// `main` must be an action.
  void check_main(Ty type, SourceLoc loc);

  // methods.cpp: each gives an InstanceMethod that has no binding a body, if the desugarer cannot.
  void supply_default(const DeclaredInstance& instance, SymbolId selector, SymbolId method);
  void supply_coerced(const DeclaredInstance& instance, SymbolId selector, SymbolId method);

  // rules.cpp
  void check_rule(syntax::RuleDeclaration& rule);

  // The end of a top-level declaration.
  void report_holes();
  UnliftedUses& unlifted_uses() { return unlifted_uses_; }
  /// Whether the type of some top-level binding has an unknown, which later code may solve.
  bool has_open_types();
  /// The first use of a binding that lost its type to an obstacle, since the last call; or null.
  syntax::Box<syntax::Obstacle> take_obstacle() { return std::move(obstacle_); }
  void forget_top_level() { top_level_.clear(); }

 private:
  /// Ends the scope of the type variables and dictionaries that are bound during its lifetime.
  class Scope {
   public:
    explicit Scope(Context& context)
        : context_(context), names_(context.written), givens_(context.solver.givens) {}
    ~Scope() { context_.solver.givens = givens_; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Context& context_;
    WrittenTypes::Scope names_;
    GivensId givens_;
  };

  struct Binder {
    Ty type;
    RecursionId recursion;  ///< set while its own group is inferred
    bool has_signature = false;
    bool is_closed = false;   ///< see Note [MonoLocalBinds]
    std::uint32_t depth = 0;  ///< how many groups were being inferred when it was bound
  };

  /// The type that several branches share. The first gives it, if none is expected.
  struct Result {
    Ty type;
    std::uint32_t level = 0;
  };

  /// The type of a lambda or a function, taken apart for its patterns.
  struct FunctionShape {
    std::vector<LocalId> parameters;  ///< see Note [The typed tree]
    std::vector<Ty> arguments;
    Result result;
  };

  /// A variable of a pattern binding.
  struct PatternVariable {
    syntax::Pattern* pattern;
    const syntax::ValueName* name;
    Ty type;
  };

  /// A binding of a group without signatures.
  struct Member {
    syntax::Binding* binding;
    RenamingId renaming;
    Ty type;
    std::vector<PatternVariable> variables;
  };

  /// The part of what a group is generalised over that one type needs.
  struct Share {
    std::vector<LocalId> variables;
    std::vector<std::size_t> constraints;
  };

  /// A constructor at some types.
  struct ConstructorType {
    std::vector<Ty> fields;
    Ty result;
  };

  /// Where an expression stands, for messages.
  struct ArgumentPlace {
    const syntax::Expr* argument;
    const syntax::Expr* function;
    std::size_t position;
  };

  // inference.cpp
  Binder lookup(const syntax::ValueName& name);
  void bind(const syntax::ValueName& name, const Binder& binder);
  void define(const syntax::ValueName& name, Ty type, bool has_signature = false);
  Ty instantiate(Ty type, const Origin& origin, std::vector<Argument>& arguments);
  Ty skolemise(Ty type, std::vector<LocalId>& parameters, std::size_t scoped = 0);
  Ty assume_context(Ty type, std::vector<LocalId>& parameters);
  std::optional<View> as_function(Ty type);
  /// The same, but it may leave it to the solver to show, by `conversion`, that `type` is a
  /// function.
  std::optional<View> as_function(Ty type, SourceLoc loc, std::string_view subject,
                                  EvidenceId& conversion);
  EvidenceId want_equal(Ty actual, Ty expected, SourceLoc loc, std::string_view subject);
  Ty builtin_type(std::string_view name, Items<Ty> arguments = {});
  Ty literal_type(const syntax::Literal& literal, SourceLoc loc, Ty expected,
                  std::vector<Argument>& arguments);
  std::optional<Clash> expect(Ty actual, Ty expected);
  Ty conclude(syntax::Expr& expr, Ty actual, Ty expected, const std::optional<Clash>& clash);
  void report_mismatch(SourceLoc loc, std::string_view subject, Ty actual, Ty expected,
                       const Clash& clash, std::vector<std::string> notes = {});
  std::string subject(const syntax::Expr& expr) const;

  // expressions.cpp: each `check_node` has an `expected` that is not polymorphic.
  Ty check(syntax::Expr& expr, Ty expected);
  Ty check_plain(syntax::Expr& expr, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Hole& hole, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Literal& literal, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Negation& negation, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Let& let, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::If& choice, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Do& block, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Tuple& tuple, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::TupleSection& section, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::ListExpr& list, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Range& range, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Comprehension& comprehension, Ty expected);
  void check_action(syntax::Statement& statement, Ty monad, EvidenceId evidence, Ty result);

  // calls.cpp
  Ty check_call(syntax::Expr& expr, syntax::Expr& function, std::span<syntax::Expr> written,
                Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Application& application, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::LeftSection& section, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::RightSection& section, Ty expected);
  Ty function_type(syntax::Expr& function, std::vector<Argument>& arguments,
                   std::vector<Ty>& awaited);
  Ty declared_type(SymbolId id, std::vector<Argument>& arguments, std::vector<Ty>& awaited);
  Ty apply_to_type(const syntax::Expr& function, Ty type, const syntax::Expr& argument,
                   std::vector<Argument>& arguments, std::vector<Ty>& awaited);
  View operator_type(const syntax::Expr& op, Ty type);
  Ty section_operator(syntax::Expr& op, std::size_t arity);
  void check_argument(const ArgumentPlace& place, syntax::Expr& argument, Ty expected);

  // records.cpp
  Ty check_node(syntax::Expr& expr, syntax::RecordConstruction& record, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::RecordUpdate& update, Ty expected);
  Ty with_family_result(Ty type);
  Ty as_family(syntax::Expr& expr, TyConId owner, Ty type);
  Ty updated_field_type(const syntax::FieldBinding& field, TyConId owner, Items<Ty> parameters);
  ConstructorType split_constructor(SymbolId constructor, Ty type);
  std::size_t field_index(SymbolId constructor, SymbolId field) const;
  std::vector<bool> fixed_parameters(TyConId owner, const syntax::RecordUpdate& update);

  // matches.cpp
  Ty check_node(syntax::Expr& expr, syntax::Lambda& lambda, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::Case& match, Ty expected);
  Ty check_node(syntax::Expr& expr, syntax::MultiWayIf& choice, Ty expected);
  Ty check_clauses(syntax::Binding& binding, Ty expected);
  FunctionShape open_function(Ty expected, std::span<const syntax::Pattern> patterns, Name name);
  void check_clause(syntax::Clause& clause, std::vector<Ty>& arguments, Result& result);
  void check_right_hand_side(syntax::RightHandSide& rhs, Result& result);
  void check_guarded(std::vector<syntax::GuardedBody>& bodies, Result& result);
  void check_qualifiers(std::vector<syntax::Statement>& qualifiers, bool draws_from_lists);
  void check_branch(syntax::Expr& body, Result& result);

  // patterns.cpp: a pattern binds its existential variables until the enclosing Scope ends.
  Ty check(syntax::Pattern& pattern, Ty expected);
  Ty check_typed(syntax::Pattern& pattern, syntax::TypedPattern& typed, Ty expected);
  Ty check_shape(syntax::Pattern& pattern, Ty expected, std::vector<LocalId>& parameters);
  void check_part(syntax::Pattern& part, Ty expected);
  void check_view(syntax::Pattern& pattern, Ty expected);
  void instantiate_by_view(syntax::Pattern& pattern, Ty expected);
  Ty open_existentials(SymbolId constructor, Ty type, std::vector<LocalId>& parameters);
  void match_type_arguments(const syntax::Pattern& pattern, SymbolId constructor, Items<Ty> types);
  void bind_pattern_variable(syntax::Pattern& pattern, const syntax::ValueName& name, Ty type);
  std::vector<Ty> open_constructor(const syntax::Pattern& pattern, const syntax::ValueName& name,
                                   Ty expected, std::vector<LocalId>& parameters);
  void expect_pattern(const syntax::Pattern& pattern, Ty actual, Ty expected);
  /// For where no cast could stand.
  void expect_plainly(const syntax::Pattern& pattern, Ty actual, Ty expected);
  bool can_fail(const syntax::Pattern& pattern) const;

  // bindings.cpp
  void check_local(syntax::Declarations& declarations);
  void check_specialisation(const syntax::PragmaDeclaration& pragma, const syntax::Type& written);

  // methods.cpp
  std::vector<LocalId> assume_instance(const DeclaredInstance& instance);

  // rules.cpp
  std::vector<Ty> bind_rule_variables(syntax::RuleDeclaration& rule,
                                      std::vector<LocalId>& parameters);
  void quantify_left_constraints(Items<Wanted> wanted, std::size_t left_count,
                                 std::vector<LocalId>& parameters);

  // groups.cpp: bindings without signatures
  void infer_group(syntax::Declarations& declarations, const syntax::BindingGroup& group);
  bool infer_members(std::vector<Member>& members, bool is_recursive);
  void note_if_closed(const syntax::ValueName& name);
  void introduce(Member& member, bool is_recursive);
  void infer_member(Member& member);
  bool is_restricted(const Member& member) const;
  void constrain_main(const Member& member);
  Share share_of(Ty type, const Generalised& group);
  std::vector<LocalId> own_parameters(const Member& member, const Share& share,
                                      const Generalised& group);
  void finish_function(const Member& member, const Generalised& group);
  void finish_variable(const PatternVariable& variable, Items<LocalId> shared,
                       const Generalised& group);

  Context& context_;
  Program& program_;
  Arena& arena_;
  Solver& solver_;
  Errors& errors_;
  Annotations& annotations_;
  /// `forall a. a`, for a binding with an error, so that its uses give no more.
  Ty anything_;
  std::vector<Binder> locals_;
  std::map<SymbolId, Binder> top_level_;  ///< those whose Symbols have no type yet
  /// For signatures with an explicit `forall`, how many variables they bring into scope.
  std::map<std::pair<SymbolId, syntax::VariableId>, std::size_t> scoped_counts_;
  std::set<std::pair<SymbolId, syntax::VariableId>> ill_formed_;
  std::vector<PatternVariable>* pattern_variables_ = nullptr;  ///< inside a pattern binding
  bool in_lazy_pattern_ = false;
  /// How the value that the current pattern matches has been converted, since it had a name.
  struct Conversion {
    std::vector<Argument> proofs;
    Ty target;
  } matched_;
  std::uint32_t depth_ = 0;
  /// The least Binder::depth among the local variables used so far that are not closed.
  std::uint32_t outermost_open_use_ = UINT32_MAX;
  UnliftedUses unlifted_uses_{context_};
  syntax::Box<syntax::Obstacle> obstacle_;
  std::vector<ArgumentPlace> places_;
  std::vector<std::pair<const syntax::Expr*, Ty>> holes_;
};

}  // namespace pragmasim::types
