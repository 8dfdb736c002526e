// Instructions that enter thunks, return values and update thunks with them.
#include "eval/machine/dispatch.h"

namespace pragmasim::eval {
namespace {

using handlers::Then;

/// Moves the captured values to the frame. The black hole keeps none of them alive.
template <std::size_t N>
void unpack_thunk(Value* frame, Value* thunk, const Code& code) {
  frame[0] = word(thunk);
  repeat<N>(code.fields, [&](std::size_t i) { frame[i + 1] = thunk[i + 1]; });
  thunk[0] = word(&black_hole_shape);
}

template <std::size_t N, bool CountsSteps>
void enter_thunk_step(Registers& r) {
  const auto& code = r.instruction<Code>();
  unpack_thunk<N>(r.frame, pointer<Value>(r.frame[-2]), code);
  step_to<CountsSteps>(r, code.body);
}

void enter_black_hole_step(Machine& machine) { machine.raise(LibraryException{"loopException"}); }

void enter_failed_step(Machine& machine) { machine.raise(pointer<Value>(machine.frame[-2])[1]); }

void update_step(Registers& r) { update_with(r, r.frame[2]); }

void update_old_thunk_step(Machine& machine) {
  Value& field = pointer<Value>(machine.frame[1])[1];
  machine.heap.write(field, field);
  Registers r{machine.pc, machine.frame, machine.heap.top, machine};
  resume_with(r, field);
  save(r.pc, r.frame, r.heap_top, machine);
}

void evaluate_step(Registers& r) {
  const auto& inspect = r.instruction<op::Inspect>();
  if (is_thunk(read_past_indirection(r, inspect.subject))) {
    force(r, inspect, inspect.subject);
  } else {
    r.continue_after(&inspect);
  }
}

/// Returning a thunk to an update frame would push a second one, and a chain of such thunks would
/// fill the stack. Both have the same value, so the new thunk becomes an alias of the waiting one.
void enter_as_alias_step(Machine& machine) {
  auto* thunk = pointer<Value>(machine.frame[0]);
  const auto& code = static_cast<const Code&>(shape_at(thunk));
  unpack_thunk<kAnyCount>(machine.frame, thunk, code);
  thunk[0] = word(&indirection_shape);
  machine.heap.write(thunk[1], machine.frame[-2]);
  machine.interrupted = code.body;
  machine.pc = --machine.steps_left < 0 ? &out_of_steps : code.body;
}
constexpr Instruction kEnterAsAlias{outlined<enter_as_alias_step>};

void return_first_slot_step(Registers& r);
/// Stands in for every return that has to evaluate, since nothing else in its frame is live.
constexpr op::Inspect kReturnFirstSlot{{{threaded<return_first_slot_step>}, {2}}, 0};

void return_first_slot_step(Registers& r) {
  const Value value = r.frame[0];
  if (!is_thunk(value)) {
    leave<Then::Return>(r, value);
  } else if (&site_below(r.frame) == &update.site &&
             shape_at(pointer<Value>(value)).kind == Kind::Thunk) {
    r.pc = &kEnterAsAlias;
  } else {
    force(r, kReturnFirstSlot, 0);
  }
}

template <Then How>
void return_slot_step(Registers& r) {
  const Value value = r.frame[r.instruction<op::Inspect>().subject];
  if (is_thunk(value)) {
    r.frame[0] = value;
    return_first_slot_step(r);
  } else {
    leave<How>(r, value);
  }
}

void return_selected_field_step(Registers& r) {
  r.frame[0] = r.frame[1];
  r.machine.steps_left -= small_number(r.frame[2]);
  r.pc = &kReturnFirstSlot;
  if (r.machine.steps_left < 0) r.detour(out_of_steps);
}

template <Then How>
void return_constant_step(Registers& r) {
  leave<How>(r, r.instruction<op::Move>().from);
}

void revive_constant_step(Machine& machine) {
  const auto& load = *static_cast<const op::LoadConstant*>(machine.interrupted);
  if (machine.heap.is_old_space_full()) machine.collect(load.site, 0);
  machine.heap.revive(*load.constant);
  machine.pc = &load;
}
constexpr Instruction kReviveConstant{outlined<revive_constant_step>};

void load_constant_step(Registers& r) {
  const auto& load = r.instruction<op::LoadConstant>();
  const Value value = load.constant->value;
  if (value == 0) [[unlikely]] {
    r.detour(kReviveConstant);
  } else {
    r.frame[load.to] = is_indirection(value) ? pointer<Value>(value)[1] : value;
    r.continue_after(&load);
  }
}

}  // namespace

const Shape indirection_shape{{}, Kind::Indirection, 2, 1};
const Shape black_hole_shape{{outlined<enter_black_hole_step>}, Kind::BlackHole, 2};
const Shape failed_shape{{outlined<enter_failed_step>}, Kind::Failed, 2, 1};
const op::Continuation update{{kUpdateFrameWords}, {threaded<update_step>}};
const Instruction return_selected_field{threaded<return_selected_field_step>};
const Instruction update_old_thunk{outlined<update_old_thunk_step>};

Handler handlers::enter_thunk(std::size_t captures, bool counts_steps) {
  return for_step(captures, counts_steps,
                  []<std::size_t N, bool Counts> { return threaded<enter_thunk_step<N, Counts>>; });
}

Handler handlers::evaluate() { return threaded<evaluate_step>; }

Handler handlers::return_slot(Then then) {
  return then == Then::Update ? threaded<return_slot_step<Then::Update>>
                              : threaded<return_slot_step<Then::Return>>;
}

Handler handlers::return_constant(Then then) {
  return then == Then::Update ? threaded<return_constant_step<Then::Update>>
                              : threaded<return_constant_step<Then::Return>>;
}

Handler handlers::load_constant() { return threaded<load_constant_step>; }

}  // namespace pragmasim::eval
