#include "eval/compile/raw_variables.h"

#include <algorithm>
#include <map>
#include <utility>

namespace pragmasim::eval {
namespace {

using handlers::Number;

bool is_jump(const Step& step) {
  return step.action == Action::Jump || step.action == Action::Loop;
}

/// A function that calls itself last gets its arguments as Values, so its loop needs a block of its
/// own.
void separate_entry_from_loop(Flow& flow, const VariableSource& variables) {
  const auto loop = static_cast<BlockId>(flow.blocks.size());
  bool has_loop = false;
  for (Block& block : flow.blocks) {
    if (block.steps.empty() || block.steps.back().action != Action::Loop) continue;
    if (BlockId& target = block.steps.back().targets.front(); target == 0) {
      target = loop;
      has_loop = true;
    }
  }
  if (!has_loop) return;
  Block entry{.steps = {{.action = Action::Jump, .targets = {loop}}}};
  while (entry.parameters.size() < flow.blocks[0].parameters.size())
    entry.steps[0].operands.push_back({entry.parameters.emplace_back(variables.make())});
  flow.blocks.push_back(std::exchange(flow.blocks[0], std::move(entry)));
}

/// For each block, whether it can lead to another round of some loop.
std::vector<bool> blocks_in_loops(const Flow& flow) {
  std::vector<bool> is_in_loop(flow.blocks.size());
  for (const BlockId block : successors_first(flow)) {
    for (const Step& step : flow.blocks[block].steps) {
      const auto goes_round = [&](BlockId target) { return is_in_loop[target]; };
      if (step.action == Action::Loop || std::ranges::any_of(step.targets, goes_round))
        is_in_loop[block] = true;
    }
  }
  return is_in_loop;
}

class RawVariables {
 public:
  RawVariables(Flow& flow, const VariableSource& variables)
      : flow_(flow), variables_(variables), is_in_loop_(blocks_in_loops(flow)) {}

  void run() {
    for_each_step([&](const Step& step, BlockId block) { propose_result(step, block); });
    for_each_step([&](const Step& step, BlockId /*block*/) { propose_parameters(step); });
    for (std::size_t before = 0; before != candidates_.size();) {
      before = candidates_.size();
      for (auto& [variable, candidate] : candidates_) candidate.has_raw_use = false;
      for_each_step([&](const Step& step, BlockId block) { weigh_uses(step, block); });
      std::erase_if(candidates_, [](const auto& entry) { return !entry.second.has_raw_use; });
    }
    for (Block& block : flow_.blocks) convert_operands(block);
    for (const auto& [variable, candidate] : candidates_) flow_.raw.push_back(variable);
    std::ranges::sort(flow_.raw);
  }

 private:
  struct Candidate {
    Number number = Number::None;
    bool is_in_loop = false;
    bool has_raw_use = false;
  };

  template <class Action>
  void for_each_step(Action action) const {
    for (BlockId block = 0; block < flow_.blocks.size(); ++block) {
      for (const Step& step : flow_.blocks[block].steps) action(step, block);
    }
  }

  Number number_in(Variable variable) const {
    const auto found = candidates_.find(variable);
    return found == candidates_.end() ? Number::None : found->second.number;
  }

  Variable parameter_for(const Step& jump, std::size_t operand) const {
    return flow_.blocks[jump.targets.front()].parameters[operand];
  }

  /// The raw number that the step can take as this operand.
  Number wanted_by(const Step& step, std::size_t operand) const {
    if (step.arithmetic) return step.arithmetic->operands;
    return is_jump(step) ? number_in(parameter_for(step, operand)) : Number::None;
  }

  void propose_result(const Step& step, BlockId block) {
    if (step.arithmetic && step.arithmetic->result != Number::None)
      candidates_[step.results.front()] = {step.arithmetic->result, is_in_loop_[block]};
  }

  void propose_parameters(const Step& step) {
    if (step.action != Action::Loop) return;
    for (std::size_t i = 0; i < step.operands.size(); ++i) {
      const Number number = number_in(step.operands[i].variable);
      if (number != Number::None && variables_.is_evaluated(parameter_for(step, i)))
        candidates_[parameter_for(step, i)] = {number, true};
    }
  }

  /// Drops the candidates that would need a step more in a loop, or that gain nothing from it.
  void weigh_uses(const Step& step, BlockId block) {
    for (std::size_t i = 0; i < step.operands.size(); ++i) {
      const Number wanted = wanted_by(step, i);
      const auto found = candidates_.find(step.operands[i].variable);
      if (found != candidates_.end() && found->second.number == wanted) {
        found->second.has_raw_use = true;
        continue;
      }
      if (found != candidates_.end() && (is_in_loop_[block] || !found->second.is_in_loop))
        candidates_.erase(found);
      if (step.action == Action::Loop) candidates_.erase(parameter_for(step, i));
    }
  }

  void convert_operands(Block& block) {
    for (Step& step : std::exchange(block.steps, {})) {
      for (std::size_t i = 0; i < step.operands.size(); ++i) {
        Atom& operand = step.operands[i];
        const Number held = number_in(operand.variable);
        const Number wanted = wanted_by(step, i);
        if (held == wanted) continue;
        if (held != Number::None) operand = convert(operand, held, step, block);
        if (wanted != Number::None && is_jump(step)) {
          operand = convert(operand, wanted, step, block);
          flow_.raw.push_back(operand.variable);
        }
      }
      block.steps.push_back(std::move(step));
    }
  }

  /// Adds a step that packs the number if it is raw, and unpacks it if the result is.
  Atom convert(Atom number, Number type, const Step& user, Block& block) const {
    const Variable result = variables_.make();
    block.steps.push_back({.action = Action::Compute,
                           .operands = {number},
                           .results = {result},
                           .arithmetic = &handlers::conversion(type),
                           .references_before = user.references_before,
                           .references_after = user.references_before});
    return {result};
  }

  Flow& flow_;
  const VariableSource& variables_;
  std::vector<bool> is_in_loop_;
  std::map<Variable, Candidate> candidates_;
};

}  // namespace

void choose_raw_variables(Flow& flow, const VariableSource& variables) {
  const auto has_arithmetic = [](const Block& block) {
    return std::ranges::any_of(block.steps, &Step::arithmetic);
  };
  if (std::ranges::none_of(flow.blocks, has_arithmetic)) return;
  separate_entry_from_loop(flow, variables);
  RawVariables(flow, variables).run();
}

}  // namespace pragmasim::eval
