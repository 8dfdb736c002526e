// The end of the pipeline. It decides what other modules will see, and undoes what only the passes
// had a use for, so that the code reads like the source again:
//
//     f_lvl = I# 1#;  f1 = \x world -> g f_lvl x;  f = f1 |> co      ==>      f = \x -> g 1 x

#include "passes/ghc/tidy.h"

#include <fmt/core.h>

#include <algorithm>

#include "passes/ghc/analysis/call_graph.h"
#include "passes/ghc/analysis/size.h"
#include "passes/ghc/analysis/values.h"
#include "passes/ghc/specialise.h"
#include "passes/ghc/worker_wrapper.h"

namespace pragmasim::ghc {
namespace {

/// Of the function that a part was split from: the name that `f1` above goes by.
SymbolId shown_symbol(const Unit& unit, const TopLevel& binding) {
  const ExprId shown = binding.interface.shown_as;
  return shown ? referenced_symbol(unit.program, without_cast(unit.program, shown)) : SymbolId{};
}

/// A floated binding is named after its source binding, and each name is used once in a module.
void name_bindings(Unit& unit) {
  Program& program = unit.program;
  std::unordered_map<Name, std::uint32_t> names_taken;
  for (const TopLevel& binding : unit.bindings()) {
    if (!binding.is_live) continue;
    const Symbol& symbol = program[binding.symbol];
    std::string name(program[symbol.name]);
    const SymbolId origin = program.origin(binding.symbol);
    if (program[origin].kind == SymbolKind::LocalFunction || program[origin].is_floated) {
      const std::string_view source = program[program[program.origin(binding.holder)].name];
      name.insert(name.starts_with("$w") ? 2 : 0, fmt::format("{}_", source));
    }
    const std::uint32_t taken = names_taken[program.names.intern(name)]++;
    if (taken > 0)
      name += fmt::format("{}{}", program[binding.symbol].is_copy ? "'" : "_", taken + 1);
    if (symbol.origin || symbol.is_floated)
      program.symbols.edit(binding.symbol).name = program.names.intern(name);
  }
}

/// What another module is told. A body that it could never inline would only keep more code alive.
Interface exported_interface(const Unit& unit, const TopLevel& binding) {
  Interface interface = binding.interface;
  const InlinePragma& pragma = binding.pragma;
  // Where a semantics file says that INLINE exposes nothing, it holds within its module alone.
  if (pragma.kind == InlinePragma::Kind::Inline && !pragma.is_offered) {
    interface.for_copies = {};
    if (!interface.is_wrapper) interface.unfolding = make_template(unit, binding.body);
  }
  const Template& unfolding = interface.unfolding;
  const bool is_hidden = pragma.negative.bar(passes::Technique::Unfolding) &&
                         !interface.is_wrapper && !interface.for_copies;
  const bool could_be_inlined =
      unfolding.is_stable ||
      (!interface.is_loop_breaker && unfolding.guidance.when != Guidance::When::Never);
  const bool is_shown =
      ((could_be_inlined && !is_hidden) || unit.settings.exposes_all_unfoldings) &&
      pragma.kind != InlinePragma::Kind::Opaque &&
      unit.program[binding.symbol].kind != SymbolKind::Dictionary;
  if (!is_shown) interface.unfolding = {.is_value = unfolding.is_value};
  return interface;
}

class Tidier {
 public:
  explicit Tidier(Unit& unit)
      : unit_(unit),
        program_(unit.program),
        states_(unit.bindings().size()),
        has_importers_(unit.settings.writes_interface &&
                       program_[program_[unit.module].name] != "Main") {}

  void run() {
    for (TopLevel& binding : unit_.bindings()) {
      if (binding.is_live && unit_.settings.optimises) prepare(binding);
      if (binding.is_exported) keep(binding);
    }
    keep_rules();
    for (TopLevel& binding : unit_.bindings()) binding.is_live = states_[binding.position].is_kept;
    for (const TopLevel& binding : unit_.bindings()) {
      if (binding.is_live && !moves_back(binding))
        states_[binding.position].code = final_code(binding);
    }
    write_result();
  }

 private:
  struct State {
    bool is_kept = false;
    bool is_seen_outside = false;
    std::uint32_t uses = 0;
    bool is_used_by_constant = false;
    ExprId code;
  };

