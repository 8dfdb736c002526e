#include "driver/compactor.h"

#include <utility>

#include "core/types.h"

namespace pragmasim::driver {
namespace {

// A new member that holds a type, a term or a List has to be moved below.
static_assert(sizeof(Symbol) == 76 && sizeof(TyCon) == 100 && sizeof(Module) == 180);
static_assert(sizeof(Local) == 32 && sizeof(Expr) == 24 && sizeof(Axiom) == 24);

template <class T, class Action>
void for_each_item(Store<T>& store, Action action) {
  for (std::uint32_t index = 1; index < store.end(); ++index) action(store.edit(Id<T>{index}));
}

std::u32string words_of(const ExprNode& node) {
  return std::visit(
      Overloaded{
          [](const LocalRef& ref) { return std::u32string{ref.local.index, ref.site.offset}; },
          [](const GlobalRef& ref) { return std::u32string{ref.symbol.index, ref.site.offset}; },
          [](const Literal& it) {
            return std::u32string{static_cast<char32_t>(it.kind), it.bits[0], it.bits[1]};
          },
          [](const TypeArg&) { return std::u32string{}; },
          [](const App& app) {
            return std::u32string{app.function.index, app.arguments.start, app.arguments.size};
          },
          [](const Lambda& it) {
            return std::u32string{it.parameters.start, it.parameters.size, it.body.index};
          },
          [](const Let& let) {
            return std::u32string{let.binding.local.index, let.binding.value.index, let.body.index};
          },
          [](const LetRec& let) {
            return std::u32string{let.bindings.start, let.bindings.size, let.body.index};
          },
          [](const Case& it) {
            return std::u32string{it.scrutinee.index, it.binder.index, it.alternatives.start,
                                  it.alternatives.size};
          },
          [](const Cast& cast) { return std::u32string{cast.operand.index, cast.evidence.index}; }},
      node);
}

std::u32string words_of(const Local& local) {
  const BinderFacts& facts = local.facts;
  std::u32string words{local.name.index,
                       local.type.index,
                       local.function.index,
                       local.kind.index,
                       facts.occurrence.branches,
                       facts.function.arity,
                       facts.function.demand_arity,
                       facts.function.strict_arguments};
  for (const bool flag :
       {local.is_unrolled, facts.occurrence.is_inside_lambda, facts.occurrence.is_examined,
        facts.function.diverges, facts.is_join, facts.is_loop_breaker, facts.is_one_shot,
        facts.is_strict, facts.is_evaluated, facts.is_wrapper}) {
    words += flag ? U'1' : U'0';
  }
  return words;
}

}  // namespace

Compactor::Compactor(Program& home) : home_(home) {
  home.type_index = {};
  home.types.roll_back({});
  home.exprs.roll_back({});
  home.locals.roll_back({});
  home.lists.roll_back({});
}

template <class... Parts>
void Compactor::move_together(Parts&... parts) {
  Root outer = std::exchange(root_, {});
  move(parts...);
  root_ = std::move(outer);
}

template <class T>
List<T> Compactor::moved(List<T> list) {
  std::vector<T> items;
  for (const T& item : (*scratch_)[list]) items.push_back(moved(item));
  if constexpr (std::has_unique_object_representations_v<T>) {
    std::uint32_t& start =
        lists_[std::string(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T))];
    if (start == 0) start = home_.list(items).start;
    return {start, list.size};
  } else {
    return home_.list(items);
  }
}

Name Compactor::moved(Name name) { return name ? home_.names.intern((*scratch_)[name]) : name; }

TypeId Compactor::moved(TypeId id) {
  if (!id) return id;
  auto& done = (*scratch_)[id].has_vars ? root_.types : closed_types_;
  if (const auto found = done.find(id); found != done.end()) return found->second;
  TypeNode node = (*scratch_)[id].node;
  std::visit(Overloaded{[&](TypeVar& variable) { move(variable.local); },
                        [&](TypeApp& app) { move(app.function, app.argument); },
                        [&](TypeFun& function) { move(function.parameter, function.result); },
                        [&](TypeForall& forall) {
                          move(forall.name, forall.body, forall.kind, forall.written_kind);
                        },
                        [](auto&) {}},
             node);
  return done[id] = make_type(home_, node);
}

LocalId Compactor::moved(LocalId id) {
  if (!id) return id;
  if (const auto found = root_.locals.find(id); found != root_.locals.end()) return found->second;
  Local local = (*scratch_)[id];
  move(local.name, local.type, local.function, local.kind);
  std::vector<LocalId>& alike = alike_locals_[words_of(local)];
  const std::size_t position = root_.taken[&alike]++;
  if (position == alike.size()) alike.push_back(home_.locals.add(local));
  return root_.locals[id] = alike[position];
}

