#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "eval/machine/handlers.h"
#include "eval/machine/machine.h"

// What all instructions are written with.
namespace pragmasim::eval {

// Note [Dispatch]
// An instruction starts with the address of its Handler, and a handler ends with a tail call of the
// next one, so the three Registers stay in the processor's. A handler is made from a plain function
// in one of two ways:
// - `threaded<f>` for the common case. `f` is inlined and calls nothing. When it needs more, it
//   takes a detour through an instruction that is
// - `outlined<g>`, which stores the registers in the Machine, calls `g`, and returns to the loop in
//   Machine::run.
// Where the compiler does not promise tail calls, every handler returns to that loop.
#if __has_cpp_attribute(clang::musttail)
#define PRAGMASIM_TAIL_CALL [[clang::musttail]] return
#elif defined(__OPTIMIZE__) && defined(NDEBUG) && !defined(__SANITIZE_ADDRESS__)
#define PRAGMASIM_TAIL_CALL return
#endif

struct Registers {
  const Instruction* pc;
  Value* frame;
  Value* heap_top;
  Machine& machine;

  template <class Op>
  const Op& instruction() const {
    return *static_cast<const Op*>(pc);
  }
  /// Goes on with the instruction that starts where `last` ends.
  template <class Last>
  void continue_after(const Last* last) {
    pc = after<Instruction>(last);
  }
  void continue_at(const void* next) { pc = static_cast<const Instruction*>(next); }
  void detour(const Instruction& through) { machine.interrupted = std::exchange(pc, &through); }

  Value& slot_at(Operand offset) const { return *pointer<Value>(word(frame) + offset); }
  template <bool IsSlot = false>
  Value read(Operand operand) const {
    return IsSlot || is_slot(operand) ? slot_at(operand) : operand;
  }
};

inline void save(const Instruction* pc, Value* frame, Value* heap_top, Machine& machine) {
  machine.pc = pc;
  machine.frame = frame;
  machine.heap.top = heap_top;
}

template <void (*Step)(Registers&)>
[[gnu::flatten]] void threaded(const Instruction* pc, Value* frame, Value* heap_top,
                               Machine& machine) {
  Registers r{pc, frame, heap_top, machine};
  Step(r);
#ifdef PRAGMASIM_TAIL_CALL
  PRAGMASIM_TAIL_CALL r.pc->run(r.pc, r.frame, r.heap_top, machine);
#else
  save(r.pc, r.frame, r.heap_top, machine);
#endif
}

template <void (*Step)(Machine&)>
void outlined(const Instruction* pc, Value* frame, Value* heap_top, Machine& machine) {
  save(pc, frame, heap_top, machine);
  Step(machine);
}

/// As a template argument: the count is in the instruction.
inline constexpr std::size_t kAnyCount = 7;

/// Calls `make.operator()<N>()`, where N is `count` if that is small and otherwise kAnyCount.
template <class Make>
Handler for_count(std::size_t count, Make make) {
  return [&]<std::size_t... N>(std::index_sequence<N...>) {
    return std::array<Handler, kAnyCount + 1>{
        make.template operator()<N>()...}[std::min(count, kAnyCount)];
  }(std::make_index_sequence<kAnyCount + 1>());
}

/// The same for an instruction that is a step: `make.operator()<N, CountsSteps>()`.
template <class Make>
Handler for_step(std::size_t count, bool counts_steps, Make make) {
  return for_count(count, [&]<std::size_t N> {
    return counts_steps ? make.template operator()<N, true>()
                        : make.template operator()<N, false>();
  });
}

template <std::size_t N>
std::size_t count_or(std::size_t stored) {
  return N == kAnyCount ? stored : N;
}

/// Calls `action(i)` for each i below `count_or<N>(stored)`, without a loop if N is small.
template <std::size_t N, class Action>
void repeat(std::size_t stored, Action action) {
  if constexpr (N == kAnyCount) {
    for (std::size_t i = 0; i < stored; ++i) action(i);
  } else {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      (action(I), ...);
    }(std::make_index_sequence<N>());
  }
}

