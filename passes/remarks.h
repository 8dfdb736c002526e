#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/program.h"
#include "passes/options.h"
#include "passes/policy/cell.h"

namespace pragmasim::passes {

/// Why a pass did something to a call, or did not. Users' scripts rely on each one's `code_of`.
enum class Reason : std::uint8_t {
  // Reasons to act.
  InlinePragma,
  SmallEnough,
  UsedOnce,
  SpecialisePragma,
  UnrollPragma,
  ExistingCopy,
  CameSpecialised,
  // Reasons to copy rather than inline. Some also stop the inline pass.
  Recursive,
  TooLarge,
  Unsaturated,
  NoinlineForbidsInlining,
  PhaseForbidsInlining,
  CopiesOnly,
  // Reasons to leave the call.
  Opaque,
  NoinlineHidesFromPass,
  PhaseHidesFromPass,
  NospecialisableHidesFromPass,
  NospecialisableForbidsCopy,
  // Only a semantics from a file gives these three.
  NoinlineForbidsCopy,
  NospecialisableForbidsInlining,
  HiddenByNospecialisable,
  HiddenByNoinline,
  HiddenRecursive,
  HiddenTooLarge,
  HiddenUnoptimised,
  HiddenBuiltIn,
  ImportedNotInlinable,
  SpecialiseOff,
  CrossModuleOff,
  UnknownDictionary,
  PolymorphicDictionary,
  LoopBreaker,
  WouldDuplicateWork,
  BoringCall,
  BudgetExhausted,
  // Only GHC's pipeline gives these.
  InlineFunction,
  NeverUnfolded,
  KnownTooLate,
  WrapperInlined,
  // The rest belong to Events. Rules, from the nearest miss to the farthest:
  RuleFired,
  RulesOff,
  RuleInactive,
  RuleInlinedFirst,
  RuleHiddenByLet,
  RuleLacksArguments,
  RuleTypeDiffers,
  RuleMismatch,
  // Worker/wrapper:
  Split,
  TooSmallToSplit,
  NothingToUnpack,
  TooManyWorkerArguments,
  OpaqueForbidsSplit,
  NoinlineHidesFromSplit,
  NospecialisableHidesFromSplit,
  NospecialisableForbidsSplit,
  NoinlineForbidsSplit,
  ArgumentUnpacked,
  ArgumentDropped,
  ArgumentLazy,
  ArgumentNotAProduct,
  ArgumentNotTakenApart,
  DictionaryKeptForCopies,
  ResultUnpacked,
  // Work that is shared or repeated:
  FloatedToTopLevel,
  FloatedOutOfLambda,
  SharedWithEarlier,
  StateHack,
};

/// `noinline-forbids-inlining`.
std::string_view code_of(Reason reason);

enum class Action : std::uint8_t { Keep, Inline, Copy, Unroll };

/// The policy's answer about one call.
struct Decision {
  Action action = Action::Keep;
  Reason reason = Reason::Opaque;
  std::uint32_t size = 0;   ///< the figure that decided, if one did: a size or an argument count
  std::uint32_t limit = 0;  ///< what it was compared with
  /// After a refusal, what else would stop the pass if `reason` were lifted.
  std::vector<Reason> further_obstacles;
  std::uint32_t discount = 0;  ///< what the call took off `size` before the comparison
  std::optional<Cell> cell;    ///< of the semantics' table, if one barred or allowed the action
};

struct Remark {
  Pass pass = Pass::Inline;
  int phase = 0;
  Decision decision;
  SymbolId subject;  ///< the function that the call named at the time: the callee or a copy of it
  SymbolId copy;     ///< where Action::Copy sent the call
};

/// One sentence in source names, with the figures.
std::string message_of(const Program& program, const Remark& remark);
/// The same for one of its further obstacles.
std::string message_of(const Program& program, const Remark& remark, Reason obstacle);

/// A step that is about no single call: a rule that fired or did not, a split, a float.
struct Event {
  Pass pass = Pass::Rules;
  Reason reason = Reason::RuleFired;
  SymbolId function;  ///< in whose code it happened; for worker/wrapper, the one that is split
  SourceLoc loc;
  SymbolId subject;  ///< the function at the head of the term that it happened to, if there is one
  Name variable;     ///< a parameter of `function`
  Name rule;
  SourceLoc rule_loc;
  int phase = 0;
  std::optional<Cell> cell;  ///< as in a Decision
  auto operator<=>(const Event&) const = default;
};

std::string message_of(const Program& program, const Event& event);

/// `phase 1`, or `the initial phase`.
std::string phase_text(int phase);

enum class Outcome : std::uint8_t {
  Kept,
  Inlined,
  SpecialisedByInlining,
  SpecialisedByCopy,
  Unrolled,
};

/// `specialised-by-copy`.
std::string_view name_of(Outcome outcome);

/// A call that the source has, in one of the bindings that came to hold it. The callee of a method
/// call is the instance's method once the dictionary is known, and the class's Selector until then.
struct Site {
  SymbolId caller;  ///< a top-level binding or copy, which may have been inlined and dropped since
  SymbolId callee;  ///< the source function, never a copy
  SourceLoc loc;    ///< in the library, if the call came with a library function's body
  Outcome outcome = Outcome::Kept;
  bool passes_dictionary = false;  ///< it still does in the final code
  std::vector<Remark> remarks;     ///< oldest first; a repeated refusal is there once
};

/// The specialise pass's last word on the call, or null.
const Remark* specialiser_verdict(const Site& site);

}  // namespace pragmasim::passes
