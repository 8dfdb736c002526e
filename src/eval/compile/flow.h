#pragma once

#include <vector>

#include "eval/machine/code.h"
#include "eval/machine/handlers.h"

// A function or thunk between Core and bytecode: blocks of steps on variables that are set once.
namespace pragmasim::eval {

/// Numbered from 1 within a top-level binding.
using Variable = std::uint32_t;
using BlockId = std::uint32_t;

/// A variable, or else an evaluated constant.
struct Atom {
  Variable variable = 0;
  Value constant = 0;
};

enum class Action : std::uint8_t {
  // These have no effect, and are left out if nothing uses their result.
  Move,
  Hold,
  Release,
  LoadConstant,  ///< of `code`
  Allocate,      ///< an object of `shape`, whose fields are the operands

  Patch,     ///< sets field `number` of the first operand
  Count,     ///< adds 1 to `counter`
  Evaluate,  ///< an exception goes to the target, if there is one
  Caught,    ///< gives that exception
  IfSame,    ///< goes to the target unless the operands are the same small number
  Match,     ///< gives all fields, or goes to the target if it is not of `shape`
  TryField,  ///< gives field `number`, or goes to the target
  Compute,   ///< runs `primitive`; see op::Compute for the target
  Call,      ///< of `code`; without a result it is a tail call, and ends the block
  Apply,     ///< the same, of the first operand

  // These end a block.
  Jump,  ///< passes the operands to the parameters of the target
  Loop,  ///< the same, and counts as a step
  Switch,
  Return,
  Raise,
};

struct Step {
  Action action = Action::Move;
  std::vector<Atom> operands;
  std::vector<Variable> results;
  std::vector<BlockId> targets;
  const Shape* shape = nullptr;
  Code* code = nullptr;
  const Primitive* primitive = nullptr;
  // Both are null if the primitive has no shortcut.
  const handlers::Variants* variants = nullptr;
  const handlers::Arithmetic* arithmetic = nullptr;
  std::uint64_t* counter = nullptr;
  std::uint32_t number = 0;
  handlers::Test test = handlers::Test::Nothing;  ///< of a Match
  /// How many of Code::references come before this step, and up to its end.
  std::uint32_t references_before = 0;
  std::uint32_t references_after = 0;
};

struct Block {
  std::vector<Variable> parameters;
  std::vector<Step> steps;
};

/// Sorted.
using VariableSet = std::vector<Variable>;

bool has(const VariableSet& set, Variable variable);

/// Block 0 is the entry, and takes the function's arguments. Some blocks may be unreachable.
struct Flow {
  std::vector<Block> blocks;
  Variable self = 0;
  VariableSet raw;  ///< see Note [Raw numbers]
};

/// The reachable blocks. But for loops, each comes after those that it leads to.
std::vector<BlockId> successors_first(const Flow& flow);

class Liveness {
 public:
  explicit Liveness(const Flow& flow);

  /// What the block needs besides its parameters.
  const VariableSet& needed_by(BlockId block) const { return needed_[block]; }
  /// The variables that are live before each step of the block, and after the last.
  std::vector<VariableSet> within(BlockId block) const;
  static bool is_dead(const Step& step, const VariableSet& live_after);

 private:
  void step_back(const Step& step, VariableSet& live) const;

  const Flow& flow_;
  std::vector<VariableSet> needed_;
};

}  // namespace pragmasim::eval
