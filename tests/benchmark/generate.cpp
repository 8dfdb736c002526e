// Writes a large program for scripts/benchmark, or for a profiler.

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "driver/failure.h"
#include "driver/files.h"
#include "tests/benchmark/shapes.h"

int main(int argc, char** argv) try {
  using namespace pragmasim;
  if (argc != 4 || !benchmark::shapes().contains(argv[1]) || std::atoi(argv[2]) < 1) {
    fmt::print(stderr, "usage: generate SHAPE SIZE FOLDER\nshapes:");
    for (const auto& shape : benchmark::shapes()) fmt::print(stderr, " {}", shape.first);
    fmt::print(stderr, "\n");
    return 2;
  }
  const std::filesystem::path folder = argv[3];
  std::filesystem::create_directories(folder);
  const driver::Input input = benchmark::shapes().at(argv[1])(std::atoi(argv[2]));
  for (const auto& [path, text] : input.files) driver::write_file(folder / path, text);
} catch (...) {
  const auto failure = pragmasim::driver::current_failure();
  std::fputs(failure.what(), stderr);
  return failure.code;
}
