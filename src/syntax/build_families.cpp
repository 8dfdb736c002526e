// Type and data families, and their instances.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {

void Builder::add_data_family(const Grammar::DataDeclarationContext& written, TypeName of_class) {
  const SourceLoc loc = start_of(written);
  require(Extension::TypeFamilies, loc, "a data family");
  if (!written.constructors.empty() || written.gadt != nullptr || !written.derivings.empty() ||
      first_token(written).type == Grammar::NEWTYPE || has_context(*written.head->body)) {
    error(loc, "a data family has only a name, parameters and a kind",
          {"constructors belong in its instances"});
  }
  TypeDeclaration built = head(*written.head->body, loc).declaration;
  built.result_kind = kind(written.head->kind);
  built.node = FamilyDeclaration{.is_data = true, .of_class = of_class};
  module_.types.push_back(std::move(built));
}

void Builder::add_type_family(const Grammar::SynonymDeclarationContext& written,
                              TypeName of_class) {
  const SourceLoc loc = start_of(written);
  require(Extension::TypeFamilies, loc, "a type family");
  if (has_context(*written.head->body)) error(loc, "a type family cannot have a context");
  TypeDeclaration built = head(*written.head->body, loc).declaration;
  built.result_kind = kind(written.head->kind);
  FamilyDeclaration family{.is_closed = written.closed != nullptr, .of_class = of_class};
  if (family.is_closed) {
    if (of_class.name) error(loc, "a family in a class is open, so it has no `where`");
    for (const Grammar::EquationContext* equation : written.closed->items) {
      family.equations.push_back(
          {start_of(*equation), family_head(*equation->left), type(*equation->right)});
    }
  }
  built.node = std::move(family);
  if (written.definition != nullptr) set_injectivity(built, written);
  module_.types.push_back(std::move(built));
}

/// `= r | r -> a b`, or `= (r :: kind) | r -> a b`.
void Builder::set_injectivity(TypeDeclaration& family,
                              const Grammar::SynonymDeclarationContext& written) {
  Type result = type(*written.definition);
  auto* kinded = std::get_if<KindedType>(&result.node);
  const auto* variable =
      std::get_if<TypeVariable>(kinded != nullptr ? &kinded->type->node : &result.node);
  if (variable == nullptr) {
    error(result.loc, "only a variable that names the result can follow the `=` of a family",
          {"its equations follow `where`, or `type instance`"});
    return;
  }
  require(Extension::TypeFamilyDependencies, result.loc, "a name for the result of a family");
  if (kinded != nullptr) family.result_kind = std::move(kinded->kind);
  if (written.injectivity == nullptr) return;
  const Grammar::DependencyContext& dependency = *written.injectivity;
  if (dependency.from.size() != 1 ||
      token_of(dependency.from[0]).text != program_[variable->name]) {
    error(start_of(dependency), fmt::format("only the result, `{}`, can stand before this `->`",
                                            program_[variable->name]));
  }
  for (const antlr4::Token* determined : dependency.to) {
    std::get<FamilyDeclaration>(family.node)
        .injective.push_back(program_.names.intern(token_of(determined).text));
  }
}

/// `of_class` is the index of the class in Module::types, where its families follow it.
void Builder::add_family_default(const Grammar::SynonymDeclarationContext& written,
                                 std::size_t of_class) {
  std::optional<FamilyEquation> equation = type_instance(written);
  if (!equation) return;
  const auto* name = std::get_if<TypeName>(&head_of(equation->left.applied).node);
  for (TypeDeclaration& declared : std::span(module_.types).subspan(of_class + 1)) {
    auto* family = std::get_if<FamilyDeclaration>(&declared.node);
    if (family == nullptr || family->is_data || name == nullptr || declared.name.name != name->name)
      continue;
    if (!family->equations.empty()) {
      error(equation->loc, fmt::format("`{}` has more than one default", program_[name->name]));
    }
    family->equations.push_back(std::move(*equation));
    return;
  }
  error(equation->loc, "this default is for no type family of its class");
}

std::optional<FamilyEquation> Builder::type_instance(
    const Grammar::SynonymDeclarationContext& written, SourceLoc in_instance) {
  const SourceLoc loc = start_of(written);
  const bool is_equation =
      written.definition != nullptr && written.head->kind == nullptr &&
      written.injectivity == nullptr && written.closed == nullptr &&
      (written.sort == nullptr || token_of(written.sort).type == Grammar::INSTANCE);
  if (is_equation)
    return FamilyEquation{loc, family_head(*written.head->body, in_instance),
                          type(*written.definition)};
  error(loc, "an instance of a type family is an equation, such as `type instance Item [a] = a`");
  return std::nullopt;
}

void Builder::add_type_instance(const Grammar::SynonymDeclarationContext& written,
                                SourceLoc in_instance) {
  std::optional<FamilyEquation> equation;
  Box<Obstacle> obstacle = tolerating([&] { equation = type_instance(written, in_instance); });
  if (!equation) return;
  equation->obstacle = std::move(obstacle);
  module_.type_instances.push_back(std::move(*equation));
}

FamilyHead Builder::family_head(const Grammar::TypeContext& written, SourceLoc in_instance) {
  require(Extension::TypeFamilies, start_of(written), "an instance of a family");
  FamilyHead built{.has_forall = written.quantified != nullptr, .in_instance = in_instance};
  if (built.has_forall) built.binders = type_binders(*written.quantified);
  built.applied = with_wildcards([&] { return type(built.has_forall ? *written.rest : written); });
  return built;
}

}  // namespace pragmasim::syntax
