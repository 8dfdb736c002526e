// Takes a module through the passes that pipeline.def lists.

#include "passes/ghc/pipeline.h"

#include <fmt/core.h>

#include <utility>

#include "core/lint.h"
#include "passes/ghc/analysis/call_graph.h"
#include "passes/ghc/passes.h"
#include "passes/ghc/prepare.h"
#include "passes/ghc/rules/warnings.h"
#include "passes/ghc/specialise.h"
#include "passes/ghc/terms/terms.h"
#include "passes/ghc/tidy.h"
#include "passes/ghc/top_level.h"
#include "passes/policy/useless_pragmas.h"

namespace pragmasim::ghc {
namespace {

struct Stage {
  std::string_view name;
  bool (*run)(Unit&);
  int phase;
  bool Settings::* is_on;
};

constexpr std::array kPipeline{
#define PASS(name, run, phase, setting) Stage{name, run, phase, &Settings::setting},
#include "passes/ghc/pipeline.def"
};

void lint_unit(Unit& unit, std::string_view after) {
  const Profile::Scope timed(unit.observers.profile, "lint");
  Representations representations;
  for (TopLevel& binding : unit.bindings()) {
    if (!binding.is_live || std::exchange(binding.linted, binding.body) == binding.body) continue;
    if (const auto fault = lint(unit.program, binding.symbol, binding.body, representations)) {
      throw InternalError(fmt::format("Core lint fails after {}: {}", after, *fault));
    }
  }
}

void observe(Unit& unit, std::string_view after, int round, bool has_changed) {
  if (unit.observers.lint) lint_unit(unit, after);
  if (unit.observers.after_pass) {
    unit.observers.after_pass(
        {unit.module, after, unit.phase, round, has_changed, live_bindings(unit)});
  }
}

void enter_phase(Unit& unit, int phase) {
  if (phase == unit.phase) return;
  // The gentle simplifier has left work everywhere.
  const bool was_gentle = std::exchange(unit.phase, phase) == kInitialPhase;
  for (TopLevel& binding : unit.bindings()) {
    if (was_gentle || binding.waits_for_phase) binding.visited_at = 0;
  }
}

void load_module(Unit& unit, const passes::PragmasByTarget& pragmas, Diagnostics& diagnostics) {
  Program& program = unit.program;
  for (const auto& [target, of_target] : pragmas) {
    if (program[target].module == unit.module) {
      unit.result.compiled[target] = {.symbol = target, .pragmas = program.list(of_target)};
    } else {
      passes::check_imported_request(program, of_target.front(), unit.pragmas_of(target),
                                     *unit.settings.semantics, diagnostics);
    }
  }
  const Module& module = program[unit.module];
  for (const SymbolId symbol : program[module.bindings]) {
    unit.add(symbol, unit.pragmas_of(symbol)).is_exported = program[symbol].is_exported;
  }
  for (TopLevel& binding : unit.bindings()) {
    const ExprId written = program[binding.symbol].body;
    if (unit.settings.optimises) {
      start_binding(unit, binding, prepare_body(unit, binding.symbol, written));
    } else {
      unit.set_body(binding, unit.cloner.clone(written));
    }
  }
}

}  // namespace

void start_binding(Unit& unit, TopLevel& binding, ExprId body) {
  binding.source_size = node_count(unit.program, body);
  unit.set_body(binding, body);
  if (binding.pragma.kind == InlinePragma::Kind::Inline || binding.pragma.is_offered) {
    keep_as_written(unit, binding, unit.cloner.clone(body));
  }
}

void run_pipeline(Unit& unit) {
  int round = 0;
  for (const Stage& stage : kPipeline) {
    if (!unit.settings.optimises || !(unit.settings.*stage.is_on)) continue;
    if (stage.phase != unit.phase) round = 0;
    enter_phase(unit, stage.phase);
    const int most = stage.run == simplify ? std::max(unit.settings.most_iterations, 1) : 1;
    bool has_changed = true;
    for (int iteration = 0; has_changed && iteration < most; ++iteration) {
      {
        const Profile::Scope timed(unit.observers.profile, stage.name);
        has_changed = stage.run(unit);
      }
      observe(unit, stage.name, ++round, has_changed);
    }
  }
  finish(unit);
}

void optimise_module(Program& program, ModuleId module, const passes::PragmasByTarget& pragmas,
                     const passes::Options& options, const passes::Observers& observers,
                     passes::Optimised& result, RuleBase& rules, Diagnostics& diagnostics) {
  Unit unit(program, module, settings_of(program, options, module), observers, result, rules);
  load_module(unit, pragmas, diagnostics);
  observe(unit, "desugar", 0, true);
  const auto is_loop = [&](SymbolId function) { return passes::calls_itself(program, function); };
  passes::warn_of_useless_pragmas(program, pragmas, is_loop, diagnostics);
  if (unit.settings.optimises) {
    warn_of_unmodelled_level(program, options, module, diagnostics);
    for (const Rule& rule : program[program[module].rules]) {
      unit.add_rule(prepare_rule(unit, rule));
      warn_of_races(unit, unit.own_rules.back(), diagnostics);
    }
    for (const auto& [target, of_target] : pragmas) {
      make_requested_copies(unit, passes::copy_requests(of_target), diagnostics);
    }
  }
  run_pipeline(unit);
}

}  // namespace pragmasim::ghc
