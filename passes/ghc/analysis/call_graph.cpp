#include "passes/ghc/analysis/call_graph.h"

#include <utility>

#include "passes/ghc/analysis/loop_breakers.h"
#include "passes/ghc/analysis/size.h"

namespace pragmasim::ghc {
namespace {

template <class Action>
void for_each_mention(const TopLevel& binding, Action action) {
  for (const Mention& mention : binding.mentions) action(mention, true);
  for (const Mention& mention : binding.template_mentions) action(mention, false);
  for (const Mention& mention : binding.rule_mentions) action(mention, false);
}

void count_occurrences(Unit& unit) {
  std::vector<TopLevel*> to_visit;
  // A mention in a rule or a stable unfolding can be copied to any number of places.
  const auto count = [&](const Mention& mention, bool is_in_code) {
    TopLevel& target = *mention.target;
    const bool is_first = !std::exchange(target.is_live, true);
    if (is_first) to_visit.push_back(&target);
    target.occurrence = {is_first && is_in_code ? std::uint8_t{1} : Occurrence::kMany,
                         mention.is_inside_lambda, mention.is_examined};
  };
  for (TopLevel& binding : unit.bindings()) binding.is_live = false;
  for (TopLevel& binding : unit.bindings()) {
    if (binding.is_exported) count({&binding}, false);
  }
  for (const Mention& mention : unit.orphan_mentions) count(mention, false);
  while (!to_visit.empty()) {
    const TopLevel& binding = *to_visit.back();
    to_visit.pop_back();
    for_each_mention(binding, count);
  }
}

/// A stable unfolding keeps calling the original, until a rule sends its calls to the copies.
void add_copies_of(const Program& program, const TopLevel& function,
                   std::vector<std::uint32_t>& positions) {
  for (const Mention& mention : function.rule_mentions) {
    if (program[mention.target->symbol].is_copy && mention.target != &function)
      positions.push_back(mention.target->position);
  }
}

/// What inlining a binding would bring in.
std::vector<std::uint32_t> unfolding_mentions(const Program& program, const TopLevel& binding) {
  const Interface& interface = binding.interface;
  std::vector<std::uint32_t> positions;
  const bool has_own_template = interface.unfolding.is_stable && !interface.is_wrapper;
  if (interface.is_wrapper && interface.unfolding.is_stable) {
    // Its worker comes first among its mentions, and what INLINABLE offers is never inlined.
    return {binding.template_mentions.front().target->position};
  }
  for (const Mention& mention : has_own_template ? binding.template_mentions : binding.mentions) {
    positions.push_back(mention.target->position);
    if (has_own_template) add_copies_of(program, *mention.target, positions);
  }
  return positions;
}

BreakerCost cost_of(const Unit& unit, const TopLevel& binding) {
  if (unit.program[binding.symbol].kind == SymbolKind::Dictionary) return {INT32_MAX};
  const Interface& interface = binding.interface;
  return breaker_cost(
      unit.program,
      interface.unfolding.body ? interface.unfolding : make_template(unit, binding.body),
      !interface.activation.is_never(), binding.occurrence.is_once(), interface.is_loop_breaker);
}

}  // namespace

std::vector<BindingGroup> analyse_call_graph(Unit& unit) {
  if (unit.call_graph) return *unit.call_graph;
  const Profile::Scope timed(unit.observers.profile, "call graph");
  count_occurrences(unit);
  std::deque<TopLevel>& bindings = unit.bindings();
  std::vector<Edge> edges;
  for (const TopLevel& user : bindings) {
    if (!user.is_live) continue;
    for_each_mention(user, [&](const Mention& mention, bool) {
      edges.emplace_back(user.position, mention.target->position);
    });
  }
  unit.program.nodes_visited += bindings.size() + edges.size();

  std::vector<BindingGroup> groups;
  for (const Component& component : dependency_order(bindings.size(), edges)) {
    if (!bindings[component.nodes.front()].is_live) continue;
    const std::vector<Placed> order =
        !component.is_cycle
            ? std::vector<Placed>{{component.nodes.front()}}
            : break_loops(
                  component.nodes,
                  [&](std::uint32_t node) {
                    return unfolding_mentions(unit.program, bindings[node]);
                  },
                  [&](std::uint32_t node) { return cost_of(unit, bindings[node]); });
    BindingGroup& group = groups.emplace_back(BindingGroup{.is_recursive = component.is_cycle});
    for (const Placed& placed : order) {
      TopLevel& binding = *group.members.emplace_back(&bindings[placed.node]);
      binding.is_recursive = component.is_cycle;
      if (std::exchange(binding.interface.is_loop_breaker, placed.is_loop_breaker) !=
          placed.is_loop_breaker) {
        unit.touch(binding);
      }
    }
  }
  return unit.call_graph.emplace(std::move(groups));
}

}  // namespace pragmasim::ghc
