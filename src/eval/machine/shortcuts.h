#pragma once

#include <functional>

#include "eval/machine/value.h"

// The common cases of primitives, on values that need no memory. Each takes operands that may be
// thunks, and either sets `result` or answers false; the primitive itself then does the work. A
// primitive of one argument ignores `right`.
namespace pragmasim::eval::shortcut {

using Function = bool (*)(Value left, Value right, Value& result);

constexpr std::int64_t with_sign(Value value) { return static_cast<std::int64_t>(value); }
constexpr bool both_small(Value left, Value right) { return is_small(left & right); }

inline bool add(Value left, Value right, Value& result) {
  std::int64_t sum = 0;
  if (!both_small(left, right)) return false;
  if (__builtin_add_overflow(with_sign(left), with_sign(right - 1), &sum)) return false;
  result = static_cast<Value>(sum);
  return true;
}

inline bool subtract(Value left, Value right, Value& result) {
  std::int64_t difference = 0;
  if (!both_small(left, right)) return false;
  if (__builtin_sub_overflow(with_sign(left), with_sign(right - 1), &difference)) return false;
  result = static_cast<Value>(difference);
  return true;
}

inline bool multiply(Value left, Value right, Value& result) {
  std::int64_t product = 0;
  if (!both_small(left, right)) return false;
  if (__builtin_mul_overflow(small_number(left), with_sign(right - 1), &product)) return false;
  result = static_cast<Value>(product) + 1;
  return true;
}

inline bool negate(Value left, Value /*right*/, Value& result) {
  return subtract(small(0), left, result);
}

enum class Division : std::uint8_t { Quot, Rem, Div, Mod };

template <Division Which>
bool divide(Value left, Value right, Value& result) {
  const std::int64_t divisor = small_number(right);
  if (!both_small(left, right) || divisor <= 0) return false;
  if (((left | right) >> 33U) == 0) {  // Many processors divide 32 bits far faster than 64.
    const auto dividend = static_cast<std::uint32_t>(left >> 1U);
    const auto by = static_cast<std::uint32_t>(divisor);
    result =
        small(Which == Division::Quot || Which == Division::Div ? dividend / by : dividend % by);
    return true;
  }
  std::int64_t quotient = small_number(left) / divisor;
  std::int64_t remainder = small_number(left) % divisor;
  if ((Which == Division::Div || Which == Division::Mod) && remainder < 0) {
    --quotient;
    remainder += divisor;
  }
  result = small(Which == Division::Quot || Which == Division::Div ? quotient : remainder);
  return true;
}

template <class Operation>
bool bitwise(Value left, Value right, Value& result) {
  result = Operation()(left, right) | 1U;
  return both_small(left, right);
}

constexpr bool is_short_shift(Value amount) { return amount < small(62); }

inline bool shift_left(Value left, Value right, Value& result) {
  return is_small(right) && is_short_shift(right) &&
         multiply(left, small(std::int64_t{1} << small_number(right)), result);
}

inline bool shift_right(Value left, Value right, Value& result) {
  if (!both_small(left, right) || !is_short_shift(right)) return false;
  result = small(small_number(left) >> small_number(right));
  return true;
}

template <class Relation>
bool compare(Value left, Value right, Value& result) {
  result = boolean(Relation()(with_sign(left), with_sign(right)));
  return both_small(left, right);
}

inline bool keep_small(Value left, Value /*right*/, Value& result) {
  result = left;
  return is_small(left);
}

inline bool constructor_position(Value left, Value /*right*/, Value& result) {
  if (is_thunk(left)) return false;
  result = small(constructor_of(left));
  return true;
}

constexpr bool is_packed(Value value) { return tag_of(value) == kDoubleTag; }

inline bool give_double(double number, Value& result) {
  result = pack_double(number);
  return is_packed(result);
}

template <class Number, class Operation>
bool floating(Value left, Value right, Value& result) {
  return is_packed(left & right) &&
         give_double(Operation()(static_cast<Number>(unpack_double(left)),
                                 static_cast<Number>(unpack_double(right))),
                     result);
}

template <class Relation>
bool compare_floating(Value left, Value right, Value& result) {
  result = boolean(Relation()(unpack_double(left), unpack_double(right)));
  return is_packed(left & right);
}

inline bool negate_floating(Value left, Value /*right*/, Value& result) {
  return is_packed(left) && give_double(-unpack_double(left), result);
}

template <class Real>
bool small_to(Value left, Value /*right*/, Value& result) {
  return is_small(left) && give_double(static_cast<Real>(small_number(left)), result);
}

inline bool read_reference(Value left, Value /*right*/, Value& result) {
  if (is_thunk(left)) return false;
  result = hold(object(left)[1]);
  return true;
}

template <bool InResult>
bool read_array(Value left, Value right, Value& result) {
  if (is_thunk(left) || !is_small(right)) return false;
  const Value element = object(left)[kSizedHeaderWords + small_number(right)];
  result = InResult ? hold(element) : element;
  return true;
}

inline bool array_length(Value left, Value /*right*/, Value& result) {
  if (is_thunk(left)) return false;
  result = object(left)[1];
  return true;
}

inline bool read_byte(Value left, Value right, Value& result) {
  if (is_thunk(left) || !is_small(right)) return false;
  const auto index = static_cast<std::size_t>(small_number(right));
  if (index >= bytes_of(left).size()) return false;
  result = small(bytes_of(left)[index]);
  return true;
}

}  // namespace pragmasim::eval::shortcut
