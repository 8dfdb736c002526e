#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "names/dependencies.h"
#include "names/fixity.h"
#include "names/local_scope.h"
#include "names/module_scope.h"

namespace pragmasim::names {

/// Keeps the items that `keep` accepts. Unlike with std::erase_if, it may change them.
template <class Item, class Keep>
void keep_if(std::vector<Item>& items, Keep keep) {
  std::vector<Item> kept;
  kept.reserve(items.size());
  for (Item& item : items) {
    if (keep(item)) kept.push_back(std::move(item));
  }
  items = std::move(kept);
}

/// One walk over a module's tree, which fills in its names. Each group of methods is in the file
/// that its heading names.
class Resolver {
 public:
  Resolver(Program& program, syntax::Module& tree, ModuleScope& scope, Diagnostics& diagnostics)
      : program_(program), tree_(tree), scope_(scope), diagnostics_(diagnostics) {}

  /// The module's types are already declared.
  void resolve_module();

 private:
  /// The variables that some patterns or bindings introduce together, which must all differ.
  struct Binders {
    bool is_top_level = false;
    std::uint32_t older_locals = 0;  ///< locals up to this id were bound before
    std::vector<syntax::ValueName> names;
    /// In a pattern binding, the functions of its view patterns. They can use the whole block, and
    /// so must wait for its other binders.
    std::vector<syntax::Expr*>* waiting_views = nullptr;
  };

  /// What the signatures, fixities and pragmas of a block can name: the binders beside them.
  using Siblings = std::unordered_map<Name, syntax::ValueName>;

  // resolver.cpp
  Binders new_binders() const { return {.older_locals = locals_.count()}; }
  void bind(syntax::ValueName& name, Binders& binders);
  void use(syntax::ValueName& name);
  /// A call of what `module` exports, whether or not it is imported.
  syntax::Expr library_call(std::string_view module, std::string_view function, SourceLoc loc,
                            std::vector<syntax::Expr> arguments);
  Definition& definition_of(const syntax::ValueName& binder);
  Operator operator_of(const syntax::ValueName& name);

  // types.cpp
  void resolve(syntax::Type& type);
  void resolve(syntax::TypeName& name);
  void resolve(std::vector<syntax::TypeBinder>& binders);
  void resolve_name_or_constructor(syntax::Type& type);
  void resolve(syntax::PromotedConstructor& promoted);
  syntax::Type resolve_chain(syntax::TypeChain chain);
  Operator operator_of(const syntax::Type& op) const;

  // type_declarations.cpp
  void resolve_type_declarations();
  void attach_type_annotations();
  void resolve(syntax::TypeDeclaration& declaration, std::vector<TyConId>& expansions);
  void resolve(syntax::DataDeclaration& data, TyConId tycon);
  void resolve_deriving(syntax::DataDeclaration& data);
  void resolve(syntax::ClassDeclaration& declared, TyConId tycon);
  void resolve(syntax::FamilyDeclaration& family, const syntax::TypeDeclaration& declaration);
  void resolve(syntax::FamilyHead& head, TyConKind sort);
  void resolve(syntax::FamilyEquation& equation);
  /// False for one that is to be dropped.
  bool resolve_type_instance(syntax::FamilyEquation& equation);
  void find_associated_family(syntax::FamilyHead& head);
  void check_type_cycles(const std::vector<Edge>& expansions);

  // classes.cpp
  void resolve_class_body(syntax::Declarations& body, TyConId of_class);
  /// False for an instance that is to be dropped.
  bool resolve_instance(syntax::InstanceDeclaration& instance);
  void resolve_instance_head(syntax::InstanceDeclaration& instance);
  void resolve_instance_context(syntax::InstanceDeclaration& instance);
  void resolve_instance_body(syntax::Declarations& body, TyConId of_class);
  void drop_unreadable(const syntax::InstanceDeclaration& instance);
  bool is_left_out_method(Name name, TyConId of_class) const;
  Siblings resolve_methods(syntax::Declarations& body, TyConId of_class);
  SymbolId find_method(const syntax::ValueName& name, TyConId of_class);

  // bindings.cpp
  void resolve_block(syntax::Declarations& block, Binders binders);
  void resolve(syntax::Declarations& block) { resolve_block(block, new_binders()); }
  void bind_all(syntax::Binding& binding, Binders& binders);
  void resolve(syntax::Binding& binding);
  void resolve(syntax::Clause& clause);
  void resolve(syntax::RightHandSide& rhs);
  void resolve(syntax::GuardedBody& guarded);
  void resolve(syntax::Statement& statement);

