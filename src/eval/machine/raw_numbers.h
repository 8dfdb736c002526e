#pragma once

#include <cmath>
#include <concepts>
#include <cstring>

#include "eval/machine/dispatch.h"
#include "eval/primitives/objects.h"

// Instructions that compute on numbers as the processor has them: see Note [Raw numbers].
namespace pragmasim::eval::raw {

using handlers::From;
using handlers::Number;
using handlers::To;

using Bits = std::uint64_t;

template <class T>
inline constexpr Number kNumber = std::same_as<T, double>  ? Number::Double
                                  : std::same_as<T, float> ? Number::Float
                                  : std::same_as<T, Bits>  ? Number::Bits
                                                           : Number::None;

template <class T, From Where>
T read(const Registers& r, Operand operand, Value value) {
  if constexpr (Where == From::Raw) {
    T number;
    std::memcpy(&number, &r.slot_at(operand), sizeof number);
    return number;
  } else if constexpr (std::same_as<T, Bits>) {
    return static_cast<Bits>(read_int(value));
  } else {
    return static_cast<T>(read_double(value));
  }
}

/// The operand as a Value. One that is raw counts as evaluated.
template <From Where>
Value value_of(const Registers& r, Operand operand) {
  if constexpr (Where == From::Raw) return kUnit;
  return Where == From::Constant ? operand : r.read < Where == From::Slot > (operand);
}

/// If the heap is full it answers false, and the instruction will run again.
template <class... Words>
bool box(Registers& r, Value& result, const Shape& shape, Words... content) {
  constexpr std::ptrdiff_t kWords = 1 + sizeof...(content);
  if (r.machine.heap.limit - r.heap_top < kWords) [[unlikely]] {
    r.machine.detour_count = kWords;
    r.detour(collect_garbage);
    return false;
  }
  result = object_value(r.heap_top);
  *r.heap_top++ = word(&shape);
  ((*r.heap_top++ = content), ...);
  ++r.machine.heap.allocations;
  return true;
}

inline bool store(Registers& r, Value& slot, Bits bits) {
  const auto number = static_cast<std::int64_t>(bits);
  // The sign of a hash or a random number is not worth a branch.
  const auto sign = static_cast<Value>(number >> 63);
  if (!fits_small(number)) return box(r, slot, kBigShape, sign | 1U, (bits ^ sign) - sign);
  slot = small(number);
  return true;
}

inline bool store(Registers& r, Value& slot, double number) {
  const Value packed = pack_double(number);
  if (tag_of(packed) != kDoubleTag) [[unlikely]]
    return box(r, slot, kDoubleShape, std::bit_cast<Value>(number));
  slot = packed;
  return true;
}

inline bool store(Registers& /*r*/, Value& slot, bool truth) {
  slot = boolean(truth);
  return true;
}

template <class T, class Operation>
auto apply(T left, T right) {
  if constexpr (std::invocable<Operation, T>) {
    return Operation()(left);
  } else {
    return Operation()(left, right);
  }
}

template <class T, class Operation, From Left, From Right, To Result>
void compute_step(Registers& r) {
  const auto& compute = r.instruction<op::Compute>();
  const auto* operands = after<Operand>(&compute);
  const Value left = value_of<Left>(r, operands[0]);
  const Value right = value_of<Right>(r, operands[1]);
  if (Left != From::Constant && is_thunk(left)) [[unlikely]]
    return force(r, compute, operand_slot(operands[0]));
  if (Right != From::Constant && is_thunk(right)) [[unlikely]]
    return force(r, compute, operand_slot(operands[1]));

  const T first = read<T, Left>(r, operands[0], left);
  const auto result = apply<T, Operation>(
      first, std::invocable<Operation, T> ? first : read<T, Right>(r, operands[1], right));
  if constexpr (Result == To::Branch) {
    r.continue_at(result ? static_cast<const void*>(operands + 2) : compute.otherwise);
  } else if constexpr (Result == To::Raw) {
    std::memcpy(&r.frame[compute.to], &result, sizeof result);
    r.continue_at(operands + 2);
  } else if (store(r, r.frame[compute.to], result)) {
    r.continue_at(operands + 2);
  }
}

/// Calls `make.operator()<Where>()`.
template <class Make>
Handler for_place(From where, Make make) {
  if (where == From::Raw) return make.template operator()<From::Raw>();
  if (where == From::Slot) return make.template operator()<From::Slot>();
  return make.template operator()<From::Constant>();
}

template <class T, class Operation>
using Result = decltype(apply<T, Operation>(T{}, T{}));

template <class T, class Operation>
Handler pick(From left, From right, To to) {
  constexpr To kOther = std::same_as<Result<T, Operation>, bool> ? To::Branch : To::Raw;
  return for_place(left, [&]<From Left> {
    const auto with_right = [&]<From Right> {
      return to == To::Slot ? threaded<compute_step<T, Operation, Left, Right, To::Slot>>
                            : threaded<compute_step<T, Operation, Left, Right, kOther>>;
    };
    if constexpr (std::invocable<Operation, T>) {
      return with_right.template operator()<From::Constant>();
    } else {
      return for_place(right, with_right);
    }
  });
}

/// An operation on one or two numbers of type T.
template <class T, class Operation>
inline constexpr handlers::Arithmetic kArithmetic{kNumber<T>, kNumber<Result<T, Operation>>,
                                                  pick<T, Operation>};

// The operations that <functional> lacks, as primitives/int.cpp and floating.cpp define them.

struct Unchanged {
  auto operator()(auto number) const { return number; }
};

struct ShiftLeft {
  Bits operator()(Bits bits, Bits count) const { return count < 64 ? bits << count : 0; }
};

struct ShiftRight {
  Bits operator()(Bits bits, Bits count) const { return count < 64 ? bits >> count : 0; }
};

struct IntToDouble {
  double operator()(Bits bits) const {
    return static_cast<double>(static_cast<std::int64_t>(bits));
  }
};

/// Each half converts exactly, so the sum rounds once.
struct WordToDouble {
  double operator()(Bits bits) const {
    return 0x1p32 * static_cast<std::uint32_t>(bits >> 32U) + static_cast<std::uint32_t>(bits);
  }
};

struct DoubleToFloat {
  float operator()(double number) const { return static_cast<float>(number); }
};

struct Absolute {
  double operator()(double number) const { return std::abs(number); }
};

struct SquareRoot {
  double operator()(double number) const { return std::sqrt(number); }
};

}  // namespace pragmasim::eval::raw
