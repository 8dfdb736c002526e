// Worker/wrapper. A function is split into a worker, which takes its strict arguments unpacked and
// none that are unused, and a wrapper of the old type, which is inlined into every caller.
//
//     area (w, h) = if w > 100 then area (h, w `div` 2) else w * h
//     ==>   area p = case p of (I# w, I# h) -> I# ($warea w h)
//           $warea w h = if w ># 100# then $warea h (w `divInt` 2#) else w *# h
//
// Even a NOINLINE function is split: its worker stays, but its wrapper is inlined. Only OPAQUE
// forbids that.

#include "passes/ghc/worker_wrapper.h"

#include <algorithm>

#include "passes/ghc/analysis/call_graph.h"
#include "passes/ghc/analysis/demand.h"
#include "passes/ghc/analysis/size.h"
#include "passes/ghc/analysis/values.h"
#include "passes/ghc/passes.h"
#include "passes/ghc/top_level.h"

namespace pragmasim::ghc {
namespace {

std::optional<Reason> reason_for(ParameterFate fate) {
  switch (fate) {
    case ParameterFate::Unpacked: return Reason::ArgumentUnpacked;
    case ParameterFate::Dropped: return Reason::ArgumentDropped;
    case ParameterFate::Lazy: return Reason::ArgumentLazy;
    case ParameterFate::NotAProduct: return Reason::ArgumentNotAProduct;
    case ParameterFate::NotTakenApart: return Reason::ArgumentNotTakenApart;
    case ParameterFate::KeptForCopies: return Reason::DictionaryKeptForCopies;
    case ParameterFate::AlreadyUnboxed: break;
  }
  return std::nullopt;
}

void note(Unit& unit, SymbolId function, Reason reason, Name variable = {}) {
  if (!function || !unit.explains()) return;
  unit.note({.pass = Pass::WorkerWrapper,
             .reason = reason,
             .function = function,
             .loc = unit.program[function].loc,
             .variable = variable});
}

void note_barred_split(Unit& unit, SymbolId function, const InlinePragma& pragma) {
  const std::optional<passes::Cell> bar = pragma.negative.bar(passes::Technique::WorkerWrapper);
  if (!unit.explains()) return;
  note(unit, function, bar ? refusal_by(*bar).reason : Reason::OpaqueForbidsSplit);
  unit.events.back().cell = bar;
}

/// The worker has the function's body, so it is what the negative pragmas are about.
List<Pragma> pragmas_of_worker(Program& program, List<Pragma> pragmas, SymbolId worker) {
  std::vector<Pragma> inherited;
  for (const Pragma& pragma : program[pragmas]) {
    if (pragma.kind == PragmaKind::NoInline || pragma.kind == PragmaKind::NoSpecialisable)
      inherited.emplace_back(pragma).target = worker;
  }
  return inherited.empty() ? List<Pragma>{} : program.list(inherited);
}

/// Nothing unless the value is a lambda whose parameters all have a demand.
std::vector<Demand> parameter_demands(const Unit& unit, ExprId value) {
  std::vector<Demand> demands;
  for (const LocalId parameter : as_function(unit.program, value).parameters) {
    if (is_type_variable(unit.program[parameter])) continue;
    const Demand* demand = unit.demands.find(parameter);
    demands.push_back(demand ? trimmed(unit.program, *demand) : kLazyDemand);
  }
  return demands;
}

ExprId strict_let_as_case(Unit& unit, ExprId term) {
  Program& program = unit.program;
  const auto* let = program.as<Let>(term);
  if (!let) return term;
  const auto [local, value] = let->binding;
  const BinderFacts& facts = program[local].facts;
  if (!facts.is_strict || facts.is_join || is_unlifted(program, program[local].type) ||
      is_value(unit, value) || unit.builtins.is_effect(program, program[local].type)) {
    return term;
  }
  program.locals.edit(local).function = {};
  return make_evaluation(program, value, local, let->body);
}

class WorkerMaker {
 public:
  explicit WorkerMaker(Unit& unit) : unit_(unit), program_(unit.program) {}

  bool split_top_level(TopLevel& binding) {
    Interface& interface = binding.interface;
    const bool is_small = !interface.is_loop_breaker && !interface.activation.is_never() &&
                          binding.pragma.kind != InlinePragma::Kind::NoInline &&
                          !interface.function.diverges &&
                          is_sure_to_inline(unit_, interface.unfolding);
    const bool is_function =
        value_count(program_, as_function(program_, binding.body).parameters) > 0;
    if (is_small && is_function) {
      note(unit_, binding.symbol, Reason::TooSmallToSplit);
      keep_small(binding);
    }
    const ExprId body = visit(binding.body);
    const bool has_changed = body != binding.body;
    if (is_function && !is_small && !binding.pragma.may_be_split()) {
      note_barred_split(unit_, binding.symbol, binding.pragma);
    } else if (is_function && !is_small) {
      const Split split =
          split_function(unit_, {body, parameter_demands(unit_, body), interface.constructs,
                                 static_cast<bool>(interface.for_copies)});
      explain_split(unit_, binding.symbol, body, split);
      if (split.worker) {
        make_worker(binding, split);
        return true;
      }
    }
    if (has_changed) define(unit_, binding, body);
    return has_changed;
  }

