#pragma once

// Patterns, expressions and bindings. See Note [The syntax tree] in ast.h.

#include <optional>

#include "core/declarations.h"
#include "core/pragma.h"
#include "syntax/ast_types.h"

namespace pragmasim::syntax {

struct Expr;
struct Pattern;
struct Binding;
struct Clause;
struct Statement;
struct GuardedBody;

struct Literal {
  enum class Kind : std::uint8_t { Integer, Fractional, Char, String };
  Kind kind = Kind::Integer;
  /// A number: decimal digits, after a `-` if it is negative. A String: its characters as
  /// UTF-8, which may hold NUL and surrogates.
  Name text;
  std::int32_t exponent = 0;  ///< a Fractional is `text` times 10 to this power
  char32_t character = 0;
  /// With MagicHash: `1#` is an Int#, `1##` a Word#, `1.0#` a Float#, `1.0##` a Double#, `'a'#` a
  /// Char# and `"a"#` an Addr#.
  std::uint8_t hashes = 0;
};

// Patterns

struct VariablePattern {
  ValueName name;
};

struct WildcardPattern {};

struct ConstructorPattern {
  ValueName constructor;
  std::vector<Pattern> arguments;
  std::vector<Type> type_arguments;  ///< the `t` of `Just @t x`
};

/// The parser expands the pun `C {x}` to `C {x = x}`.
struct FieldPattern {
  ValueName field;
  Box<Pattern> pattern;
};

struct RecordPattern {
  ValueName constructor;
  std::vector<FieldPattern> fields;
  SourceLoc wildcard;  ///< of `..`, if written; resolving adds the fields that it stands for
};

struct TuplePattern {
  std::vector<Pattern> items;  ///< two or more
};

struct ListPattern {
  std::vector<Pattern> items;  ///< one or more
};

struct AsPattern {
  ValueName name;
  Box<Pattern> pattern;
};

struct LazyPattern {
  Box<Pattern> pattern;
};

struct BangPattern {
  Box<Pattern> pattern;
};

struct TypedPattern {
  Box<Pattern> pattern;
  Box<Type> type;
};

/// `(function -> pattern)`. A use of a pattern synonym is resolved into one of these.
struct ViewPattern {
  Box<Expr> function;
  Box<Pattern> pattern;
};

/// `x : y : zs`, with one operator fewer than operands. Resolved into ConstructorPatterns.
struct PatternChain {
  std::vector<Pattern> operands;
  std::vector<ValueName> operators;
};

struct Pattern {
  SourceLoc loc;
  std::variant<WildcardPattern, VariablePattern, Literal, ConstructorPattern, RecordPattern,
               TuplePattern, ListPattern, AsPattern, LazyPattern, BangPattern, TypedPattern,
               ViewPattern, PatternChain>
      node;
  TypingId typing;
};

// Declarations of values

struct Signature {
  std::vector<ValueName> names;
  Type type;
  Box<Obstacle> obstacle;  ///< or null; resolving removes a signature that has one
};

struct FixityDeclaration {
  std::vector<ValueName> operators;
  Fixity fixity;
};

struct PragmaDeclaration {
  SourceLoc loc;  ///< of its `{-#`
  PragmaKind kind = PragmaKind::Inline;
  PhaseControl phases;
  ValueName target;              ///< without a name in `SPECIALISE instance`
  std::uint32_t iterations = 0;  ///< of UNROLL
  std::vector<Type> types;       ///< of SPECIALISE
  bool is_conlike = false;       ///< `INLINE CONLIKE`, `NOINLINE CONLIKE`
  bool is_inline = false;        ///< `SPECIALISE INLINE`
  bool is_of_synonym = false;    ///< `INLINE pattern P`; resolved into a pragma for each direction
};

/// Bindings that depend on each other, as indices into Declarations::bindings.
struct BindingGroup {
  std::vector<std::uint32_t> members;
  bool is_recursive = false;
};

/// The values of a module, `let`, `where`, class or instance. Each vector is in source order.
struct Declarations {
  std::vector<Binding> bindings;
  std::vector<Signature> signatures;
  std::vector<FixityDeclaration> fixities;
  std::vector<PragmaDeclaration> pragmas;
  /// Resolved, each after those that it uses: the real recursion, for desugaring.
  std::vector<BindingGroup> groups;
  /// Resolved: the same, ignoring uses of bindings that have a signature, for type inference.
  std::vector<BindingGroup> inference_groups;
};

/// What follows the patterns of a clause. `= e` is one body without guards.
struct RightHandSide {
  std::vector<GuardedBody> bodies;
  Box<Declarations> where;  ///< or null
};

// Expressions

struct Variable {
  ValueName name;
};

struct Constructor {
  ValueName name;
};

/// An argument is a term or a TypeArgument. `function` is an Application only in `(f x) y`.
struct Application {
  Box<Expr> function;
  std::vector<Expr> arguments;
  bool is_infix = false;  ///< resolved from `a + b`
};

/// `@t`.
struct TypeArgument {
  Box<Type> type;
};

struct Negation {
  Box<Expr> operand;
};

struct ChainLink;

/// `a + b * c` or `- a`. Resolved into Applications and Negations.
struct OperatorChain {
  std::vector<ChainLink> links;
  bool is_parenthesised = false;  ///< tells `((a + b) *)` from `(a + b *)`
};

/// `(operand op)`.
struct LeftSection {
  Box<Expr> operand;
  Box<Expr> op;
};

/// `(op operand)`.
struct RightSection {
  Box<Expr> op;
  Box<Expr> operand;
};

struct Lambda {
  std::vector<Pattern> parameters;
  Box<Expr> body;
};

/// Each alternative has one pattern.
struct Case {
  Box<Expr> scrutinee;  ///< null in `\case`
  std::vector<Clause> alternatives;
};

struct Let {
  Box<Declarations> declarations;
  Box<Expr> body;
};

struct If {
  Box<Expr> condition;
  Box<Expr> when_true;
  Box<Expr> when_false;
};

struct MultiWayIf {
  std::vector<GuardedBody> bodies;
};

/// The last statement is an ExprStatement.
struct Do {
  /// A `rec` block is an ExprStatement, with any last statement. Resolving leaves only Plain.
  enum class Form : std::uint8_t { Plain, Mdo, Rec };
  std::vector<Statement> statements;
  Form form = Form::Plain;
};

struct Tuple {
  std::vector<Expr> items;  ///< two or more
};

/// `(a, , c)`.
struct TupleSection {
  std::vector<Box<Expr>> items;  ///< null where one is missing
};

struct ListExpr {
  std::vector<Expr> items;  ///< one or more
};

/// `[from, then .. to]`.
struct Range {
  Box<Expr> from;
  Box<Expr> then;  ///< or null
  Box<Expr> to;    ///< or null
};

struct Comprehension {
  Box<Expr> result;
  std::vector<Statement> qualifiers;
  /// The branches after the first in `[e | p <- a | q <- b]`. Resolved into a `zip`.
  std::vector<std::vector<Statement>> parallel;
};

/// The parser expands the pun `C {x}` to `C {x = x}`.
struct FieldBinding {
  ValueName field;
  Box<Expr> value;
};

struct RecordConstruction {
  ValueName constructor;
  std::vector<FieldBinding> fields;
  SourceLoc wildcard;  ///< of `..`, if written; resolving adds the fields that it stands for
};

struct RecordUpdate {
  Box<Expr> record;
  std::vector<FieldBinding> fields;
};

struct TypedExpr {
  Box<Expr> expr;
  Box<Type> type;
};

/// `_`, or once resolved an unbound `_name`: an error that tells the type expected here.
struct Hole {
  Name name;
};

/// `loc` is that of its first token. Parentheses leave no trace.
struct Expr {
  SourceLoc loc;
  std::variant<Hole, Variable, Constructor, Literal, Application, TypeArgument, Negation,
               OperatorChain, LeftSection, RightSection, Lambda, Case, Let, If, MultiWayIf, Do,
               Tuple, TupleSection, ListExpr, Range, Comprehension, RecordConstruction,
               RecordUpdate, TypedExpr>
      node;
  TypingId typing;
};

struct ChainLink {
  enum class Role : std::uint8_t { Operand, Operator, Minus };
  Role role = Role::Operand;
  Expr expr;  ///< of an Operator, a Variable or Constructor; of a prefix Minus, only `loc` counts
};

struct ExprStatement {
  Expr expr;
};

struct BindStatement {
  Pattern pattern;
  Expr source;
};

struct LetStatement {
  Box<Declarations> declarations;
};

/// A statement of `do`, a qualifier of a comprehension, or a guard.
struct Statement {
  SourceLoc loc;
  std::variant<ExprStatement, BindStatement, LetStatement> node;
  TypingId typing;
};

struct GuardedBody {
  std::vector<Statement> guards;
  Expr body;
};

/// An equation of a function, or an alternative of a `case`.
struct Clause {
  SourceLoc loc;
  std::vector<Pattern> patterns;
  RightHandSide rhs;
};

/// The parser joins adjacent clauses of one name, and checks that they have equally many patterns.
/// `x = e` is a function of one clause without patterns.
struct FunctionBinding {
  ValueName name;
  std::vector<Clause> clauses;
};

/// `(a, b) = e`; also `!x = e`.
struct PatternBinding {
  Pattern pattern;
  RightHandSide rhs;
};

struct Binding {
  SourceLoc loc;
  std::variant<FunctionBinding, PatternBinding> node;
  TypingId typing;
  Box<Obstacle> obstacle;  ///< or null; resolving replaces the definition of a binding that has one
};

}  // namespace pragmasim::syntax
