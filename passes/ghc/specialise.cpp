// The specialiser. For each call at known dictionaries it makes a copy of the function, and a rule
// that sends such calls there. The simplifier fires the rule, also for calls that turn up later and
// in other modules. GHC runs this pass just once, early on.
//
//     total :: Num a => [a] -> a              ==>      $stotal@Int :: [Int] -> Int
//     ... total $fNumInt xs ...                        RULE total @Int d = $stotal@Int

#include "passes/ghc/specialise.h"

#include <fmt/core.h>

#include <algorithm>

#include "passes/copies/patterns.h"
#include "passes/ghc/analysis/call_graph.h"
#include "passes/ghc/analysis/occurrences.h"
#include "passes/ghc/analysis/values.h"
#include "passes/ghc/passes.h"
#include "passes/ghc/rules/match.h"
#include "passes/ghc/specialise_by_inlining.h"
#include "passes/ghc/top_level.h"
#include "passes/policy/pragmas.h"
#include "passes/policy/useless_pragmas.h"
#include "passes/terms/dictionaries.h"
#include "passes/terms/names.h"

namespace pragmasim::ghc {
namespace {

using passes::Action;
using passes::Decision;

/// Polymorphic recursion asks for copies at ever larger types. A function gets only so many on the
/// way from one of its own, and none at a type beyond this size.
constexpr int kMostCopiesInARow = 3;
constexpr std::uint32_t kLargestType = 500;
/// How much is specialised by inlining in one binding. The calls beyond that get copies.
constexpr int kMostInlinedInARow = 6;
constexpr std::uint32_t kMostInlinedNodes = 4000;

std::span<const ExprId> leading_dictionaries(const Program& program,
                                             std::span<const ExprId> arguments) {
  const auto is_written = [&](ExprId argument) { return is_ordinary(program, argument); };
  return {arguments.begin(), std::ranges::find_if(arguments, is_written)};
}

Specialisable specialisable_here(const Unit& unit, SymbolId function) {
  const Compiled* compiled = unit.result.find(unit.program, function);
  if (unit.find(function) || unit.program[function].kind == SymbolKind::LocalFunction) {
    return {.pragma = unit.pragma_of(function), .has_body = true};
  }
  if (!compiled || !unit.settings.reads_interfaces)
    return {.is_imported = true, .is_optimised = false};
  return specialisable(unit.program, unit.settings, *compiled, unit.module);
}

ExprId body_to_specialise(const Unit& unit, SymbolId function) {
  const TopLevel* own = unit.find(function);
  const Interface& interface = unit.interface(function);
  if (own && !interface.is_wrapper) return own->body;
  return interface.for_copies ? interface.for_copies : interface.unfolding.body;
}

/// Whether all that can be copied is a wrapper, whose worker takes methods and no dictionary.
bool only_unpacks_dictionaries(const Program& program, const Interface& function) {
  if (!function.is_wrapper || function.for_copies) return false;
  bool passes_on = false;
  for_each_subterm(program, function.unfolding.body, [&](ExprId term) {
    const SymbolId called = referenced_symbol(program, term);
    passes_on = passes_on || (called && dictionary_count(program, program[called].type) > 0);
  });
  return !passes_on;
}

Decision why_bodiless(const Specialisable& function) {
  if (!function.is_optimised)
    return {Action::Keep, function.is_built_in ? Reason::HiddenBuiltIn : Reason::HiddenUnoptimised};
  if (function.is_recursive) return {Action::Keep, Reason::HiddenRecursive};
  const auto bar = function.pragma.negative.bar(passes::Technique::Unfolding);
  return bar ? refusal_by(*bar) : Decision{Action::Keep, Reason::HiddenTooLarge};
}

/// None if the call has no dictionary arguments.
std::optional<Decision> decide_call(const Unit& unit, SymbolId function,
                                    std::span<const ExprId> arguments) {
  const Program& program = unit.program;
  const auto leading = leading_dictionaries(program, arguments);
  if (value_count(program, leading) == 0 || program[function].kind == SymbolKind::Constructor)
    return {};
  const std::vector<TypeId> known = passes::known_dictionary_types(program, leading);
  if (known.empty() || program[function].kind == SymbolKind::Selector) {
    return Decision{Action::Keep, Reason::UnknownDictionary};
  }
  Specialisable callee = specialisable_here(unit, function);
  // GHC copies any stable unfolding. A copy of a wrapper soon melts away, unless it lacks
  // arguments.
  const Template& unfolding = unit.interface(function).unfolding;
  const bool stays_a_call = value_count(program, arguments) == value_count(program, leading) &&
                            value_count(program, arguments) < unfolding.guidance.arity;
  if (unfolding.is_stable && unfolding.body && stays_a_call)
    callee.has_body = callee.is_offered = true;
  Decision decision = decide_specialisation(unit.settings, callee);
  if (decision.action == Action::Keep) return decision;
  if (!stays_a_call && only_unpacks_dictionaries(program, unit.interface(function)))
    return Decision{Action::Keep, Reason::WrapperInlined};
  for (const TypeId type : known) {
    if (program[type].has_vars) return Decision{Action::Keep, Reason::PolymorphicDictionary};
    if (program[type].size > kLargestType) return Decision{Action::Keep, Reason::BudgetExhausted};
  }
  return decision;
}

/// A rule learns its variables from the call, so each constraint of a SPECIALISE pragma has to show
/// among the dictionaries that the call passes.
LocalId unsupplied_dictionary(const Program& program, ExprId pattern) {
  const passes::Pattern parts = passes::as_pattern(program, pattern);
  for (const LocalId parameter : parts.parameters) {
    bool is_supplied = is_type_variable(program[parameter]);
    for_each_subterm(program, pattern, [&](ExprId term) {
      is_supplied = is_supplied || referenced_local(program, term) == parameter;
    });
    if (!is_supplied) return parameter;
  }
  return {};
}

class Specialiser {
 public:
  explicit Specialiser(Unit& unit) : unit_(unit), program_(unit.program) {}

