#pragma once

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/program.h"
#include "syntax/ast.h"

namespace pragmasim::deriving {

/// A local variable of the code being written.
using Variable = syntax::ValueName;

/// How a value of an unboxed type is boxed, and how its literals end.
struct Box {
  std::string_view constructor;
  std::string_view hashes;
};

/// For Int#, Word#, Char#, Float# and Double#.
std::optional<Box> box_of(const Program& program, TypeId type);

/// The types of its fields, under the constructor's foralls.
std::vector<TypeId> field_types(const Program& program, SymbolId constructor);

/// Writes the resolved syntax of one instance. A name given as text is a builtin, so it means the
/// same whatever the user's module imports or hides.
class Writer {
 public:
  Writer(Program& program, syntax::Module& tree, TyConId type, SourceLoc loc)
      : program_(program), tree_(tree), type_(type), loc_(loc) {}

  Program& program() const { return program_; }
  TyConId type() const { return type_; }
  std::string_view type_name() const { return program_[program_[type_].name]; }
  std::span<const SymbolId> constructors() const { return program_[program_[type_].constructors]; }

  Variable fresh(std::string_view name);
  /// `a1`, `a2`, ...: one for each field of `constructor`.
  std::vector<Variable> fresh_fields(std::string_view prefix, SymbolId constructor);

  // Expressions

  syntax::Expr use(const Variable& variable) const;
  syntax::Expr use(SymbolId symbol) const;
  syntax::Expr use(std::string_view builtin) const { return use(program_.builtin(builtin)); }
  /// A variable from `fresh_fields`, as a class can take it: `I# a1` if it is an Int#.
  syntax::Expr boxed(const Variable& field) const;
  /// What follows a literal of that variable's type, such as `#`, or nothing.
  std::string_view hashes_of(const Variable& field) const;
  std::vector<syntax::Expr> use_all(Items<Variable> variables) const;
  syntax::Expr number(std::size_t value) const;
  syntax::Expr text(std::string_view value) const;
  /// The position of the variable's constructor.
  syntax::Expr tag(const Variable& variable) const { return call("primTagOf", use(variable)); }
  /// Without arguments, just `function`.
  syntax::Expr apply(syntax::Expr function, std::vector<syntax::Expr> arguments) const;
  syntax::Expr choose(syntax::Expr condition, syntax::Expr when_true,
                      syntax::Expr when_false) const;
  syntax::Expr lambda(Items<Variable> parameters, syntax::Expr body) const;
  syntax::Expr match(syntax::Expr scrutinee, std::vector<syntax::Clause> alternatives) const;
  syntax::Expr list(std::vector<syntax::Expr> items) const;
  /// `let variable = value in variable`, where `value` uses the variable.
  syntax::Expr recursive(const Variable& variable, syntax::Expr value) const;
  /// `a op (b op c)`, of at least one operand.
  syntax::Expr join_right(std::string_view op, std::vector<syntax::Expr> operands) const;

  template <class Function, class... Arguments>
  syntax::Expr call(const Function& function, Arguments... arguments) const {
    return apply(use(function), syntax::vector_of(std::move(arguments)...));
  }

  template <class Node>
  syntax::Expr expr(Node node) const {
    return {loc_, std::move(node)};
  }

  // Patterns and clauses

  syntax::Pattern wildcard() const { return {loc_, syntax::WildcardPattern{}}; }
  syntax::Pattern bind(const Variable& variable) const;
  syntax::Pattern bind(SymbolId constructor, Items<Variable> fields) const;
  syntax::Pattern match(SymbolId constructor, std::vector<syntax::Pattern> fields) const;
  syntax::Pattern pair(syntax::Pattern first, syntax::Pattern second) const;
  /// `variable <- source`.
  syntax::Statement draw(const Variable& variable, syntax::Expr source) const;
  syntax::Clause clause(std::vector<syntax::Pattern> patterns, syntax::Expr body) const;
  syntax::Clause alternative(syntax::Pattern pattern, syntax::Expr body) const;

  /// Adds an equation of a method. Those of one method are added one after another.
  void define(std::string_view method, std::vector<syntax::Pattern> patterns, syntax::Expr body);
  void define(SymbolId selector, std::vector<syntax::Pattern> patterns, syntax::Expr body);
  void define_simply(std::string_view method, Items<Variable> parameters, syntax::Expr body);

  syntax::Declarations finish() && { return std::move(methods_); }

 private:
  syntax::ValueName name_of(SymbolId symbol) const;
  std::vector<syntax::Pattern> bind_all(Items<Variable> variables) const;

  Program& program_;
  syntax::Module& tree_;
  TyConId type_;
  SourceLoc loc_;
  syntax::Declarations methods_;
  std::map<syntax::VariableId, Box> boxes_;  ///< of the fields that are unboxed
};

}  // namespace pragmasim::deriving
