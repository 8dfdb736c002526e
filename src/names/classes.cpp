// The bodies of classes and instances, whose bindings name methods instead of defining anything.

#include <fmt/core.h>

#include <algorithm>

#include "names/left_out.h"
#include "names/resolver.h"
#include "syntax/obstacles.h"

namespace pragmasim::names {

void Resolver::resolve_class_body(syntax::Declarations& body, TyConId of_class) {
  resolve_pragmas(body, resolve_methods(body, of_class), /*in_instance=*/false);
}

void Resolver::resolve_instance_head(syntax::InstanceDeclaration& instance) {
  if (!instance.infix_head) {
    resolve(instance.of_class);
    resolve(instance.arguments);
    return;
  }
  const syntax::Box<syntax::Type> head = std::move(instance.infix_head);
  resolve(*head);
  auto& applied = std::get<syntax::AppliedType>(head->node);
  if (const auto* name = std::get_if<syntax::TypeName>(&applied.function->node)) {
    instance.of_class = *name;
    instance.arguments = std::move(applied.arguments);
  } else {
    diagnostics_.error(head->loc, "the outermost operator of an instance must be a class");
  }
}

void Resolver::resolve_instance_context(syntax::InstanceDeclaration& instance) {
  auto obstacle = scope_.tolerating([&] {
    resolve(instance.binders);
    resolve(instance.context);
    resolve(instance.via);
  });
  if (!obstacle) return;
  instance.obstacle = std::move(obstacle);
  instance.binders.clear();
  instance.context.clear();
  instance.via = nullptr;
}

/// Where instances of its class overlap, another would silently be chosen in its place.
void Resolver::drop_unreadable(const syntax::InstanceDeclaration& instance) {
  const TyConId of_class = lose_instance(&instance.of_class, instance.loc);
  bool may_overlap = std::ranges::any_of(tree_.instances, [&](const auto& other) {
    return other.overlap != Overlap::None && other.of_class.name == instance.of_class.name;
  });
  for (InstanceId id{1}; of_class && id.index < program_.instances.end(); ++id.index) {
    may_overlap |= program_[id].of_class == of_class && program_[id].overlap != Overlap::None;
  }
  if (may_overlap) {
    diagnostics_.error(instance.obstacle->loc,
                       fmt::format("{} is not supported", instance.obstacle->what),
                       {"this instance cannot be ignored, because it may overlap another"});
  } else {
    warn_of(*instance.obstacle, "this instance is ignored");
  }
}

bool Resolver::resolve_instance(syntax::InstanceDeclaration& instance) {
  if (instance.has_obstacle_in_head) drop_unreadable(instance);
  if (instance.has_obstacle_in_head ||
      !survives("this instance", [&] { resolve_instance_head(instance); })) {
    std::erase_if(tree_.type_instances, [&](const syntax::FamilyEquation& equation) {
      return equation.left.in_instance == instance.loc;
    });
    return false;
  }
  resolve_instance_context(instance);
  TyConId of_class = instance.of_class.tycon;
  if (of_class && program_[of_class].sort != TyConKind::Class) {
    diagnostics_.error(instance.of_class.loc,
                       fmt::format("`{}` is a type, but an instance must be of a class",
                                   program_[instance.of_class.name]));
    of_class = {};
  }
  if (!instance.obstacle && !tree_.is_library)
    instance.obstacle = obstacle_to_instances(program_, of_class, instance.of_class.loc);
  if (instance.obstacle) instance.body = {};
  resolve_instance_body(instance.body, of_class);
  return true;
}

void Resolver::resolve_instance_body(syntax::Declarations& body, TyConId of_class) {
  const auto method_of = [](const syntax::Binding& binding) {
    return std::get<syntax::FunctionBinding>(binding.node).name.name;
  };
  keep_if(body.bindings, [&](const syntax::Binding& binding) {
    const Name method = method_of(binding);
    if (!is_left_out_method(method, of_class)) return true;
    warn_of({binding.loc, fmt::format("the method `{}`", program_[method])},
            "this definition is ignored");
    std::erase_if(body.pragmas, [&](const auto& pragma) { return pragma.target.name == method; });
    return false;
  });
  keep_if(body.signatures, [&](syntax::Signature& signature) {
    if (is_left_out_method(signature.names.front().name, of_class)) return false;
    if (!signature.obstacle)
      signature.obstacle = scope_.tolerating([&] { resolve(signature.type); });
    for (syntax::Binding& binding : body.bindings) {
      if (signature.obstacle &&
          std::ranges::count(signature.names, method_of(binding), &syntax::ValueName::name) > 0)
        binding.obstacle = syntax::box(*signature.obstacle);
    }
    return !signature.obstacle;
  });
  const Siblings methods = resolve_methods(body, of_class);
  attach_signatures(body, methods);
  resolve_pragmas(body, methods, /*in_instance=*/true);
  for (const syntax::FixityDeclaration& declaration : body.fixities) {
    diagnostics_.error(declaration.operators.front().loc,
                       "a fixity declaration belongs with the class, and not in an instance");
  }
}

/// Whether it may be a method of GHC's class, which the library's class lacks.
bool Resolver::is_left_out_method(Name name, TyConId of_class) const {
  const ModuleId home = of_class ? program_[of_class].module : ModuleId{};
  if (!home || !program_[home].is_library) return false;
  const auto is_it = [&](SymbolId method) { return program_[method].name == name; };
  return std::ranges::none_of(program_[program_[of_class].members], is_it) &&
         std::ranges::any_of(scope_.imports().all(), [&](const Import& import) {
           return !program_[import.module].is_absent && may_lack(program_, import.module, name);
         });
}

/// `of_class` is none if it was in error.
Resolver::Siblings Resolver::resolve_methods(syntax::Declarations& body, TyConId of_class) {
  Siblings defined;
  for (syntax::Binding& binding : body.bindings) {
    syntax::ValueName& name = std::get<syntax::FunctionBinding>(binding.node).name;
    if (of_class) name.symbol = find_method(name, of_class);
    if (const auto [first, is_new] = defined.try_emplace(name.name, name); !is_new) {
      report_duplicate(program_, name.name, first->second.loc, name.loc, diagnostics_);
    }
    attempt(binding, [&] { resolve(binding); });
    if (binding.obstacle) syntax::make_opaque(program_, tree_, binding, {name}, diagnostics_);
  }
  return defined;
}

SymbolId Resolver::find_method(const syntax::ValueName& name, TyConId of_class) {
  const std::string_view class_name = program_[program_[of_class].name];
  const SymbolId in_scope = scope_.find({.name = name.name}).symbol;
  if (in_scope && program_[in_scope].owner == of_class) return in_scope;

  // The method may be in scope only with a qualifier, or beside another thing of its name.
  std::vector<std::string_view> methods;
  for (const SymbolId method : program_[program_[of_class].members]) {
    methods.push_back(program_[program_[method].name]);
    if (program_[method].name != name.name) continue;
    if (!scope_.is_visible(entity_of(program_, method))) {
      diagnostics_.error(
          name.loc,
          fmt::format("the method `{}` of `{}` is not in scope", methods.back(), class_name),
          {fmt::format("import the class with its methods: `{}(..)`", class_name)});
    }
    return method;
  }
  std::vector<std::string> notes;
  if (in_scope && program_[in_scope].kind == SymbolKind::Selector) {
    notes.push_back(fmt::format("it belongs in an instance of `{}`",
                                program_[program_[program_[in_scope].owner].name]));
  } else {
    suggest_spelling(program_[name.name], methods, notes);
  }
  diagnostics_.error(
      name.loc,
      fmt::format("`{}` is not a method of the class `{}`", program_[name.name], class_name),
      notes);
  return {};
}

}  // namespace pragmasim::names
