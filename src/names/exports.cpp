#include "names/exports.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "names/left_out.h"

namespace pragmasim::names {
namespace {

class ExportList {
 public:
  ExportList(Program& program, ModuleScope& scope, Diagnostics& diagnostics)
      : program_(program), scope_(scope), diagnostics_(diagnostics) {}

  void add_entry(const syntax::Entity& entry) {
    switch (entry.kind) {
      case syntax::Entity::Kind::Value: add(named(Namespace::Value, entry), entry.loc); break;
      case syntax::Entity::Kind::Type: add_type(entry); break;
      case syntax::Entity::Kind::Module: add_module(entry.name, entry.loc); break;
    }
  }

  /// `module M` stands for all that is in scope both as `x` and as `M.x`.
  void add_module(Name qualifier, SourceLoc loc) {
    bool is_known = qualifier == program_[scope_.module()].name;
    if (is_known) {
      for (const Entity& entity : scope_.own()) add(entity, loc);
    }
    for (const Import& import : scope_.imports().all()) {
      if (import.qualifier != qualifier) continue;
      is_known = true;
      if (!import.declaration->is_qualified) add_what_is_lacking(import);
      for (const Entity& entity : scope_.imports().brought_by(import)) {
        if (scope_.is_visible_unqualified(entity)) add(entity, loc);
      }
    }
    if (!is_known) {
      diagnostics_.error(loc, fmt::format("the module `{}` is exported, but it is not imported",
                                          program_[qualifier]));
    }
  }

  void add(const Entity& entity, SourceLoc loc) {
    if (!entity.name) return;
    Entity& first =
        entities_.try_emplace({entity.name, namespace_of(entity)}, entity).first->second;
    if (const TyConId parent = foster_parent(program_, entity)) first.parent = parent;
    if (!same_entity(first, entity)) {
      diagnostics_.error(
          loc, fmt::format("two different things are exported as `{}`", program_[entity.name]),
          {fmt::format("one is from `{}`, and the other from `{}`", provider(first),
                       provider(entity))});
    }
  }

  std::vector<Entity> ordered_by_name() const {
    std::vector<Entity> all;
    all.reserve(entities_.size());
    for (const auto& [key, entity] : entities_) all.push_back(entity);
    return all;
  }

  std::vector<ModuleId> reexported() const { return {reexported_.begin(), reexported_.end()}; }

 private:
  /// The names that `import` would bring if the library were all of GHC's.
  void add_what_is_lacking(const Import& import) {
    if (!import.has_list() ||
        std::ranges::any_of(*import.declaration->entities, [&](const syntax::Entity& entry) {
          return may_lack(program_, import.module, entry.name);
        })) {
      pass_on(import.module);
    }
  }

  void pass_on(ModuleId module) {
    if (program_[scope_.module()].is_library) return;
    if (program_[module].is_library) reexported_.insert(module);
    for (const ModuleId further : program_[program_[module].reexported])
      reexported_.insert(further);
  }

  /// What pragmasim lacks is exported all the same, as withdrawn, so that importers can name it.
  Entity named(Namespace space, const syntax::Entity& entry) {
    const Mention mention{space, entry.loc, entry.name, entry.qualifier};
    const Entity found = scope_.find(mention);
    if (found.name || !scope_.tolerating([&] { scope_.require(mention); })) return found;
    if (const auto listed = entities_.find({entry.name, space}); listed != entities_.end())
      return listed->second;
    const Name why = program_.names.intern("the library lacks it");
    const ModuleId module = scope_.module();
    return space == Namespace::Type
               ? entity_of(program_, program_.add_tycon(
                                         {.name = entry.name, .module = module, .obstacle = why}))
               : entity_of(program_, program_.add_symbol(
                                         {.name = entry.name, .module = module, .obstacle = why}));
  }

  /// All in scope that `parent(..)` stands for.
  std::vector<Entity> children_of(TyConId parent) {
    std::vector<Entity> children;
    for (const SymbolId symbol : members_of(program_, parent)) {
      if (scope_.is_visible(entity_of(program_, symbol)))
        children.push_back(entity_of(program_, symbol));
    }
    if (!fostered_) {
      fostered_.emplace();
      const auto note = [&](const Entity& entity) {
        if (const TyConId foster = foster_parent(program_, entity))
          fostered_->emplace(foster, entity);
      };
      std::ranges::for_each(scope_.own(), note);
      for (const Import& import : scope_.imports().all()) {
        std::ranges::for_each(scope_.imports().brought_by(import), note);
      }
    }
    const auto [first, last] = fostered_->equal_range(parent);
    for (auto at = first; at != last; ++at) children.push_back(at->second);
    return children;
  }

