#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <unordered_set>

#include "core/program.h"
#include "syntax/ast.h"
#include "syntax/parser.h"

namespace pragmasim::syntax {

using Atoms = std::span<Grammar::AtomContext* const>;
using TypeAtoms = std::span<Grammar::TypeAtomContext* const>;

inline bool has_context(const Grammar::TypeContext& type) {
  return type.arrow != nullptr && token_of(type.arrow).type == Grammar::DOUBLE_ARROW;
}

/// A part of an expression or pattern: an operator, or the application between two operators.
struct Piece {
  const Token* op = nullptr;
  Atoms atoms;
};
using Pieces = std::span<const Piece>;

/// Turns parse trees into the syntax tree, and rejects what the grammar accepts but Haskell, with
/// the module's extensions, does not. After an error it goes on with a placeholder.
class Builder {
 public:
  Builder(Program& program, Module& module, const Language& language, Diagnostics& diagnostics)
      : program_(program), module_(module), language_(language), diagnostics_(diagnostics) {}

  void add_header(const Grammar::HeaderContext& header);
  void add_declaration(const Grammar::TopDeclarationContext& declaration);
  PragmaDeclaration pragma(const Grammar::PragmaContext& pragma);

 private:
  /// Where a list of value declarations stands.
  enum class Place : std::uint8_t { Module, Local, Class, Instance };

  /// The left side of an equation.
  struct LeftSide {
    ValueName function;  ///< without a name in a pattern binding
    std::vector<Pattern> parameters;
  };

  /// `context => Name a b`, in a declaration of a type or class.
  struct Head {
    std::vector<Type> context;
    TypeDeclaration declaration;
  };

  // builder.cpp
  void error(SourceLoc loc, std::string message, std::vector<std::string> notes = {});
  void require(Extension extension, SourceLoc loc, std::string_view what);
  void unsupported(std::string_view extension, SourceLoc loc, std::string_view what);
  /// Reports the first UNSUPPORTED token that starts one of `atoms`, if there is one.
  template <class Atom>
  bool has_unsupported(std::span<Atom* const> atoms) {
    return std::ranges::any_of(
        atoms, [&](const Atom* atom) { return is_unsupported(token_of(atom->start)); });
  }
  bool is_unsupported(const Token& token);
  /// Runs `build`, and gives the first unsupported thing in it instead of reporting that, or null.
  /// Nothing after that thing is reported either, since it may have been misread.
  Box<Obstacle> tolerating(const std::function<void()>& build);
  bool has(Extension extension) const { return module_.extensions.has(extension); }
  ValueName value_name(const Token& token);
  ValueName binder(const Token& token);
  TypeName type_name(const Token& token);
  ValueName wired_value(SymbolId symbol, SourceLoc loc) const;
  ValueName tuple_constructor(std::size_t size, SourceLoc loc);
  TyConId tuple_tycon(std::size_t size, SourceLoc loc);
  TyConId unboxed_tuple_tycon(std::size_t size, SourceLoc loc);
  Literal literal(const Token& token);
  Literal unsigned_literal(const Token& token);
  std::uint32_t small_number(const Token& token, std::uint32_t least, std::uint32_t most,
                             std::string_view what);

  // build_module.cpp
  void add_types(const std::function<void()>& build);
  void add_import(const Grammar::ImportDeclarationContext& import);
  std::vector<Entity> entities(const Grammar::EntityListContext& list, bool are_exports);
  Entity entity(const Grammar::EntityContext& written, bool is_export);
  void add_foreign(const Grammar::ForeignDeclarationContext& foreign);

  // build_type_declarations.cpp
  Head head(const Grammar::TypeContext& head, SourceLoc keyword);
  void add_type_declaration(const Grammar::SynonymDeclarationContext& written);
  void add_synonym(const Grammar::SynonymDeclarationContext& synonym);
  void add_type_annotation(const Grammar::SynonymDeclarationContext& written);
  void add_class(const Grammar::ClassDeclarationContext& written);
  std::vector<FunctionalDependency> dependencies(const Grammar::ClassDeclarationContext& written,
                                                 const std::vector<TypeBinder>& parameters);
  void add_class_body(const Grammar::ClassBodyContext& body, std::size_t index);
  void add_instance(const Grammar::InstanceDeclarationContext& written);
  void set_instance_head(InstanceDeclaration& instance, const Grammar::TypeContext& head);
  void salvage_instance_head(InstanceDeclaration& instance, const Grammar::TypeContext& written);
  void add_instance_body(const Grammar::ClassBodyContext& body, InstanceDeclaration& instance);

