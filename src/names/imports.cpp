#include "names/imports.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "names/left_out.h"

namespace pragmasim::names {
namespace {

/// An import of more names than this is not indexed.
constexpr std::size_t kLargestIndexed = 32;

/// Finds what the entries of one import list stand for.
class ListReader {
 public:
  ListReader(const Program& program, const Import& import, Diagnostics& diagnostics)
      : program_(program),
        module_(import.module),
        is_hiding_(import.declaration->is_hiding),
        diagnostics_(diagnostics) {}

  std::vector<Entity> read(Items<syntax::Entity> entries) && {
    for (const syntax::Entity& entry : entries) {
      if (entry.kind == syntax::Entity::Kind::Value) {
        take({Namespace::Value, entry.loc, entry.name});
      } else {
        read_type(entry);
      }
    }
    return std::move(found_);
  }

 private:
  void read_type(const syntax::Entity& entry) {
    // `hiding (C)` hides a constructor as well as a type.
    if (is_hiding_ && !entry.has_all_members && entry.members.empty()) {
      take({Namespace::Value, entry.loc, entry.name});
    }
    const TyConId parent = take({Namespace::Type, entry.loc, entry.name}).tycon;
    if (!parent) return;
    const auto is_fostered = [&](const Entity& entity) { return entity.parent == parent; };
    if (entry.has_all_members) {
      for (const SymbolId member : members_of(program_, parent)) {
        const Entity entity = exported(Namespace::Value, program_[member].name);
        if (entity.symbol == member) found_.push_back(entity);
      }
      std::ranges::copy_if(program_[program_[module_].exports], std::back_inserter(found_),
                           is_fostered);
    }
    for (const syntax::ValueName& member : entry.members) {
      if (const Entity family = exported(Namespace::Type, member.name); is_fostered(family)) {
        found_.push_back(family);
        continue;
      }
      const Entity value = take({Namespace::Value, member.loc, member.name});
      if (value.symbol && program_[value.symbol].owner != parent && !is_fostered(value) &&
          !is_withdrawn(program_, value) && !obstacle_to_instances(program_, parent, {})) {
        diagnostics_.error(member.loc,
                           fmt::format("`{}` is not a constructor, field or method of `{}`",
                                       program_[member.name], program_[entry.name]));
      }
    }
  }

  Entity exported(Namespace space, Name name) const {
    return find_export(program_, module_, space, name);
  }

  /// Hiding what is not there does no harm, and what our library lacks matters only if it is used.
  Entity take(const Mention& mention) {
    const Entity entity = exported(mention.space, mention.name);
    if (entity.name) {
      found_.push_back(entity);
    } else if (!is_hiding_ && !may_lack(program_, module_, mention.name)) {
      report_absent(mention);
    }
    return entity;
  }

  void report_absent(const Mention& mention) {
    const std::string_view name = program_[mention.name];
    std::vector<std::string> notes;
    const SymbolId constructor = exported(Namespace::Value, mention.name).symbol;
    if (constructor && program_[constructor].owner) {
      notes.push_back(fmt::format("a constructor is imported with its type: `{}({})`",
                                  program_[program_[program_[constructor].owner].name], name));
    } else {
      std::vector<std::string_view> candidates;
      for (const Entity& entity : program_[program_[module_].exports]) {
        if (namespace_of(entity) == mention.space) candidates.push_back(program_[entity.name]);
      }
      suggest_spelling(name, candidates, notes);
    }
    diagnostics_.error(
        mention.loc,
        fmt::format("`{}` does not export `{}`", program_[program_[module_].name], name), notes);
  }

  const Program& program_;
  ModuleId module_;
  bool is_hiding_;
  Diagnostics& diagnostics_;
  std::vector<Entity> found_;
};

Import read_import(const Program& program, const syntax::Import& declaration, ModuleId module,
                   Diagnostics& diagnostics) {
  Import import{&declaration, module, declaration.alias ? declaration.alias : declaration.module};
  if (!declaration.entities) return import;
  std::vector<Entity> named = ListReader(program, import, diagnostics).read(*declaration.entities);
  if (!declaration.is_hiding) {
    import.listed = std::move(named);
    return import;
  }
  for (const Entity& entity : named) {
    if (entity.symbol) import.hidden_values.insert(entity.symbol);
    if (entity.tycon) import.hidden_types.insert(entity.tycon);
  }
  return import;
}

}  // namespace

Imports::Imports(const Program& program, Items<syntax::Import> declarations,
                 Items<ModuleId> modules, Diagnostics& diagnostics)
    : program_(program) {
  imports_.reserve(declarations.size());
  for (std::size_t i = 0; i < declarations.size(); ++i) {
    imports_.push_back(read_import(program, declarations[i], modules[i], diagnostics));
  }
  for (const Import& import : imports_) {
    if (!import.has_list() && program[import.module].exports.size > kLargestIndexed) {
      searched_.push_back(&import);
      continue;
    }
    for (const Entity& entity : brought_by(import)) {
      indexed_[entity.name].emplace_back(&import, entity);
    }
  }
}

const Import* Imports::lacking(const Mention& mention) const {
  const auto names_it = [&](const syntax::Entity& entry) {
    return entry.name == mention.name ||
           std::ranges::count(entry.members, mention.name, &syntax::ValueName::name) > 0;
  };
  const auto may_cover_it = [&](const syntax::Entity& entry) {
    return entry.has_all_members && mention.space == Namespace::Value;
  };
  const Import* guess = nullptr;
  for (const Import& import : imports_) {
    if (!import.answers_to(mention.qualifier) || !may_lack(program_, import.module, mention.name))
      continue;
    if (import.has_list() && std::ranges::any_of(*import.declaration->entities, names_it))
      return &import;
    if (import.has_list() && std::ranges::none_of(*import.declaration->entities, may_cover_it))
      continue;
    // An absent module may have any name, so it is the last to be blamed.
    if (!guess || (program_[guess->module].is_absent && !program_[import.module].is_absent))
      guess = &import;
  }
  return guess;
}

std::vector<Entity> Imports::brought_by(const Import& import) const {
  if (import.has_list()) return import.listed;
  std::vector<Entity> entities;
  for (const Entity& entity : program_[program_[import.module].exports]) {
    if (!import.hides(entity)) entities.push_back(entity);
  }
  return entities;
}

}  // namespace pragmasim::names
