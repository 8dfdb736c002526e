// Instructions that run primitives.
#include <unordered_map>

#include "eval/machine/dispatch.h"
#include "eval/machine/raw_numbers.h"
#include "eval/machine/shortcuts.h"

namespace pragmasim::eval {
namespace {

using handlers::From;
using handlers::Shortcut;
using handlers::To;
using handlers::Variants;

const Instruction* after_operands(const op::Compute& compute) {
  return after<Instruction>(after<Operand>(&compute) + compute.count - 1);
}

void run_primitive_step(Machine& machine) {
  const auto& compute = *static_cast<const op::Compute*>(machine.interrupted);
  try {
    const Value result = compute.primitive->run(machine.runtime, machine.scratch.data());
    if (!compute.otherwise) machine.frame[compute.to] = result;
    machine.pc =
        compute.otherwise && result == kFalse ? compute.otherwise : after_operands(compute);
  } catch (const NeedsCollection& need) {
    machine.collect(compute.site, need.words);
    machine.pc = &compute;
  } catch (const LibraryException& thrown) {
    machine.raise(thrown);
  }
}
constexpr Instruction kRunPrimitive{outlined<run_primitive_step>};

/// Evaluates the operands that the primitive needs, and then runs it.
void call_primitive_step(Registers& r) {
  const auto& compute = r.instruction<op::Compute>();
  const auto* operands = after<Operand>(&compute);
  for (std::uint32_t i = 0; i < compute.count; ++i) {
    const Value value = r.read(operands[i]);
    if (is_thunk(value) && !compute.primitive->is_lazy_in(i)) {
      force(r, compute, operand_slot(operands[i]));
      return;
    }
    r.machine.scratch[i] = value;
  }
  r.detour(kRunPrimitive);
}

/// The same for a primitive that has a shortcut, and so needs both its operands.
void shortcut_failed_step(Registers& r) {
  const auto& compute = *static_cast<const op::Compute*>(r.machine.interrupted);
  const auto* operands = after<Operand>(&compute);
  const Value left = r.read(operands[0]);
  const Value right = r.read(operands[1]);
  if (is_thunk(left) || is_thunk(right)) {
    force(r, compute, operand_slot(operands[is_thunk(left) ? 0 : 1]));
  } else {
    r.machine.scratch[0] = left;
    r.machine.scratch[1] = right;
    r.pc = &kRunPrimitive;
  }
}
constexpr Instruction kShortcutFailed{threaded<shortcut_failed_step>};

/// Tries again if an operand has been evaluated meanwhile. So the outcome does not depend on
/// whether the collector has removed the indirection.
void speculation_failed_step(Registers& r) {
  const auto& compute = *static_cast<const op::Compute*>(r.machine.interrupted);
  r.pc = compute.otherwise;
  for (const Operand operand : std::span(after<Operand>(&compute), 2)) {
    if (is_indirection(r.read(operand))) {
      r.slot_at(operand) = pointer<Value>(r.slot_at(operand))[1];
      r.pc = &compute;
    }
  }
}
constexpr Instruction kSpeculationFailed{threaded<speculation_failed_step>};

/// Runs the interrupted instruction in another way.
template <void (*Step)(Registers&)>
void retry_step(Registers& r) {
  r.pc = r.machine.interrupted;
  Step(r);
}
template <class Operation>
constexpr Instruction kRetryWide{
    threaded<retry_step<raw::compute_step<raw::Bits, Operation, From::SlotOrConstant,
                                          From::SlotOrConstant, To::Slot>>>};
constexpr Instruction kThroughPrimitive{threaded<retry_step<call_primitive_step>>};

/// Leaves a write that the heap must remember to the primitive. A field that points to a young
/// object is remembered already.
void write_array_step(Registers& r) {
  const auto& compute = r.instruction<op::Compute>();
  const auto* operands = after<Operand>(&compute);
  const Value array = r.read(operands[0]);
  const Value index = r.read(operands[1]);
  const Value content = r.read(operands[2]);
  if (is_thunk(array) || !is_small(index)) return r.detour(kThroughPrimitive);
  const Heap& heap = r.machine.heap;
  Value& field = object(array)[kSizedHeaderWords + small_number(index)];
  if (heap.points_to_young(content) && !heap.points_to_young(field) && !heap.is_young(array)) {
    return r.detour(kThroughPrimitive);
  }
  field = content;
  r.frame[compute.to] = kUnit;
  r.continue_at(operands + 3);
}

enum class Use : std::uint8_t { Compute, Speculate, Test };
enum class Operands : std::uint8_t { Slots, SlotAndConstant, Any };

template <shortcut::Function Apply, Use How, Operands Where, const Instruction& OnFailure>
void shortcut_step(Registers& r) {
  const auto& compute = r.instruction<op::Compute>();
  const auto* operands = after<Operand>(&compute);
  const Value left = r.read < Where != Operands::Any > (operands[0]);
  const Value right = Where == Operands::SlotAndConstant
                          ? operands[1]
                          : r.read < Where == Operands::Slots > (operands[1]);
  Value result = 0;
  if (!Apply(left, right, result)) [[unlikely]] {
    r.detour(How == Use::Speculate ? kSpeculationFailed : OnFailure);
  } else if (How == Use::Test && result == kFalse) {
    r.pc = compute.otherwise;
  } else {
    if constexpr (How != Use::Test) r.frame[compute.to] = result;
    r.continue_at(operands + 2);
  }
}

template <shortcut::Function Apply, Use How, const Instruction& OnFailure = kShortcutFailed>
constexpr Variants kVariants{
    threaded<shortcut_step<Apply, How, Operands::Slots, OnFailure>>,
    threaded<shortcut_step<Apply, How, Operands::SlotAndConstant, OnFailure>>,
    threaded<shortcut_step<Apply, How, Operands::Any, OnFailure>>};

template <void (*Step)(Registers&)>
constexpr Variants kAlways{threaded<Step>, threaded<Step>, threaded<Step>};

template <shortcut::Function Apply>
constexpr Shortcut kAccess{kVariants<Apply, Use::Compute>};

template <shortcut::Function Apply>
constexpr Shortcut kPure{kVariants<Apply, Use::Compute>, kVariants<Apply, Use::Speculate>};

template <class T, class Operation>
constexpr Shortcut kRaw{.arithmetic = &raw::kArithmetic<T, Operation>};

/// `Apply` serves only to speculate.
template <class T, class Operation, shortcut::Function Apply>
constexpr Shortcut kPureRaw{.speculate = kVariants<Apply, Use::Speculate>,
                            .arithmetic = &raw::kArithmetic<T, Operation>};

/// For an operation on machine words that mostly fit a Value.
template <class Operation, shortcut::Function Apply>
constexpr Shortcut kMostlySmall{.compute = kVariants<Apply, Use::Compute, kRetryWide<Operation>>,
                                .speculate = kVariants<Apply, Use::Speculate>,
                                .arithmetic = &raw::kArithmetic<raw::Bits, Operation>};

template <void (*Step)(Registers&)>
constexpr Shortcut kSingle{kAlways<Step>};

template <shortcut::Function Apply>
constexpr Shortcut kComparison{kVariants<Apply, Use::Compute>, kVariants<Apply, Use::Speculate>,
                               kVariants<Apply, Use::Test>};

using ShortcutTable = std::unordered_map<std::string_view, const Shortcut*>;

void list(ShortcutTable& table, const Shortcut& shortcut, Items<std::string_view> primitives) {
  for (const std::string_view name : primitives) table.emplace(name, &shortcut);
}

void list_whole_numbers(ShortcutTable& table) {
  using namespace shortcut;
  list(table, kPure<add>, {"integerAdd"});
  list(table, kPure<subtract>, {"integerSubtract"});
  list(table, kPure<multiply>, {"integerMultiply"});
  list(table, kPure<negate>, {"negateInt", "integerNegate"});
  list(table, kPure<divide<Division::Quot>>, {"quotInt", "integerQuot"});
  list(table, kPure<divide<Division::Rem>>, {"remInt", "integerRem"});
  list(table, kPure<divide<Division::Div>>, {"divInt", "integerDiv"});
  list(table, kPure<divide<Division::Mod>>, {"modInt", "integerMod"});
  list(table, kPure<bitwise<std::bit_and<>>>, {"integerAnd"});
  list(table, kPure<bitwise<std::bit_or<>>>, {"integerOr"});
  list(table, kPure<bitwise<std::bit_xor<>>>, {"integerXor"});
  list(table, kPure<shift_left>, {"integerShift"});
  list(table, kPure<shift_right>, {"intShiftRight"});
  list(table, kPure<keep_small>, {"integerToInt"});
  list(table, kComparison<compare<std::equal_to<>>>, {"==#", "integerEqual", "charEqual"});
  list(table, kComparison<compare<std::not_equal_to<>>>,
       {"/=#", "integerNotEqual", "charNotEqual"});
  list(table, kComparison<compare<std::less<>>>, {"<#", "integerLess", "charLess"});
  list(table, kComparison<compare<std::less_equal<>>>,
       {"<=#", "integerLessEqual", "charLessEqual"});
  list(table, kComparison<compare<std::greater<>>>, {">#", "integerGreater", "charGreater"});
  list(table, kComparison<compare<std::greater_equal<>>>,
       {">=#", "integerGreaterEqual", "charGreaterEqual"});
}

/// Those of Int and Word that wrap around at 64 bits.
void list_machine_words(ShortcutTable& table) {
  using namespace shortcut;
  using raw::Bits;
  list(table, kMostlySmall<std::plus<>, add>, {"+#"});
  list(table, kMostlySmall<std::minus<>, subtract>, {"-#"});
  list(table, kMostlySmall<std::multiplies<>, multiply>, {"*#"});
  list(table, kMostlySmall<std::bit_and<>, bitwise<std::bit_and<>>>, {"intAnd"});
  list(table, kMostlySmall<std::bit_or<>, bitwise<std::bit_or<>>>, {"intOr"});
  list(table, kPureRaw<Bits, std::bit_xor<>, bitwise<std::bit_xor<>>>, {"intXor"});
  list(table, kPureRaw<Bits, raw::ShiftLeft, shift_left>, {"intShiftLeft"});
  list(table, kRaw<Bits, raw::ShiftRight>, {"wordShiftRight"});
  list(table, kRaw<Bits, raw::WordToDouble>, {"wordToDouble"});
  list(table, kPureRaw<Bits, raw::IntToDouble, small_to<double>>, {"intToDouble"});
}

template <class Real, class Operation>
constexpr Shortcut kOnReals = kPureRaw<Real, Operation, shortcut::floating<Real, Operation>>;

template <class Real, class Relation>
constexpr Shortcut kOrderOfReals = kPureRaw<Real, Relation, shortcut::compare_floating<Relation>>;

/// Named in the order +, -, *, /, negate, ==, /=, <, <=, >, >=.
template <class Real>
void list_reals(ShortcutTable& table, const std::array<std::string_view, 11>& names) {
  const std::array shortcuts{&kOnReals<Real, std::plus<>>,
                             &kOnReals<Real, std::minus<>>,
                             &kOnReals<Real, std::multiplies<>>,
                             &kOnReals<Real, std::divides<>>,
                             &kPureRaw<Real, std::negate<>, shortcut::negate_floating>,
                             &kOrderOfReals<Real, std::equal_to<>>,
                             &kOrderOfReals<Real, std::not_equal_to<>>,
                             &kOrderOfReals<Real, std::less<>>,
                             &kOrderOfReals<Real, std::less_equal<>>,
                             &kOrderOfReals<Real, std::greater<>>,
                             &kOrderOfReals<Real, std::greater_equal<>>};
  for (std::size_t i = 0; i < names.size(); ++i) table.emplace(names[i], shortcuts[i]);
}

void list_floating_numbers(ShortcutTable& table) {
  list_reals<double>(table, {"+##", "-##", "*##", "/##", "doubleNegate", "==##", "/=##", "<##",
                             "<=##", ">##", ">=##"});
  list_reals<float>(table, {"floatAdd", "floatSubtract", "floatMultiply", "floatDivide",
                            "floatNegate", "floatEqual", "floatNotEqual", "floatLess",
                            "floatLessEqual", "floatGreater", "floatGreaterEqual"});
  list(table, kRaw<double, raw::Absolute>, {"doubleAbs"});
  list(table, kRaw<double, raw::SquareRoot>, {"doubleSqrt"});
  list(table, kRaw<double, raw::DoubleToFloat>, {"doubleToFloat"});
  list(table, kPure<shortcut::small_to<double>>, {"integerToDouble"});
  list(table, kAccess<shortcut::small_to<float>>, {"integerToFloat"});
}

ShortcutTable all_shortcuts() {
  using namespace shortcut;
  ShortcutTable table;
  list_whole_numbers(table);
  list_machine_words(table);
  list_floating_numbers(table);
  list(table, kPure<constructor_position>, {"primTagOf"});
  list(table, kAccess<read_reference>, {"primReadRef"});
  list(table, kAccess<read_array<true>>, {"primReadArray"});
  list(table, kAccess<read_array<false>>, {"primIndexArray"});
  list(table, kAccess<array_length>, {"primArrayLength"});
  list(table, kSingle<write_array_step>, {"primWriteArray"});
  list(table, kAccess<read_byte>, {"primByteAt"});
  return table;
}

}  // namespace

Handler handlers::pick(const Variants& variants, Operand left, Operand right) {
  const Operands from = !is_slot(left)   ? Operands::Any
                        : is_slot(right) ? Operands::Slots
                                         : Operands::SlotAndConstant;
  return variants[static_cast<std::size_t>(from)];
}

const handlers::Arithmetic& handlers::conversion(Number number) {
  if (number == Number::Bits) return raw::kArithmetic<raw::Bits, raw::Unchanged>;
  return number == Number::Double ? raw::kArithmetic<double, raw::Unchanged>
                                  : raw::kArithmetic<float, raw::Unchanged>;
}

const Shortcut* handlers::find_shortcut(std::string_view primitive) {
  static const ShortcutTable table = all_shortcuts();
  const auto found = table.find(primitive);
  return found == table.end() ? nullptr : found->second;
}

Handler handlers::call_primitive() { return threaded<call_primitive_step>; }

}  // namespace pragmasim::eval
