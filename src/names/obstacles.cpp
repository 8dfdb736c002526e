// Note [What cannot be compiled]
// Valid Haskell that pragmasim lacks, such as a Template Haskell quotation or a name that its
// library leaves out, is an Obstacle. It costs the declaration that it is in, with one warning:
// - A top-level binding or a method keeps its signature, and gets a body that stops the run:
//       size :: Int                  size :: Int
//       size = $(count)     ==>      size = primUnsupported "the run reached `Main.size`, ..."
// - If that leaves a binding without a type, it is "withdrawn": using it is an obstacle in turn.
//   So is using a type or a class whose declaration has an obstacle, or any of its members.
// - An instance whose head can be read is kept, without its context if that cannot, and all its
//   methods stop the run. So it is with a class that only GHC can give a meaning, such as `Lift`.
// - Any other instance, a rule or a pragma is dropped. If code could need that instance all the
//   same, as when a splice stands for its type, it is a LostInstance, and the type checker makes
//   the need an obstacle: see types/obstacles.cpp.
// Elsewhere, as in a splice that makes declarations, an obstacle is an error.

#include <fmt/core.h>

#include <map>

#include "names/resolver.h"
#include "syntax/obstacles.h"

namespace pragmasim::names {

void Resolver::attempt(syntax::Binding& binding, const std::function<void()>& resolve) {
  if (!binding.obstacle) binding.obstacle = scope_.tolerating(resolve);
}

bool Resolver::survives(std::string_view what, const std::function<void()>& resolve) {
  const auto obstacle = scope_.tolerating(resolve);
  if (obstacle) warn_of(*obstacle, fmt::format("{} is ignored", what));
  return !obstacle;
}

void Resolver::warn_of(const syntax::Obstacle& obstacle, std::string_view consequence) {
  syntax::warn_of(obstacle, consequence, tree_, diagnostics_);
}

/// From each binding with an obstacle and no signature to the bindings that use it.
void Resolver::spread_obstacles(syntax::Declarations& block,
                                const std::vector<Edge>& inferred_uses) {
  std::vector<std::uint32_t> pending;
  for (std::uint32_t i = 0; i < block.bindings.size(); ++i) {
    if (block.bindings[i].obstacle) pending.push_back(i);
  }
  if (pending.empty()) return;
  std::multimap<std::uint32_t, std::uint32_t> users;
  for (const auto& [user, used] : inferred_uses) users.emplace(used, user);
  while (!pending.empty()) {
    const std::uint32_t used = pending.back();
    pending.pop_back();
    const auto* function = std::get_if<syntax::FunctionBinding>(&block.bindings[used].node);
    const std::string what =
        function ? fmt::format("`{}`", syntax::written_name(program_, function->name.name))
                 : block.bindings[used].obstacle->what;
    for (auto [at, last] = users.equal_range(used); at != last; ++at) {
      syntax::Binding& user = block.bindings[at->second];
      if (user.obstacle) continue;
      user.obstacle = syntax::box(syntax::Obstacle{user.loc, what});
      pending.push_back(at->second);
    }
  }
}

/// `named` is the class or family as it is written, unless not even that could be read.
TyConId Resolver::lose_instance(const syntax::TypeName* named, SourceLoc loc) {
  if (!named || !named->name) return {};
  const TyConId of = named->tycon
                         ? named->tycon
                         : scope_.find({Namespace::Type, loc, named->name, named->qualifier}).tycon;
  if (of) lost_instances_.push_back({of, loc});
  return of;
}

void Resolver::withdraw(const syntax::TypeDeclaration& declaration,
                        const syntax::Obstacle& obstacle) {
  const auto* data = std::get_if<syntax::DataDeclaration>(&declaration.node);
  warn_of(obstacle, data && data->instance_of
                        ? "this data instance is not compiled"
                        : fmt::format("`{}` is not compiled", program_[declaration.name.name]));
  const Name why = program_.names.intern(obstacle.what);
  program_.tycons.edit(declaration.name.tycon).obstacle = why;
  for (const SymbolId member : members_of(program_, declaration.name.tycon)) {
    program_.symbols.edit(member).obstacle = why;
    program_.symbols.edit(member).has_signature = false;
  }
}

}  // namespace pragmasim::names
