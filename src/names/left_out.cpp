#include "names/left_out.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "names/entity.h"

namespace pragmasim::names {
namespace {

struct LeftOut {
  std::string_view module;
  std::string_view names;  ///< `#` stands for all that end in one, and `..` for all
};

/// The output of tests/library/exports/compare-with-ghc.
constexpr auto kLeftOut = std::to_array<LeftOut>({
#include "names/left_out.inc"
});

/// A class whose methods are not GHC's, or mean nothing without GHC.
struct ClosedClass {
  std::string_view module;
  std::string_view name;
  std::string_view obstacle;
};

constexpr auto kClosedClasses = std::to_array<ClosedClass>({
    {"Data.Array.Internal.Classes", "IArray", "the methods of `IArray`"},
    {"Data.Array.Internal.Classes", "MArray", "the methods of `MArray`"},
    {"Language.Haskell.TH.Syntax", "Lift", "Template Haskell"},
    {"Language.Haskell.TH.Syntax", "Quasi", "Template Haskell"},
});

bool has_word(std::string_view words, std::string_view word) {
  return std::ranges::count(split_at(' ', words), word) > 0;
}

}  // namespace

bool may_lack(const Program& program, ModuleId module, Name name) {
  if (program[module].is_absent) return true;
  if (find_export(program, module, Namespace::Value, name).name ||
      find_export(program, module, Namespace::Type, name).name) {
    return false;
  }
  if (!program[module].is_library) {
    return std::ranges::any_of(program[program[module].reexported],
                               [&](ModuleId other) { return may_lack(program, other, name); });
  }
  const auto entry = std::ranges::find(kLeftOut, program[program[module].name], &LeftOut::module);
  const std::string_view word = program[name].ends_with('#') ? "#" : program[name];
  return entry != kLeftOut.end() && (entry->names == ".." || has_word(entry->names, word));
}

syntax::Box<syntax::Obstacle> obstacle_to_instances(const Program& program, TyConId of_class,
                                                    SourceLoc loc) {
  const ModuleId home = of_class ? program[of_class].module : ModuleId{};
  if (!home || !program[home].is_library) return nullptr;
  for (const auto& [module, name, obstacle] : kClosedClasses) {
    if (program[program[home].name] == module && program[program[of_class].name] == name)
      return syntax::box(syntax::Obstacle{loc, std::string(obstacle)});
  }
  return nullptr;
}

}  // namespace pragmasim::names