  // build_data.cpp
  /// `in_instance` is the place of the class instance that it stands in, or none.
  void add_data(const Grammar::DataDeclarationContext& data, SourceLoc in_instance = {});
  ConstructorDeclaration constructor(const Grammar::ConstructorContext& written, bool is_newtype);
  ConstructorDeclaration gadt_constructor(const Token& name, const Grammar::TypeContext& written,
                                          bool is_newtype);
  void add_positional_fields(ConstructorDeclaration& constructor, TypeAtoms atoms, bool is_newtype);
  void add_record_fields(ConstructorDeclaration& constructor,
                         const Grammar::TypeAtomContext& record, bool is_newtype);
  FieldDeclaration field(TypeAtoms atoms, bool is_newtype);
  void drop_repeated_fields(DataDeclaration& data);
  void check_newtype(const DataDeclaration& data, SourceLoc loc);
  std::vector<Derived> deriving_clauses(const Grammar::DataDeclarationContext& data);
  DerivingStrategy strategy(const antlr4::Token* token, const Grammar::KindedTypeContext* via);

  // build_families.cpp
  /// `of_class` has no name for a family at the top level.
  void add_data_family(const Grammar::DataDeclarationContext& written, TypeName of_class = {});
  void add_type_family(const Grammar::SynonymDeclarationContext& written, TypeName of_class = {});
  void set_injectivity(TypeDeclaration& family, const Grammar::SynonymDeclarationContext& written);
  void add_family_default(const Grammar::SynonymDeclarationContext& written, std::size_t of_class);
  std::optional<FamilyEquation> type_instance(const Grammar::SynonymDeclarationContext& written,
                                              SourceLoc in_instance = {});
  void add_type_instance(const Grammar::SynonymDeclarationContext& written,
                         SourceLoc in_instance = {});
  FamilyHead family_head(const Grammar::TypeContext& written, SourceLoc in_instance = {});

  // build_pattern_synonyms.cpp
  void add_pattern_synonym(const Grammar::PatternSynonymContext& written);
  void add_pattern_signature(const Grammar::PatternSynonymContext& written);
  bool set_synonym_head(PatternSynonym& synonym, const Grammar::ExprContext& head);
  void add_builder_clause(PatternSynonym& synonym, const Grammar::DeclarationContext& written);

  // build_unboxed.cpp
  Type unboxed_type(const Grammar::TypeAtomContext& atom);
  Expr unboxed_expression(const Grammar::UnboxedContext& written);
  Pattern unboxed_pattern(const Grammar::UnboxedContext& written);
  std::vector<ValueName> unboxed_constructors(const Grammar::UnboxedContext& written);
  bool is_unboxed_sum(const std::vector<antlr4::Token*>& separators);

  // build_implicit_parameters.cpp
  Type implicit_constraint(const Grammar::TypeContext& written);
  Expr labelled_call(std::string_view function, const Token& label, std::vector<Expr> arguments);
  static bool binds_implicit_parameters(const Grammar::DeclarationsContext* written);
  Expr with_implicit_parameters(const Grammar::DeclarationsContext& written, Expr body);

  // build_types.cpp
  Type type(const Grammar::TypeContext& written);
  Type type(const Grammar::KindedTypeContext& written);
  Type quantified_type(const Grammar::TypeContext& written);
  Type type_application(TypeAtoms atoms);
  Type prefix_application(TypeAtoms atoms);
  void check_predicative(const Type& argument);
  /// For where `_` is no partial signature: a type argument, the left of an equation, roles.
  Type with_wildcards(const std::function<Type()>& build);
  Type type_operator(const Grammar::TypeAtomContext& atom);
  bool is_type_operator(const Grammar::TypeAtomContext& atom) const;
  Type promoted(const Grammar::TypeAtomContext& atom, SourceLoc tick);
  Type promoted_list(std::vector<Type> items, SourceLoc loc);
  std::vector<Type> types(const std::vector<Grammar::KindedTypeContext*>& written);
  Type type_atom(const Grammar::TypeAtomContext& atom);
  Type type_token(const Token& token);
  Type bracketed_type(const Grammar::TypeAtomContext& atom);
  Type wired_type(TyConId tycon, SourceLoc loc, std::vector<Type> arguments = {});
  std::vector<Type> context(TypeAtoms atoms);
  template <class Quantifier>
  std::vector<TypeBinder> type_binders(const Quantifier& quantifier) {
    check_dot(quantifier.dot);
    return type_binders(quantifier.binders);
  }
  std::vector<TypeBinder> type_binders(const std::vector<Grammar::TypeBinderContext*>& written);
  void check_dot(const antlr4::Token* dot);
  Box<Type> kind(const Grammar::TypeContext* written);

  // build_bindings.cpp
  Declarations declarations(const Grammar::DeclarationsContext* written, Place place);
  /// `may_continue` says whether the declaration before was an equation, and is set for the next.
  void add_value(Declarations& into, const Grammar::DeclarationContext& written, Place place,
                 bool& may_continue);
  void add_signature(Declarations& into, const Grammar::DeclarationContext& written, Place place);
  void add_equation(Declarations& into, const Grammar::DeclarationContext& written, Place place,
                    bool may_continue);
  void add_binding(Declarations& into, const Grammar::DeclarationContext& written, Place place,
                   bool may_continue);
  bool check_equation(const Grammar::DeclarationContext& written);
  LeftSide left_side(Pieces pieces);
  FixityDeclaration fixity(const Grammar::FixityDeclarationContext& written);
  RightHandSide right_side(const Grammar::RightSideContext& written, std::size_t sign);
  GuardedBody guarded_body(const Grammar::GuardedBodyContext& written, std::size_t sign);
  void check_sign(const antlr4::Token* written, std::size_t sign);