  /// A pattern synonym, or a field of one, that is to go with `parent` from now on; or none.
  Entity bundled(const syntax::ValueName& member, TyConId parent) const {
    Entity found = scope_.find({Namespace::Value, member.loc, member.name, member.qualifier});
    if (!found.symbol) return {};
    const Symbol& symbol = program_[found.symbol];
    found.parent = parent;
    return symbol.matcher || (symbol.parent && program_[symbol.parent].matcher) ? found : Entity{};
  }

  void add_type(const syntax::Entity& entry) {
    const Entity parent = named(Namespace::Type, entry);
    add(parent, entry.loc);
    if (!parent.tycon || (!entry.has_all_members && entry.members.empty())) return;
    std::unordered_map<Name, Entity> children;
    for (const Entity& child : children_of(parent.tycon)) {
      children.emplace(child.name, child);
      if (entry.has_all_members) add(child, entry.loc);
    }
    for (const syntax::ValueName& member : entry.members) {
      const Entity child =
          children.contains(member.name) ? children.at(member.name) : bundled(member, parent.tycon);
      if (child.name) {
        add(child, member.loc);
      } else if (const Import* import = scope_.imports().lacking(
                     {Namespace::Value, {}, member.name, entry.qualifier})) {
        pass_on(import->module);
      } else if (!is_withdrawn(program_, parent)) {
        diagnostics_.error(member.loc,
                           fmt::format("`{}` is not a visible constructor, field or method of `{}`",
                                       program_[member.name], program_[entry.name]));
      }
    }
  }

  /// The module through which the user knows it, which for the library is not the defining one.
  std::string_view provider(const Entity& entity) const {
    ModuleId module = scope_.module();
    scope_.imports().for_each_named(namespace_of(entity), entity.name,
                                    [&](const Import& import, const Entity& imported) {
                                      if (same_entity(imported, entity)) module = import.module;
                                    });
    return program_[program_[module].name];
  }

  Program& program_;
  ModuleScope& scope_;
  Diagnostics& diagnostics_;
  std::map<std::pair<Name, Namespace>, Entity> entities_;
  std::set<ModuleId> reexported_;
  std::optional<std::multimap<TyConId, Entity>> fostered_;
};

/// The module's own `main`; `Main` may also import one.
SymbolId find_main(Program& program, const syntax::Module& tree, const ModuleScope& scope) {
  const Name main = program.names.intern("main");
  const SymbolId own = scope.find_own(Namespace::Value, main).symbol;
  return own || program[tree.name] != "Main" ? own : scope.find({.name = main}).symbol;
}

}  // namespace

void resolve_exports(Program& program, const syntax::Module& tree, ModuleScope& scope,
                     Diagnostics& diagnostics) {
  const SymbolId main = find_main(program, tree, scope);
  ExportList list(program, scope, diagnostics);
  if (tree.exports) {
    for (const syntax::Entity& entry : *tree.exports) list.add_entry(entry);
  } else if (!tree.has_header && main) {
    list.add(entity_of(program, main), tree.loc);
  } else {
    // Without a header or a `main`, GHC would reject the file. Here its definitions are the point.
    for (const Entity& entity : scope.own()) list.add(entity, tree.loc);
  }
  const std::vector<Entity> exports = list.ordered_by_name();
  const auto mark = [&](SymbolId symbol) {
    if (symbol && program[symbol].module == scope.module()) {
      program.symbols.edit(symbol).is_exported = true;
    }
  };
  for (const Entity& entity : exports) {
    if (!entity.symbol) continue;
    const Symbol& symbol = program[entity.symbol];
    for (const SymbolId part : {entity.symbol, symbol.matcher, symbol.builder}) mark(part);
  }
  mark(main);
  program.modules.edit(scope.module()).exports = program.list(exports);
  program.modules.edit(scope.module()).reexported = program.list(list.reexported());
  program.modules.edit(scope.module()).main = main;
}

}  // namespace pragmasim::names
