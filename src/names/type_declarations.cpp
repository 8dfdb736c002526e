// The declarations of types, families and classes, without their default methods.

#include <fmt/core.h>

#include <algorithm>

#include "names/left_out.h"
#include "names/resolver.h"

namespace pragmasim::names {
namespace {

/// The type or class that `type` applies, or none.
TyConId tycon_of(const syntax::Type& type) {
  const auto* name = std::get_if<syntax::TypeName>(&syntax::head_of(type).node);
  return name ? name->tycon : TyConId{};
}

/// What resolving one declaration found out.
struct Findings {
  std::vector<TyConId> mentions;
  std::vector<TyConId> expansions;  ///< the parts of a synonym, the superclasses of a class
  syntax::Box<syntax::Obstacle> obstacle;
};

/// Between the declarations, each to those of them that its `targets` name.
std::vector<Edge> edges_of(const std::vector<syntax::TypeDeclaration>& declarations,
                           const std::unordered_map<TyConId, Findings>& findings,
                           std::vector<TyConId> Findings::* targets) {
  std::unordered_map<TyConId, std::uint32_t> positions;
  for (std::uint32_t i = 0; i < declarations.size(); ++i) positions[declarations[i].name.tycon] = i;
  std::vector<Edge> edges;
  for (std::uint32_t i = 0; i < declarations.size(); ++i) {
    for (const TyConId other : findings.at(declarations[i].name.tycon).*targets) {
      if (positions.contains(other)) edges.emplace_back(i, positions.at(other));
    }
  }
  return edges;
}

/// Gives each declaration that mentions one with an obstacle an obstacle too.
void spread_to_users(const Program& program,
                     const std::vector<syntax::TypeDeclaration>& declarations,
                     std::unordered_map<TyConId, Findings>& findings) {
  for (bool has_spread = true; std::exchange(has_spread, false);) {
    for (const syntax::TypeDeclaration& declaration : declarations) {
      Findings& own = findings.at(declaration.name.tycon);
      for (const TyConId other : own.mentions) {
        if (own.obstacle || !findings.contains(other) || !findings.at(other).obstacle) continue;
        own.obstacle = syntax::box(
            syntax::Obstacle{declaration.loc, fmt::format("`{}`", program[program[other].name])});
        has_spread = true;
      }
    }
  }
}

}  // namespace

void Resolver::resolve_type_declarations() {
  attach_type_annotations();
  std::unordered_map<TyConId, Findings> findings;
  for (syntax::TypeDeclaration& declaration : tree_.types) {
    const TyConId tycon = declaration.name.tycon;
    Findings& found = findings[tycon];
    mentioned_types_.clear();
    found.obstacle = std::move(declaration.obstacle);
    if (!found.obstacle)
      found.obstacle = scope_.tolerating([&] { resolve(declaration, found.expansions); });
    found.mentions = mentioned_types_;
    const auto* family = std::get_if<syntax::FamilyDeclaration>(&declaration.node);
    if (family && family->of_class.tycon) {  // a class and its families are checked together
      found.mentions.push_back(family->of_class.tycon);
      findings[family->of_class.tycon].mentions.push_back(tycon);
    }
  }
  spread_to_users(program_, tree_.types, findings);
  keep_if(tree_.types, [&](const syntax::TypeDeclaration& declaration) {
    const auto& obstacle = findings.at(declaration.name.tycon).obstacle;
    if (obstacle) withdraw(declaration, *obstacle);
    return !obstacle;
  });
  std::vector<TyConId> tycons;
  tycons.reserve(tree_.types.size());
  for (syntax::TypeDeclaration& declaration : tree_.types) {
    tycons.push_back(declaration.name.tycon);
    auto* data = std::get_if<syntax::DataDeclaration>(&declaration.node);
    if (!data) continue;
    mentioned_types_.clear();
    resolve_deriving(*data);
    std::ranges::copy(mentioned_types_, std::back_inserter(findings.at(tycons.back()).mentions));
  }
  program_.modules.edit(scope_.module()).tycons = program_.list(tycons);
  tree_.type_groups =
      binding_groups(tree_.types.size(), edges_of(tree_.types, findings, &Findings::mentions));
  check_type_cycles(edges_of(tree_.types, findings, &Findings::expansions));
}

void Resolver::attach_type_annotations() {
  if (tree_.type_annotations.empty()) return;
  std::unordered_map<Name, syntax::TypeDeclaration*> declarations;
  for (syntax::TypeDeclaration& declaration : tree_.types)
    declarations[declaration.name.name] = &declaration;
  for (syntax::TypeAnnotation& annotation : std::exchange(tree_.type_annotations, {})) {
    const syntax::TypeName& name = annotation.name;
    const std::string_view what = annotation.kind ? "kind signature" : "role annotation";
    syntax::TypeDeclaration* declaration = declarations[name.name];
    if (!declaration || name.qualifier) {
      diagnostics_.error(name.loc, fmt::format("the {} for `{}` has no declaration beside it", what,
                                               program_[name.name]));
    } else if (annotation.kind ? declaration->kind_signature != nullptr
                               : declaration->roles.has_value()) {
      diagnostics_.error(name.loc,
                         fmt::format("`{}` has more than one {}", program_[name.name], what));
    } else if (annotation.kind) {
      declaration->kind_signature = std::move(annotation.kind);
    } else {
      declaration->roles = std::move(annotation.roles);
    }
  }
}

void Resolver::resolve(syntax::TypeDeclaration& declaration, std::vector<TyConId>& expansions) {
  const TyConId tycon = declaration.name.tycon;
  resolve(declaration.parameters);
  resolve(declaration.result_kind);
  resolve(declaration.kind_signature);
  std::visit(Overloaded{[&](syntax::DataDeclaration& data) { resolve(data, tycon); },
                        [&](syntax::FamilyDeclaration& family) { resolve(family, declaration); },
                        [&](syntax::SynonymDeclaration& synonym) {
                          resolve(synonym.definition);
                          expansions = mentioned_types_;
                        },
                        [&](syntax::ClassDeclaration& declared) {
                          resolve(declared, tycon);
                          if (tree_.extensions.has(syntax::Extension::UndecidableSuperClasses))
                            return;
                          for (auto& parent : declared.superclasses)
                            expansions.push_back(tycon_of(parent));
                        }},
             declaration.node);
}

void Resolver::resolve(syntax::DataDeclaration& data, TyConId tycon) {
  if (data.instance_of) {
    resolve(*data.instance_of, TyConKind::DataFamily);
    program_.tycons.edit(tycon).parent = data.instance_of->family;
  }
  resolve(data.context);
  for (syntax::ConstructorDeclaration& constructor : data.constructors) {
    resolve(constructor.existentials);
    resolve(constructor.context);
    for (syntax::FieldDeclaration& field : constructor.fields) resolve(field.type);
    resolve(constructor.result);
  }
}

void Resolver::resolve_deriving(syntax::DataDeclaration& data) {
  // Every type is Typeable already, but older code asks for it.
  const TyConId typeable = program_.find_builtin_tycon("Typeable");
  keep_if(data.deriving, [&](syntax::Derived& derived) {
    if (!survives("this derived instance", [&] { resolve(derived.constraint); })) return false;
    const TyConId of_class = tycon_of(derived.constraint);
    derived.obstacle = scope_.tolerating([&] { resolve(derived.via); });
    if (derived.obstacle) {
      derived.via = nullptr;
    } else {
      derived.obstacle = obstacle_to_instances(program_, of_class, derived.constraint.loc);
    }
    return !typeable || of_class != typeable;
  });
}

void Resolver::resolve(syntax::ClassDeclaration& declared, TyConId tycon) {
  resolve(declared.superclasses);
  for (syntax::Signature& method : declared.body.signatures) resolve(method.type);
  for (syntax::Signature& signature : declared.default_signatures) {
    for (syntax::ValueName& name : signature.names) name.symbol = find_method(name, tycon);
    resolve(signature.type);
  }
}

void Resolver::resolve(syntax::FamilyDeclaration& family,
                       const syntax::TypeDeclaration& declaration) {
  for (const Name name : family.injective) {
    if (std::ranges::count(declaration.parameters, name, &syntax::TypeBinder::name) > 0) continue;
    std::vector<Name> in_kinds;
    for (const syntax::TypeBinder& parameter : declaration.parameters) {
      if (parameter.kind) syntax::collect_free_variables(*parameter.kind, in_kinds);
    }
    if (std::ranges::count(in_kinds, name) > 0) continue;
    diagnostics_.error(declaration.loc,
                       fmt::format("`{}` is not a parameter of `{}`", program_[name],
                                   program_[declaration.name.name]));
  }
  for (syntax::FamilyEquation& equation : family.equations) {
    // Here the name means the family itself, even if another of that name is imported.
    auto* name = std::get_if<syntax::TypeName>(&syntax::head_of(equation.left.applied).node);
    if (name && name->name == declaration.name.name && !name->qualifier)
      name->tycon = declaration.name.tycon;
    resolve(equation);
    if (!equation.left.family || equation.left.family == declaration.name.tycon) continue;
    diagnostics_.error(equation.loc,
                       fmt::format("only equations of `{}` can stand in its declaration",
                                   program_[declaration.name.name]));
  }
}

void Resolver::resolve(syntax::FamilyEquation& equation) {
  resolve(equation.left, TyConKind::TypeFamily);
  resolve(equation.right);
}

bool Resolver::resolve_type_instance(syntax::FamilyEquation& equation) {
  if (!equation.obstacle) equation.obstacle = scope_.tolerating([&] { resolve(equation); });
  if (!equation.obstacle) return true;
  warn_of(*equation.obstacle, "this type instance is ignored");
  syntax::FamilyHead& head = equation.left;
  scope_.tolerating([&] { find_associated_family(head); });
  lose_instance(std::get_if<syntax::TypeName>(&syntax::head_of(head.applied).node),
                head.in_instance ? head.in_instance : equation.loc);
  return false;
}

/// Like a method, the family need be in scope only under some qualifier.
void Resolver::find_associated_family(syntax::FamilyHead& head) {
  auto* written = std::get_if<syntax::TypeName>(&syntax::head_of(head.applied).node);
  if (!written || !head.in_instance) return;
  const syntax::TypeName& named = std::ranges::lower_bound(tree_.instances, head.in_instance, {},
                                                           &syntax::InstanceDeclaration::loc)
                                      ->of_class;
  const Mention mention{Namespace::Type, named.loc, named.name, named.qualifier};
  const TyConId of_class = named.name ? scope_.require(mention).tycon : TyConId{};
  const ModuleId home = of_class ? program_[of_class].module : ModuleId{};
  for (const TyConId family : program_[home ? program_[home].tycons : List<TyConId>{}]) {
    if (program_[family].parent == of_class && program_[family].name == written->name)
      written->tycon = family;
  }
}

void Resolver::resolve(syntax::FamilyHead& head, TyConKind sort) {
  resolve(head.binders);
  find_associated_family(head);
  resolve(head.applied);
  const auto* name = std::get_if<syntax::TypeName>(&syntax::head_of(head.applied).node);
  if (name && (!name->tycon || program_[name->tycon].sort == sort)) {
    head.family = name->tycon;
    return;
  }
  const std::string_view wanted = sort == TyConKind::DataFamily ? "a data family" : "a type family";
  diagnostics_.error(head.applied.loc,
                     name ? fmt::format("`{}` is not {}", program_[name->name], wanted)
                          : fmt::format("the name of {} must stand here", wanted));
}

void Resolver::check_type_cycles(const std::vector<Edge>& expansions) {
  for (const syntax::BindingGroup& group : binding_groups(tree_.types.size(), expansions)) {
    if (!group.is_recursive) continue;
    const syntax::TypeName& first = tree_.types[group.members.front()].name;
    std::string cycle;
    for (const std::uint32_t member : group.members) {
      cycle +=
          fmt::format("{}`{}`", cycle.empty() ? "" : ", ", program_[tree_.types[member].name.name]);
    }
    std::vector<std::string> notes;
    if (group.members.size() > 1) notes.push_back("the cycle goes through " + cycle);
    if (program_[first.tycon].sort == TyConKind::Class) {
      diagnostics_.error(first.loc,
                         fmt::format("the class `{}` is its own superclass", program_[first.name]),
                         notes);
      continue;
    }
    notes.emplace_back("a recursive type needs `data` or `newtype`");
    diagnostics_.error(
        first.loc,
        fmt::format("the type synonym `{}` is defined in terms of itself", program_[first.name]),
        notes);
  }
}

}  // namespace pragmasim::names
