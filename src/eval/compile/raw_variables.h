#pragma once

#include <functional>

#include "eval/compile/flow.h"

namespace pragmasim::eval {

// Note [Raw numbers]
// To pack a Double into a Value takes longer than to add two, and a hash that needs all 64 bits of
// an Int needs a box too. So a number that goes from one piece of arithmetic only to others stays
// in its slot as the processor has it, and the collector is not told of that slot. The same goes
// for a number that a loop passes to its next round: it is unpacked on the way in, and packed on
// the way out.

struct VariableSource {
  std::function<Variable()> make;
  /// Whether a parameter is never a thunk, so that a loop may unpack it before it is needed.
  std::function<bool(Variable)> is_evaluated;
};

/// Fills `flow.raw`, and adds the steps that pack and unpack those variables.
void choose_raw_variables(Flow& flow, const VariableSource& variables);

}  // namespace pragmasim::eval
