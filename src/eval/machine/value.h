#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace pragmasim::eval {

// Note [Values]
// A value is one word, and its low three bits say what it is:
//     xx1  a small number: an Int or Integer that fits 63 bits, a Char, or the position of a
//          constructor without fields
//     000  the address of a thunk, or of what has replaced one. All other values are evaluated.
//     010  the address of an evaluated object
//     100  a `Result` that holds the thunk at this address. `Result v` is otherwise v itself.
//     110  a Double or Float that is 0, or of a magnitude from about 1e-19 to 1e19
// A number that fits a word is never boxed, so equal small numbers are equal words. An object is
// the address of its Shape followed by its fields.
using Value = std::uint64_t;

inline constexpr Value kTagMask = 7;
inline constexpr Value kThunkTag = 0;
inline constexpr Value kObjectTag = 2;
inline constexpr Value kHeldTag = 4;
inline constexpr Value kDoubleTag = 6;

constexpr Value tag_of(Value value) { return value & kTagMask; }
constexpr bool is_thunk(Value value) { return tag_of(value) == kThunkTag; }
constexpr bool is_small(Value value) { return (value & 1U) != 0; }
constexpr bool is_address(Value value) { return !is_small(value) && tag_of(value) != kDoubleTag; }

constexpr Value small(std::int64_t number) { return static_cast<Value>(number) << 1U | 1U; }
constexpr std::int64_t small_number(Value value) { return static_cast<std::int64_t>(value) >> 1; }
constexpr bool fits_small(std::int64_t number) { return small_number(small(number)) == number; }

inline constexpr Value kFalse = small(0);
inline constexpr Value kTrue = small(1);
inline constexpr Value kNil = small(0);
inline constexpr Value kUnit = small(0);  ///< also the World
constexpr Value boolean(bool truth) { return small(truth ? 1 : 0); }

/// Into a `Result`, and out of it again.
constexpr Value hold(Value value) { return is_thunk(value) ? value | kHeldTag : value; }
constexpr Value release(Value result) {
  return tag_of(result) == kHeldTag ? result - kHeldTag : result;
}

/// Adding this makes three bits of the exponent equal the tag for all common magnitudes, and a
/// rotation moves them to the tag's place.
inline constexpr Value kDoubleBias = (1 + 2 * kDoubleTag) << 58U;
/// The number fits a word only if the result has kDoubleTag.
constexpr Value pack_double(double number) {
  return std::rotl(std::bit_cast<Value>(number) + kDoubleBias, 5);
}
constexpr double unpack_double(Value value) {
  return std::bit_cast<double>(std::rotr(value, 5) - kDoubleBias);
}

template <class T>
T* pointer(Value word) {
  return std::bit_cast<T*>(word);
}
inline Value word(const void* address) { return std::bit_cast<Value>(address); }

/// The words of an evaluated object: its header, and then its fields.
inline Value* object(Value value) { return pointer<Value>(value - kObjectTag); }
inline Value object_value(const Value* words) { return word(words) + kObjectTag; }

struct Machine;
struct Instruction;

/// Runs an instruction and those after it: see Note [Dispatch].
using Handler = void (*)(const Instruction* pc, Value* frame, Value* heap_top, Machine& machine);

struct Instruction {
  Handler run = nullptr;
};

enum class Kind : std::uint8_t {
  Data,         ///< a constructor's fields, or the content of a reference
  Function,     ///< captured values; the Shape is a Code
  Thunk,        ///< captured values, in at least one word; the Shape is a Code
  Partial,      ///< a Function, and fewer arguments than it takes
  Indirection,  ///< a thunk that was replaced by its one field, which may be another thunk
  BlackHole,    ///< a thunk that is being evaluated
  Failed,       ///< a thunk whose evaluation threw its one field
  Double,       ///< the bits of a number that does not fit a Value
  Big,          ///< an Int or Integer that is not small: GMP's signed count of limbs, and these
  Bytes,        ///< their number as a small number, and these
  Array,        ///< its length as a small number, and its elements
};

/// What the header of an object points to. Run as an instruction, it enters a function or thunk.
struct Shape : Instruction {
  Kind kind = Kind::Data;
  std::uint32_t words = 0;   ///< with the header; 0 if that depends on the object
  std::uint32_t fields = 0;  ///< how many words after the header are values
  std::uint32_t arity = 0;   ///< of a Function
  std::uint32_t constructor = 0;
  bool is_selector = false;  ///< of a Thunk: see Note [Selector thunks]
};

inline const Shape& shape_at(const Value* words) { return *pointer<const Shape>(words[0]); }

extern const Shape indirection_shape;
extern const Shape black_hole_shape;
extern const Shape failed_shape;
inline constexpr Shape kConsShape{{}, Kind::Data, 3, 2, 0, 1};
inline constexpr Shape kReferenceShape{{}, Kind::Data, 2, 1};
inline constexpr Shape kDoubleShape{{}, Kind::Double, 2};
inline constexpr Shape kBigShape{{}, Kind::Big};
inline constexpr Shape kBytesShape{{}, Kind::Bytes};
inline constexpr Shape kArrayShape{{}, Kind::Array};

/// The words before the content of a Big, Bytes or Array.
inline constexpr std::uint32_t kSizedHeaderWords = 2;

constexpr std::size_t words_for_bytes(std::size_t count) {
  return kSizedHeaderWords + (count + sizeof(Value) - 1) / sizeof(Value);
}

inline std::span<unsigned char> bytes_of(Value bytes) {
  return {reinterpret_cast<unsigned char*>(object(bytes) + kSizedHeaderWords),
          static_cast<std::size_t>(small_number(object(bytes)[1]))};
}

inline bool is_indirection(Value value) {
  return is_thunk(value) && *pointer<Value>(value) == word(&indirection_shape);
}

inline Value past_indirections(Value value) {
  while (is_indirection(value)) value = pointer<Value>(value)[1];
  return value;
}

/// The position of the constructor of an evaluated value of a data type.
inline std::uint32_t constructor_of(Value value) {
  return is_small(value) ? static_cast<std::uint32_t>(value >> 1U)
                         : shape_at(object(value)).constructor;
}

}  // namespace pragmasim::eval
