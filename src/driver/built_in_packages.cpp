#include "driver/built_in_packages.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "syntax/cpp_macros.h"

namespace pragmasim::driver {
namespace {

struct BuiltInPackage {
  std::string_view name;
  /// Each stands for itself and all below it, or with a dot at its end only for those below it.
  std::string_view modules;
  std::string_view foundations;
  std::string_view version;  ///< only if it does not come with GHC
};

/// A module belongs to the first that lists it, and otherwise to `base`. Of those from `binary` on
/// the library has no module, and only what uses one is lost: see Note [What cannot be compiled].
constexpr auto kBuiltInPackages = std::to_array<BuiltInPackage>({
    {"base"},
    {"array", "Data.Array"},
    {"bytestring", "Data.ByteString", "deepseq"},
    {"containers",
     "Data.Containers Data.Graph Data.IntMap Data.IntSet Data.Map Data.Sequence Data.Set Data.Tree "
     "Utils.Containers",
     "array deepseq"},
    {"deepseq", "Control.DeepSeq"},
    {"exceptions", "Control.Monad.Catch", "stm transformers"},
    {"ghc-prim", "GHC.CString GHC.Classes GHC.Magic GHC.Prim GHC.Types"},
    {"transformers",
     "Control.Applicative. Control.Monad.Signatures Control.Monad.Trans. Data.Functor.Constant "
     "Data.Functor.Reverse"},
    {"mtl",
     "Control.Monad.Cont Control.Monad.Error Control.Monad.Except Control.Monad.Identity "
     "Control.Monad.List Control.Monad.RWS Control.Monad.Reader Control.Monad.State "
     "Control.Monad.Trans Control.Monad.Writer",
     "transformers"},
    {"pretty", "Text.PrettyPrint", "deepseq"},
    {"random", "System.Random", "", "1.2.1.1"},
    {"stm", "Control.Concurrent.STM Control.Monad.STM"},
    {"template-haskell", "Language.Haskell.TH"},
    {"text", "Data.Text", "bytestring deepseq"},
    {"unliftio-core", "Control.Monad.IO.Unlift", "transformers", "0.2.1.0"},
    {"binary", "Data.Binary"},
    {"directory", "System.Directory"},
    {"filepath", "System.FilePath"},
    {"ghc-bignum"},
    {"haskeline", "System.Console.Haskeline"},
    {"integer-gmp"},
    {"process", "System.Process"},
    {"time", "Data.Time"},
    {"unix", "System.Posix"},
});

const BuiltInPackage* find_built_in_package(std::string_view name) {
  const auto found = std::ranges::find(kBuiltInPackages, name, &BuiltInPackage::name);
  return found == kBuiltInPackages.end() ? nullptr : &*found;
}

bool is_at_or_below(std::string_view module, std::string_view top) {
  return module.starts_with(top) &&
         (top.ends_with('.') || module.size() == top.size() || module[top.size()] == '.');
}

}  // namespace

std::optional<std::string> built_in_version(std::string_view package) {
  const BuiltInPackage* found = find_built_in_package(package);
  if (!found) return std::nullopt;
  static const auto installed = packages_with_macros();
  for (const auto& [name, version] : installed) {
    if (name == with_underscores(package)) return version;
  }
  return std::string(found->version);
}

std::string_view built_in_package_of(std::string_view module) {
  for (const BuiltInPackage& package : kBuiltInPackages) {
    for (const std::string_view top : split_at(' ', package.modules)) {
      if (is_at_or_below(module, top)) return package.name;
    }
  }
  return "base";
}

std::vector<std::string_view> built_in_foundations(std::string_view package) {
  const BuiltInPackage* found = find_built_in_package(package);
  return split_at(' ', found ? found->foundations : "");
}

std::vector<std::pair<std::string, std::string>> packages_with_macros() {
  constexpr std::string_view kStart = "-DVERSION_";
  std::vector<std::pair<std::string, std::string>> packages;
  for (const std::string& macro : syntax::predefined_macros()) {
    if (!macro.starts_with(kStart)) continue;
    const std::string_view definition = std::string_view(macro).substr(kStart.size());
    packages.emplace_back(split_at('=', definition).front(), split_at('"', definition).back());
  }
  return packages;
}

std::string with_underscores(std::string_view package) {
  std::string name(package);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::vector<std::string> version_macros(std::string_view package, std::string_view version) {
  const std::string name = with_underscores(package);
  std::vector<std::string_view> parts = split_at('.', version);
  parts.resize(3, "0");
  return {fmt::format("-DVERSION_{}=\"{}\"", name, version),
          fmt::format("-DMIN_VERSION_{0}(a,b,c)=((a)<{1}||(a)=={1}&&((b)<{2}||(b)=={2}&&(c)<={3}))",
                      name, parts[0], parts[1], parts[2])};
}

}  // namespace pragmasim::driver