  bool run() {
    for (const BindingGroup& group : analyse_call_graph(unit_)) {
      std::ranges::copy(group.members, std::back_inserter(to_visit_));
    }
    const std::size_t originals = to_visit_.size();
    bool has_changed = false;
    for (std::size_t next = 0; next < to_visit_.size(); ++next) {
      holder_ = to_visit_[next];
      inlined_nodes_ = 0;
      if (next >= originals && is_code(unit_, *holder_)) simplify_copy();
      const ExprId body = visit(holder_->body);
      if (body == holder_->body) continue;
      define(unit_, *holder_, body);
      unit_.touch(*holder_);
      has_changed = true;
    }
    return has_changed || to_visit_.size() > originals;
  }

  /// `request` is the SPECIALISE pragma that asks for it, if one does.
  Rewrite make_copy(SymbolId function, ExprId pattern, const Pragma* request = nullptr) {
    const auto [parameters, head, arguments] = passes::as_pattern(program_, pattern);
    const TopLevel* own = unit_.find(function);
    const Interface interface = unit_.interface(function);
    const Activation activation = unit_.pragma_of(function).activation_of_copies();
    const auto instance_of = [&](ExprId body) {
      return unit_.cloner.clone(
          make_lambda(program_, parameters, unit_.cloner.unfold(body, arguments)));
    };
    const ExprId source = body_to_specialise(unit_, function);
    TopLevel& copy = unit_.add(new_symbol(function, pattern));
    unit_.set_pragmas(copy, inherited_pragmas(function, copy.symbol, request));
    copy.source_size = own ? own->source_size : node_count(program_, source);
    copy.is_requested = request != nullptr;
    define(unit_, copy, instance_of(source));
    if (copy.pragma.kind == InlinePragma::Kind::Inline) {
      keep_as_written(unit_, copy,
                      instance_of(interface.for_copies ? interface.for_copies : source));
    }
    if (program_[function].kind == SymbolKind::Dictionary) {
      // Its methods are selected from the pattern, so what that mentions has to stay.
      analyse_occurrences(unit_, unit_.cloner.clone(pattern), &copy.template_mentions);
    }
    // Its calls of the function are calls of itself once the rule has fired.
    copy.interface.is_loop_breaker = interface.is_loop_breaker;
    const ExprId call =
        make_app(program_, make_ref(program_, copy.symbol), as_arguments(program_, parameters));
    const Rewrite rule{
        .copy = copy.symbol,
        .module = unit_.module,
        .loc = request ? request->loc : SourceLoc{},
        .activation = activation_of(request ? request->phases : PhaseControl{}, activation),
        .variables = program_.lists.add(parameters),
        .lhs = make_app(program_, head, arguments),
        .rhs = unit_.cloner.clone(make_lambda(program_, parameters, call))};
    unit_.add_rule(rule);
    if (holder_) made_for_[copy.symbol] = holder_->holder;
    ++copies_made_[program_.origin(function)];
    to_visit_.push_back(&copy);
    return rule;
  }

