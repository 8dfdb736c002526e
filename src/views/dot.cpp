#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <system_error>

#include "base/process.h"
#include "driver/failure.h"
#include "views/call_graph.h"
#include "views/calls.h"
#include "views/dump.h"

namespace pragmasim::views {
namespace {

/// For the inside of a quoted label, where Graphviz reads `\` as an escape and `&` as an entity.
std::string dot_escaped(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '\\' || c == '"') out += '\\';
    out += c == '&' ? "&amp;" : std::string(1, c);
  }
  return out;
}

std::string dot_node(const Program& program, const CallGraph& graph, std::uint32_t number) {
  const CallGraph::Node& node = graph.nodes[number];
  std::vector<std::string> lines{dot_escaped(short_name(program, node.symbol))};
  lines.insert(lines.end(), node.pragmas.begin(), node.pragmas.end());
  std::string look;
  if (node.is_gone) {
    lines.emplace_back("(gone)");
    look = R"(, class="gone", style="rounded,dashed", color="#777777", fontcolor="#666666")";
  } else if (program[node.symbol].is_copy) {
    look = R"(, class="copy", fillcolor="#d9f2e1")";
  }
  if (node.is_loop_breaker && node.cycle > 0) {
    lines.emplace_back("(loop breaker)");
    look += ", peripheries=2";
  }
  return fmt::format("    n{} [label=\"{}\"{}];\n", number, fmt::join(lines, "\\n"), look);
}

/// The label tells the fate, and the line and its colour repeat it.
std::string dot_edge(const CallGraph::Edge& edge, EdgeLabels labels) {
  std::string label = outcome_text(edge.outcome).plain();
  std::string_view kind = name_of(edge.outcome);
  std::string_view line = "solid";
  std::string_view colour = "#555555";
  switch (edge.outcome) {
    case passes::Outcome::Kept: break;
    case passes::Outcome::Inlined: line = "dashed", colour = "#1c64b8"; break;
    case passes::Outcome::SpecialisedByInlining: line = "dashed", colour = "#7a3fb5"; break;
    case passes::Outcome::SpecialisedByCopy: line = "bold", colour = "#19773b"; break;
    case passes::Outcome::Unrolled: line = "bold", colour = "#96590a"; break;
  }
  if (edge.passes_dictionary) {
    label = "kept, with\\ndictionary";
    kind = "overloaded";
    colour = "#c22b2b";
  } else if (const std::size_t by = label.find(" by "); by != std::string::npos) {
    label.replace(by, 1, "\\n");
  }
  if (labels == EdgeLabels::None) label.clear();
  return fmt::format(
      "  n{} -> n{} [label=\"{}\", class=\"{}\", style={}, color=\"{colour}\", "
      "fontcolor=\"{colour}\"];\n",
      edge.from, edge.to, label, kind, line, fmt::arg("colour", colour));
}

std::string dot_module(const Program& program, const CallGraph& graph, ModuleId module,
                       const std::map<std::uint32_t, std::vector<std::uint32_t>>& by_cycle) {
  const std::string name = dot_escaped(program[program[module].name]);
  std::string out = fmt::format(
      "  subgraph \"cluster_{0}\" {{\n    label=\"module {0}\"; style=rounded; "
      "color=\"#999999\";\n",
      name);
  for (const auto& [cycle, nodes] : by_cycle) {
    // A function that only calls itself shows that by its edge.
    const bool is_boxed = cycle > 0 && nodes.size() > 1;
    if (is_boxed) {
      // Subgraphs of one name are one subgraph, and no module has a blank in its name.
      out += fmt::format("    subgraph \"cluster_{} {}\" {{ label=\"cycle\"; style=dotted;\n", name,
                         cycle);
    }
    for (const std::uint32_t node : nodes) out += dot_node(program, graph, node);
    if (is_boxed) out += "    }\n";
  }
  return out + "  }\n";
}

ProcessResult run_graphviz(const std::string& dot, unsigned seconds) {
  try {
    return run_process({"dot", "-Tsvg"}, dot, {.seconds = seconds});
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw driver::usage_error(
        "drawing a graph needs Graphviz, and its `dot` is not on the PATH",
        {"on Debian or Ubuntu: apt install graphviz", "`graph --format=dot` does without it"});
  }
}

}  // namespace

std::string graph_dot(const Program& program, const CallGraph& graph, EdgeLabels labels) {
  std::map<ModuleId, std::map<std::uint32_t, std::vector<std::uint32_t>>> by_module;
  std::unordered_map<SymbolId, std::uint32_t> numbers;
  for (std::uint32_t i = 0; i < graph.nodes.size(); ++i) {
    by_module[program[graph.nodes[i].symbol].module][graph.nodes[i].cycle].push_back(i);
    numbers[graph.nodes[i].symbol] = i;
  }
  // Without `newrank`, Graphviz ranks each box on its own, and fails on some edges between boxes.
  std::string out = R"(digraph calls {
  graph [rankdir=LR, newrank=true, fontname=Helvetica, fontsize=12, labeljust=l];
  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica, fontsize=12];
  edge [fontname=Helvetica, fontsize=10];
)";
  if (labels == EdgeLabels::None) out += "  graph [nodesep=0.12]; node [height=0.3];\n";
  for (const auto& [module, by_cycle] : by_module)
    out += dot_module(program, graph, module, by_cycle);
  for (const CallGraph::Edge& edge : graph.edges) out += dot_edge(edge, labels);
  for (std::uint32_t i = 0; i < graph.nodes.size(); ++i) {
    const Symbol& made = program[graph.nodes[i].symbol];
    const SymbolId source = made.is_floated  ? source_binding(program, graph.nodes[i].symbol)
                            : made.is_worker ? made.parent
                                             : made.origin;
    const auto origin = numbers.find(source);
    if (origin == numbers.end()) continue;
    const std::string_view relation = made.is_floated  ? "floated from"
                                      : made.is_worker ? "worker of"
                                                       : "copy of";
    out += fmt::format(
        "  n{} -> n{} [label=\"{}\", class=\"origin\", style=dotted, "
        "arrowhead=empty, color=\"#777777\", fontcolor=\"#666666\"];\n",
        i, origin->second, labels == EdgeLabels::Words ? relation : "");
  }
  return out + "}\n";
}

std::string dot_to_svg(const std::string& dot, unsigned seconds) {
  ProcessResult drawn = run_graphviz(dot, seconds);
  if (drawn.status == 0) return std::move(drawn.output);
  if (drawn.timed_out) {
    throw driver::Failure(driver::kLimitReached,
                          {{Severity::Error,
                            "Graphviz takes too long over the call graph; --function picks a part",
                            {"to wait for it: pragmasim graph FILE | dot -Tsvg -o OUT.svg"}}});
  }
  throw driver::usage_error(fmt::format("Graphviz failed with {}", status_text(drawn.status)),
                            {drawn.errors});
}

}  // namespace pragmasim::views
