// The build runs this program to turn lib/ into the image that pragmasim embeds: see
// Note [The library image]. It is also the quickest way to try one stage of the front end.

#include <fmt/core.h>
#include <getopt.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <map>

#include "base/large_stack.h"
#include "core/lint.h"
#include "driver/compactor.h"
#include "driver/failure.h"
#include "driver/files.h"
#include "driver/loader.h"
#include "driver/shared_copies.h"
#include "passes/copies/copy_table.h"
#include "passes/ghc/library.h"
#include "passes/pipeline.h"

namespace pragmasim::driver {
namespace {

constexpr std::string_view kUsage =
    "usage: compile_library [--stop-after=parse|resolve|check|desugar] [--only=MODULE]...\n"
    "                       [-o IMAGE] LIBRARY [FILE...]\n"
    "Compiles and lints the modules in the folder LIBRARY, or --only some with their imports, and\n"
    "then each FILE as a user's program. --stop-after also skips the passes.";

struct LibraryJob {
  std::optional<Stage> stop_after;
  std::vector<std::string> modules;
  std::optional<std::string> image;
  std::string folder;
  std::vector<std::string> programs;
};

std::vector<std::string> modules_in(const std::filesystem::path& folder) {
  std::vector<std::string> modules;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".hs") continue;
    modules.push_back(entry.path().lexically_relative(folder).replace_extension());
    std::ranges::replace(modules.back(), '/', '.');
  }
  std::ranges::sort(modules);
  // Instances are global, and every module may count on the Prelude's.
  std::ranges::stable_partition(modules, [](const std::string& name) { return name == "Prelude"; });
  return modules;
}

LibraryJob read_job(int argc, char** argv) {
  const std::map<std::string_view, Stage> stages{{"parse", Stage::Parse},
                                                 {"resolve", Stage::Resolve},
                                                 {"check", Stage::Check},
                                                 {"desugar", Stage::Desugar}};
  const std::array<option, 3> options{
      {{"stop-after", required_argument, nullptr, 's'}, {"only", required_argument, nullptr, 'm'}}};
  LibraryJob job;
  for (int key = 0; (key = getopt_long(argc, argv, "o:", options.data(), nullptr)) != -1;) {
    if (key == 'o') {
      job.image = optarg;
    } else if (key == 'm') {
      job.modules.emplace_back(optarg);
    } else if (key == 's' && stages.contains(optarg)) {
      job.stop_after = stages.at(optarg);
    } else {
      throw usage_error(std::string(kUsage));
    }
  }
  if (optind == argc) throw usage_error(std::string(kUsage));
  job.folder = argv[optind];
  job.programs.assign(argv + optind + 1, argv + argc);
  if (job.modules.empty()) job.modules = modules_in(job.folder);
  return job;
}

void lint_desugared(Program& program, const std::vector<ModuleId>& modules,
                    Diagnostics& diagnostics) {
  for (const ModuleId module : modules) {
    for (const SymbolId symbol : program[program[module].bindings]) {
      if (const auto fault = lint(program, symbol, program[symbol].body)) {
        diagnostics.error(program[symbol].loc,
                          fmt::format("the Core of `{}` is wrong", program.qualified_name(symbol)),
                          {*fault});
      }
    }
  }
}

void index_shared_copy(Program& library, Id<Compiled> id, SharedCopies& copies) {
  const Compiled& compiled = library.library_code[id];
  const SymbolId copy = compiled.symbol;
  if (!library[copy].origin || !library[copy].body) return;
  if (!compiled.is_requested_copy && !copies.claim(library, copy)) return;
  library.library_code_index.insert(passes::copy_key(library, copy, false), id);
  if (compiled.is_requested_copy) {
    library.library_code_index.insert(passes::copy_key(library, copy, true), id);
  }
}

/// Once plainly, and once as GHC would. See Note [Compacting the library].
void optimise_twice(Program& library, Items<ModuleId> modules, SharedCopies& copies,
                    Diagnostics& diagnostics) {
  ImageWriter desugared;
  library.save(desugared);
  Compactor compactor(library);
  for (const passes::Library which : {passes::Library::Plain, passes::Library::ForGhc}) {
    Program scratch(desugared.bytes());
    const bool is_plain = which == passes::Library::Plain;
    if (is_plain) compactor.restore_declarations(scratch);
    const passes::Optimised optimised =
        is_plain ? passes::optimise(scratch, modules, {}, {.lint = true}, diagnostics)
                 : ghc::optimise_library(scratch, modules, true, diagnostics);
    for (const Compiled& compiled : compactor.take(scratch, optimised)) {
      const Id<Compiled> id = library.library_code.add(compiled);
      library.library_code_index.insert(library_key(compiled.symbol, which), id);
      if (is_plain) index_shared_copy(library, id, copies);
    }
  }
}

/// Prints what `work` reports or throws, and tells whether all was well.
bool succeeds(Program& program, const std::function<void(Diagnostics&)>& work) {
  Diagnostics diagnostics;
  try {
    work(diagnostics);
  } catch (const LimitReached& limit) {
    diagnostics.error(limit.loc, limit.what());
  } catch (const InternalError& bug) {
    diagnostics.error({}, bug.what());
  }
  fmt::print(stderr, "{}", render(locate(program.sources, diagnostics)));
  return diagnostics.error_count() == 0;
}

int compile_library(const LibraryJob& job) {
  const Stage last_stage = job.stop_after.value_or(Stage::Desugar);
  Program library;
  const bool is_sound = succeeds(library, [&](Diagnostics& diagnostics) {
    Loader loader(
        library,
        {.parsing = {.is_library = true}, .folders = {job.folder}, .last_stage = last_stage},
        diagnostics);
    for (const std::string& module : job.modules) loader.load_named(module);
    if (last_stage == Stage::Desugar) lint_desugared(library, loader.modules(), diagnostics);
    if (job.stop_after || diagnostics.error_count() > 0) return;
    SharedCopies copies(job.folder);
    optimise_twice(library, loader.modules(), copies, diagnostics);
    if (job.modules == modules_in(job.folder)) copies.report_missing(diagnostics);
  });
  if (!is_sound) return kRejected;

  ImageWriter image;
  library.save(image);
  const std::vector<std::byte>& bytes = image.bytes();
  if (job.image)
    write_file(*job.image, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});

  const auto is_sound_program = [&](const std::string& path) {
    Program program(bytes);
    return succeeds(program, [&](Diagnostics& diagnostics) {
      Loader loader(program, {.last_stage = last_stage}, diagnostics);
      loader.load_root(path);
      if (last_stage == Stage::Desugar) lint_desugared(program, loader.modules(), diagnostics);
    });
  };
  const auto sound_programs = std::ranges::count_if(job.programs, is_sound_program);
  return sound_programs == std::ssize(job.programs) ? kSuccess : kRejected;
}

}  // namespace
}  // namespace pragmasim::driver

int main(int argc, char** argv) {
  using namespace pragmasim::driver;
  try {
    return pragmasim::on_large_stack([&] { return compile_library(read_job(argc, argv)); });
  } catch (...) {
    const Failure failure = current_failure();
    std::fputs(failure.what(), stderr);
    return failure.code;
  }
}