 private:
  struct LocalFunction {
    ExprId value;
    bool is_recursive = false;
    std::vector<std::pair<ExprId, Binding>> copies;  ///< each with its pattern
  };

  /// Selects the copy's methods, which brings out the calls that it needs copies for in turn.
  void simplify_copy() {
    const std::size_t before = unit_.bindings().size();
    simplify_binding(unit_, *holder_);
    for (std::size_t i = before; i < unit_.bindings().size(); ++i)
      to_visit_.push_back(&unit_.bindings()[i]);
  }

  List<Pragma> inherited_pragmas(SymbolId function, SymbolId copy, const Pragma* request) {
    if (request && request->is_inline) return program_.list<Pragma>({{.target = copy}});
    return passes::inherited_pragmas(program_, unit_.pragmas_of(function), copy);
  }

  SymbolId new_symbol(SymbolId function, ExprId pattern) {
    const Symbol& source = program_[function];
    const bool is_local = source.kind == SymbolKind::LocalFunction;
    const bool keeps_kind = is_local || source.kind == SymbolKind::Dictionary;
    const SymbolId copy = program_.symbols.add(
        {.name = program_.names.intern(passes::copy_name(program_, function, pattern)),
         .module = unit_.module,
         .loc = source.loc,
         .kind = keeps_kind ? source.kind : SymbolKind::Value,
         .is_generated = source.is_generated,
         .has_signature = true,
         .is_copy = true,
         .type = type_of(program_, pattern),
         .body = is_local ? ExprId{} : pattern,
         .arity = source.arity,
         .owner = source.owner,
         .parent = source.parent,
         .origin = program_.origin(function)});
    unit_.result.copy_dictionaries[copy] =
        passes::known_dictionary_types(program_, passes::as_pattern(program_, pattern).arguments);
    return copy;
  }

  ExprId visit(ExprId term) {
    if (const LetParts let = as_let(program_, term); !let.bindings.empty())
      return visit_let(term, let);
    term = map_children(program_, term, [&](ExprId child) { return visit(child); });
    const auto [head, arguments] = as_call(program_, term);
    const passes::NamedFunction callee = passes::named_function(program_, head);
    if (!callee.symbol || arguments.empty()) return term;
    if (const ExprId selected = with_method_selected(callee, arguments)) return visit(selected);
    auto decision = decide_call(unit_, callee.symbol, arguments);
    if (!decision) return term;
    if (const ExprId inlined = by_inlining(callee, arguments)) return inlined;
    if (decision->reason == Reason::SpecialiseOff && is_requested_locally(callee, arguments))
      decision = {Action::Copy, Reason::SpecialisePragma};
    if (decision->action == Action::Copy && is_in_long_row(callee.symbol)) {
      decision = {Action::Keep, Reason::BudgetExhausted};
    }
    if (decision->action == Action::Keep) {
      if (!existing_rule(callee.symbol, arguments)) record(callee, *decision);
      return term;
    }
    const auto canonical = passes::canonical_arguments(program_, unit_.cloner, arguments);
    return callee.local ? call_local_copy(term, callee, canonical)
                        : call_copy(term, callee, canonical);
  }

