#include "names/pattern_synonyms.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "names/declare.h"

namespace pragmasim::names {
namespace {

using syntax::box;
using syntax::Expr;
using syntax::Pattern;
using syntax::ValueName;
using syntax::vector_of;
using Direction = syntax::PatternSynonym::Direction;

bool contains(const std::vector<Name>& names, Name name) {
  return std::ranges::count(names, name) > 0;
}

/// Writes the functions of one synonym.
class Expander {
 public:
  Expander(Program& program, syntax::Module& tree, ModuleScope& scope, Diagnostics& diagnostics,
           syntax::PatternSynonym& synonym, const syntax::PatternSignature* signature)
      : program_(program),
        tree_(tree),
        scope_(scope),
        diagnostics_(diagnostics),
        synonym_(synonym),
        signature_(signature) {}

  void expand() {
    if (signature_ && signature_->obstacle) {
      synonym_.obstacle = box(*signature_->obstacle);
      synonym_.builder_obstacle = box(*signature_->obstacle);
      signature_ = nullptr;
    }
    if (signature_ && !split_signature()) return;
    const bool takes_unit =
        synonym_.parameters.empty() && (!signature_ || is_unlifted(signature_->body));
    symbol_ = scope_.declare(Symbol{.name = synonym_.name.name,
                                    .loc = synonym_.name.loc,
                                    .has_signature = signature_ != nullptr,
                                    .arity = takes_unit ? 1U : 0U});
    std::vector<Field> fields(synonym_.parameters.size());
    for (std::size_t i = 0; synonym_.is_record && i < fields.size(); ++i)
      fields[i].selector = add_selector(i);
    program_.symbols.edit(symbol_).fields = program_.list(fields);
    if (synonym_.direction != Direction::OneWay) add_builder();
    add_matcher();
  }

 private:
  /// Finds the types of the fields and of the result, and which variables are existential.
  bool split_signature() {
    result_ = &signature_->body;
    while (field_types_.size() < synonym_.parameters.size()) {
      const auto* arrow = std::get_if<syntax::FunctionType>(&result_->node);
      if (!arrow) {
        diagnostics_.error(signature_->body.loc,
                           fmt::format("`{}` has {} parameters, but its signature has only {}",
                                       program_[synonym_.name.name], synonym_.parameters.size(),
                                       field_types_.size()));
        return false;
      }
      field_types_.push_back(syntax::clone(*arrow->parameter));
      result_ = arrow->result.get();
    }
    std::vector<Name> universal;
    universal.reserve(signature_->universals.size());
    for (const auto& binder : signature_->universals) universal.push_back(binder.name);
    for (const auto& constraint : signature_->required)
      syntax::collect_free_variables(constraint, universal);
    syntax::collect_free_variables(*result_, universal);
    std::vector<Name> carried;
    for (const auto& constraint : signature_->provided)
      syntax::collect_free_variables(constraint, carried);
    for (const auto& field : field_types_) syntax::collect_free_variables(field, carried);
    existentials_ = syntax::clone(signature_->existentials);
    for (const Name name : carried) {
      if (contains(universal, name)) {
        carried_universals_.push_back(name);
      } else if (!is_existential(name)) {
        existentials_.push_back({loc_, name});
      }
    }
    return true;
  }

  /// As far as its spelling tells.
  bool is_unlifted(const syntax::Type& type) const {
    const auto* name = std::get_if<syntax::TypeName>(&syntax::head_of(type).node);
    return name && program_[name->name].find('#') != std::string_view::npos;
  }

  bool is_existential(Name name) const {
    return std::ranges::count(existentials_, name, &syntax::TypeBinder::name) > 0;
  }

  /// Whether a tuple will not do. Its components cannot be polymorphic or unboxed either.
  bool needs_carrier() const {
    const auto is_polymorphic = [](const syntax::Type& type) {
      return std::holds_alternative<syntax::ForallType>(type.node);
    };
    return signature_ &&
           (!existentials_.empty() || !signature_->provided.empty() ||
            std::ranges::any_of(field_types_, is_polymorphic) ||
            (!field_types_.empty() && tree_.extensions.has(syntax::Extension::MagicHash)));
  }

