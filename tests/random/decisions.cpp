// The properties of the passes' decisions. The rules of docs/semantics.md are stated here a second
// time, without asking passes/policy.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/terms.h"
#include "properties.h"

namespace pragmasim::random {
namespace {

using passes::Action;
using passes::Outcome;
using passes::Pass;
using passes::Reason;

/// Calls `action(site, symbol)` for each written name of a top-level function.
template <class Visit>
void for_each_site(const Program& program, ExprId body, Visit action) {
  for_each_subterm(program, body, [&](ExprId expr) {
    const auto* ref = program.as<GlobalRef>(expr);
    if (ref && ref->site) action(ref->site, ref->symbol);
  });
}

/// The source binding or copy that a worker or a floated binding is part of.
SymbolId holder_of(const Program& program, SymbolId binding) {
  const Symbol& symbol = program[binding];
  return symbol.is_worker || symbol.is_floated ? holder_of(program, symbol.parent) : binding;
}

bool is_floated_part(const Program& program, SymbolId binding) {
  const Symbol& symbol = program[binding];
  return symbol.is_floated || (symbol.is_worker && is_floated_part(program, symbol.parent));
}

class Rules {
 public:
  Rules(const driver::Session& session, const passes::Options& options)
      : program_(session.program()), options_(options), semantics_(name_of(*options.semantics)) {
    for (const ModuleId module : session.modules()) {
      for (const Pragma& pragma : program_[program_[module].pragmas]) {
        pragmas_[{pragma.target, pragma.kind}] = pragma.phases;
      }
      for (const SymbolId symbol : program_[program_[module].bindings]) {
        for_each_site(program_, program_[symbol].body,
                      [&](SourceLoc site, SymbolId) { written_in_[site] = symbol; });
      }
    }
  }

  /// Why the remark should not exist, if it should not.
  std::string_view objection(const passes::Site& site, const passes::Remark& remark) const {
    const SymbolId callee = program_.origin(remark.subject);
    const Action action = remark.decision.action;
    const std::string_view to_reason = objection_to_reason(remark);
    if (action == Action::Keep || !to_reason.empty()) return to_reason;
    if (has(callee, PragmaKind::Opaque)) return "OPAQUE";
    // GHC keeps a worker from inlining too early, but never from inlining too late.
    const bool is_late_worker = semantics_ == "ghc" && program_[remark.subject].is_worker &&
                                !is_inlining_off(callee, Activation::kInitialPhase);
    if (action != Action::Copy && is_inlining_off(callee, remark.phase) && !is_late_worker &&
        (semantics_ != "trigger" || remark.pass == Pass::Inline)) {
      return "NOINLINE, or a phase";
    }
    if (semantics_ == "ghc") {
      const bool has_own_phase = remark.decision.reason == Reason::SpecialisePragma;
      return (is_never_inlined(callee) && !has_own_phase) || action == Action::Unroll
                 ? "what GHC does"
                 : "";
    }
    if (remark.pass != Pass::Specialise) return "";
    if (has(callee, PragmaKind::NoSpecialisable) &&
        (action == Action::Copy || semantics_ == "trigger")) {
      return "NOSPECIALISABLE";
    }
    if (remark.decision.reason == Reason::SpecialisePragma) return "";
    const ModuleId here = program_[site.caller].module;
    if (remark.decision.reason == Reason::CameSpecialised) {
      return program_[remark.copy].module == here ? "the copy was made in this module" : "";
    }
    if (!flag(here, &FlagSettings::specialise, true)) return "-fno-specialise";
    const bool is_imported = program_[remark.subject].module != here &&
                             program_[remark.subject].kind != SymbolKind::LocalFunction;
    if (is_imported && !flag(here, &FlagSettings::cross_module_specialise, true)) {
      return "-fno-cross-module-specialise";
    }
    return "";
  }

