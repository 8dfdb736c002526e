#include "eval/compile/flow.h"

#include <algorithm>
#include <iterator>

namespace pragmasim::eval {
namespace {

void remove_variables(VariableSet& set, const std::vector<Variable>& variables) {
  for (const Variable variable : variables) {
    const auto found = std::ranges::lower_bound(set, variable);
    if (found != set.end() && *found == variable) set.erase(found);
  }
}

void unite(VariableSet& set, const VariableSet& other) {
  VariableSet both;
  both.reserve(set.size() + other.size());
  std::ranges::set_union(set, other, std::back_inserter(both));
  set = std::move(both);
}

}  // namespace

bool has(const VariableSet& set, Variable variable) {
  return std::ranges::binary_search(set, variable);
}

Liveness::Liveness(const Flow& flow) : flow_(flow), needed_(flow.blocks.size()) {
  const std::vector<BlockId> order = successors_first(flow);
  const bool has_loop = std::ranges::any_of(
      order, [&](BlockId block) { return flow.blocks[block].steps.back().action == Action::Loop; });
  for (bool is_stale = true; is_stale;) {
    is_stale = false;
    for (const BlockId id : order) {
      const Block& block = flow.blocks[id];
      VariableSet live;
      for (std::size_t i = block.steps.size(); i-- > 0;) step_back(block.steps[i], live);
      remove_variables(live, block.parameters);
      is_stale |= has_loop && live != needed_[id];
      needed_[id] = std::move(live);
    }
  }
}

std::vector<BlockId> successors_first(const Flow& flow) {
  std::vector<BlockId> order;
  std::vector<bool> is_seen(flow.blocks.size());
  const auto visit = [&](const auto& self, BlockId block) -> void {
    is_seen[block] = true;
    for (const Step& step : flow.blocks[block].steps) {
      for (const BlockId target : step.targets) {
        if (!is_seen[target]) self(self, target);
      }
    }
    order.push_back(block);
  };
  visit(visit, 0);
  return order;
}

std::vector<VariableSet> Liveness::within(BlockId block) const {
  const std::vector<Step>& steps = flow_.blocks[block].steps;
  std::vector<VariableSet> live(steps.size() + 1);
  for (std::size_t i = steps.size(); i-- > 0;) step_back(steps[i], live[i] = live[i + 1]);
  return live;
}

bool Liveness::is_dead(const Step& step, const VariableSet& live_after) {
  return step.action <= Action::Allocate && !has(live_after, step.results.front());
}

void Liveness::step_back(const Step& step, VariableSet& live) const {
  if (is_dead(step, live)) return;
  remove_variables(live, step.results);
  for (const BlockId target : step.targets) unite(live, needed_[target]);
  for (const Atom& operand : step.operands) {
    if (operand.variable == 0) continue;
    const auto place = std::ranges::lower_bound(live, operand.variable);
    if (place == live.end() || *place != operand.variable) live.insert(place, operand.variable);
  }
}

}  // namespace pragmasim::eval
