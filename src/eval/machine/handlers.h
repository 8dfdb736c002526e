#pragma once

#include <array>
#include <string_view>

#include "eval/machine/bytecode.h"

// The instruction set. Each function picks the variant of an instruction that does least work: most
// have one for each small count of operands, and one for operands that are all slots.
namespace pragmasim::eval::handlers {

/// What an instruction does with the value that it makes.
enum class Then : std::uint8_t {
  Store,   ///< in a slot
  Return,  ///< to whichever frame is below
  Update,  ///< the same in a thunk's code, which always has an update frame below it
};

/// What a Match has to find out about its subject.
enum class Test : std::uint8_t {
  Nothing,
  HasFields,  ///< no other constructor of its type has any
  Constructor,
};

// calls.cpp
Handler call(std::span<const Operand> arguments, bool is_tail, bool counts_steps);  // op::Call
Handler apply(std::span<const Operand> arguments, bool is_tail);                    // op::Apply
Handler apply_waiting();                                          // op::Continuation
Handler enter_function(std::size_t captures, bool counts_steps);  // Code
/// Enters a thunk whose fields are the arguments of its `callee`, or else arguments and a function.
Handler enter_call(std::size_t fields, bool has_callee, bool counts_steps);  // Code
Handler jump(std::size_t assignments, bool is_step);                         // op::Jump

// thunks.cpp
Handler enter_thunk(std::size_t captures, bool counts_steps);  // Code
Handler evaluate();                                            // op::Inspect
Handler return_slot(Then then);                                // op::Inspect
Handler return_constant(Then then);                            // op::Move
Handler load_constant();                                       // op::LoadConstant

// data.cpp
Handler allocate(std::span<const Operand> fields, Then then);  // op::Allocate
Handler match(std::size_t loads, Test test);                   // op::Match
Handler if_same();                                             // op::IfSame
Handler switch_on_constructor();                               // op::Inspect
Handler try_field();                                           // op::TryField
Handler patch();                                               // op::Patch
Handler move();                                                // op::Move
Handler hold_result();                                         // op::Move
Handler release_result();                                      // op::Move
Handler count();                                               // op::Count

// machine.cpp
Handler compile();  // op::Compile
Handler raise();    // op::Move
Handler caught();   // op::Move

// arithmetic.cpp, all op::Compute
/// The variants of a primitive's instruction for two slots, a slot and a constant, and any
/// operands.
using Variants = std::array<Handler, 3>;
Handler pick(const Variants& variants, Operand left, Operand right);

/// What a slot can hold besides a Value: see Note [Raw numbers].
enum class Number : std::uint8_t { None, Bits, Double, Float };
enum class From : std::uint8_t { Slot, Raw, Constant, SlotOrConstant };
enum class To : std::uint8_t { Slot, Raw, Branch };

/// The instructions that do all cases of a primitive on numbers, which may be raw.
struct Arithmetic {
  Number operands = Number::None;
  Number result = Number::None;  ///< None for a comparison
  Handler (*pick)(From left, From right, To result) = nullptr;
};
/// Gives its operand.
const Arithmetic& conversion(Number number);

/// The instructions that do the common cases of a primitive without calling it.
struct Shortcut {
  Variants compute{};    ///< null if `arithmetic` is as fast
  Variants speculate{};  ///< null unless it is cheap, and has no effect
  Variants test{};       ///< as `compute`, and null unless it is a comparison
  const Arithmetic* arithmetic = nullptr;

  bool is_comparison() const {
    return arithmetic ? arithmetic->result == Number::None : test.front() != nullptr;
  }
};
/// Null if there is none.
const Shortcut* find_shortcut(std::string_view primitive);
Handler call_primitive();

}  // namespace pragmasim::eval::handlers