 private:
  /// It will be inlined as it is now, also after its own calls have become calls of workers.
  void keep_small(TopLevel& binding) {
    const Template& now = binding.interface.unfolding;
    if (now.guidance.when == Guidance::When::Always) return;
    const ExprId body = unit_.cloner.clone(now.body);
    unit_.set_templates(binding, make_inline_template(unit_, body, now.guidance.arity, true),
                        binding.interface.for_copies);
  }

  void make_worker(TopLevel& function, const Split& split) {
    TopLevel& worker = unit_.add_part_of(
        function, worker_symbol(program_, function.symbol, type_of(program_, split.worker)));
    unit_.set_pragmas(worker, pragmas_of_worker(program_, function.pragmas, worker.symbol));
    worker.source_size = function.source_size;
    worker.is_over_budget = function.is_over_budget;
    worker.interface.is_loop_breaker = function.interface.is_loop_breaker;
    define(unit_, worker, split.worker);
    set_demands(program_, worker.interface, split.worker_demands,
                function.interface.function.diverges);
    IdMap<LocalId, ExprId> name;
    name[split.worker_name] = make_ref(program_, worker.symbol);
    define_wrapper(unit_, function, replace_variables(program_, split.wrapper, name));
    function.interface.activation = wrapper_activation(function.pragma, true);
  }

  ExprId visit(ExprId term) {
    term = strict_let_as_case(
        unit_, map_children(program_, term, [&](ExprId child) { return visit(child); }));
    const LetParts let = as_let(program_, term);
    std::vector<Binding> bindings;
    for (const Binding& binding : let.bindings) split_local(binding, bindings);
    if (bindings.size() == let.bindings.size()) return term;
    return make_bindings(program_, bindings, let.is_recursive, let.body);
  }

  void split_local(const Binding& binding, std::vector<Binding>& bindings) {
    const Local local = program_[binding.local];
    const InlinePragma pragma = unit_.pragma_of(binding.local);
    const std::vector<Demand> demands = parameter_demands(unit_, binding.value);
    const bool may_inline = !local.facts.is_loop_breaker && !pragma.activation.is_never();
    Split split;
    if (!demands.empty() && pragma.may_be_split() &&
        !(may_inline && is_sure_to_inline(unit_, make_template(unit_, binding.value)))) {
      // A join point returns to the place of its `let`, where the result is taken apart if at all.
      const SymbolId* constructs =
          local.facts.is_join ? nullptr : unit_.constructs.find(binding.local);
      split =
          split_function(unit_, {binding.value, demands, constructs ? *constructs : SymbolId{}});
      explain_split(unit_, local.function, binding.value, split);
    }
    if (!split.worker) {
      bindings.push_back(binding);
      return;
    }
    Local& worker = program_.locals.edit(split.worker_name);
    worker.name = program_.names.intern("$w" + std::string(program_[local.name]));
    if (local.function) {
      worker.function = program_.symbols.add(worker_symbol(program_, local.function, worker.type));
      const List<Pragma> pragmas = unit_.pragmas_of(local.function);
      if (!pragmas.empty())
        unit_.result.compiled[worker.function] = {.symbol = worker.function, .pragmas = pragmas};
    }
    worker.facts.function.arity =
        static_cast<std::uint8_t>(std::min<std::size_t>(split.worker_demands.size(), 255));
    summarise_demands(worker.facts.function, split.worker_demands, local.facts.function.diverges);
    facts_of(program_, binding.local).is_wrapper = true;
    bindings.push_back({split.worker_name, split.worker});
    bindings.push_back({binding.local, split.wrapper});
  }

  Unit& unit_;
  Program& program_;
};

}  // namespace

Symbol worker_symbol(Program& program, SymbolId function, TypeId type) {
  const Symbol& split = program[function];
  return {.name = program.names.intern("$w" + std::string(program[split.name])),
          .module = split.module,
          .loc = split.loc,
          .kind = split.kind == SymbolKind::LocalFunction ? split.kind : SymbolKind::Value,
          .is_generated = split.is_generated,
          .is_worker = true,
          .is_copy = split.is_copy,
          .type = type,
          .parent = function,
          .origin = program.origin(function)};
}

void explain_split(Unit& unit, SymbolId function, ExprId value, const Split& split) {
  if (!function || !unit.explains()) return;
  const Program& program = unit.program;
  note(unit, function,
       split.worker      ? Reason::Split
       : split.is_useful ? Reason::TooManyWorkerArguments
                         : Reason::NothingToUnpack);
  if (split.is_useful && !split.worker) return;
  auto fate = split.fates.begin();
  for (const LocalId parameter : as_function(program, value).parameters) {
    if (is_type_variable(program[parameter])) continue;
    if (const auto reason = reason_for(*fate++))
      note(unit, function, *reason, program[parameter].name);
  }
  if (split.returns_fields) note(unit, function, Reason::ResultUnpacked);
}

ExprId with_strict_lets_evaluated(Unit& unit, ExprId term) {
  const auto inside = [&](ExprId child) { return with_strict_lets_evaluated(unit, child); };
  return strict_let_as_case(unit, map_children(unit.program, term, inside));
}

bool split_workers(Unit& unit) {
  WorkerMaker maker(unit);
  bool has_changed = false;
  for (const BindingGroup& group : analyse_call_graph(unit)) {
    for (TopLevel* binding : group.members) {
      if (!is_code(unit, *binding) || !maker.split_top_level(*binding)) continue;
      unit.touch(*binding);
      has_changed = true;
    }
  }
  return has_changed;
}

}  // namespace pragmasim::ghc