/// Reads all values before it writes any, since they may share slots.
template <std::size_t N, class Read, class Write>
void assign_at_once(Registers& r, std::size_t stored, Read read, Write write) {
  std::array<Value, N> few{};
  Value* values = N == kAnyCount ? r.machine.scratch.data() : few.data();
  repeat<N>(stored, [&](std::size_t i) { values[i] = read(i); });
  repeat<N>(stored, [&](std::size_t i) { write(i, values[i]); });
}

inline bool all_slots(std::span<const Operand> operands) {
  return std::ranges::all_of(operands, is_slot);
}

// Detours. Unless a limit ends the run, each goes on at the interrupted instruction.
extern const Instruction out_of_steps;
extern const Instruction grow_stack;
extern const Instruction collect_garbage;  ///< leaves room for `detour_count` words

/// The body of `CodeSpace::selected_field`.
extern const Instruction return_selected_field;

/// Counts a step, and goes on at `next` if the limit allows.
template <bool CountsSteps>
void step_to(Registers& r, const Instruction* next, int steps = 1) {
  r.pc = next;
  if (!CountsSteps) return;
  r.machine.steps_left -= steps;
  if (r.machine.steps_left < 0) [[unlikely]]
    r.detour(out_of_steps);
}

/// If not, the instruction must end at once, and will run again.
inline bool may_push(Registers& r) {
  if (r.frame <= r.machine.stack_limit) [[likely]]
    return true;
  r.detour(grow_stack);
  return false;
}

// Note [Update frames]
// A thunk runs above an update frame of three words: the slot that wants its value, the thunk, and
// the address of `update.site`. When the value arrives, the thunk becomes an indirection to it, the
// slot receives it, and the instruction that was suspended below runs again.
extern const op::Continuation update;
extern const Instruction update_old_thunk;
inline constexpr std::uint32_t kUpdateFrameWords = 3;

/// Gets the value of the thunk in a slot. The instruction must end at once, and will run again.
inline void force(Registers& r, const op::Suspending& suspended, Slot slot) {
  const Value thunk = r.frame[slot];
  const Shape& shape = shape_at(pointer<Value>(thunk));
  r.pc = &suspended;
  if (&shape == &indirection_shape) {
    r.frame[slot] = pointer<Value>(thunk)[1];
  } else if (may_push(r)) {
    Value* pushed = r.frame + suspended.site.frame_words;
    pushed[-1] = word(&suspended.site);
    pushed[0] = small(slot);
    pushed[1] = thunk;
    pushed[2] = word(&update.site);
    r.frame = pushed + kUpdateFrameWords;
    r.pc = &shape;
  }
}

/// The content of a slot. If that is an indirection, the slot gets what it leads to.
inline Value read_past_indirection(const Registers& r, Slot slot) {
  Value& value = r.frame[slot];
  if (is_indirection(value)) value = pointer<Value>(value)[1];
  return value;
}

/// Pops the running frame, which is an update frame, and resumes the instruction below.
inline void resume_with(Registers& r, Value value) {
  const Site& site = site_below(r.frame);
  const Value slot = r.frame[0] >> 1U;
  r.frame -= site.frame_words;
  r.frame[slot] = value;
  r.pc = reinterpret_cast<const Instruction*>(&site) - 1;
}

/// Does the work of the running frame, which is an update frame.
inline void update_with(Registers& r, Value value) {
  auto* thunk = pointer<Value>(r.frame[1]);
  thunk[0] = word(&indirection_shape);
  thunk[1] = value;
  if (r.machine.heap.is_young(word(thunk))) [[likely]] {
    resume_with(r, value);
  } else {
    r.pc = &update_old_thunk;
  }
}

/// Leaves the running frame with an evaluated value.
template <handlers::Then How>
void leave(Registers& r, Value value) {
  if constexpr (How == handlers::Then::Update) {
    r.frame -= kUpdateFrameWords;
    update_with(r, value);
  } else {
    const Site& site = site_below(r.frame);
    r.frame[-1] = value;
    r.frame -= site.frame_words;
    r.continue_after(&site);
  }
}

}  // namespace pragmasim::eval