  /// The same for a binding of the result, judged by its code alone.
  std::string_view objection(const Compiled& binding) const {
    const SymbolId source = program_.origin(holder_of(program_, binding.symbol));
    const bool is_opaque = has(source, PragmaKind::Opaque);
    const SymbolId copied = program_.origin(binding.symbol);
    if (program_[binding.symbol].is_copy &&
        (has(copied, PragmaKind::Opaque) ||
         (semantics_ != "ghc" && has(copied, PragmaKind::NoSpecialisable)))) {
      return "it may not be copied";
    }
    const bool is_hidden =
        semantics_ == "mechanism" && is_never_inlined(source) &&
        !has(source, PragmaKind::Inlinable) && !has(source, PragmaKind::Specialisable) &&
        !flag(program_[binding.symbol].module, &FlagSettings::expose_all_unfoldings, false);
    if (binding.unfolding && !is_floated_part(program_, binding.symbol) && (is_opaque || is_hidden))
      return "it may not be exposed";
    const bool is_local = program_[source].kind == SymbolKind::LocalFunction;
    bool holds_forbidden_body = false;
    if (!binding.code || is_local) return "";
    for_each_site(program_, binding.code, [&](SourceLoc site, SymbolId) {
      const auto home = written_in_.find(site);
      if (home == written_in_.end() || home->second == source) return;
      holds_forbidden_body = holds_forbidden_body || has(home->second, PragmaKind::Opaque) ||
                             (semantics_ != "trigger" && is_never_inlined(home->second));
    });
    return holds_forbidden_body ? "it holds the body of a function that may not be inlined" : "";
  }

 private:
  /// Each reading has reasons that the other can never give.
  std::string_view objection_to_reason(const passes::Remark& remark) const {
    const Reason reason = remark.decision.reason;
    const bool forbids =
        reason == Reason::NoinlineForbidsInlining || reason == Reason::HiddenByNoinline ||
        reason == Reason::PhaseForbidsInlining || reason == Reason::NospecialisableForbidsCopy;
    const bool hides = reason == Reason::NoinlineHidesFromPass ||
                       reason == Reason::PhaseHidesFromPass ||
                       reason == Reason::NospecialisableHidesFromPass;
    if (semantics_ == "trigger" && forbids) return "a trigger forbids no technique";
    if (semantics_ != "mechanism") return "";
    if (hides) return "a mechanism hides nothing from a pass";
    const bool is_about_copy =
        remark.pass == Pass::Specialise && remark.decision.action == Action::Keep;
    if (reason == Reason::NospecialisableForbidsCopy && !is_about_copy)
      return "NOSPECIALISABLE forbids only copies";
    return reason == Reason::NoinlineForbidsInlining && is_about_copy ? "NOINLINE allows a copy"
                                                                      : "";
  }

  bool has(SymbolId function, PragmaKind kind) const { return pragmas_.contains({function, kind}); }

  bool is_never_inlined(SymbolId function) const {
    const auto found = pragmas_.find({function, PragmaKind::NoInline});
    return found != pragmas_.end() && found->second.form == PhaseControl::Form::Absent;
  }

  /// Phases count down. `[k]` allows inlining from phase k on, and `[~k]` before it.
  bool is_inlining_off(SymbolId function, int phase) const {
    for (const PragmaKind kind : {PragmaKind::Inline, PragmaKind::NoInline}) {
      const auto found = pragmas_.find({function, kind});
      if (found == pragmas_.end()) continue;
      const PhaseControl control = found->second;
      if (control.form == PhaseControl::Form::Absent) return kind == PragmaKind::NoInline;
      return (control.form == PhaseControl::Form::From) == (phase > control.phase);
    }
    return false;
  }

  bool flag(ModuleId module, std::optional<bool> FlagSettings::* which, bool usual) const {
    return (program_[module].flags.*which).value_or((options_.flags.*which).value_or(usual));
  }