  /// The callee's body at the call's dictionaries, or none. See specialise_by_inlining.h.
  ExprId by_inlining(const passes::NamedFunction& callee, std::span<const ExprId> arguments) {
    Specialisable function = specialisable_here(unit_, callee.symbol);
    if (!function.pragma.negative.cell(passes::Technique::SpecialiseByInlining)) return {};
    const LocalFunction* local = callee.local ? local_functions_.find(callee.local) : nullptr;
    if (callee.local && !local) return {};
    if (const TopLevel* own = unit_.find(callee.symbol)) function.is_recursive = own->is_recursive;
    if (local) function.is_recursive = local->is_recursive;
    const ExprId body = local ? local->value : body_to_specialise(unit_, callee.symbol);
    const auto leading = leading_dictionaries(program_, arguments);
    const auto rest = arguments.subspan(leading.size());
    const auto decision = decide_specialising_by_inlining(
        unit_, {callee.symbol, function, body, leading, value_count(program_, rest)});
    if (!decision || inlined_nodes_ > kMostInlinedNodes || inlining_depth_ >= kMostInlinedInARow)
      return {};
    record(callee, *decision);
    inlined_nodes_ += node_count(program_, body);
    ++inlining_depth_;
    const ExprId instance = visit(unit_.cloner.unfold(body, leading));
    --inlining_depth_;
    return make_app(program_, instance, rest);
  }

  ExprId with_method_selected(const passes::NamedFunction& callee,
                              std::span<const ExprId> arguments) {
    const Symbol& selector = program_[callee.symbol];
    if (selector.kind != SymbolKind::Selector || !unit_.settings.specialises) return {};
    const std::size_t position = program_[selector.owner].arity;
    if (arguments.size() <= position || !passes::instance_of(program_, arguments[position]))
      return {};
    const ExprId field =
        passes::select_field(program_, unit_.cloner, arguments[position], selector.index);
    return make_app(program_, at_site(program_, field, callee.site),
                    arguments.subspan(position + 1));
  }

  bool is_requested_locally(const passes::NamedFunction& callee, Items<ExprId> arguments) {
    const auto fits = [&](const Pragma& request) {
      return passes::fits_pattern(program_, request.call, arguments);
    };
    return callee.local &&
           std::ranges::any_of(passes::copy_requests(program_[unit_.pragmas_of(callee.symbol)]),
                               fits);
  }

  bool is_in_long_row(SymbolId function) {
    if (local_depth_ > kMostCopiesInARow) return true;
    // Most functions have few copies in all, which spares a walk back along the row.
    if (copies_made_[program_.origin(function)] < kMostCopiesInARow) return false;
    int copies = 0;
    for (auto link = made_for_.find(holder_->holder); link != made_for_.end();
         link = made_for_.find(link->second)) {
      copies += program_.origin(link->first) == program_.origin(function) ? 1 : 0;
    }
    return copies >= kMostCopiesInARow;
  }

  std::optional<Rewrite> existing_rule(SymbolId function, std::span<const ExprId> arguments) {
    const auto serves = [&](const Rewrite& rule) {
      return rule.copy && unit_.rules.is_visible(rule) &&
             match_rule(program_, rule, arguments, [](ExprId) { return ExprId{}; });
    };
    for (const auto rules :
         {unit_.rules.rules_for(function), program_[unit_.interface(function).rules]}) {
      if (const auto found = std::ranges::find_if(rules, serves); found != rules.end())
        return *found;
    }
    return std::nullopt;
  }

  ExprId call_copy(ExprId call, const passes::NamedFunction& callee,
                   const std::vector<ExprId>& arguments) {
    std::optional<Rewrite> rule = existing_rule(callee.symbol, arguments);
    if (!rule) {
      rule = make_copy(callee.symbol,
                       passes::pattern_for(program_, make_ref(program_, callee.symbol), arguments));
    }
    // The simplifier would inline a wrapper before it tried the rule, and skips dictionaries.
    if (is_code(unit_, *holder_) && !unit_.interface(callee.symbol).is_wrapper) {
      unit_.touch(*holder_);
      return call;
    }
    auto match = match_rule(program_, *rule, arguments, [](ExprId) { return ExprId{}; });
    if (!match || rule->activation.is_never()) return call;
    record(callee, {Action::Copy, Reason::CopiesOnly}, rule->copy);
    const auto rest = std::span(arguments).subspan(as_call(program_, rule->lhs).arguments.size());
    match->values.insert(match->values.end(), rest.begin(), rest.end());
    return make_app(program_, make_ref(program_, rule->copy, callee.site), match->values);
  }