  Name prefixed(std::string_view prefix) const {
    return program_.names.intern(fmt::format("{}{}", prefix, program_[synonym_.name.name]));
  }

  ValueName name_of(SymbolId symbol) const {
    return {.loc = loc_, .name = program_[symbol].name, .symbol = symbol};
  }

  syntax::Type type_of(TyConId tycon, std::vector<syntax::Type> arguments) const {
    return syntax::applied({loc_, syntax::TypeName{loc_, program_[tycon].name, {}, tycon}},
                           std::move(arguments));
  }

  Expr call(const ValueName& constructor, std::vector<Expr> arguments) const {
    Expr head{constructor.loc, syntax::Constructor{constructor}};
    if (arguments.empty()) return head;
    return {constructor.loc, syntax::Application{box(std::move(head)), std::move(arguments)}};
  }

  syntax::Clause clause(std::vector<Pattern> patterns, Expr body) const {
    return {loc_, std::move(patterns), {vector_of(syntax::GuardedBody{.body = std::move(body)})}};
  }

  SymbolId add_function(Name name, std::vector<syntax::Clause> clauses,
                        syntax::Box<syntax::Obstacle> obstacle = nullptr) {
    const SymbolId symbol = scope_.declare(Symbol{.name = name, .loc = loc_, .is_generated = true});
    tree_.values.bindings.push_back(
        {.loc = loc_,
         .node = syntax::FunctionBinding{name_of(symbol), std::move(clauses)},
         .obstacle = std::move(obstacle)});
    return symbol;
  }

  void add_signature(SymbolId function, std::vector<syntax::TypeBinder> binders,
                     std::vector<syntax::Type> context, syntax::Type body) {
    if (!signature_->has_forall) binders.clear();
    if (signature_->has_forall || !context.empty()) {
      body = {body.loc, syntax::ForallType{signature_->has_forall, std::move(binders),
                                           std::move(context), box(std::move(body))}};
    }
    tree_.values.signatures.push_back({{{loc_, program_[function].name}}, std::move(body)});
  }

  /// `field (P {field}) = field`. A field of existential type has only a name.
  SymbolId add_selector(std::size_t index) {
    const ValueName& field = synonym_.parameters[index];
    std::vector<Name> variables;
    if (signature_) syntax::collect_free_variables(field_types_[index], variables);
    SymbolId selector;
    if (std::ranges::any_of(variables, [&](Name name) { return is_existential(name); })) {
      selector =
          scope_.declare(Symbol{.name = field.name,
                                .loc = field.loc,
                                .obstacle = program_.names.intern("its type is existential")});
    } else {
      syntax::ConstructorPattern record{name_of(symbol_)};
      record.arguments.resize(synonym_.parameters.size());
      for (Pattern& argument : record.arguments) argument.loc = loc_;
      record.arguments[index].node = syntax::VariablePattern{field};
      selector =
          add_function(field.name, vector_of(clause(vector_of(Pattern{loc_, std::move(record)}),
                                                    {loc_, syntax::Variable{field}})));
    }
    program_.symbols.edit(selector).parent = symbol_;
    return selector;
  }

  void add_builder() {
    std::vector<syntax::Clause> clauses = std::move(synonym_.builder);
    if (synonym_.direction == Direction::Implicit && synonym_.obstacle) {
      synonym_.builder_obstacle = box(*synonym_.obstacle);
    }
    if (synonym_.builder_obstacle) {
      clauses = vector_of(clause({}, {loc_}));
    } else if (synonym_.direction == Direction::Implicit) {
      std::vector<Pattern> parameters;
      parameters.reserve(synonym_.parameters.size());
      for (const ValueName& name : synonym_.parameters)
        parameters.push_back({name.loc, syntax::VariablePattern{name}});
      clauses.push_back(clause(std::move(parameters), inverse(synonym_.definition)));
    }
    const bool takes_unit = builder_takes_unit(program_[symbol_]);
    if (takes_unit) {
      for (syntax::Clause& one : clauses) one.patterns.insert(one.patterns.begin(), Pattern{loc_});
    }
    const SymbolId builder =
        add_function(prefixed("$b"), std::move(clauses), std::move(synonym_.builder_obstacle));
    program_.symbols.edit(symbol_).builder = builder;
    if (!signature_) return;
    std::vector<syntax::TypeBinder> binders = syntax::clone(signature_->universals);
    std::ranges::move(syntax::clone(existentials_), std::back_inserter(binders));
    std::vector<syntax::Type> context = syntax::clone(signature_->required);
    std::ranges::move(syntax::clone(signature_->provided), std::back_inserter(context));
    syntax::Type body = syntax::clone(signature_->body);
    if (takes_unit) {
      body = {loc_, syntax::FunctionType{box(type_of(program_.wired.tuples[0], {})),
                                         box(std::move(body))}};
    }
    add_signature(builder, std::move(binders), std::move(context), std::move(body));
  }