  const Program& program_;
  const passes::Options& options_;
  std::string_view semantics_;
  std::map<std::pair<SymbolId, PragmaKind>, PhaseControl> pragmas_;
  std::map<SourceLoc, SymbolId> written_in_;
};

std::string call_text(const Program& program, SymbolId caller, SymbolId callee, SourceLoc loc) {
  const Position at = program.sources.position(loc);
  return fmt::format("{}:{}:{}: {} -> {}", at.path, at.line, at.column,
                     program.qualified_name(caller), program.qualified_name(callee));
}

/// By caller, place and callee.
using Outcomes = std::map<std::tuple<SymbolId, SourceLoc, SymbolId>, Outcome>;

/// Of the calls of the program's own functions that are in the final code. Inlining can bring one
/// call into a caller twice, and then it is kept if either is.
Outcomes calls_left(const Program& program, const passes::Optimised& optimised) {
  Outcomes left;
  for (const passes::OptimisedModule& module : optimised.modules) {
    if (program[module.module].flags.unoptimised) continue;
    for (const SymbolId caller : module.bindings) {
      for_each_site(program, optimised.code(program, caller), [&](SourceLoc loc, SymbolId named) {
        const SymbolId callee = program.origin(named);
        if (program.in_library(callee) || !program[callee].body) return;
        const auto entry =
            left.try_emplace({holder_of(program, caller), loc, callee}, Outcome::SpecialisedByCopy)
                .first;
        if (!program[named].is_copy) entry->second = Outcome::Kept;
      });
    }
  }
  return left;
}

}  // namespace

void check_nothing_forbidden(const driver::Session& session, const passes::Options& options,
                             const passes::Optimised& optimised) {
  const Program& program = session.program();
  const Rules rules(session, options);
  for (const passes::Site& site : optimised.sites) {
    for (const passes::Remark& remark : site.remarks) {
      const std::string_view objection = rules.objection(site, remark);
      if (objection.empty()) continue;
      throw Violation{"nothing forbidden",
                      fmt::format("{}: \"{}\" in phase {} goes against: {}",
                                  call_text(program, site.caller, site.callee, site.loc),
                                  message_of(program, remark), remark.phase, objection)};
    }
  }
  for (const passes::OptimisedModule& module : optimised.modules) {
    for (const SymbolId symbol : module.bindings) {
      const std::string_view objection = rules.objection(*optimised.find(program, symbol));
      if (objection.empty()) continue;
      throw Violation{"nothing forbidden",
                      fmt::format("{}: {}", program.qualified_name(symbol), objection)};
    }
  }
}

/// A call that is left in the code is reported as kept, or as sent to the copy that it names. A
/// call that is reported as anything but kept has the decision to show for it.
void check_remarks(const Program& program, const passes::Optimised& optimised) {
  Outcomes outcomes;
  // A call may come with an imported body, and then its decision was taken in that module.
  std::set<SourceLoc> acted_on;
  for (const passes::Site& site : optimised.sites) {
    outcomes[{site.caller, site.loc, site.callee}] = site.outcome;
    for (const passes::Remark& remark : site.remarks) {
      if (remark.decision.action != Action::Keep) acted_on.insert(site.loc);
    }
  }
  for (const passes::Site& site : optimised.sites) {
    if (site.outcome == Outcome::Kept || acted_on.contains(site.loc)) continue;
    if (program.in_library(site.callee)) continue;
    throw Violation{"remarks agree", call_text(program, site.caller, site.callee, site.loc) +
                                         " has no decision behind its outcome"};
  }
  for (const auto& [call, expected] : calls_left(program, optimised)) {
    const auto found = outcomes.find(call);
    const bool is_reported = found != outcomes.end();
    if (is_reported && (found->second == expected || found->second == Outcome::Unrolled)) continue;
    const auto& [caller, loc, callee] = call;
    throw Violation{"remarks agree",
                    fmt::format("{} is {} in the code, and is reported as {}",
                                call_text(program, caller, callee, loc), name_of(expected),
                                is_reported ? name_of(found->second) : "nothing")};
  }
}

}  // namespace pragmasim::random
