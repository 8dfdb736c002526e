#include "advise/cost.h"

#include <algorithm>
#include <set>

#include "core/source_name.h"
#include "core/terms.h"
#include "core/types.h"
#include "passes/reachable.h"
#include "passes/terms/names.h"

namespace pragmasim::advise {
namespace {

constexpr std::uint64_t kWorkIfRepeated = 10;
/// Without a run, getting rid of one unit of work is worth this much code.
constexpr double kNodesPerPlace = 50;
/// With a run, 1% more code must save 1% of the work. A program counts as larger by this much, so
/// that a small one can afford a few copies.
constexpr double kNodesTakenForGranted = 50'000;

class CallFinder {
 public:
  CallFinder(const Program& program, const Client& client) : program_(program), client_(client) {}

  void search(SymbolId holder, ExprId code, bool is_recursive) {
    holder_ = source_function(program_, holder);
    code = without_cast(program_, code);
    const auto* lambda = program_.as<Lambda>(code);
    visit(lambda ? lambda->body : code, is_recursive);
  }

  std::vector<OverloadedCalls> found;

 private:
  void visit(ExprId expr, bool is_repeated) {
    note(expr, is_repeated);
    const auto* group = program_.as<LetRec>(expr);
    const bool is_call = program_.as<App>(expr);
    for_each_child(program_, expr, [&](ExprId child) {
      const bool is_passed_on = is_call && program_.as<Lambda>(without_cast(program_, child));
      visit(child, is_repeated || is_passed_on || (group && child != group->body));
    });
  }

  void note(ExprId expr, bool is_repeated) {
    const Call call = as_call(program_, expr);
    if (!is_ordinary(program_, expr) || call.arguments.empty()) return;
    const SymbolId callee = passes::named_function(program_, call.head).symbol;
    // What the client's own methods do with a dictionary is not the library's affair.
    if (callee && client_.module && program_[callee].module == client_.instances) return;
    const auto is_evidence = [&](ExprId argument) { return is_dictionary(program_, argument); };
    if ((callee && passes::is_overloaded_worker(program_, callee)) ||
        std::ranges::any_of(call.arguments, is_evidence)) {
      found.push_back(
          {holder_, source_function(program_, callee), 1, is_repeated ? kWorkIfRepeated : 1});
    }
  }

  const Program& program_;
  const Client& client_;
  SymbolId holder_;
};

void measure_code(const Program& program, const passes::Optimised& optimised, Cost& cost) {
  std::set<std::pair<SourceLoc, SourceLoc>> firings;
  for (const passes::OptimisedModule& module : optimised.modules) {
    for (const SymbolId symbol : module.bindings) {
      const std::uint32_t size = term_size(program, optimised.code(program, symbol));
      cost.size += size;
      if (program[symbol].is_copy) {
        cost.copy_sizes[top_level_of(program, source_function(program, symbol))] += size;
      }
    }
    for (const passes::Event& event : module.events) {
      if (event.reason == passes::Reason::RuleFired) firings.emplace(event.rule_loc, event.loc);
    }
  }
  for (const passes::OptimisedModule& module : optimised.modules) {
    for (const Rule& rule : program[program[module.module].rules]) {
      auto next = firings.lower_bound({rule.loc, {}});
      for (; next != firings.end() && next->first == rule.loc; ++next) ++cost.firings[rule.loc];
    }
  }
}

}  // namespace

SymbolId source_function(const Program& program, SymbolId symbol) {
  while (symbol && !program[symbol].origin &&
         (program[symbol].is_worker || program[symbol].is_floated)) {
    symbol = program[symbol].parent;
  }
  return symbol && program[symbol].origin ? source_function(program, program[symbol].origin)
                                          : symbol;
}

std::vector<SymbolId> entry_points(const Program& program, const passes::Optimised& optimised,
                                   const Scope& scope) {
  std::vector<SymbolId> entries;
  for (const passes::OptimisedModule& module : optimised.modules) {
    if (scope.leaves_out(module.module)) continue;
    for (const SymbolId symbol : module.bindings) {
      const Symbol& named = program[symbol];
      if (named.kind == SymbolKind::Value && named.is_exported && !named.origin &&
          dictionary_count(program, named.type) == 0) {
        entries.push_back(symbol);
      }
    }
  }
  return entries;
}

std::vector<OverloadedCalls> calls_in_code(const Program& program,
                                           const passes::Optimised& optimised,
                                           Items<SymbolId> holders, const Client& client) {
  CallFinder finder(program, client);
  for (const SymbolId holder : holders) {
    const Compiled* compiled = optimised.find(program, holder);
    if (compiled && compiled->code) finder.search(holder, compiled->code, compiled->is_recursive);
  }
  return std::move(finder.found);
}

Cost measure_cost(const Program& program, const passes::Optimised& optimised,
                  const eval::Counters* counters, const Scope& scope, const Client& client) {
  Cost cost{.is_of_run = counters != nullptr};
  if (counters) {
    for (const eval::SiteCount& site : counters->sites) {
      cost.calls.push_back({site.holder, site.callee, site.executions, site.executions});
    }
    cost.work = counters->steps + counters->allocations;
    cost.allocations = counters->allocations;
    cost.entries = counters->functions;
  } else {
    const auto reached =
        passes::reachable_from(program, optimised, entry_points(program, optimised, scope));
    cost.calls =
        calls_in_code(program, optimised, std::vector(reached.begin(), reached.end()), client);
  }
  for (const OverloadedCalls& calls : cost.calls) {
    cost.overloading += calls.count;
    cost.work += calls.work;
  }
  measure_code(program, optimised, cost);
  return cost;
}

double work_per_use(const Cost& worse, const Cost& better) {
  if (!worse.is_of_run || worse.overloading <= better.overloading) return 1;
  return static_cast<double>(difference(worse.work, better.work)) /
         static_cast<double>(worse.overloading - better.overloading);
}

double price_of_size(const Cost& cost, std::int64_t nodes) {
  if (!cost.is_of_run) return static_cast<double>(nodes) / kNodesPerPlace;
  return static_cast<double>(cost.work) * static_cast<double>(nodes) /
         (kNodesTakenForGranted + static_cast<double>(cost.size));
}

}  // namespace pragmasim::advise
