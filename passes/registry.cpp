#include "passes/registry.h"

#include <algorithm>
#include <array>

#include "passes/passes.h"
#include "passes/policy/semantics.h"

namespace pragmasim::passes {
namespace {

constexpr auto kPasses = std::to_array<RegisteredPass>({
#define PASS(pass, name, run) {Pass::pass, name, run},
#include "passes/passes.def"
    {Pass::Cse, "cse"},
    {Pass::Simplify, "simplify"},
});

}  // namespace

std::span<const RegisteredPass> registered_passes() { return kPasses; }

const RegisteredPass& registered(Pass pass) {
  return *std::ranges::find(kPasses, pass, &RegisteredPass::pass);
}

std::string_view name_of(Pass pass) { return registered(pass).name; }

std::optional<Pass> find_pass(std::string_view name) {
  const auto found =
      std::ranges::find(kPasses, name == "specialize" ? "specialise" : name, &RegisteredPass::name);
  return found != kPasses.end() && found->run ? std::optional(found->pass) : std::nullopt;
}

bool is_scheduled(const Options& options, Pass pass) {
  return std::ranges::count(options.passes ? *options.passes : options.semantics->passes, pass) > 0;
}

}  // namespace pragmasim::passes
