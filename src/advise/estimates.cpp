#include "advise/estimates.h"

#include <algorithm>

#include "core/source_name.h"
#include "core/terms.h"

namespace pragmasim::advise {
namespace {

/// What a client's calls go through if they are not specialised.
std::vector<OverloadedCalls> calls_in_overloaded_code(const Workbench& bench) {
  const Program& program = bench.program;
  std::vector<SymbolId> holders;
  for (const passes::OptimisedModule& module : bench.original.optimised.modules) {
    std::ranges::copy_if(module.bindings, std::back_inserter(holders),
                         [&](SymbolId symbol) { return !program[symbol].is_copy; });
  }
  return calls_in_code(program, bench.original.optimised, holders, bench.client);
}

/// Those that still get dictionaries, and of which no call was inlined or sent to a copy.
std::unordered_set<SymbolId> unhelped_functions(const Program& program, const Cost& cost,
                                                const Version& version) {
  std::unordered_set<SymbolId> functions;
  for (const OverloadedCalls& calls : cost.calls) functions.insert(calls.callee);
  for (const auto& [copy, types] : version.optimised.copy_dictionaries) {
    functions.erase(program.origin(copy));
  }
  for (const passes::Site& site : version.optimised.sites) {
    if (site.outcome != passes::Outcome::Kept) functions.erase(site.callee);
  }
  return functions;
}

}  // namespace

std::unordered_set<SymbolId> functions_that_matter(const Workbench& bench, const Cost& cost) {
  std::unordered_set<SymbolId> involved;
  for (const OverloadedCalls& calls : bench.original_cost.calls) {
    for (const SymbolId function : {calls.holder, calls.callee}) {
      if (function) involved.insert({function, top_level_of(bench.program, function)});
    }
  }
  if (bench.client.overloaded_calls > 0) {
    for (const auto& [function, size] : cost.copy_sizes) involved.insert(function);
  }
  return bench.flow.with_suppliers(std::move(involved));
}

void estimate(Proposal& proposal, const Workbench& bench) {
  const Cost& cost = proposal.cost;
  const Cost& original = bench.original_cost;
  std::vector<SymbolId> functions;
  functions.reserve(proposal.edits.size());
  for (const Edit& edit : proposal.edits) functions.push_back(edit.function);
  const auto before = bench.flow.reaches(functions, bench.client.overloaded_calls > 0
                                                        ? calls_in_overloaded_code(bench)
                                                        : original.calls);
  const auto after = bench.flow.reaches(functions, cost.calls);
  const double scale = work_per_use(original, cost);
  for (std::size_t i = 0; i < functions.size(); ++i) {
    Edit& edit = proposal.edits[i];
    edit.overloading_without = cost.overloading;
    if (edit.cure != Cure::Unblock) continue;
    const auto saved = std::max<std::int64_t>(0, difference(before[i].work, after[i].work));
    edit.gain = static_cast<std::int64_t>(scale * static_cast<double>(saved));
    edit.overloading_without += before[i].count - std::min(before[i].count, after[i].count);
    const auto copies = cost.copy_sizes.find(edit.function);
    const ExprId body = bench.program[edit.function].body;
    edit.added_size = static_cast<std::int64_t>(copies != cost.copy_sizes.end() ? copies->second
                                                : body ? term_size(bench.program, body)
                                                       : 0);
  }
}

std::size_t keep_what_pays_clients(std::vector<Edit>& edits, const Cost& cost,
                                   const Workbench& bench, const Version& grown) {
  const auto matter = functions_that_matter(bench, cost);
  const auto unhelped = unhelped_functions(bench.program, cost, grown);
  std::erase_if(edits, [&](const Edit& edit) {
    return edit.cure == Cure::Unblock &&
           (edit.gain == 0 || !matter.contains(edit.function) || unhelped.contains(edit.function));
  });
  return std::erase_if(edits, [&](const Edit& edit) {
    return edit.cure == Cure::Unblock &&
           static_cast<double>(edit.gain) < price_of_size(cost, edit.added_size);
  });
}

}  // namespace pragmasim::advise