  // recursive_do.cpp
  struct Knot;
  void resolve(syntax::Do& block);
  void resolve_recursively(std::vector<syntax::Statement> statements, bool in_segments,
                           std::vector<syntax::Statement>& into, std::vector<Knot>& knots);
  syntax::Statement tie(Knot knot);

  // comprehensions.cpp
  void resolve(syntax::Comprehension& comprehension);
  syntax::Statement zipped(std::vector<std::vector<syntax::Statement>> branches);

  // obstacles.cpp
  /// Runs `resolve`, unless the binding has an obstacle, and gives it the one that is met.
  void attempt(syntax::Binding& binding, const std::function<void()>& resolve);
  /// Runs `resolve`. If that meets an obstacle, warns that `what` is ignored, and gives false.
  bool survives(std::string_view what, const std::function<void()>& resolve);
  void warn_of(const syntax::Obstacle& obstacle, std::string_view consequence);
  void spread_obstacles(syntax::Declarations& block, const std::vector<Edge>& inferred_uses);
  /// Gives the class or family, if it is known.
  TyConId lose_instance(const syntax::TypeName* named, SourceLoc loc);
  void withdraw(const syntax::TypeDeclaration& declaration, const syntax::Obstacle& obstacle);

  // synonym_uses.cpp
  bool is_synonym(SymbolId symbol) const { return symbol && program_[symbol].matcher; }
  /// The pattern synonym whose record has this field, or none.
  SymbolId synonym_of_field(SymbolId field) const;
  void expand_synonym(syntax::Expr& constructor);
  void expand_synonym(syntax::Pattern& pattern, Binders& binders);
  void expand_synonym_construction(syntax::Expr& expr);
  void expand_synonym_update(syntax::Expr& expr);
  void resolve_synonym_pragmas();

  // overloading.cpp
  void overload(syntax::Expr& expr);
  void overload(syntax::Pattern& pattern);

  // annotations.cpp
  bool attach(syntax::ValueName& name, const Siblings& siblings, std::string_view annotation);
  void resolve_signatures(syntax::Declarations& block, const Siblings& siblings);
  void attach_signatures(syntax::Declarations& block, const Siblings& siblings);
  void resolve_local_fixities(syntax::Declarations& block, const Siblings& siblings);
  void set_early_fixities();
  void resolve_top_level_fixities();
  void resolve_pragmas(syntax::Declarations& block, const Siblings& siblings, bool in_instance);

  // rules.cpp
  void resolve_rules();
  void resolve(syntax::RuleDeclaration& rule);
  bool check_left_side(const syntax::RuleDeclaration& rule);

  // patterns.cpp
  void resolve(syntax::Pattern& pattern, Binders& binders);
  void resolve_view(syntax::Expr& function, Binders& binders);
  void check_arity(const syntax::ValueName& constructor, std::size_t given);
  syntax::Pattern resolve_chain(syntax::PatternChain chain, Binders& binders);

  // records.cpp
  void resolve_record(syntax::RecordPattern& record, Binders& binders);
  void resolve_record(syntax::RecordConstruction& record);
  void resolve_record(syntax::RecordUpdate& update);
  void resolve_field(syntax::ValueName& field, SymbolId constructor,
                     std::unordered_set<SymbolId>& given);
  std::vector<syntax::ValueName> wildcard_fields(SourceLoc wildcard, SymbolId constructor,
                                                 const std::unordered_set<SymbolId>& given);

  // expressions.cpp
  void resolve(syntax::Expr& expr);
  void resolve_node(syntax::Expr& expr);
  void resolve_variable(syntax::Expr& expr);
  std::optional<Operator> resolve_chain(syntax::Expr& expr);
  void resolve_section(syntax::Expr& op, syntax::Expr& operand, bool is_left);

  template <class Node>
  void resolve(syntax::Box<Node>& node) {
    if (node) resolve(*node);
  }

  template <class Node>
  void resolve(std::vector<Node>& nodes) {
    for (Node& node : nodes) resolve(node);
  }

  Program& program_;
  syntax::Module& tree_;
  ModuleScope& scope_;
  Diagnostics& diagnostics_;
  LocalScope locals_;
  std::unordered_map<SymbolId, Definition> top_level_;
  /// The module's own types that were mentioned since this was last cleared.
  std::vector<TyConId> mentioned_types_;
  std::vector<LostInstance> lost_instances_;
  const bool overloads_ = tree_.extensions.has(syntax::Extension::OverloadedStrings) ||
                          tree_.extensions.has(syntax::Extension::OverloadedLists);
};

}  // namespace pragmasim::names
