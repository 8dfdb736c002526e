#include "passes/module/remark_log.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/terms.h"
#include "passes/policy/facts.h"
#include "passes/reachable.h"
#include "passes/terms/names.h"

namespace pragmasim::passes {
namespace {

bool took(const std::vector<Remark>& remarks, Action action) {
  return std::ranges::any_of(
      remarks, [&](const Remark& remark) { return remark.decision.action == action; });
}

}  // namespace

void RemarkLog::add(SymbolId caller, SourceLoc loc, const Remark& remark) {
  auto& remarks = histories_[{caller, {loc, program_.origin(remark.subject)}}].remarks;
  const auto earlier = std::ranges::find_if(remarks, [&](const Remark& other) {
    return other.pass == remark.pass && other.decision.action == remark.decision.action &&
           other.decision.reason == remark.decision.reason;
  });
  if (earlier == remarks.end()) {
    remarks.push_back(remark);
  } else if (remark.decision.discount > 0) {
    earlier->decision = remark.decision;  // The body has been optimised since.
  }
  if (remark.copy) first_sent_to_copy_.try_emplace({loc, remark.copy}, remark);
}

void RemarkLog::find_calls(const HeldCode& code, ExprId term) {
  const Call call = as_call(program_, term);
  const NamedFunction named = named_function(program_, call.head);
  if (!named.symbol) {
    for_each_child(program_, term, [&](ExprId child) { find_calls(code, child); });
    return;
  }
  for (const ExprId argument : call.arguments) find_calls(code, argument);

  const SymbolKind kind = program_[named.symbol].kind;
  if (!named.site || kind == SymbolKind::Constructor || kind == SymbolKind::Primitive) return;
  History& history = histories_[{code.caller, {named.site, program_.origin(named.symbol)}}];
  if (program_[named.symbol].is_copy) {
    history.called_copy = named.symbol;
  } else {
    history.still_calls_original = true;
  }
  const auto is_passed = [&](ExprId argument) { return is_dictionary(program_, argument); };
  const bool gets_methods = is_overloaded_worker(program_, named.symbol);
  if (code.is_live && (gets_methods || std::ranges::any_of(call.arguments, is_passed))) {
    history.passes_dictionary = true;
  }
}

std::optional<Outcome> RemarkLog::outcome_of(const History& history) const {
  if (took(history.remarks, Action::Unroll)) return Outcome::Unrolled;
  if (history.still_calls_original) return Outcome::Kept;
  if (history.called_copy) return Outcome::SpecialisedByCopy;
  for (const Remark& remark : history.remarks | std::views::reverse) {
    if (remark.decision.action != Action::Inline) continue;
    return remark.pass == Pass::Inline ? Outcome::Inlined : Outcome::SpecialisedByInlining;
  }
  return std::nullopt;
}

/// For a call that came inside a body that was optimised before, here or in another module.
Remark RemarkLog::remark_for_copy(const Place& place, SymbolId copy) const {
  // The copy may have been split since, and then the call has gone on to its worker.
  for (SymbolId called = copy; called;
       called = program_[called].is_worker ? program_[called].parent : SymbolId{}) {
    const auto sent = first_sent_to_copy_.find({place.first, called});
    if (sent != first_sent_to_copy_.end()) return sent->second;
    // A local copy that has floated to the top level is a new symbol.
    if (const auto local = first_sent_to_copy_.lower_bound({place.first, {}});
        program_[called].is_floated && local != first_sent_to_copy_.end() &&
        local->first.first == place.first) {
      return local->second;
    }
  }
  return {
      Pass::Specialise, kFirstPhase, {Action::Copy, Reason::CameSpecialised}, place.second, copy};
}

void RemarkLog::conclude(const std::vector<HeldCode>& code, std::vector<Site>& sites) {
  if (!is_on_) return;
  std::set<SymbolId> live;
  for (const HeldCode& held : code) {
    if (held.is_live) live.insert(held.caller);
  }
  // Where part of a caller lives on, as in its worker, the rest tells of nothing but the past.
  for (const HeldCode& held : code) {
    if (held.is_live || !live.contains(held.caller)) find_calls(held, held.body);
  }
  std::set<Place> kept_in_live_code;
  for (const auto& [key, history] : histories_) {
    if (history.still_calls_original && live.contains(key.first)) {
      kept_in_live_code.insert(key.second);
    }
  }
  for (auto& [key, history] : histories_) {
    const auto& [caller, place] = key;
    const std::optional<Outcome> outcome = outcome_of(history);
    if (!outcome || (outcome == Outcome::Kept && !kept_in_live_code.contains(place))) continue;
    if (history.called_copy && !took(history.remarks, Action::Copy)) {
      history.remarks.insert(history.remarks.begin(), remark_for_copy(place, history.called_copy));
    }
    sites.push_back({caller, place.second, place.first, *outcome, history.passes_dictionary,
                     std::move(history.remarks)});
  }
}

}  // namespace pragmasim::passes
