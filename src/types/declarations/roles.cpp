#include "types/declarations/roles.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/types.h"

namespace pragmasim::types {
namespace {

constexpr std::array<std::string_view, 3> kRoleNames{"phantom", "representational", "nominal"};

/// Raises the roles of a type's parameters to what their uses in a constructor demand.
class RoleDemands {
 public:
  RoleDemands(const Program& program, const std::map<TyConId, std::vector<Role>>& open,
              std::vector<Role>& roles)
      : program_(program), open_(open), roles_(roles) {}

  void of_constructor(TypeId type) {
    for (std::size_t i = 0; i < roles_.size(); ++i) type = program_.as<TypeForall>(type)->body;
    std::uint32_t depth = 0;
    for (; const auto* forall = program_.as<TypeForall>(type); type = forall->body) {
      if (forall->kind) demand(forall->kind, depth, Role::Nominal);
      ++depth;
    }
    for (; const auto* fun = program_.as<TypeFun>(type); type = fun->result) {
      demand(fun->parameter, depth, Role::Representational);
    }
  }

 private:
  Role role_at(TyConId tycon, std::size_t index) const {
    if (!tycon) return Role::Nominal;  // a variable may stand for any type
    const auto open = open_.find(tycon);
    return open != open_.end() && index < open->second.size() ? open->second[index]
                                                              : role_of(program_, tycon, index);
  }

  /// `depth` counts the foralls between the parameters and `type`.
  void demand(TypeId type, std::uint32_t depth, Role role) {
    if (role == Role::Phantom || program_[type].open_foralls <= depth) return;
    if (const auto* forall = program_.as<TypeForall>(type)) {
      demand(forall->body, depth + 1, role);
      return;
    }
    const TypeSpine spine = type_spine(program_, type);
    const auto* bound = spine.head ? program_.as<TypeBound>(spine.head) : nullptr;
    if (bound && bound->index >= depth) {
      Role& own = roles_[roles_.size() - 1 - (bound->index - depth)];
      own = std::max(own, role);
    }
    for (std::size_t i = 0; i < spine.arguments.size(); ++i) {
      demand(spine.arguments[i], depth, role == Role::Nominal ? role : role_at(spine.tycon, i));
    }
  }

  const Program& program_;
  const std::map<TyConId, std::vector<Role>>& open_;
  std::vector<Role>& roles_;
};

std::vector<Role> initial_roles(Context& context, const syntax::TypeDeclaration& source) {
  const TyCon& tycon = context.program[source.name.tycon];
  // A library type without constructors, such as IORef, holds values all the same.
  const bool is_primitive = tycon.constructors.empty() && context.tree.is_library;
  std::vector<Role> roles(tycon.arity, is_primitive ? Role::Representational : Role::Phantom);
  std::fill_n(roles.begin(), tycon.kind_arity, Role::Nominal);
  if (!source.roles) return roles;
  const auto written = std::span(roles).subspan(tycon.kind_arity);
  if (source.roles->size() != written.size()) {
    context.errors.report(
        source.loc,
        fmt::format("`{}` has {}, but its role annotation has {}", context.program[tycon.name],
                    counted(written.size(), "parameter"), counted(source.roles->size(), "role")));
    return roles;
  }
  for (std::size_t i = 0; i < written.size(); ++i)
    written[i] = (*source.roles)[i].value_or(written[i]);
  return roles;
}

/// For a declaration that is no data type or newtype.
void check_may_have_roles(Context& context, const syntax::TypeDeclaration& source) {
  if (!std::holds_alternative<syntax::ClassDeclaration>(source.node)) {
    context.errors.report(source.loc, "a synonym or a family cannot have a role annotation");
  } else if (std::ranges::any_of(*source.roles, [](std::optional<Role> role) {
               return role.value_or(Role::Nominal) != Role::Nominal;
             })) {
    context.errors.require(syntax::Extension::IncoherentInstances, source.loc,
                           "a class parameter that is not nominal");
  }
}

void check_annotation(Context& context, const syntax::TypeDeclaration& source,
                      std::span<const Role> roles) {
  if (!source.roles || source.roles->size() != roles.size()) return;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const Role stated = (*source.roles)[i].value_or(roles[i]);
    if (stated == roles[i]) continue;
    context.errors.report(
        source.loc,
        fmt::format("parameter {} of `{}` is declared {}, but its constructors need it to be {}",
                    i + 1, context.program[source.name.name],
                    kRoleNames.at(static_cast<std::size_t>(stated)),
                    kRoleNames.at(static_cast<std::size_t>(roles[i]))));
  }
}

}  // namespace

void infer_roles(Context& context, const syntax::BindingGroup& group) {
  Program& program = context.program;
  std::map<TyConId, std::vector<Role>> open;
  for (const std::uint32_t index : group.members) {
    const syntax::TypeDeclaration& source = context.tree.types[index];
    if (std::holds_alternative<syntax::DataDeclaration>(source.node)) {
      open[source.name.tycon] = initial_roles(context, source);
    } else if (source.roles) {
      check_may_have_roles(context, source);
    }
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& [tycon, roles] : open) {
      if (roles.empty()) continue;
      const std::vector<Role> before = roles;
      for (const SymbolId constructor : program[program[tycon].constructors]) {
        if (program[constructor].type)
          RoleDemands(program, open, roles).of_constructor(program[constructor].type);
      }
      changed = changed || roles != before;
    }
  }
  for (const std::uint32_t index : group.members) {
    const syntax::TypeDeclaration& source = context.tree.types[index];
    const auto found = open.find(source.name.tycon);
    if (found == open.end()) continue;
    check_annotation(context, source,
                     std::span(found->second).subspan(program[found->first].kind_arity));
    program.tycons.edit(found->first).roles = program.list(found->second);
  }
}

}  // namespace pragmasim::types