  std::vector<Expr> inverses(const std::vector<Pattern>& patterns) {
    std::vector<Expr> items;
    items.reserve(patterns.size());
    for (const Pattern& pattern : patterns) items.push_back(inverse(pattern));
    return items;
  }

  Expr inverse_chain(const syntax::PatternChain& chain, SourceLoc loc) {
    syntax::OperatorChain built{.is_parenthesised = true};
    for (std::size_t i = 0; i < chain.operands.size(); ++i) {
      if (i > 0)
        built.links.push_back(
            {syntax::ChainLink::Role::Operator, call(chain.operators[i - 1], {})});
      built.links.push_back({syntax::ChainLink::Role::Operand, inverse(chain.operands[i])});
    }
    return {loc, std::move(built)};
  }

  /// The expression that builds what the pattern matches.
  Expr inverse(const Pattern& pattern) {
    const SourceLoc loc = pattern.loc;
    const auto refuse = [&](std::string_view why) {
      diagnostics_.error(
          loc,
          fmt::format("`{}` cannot be used to build a value: {}", program_[synonym_.name.name],
                      why),
          {"define it with `<-` in place of `=`, and perhaps a `where` that builds"});
      return Expr{loc};
    };
    return std::visit(
        Overloaded{
            [&](const syntax::VariablePattern& it) {
              const bool is_parameter =
                  std::ranges::count(synonym_.parameters, it.name.name, &ValueName::name) > 0;
              return is_parameter ? Expr{loc, syntax::Variable{it.name}}
                                  : refuse("this variable is not one of its parameters");
            },
            [&](const syntax::Literal& it) { return Expr{loc, it}; },
            [&](const syntax::ConstructorPattern& it) {
              return call(it.constructor, inverses(it.arguments));
            },
            [&](const syntax::TuplePattern& it) {
              return Expr{loc, syntax::Tuple{inverses(it.items)}};
            },
            [&](const syntax::ListPattern& it) {
              return Expr{loc, syntax::ListExpr{inverses(it.items)}};
            },
            [&](const syntax::BangPattern& it) { return inverse(*it.pattern); },
            [&](const syntax::TypedPattern& it) { return inverse(*it.pattern); },
            [&](const syntax::PatternChain& it) { return inverse_chain(it, loc); },
            [&](const syntax::RecordPattern& it) {
              syntax::RecordConstruction record{it.constructor, {}, it.wildcard};
              for (const auto& field : it.fields)
                record.fields.push_back({field.field, box(inverse(*field.pattern))});
              return Expr{loc, std::move(record)};
            },
            [&](const auto&) { return refuse("this pattern is not an expression as well"); }},
        pattern.node);
  }

  /// Gives its constructor.
  SymbolId add_carrier() {
    const Name name = prefixed("M:");
    syntax::ConstructorDeclaration constructor{
        {loc_, name}, syntax::clone(existentials_), syntax::clone(signature_->provided)};
    for (const syntax::Type& field : field_types_)
      constructor.fields.push_back({.type = syntax::clone(field)});
    syntax::TypeDeclaration carrier{loc_, {loc_, name}};
    for (const Name variable : carried_universals_) carrier.parameters.push_back({loc_, variable});
    carrier.node = syntax::DataDeclaration{.constructors = vector_of(std::move(constructor))};
    declare_type(program_, tree_, scope_, carrier);
    tree_.types.push_back(std::move(carrier));
    return program_[program_[tree_.types.back().name.tycon].constructors].front();
  }