SymbolId Compactor::moved(SymbolId id) {
  if (!id || scratch_->symbols.is_frozen(id)) return id;
  if (const auto found = symbols_.find(id); found != symbols_.end()) return found->second;
  Symbol symbol = (*scratch_)[id];
  move_together(symbol.name, symbol.type, symbol.body, symbol.parent, symbol.origin);
  return symbols_[id] = home_.symbols.add(symbol);
}

ExprId Compactor::moved(ExprId id) {
  if (!id) return id;
  Expr expr = (*scratch_)[id];
  std::visit(
      Overloaded{[&](LocalRef& ref) {
                   move(ref.local);
                   if (!home_[ref.local].function) ref.site = {};  // remarks are about functions
                 },
                 [&](GlobalRef& ref) { move(ref.symbol); },
                 [&](App& app) { move(app.function, app.arguments); },
                 [&](Lambda& lambda) { move(lambda.parameters, lambda.body); },
                 [&](Let& let) { move(let.binding, let.body); },
                 [&](LetRec& let) { move(let.bindings, let.body); },
                 [&](Case& match) { move(match.scrutinee, match.binder, match.alternatives); },
                 [&](Cast& cast) { move(cast.operand, cast.evidence); }, [](TypeArg&) {},
                 [&](Literal& literal) {
                   if (literal.kind != LiteralKind::Integer && literal.kind != LiteralKind::String)
                     return;
                   literal.bits[0] = moved(literal.text()).index;
                 }},
      expr.node);
  move(expr.type);
  ExprId& same = exprs_[words_of(expr.node) + static_cast<char32_t>(expr.node.index()) +
                        static_cast<char32_t>(expr.type.index)];
  if (!same) same = home_.exprs.add(expr);
  return same;
}

Binding Compactor::moved(Binding binding) { return {moved(binding.local), moved(binding.value)}; }

Alternative Compactor::moved(Alternative alternative) {
  move(alternative.literal, alternative.fields, alternative.body);
  return alternative;
}

DemandTree Compactor::moved(DemandTree tree) { return {tree.kind, moved(tree.parts)}; }
Demand Compactor::moved(Demand demand) { return {moved(demand.strictness), moved(demand.usage)}; }

Pragma Compactor::moved(Pragma pragma) {
  move_together(pragma.target, pragma.call);
  return pragma;
}

Axiom Compactor::moved(Axiom axiom) {
  move_together(axiom.left, axiom.right);
  return axiom;
}

Rewrite Compactor::moved(Rewrite rule) {
  move_together(rule.name, rule.copy, rule.variables, rule.lhs);
  move_together(rule.rhs);
  return rule;
}

Interface Compactor::moved(Interface interface) {
  move(interface.demands, interface.unfolding.guidance.argument_discounts, interface.rules);
  for (ExprId* term : {&interface.unfolding.body, &interface.for_copies, &interface.shown_as})
    move_together(*term);
  return interface;
}

void Compactor::restore_declarations(const Program& scratch) {
  scratch_ = &scratch;
  // Types ask their constructors' declarations what they are, so those come first.
  for_each_item(home_.tycons, [&](TyCon& tycon) {
    move(tycon.constructors, tycon.members, tycon.dependencies, tycon.families, tycon.roles);
  });
  for_each_item(home_.tycons, [&](TyCon& tycon) {
    move_together(tycon.kind, tycon.definition, tycon.equations);
  });
  for_each_item(home_.axioms, [&](Axiom& axiom) { move(axiom); });
  for_each_item(home_.symbols, [&](Symbol& symbol) {
    // No other body is looked into as it was written: see `take`.
    if (symbol.kind != SymbolKind::Dictionary && symbol.kind != SymbolKind::DefaultMethod)
      symbol.body = {};
    move_together(symbol.type, symbol.body, symbol.fields, symbol.declared_order);
  });
  for_each_item(home_.modules, [&](Module& module) {
    move(module.imports, module.exports, module.tycons, module.bindings, module.pragmas);
    module.rules = {};
    module.lost_instances = {};
    module.reexported = {};
  });
}

std::vector<Compiled> Compactor::take(const Program& scratch, const passes::Optimised& optimised) {
  scratch_ = &scratch;
  closed_types_.clear();
  symbols_.clear();
  std::vector<Compiled> bindings;
  for (auto [symbol, compiled] : std::map(optimised.compiled.begin(), optimised.compiled.end())) {
    const bool is_dropped = scratch[symbol].origin &&
                            scratch[symbol].kind != SymbolKind::LocalFunction && !compiled.code;
    if (is_dropped) continue;
    move(compiled.symbol, compiled.pragmas, compiled.interface);
    move_together(compiled.code);
    move_together(compiled.unfolding);
    if (scratch[symbol].body && !home_[compiled.symbol].body)
      home_.symbols.edit(compiled.symbol).body = compiled.code;
    bindings.push_back(compiled);
  }
  return bindings;
}

}  // namespace pragmasim::driver
