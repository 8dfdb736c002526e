// Instructions that build objects and take them apart.
#include "eval/machine/dispatch.h"

namespace pragmasim::eval {
namespace {

using handlers::Test;
using handlers::Then;

/// An object too large for the nursery comes from a constructor or closure of thousands of fields.
void allocate_large_step(Machine& machine) {
  const auto& allocate = *static_cast<const op::Allocate*>(machine.interrupted);
  const std::size_t words = allocate.shape->words;
  machine.collect(allocate.site, words);
  Value* made = machine.heap.allocate(words, 0);
  const auto* fields = after<Operand>(&allocate);
  Registers r{&allocate, machine.frame, machine.heap.top, machine};
  made[0] = word(allocate.shape);
  for (std::size_t i = 1; i < words; ++i) machine.heap.write(made[i], r.read(fields[i - 1]));
  machine.frame[allocate.to] = word(made) + allocate.tag;
  machine.pc = after<Instruction>(&fields[words - 2]);
}
constexpr Instruction kAllocateLarge{outlined<allocate_large_step>};

template <std::size_t N, bool AllSlots, Then How>
void allocate_step(Registers& r) {
  const auto& allocate = r.instruction<op::Allocate>();
  const std::size_t count = count_or<N>(allocate.shape->words - 1);
  Value* made = r.heap_top;
  if (made + count + 1 > r.machine.heap.limit) [[unlikely]] {
    r.machine.detour_count = static_cast<std::uint32_t>(count + 1);
    const bool is_large = N == kAnyCount && r.machine.heap.is_large(count + 1);
    r.detour(is_large ? kAllocateLarge : collect_garbage);
    return;
  }
  r.heap_top += count + 1;
  const auto* fields = after<Operand>(&allocate);
  made[0] = word(allocate.shape);
  repeat<N>(count, [&](std::size_t i) { made[i + 1] = r.read<AllSlots>(fields[i]); });
  if constexpr (How == Then::Store) {
    r.frame[allocate.to] = word(made) + allocate.tag;
    r.continue_at(fields + count);
  } else {
    leave<How>(r, object_value(made));
  }
}

template <Then How>
Handler allocate_then(std::span<const Operand> fields) {
  return for_count(fields.size(), [&]<std::size_t N> {
    return all_slots(fields) ? threaded<allocate_step<N, true, How>>
                             : threaded<allocate_step<N, false, How>>;
  });
}

template <Test What>
bool matches(Value subject, const op::Match& match) {
  if (What == Test::Nothing) return true;
  return !is_small(subject) &&
         (What == Test::HasFields || object(subject)[0] == word(match.constructor));
}

template <std::size_t N, Test What>
void match_step(Registers& r) {
  const auto& match = r.instruction<op::Match>();
  const Value subject = read_past_indirection(r, match.subject);
  if (is_thunk(subject)) {
    force(r, match, match.subject);
  } else if (!matches<What>(subject, match)) {
    r.pc = match.otherwise;
  } else {
    const auto* loads = after<op::FieldLoad>(&match);
    const std::size_t count = count_or<N>(match.count);
    // A load can stall behind a store whose address is not yet known, so all loads come first.
    std::array<std::pair<Slot, Value>, N> loaded{};
    repeat<N>(count, [&](std::size_t i) {
      const std::pair field{loads[i].to, object(subject)[loads[i].word]};
      if constexpr (N == kAnyCount) {
        r.frame[field.first] = field.second;
      } else {
        loaded[i] = field;
      }
    });
    repeat<N>(0, [&](std::size_t i) { r.frame[loaded[i].first] = loaded[i].second; });
    r.continue_at(loads + count);
  }
}

void if_same_step(Registers& r) {
  const auto& test = r.instruction<op::IfSame>();
  const Value subject = r.frame[test.subject];
  if (subject == test.expected) {
    r.continue_after(&test);
  } else if (is_thunk(subject)) {
    force(r, test, test.subject);
  } else {
    r.pc = test.otherwise;
  }
}

void switch_step(Registers& r) {
  const auto& inspect = r.instruction<op::Inspect>();
  const Value subject = read_past_indirection(r, inspect.subject);
  if (is_thunk(subject)) {
    force(r, inspect, inspect.subject);
  } else {
    r.pc = after<const Instruction*>(&inspect)[constructor_of(subject)];
  }
}

void try_field_step(Registers& r) {
  const auto& attempt = r.instruction<op::TryField>();
  const Value subject = past_indirections(r.frame[attempt.subject]);
  if (is_thunk(subject)) {
    r.pc = attempt.otherwise;
  } else {
    r.frame[attempt.field.to] = object(subject)[attempt.field.word];
    r.continue_after(&attempt);
  }
}

void patch_step(Machine& machine) {
  const auto& patch = *static_cast<const op::Patch*>(machine.pc);
  auto* words = pointer<Value>(machine.frame[patch.object] & ~kTagMask);
  machine.heap.write(words[patch.word], machine.frame[patch.from]);
  machine.pc = after<Instruction>(&patch);
}

constexpr Value unchanged(Value value) { return value; }

template <Value (*Convert)(Value)>
void move_step(Registers& r) {
  const auto& move = r.instruction<op::Move>();
  r.frame[move.to] = Convert(r.read(move.from));
  r.continue_after(&move);
}

void count_step(Registers& r) {
  const auto& count = r.instruction<op::Count>();
  ++*count.counter;
  r.continue_after(&count);
}

}  // namespace

Handler handlers::allocate(std::span<const Operand> fields, Then then) {
  if (then == Then::Store) return allocate_then<Then::Store>(fields);
  return then == Then::Return ? allocate_then<Then::Return>(fields)
                              : allocate_then<Then::Update>(fields);
}

Handler handlers::match(std::size_t loads, Test test) {
  return for_count(loads, [&]<std::size_t N> {
    if (test == Test::Nothing) return threaded<match_step<N, Test::Nothing>>;
    return test == Test::HasFields ? threaded<match_step<N, Test::HasFields>>
                                   : threaded<match_step<N, Test::Constructor>>;
  });
}

Handler handlers::if_same() { return threaded<if_same_step>; }
Handler handlers::switch_on_constructor() { return threaded<switch_step>; }
Handler handlers::try_field() { return threaded<try_field_step>; }
Handler handlers::patch() { return outlined<patch_step>; }
Handler handlers::move() { return threaded<move_step<unchanged>>; }
Handler handlers::hold_result() { return threaded<move_step<hold>>; }
Handler handlers::release_result() { return threaded<move_step<release>>; }
Handler handlers::count() { return threaded<count_step>; }

}  // namespace pragmasim::eval
