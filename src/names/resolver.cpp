#include "names/resolver.h"

#include <fmt/core.h>

namespace pragmasim::names {
namespace {

bool inspects_types(const Program& program, SymbolId symbol) {
  const ModuleId home = program[symbol].module;
  if (!home || !program[home].is_library) return false;
  const std::string_view name = program[program[home].name];
  return name.ends_with(".Typeable") || name == "Type.Reflection" || name == "Data.Dynamic";
}

}  // namespace

void Resolver::resolve_module() {
  set_early_fixities();
  resolve_type_declarations();
  keep_if(tree_.type_instances, [&](auto& equation) { return resolve_type_instance(equation); });
  for (syntax::PrimitiveDeclaration& primitive : tree_.primitives) resolve(primitive.type);
  for (syntax::DefaultDeclaration& declaration : tree_.defaults) {
    if (&declaration != &tree_.defaults.front()) {
      diagnostics_.error(declaration.loc, "a module can have only one `default` declaration");
    }
    resolve(declaration.types);
  }
  resolve_synonym_pragmas();
  resolve_block(tree_.values, {.is_top_level = true});
  for (syntax::TypeDeclaration& declaration : tree_.types) {
    if (auto* declared = std::get_if<syntax::ClassDeclaration>(&declaration.node)) {
      resolve_class_body(declared->body, declaration.name.tycon);
    }
  }
  keep_if(tree_.instances, [&](auto& instance) { return resolve_instance(instance); });
  resolve_rules();
  program_.modules.edit(scope_.module()).lost_instances = program_.list(lost_instances_);
  tree_.variable_count = locals_.count();
}

void Resolver::bind(syntax::ValueName& name, Binders& binders) {
  if (name.qualifier) {
    diagnostics_.error(name.loc, fmt::format("the qualified name `{}` cannot be defined",
                                             spelling_of(program_, name.qualifier, name.name)));
  }
  if (binders.is_top_level) {
    if (!name.symbol) name.symbol = scope_.declare(Symbol{.name = name.name, .loc = name.loc});
  } else {
    const syntax::VariableId earlier = locals_.find(name.name);
    if (earlier.index > binders.older_locals) {
      report_duplicate(program_, name.name, locals_[earlier].loc, name.loc, diagnostics_);
    }
    name.local = locals_.bind(name.name, name.loc);
  }
  binders.names.push_back(name);
}

void Resolver::use(syntax::ValueName& name) {
  if (!name.qualifier && !name.symbol) name.local = locals_.find(name.name);
  Definition definition;
  if (name.local) {
    definition = locals_[name.local].definition;
    locals_[name.local].is_used = true;
  } else {
    const Mention mention{Namespace::Value, name.loc, name.name, name.qualifier};
    if (!name.symbol) {
      name.symbol = scope_.require(mention, locals_.names()).symbol;
    } else if (is_withdrawn(program_, entity_of(program_, name.symbol))) {
      scope_.report_obstacle({name.loc, fmt::format("`{}`", program_[name.name])});
    }
    if (name.symbol && !tree_.is_library && inspects_types(program_, name.symbol))
      program_.modules.edit(scope_.module()).inspects_types = true;
    if (const auto own = top_level_.find(name.symbol); own != top_level_.end()) {
      definition = own->second;
    }
  }
  if (definition.block) definition.block->note_use(definition);
}

syntax::Expr Resolver::library_call(std::string_view module, std::string_view function,
                                    SourceLoc loc, std::vector<syntax::Expr> arguments) {
  const SymbolId symbol = library_value(program_, module, function);
  if (!symbol) {
    scope_.report_obstacle({loc, fmt::format("`{}` from `{}`", function, module)});
    return {loc};
  }
  syntax::Expr head{
      loc, syntax::Variable{{.loc = loc, .name = program_[symbol].name, .symbol = symbol}}};
  if (arguments.empty()) return head;
  return {loc, syntax::Application{syntax::box(std::move(head)), std::move(arguments)}};
}

Definition& Resolver::definition_of(const syntax::ValueName& binder) {
  return binder.local ? locals_[binder.local].definition : top_level_[binder.symbol];
}

Operator Resolver::operator_of(const syntax::ValueName& name) {
  if (name.local) return {name.loc, name.name, locals_[name.local].fixity};
  if (name.symbol) return {name.loc, name.name, program_[name.symbol].fixity};
  return {.loc = name.loc, .name = name.name, .is_unknown = true};
}

}  // namespace pragmasim::names
