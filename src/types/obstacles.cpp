#include "types/obstacles.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "types/solver/classes.h"

namespace pragmasim::types {
namespace {

std::set<TyConId> with_lost_instances(Context& context) {
  const Program& program = context.program;
  std::set<TyConId> tycons;
  for (ModuleId id{std::max(program.modules.frozen_end(), 1U)}; id.index < program.modules.end();
       ++id.index) {
    if (program[id].lost_instances.empty() || !context.arena.sees(id)) continue;
    for (const LostInstance& lost : program[program[id].lost_instances]) {
      tycons.insert(lost.of);
      for (const TyConId family : program[program[lost.of].families]) tycons.insert(family);
    }
  }
  return tycons;
}

}  // namespace

syntax::Box<syntax::Obstacle> find_obstacle(Context& context, Items<Wanted> unsolved) {
  if (unsolved.empty()) return nullptr;
  const Program& program = context.program;
  const std::set<TyConId> lost = with_lost_instances(context);
  const auto is_lost = [&](TyConId tycon) { return lost.contains(tycon); };
  for (const Wanted& wanted : unsolved) {
    const Ty normal =
        context.solver.scopes().rewrite(context.solver.predicate(wanted), wanted.givens).type;
    if (const TyConId tycon = find_tycon(context.arena, normal, is_lost)) {
      return syntax::box(syntax::Obstacle{
          wanted.origin.loc,
          fmt::format("an ignored instance of `{}`", program[program[tycon].name])});
    }
  }
  return nullptr;
}

syntax::Box<syntax::Obstacle> excuse_errors(Context& context, std::size_t first) {
  const std::string_view extension = context.tree.laxer_typing;
  if (extension.empty() || context.errors.count() == first) return nullptr;
  const SourceLoc loc = context.errors.place_of(first);
  context.errors.retract_from(first);
  return syntax::box(
      syntax::Obstacle{loc, fmt::format("code that only `{}` could make well typed", extension)});
}

bool has_lost_equation(const Context& context, TyConId family, SourceLoc loc) {
  return std::ranges::any_of(
      context.program[context.program[context.id].lost_instances],
      [&](const LostInstance& lost) { return lost.of == family && lost.loc == loc; });
}

}  // namespace pragmasim::types
