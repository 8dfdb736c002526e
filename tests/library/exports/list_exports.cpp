// Prints `MODULE NAME value|type|class` for everything that the built-in library exports, and
// `instance HEAD` for each of its instances. See compare-with-ghc and compare-instances.

#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "core/print_type.h"
#include "core/program.h"
#include "driver/library_image.h"

namespace pragmasim {
namespace {

std::string_view sort_of(const Program& program, const Export& item) {
  if (!item.tycon) return "value";
  return program[item.tycon].sort == TyConKind::Class ? "class" : "type";
}

}  // namespace
}  // namespace pragmasim

int main() try {
  using namespace pragmasim;
  const Program program(driver::library_image());
  for (std::uint32_t i = 1; i < program.modules.end(); ++i) {
    const Module& module = program[ModuleId{i}];
    for (const Export& item : program[module.exports]) {
      fmt::print("{} {} {}\n", program[module.name], program[item.name], sort_of(program, item));
    }
  }
  for (std::uint32_t i = 1; i < program.instances.end(); ++i) {
    // The last page of the image is filled up with empty items.
    const SymbolId dictionary = program[InstanceId{i}].dictionary;
    if (dictionary) fmt::print("instance {}\n", type_text(program, program[dictionary].type));
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