  void prepare(TopLevel& binding) {
    if (unit_.settings.analyses_strictness)
      binding.body = with_strict_lets_evaluated(unit_, binding.body);
    const Symbol& symbol = program_[binding.symbol];
    if (symbol.is_floated && symbol.is_generated && as_literal(binding.body))
      binding.interface.shown_as = binding.body;
    // The part that was split from a cast keeps its own name unless its function is still just
    // that.
    if (const TopLevel* whole = unit_.find(shown_symbol(unit_, binding));
        whole &&
        referenced_symbol(program_, without_cast(program_, whole->body)) != binding.symbol) {
      binding.interface.shown_as = {};
    }
  }

  /// `I# 1#` as the boxed literal, which the machine and the dump both know. None for other terms.
  ExprId as_literal(ExprId term) const {
    if (program_.as<Literal>(term)) return term;
    const Call call = as_call(program_, term);
    const Box* box = unit_.builtins.box_of(type_of(program_, term));
    const auto* literal = box && called_symbol(program_, term) == box->constructor
                              ? program_.as<Literal>(call.arguments[0])
                              : nullptr;
    return literal ? program_.exprs.add({*literal, box->boxed}) : ExprId{};
  }

  void keep(TopLevel& binding) {
    State& state = states_[binding.position];
    if (std::exchange(state.is_kept, true)) return;
    if (TopLevel* whole = unit_.find(shown_symbol(unit_, binding))) keep(*whole);
    for (const Mention& mention : binding.mentions) {
      State& used = states_[mention.target->position];
      ++used.uses;
      used.is_used_by_constant =
          built_constructor(program_, binding.body) && !mention.is_inside_lambda;
      keep(*mention.target);
    }
    if (binding.is_exported) show_outside(binding);
  }

  void show_outside(TopLevel& binding) {
    if (!has_importers_ || std::exchange(states_[binding.position].is_seen_outside, true)) return;
    keep(binding);
    const Template unfolding = exported_interface(unit_, binding).unfolding;
    for (const Mention& mention : binding.template_mentions) show_outside(*mention.target);
    if (unfolding.body && !unfolding.is_stable) {
      for (const Mention& mention : binding.mentions) show_outside(*mention.target);
    }
  }

  /// A rule that the specialiser made is worth passing on only if its copy is there anyway.
  void keep_rules() {
    if (!has_importers_) return;
    const auto show_mentioned = [&](ExprId part) {
      if (TopLevel* mentioned = unit_.find(referenced_symbol(program_, part)))
        show_outside(*mentioned);
    };
    for (std::size_t before = SIZE_MAX; before != rules_.size();) {
      before = rules_.size();
      std::erase_if(unit_.own_rules, [&](const Rewrite& rule) {
        const TopLevel* head = unit_.find(called_symbol(program_, rule.lhs));
        const TopLevel* copy = unit_.find(rule.copy);
        if ((head && !states_[head->position].is_seen_outside) ||
            (copy && !copy->is_requested && !states_[copy->position].is_kept)) {
          return false;
        }
        for_each_subterm(program_, rule.lhs, show_mentioned);
        for_each_subterm(program_, rule.rhs, show_mentioned);
        rules_.push_back(rule);
        return true;
      });
    }
  }

  /// A field of a constant that was only given a name so that a `case` could see the constructor.
  bool moves_back(const TopLevel& binding) const {
    const State& state = states_[binding.position];
    const Symbol& symbol = program_[binding.symbol];
    return symbol.is_floated && !symbol.origin && state.uses == 1 && state.is_used_by_constant &&
           !state.is_seen_outside && !binding.is_recursive && !program_.as<Lambda>(binding.body);
  }

  ExprId final_code(const TopLevel& binding) {
    if (binding.interface.shown_as) return tidied(binding.interface.shown_as);
    const TopLevel* part =
        unit_.find(referenced_symbol(program_, without_cast(program_, binding.body)));
    if (!part || shown_symbol(unit_, *part) != binding.symbol) return tidied(binding.body);
    const auto* cast = program_.as<Cast>(binding.body);
    return make_cast(program_, tidied(part->body), program_[binding.symbol].type,
                     cast ? cast->evidence : TypeId{});
  }