  void add_matcher() {
    const std::size_t count = synonym_.parameters.size();
    const SymbolId carrier = needs_carrier() ? add_carrier() : SymbolId{};
    if (!carrier && count > kLargestTuple) {
      throw LimitReached("this pattern synonym is beyond the limit of 62 parameters", loc_);
    }
    const TyConId container = carrier ? program_[carrier].owner : program_.wired.tuples.at(count);
    std::vector<Expr> values;
    values.reserve(count);
    for (const ValueName& name : synonym_.parameters)
      values.push_back({name.loc, syntax::Variable{name}});
    Expr all = container ? call(name_of(program_[program_[container].constructors].front()),
                                std::move(values))
                         : std::move(values.front());
    const SymbolId matcher = add_function(
        prefixed("$m"),
        vector_of(clause(vector_of(std::move(synonym_.definition)),
                         call(name_of(program_.builtin("Just")), vector_of(std::move(all)))),
                  clause(vector_of(Pattern{loc_}), call(name_of(program_.builtin("Nothing")), {}))),
        std::move(synonym_.obstacle));
    program_.symbols.edit(symbol_).matcher = matcher;
    program_.symbols.edit(matcher).builder = carrier;
    if (!signature_) return;
    if (carrier) {
      field_types_.clear();
      for (const Name variable : carried_universals_)
        field_types_.push_back({loc_, syntax::TypeVariable{variable}});
    }
    syntax::Type found =
        container ? type_of(container, std::move(field_types_)) : std::move(field_types_.front());
    syntax::Type maybe = type_of(program_.builtin_tycon("Maybe"), vector_of(std::move(found)));
    add_signature(matcher, syntax::clone(signature_->universals),
                  syntax::clone(signature_->required),
                  {signature_->body.loc,
                   syntax::FunctionType{box(syntax::clone(*result_)), box(std::move(maybe))}});
  }

  Program& program_;
  syntax::Module& tree_;
  ModuleScope& scope_;
  Diagnostics& diagnostics_;
  syntax::PatternSynonym& synonym_;
  const syntax::PatternSignature* signature_;  ///< or null
  const SourceLoc loc_ = synonym_.loc;
  SymbolId symbol_;
  // From the signature:
  std::vector<syntax::Type> field_types_;
  const syntax::Type* result_ = nullptr;
  std::vector<syntax::TypeBinder> existentials_;
  std::vector<Name> carried_universals_;  ///< those in the fields and the provided constraints
};

}  // namespace

void expand_pattern_synonyms(Program& program, syntax::Module& tree, ModuleScope& scope,
                             Diagnostics& diagnostics) {
  std::unordered_map<Name, const syntax::PatternSignature*> signatures;
  for (const syntax::PatternSynonym& synonym : tree.pattern_synonyms)
    signatures[synonym.name.name] = nullptr;
  for (const syntax::PatternSignature& signature : tree.pattern_signatures) {
    for (const ValueName& name : signature.names) {
      if (!signatures.contains(name.name)) {
        diagnostics.error(name.loc,
                          fmt::format("the signature for `{}` has no pattern synonym beside it",
                                      program[name.name]));
      } else if (std::exchange(signatures.at(name.name), &signature)) {
        diagnostics.error(name.loc,
                          fmt::format("`{}` has more than one signature", program[name.name]));
      }
    }
  }
  for (syntax::PatternSynonym& synonym : std::exchange(tree.pattern_synonyms, {})) {
    if (scope.find_own(Namespace::Value, synonym.name.name).name) {
      scope.declare(
          Symbol{.name = synonym.name.name, .loc = synonym.name.loc});  // which reports it
      continue;
    }
    Expander(program, tree, scope, diagnostics, synonym, signatures.at(synonym.name.name)).expand();
  }
  tree.pattern_signatures.clear();
}

}  // namespace pragmasim::names
