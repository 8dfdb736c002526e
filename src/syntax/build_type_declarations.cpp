// `type`, `class` and `instance`, and the heads that they share with `data`.

#include <fmt/core.h>

#include "syntax/builder.h"
#include "syntax/pragma_names.h"

namespace pragmasim::syntax {
namespace {

/// A FunctionalDependency has a bit for each.
constexpr std::size_t kMostClassParameters = 32;

/// Takes `C a b` apart. The name is null if the type does not start with one.
std::pair<TypeName*, std::vector<Type>> name_and_arguments(Type& type) {
  auto* applied = std::get_if<AppliedType>(&type.node);
  if (applied == nullptr) return {std::get_if<TypeName>(&type.node), std::vector<Type>{}};
  return {std::get_if<TypeName>(&applied->function->node), std::move(applied->arguments)};
}

}  // namespace

Builder::Head Builder::head(const Grammar::TypeContext& head, SourceLoc keyword) {
  Head built{.declaration = {keyword}};
  if (has_context(head)) built.context = context(head.first->atoms);
  const std::size_t errors_before = diagnostics_.error_count();
  Type declared = type(has_context(head) ? *head.rest : head);
  if (diagnostics_.error_count() > errors_before) return built;

  auto [name, arguments] = name_and_arguments(declared);
  if (name == nullptr || name->tycon || name->qualifier) {
    error(declared.loc, "the name of the new type or class must stand here",
          {"it starts with a capital letter, and is not qualified"});
    return built;
  }
  built.declaration.name = *name;
  for (Type& argument : arguments) {
    auto* kinded = std::get_if<KindedType>(&argument.node);
    const Type& parameter = kinded != nullptr ? *kinded->type : argument;
    if (const auto* variable = std::get_if<TypeVariable>(&parameter.node)) {
      built.declaration.parameters.push_back(
          {parameter.loc, variable->name, kinded != nullptr ? std::move(kinded->kind) : nullptr});
    } else {
      error(parameter.loc,
            fmt::format("a parameter of `{}` must be a type variable", program_[name->name]),
            {"type variables start with a small letter"});
    }
  }
  return built;
}

void Builder::add_type_declaration(const Grammar::SynonymDeclarationContext& written) {
  const std::size_t sort = written.sort != nullptr ? token_of(written.sort).type : 0;
  if (sort == Grammar::FAMILY) {
    add_type_family(written);
  } else if (sort == Grammar::INSTANCE) {
    add_type_instance(written);
  } else if (written.injectivity != nullptr || written.closed != nullptr) {
    error(start_of(written), "`family` must follow this `type`");
  } else if (sort == Grammar::ROLE || written.head->kind != nullptr) {
    add_type_annotation(written);
  } else {
    add_synonym(written);
  }
}

void Builder::add_synonym(const Grammar::SynonymDeclarationContext& synonym) {
  Head declared = head(*synonym.head->body, start_of(synonym));
  if (has_context(*synonym.head->body)) {
    error(start_of(*synonym.head), "a type synonym cannot have a context");
  }
  if (synonym.definition == nullptr) {
    error(start_of(synonym), "this type synonym has no `=` and no definition");
    return;
  }
  declared.declaration.node = SynonymDeclaration{type(*synonym.definition)};
  module_.types.push_back(std::move(declared.declaration));
}

void Builder::add_type_annotation(const Grammar::SynonymDeclarationContext& written) {
  const SourceLoc loc = start_of(written);
  const bool has_roles = written.sort != nullptr;
  require(has_roles ? Extension::RoleAnnotations : Extension::StandaloneKindSignatures, loc,
          has_roles ? "a role annotation" : "a signature for a type");
  Type whole = with_wildcards([&] { return type(*written.head->body); });
  const auto [name, words] = name_and_arguments(whole);
  if (name == nullptr || written.definition != nullptr ||
      (has_roles ? written.head->kind != nullptr : !words.empty())) {
    error(loc, has_roles ? "a role annotation reads `type role T nominal _`"
                         : "a signature for a type reads `type T :: kind`");
    return;
  }
  TypeAnnotation built{*name, has_roles ? nullptr : box(type(*written.head->kind))};
  for (const Type& word : words) {
    const auto* variable = std::get_if<TypeVariable>(&word.node);
    const std::string_view spelling = variable != nullptr ? program_[variable->name] : "";
    std::optional<Role> role;
    if (spelling == "nominal") role = Role::Nominal;
    if (spelling == "representational") role = Role::Representational;
    if (spelling == "phantom") role = Role::Phantom;
    if (!role && !std::holds_alternative<WildcardType>(word.node)) {
      error(word.loc, "a role is `nominal`, `representational`, `phantom` or `_`");
    }
    built.roles.push_back(role);
  }
  module_.type_annotations.push_back(std::move(built));
}

void Builder::add_class(const Grammar::ClassDeclarationContext& written) {
  const std::size_t errors_before = diagnostics_.error_count();
  Head declared = head(*written.head, start_of(written));
  const std::vector<TypeBinder>& parameters = declared.declaration.parameters;
  if (parameters.size() > kMostClassParameters) {
    throw LimitReached("this class is beyond the limit of 32 parameters", start_of(written));
  }
  ClassDeclaration built{std::move(declared.context)};
  if (diagnostics_.error_count() == errors_before) {
    built.dependencies = dependencies(written, parameters);
    if (written.dependencies.empty() && parameters.size() != 1) {
      require(Extension::MultiParamTypeClasses, declared.declaration.name.loc,
              fmt::format("a class with {} parameters", parameters.size()));
    }
  }
  declared.declaration.node = std::move(built);
  module_.types.push_back(std::move(declared.declaration));
  if (written.body != nullptr) add_class_body(*written.body, module_.types.size() - 1);
}

std::vector<FunctionalDependency> Builder::dependencies(
    const Grammar::ClassDeclarationContext& written, const std::vector<TypeBinder>& parameters) {
  const auto bits_of = [&](const std::vector<antlr4::Token*>& variables) {
    std::uint32_t bits = 0;
    for (const antlr4::Token* variable : variables) {
      const Token& name = token_of(variable);
      const auto found =
          std::ranges::find(parameters, program_.names.intern(name.text), &TypeBinder::name);
      if (found != parameters.end()) {
        bits |= 1U << (found - parameters.begin());
      } else {
        error(name.loc, fmt::format("`{}` is not a parameter of this class", name.text));
      }
    }
    return bits;
  };
  std::vector<FunctionalDependency> built;
  for (const Grammar::DependencyContext* dependency : written.dependencies) {
    require(Extension::FunctionalDependencies, start_of(*dependency), "a functional dependency");
    built.push_back({bits_of(dependency->from), bits_of(dependency->to)});
  }
  return built;
}

/// Of the class at `index` in Module::types.
void Builder::add_class_body(const Grammar::ClassBodyContext& body, std::size_t index) {
  const TypeName name = module_.types[index].name;
  Declarations methods;
  Declarations defaults;
  std::vector<const Grammar::SynonymDeclarationContext*> family_defaults;
  bool may_continue = false;
  for (const Grammar::ClassItemContext* item : body.items) {
    if (item->asValue != nullptr) {
      add_value(methods, *item->asValue, Place::Class, may_continue);
      continue;
    }
    may_continue = false;
    if (item->asData != nullptr) {
      add_data_family(*item->asData, name);
    } else if (item->asSynonym == nullptr) {
      require(Extension::DefaultSignatures, start_of(*item), "a default signature");
      if (item->asDefault->heads.empty() || item->asDefault->rhs != nullptr) {
        error(start_of(*item), "a signature must follow this `default`");
      } else {
        add_signature(defaults, *item->asDefault, Place::Class);
      }
    } else if (item->asSynonym->definition != nullptr && item->asSynonym->injectivity == nullptr) {
      family_defaults.push_back(item->asSynonym);
    } else {
      add_type_family(*item->asSynonym, name);
    }
  }
  for (const auto* written : family_defaults) add_family_default(*written, index);
  auto& built = std::get<ClassDeclaration>(module_.types[index].node);
  built.body = std::move(methods);
  built.default_signatures = std::move(defaults.signatures);
}

void Builder::add_instance(const Grammar::InstanceDeclarationContext& written) {
  InstanceDeclaration built{start_of(written)};
  if (first_token(written).type == Grammar::DERIVING) {
    require(Extension::StandaloneDeriving, built.loc, "`deriving instance`");
    built.derived = strategy(written.strategy, written.via);
    if (written.body != nullptr) error(built.loc, "a derived instance cannot have a `where`");
  }
  if (written.overlap != nullptr) {
    built.overlap = std::get<Overlap>(read_pragma_name(token_of(written.overlap).text).meaning);
  } else if (has(Extension::IncoherentInstances)) {
    built.overlap = Overlap::Incoherent;
  } else if (has(Extension::OverlappingInstances)) {
    built.overlap = Overlap::Overlaps;
  }
  built.obstacle = tolerating([&] {
    if (written.via != nullptr) built.via = box(type(*written.via));
    set_instance_head(built, *written.head);
  });
  if (built.obstacle) salvage_instance_head(built, *written.head);
  if (written.body != nullptr) add_instance_body(*written.body, built);
  module_.instances.push_back(std::move(built));
}

void Builder::set_instance_head(InstanceDeclaration& instance, const Grammar::TypeContext& head) {
  const std::size_t errors_before = diagnostics_.error_count();
  Type whole = type(head);
  Type* constraint = &whole;
  if (auto* quantified = std::get_if<ForallType>(&whole.node)) {
    instance.binders = std::move(quantified->binders);
    instance.context = std::move(quantified->context);
    constraint = quantified->body.get();
  }
  if (std::holds_alternative<TypeChain>(head_of(*constraint).node)) {
    instance.infix_head = box(std::move(*constraint));
    return;
  }
  auto [name, arguments] = name_and_arguments(*constraint);
  if (name != nullptr && !name->tycon) {
    instance.of_class = *name;
    instance.arguments = std::move(arguments);
  } else if (diagnostics_.error_count() == errors_before) {
    error(constraint->loc, "an instance names a class and then its types",
          {"for example, `instance Show a => Show (Tree a)`"});
  }
}

/// Reads the head again, without what stands before it.
void Builder::salvage_instance_head(InstanceDeclaration& instance,
                                    const Grammar::TypeContext& written) {
  const Grammar::TypeContext* head = &written;
  while (head->quantified != nullptr || has_context(*head)) head = head->rest;
  instance.via = nullptr;
  instance.binders.clear();
  instance.context.clear();
  instance.has_obstacle_in_head =
      tolerating([&] { set_instance_head(instance, *head); }) != nullptr;
}

void Builder::add_instance_body(const Grammar::ClassBodyContext& body,
                                InstanceDeclaration& instance) {
  bool may_continue = false;
  for (const Grammar::ClassItemContext* item : body.items) {
    if (item->asValue != nullptr) {
      add_value(instance.body, *item->asValue, Place::Instance, may_continue);
      continue;
    }
    may_continue = false;
    if (item->asData != nullptr) {
      add_types([&] { add_data(*item->asData, instance.loc); });
    } else if (item->asSynonym == nullptr) {
      error(start_of(*item), "a default signature belongs in the class, not in an instance");
    } else {
      add_type_instance(*item->asSynonym, instance.loc);
    }
  }
}

}  // namespace pragmasim::syntax
