#include "views/call_graph.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/graph.h"
#include "core/types.h"
#include "views/calls.h"
#include "views/dump.h"
#include "views/lexemes.h"

namespace pragmasim::views {
namespace {

using passes::Outcome;

class GraphBuilder {
 public:
  GraphBuilder(const Program& program, const passes::Optimised& optimised, Moment moment)
      : program_(program), optimised_(optimised), moment_(moment) {
    for (const passes::OptimisedModule& module : optimised.modules) {
      live_.insert(module.bindings.begin(), module.bindings.end());
      for (const SymbolId symbol : program[program[module.module].bindings]) add_node(symbol);
      if (moment == Moment::Before) continue;
      for (const SymbolId symbol : module.bindings) add_node(symbol);
    }
    moment == Moment::Before ? add_source_calls() : add_final_calls();
    graph_.edges.assign(edges_.begin(), edges_.end());
    number_cycles();
  }

  CallGraph take() { return std::move(graph_); }

 private:
  void add_node(SymbolId symbol) {
    const SymbolId origin = program_.origin(symbol);
    if (program_.in_library(origin) || program_[origin].is_generated ||
        program_[origin].kind == SymbolKind::Dictionary ||
        !numbers_.try_emplace(symbol, graph_.nodes.size()).second) {
      return;
    }
    CallGraph::Node node{.symbol = symbol,
                         .is_gone = moment_ == Moment::After && !live_.contains(symbol)};
    if (const Compiled* compiled = optimised_.find(program_, symbol)) {
      node.is_loop_breaker = compiled->is_loop_breaker;
      for (const Pragma& pragma : program_[compiled->pragmas]) {
        node.pragmas.push_back(pragma_keywords(pragma));
      }
    }
    graph_.nodes.push_back(std::move(node));
  }

  void add_edge(SymbolId from, SymbolId to, Outcome outcome) {
    if (!numbers_.contains(from) || !numbers_.contains(to)) return;
    const bool passes_dictionary =
        outcome == Outcome::Kept && dictionary_count(program_, program_[to].type) > 0;
    edges_.insert({numbers_[from], numbers_[to], outcome, passes_dictionary});
  }

  void add_source_calls() {
    std::map<std::pair<SymbolId, SourceLoc>, const passes::Site*> sites;
    for (const passes::Site& site : optimised_.sites) sites[{site.caller, site.loc}] = &site;
    for (const CallGraph::Node& node : graph_.nodes) {
      for (const SourceCall& call : source_calls(program_, node.symbol)) {
        const auto found = sites.find({node.symbol, call.loc});
        found == sites.end() ? add_edge(node.symbol, call.callee, Outcome::Kept)
                             : add_edge(node.symbol, found->second->callee, found->second->outcome);
      }
    }
  }

  void add_final_calls() {
    std::set<SymbolId> unrolled;
    for (const CallFate& fate : distinct_fates(program_, optimised_)) {
      const passes::Site& site = *fate.site;
      if (is_inlining(site.outcome)) add_edge(site.caller, site.callee, site.outcome);
      if (site.outcome == Outcome::Unrolled && site.callee == program_.origin(site.caller)) {
        unrolled.insert(site.caller);
      }
    }
    for (const SymbolId caller : live_) {
      for (const SymbolId callee : final_callees(caller)) {
        const Outcome outcome =
            program_[callee].is_copy ? Outcome::SpecialisedByCopy : Outcome::Kept;
        add_edge(caller, callee,
                 callee == caller && unrolled.contains(caller) ? Outcome::Unrolled : outcome);
      }
    }
  }

  /// A floated expression has no node, so its calls count as those of its users.
  std::vector<SymbolId> final_callees(SymbolId caller) const {
    std::vector<SymbolId> callees = references(program_, optimised_.code(program_, caller));
    std::set<SymbolId> seen(callees.begin(), callees.end());
    for (std::size_t next = 0; next < callees.size(); ++next) {
      const SymbolId part = callees[next];
      if (!program_[part].is_floated || numbers_.contains(part) || !live_.contains(part)) continue;
      for (const SymbolId callee : references(program_, optimised_.code(program_, part))) {
        if (seen.insert(callee).second) callees.push_back(callee);
      }
    }
    return callees;
  }

