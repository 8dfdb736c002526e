#include "passes/remarks.h"

#include <fmt/format.h>

namespace pragmasim::passes {
namespace {

struct Wording {
  std::string_view code;
  std::string_view sentence;
  std::string_view figures = {};  ///< follows the sentence where the figures are known
};

Wording wording_of_event(Reason reason) {
  using enum Reason;
  switch (reason) {
    case RuleFired: return {"rule-fired", "it rewrote a call of `{f}` in {when}"};
    case RulesOff: return {"rules-off", "it matches, but -fno-enable-rewrite-rules is on"};
    case RuleInactive: return {"rule-wrong-phase", "it matches in {when}, when it is not active"};
    case RuleInlinedFirst: return {"rule-inlined-first", "`{f}` was inlined first"};
    case RuleHiddenByLet:
      return {"rule-hidden-by-let",
              "the call of `{f}` is behind a `let` that is used more than once, and the rule would "
              "repeat its work; CONLIKE allows that"};
    case RuleLacksArguments:
      return {"rule-lacks-arguments",
              "`{f}` has fewer arguments here than on the rule's left side"};
    case RuleTypeDiffers: return {"rule-type-differs", "`{f}` is called at another type here"};
    case RuleMismatch:
      return {"rule-mismatch", "the arguments of `{f}` do not have the shape of the left side"};
    case Split: return {"split", "it is split into a wrapper and a worker"};
    case TooSmallToSplit: return {"too-small-to-split", "it is small enough to be inlined whole"};
    case NothingToUnpack: return {"nothing-to-unpack", "there is nothing to unpack or drop"};
    case TooManyWorkerArguments:
      return {"too-many-worker-arguments",
              "the worker would have more arguments than -fmax-worker-args allows"};
    case OpaqueForbidsSplit: return {"opaque-forbids-split", "OPAQUE forbids splitting it"};
    case NoinlineForbidsSplit:
      return {"noinline-forbids-split", "NOINLINE forbids inlining its wrapper"};
    case NospecialisableForbidsSplit:
      return {"nospecialisable-forbids-split", "NOSPECIALISABLE forbids splitting it"};
    case NoinlineHidesFromSplit:
      return {"noinline-hides-from-pass", "NOINLINE hides it from the worker-wrapper pass"};
    case NospecialisableHidesFromSplit:
      return {"nospecialisable-hides-from-pass",
              "NOSPECIALISABLE hides it from the worker-wrapper pass"};
    case ArgumentUnpacked:
      return {"argument-unpacked", "`{x}` is sure to be evaluated, so the wrapper unpacks it"};
    case ArgumentDropped: return {"argument-dropped", "`{x}` is never used, so it is not passed"};
    case ArgumentLazy:
      return {"argument-lazy", "`{x}` stays boxed, because some path does not evaluate it"};
    case ArgumentNotAProduct:
      return {"argument-not-a-product",
              "`{x}` stays boxed, because its type is not one with a single, known constructor"};
    case ArgumentNotTakenApart:
      return {"argument-not-taken-apart", "`{x}` stays boxed, because it is only passed on whole"};
    case DictionaryKeptForCopies:
      return {"dictionary-kept-for-copies",
              "`{x}` stays whole, so that other modules can specialise this INLINABLE function"};
    case ResultUnpacked:
      return {"result-unpacked", "its result is built afresh, so the worker returns the fields"};
    case FloatedToTopLevel:
      return {"floated-to-top-level",
              "{term} depends on no parameter, and is now a constant that is computed once"};
    case FloatedOutOfLambda:
      return {"floated-out-of-lambda", "{term} moved out of a lambda, whose calls now share it"};
    case SharedWithEarlier:
      return {"shared-with-earlier", "{term} was computed before, and that result is used again"};
    default: break;
  }
  return {"state-hack",
          "work before an IO action moved into it, and is repeated each time the action runs; "
          "-fno-state-hack prevents that"};
}

Wording wording_of(Reason reason) {
  using enum Reason;
  switch (reason) {
    case InlinePragma: return {"inline-pragma", "`{f}` is INLINE"};
    case SmallEnough:
      return {"small-enough", "`{f}` is small", "size {size}, within the threshold of {limit}"};
    case UsedOnce: return {"used-once", "`{f}` is not exported, and this is its only use"};
    case SpecialisePragma: return {"specialise-pragma", "a SPECIALISE pragma of `{f}` matches"};
    case UnrollPragma: return {"unroll-pragma", "`{f}` has UNROLL", "{size} iterations an entry"};
    case ExistingCopy: return {"existing-copy", "`{f}` has a copy for these dictionaries already"};
    case CameSpecialised:
      return {"came-specialised", "the call of `{f}` was specialised in the module it came from"};
    case Recursive: return {"recursive", "`{f}` is recursive"};
    case TooLarge:
      return {"too-large", "`{f}` is too large to inline", "size {size}, threshold {limit}"};
    case Unsaturated:
      return {"unsaturated", "`{f}` is not given all the arguments left of its `=`",
              "{size} of {limit}"};
    case NoinlineForbidsInlining:
      return {"noinline-forbids-inlining", "NOINLINE forbids inlining `{f}`"};
    case PhaseForbidsInlining:
      return {"phase-forbids-inlining", "the pragma of `{f}` forbids inlining it in {when}"};
    case CopiesOnly: return {"copies-only", "this semantics specialises `{f}` only by copy"};
    case Opaque: return {"opaque", "`{f}` is OPAQUE"};
    case NoinlineHidesFromPass:
      return {"noinline-hides-from-pass", "NOINLINE hides `{f}` from the {pass} pass"};
    case PhaseHidesFromPass:
      return {"phase-hides-from-pass",
              "the pragma of `{f}` hides it from the {pass} pass in {when}"};
    case NospecialisableHidesFromPass:
      return {"nospecialisable-hides-from-pass",
              "NOSPECIALISABLE hides `{f}` from the {pass} pass"};
    case NospecialisableForbidsCopy:
      return {"nospecialisable-forbids-copy", "NOSPECIALISABLE forbids a copy of `{f}`"};
    case NoinlineForbidsCopy: return {"noinline-forbids-copy", "NOINLINE forbids a copy of `{f}`"};
    case NospecialisableForbidsInlining:
      return {"nospecialisable-forbids-inlining", "NOSPECIALISABLE forbids inlining `{f}`"};
    case HiddenByNoinline:
      return {"hidden-by-noinline", "NOINLINE hides the body of `{f}` from other modules"};
    case HiddenByNospecialisable:
      return {"hidden-by-nospecialisable",
              "NOSPECIALISABLE hides the body of `{f}` from other modules"};
    case HiddenRecursive:
      return {"hidden-recursive", "`{f}` is recursive, so its module hides its body"};
    case HiddenTooLarge:
      return {"hidden-too-large", "`{f}` is large, so its module hides its body",
              "size {size}, threshold {limit}"};
    case HiddenUnoptimised:
      return {"hidden-unoptimised", "the module of `{f}` has -O0, which hides its body"};
    case HiddenBuiltIn: return {"hidden-built-in", "the built-in library offers no body for `{f}`"};
    case ImportedNotInlinable:
      return {"imported-not-inlinable", "`{f}` is imported and not INLINABLE"};
    case SpecialiseOff: return {"specialise-off", "-fno-specialise is on"};
    case CrossModuleOff:
      return {"cross-module-off", "`{f}` is imported, and -fno-cross-module-specialise is on"};
    case UnknownDictionary:
      return {"unknown-dictionary", "no dictionary that `{f}` is given here is known"};
    case PolymorphicDictionary:
      return {"polymorphic-dictionary", "the dictionary for `{f}` mentions a type variable"};
    case LoopBreaker: return {"loop-breaker", "`{f}` is recursive, and the breaker of its loop"};
    case WouldDuplicateWork:
      return {"would-duplicate-work", "`{f}` is computed once, and inlining could repeat that"};
    case BoringCall:
      return {"boring-call", "`{f}` gets only variables and nothing looks at its result"};
    case InlineFunction: return {"inline-function", "the call is written with `inline {f}`"};
    case NeverUnfolded:
      return {"too-large", "`{f}` is too large to be inlined anywhere, or always fails",
              "creation threshold {limit}"};
    case KnownTooLate:
      return {"known-too-late",
              "the dictionary for `{f}` became known only after the specialiser had run"};
    case WrapperInlined:
      return {"wrapper-inlined", "only the wrapper of `{f}` is inlined, and that calls its worker"};
    default: return wording_of_event(reason);
    case BudgetExhausted: break;
  }
  return {"budget-exhausted", "the budget for unfolding `{f}` here is used up"};
}

std::string filled(const Program& program, const Remark& remark, std::string_view text) {
  // A file can hide a function from one technique of the specialise pass, which uses the other.
  const std::string_view pass = remark.decision.action == Action::Copy
                                    ? "inlining half of the specialise"
                                    : name_of(remark.pass);
  return fmt::format(fmt::runtime(text), fmt::arg("f", program[program[remark.subject].name]),
                     fmt::arg("size", remark.decision.size),
                     fmt::arg("limit", remark.decision.limit),
                     fmt::arg("when", phase_text(remark.phase)), fmt::arg("pass", pass));
}

/// The line of a user's semantics file that decided, to follow a message.
std::string quotation_of(const std::optional<Cell>& cell) {
  if (!cell || !cell->is_from_file) return "";
  return fmt::format(" [{} = \"{}\"]", key_of(*cell), value_of(*cell));
}

std::string sentence_with_figures(const Program& program, const Remark& remark) {
  const Wording wording = wording_of(remark.decision.reason);
  std::string sentence = filled(program, remark, wording.sentence);
  const bool has_figures = remark.decision.size > 0 || remark.decision.limit > 0;
  if (wording.figures.empty() || !has_figures) return sentence;
  if (const Decision& decision = remark.decision; decision.discount > 0) {
    return fmt::format("{} (body {} - discounts {} = {}, threshold {})", sentence, decision.size,
                       decision.discount, std::int64_t{decision.size} - decision.discount,
                       decision.limit);
  }
  return fmt::format("{} ({})", sentence, filled(program, remark, wording.figures));
}

}  // namespace

std::string_view code_of(Reason reason) { return wording_of(reason).code; }

std::string message_of(const Program& program, const Remark& remark) {
  return sentence_with_figures(program, remark) + quotation_of(remark.decision.cell);
}

std::string message_of(const Program& program, const Remark& remark, Reason obstacle) {
  return filled(program, remark, wording_of(obstacle).sentence);
}

std::string message_of(const Program& program, const Event& event) {
  const std::string_view subject = event.subject ? program[program[event.subject].name] : "";
  const std::string term = event.subject ? fmt::format("a call of `{}`", subject) : "an expression";
  return fmt::format(fmt::runtime(wording_of(event.reason).sentence), fmt::arg("f", subject),
                     fmt::arg("x", event.variable ? program[event.variable] : ""),
                     fmt::arg("term", term), fmt::arg("when", phase_text(event.phase))) +
         quotation_of(event.cell);
}

std::string phase_text(int phase) {
  if (phase == Activation::kInitialPhase) return "the initial phase";
  return phase == Activation::kFinalPhase ? "the final phase" : fmt::format("phase {}", phase);
}

const Remark* specialiser_verdict(const Site& site) {
  const Remark* last = nullptr;
  for (const Remark& remark : site.remarks) {
    if (remark.pass == Pass::Specialise) last = &remark;
  }
  return last;
}

std::string_view name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::Kept: return "kept";
    case Outcome::Inlined: return "inlined";
    case Outcome::SpecialisedByInlining: return "specialised-by-inlining";
    case Outcome::SpecialisedByCopy: return "specialised-by-copy";
    case Outcome::Unrolled: break;
  }
  return "unrolled";
}

}  // namespace pragmasim::passes