  ExprId call_local_copy(ExprId call, const passes::NamedFunction& callee,
                         const std::vector<ExprId>& arguments) {
    LocalFunction* function = local_functions_.find(callee.local);
    if (!function) return call;
    for (const auto& [pattern, copy] : function->copies) {
      const auto matched = passes::match_pattern(program_, pattern, arguments);
      if (!matched) continue;
      const Reason reason =
          is_requested_locally(callee, arguments) ? Reason::SpecialisePragma : Reason::CopiesOnly;
      record(callee, {Action::Copy, reason}, program_[copy.local].function);
      return make_app(program_, make_ref(program_, copy.local, callee.site), *matched);
    }
    const ExprId pattern =
        passes::pattern_for(program_, make_ref(program_, callee.local), arguments);
    const auto [parameters, head, fixed] =
        passes::as_pattern(program_, unit_.cloner.clone(pattern));
    const ExprId value =
        make_lambda(program_, parameters, unit_.cloner.unfold(function->value, fixed));
    const SymbolId symbol = new_symbol(callee.symbol, pattern);
    unit_.result.compiled[symbol] = {.symbol = symbol,
                                     .pragmas = inherited_pragmas(callee.symbol, symbol, nullptr)};
    const std::size_t position = function->copies.size();
    function->copies.push_back(
        {pattern,
         {program_.locals.add({program_[symbol].name, type_of(program_, value), symbol})}});
    ++local_depth_;
    const ExprId visited = visit(value);
    --local_depth_;
    function->copies[position].second.value = visited;
    return call_local_copy(call, callee, arguments);
  }

  /// A copy of a local function is bound beside it.
  ExprId visit_let(ExprId term, const LetParts& let) {
    for (const auto& [local, value] : let.bindings) {
      if (dictionary_count(program_, program_[local].type) > 0)
        local_functions_[local] = {value, let.is_recursive};
    }
    term = map_children(program_, term, [&](ExprId child) { return visit(child); });
    const LetParts visited = as_let(program_, term);
    std::vector<Binding> bindings(visited.bindings.begin(), visited.bindings.end());
    for (const Binding& binding : visited.bindings) {
      if (const LocalFunction* function = local_functions_.find(binding.local)) {
        for (const auto& [pattern, copy] : function->copies) bindings.push_back(copy);
      }
    }
    return bindings.size() == let.bindings.size() ? term
                                                  : make_letrec(program_, bindings, visited.body);
  }

  void record(const passes::NamedFunction& callee, const Decision& decision, SymbolId copy = {}) {
    unit_.record(holder_->holder, callee.site,
                 {Pass::Specialise, kInitialPhase, decision, callee.symbol, copy});
  }

