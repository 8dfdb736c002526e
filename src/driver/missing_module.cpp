#include "driver/missing_module.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/text.h"
#include "core/program.h"
#include "driver/messages.h"
#include "syntax/ast.h"

namespace pragmasim::driver {
namespace {

/// The tops of the hierarchies that GHC's own packages and the most common others fill.
constexpr auto kWellKnownRoots = std::to_array<std::string_view>(
    {"Control", "Data", "Debug", "Foreign", "GHC", "Language", "Network", "Numeric", "Prelude",
     "System", "Test", "Text", "Type", "Unsafe"});

/// How the names start of the modules that come with GHC and that the library may lack.
constexpr auto kGhcModules =
    std::to_array<std::string_view>({"Control.Concurrent",  "Control.Monad.STM", "Data.Binary",
                                     "Data.ByteString.",    "Data.Text.",        "Data.Time",
                                     "Data.Unique",         "Foreign",           "GHC.",
                                     "Language.Haskell.TH", "System.CPUTime",    "System.Console.",
                                     "System.Directory",    "System.FilePath",   "System.Info",
                                     "System.Mem",          "System.Posix",      "System.Process",
                                     "System.Timeout",      "Type.Reflection"});

/// The others, which are named in full so that a misspelt `Data.Map.Strict` stays an error.
constexpr std::string_view kOtherGhcModules =
    "Control.Monad.Catch.Pure Control.Monad.Instances Control.Monad.ST.Lazy.Safe "
    "Data.Array.IO.Internals Data.Array.Storable Data.Array.Storable.Internals "
    "Data.Array.Storable.Safe Data.IntMap.Internal Data.IntMap.Internal.Debug "
    "Data.IntMap.Merge.Lazy Data.IntMap.Merge.Strict Data.IntMap.Strict.Internal "
    "Data.IntSet.Internal Data.Map.Internal Data.Map.Internal.Debug Data.Map.Strict.Internal "
    "Data.Sequence.Internal Data.Sequence.Internal.Sorting Data.Set.Internal "
    "System.Environment.Blank Text.PrettyPrint.Annotated Text.PrettyPrint.Annotated.HughesPJ "
    "Text.PrettyPrint.Annotated.HughesPJClass Text.PrettyPrint.HughesPJClass "
    "Utils.Containers.Internal.BitQueue Utils.Containers.Internal.BitUtil "
    "Utils.Containers.Internal.StrictPair";

struct Renamed {
  std::string_view haskell98;
  std::string_view today;
};

constexpr auto kRenamed = std::to_array<Renamed>({{"Array", "Data.Array"},
                                                  {"Char", "Data.Char"},
                                                  {"Complex", "Data.Complex"},
                                                  {"IO", "System.IO"},
                                                  {"Ix", "Data.Ix"},
                                                  {"List", "Data.List"},
                                                  {"Maybe", "Data.Maybe"},
                                                  {"Monad", "Control.Monad"},
                                                  {"Ratio", "Data.Ratio"},
                                                  {"System", "System.Environment"}});

/// The library's modules, and the files that lie where this one was looked for.
std::vector<std::string> importable_modules(const Program& program, std::string_view name,
                                            const std::vector<std::string>& folders,
                                            const Confinement& confinement) {
  namespace fs = std::filesystem;
  std::vector<std::string> modules;
  for (ModuleId id{1}; id.index < program.modules.end(); ++id.index) {
    if (!program[id].is_library || program[id].is_absent) continue;
    const std::string_view module = program[program[id].name];
    if (!is_hidden_module(module)) modules.emplace_back(module);
  }
  const std::string parents(name.substr(0, name.rfind('.') + 1));
  for (const std::string& folder : folders) {
    std::error_code absent;
    const fs::path place = fs::path(".") / folder / module_stem(parents);
    if (!confinement.may_read(place)) continue;
    for (const auto& entry : fs::directory_iterator(place, absent)) {
      const fs::path& file = entry.path();
      if (file.extension() == ".hs" || file.extension() == ".lhs") {
        modules.push_back(parents + file.stem().string());
      }
    }
  }
  std::ranges::sort(modules);
  return modules;
}

}  // namespace

bool comes_with_ghc(std::string_view module) {
  return std::ranges::count(split_at(' ', kOtherGhcModules), module) > 0 ||
         std::ranges::any_of(kGhcModules,
                             [&](std::string_view start) { return module.starts_with(start); });
}

std::string lack_of_file(const std::string& file, const Confinement& confinement) {
  return confinement.may_read(file) ? "there is no file " + file
                                    : "--untrusted does not let it reach " + file;
}

std::string module_stem(std::string_view module) {
  std::string stem(module);
  std::ranges::replace(stem, '.', '/');
  return stem;
}

void report_missing_module(const Program& program, const syntax::Import& import, const Unit& unit,
                           const Confinement& confinement, Diagnostics& diagnostics) {
  std::vector<std::string> folders = unit.source_folders;
  if (!unit.generated_folder.empty()) std::erase(folders, unit.generated_folder);
  const std::string_view name = program[import.module];
  const std::vector<std::string> modules = importable_modules(program, name, folders, confinement);
  std::vector<std::string> notes =
      suggestion(name, std::vector<std::string_view>(modules.begin(), modules.end()));
  if (const auto old = std::ranges::find(kRenamed, name, &Renamed::haskell98);
      old != kRenamed.end()) {
    notes = {fmt::format("this Haskell 98 module is now `{}`", old->today)};
  }
  for (const std::string& folder : folders) {
    const std::string file = std::filesystem::path(folder) / (module_stem(name) + ".hs");
    notes.push_back(lack_of_file(file, confinement));
  }
  notes.emplace_back(
      unit.kind == UnitKind::Script
          ? "-iDIR adds a folder to search"
          : "--package=DIR supplies the source of a package among the build-depends");

  const std::size_t dot = name.find('.');
  const bool is_well_known =
      dot != std::string_view::npos && std::ranges::count(kWellKnownRoots, name.substr(0, dot)) > 0;
  diagnostics.error(
      import.loc,
      is_well_known
          ? fmt::format("unsupported: the module `{}` is not in pragmasim's library", name)
          : fmt::format("cannot find the module `{}`", name),
      std::move(notes));
}

}  // namespace pragmasim::driver
