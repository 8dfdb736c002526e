// See Note [What cannot be compiled]. The test library's System.IO lacks `hSeek` and `SeekMode`.

#include <doctest/doctest.h>

#include "project.h"

namespace pragmasim::names {
namespace {

std::string not_compiled(int line, std::string_view name, std::string_view cause) {
  return std::to_string(line) + ": `" + std::string(name) + "` is not compiled, because it uses " +
         std::string(cause) + ", which is not supported\n";
}

constexpr std::string_view kSeek = "`hSeek` from `System.IO`";
constexpr std::string_view kMode = "`SeekMode` from `System.IO`";

TEST_CASE("a binding with a signature costs only itself, and loses its pragmas") {
  Project project;
  CHECK(project.add("import System.IO\nf :: Int\nf = hSeek hSeek\n{-# INLINE f #-}\ng = f") ==
        not_compiled(3, "f", kSeek));
  CHECK(project.shown(0).starts_with("(Internal.Prim.primUnsupported the run reached `Main.f`"));
  CHECK(project.shown(1) == "Main.f");
  CHECK(project.tree().values.pragmas.empty());
}

TEST_CASE("a binding without a type costs its users too, in any module") {
  Project project;
  CHECK(project.add("module A where\nimport System.IO\ng :: Int\ng = f\nf = hSeek\nh = g") ==
        not_compiled(4, "g", "`f`") + not_compiled(5, "f", kSeek));
  CHECK(project.add("import A\ni = f\nj = g") == not_compiled(2, "i", "`f`"));
  CHECK(errors_of("import System.IO\nf :: SeekMode\nf = 1\ng = f") ==
        not_compiled(2, "f", kMode) + not_compiled(4, "g", "`f`"));
}

TEST_CASE("a type that cannot be compiled takes its constructors and its users with it") {
  Project project;
  CHECK(
      project.add("import System.IO\ntype U = T\ndata T = A SeekMode\ndata V = V\nf = A\ng = V") ==
      not_compiled(2, "U", "`T`") + not_compiled(3, "T", kMode) + not_compiled(5, "f", "`A`"));
  CHECK(project.tree().types.size() == 1);
}

TEST_CASE("a method costs only itself, and an instance that cannot be read is dropped") {
  CHECK(errors_of("import System.IO\ninstance Show Int where\n  show = hSeek\n  showList = show") ==
        not_compiled(3, "show", kSeek));
  Project project;
  CHECK(project.add("import System.IO\ninstance Show SeekMode")
            .starts_with("2: this instance is ignored"));
  CHECK(project.tree().instances.empty());
}

TEST_CASE("a module that is exported whole passes on what the library lacks") {
  Project project;
  CHECK(project.add("module A (module System.IO) where\nimport System.IO") == "");
  CHECK(project.add("module B (module A) where\nimport A") == "");
  CHECK(project.add("module C where\nimport B\nf = hSeek") ==
        not_compiled(3, "f", "`hSeek` from `B`"));
  CHECK(project.add("import B\nf = hSeak").starts_with("2: `hSeak` is not in scope"));
}

TEST_CASE("what the library lacks can be exported, and a misspelling is still an error") {
  Project project;
  CHECK(project.add("module A (hSeek) where\nimport System.IO") == "");
  CHECK(project.add("import A (hSeek)\nf = hSeek") == not_compiled(2, "f", "`hSeek`"));
  CHECK(errors_of("import System.IO\nf = hSeak").starts_with("2: `hSeak` is not in scope"));
}

}  // namespace
}  // namespace pragmasim::names
