#include "driver/boot_files.h"

#include <fmt/core.h>

#include <utility>

#include "core/print_type.h"
#include "core/types.h"

namespace pragmasim::driver {
namespace {

bool is_kept(const Program& program, const TyCon& promised, const TyCon& real) {
  const auto same = [&](TypeId one, TypeId other) {
    return one && other ? same_type(program, one, other) : one == other;
  };
  if (!same(promised.kind, real.kind) || promised.kind_arity != real.kind_arity) return false;
  if (promised.sort == TyConKind::Data && promised.constructors.empty()) {
    return real.sort == TyConKind::Data || real.sort == TyConKind::Newtype;
  }
  if (promised.sort == TyConKind::Class && promised.members.empty())
    return real.sort == TyConKind::Class;
  return promised.sort == real.sort && same(promised.definition, real.definition) &&
         promised.constructors.size == real.constructors.size &&
         promised.members.size == real.members.size;
}

}  // namespace

void prepare_boot_file(syntax::Module& tree, Diagnostics& diagnostics) {
  tree.is_boot = true;
  const auto refuse_definitions = [&](const syntax::Declarations& block) {
    if (block.bindings.empty()) return;
    diagnostics.error(block.bindings.front().loc, "an hs-boot file cannot hold definitions",
                      {"give only signatures here, and instances without `where`"});
  };
  refuse_definitions(tree.values);
  for (const syntax::InstanceDeclaration& instance : tree.instances)
    refuse_definitions(instance.body);
  // Like a primitive, each of its values has a type and no body.
  for (const syntax::Signature& signature : std::exchange(tree.values.signatures, {})) {
    for (const syntax::ValueName& name : signature.names) {
      tree.primitives.push_back({name, syntax::clone(signature.type)});
    }
  }
}

Promises::Promises(const Program& program, ModuleId boot) : boot_(boot) {
  for (const Export& entry : program[program[boot].exports]) {
    if (entry.symbol && program[entry.symbol].module == boot)
      symbols_.emplace_back(entry.symbol, program[entry.symbol]);
    if (entry.tycon && program[entry.tycon].module == boot)
      tycons_.emplace_back(entry.tycon, program[entry.tycon]);
  }
  for (InstanceId id{std::max(program.instances.frozen_end(), 1U)};
       id.index < program.instances.end(); ++id.index) {
    const SymbolId dictionary = program[id].dictionary;
    if (program[dictionary].module == boot) symbols_.emplace_back(dictionary, program[dictionary]);
  }
}

void Promises::check(const Program& program, Diagnostics& diagnostics) const {
  const std::string_view module = program[program[boot_].name];
  const auto report = [&](SourceLoc loc, std::string_view what, bool is_missing,
                          std::vector<std::string> notes) {
    diagnostics.error(
        loc,
        is_missing
            ? fmt::format("the hs-boot file declares `{}`, but `{}` does not", what, module)
            : fmt::format("the hs-boot file and `{}` declare `{}` differently", module, what),
        std::move(notes));
  };
  for (const auto& [id, promised] : tycons_) {
    const bool is_missing = program[id].module == boot_;
    if (is_missing || !is_kept(program, promised, program[id]))
      report(promised.loc, program[promised.name], is_missing, {});
  }
  for (const auto& [id, promised] : symbols_) {
    const Symbol& real = program[id];
    const std::string what = promised.kind == SymbolKind::Dictionary
                                 ? "instance " + type_text(program, promised.type)
                                 : std::string(program[promised.name]);
    if (real.module == boot_) {
      report(promised.loc, what, true, {});
    } else if (promised.type && real.type &&
               (promised.index != real.index || !same_type(program, promised.type, real.type))) {
      report(promised.loc, what, false,
             {fmt::format("here it has the type `{}`", type_text(program, promised.type)),
              fmt::format("there it has the type `{}`", type_text(program, real.type))});
    }
  }
}

}  // namespace pragmasim::driver
