#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/diagnostics.h"
#include "core/build.h"
#include "core/terms.h"
#include "core/types.h"
#include "desugar/shapes.h"
#include "types/typed_module.h"

namespace pragmasim::desugar {

/// Translates what comes next, once the variables that it may use are in scope.
using Continuation = std::function<ExprId()>;

/// The translation of one module. Its members are defined in the files named below.
class Desugarer {
 public:
  Desugarer(Program& program, ModuleId id, const syntax::Module& tree,
            const types::TypedModule& typed, Diagnostics& diagnostics);

  // desugar.cpp
  void translate_module();

  // expressions.cpp
  /// `expr` applied to `arguments`.
  ExprId expression(const syntax::Expr& expr, Items<ExprId> arguments = {});
  /// Makes the user's variable stand for `local`, whose type may differ from its own by newtypes.
  void alias(syntax::VariableId variable, LocalId local, TypeId evidence = {}) {
    aliases_[variable.index] = {local, evidence};
  }

  // bindings.cpp
  /// `let declarations in body`.
  ExprId with_declarations(const syntax::Declarations& declarations, const Continuation& body);
  /// Binds each variable of `pattern` around `body`, to a match on `subject` that waits until the
  /// variable is used.
  ExprId with_lazy_pattern(const syntax::Pattern& pattern, LocalId subject,
                           const Continuation& body);

  TypeId type_of(const syntax::ValueName& variable) const {
    return variable.local ? program_[typed_.local(variable.local)].type
                          : program_[variable.symbol].type;
  }
  Program& program() const { return program_; }
  const types::TypedModule& typed() const { return typed_; }

 private:
  using Statements = std::span<const syntax::Statement>;
  /// Puts a binding or a statement around what follows it.
  using Wrapper = std::function<ExprId(ExprId)>;

  // desugar.cpp
  void define(SymbolId symbol, ExprId body);
  void top_level(const syntax::Declarations& declarations);
  void top_level_pattern(const syntax::Binding& binding);
  void add_pragmas(const syntax::Declarations& declarations);
  /// None in derived code, where the user wrote no name.
  SourceLoc site(SourceLoc loc) const {
    return program_[current_].is_generated ? SourceLoc{} : loc;
  }

  // instances.cpp
  void instance(const types::TypedInstance& instance);
  Arguments make_opaque(const types::TypedInstance& instance);
  void warn_of_default_cycles(const types::TypedInstance& instance, Items<SymbolId> selectors);
  void supply_method(const types::TypedInstance& instance, SymbolId method, SymbolId selector);

  // rules.cpp
  void translate_rules();
  Rule rule(const syntax::RuleDeclaration& written);

  // records.cpp
  void field_selectors(TyConId type);
  ExprId term(const syntax::RecordConstruction& node, const syntax::Expr& expr);
  ExprId term(const syntax::RecordUpdate& node, const syntax::Expr& expr);

  // expressions.cpp
  ExprId applied(const syntax::Expr& expr, Items<ExprId> more);
  ExprId application(const syntax::Application& node, Items<ExprId> plan, Items<ExprId> more);
  ExprId converted_call(const syntax::Expr& function, Items<ExprId> arguments);
  ExprId coercion(Items<ExprId> arguments);
  ExprId variable(const syntax::ValueName& name, Arguments arguments);
  ExprId term(const syntax::Literal& node, const syntax::Expr& expr);
  ExprId term(const syntax::Negation& node, const syntax::Expr& expr);
  ExprId term(const syntax::LeftSection& node, const syntax::Expr& expr);
  ExprId term(const syntax::RightSection& node, const syntax::Expr& expr);
  ExprId term(const syntax::Lambda& node, const syntax::Expr& expr);
  ExprId term(const syntax::Case& node, const syntax::Expr& expr);
  ExprId term(const syntax::Let& node, const syntax::Expr& expr);
  ExprId term(const syntax::If& node, const syntax::Expr& expr);
  ExprId term(const syntax::MultiWayIf& node, const syntax::Expr& expr);
  ExprId term(const syntax::Tuple& node, const syntax::Expr& expr);
  ExprId term(const syntax::TupleSection& node, const syntax::Expr& expr);
  ExprId term(const syntax::ListExpr& node, const syntax::Expr& expr);
  ExprId term(const syntax::Range& node, const syntax::Expr& expr);
  ExprId term(const syntax::TypedExpr& node, const syntax::Expr& expr);

  // statements.cpp
  ExprId term(const syntax::Do& node, const syntax::Expr& expr);
  ExprId term(const syntax::Comprehension& node, const syntax::Expr& expr);
  ExprId do_block(Statements statements);
  ExprId refutable_bind(Statements statements, LocalId& parameter);
  ExprId comprehension(const syntax::Expr& result, Statements qualifiers, ExprId tail);
  ExprId generator(const syntax::Expr& result, Statements qualifiers, ExprId tail);

  // bindings.cpp
  ExprId function_value(const syntax::Binding& binding);
  ExprId pattern_value(const syntax::Binding& binding);
  ExprId select(const syntax::Pattern& pattern, const syntax::Pattern& variable, ExprId value);
  bool is_matched_once(const syntax::Pattern& pattern) const;
  ExprId all_variables(const syntax::Pattern& pattern, ExprId value);
  /// Appends the groups from number `next` on, and stops at one that must be matched at once.
  void add_groups(const syntax::Declarations& declarations, std::size_t& next,
                  std::vector<Wrapper>& wrappers);
  ExprId with_groups(const syntax::Declarations& declarations, std::size_t next,
                     const Continuation& body);
  Wrapper binding_group(const syntax::Declarations& declarations,
                        const syntax::BindingGroup& group);
  LocalId add_pattern_binding(const syntax::Binding& binding, std::vector<Binding>& bindings);
  ExprId demand(const syntax::Binding& strict, LocalId whole, ExprId body);
  bool is_matched_at_once(const syntax::Declarations& declarations,
                          const syntax::BindingGroup& group) const;
  SymbolId local_function(const syntax::ValueName& name);
  void describe_local_functions(const syntax::Declarations& declarations);
  /// The first wrapper outermost.
  static ExprId wrap(const std::vector<Wrapper>& wrappers, ExprId body);

  Program& program_;
  ModuleId module_;
  const syntax::Module& tree_;
  const types::TypedModule& typed_;
  Diagnostics& diagnostics_;
  const SymbolId seq_ = program_.find_builtin("seq");
  /// Only a module with OverloadedStrings has its calls of this looked at.
  const SymbolId from_string_ = tree_.extensions.has(syntax::Extension::OverloadedStrings)
                                    ? program_.find_builtin("fromString")
                                    : SymbolId{};
  const SymbolId coerce_ = program_.find_builtin("coerce");
  const SymbolId error_ = program_.find_builtin("error");
  const SymbolId undefined_ = program_.find_builtin("undefined");

  SymbolId current_;  ///< the top-level binding being translated
  /// By VariableId; none where a variable is its own Local. With the evidence for the cast to its
  /// type.
  std::vector<std::pair<LocalId, TypeId>> aliases_;
  std::vector<SymbolId> bindings_;
  std::vector<Pragma> pragmas_;
  /// In the left side of a rule, where calls stay calls, so that there is something to match.
  bool keeps_calls_ = false;
};

}  // namespace pragmasim::desugar