  void number_cycles() {
    std::vector<Edge> calls;
    for (const CallGraph::Edge& edge : graph_.edges) {
      if (moment_ == Moment::Before || !is_inlining(edge.outcome))
        calls.emplace_back(edge.from, edge.to);
    }
    std::uint32_t cycles = 0;
    for (const Component& component : dependency_order(graph_.nodes.size(), calls)) {
      if (!component.is_cycle) continue;
      ++cycles;
      for (const std::uint32_t node : component.nodes) graph_.nodes[node].cycle = cycles;
    }
  }

  const Program& program_;
  const passes::Optimised& optimised_;
  Moment moment_;
  CallGraph graph_;
  std::set<SymbolId> live_;
  std::unordered_map<SymbolId, std::uint32_t> numbers_;
  std::set<CallGraph::Edge> edges_;
};

/// The chosen nodes, and the edges between them.
CallGraph restricted(const CallGraph& whole, const std::vector<bool>& chosen) {
  CallGraph part;
  std::vector<std::uint32_t> numbers;
  for (std::size_t i = 0; i < whole.nodes.size(); ++i) {
    numbers.push_back(static_cast<std::uint32_t>(part.nodes.size()));
    if (chosen[i]) part.nodes.push_back(whole.nodes[i]);
  }
  for (const CallGraph::Edge& edge : whole.edges) {
    if (!chosen[edge.from] || !chosen[edge.to]) continue;
    part.edges.push_back(
        {numbers[edge.from], numbers[edge.to], edge.outcome, edge.passes_dictionary});
  }
  return part;
}

std::vector<bool> around(const Program& program, const CallGraph& graph,
                         const std::vector<SymbolId>& functions) {
  std::vector<bool> named;
  named.reserve(graph.nodes.size());
  for (const CallGraph::Node& node : graph.nodes) {
    named.push_back(std::ranges::any_of(functions, [&](SymbolId function) {
      return source_binding(program, node.symbol) == source_binding(program, function);
    }));
  }
  std::vector<bool> chosen = named;
  for (const CallGraph::Edge& edge : graph.edges) {
    if (named[edge.from] || named[edge.to]) chosen[edge.from] = chosen[edge.to] = true;
  }
  return chosen;
}

/// All but the instance methods that would only crowd the picture: those without a pragma, a copy
/// or a cycle, which call no function and are called by none in the final code.
std::vector<bool> notable(const Program& program, const CallGraph& graph) {
  const auto is_function = [&](std::uint32_t node) {
    const Symbol& symbol = program[graph.nodes[node].symbol];
    return symbol.kind != SymbolKind::InstanceMethod || symbol.origin;
  };
  std::vector<bool> chosen;
  chosen.reserve(graph.nodes.size());
  for (std::uint32_t i = 0; i < graph.nodes.size(); ++i) {
    chosen.push_back(is_function(i) || !graph.nodes[i].pragmas.empty() || graph.nodes[i].cycle > 0);
  }
  for (const CallGraph::Edge& edge : graph.edges) {
    if (is_function(edge.to)) chosen[edge.from] = true;
    if (is_function(edge.from) && !is_inlining(edge.outcome)) chosen[edge.to] = true;
  }
  return chosen;
}

}  // namespace

CallGraph call_graph(const Program& program, const passes::Optimised& optimised, Moment moment,
                     const std::vector<SymbolId>& functions) {
  const CallGraph whole = GraphBuilder(program, optimised, moment).take();
  return restricted(
      whole, functions.empty() ? notable(program, whole) : around(program, whole, functions));
}

}  // namespace pragmasim::views
