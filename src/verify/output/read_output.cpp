#include "verify/output/read_output.h"

#include <algorithm>
#include <charconv>

#include "verify/output/dictionaries.h"
#include "verify/output/ghc_names.h"

namespace pragmasim::verify {
namespace {

/// GHC marks the start of a program as `:Main.main`. A root that is not called `Main` has no such
/// mark, and is compiled last.
std::optional<std::size_t> module_of_main(std::size_t module_count, const BindingGraph& desugared) {
  for (std::size_t module = module_count; module-- > 0;) {
    const bool is_last = module + 1 == module_count;
    if (desugared.find(module, ":Main.main") || (is_last && desugared.find(module, "main"))) {
      return module;
    }
  }
  return std::nullopt;
}

std::vector<std::size_t> entry_points(const BindingGraph& graph, std::size_t module) {
  std::vector<std::size_t> roots;
  for (const std::string_view name : {"main", ":Main.main"}) {
    if (const auto root = graph.find(module, name)) roots.push_back(*root);
  }
  return roots;
}

bool is_exported(const BindingGraph::Node& desugared) {
  return desugared.binding->facts.starts_with("[LclIdX");
}

/// The source bindings that the program uses. pragmasim knows it better, where it has read them.
std::vector<bool> used_bindings(const BindingGraph& desugared, std::optional<std::size_t> main,
                                const Prediction& prediction) {
  std::vector<std::size_t> roots;
  if (main) roots = entry_points(desugared, *main);
  for (std::size_t node = 0; !main && node < desugared.nodes().size(); ++node) {
    if (is_exported(desugared[node])) roots.push_back(node);
  }
  std::vector<bool> is_used = desugared.reached_from(std::move(roots));
  for (std::size_t node = 0; node < is_used.size(); ++node) {
    const auto predicted = prediction.find(desugared.shown_name(node));
    if (predicted != prediction.end() && desugared[node].is_external()) {
      is_used[node] = predicted->second.is_used;
    }
  }
  return is_used;
}

/// GHC keeps every record field of a library, so there is nothing to learn from those.
bool is_reported(const BindingGraph::Node& desugared, bool has_main) {
  const CoreType& type = desugared.binding->type;
  const bool is_field = desugared.binding->facts.find("RecSel") != std::string_view::npos;
  return is_source_binding(desugared) && (has_main || !is_field) &&
         (type.is_function || desugared.is_overloaded() || !desugared.body.parameters.empty());
}

std::vector<FunctionFates> fates_in(const TracedCode& code, const std::vector<bool>& is_used,
                                    bool has_main, const Prediction& prediction) {
  std::vector<FunctionFates> by_source(is_used.size());
  for (std::size_t node = 0; node < code.origins.size(); ++node) {
    if (!code.is_live[node] || !code.origins[node]) continue;
    FunctionFates& function = by_source[code.origins[node]->source];
    function.actual = with_piece(function.actual, code.origins[node]->is_copy);
    function.passes_dictionary |= takes_dictionary(code, node);
    function.bindings.push_back(code.final.shown_name(node));
  }
  std::vector<FunctionFates> functions;
  for (std::size_t node = 0; node < by_source.size(); ++node) {
    const BindingGraph::Node& source = code.desugared[node];
    FunctionFates& function = by_source[node];
    if (!is_reported(source, has_main) || (!is_used[node] && function.actual == Fate::Gone))
      continue;
    function.name = code.desugared.shown_name(node);
    function.is_overloaded = source.is_overloaded();
    function.is_exported = is_exported(source);
    std::ranges::sort(function.bindings);
    if (const auto predicted = prediction.find(function.name); predicted != prediction.end()) {
      function.predicted = predicted->second.fate;
      function.file = predicted->second.file;
      function.line = predicted->second.line;
    }
    functions.push_back(std::move(function));
  }
  std::ranges::sort(functions, {}, &FunctionFates::name);
  std::ranges::stable_partition(functions, &FunctionFates::disagrees);
  return functions;
}

}  // namespace

Findings read_output(const std::vector<UnitOutput>& outputs, bool from_main,
                     const Prediction& prediction) {
  const std::vector<CompiledModule> modules = compiled_modules(outputs);
  const BindingGraph desugared(modules, BindingGraph::Stage::Desugared);
  const BindingGraph final(modules, BindingGraph::Stage::Final);
  const auto main = from_main ? module_of_main(modules.size(), desugared) : std::nullopt;
  const std::vector<bool> is_used = used_bindings(desugared, main, prediction);
  // In a library, GHC has itself dropped all that no client can reach.
  const TracedCode code{desugared, final,
                        main ? final.reached_from(entry_points(final, *main))
                             : std::vector<bool>(final.nodes().size(), true),
                        find_origins(desugared, is_used, final)};
  return {fates_in(code, is_used, main.has_value(), prediction), dictionary_calls(code),
          main.has_value()};
}

std::optional<std::uint64_t> read_bytes_allocated(std::string_view statistics) {
  // The first line is the command, whose arguments could say anything.
  constexpr std::string_view kField = R"(("bytes allocated", ")";
  const std::size_t field = statistics.rfind(kField);
  if (field == std::string_view::npos) return std::nullopt;
  const std::string_view value = statistics.substr(field + kField.size());
  std::uint64_t bytes = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), bytes);
  const bool is_whole = error == std::errc() && value.substr(end - value.data()).starts_with('"');
  return is_whole ? std::optional(bytes) : std::nullopt;
}

}  // namespace pragmasim::verify