  Unit& unit_;
  Program& program_;
  TopLevel* holder_ = nullptr;
  std::vector<TopLevel*> to_visit_;
  std::unordered_map<SymbolId, SymbolId> made_for_;  ///< for each copy, the binding that needed it
  std::unordered_map<SymbolId, int> copies_made_;    ///< of each function that the user wrote
  IdMap<LocalId, LocalFunction> local_functions_;
  int local_depth_ = 0;
  int inlining_depth_ = 0;
  std::uint32_t inlined_nodes_ = 0;
};

}  // namespace

Specialisable specialisable(const Program& program, const Settings& settings,
                            const Compiled& compiled, ModuleId module) {
  const Interface interface =
      compiled.interface.empty() ? Interface{} : program[compiled.interface].front();
  const bool is_imported = program[compiled.symbol].module != module;
  return {.pragma = inline_pragma(program, settings, compiled.pragmas),
          .is_imported = is_imported,
          .is_offered = static_cast<bool>(interface.for_copies),
          .has_body = !is_imported || (compiled.unfolding && !compiled.interface.empty()),
          .is_recursive = compiled.is_recursive,
          // A wrapper that was inlined everywhere has left neither code nor an interface.
          .is_optimised = !compiled.interface.empty() || !compiled.code,
          .is_built_in = program.in_library(compiled.symbol)};
}

Decision decide_specialisation(const Settings& settings, const Specialisable& function,
                               passes::Technique technique) {
  if (function.pragma.kind == InlinePragma::Kind::Opaque) return {Action::Keep, Reason::Opaque};
  std::optional<Decision> refusal;
  const auto refuse = [&](const Decision& obstacle) {
    if (refusal) return refusal->further_obstacles.push_back(obstacle.reason);
    refusal = obstacle;
  };
  if (const auto bar = function.pragma.negative.bar(technique)) refuse(refusal_by(*bar));
  if (!settings.specialises) refuse({Action::Keep, Reason::SpecialiseOff});
  if (function.is_imported) {
    if (!settings.specialises_imports) refuse({Action::Keep, Reason::CrossModuleOff});
    if (!function.has_body) refuse(why_bodiless(function));
    if (!function.is_offered && !settings.specialises_aggressively)
      refuse({Action::Keep, Reason::ImportedNotInlinable});
  }
  return refusal.value_or(Decision{Action::Copy, Reason::CopiesOnly});
}

bool specialise(Unit& unit) { return Specialiser(unit).run(); }

void make_requested_copies(Unit& unit, Items<Pragma> requests, Diagnostics& diagnostics) {
  Program& program = unit.program;
  Specialiser specialiser(unit);
  const auto fulfil = [&](ExprId pattern, const Pragma& request) {
    const SymbolId function = referenced_symbol(program, passes::as_pattern(program, pattern).head);
    if (!function || dictionary_count(program, program[function].type) == 0) return;
    const Specialisable target = specialisable_here(unit, function);
    const auto bar = target.pragma.negative.bar(passes::Technique::SpecialiseByCopy);
    if (bar && bar->pragma == PragmaKind::NoSpecialisable) return;
    if (target.is_imported && !target.is_offered) {
      passes::warn_of_unmarked_import(program, request, diagnostics);
    } else if (const LocalId spare = unsupplied_dictionary(program, pattern)) {
      passes::warn_of_unsupplied_constraint(program, request, program[spare].type, diagnostics);
    } else if (target.pragma.activation_of_copies().is_never() &&
               request.phases.form == PhaseControl::Form::Absent) {
      passes::warn_of_noinline_target(program, request, diagnostics);
    } else {
      specialiser.make_copy(function, pattern, &request);
    }
  };
  for (const Pragma& request : requests) {
    const Symbol& target = program[request.target];
    if (target.kind == SymbolKind::LocalFunction) continue;
    if (target.kind != SymbolKind::Dictionary) {
      fulfil(request.call, request);
      continue;
    }
    const auto [parameters, dictionary] = as_function(program, request.call);
    const TyCon& of_class = program[target.owner];
    for (std::uint32_t i = of_class.superclass_count; i < of_class.members.size; ++i) {
      fulfil(make_lambda(program, parameters,
                         passes::select_field(program, unit.cloner, dictionary, i)),
             request);
    }
  }
}

void explain_remaining_dictionaries(Unit& unit) {
  const Program& program = unit.program;
  for (const TopLevel& binding : unit.bindings()) {
    if (!is_code(unit, binding)) continue;
    for_each_subterm(program, binding.body, [&](ExprId term) {
      const auto [head, arguments] = as_call(program, term);
      const passes::NamedFunction callee = passes::named_function(program, head);
      if (!callee.symbol || !callee.site) return;
      // A worker is as specialisable as the function that it was split from.
      SymbolId function = callee.symbol;
      while (program[function].is_worker) function = program[function].parent;
      if (program[function].is_floated && !program[function].is_copy)
        function = program.origin(function);
      auto decision = decide_call(unit, function, arguments);
      // The wrapper has taken the dictionaries apart. Outside overloaded code they were known.
      if (function != callee.symbol && dictionary_count(program, program[function].type) > 0) {
        const bool may_be_unknown = dictionary_count(program, program[binding.holder].type) > 0;
        decision = may_be_unknown
                       ? Decision{Action::Keep, Reason::UnknownDictionary}
                       : decide_specialisation(unit.settings, specialisable_here(unit, function));
      }
      if (!decision) return;
      if (decision->action == Action::Copy) decision = {Action::Keep, Reason::KnownTooLate};
      unit.remarks.record(binding.holder, callee.site,
                          {Pass::Specialise, kInitialPhase, *decision, function});
    });
  }
}

}  // namespace pragmasim::ghc