  ExprId tidied(ExprId term) {
    if (const auto* ref = program_.as<GlobalRef>(term)) {
      if (const ExprId shown = unit_.interface(ref->symbol).shown_as)
        return at_site(program_, tidied(shown), as_literal(shown) ? SourceLoc{} : ref->site);
      const TopLevel* own = unit_.find(ref->symbol);
      return own && moves_back(*own) ? tidied(unit_.cloner.clone(own->body)) : term;
    }
    if (const ExprId literal = as_literal(term)) return literal;
    term = map_children(program_, term, [&](ExprId child) { return tidied(child); });
    const auto [head, arguments] = as_call(program_, term);
    const SymbolId function = referenced_symbol(program_, head);
    const Builtins& builtins = unit_.builtins;
    const bool is_hint = function == builtins.lazy || function == builtins.noinline ||
                         function == builtins.inline_now;
    return is_hint && arguments.size() >= 2 ? make_app(program_, arguments[1], arguments.subspan(2))
                                            : term;
  }

  Compiled compiled_form(const TopLevel& binding) const {
    const State& state = states_[binding.position];
    const TopLevel* body = &binding;
    while (body->interface.is_wrapper && !body->mentions.empty() &&
           body->mentions.front().target->holder == binding.holder &&
           program_[body->mentions.front().target->symbol].parent == body->symbol) {
      body = body->mentions.front().target;
    }
    Compiled compiled{.symbol = binding.symbol,
                      .code = state.code,
                      .size = term_size(program_, body->body),
                      .is_recursive = body->is_recursive,
                      .is_loop_breaker = body->interface.is_loop_breaker,
                      .is_requested_copy = binding.is_requested,
                      .pragmas = binding.pragmas};
    if (!unit_.settings.writes_interface || !state.code) return compiled;
    if (has_importers_ && !state.is_seen_outside) return compiled;
    const Interface interface = exported_interface(unit_, binding);
    // The wrapper of a function whose worker is hidden shows nothing of what it does.
    const bool shows_work = exported_interface(unit_, *body).unfolding.body.index != 0;
    compiled.unfolding = interface.for_copies ? interface.for_copies
                         : shows_work         ? interface.unfolding.body
                                              : ExprId{};
    compiled.interface = program_.list<Interface>({interface});
    return compiled;
  }

  void write_result() {
    passes::OptimisedModule module{.module = unit_.module, .rules = std::move(rules_)};
    std::vector<passes::HeldCode> held;
    for (TopLevel& binding : unit_.bindings()) {
      const ExprId code = states_[binding.position].code;
      const bool is_listed = code && !binding.interface.shown_as;
      const bool is_needed =
          code && (!binding.interface.shown_as || states_[binding.position].is_seen_outside);
      if (is_needed || !program_[binding.symbol].is_floated)
        unit_.result.compiled[binding.symbol] = compiled_form(binding);
      if (is_listed) module.bindings.push_back(binding.symbol);
      if (is_listed || !binding.is_live)
        held.push_back({binding.holder, is_listed ? code : binding.body, is_listed});
      binding.is_live = is_listed;
    }
    name_bindings(unit_);
    if (unit_.explains() && unit_.settings.optimises) explain_remaining_dictionaries(unit_);
    unit_.remarks.conclude(held, unit_.result.sites);
    module.events = std::move(unit_.events);
    unit_.result.modules.push_back(std::move(module));
  }

  Unit& unit_;
  Program& program_;
  std::vector<State> states_;
  std::vector<Rewrite> rules_;
  bool has_importers_;
};

}  // namespace

std::vector<Compiled> live_bindings(Unit& unit) {
  analyse_call_graph(unit);
  std::vector<Compiled> bindings;
  for (const TopLevel& binding : unit.bindings()) {
    if (binding.is_live)
      bindings.push_back(
          {.symbol = binding.symbol, .code = binding.body, .pragmas = binding.pragmas});
  }
  return bindings;
}

void finish(Unit& unit) {
  const Profile::Scope timed(unit.observers.profile, "tidy");
  analyse_call_graph(unit);
  Tidier(unit).run();
}

}  // namespace pragmasim::ghc
