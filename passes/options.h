#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/module.h"

namespace pragmasim::passes {

/// One reading of the pragmas. See passes/policy/semantics.h.
struct Semantics;
/// The built-in ones: `trigger` first, which is the default.
std::vector<const Semantics*> all_semantics();
const Semantics* find_semantics(std::string_view name);
std::string_view name_of(const Semantics& semantics);
/// False for a pragma that this semantics ignores.
bool understands(const Semantics& semantics, PragmaKind kind);

/// The passes that a remark can come from. `--passes` cannot name the last two.
enum class Pass : std::uint8_t {
#define PASS(pass, name, run) pass,
#include "passes/passes.def"
  Cse,
  Simplify
};
std::string_view name_of(Pass pass);
std::optional<Pass> find_pass(std::string_view name);

/// Everything that decides what the passes do. What is left unset, the semantics chooses.
struct Options {
  const Semantics* semantics = all_semantics().front();
  FlagSettings flags;  ///< a module's OPTIONS_GHC overrides these
  std::optional<std::uint32_t> inline_threshold;
  std::optional<std::uint32_t> spec_inline_threshold;
  std::optional<std::uint32_t> expose_threshold;
  std::optional<std::vector<Pass>> passes;
  /// As if written in the target's module, each replacing the earlier ones that it contradicts.
  std::vector<Pragma> added_pragmas;
  /// Written pragmas to leave out, by their `loc`.
  std::vector<SourceLoc> dropped_pragmas;
};

}  // namespace pragmasim::passes
