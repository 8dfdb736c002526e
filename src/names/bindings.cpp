// Blocks of bindings, clauses, guards and statements: all that opens a scope.

#include "names/resolver.h"
#include "syntax/obstacles.h"

namespace pragmasim::names {

/// Binds what the binding defines, and leaves that in `binders.names`.
void Resolver::bind_all(syntax::Binding& binding, Binders& binders) {
  binders.names.clear();
  if (auto* function = std::get_if<syntax::FunctionBinding>(&binding.node)) {
    bind(function->name, binders);
    if (!binders.is_top_level) return;
    Symbol& symbol = program_.symbols.edit(function->name.symbol);
    symbol.loc = binding.loc;
    symbol.arity = static_cast<std::uint32_t>(function->clauses.front().patterns.size());
    return;
  }
  const auto bind_pattern = [&] {
    resolve(std::get<syntax::PatternBinding>(binding.node).pattern, binders);
  };
  if (!binders.is_top_level) {
    bind_pattern();
  } else if (auto obstacle = scope_.tolerating(bind_pattern)) {
    binding.obstacle = std::move(obstacle);
  }
}

/// The block's variables stay in scope until the caller's LocalScope::Block ends.
void Resolver::resolve_block(syntax::Declarations& block, Binders binders) {
  const auto count = static_cast<std::uint32_t>(block.bindings.size());
  Dependencies dependencies;
  Siblings siblings;
  std::vector<std::vector<syntax::Expr*>> views(count);
  std::vector<std::vector<syntax::ValueName>> defined(binders.is_top_level ? count : 0);
  for (std::uint32_t i = 0; i < count; ++i) {
    binders.waiting_views = &views[i];
    bind_all(block.bindings[i], binders);
    for (const syntax::ValueName& name : binders.names) {
      definition_of(name) = {&dependencies, i};
      siblings.emplace(name.name, name);
    }
    if (binders.is_top_level) defined[i] = binders.names;
  }

  resolve_signatures(block, siblings);
  if (binders.is_top_level) {
    resolve_top_level_fixities();
  } else {
    resolve_local_fixities(block, siblings);
  }

  const std::uint32_t newest_local = locals_.count();
  for (std::uint32_t i = 0; i < count; ++i) {
    dependencies.enter(i);
    const auto resolve_definition = [&] {
      for (syntax::Expr* view : views[i]) resolve(*view);
      resolve(block.bindings[i]);
    };
    if (binders.is_top_level) {
      attempt(block.bindings[i], resolve_definition);
    } else {
      resolve_definition();
    }
  }
  dependencies.set_groups(block);
  if (binders.is_top_level) {
    spread_obstacles(block, dependencies.inferred_uses());
    for (std::uint32_t i = 0; i < count; ++i) {
      if (block.bindings[i].obstacle)
        syntax::make_opaque(program_, tree_, block.bindings[i], defined[i], diagnostics_);
    }
  }
  resolve_pragmas(block, siblings, /*in_instance=*/false);

  // From here on, a use of these variables is not one binding's use of another.
  if (binders.is_top_level) top_level_.clear();
  for (std::uint32_t id = binders.older_locals + 1; id <= newest_local; ++id) {
    locals_[{id}].definition = {};
  }
}

/// Only the right of its `=`: what it defines is already bound.
void Resolver::resolve(syntax::Binding& binding) {
  std::visit(Overloaded{[&](syntax::FunctionBinding& function) { resolve(function.clauses); },
                        [&](syntax::PatternBinding& pattern) { resolve(pattern.rhs); }},
             binding.node);
}

void Resolver::resolve(syntax::Clause& clause) {
  const LocalScope::Block block(locals_);
  Binders binders = new_binders();
  for (syntax::Pattern& pattern : clause.patterns) resolve(pattern, binders);
  resolve(clause.rhs);
}

void Resolver::resolve(syntax::RightHandSide& rhs) {
  const LocalScope::Block block(locals_);
  resolve(rhs.where);
  resolve(rhs.bodies);
}

void Resolver::resolve(syntax::GuardedBody& guarded) {
  const LocalScope::Block block(locals_);
  resolve(guarded.guards);
  resolve(guarded.body);
}

/// What it binds stays in scope for the statements that follow.
void Resolver::resolve(syntax::Statement& statement) {
  std::visit(Overloaded{[&](syntax::ExprStatement& plain) { resolve(plain.expr); },
                        [&](syntax::BindStatement& bind) {
                          resolve(bind.source);
                          Binders binders = new_binders();
                          resolve(bind.pattern, binders);
                        },
                        [&](syntax::LetStatement& let) { resolve(let.declarations); }},
             statement.node);
}

}  // namespace pragmasim::names
