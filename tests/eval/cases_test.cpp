// Each cases/NAME.hs exercises one part of the machine. NAME.stdout is what it prints under GHC.

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "passes/policy/semantics.h"
#include "running.h"

namespace pragmasim::eval {
namespace {

void check_case(std::filesystem::path path) {
  driver::Session session({.path = path});
  std::ifstream file(path.replace_extension("stdout"));
  const std::string expected(std::istreambuf_iterator<char>(file), {});
  const driver::Settings as_ghc{{.semantics = passes::find_semantics("ghc")}};
  for (const driver::Settings& settings : {kUnoptimised, driver::Settings{}, as_ghc}) {
    const passes::Optimised optimised = session.optimise(settings);
    const RunResult calm = driver::run_captured(session, optimised);
    // A small heap has a small nursery, so that modest arrays and strings are born old.
    const RunResult stressed = driver::run_captured(
        session, optimised, {.max_heap_bytes = 1U << 20U, .stress_collector = true});
    INFO(settings.options.semantics->name, ", unoptimised: ", settings.options.flags.unoptimised,
         "; on stderr: ", calm.errors);
    CHECK(calm.output == expected);
    CHECK(stressed.output == expected);
    CHECK(stressed.counters.steps == calm.counters.steps);
    CHECK(stressed.counters.allocations == calm.counters.allocations);
  }
}

TEST_CASE("programs print and count the same, however often garbage is collected") {
  const std::filesystem::directory_iterator entries(PRAGMASIM_SOURCE_DIR "/tests/eval/cases");
  const std::set<std::filesystem::path> paths(begin(entries), end(entries));
  REQUIRE(!paths.empty());
  for (const auto& path : paths) {
    if (path.extension() != ".hs") continue;
    SUBCASE(path.stem().c_str()) { check_case(path); }
  }
}

}  // namespace
}  // namespace pragmasim::eval