  // build_pragmas.cpp
  PhaseControl phase_control(const Grammar::PhaseControlContext* written);
  void add_pragma(Declarations& into, const Grammar::PragmaContext& written, Place place);
  void add_rules(const Grammar::RulesPragmaContext& pragma);
  RuleDeclaration rule(const Grammar::RewriteRuleContext& written);
  Pattern rule_binder(const Grammar::TypeBinderContext& written);

  // build_expressions.cpp
  Expr expression(const Grammar::ExprContext& written);
  Expr expression(const Grammar::ItemContext& written);
  void reject_view(const Grammar::ItemContext* viewed, SourceLoc loc);
  Expr lambda(const Grammar::CompoundContext& written);
  Expr chain(Pieces pieces);
  Expr application(Atoms atoms);
  Expr expression_atom(const Grammar::AtomContext& atom);
  Expr expression_token(const Token& token);
  Expr parenthesised(const Grammar::ParenthesesContext& written);
  Expr section_or_expression(const Grammar::ComponentContext& component, SourceLoc loc);
  Expr list(const Grammar::BracketsContext& written);
  Comprehension comprehension(Expr result, const Grammar::BracketsContext& written);
  Expr record(Expr subject, const Grammar::RecordContext& written, bool is_construction);
  Expr compound(const Grammar::CompoundContext& written);
  Case case_of(const Grammar::CompoundContext& written);
  Expr lambda_cases(const Grammar::CompoundContext& written);
  /// The loc of a `..` among the fields; the others go to `add_field`.
  SourceLoc for_each_field(
      const Grammar::RecordContext& written,
      const std::function<void(ValueName, const Grammar::ItemContext*)>& add_field);

  // build_statements.cpp
  Do do_block(const Grammar::CompoundContext& written);
  std::vector<Statement> statements(std::span<Grammar::StatementContext* const> written);
  Statement statement(const Grammar::StatementContext& written);
  void check_last_statement(const Do& block, const Grammar::StatementContext& last);
  std::vector<Statement> do_statements(std::span<Grammar::StatementContext* const> written);

  // build_patterns.cpp
  Pattern pattern(const Grammar::ExprContext& written);
  Pattern pattern(const Grammar::ExprContext& value, const Grammar::ItemContext* viewed);
  Pattern pattern(const Grammar::ItemContext& item) { return pattern(*item.value, item.viewed); }
  Pattern pattern_chain(Pieces pieces);
  Pattern negative_pattern(const Token& minus, Atoms atoms);
  Pattern pattern_application(Atoms atoms);
  Type pattern_type_argument(const Grammar::AtomContext& atom);
  Pattern pattern_atom(const Grammar::AtomContext& atom);
  Pattern plain_pattern(const Grammar::AtomContext& atom);
  Pattern parenthesised_pattern(const Grammar::ParenthesesContext& written);
  Pattern record_pattern(const Grammar::AtomContext& atom);
  Pattern not_a_pattern(SourceLoc loc, std::string_view what);
  /// With `Strict`, a pattern that binds has a bang unless it has a tilde.
  Pattern strictly(Pattern pattern) const;

  Program& program_;
  Module& module_;
  const Language& language_;
  Diagnostics& diagnostics_;
  Extensions reported_;  ///< a missing extension is reported only once
  bool after_equation_ = false;
  bool after_imports_ = false;
  std::unordered_set<Name> field_names_;  ///< kept only under DuplicateRecordFields
  bool allows_wildcards_ = false;
  Box<Obstacle>* obstacle_ = nullptr;  ///< set while `tolerating`
};

inline const Token& first_token(const antlr4::ParserRuleContext& context) {
  return token_of(context.start);
}
inline SourceLoc start_of(const antlr4::ParserRuleContext& context) {
  return first_token(context).loc;
}

const Token& operator_token(const Grammar::AnyOpContext& op);
std::vector<Piece> pieces_of(const Grammar::ExprContext& expr);
/// The one atom that `expr` consists of, apart from its type, or null.
const Grammar::AtomContext* only_atom(const Grammar::ExprContext& expr);
/// The operator of `(+)`, or null.
const Token* lone_operator(const Grammar::ParenthesesContext& parentheses);
/// The name that the atom starts with, `x`, `Just` or `(+)`, or null.
const Token* leading_name(const Grammar::AtomContext& atom);
/// The same, if it is a variable and nothing follows it.
const Token* lone_variable(const Grammar::AtomContext& atom);
/// The constructor that an atom of a type names, `Leaf` or `(:+)`, or null.
const Token* prefix_constructor(const Grammar::TypeAtomContext& atom);
/// Whether it is `()`, `(,)`, `(,,)` and so on.
bool is_tuple_constructor(const Grammar::ParenthesesContext& parentheses);

inline bool is_constructor(const Token& token) {
  return token.type == Grammar::CONID || token.type == Grammar::CONSYM;
}

}  // namespace pragmasim::syntax
