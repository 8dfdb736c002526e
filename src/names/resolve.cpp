#include "names/resolve.h"

#include <algorithm>

#include "names/declare.h"
#include "names/exports.h"
#include "names/pattern_synonyms.h"
#include "names/resolver.h"

namespace pragmasim::names {

ModuleId resolve(Program& program, syntax::Module& tree, Items<ModuleId> imports,
                 Diagnostics& diagnostics) {
  const bool inspects_types =
      std::ranges::any_of(imports, [&](ModuleId id) { return program[id].inspects_types; });
  const ModuleId module = program.modules.add({.name = tree.name,
                                               .loc = tree.start,
                                               .is_library = tree.is_library,
                                               .is_boot = tree.is_boot,
                                               .inspects_types = inspects_types,
                                               .flags = tree.flags,
                                               .imports = program.lists.add<ModuleId>(imports)});
  if (tree.is_library) program.library_module_index.insert(mix_hash(0, tree.name.index), module);

  const auto shared = std::make_shared<ModuleScope>(program, module, tree, imports, diagnostics);
  ModuleScope& scope = *shared;
  tree.sees_constructor = [shared, &program](TyConId newtype) {
    const auto constructors = program[program[newtype].constructors];
    return !constructors.empty() && shared->is_visible(entity_of(program, constructors.front()));
  };
  declare_types_and_primitives(program, tree, scope);
  expand_pattern_synonyms(program, tree, scope, diagnostics);
  Resolver(program, tree, scope, diagnostics).resolve_module();
  resolve_exports(program, tree, scope, diagnostics);
  return module;
}

}  // namespace pragmasim::names
