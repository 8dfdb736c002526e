#pragma once

#include <vector>

#include "core/facts.h"

namespace pragmasim::ghc {

// Note [Scopes]
// The simplifier gives every binder a fresh variable, and finds what became of an old one in a
// table. One unfolding can be inlined inside itself, as in `f (f x)`, so each time that a term is
// taken up it gets a Scope of its own, and the table is keyed by both.
// NOLINTNEXTLINE(performance-enum-size): the other scopes are numbered from here.
enum class Scope : std::uint32_t { Simplified };

/// A term whose turn has not come, or else one that is simplified already.
struct Pending {
  ExprId term;
  Scope scope = Scope::Simplified;
  TypeId cast_to;  ///< if it is to be cast afterwards
  TypeId evidence;
};

/// What becomes of a term's value, as far as that makes inlining there worthwhile.
enum class Context : std::uint8_t {
  Boring,
  RightHandSide,  ///< of a `let`, or an argument that the callee is sure to evaluate
  Argument,       ///< of a function that has rules, or a discount for it
  RuleArgument,
  Scrutinee,
  Applied,
};

/// A call whose first arguments are simplified.
struct PartialCall {
  ExprId head;
  FunctionFacts facts;
  List<std::int32_t> discounts;
  std::vector<ExprId> arguments;
  std::uint32_t values = 0;
  /// Its rules are tried when it has this many arguments, or all that it will get.
  std::optional<std::size_t> rules_want;
  bool is_near_rules = false;  ///< it has rules, or is an argument of a call that has
};

// Note [Continuations]
//     case (let y = g 1 in \x -> f x y) a of ...
// On its way down to `f`, the simplifier takes what surrounds a term along, inside out: "apply it
// to `a`, then select among these alternatives, then stop". A lambda that meets an argument is a
// beta reduction, a constructor that meets alternatives is a known case, and a `case` that meets
// alternatives is case-of-case. At a call, the continuation tells whether inlining would pay.
struct Continuation {
  enum class Kind : std::uint8_t {
    Stop,            ///< the result has the type of `pending`
    Cast,            ///< to `type`
    ApplyType,       ///< to `type`
    Apply,           ///< to `pending`
    Select,          ///< among the alternatives of the Case in `pending`
    StrictArgument,  ///< it is the next argument of `call`
    StrictLet,       ///< name it `binder`, and go on with `\parameters -> pending`
  };
  Kind kind = Kind::Stop;
  Context context = Context::Boring;  ///< of a Stop or a StrictArgument
  /// It is small, and its terms are simplified, so that each branch of a `case` may get it.
  bool is_duplicable = false;
  const Continuation* next = nullptr;
  const Continuation* stop = nullptr;  ///< the last of the chain
  Pending pending;
  TypeId type;
  TypeId evidence;
  LocalId binder;
  std::span<const LocalId> parameters;
  const PartialCall* call = nullptr;

  bool is_argument() const { return kind == Kind::Apply || kind == Kind::ApplyType; }
  /// How many arguments come first, counted no further than `most`.
  std::size_t leading_arguments(std::size_t most) const {
    return most > 0 && is_argument() ? 1 + next->leading_arguments(most - 1) : 0;
  }
};

}  // namespace pragmasim::ghc
