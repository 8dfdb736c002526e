#include "types/unification/arena.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/diagnostics.h"
#include "core/build.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim::types {

Ty Arena::resolve(Ty type) {
  const auto is_solved = [&](Ty at) {
    return !at.is_core() && node(at).form == Form::Unknown && node(at).left;
  };
  Ty end = type;
  while (is_solved(end)) end = node(end).left;
  while (type != end) type = std::exchange(node(type).left, end);
  return end;
}

View Arena::plain_view(Ty type) {
  type = resolve(type);
  if (!type.is_core()) {
    const Node& found = node(type);
    ++program_.nodes_visited;
    return {found.form, type, found.left, found.right, found.name.index, found.kind};
  }
  return program_.match(
      type.core(), [&](TypeCon con) { return View{Form::Con, type, {}, {}, con.tycon.index}; },
      [&](TypeVar var) { return View{Form::Var, type, {}, {}, var.local.index}; },
      [&](TypeBound bound) { return View{Form::Bound, type, {}, {}, bound.index}; },
      [&](TypeApp app) { return View{Form::App, type, app.function, app.argument}; },
      [&](TypeFun fun) { return View{Form::Fun, type, fun.parameter, fun.result}; },
      [&](TypeForall all) {
        return View{Form::Forall, type, all.kind, all.body, all.name.index, all.written_kind};
      });
}

View Arena::view(Ty type) {
  const View outer = plain_view(type);
  if (outer.form != Form::App || outer.self.is_core()) return outer;
  // `m b` is a function type once `m` is solved with `(->) a`.
  const View inner = plain_view(outer.left);
  if (inner.tycon() == program_.wired.holds) {
    // `$Holds (c a)` is `Show a` once `c` is solved with `Show`.
    const TyConId head = spine(outer.right).head.tycon();
    return head && program_[head].sort == TyConKind::Class ? view(outer.right) : outer;
  }
  if (inner.form != Form::App || plain_view(inner.left).tycon() != program_.wired.arrow) {
    return outer;
  }
  return {Form::Fun, outer.self, inner.right, outer.right};
}

View Arena::view_applied(Ty type) {
  const View seen = view(type);
  if (seen.form != Form::Fun) return seen;
  return {Form::App, seen.self, con(program_.wired.arrow, {seen.left}), seen.right};
}

Spine Arena::spine(Ty type) {
  Spine spine{view_applied(type)};
  for (; spine.head.form == Form::App; spine.head = view(spine.head.left)) {
    spine.arguments.push_back(spine.head.right);
  }
  std::ranges::reverse(spine.arguments);
  return spine;
}

bool Arena::is_dictionary(Ty type) const {
  return type.is_core() ? program_[type.core()].is_dictionary : node(type).is_dictionary;
}

bool Arena::is_polymorphic(Ty type) {
  const View seen = plain_view(type);
  return seen.form == Form::Forall || (seen.form == Form::Fun && is_dictionary(seen.left));
}

bool Arena::is_tuple(TyConId tycon, std::size_t size) const {
  return tycon && size <= kLargestTuple && program_.wired.tuples[size] == tycon;
}

bool Arena::starts_with_family(Ty type) const {
  if (!type.is_core()) return node(type).starts_with_family;
  if (!program_[type.core()].has_family) return false;
  const TyConId head = type_spine(program_, type.core()).tycon;
  return head && program_[head].sort == TyConKind::TypeFamily;
}

bool Arena::is_family_call(Ty type) {
  type = resolve(type);
  if (type.is_core()) return pragmasim::is_family_call(program_, type.core());
  if (!node(type).starts_with_family) return false;
  const Spine call = spine(type);
  return program_[call.head.tycon()].arity == call.arguments.size();
}

bool Arena::mentions_family(Ty type, Fuel& fuel) {
  fuel.burn();
  type = resolve(type);
  if (type.is_core()) return type && program_[type.core()].has_family;
  return mentions_family(node(type).left, fuel) || mentions_family(node(type).right, fuel);
}

bool Arena::mentions_family(Ty type) {
  Fuel fuel(*this);
  return mentions_family(type, fuel);
}

bool Arena::sees(ModuleId other) {
  if (!other || other == module_) return true;
  const Module& home = program_[other];
  if (home.is_library && program_[home.name].starts_with("Internal.")) return true;
  if (seen_modules_.empty()) {
    for (std::vector<ModuleId> todo{module_}; !todo.empty();) {
      const ModuleId next = todo.back();
      todo.pop_back();
      if (!seen_modules_.insert(next).second) continue;
      std::ranges::copy(program_[program_[next].imports], std::back_inserter(todo));
    }
  }
  return seen_modules_.contains(other);
}

std::uint16_t Arena::open_foralls(Ty type) const {
  if (!type) return 0;
  return type.is_core() ? program_[type.core()].open_foralls : node(type).open_foralls;
}

Ty Arena::add(const Node& added) {
  Ty type;
  type.bits_ = static_cast<std::uint32_t>(nodes_.size()) | Ty::kInArena;
  nodes_.push_back(added);
  return type;
}

Ty Arena::make(Form form, Ty left, Ty right, Name name, Ty kind) {
  left = resolve(left);
  right = resolve(right);
  kind = resolve(kind);
  if (kind && plain_view(kind).tycon() == program_.wired.type_kind) kind = {};
  if (left.is_core() && right.is_core() && kind.is_core()) {
    TypeNode made = TypeForall{name, right.core(), left.core(), kind.core()};
    if (form == Form::App) made = TypeApp{left.core(), right.core()};
    if (form == Form::Fun) made = TypeFun{left.core(), right.core()};
    const TypeId type = make_type(program_, made);
    if (program_[type].size > kLargestType) too_large();
    return type;
  }
  std::uint16_t open = open_foralls(right);
  if (form == Form::Forall && open > 0) --open;
  return add({.form = form,
              .is_dictionary = form == Form::App && is_dictionary(left),
              .starts_with_family = form == Form::App && starts_with_family(left),
              .open_foralls = std::max({open, open_foralls(left), open_foralls(kind)}),
              .left = left,
              .right = right,
              .name = name,
              .kind = kind});
}

Ty Arena::dictionary_for(Ty constraint) {
  constraint = resolve(constraint);
  return is_dictionary(constraint) ? constraint : con(program_.wired.holds, {constraint});
}

Ty Arena::con(TyConId tycon, Items<Ty> arguments) {
  Ty type = tycon_type(program_, tycon);
  for (const Ty argument : arguments) type = app(type, argument);
  return type;
}

Ty Arena::fun(Items<Ty> parameters, Ty result) {
  for (std::size_t i = parameters.size(); i-- > 0;) result = fun(parameters[i], result);
  return result;
}

Ty Arena::variable(LocalId local) { return variable_type(program_, local); }

std::vector<Ty> Arena::variables(Items<LocalId> locals) {
  std::vector<Ty> types;
  types.reserve(locals.size());
  for (const LocalId local : locals) types.push_back(variable(local));
  return types;
}

/// `replace(type, foralls passed)` gives the result for a whole subtree, or none to go into it.
template <class Replace>
Ty Arena::rewrite(Ty type, std::uint32_t depth, Fuel& fuel, const Replace& replace) {
  fuel.burn();
  if (const Ty replaced = replace(type, depth)) return replaced;
  const View seen = plain_view(type);
  if (seen.form == Form::Forall) {
    const auto outside = [&](Ty kind) { return kind ? rewrite(kind, depth, fuel, replace) : kind; };
    const Ty equality = outside(seen.left);
    const Ty kind = outside(seen.kind);
    return make(Form::Forall, equality, rewrite(seen.right, depth + 1, fuel, replace), seen.name(),
                kind);
  }
  if (seen.form != Form::App && seen.form != Form::Fun) return seen.self;
  const Ty left = rewrite(seen.left, depth, fuel, replace);
  const Ty right = rewrite(seen.right, depth, fuel, replace);
  return left == seen.left && right == seen.right ? seen.self : make(seen.form, left, right);
}

/// Binds the first `bound_count` of `variables`. The others are not in scope yet, and are erased.
Ty Arena::abstract(Items<LocalId> variables, std::size_t bound_count, Ty type, Fuel& fuel) {
  if (!type) return type;
  return rewrite(type, 0, fuel, [&](Ty part, std::uint32_t depth) -> Ty {
    if (is_constant(part)) return part;
    const View seen = plain_view(part);
    if (seen.form != Form::Var) return {};
    const auto found = std::ranges::find(variables.rbegin(), variables.rend(), seen.variable());
    if (found == variables.rend()) return seen.self;
    const auto count = static_cast<std::size_t>(variables.rend() - found);
    if (count > bound_count) return con(program_.wired.any_kind);
    return make_type(program_, TypeBound{depth + static_cast<std::uint32_t>(bound_count - count)});
  });
}

Ty Arena::forall(Items<LocalId> variables, Ty body) {
  if (variables.empty()) return body;
  // Type::open_foralls has 16 bits.
  constexpr std::size_t kMostVariables = 20'000;
  if (variables.size() > kMostVariables) {
    throw LimitReached(
        fmt::format("a type in this declaration has more than {} variables", kMostVariables),
        place);
  }
  Fuel fuel(*this);
  Ty type = abstract(variables, variables.size(), body, fuel);
  for (std::size_t i = variables.size(); i-- > 0;) {
    const Local variable = program_[variables[i]];
    const Ty equality = abstract(variables, i, variable.kind, fuel);
    const Ty kind = abstract(variables, i, rigid(variables[i]).kind, fuel);
    type = make(Form::Forall, equality, type, variable.name, kind);
  }
  return type;
}

Ty Arena::unknown_at(std::uint32_t at_level, Name hint) {
  return add({.name = hint, .level = at_level});
}

void Arena::lower(Ty unknown, std::uint32_t to_level) {
  if (node(unknown).level <= to_level) return;
  node(unknown).level = to_level;
  if (node(unknown).kind.is_core()) return;
  for_each_leaf(node(unknown).kind, [&](const View& leaf) {
    if (leaf.form == Form::Unknown) lower(leaf.self, to_level);
  });
}

void Arena::keep_unknown(Ty type) {
  for_each_leaf(type, [&](const View& leaf) {
    if (leaf.form == Form::Unknown) lower(leaf.self, level);
  });
}

void Arena::solve(Ty unknown, Ty solution) {
  node(unknown).left = solution;
  if (!solution.is_core() && node(solution).form == Form::Unknown && !node(solution).name) {
    node(solution).name = node(unknown).name;
  }
  made_progress_ = made_progress_ || (unknown.bits_ & ~Ty::kInArena) < watched_nodes_;
}

void Arena::watch_progress() {
  watched_nodes_ = nodes_.size();
  made_progress_ = false;
}

LocalId Arena::new_rigid(Name name, Rigid rigid) {
  const LocalId variable = new_type_variable(program_, name);
  rigids_.resize(variable.index - first_local_ + 1);
  rigids_.back() = rigid;
  return variable;
}

Rigid Arena::rigid(LocalId variable) const {
  const std::uint32_t index = variable.index - first_local_;
  return index < rigids_.size() ? rigids_[index] : Rigid{};
}

Ty Arena::fill_erased(Ty kind) {
  Fuel fuel(*this);
  return rewrite(kind, 0, fuel, [&](Ty part, std::uint32_t) {
    return plain_view(part).tycon() == program_.wired.any_kind ? unknown(program_.names.intern("k"))
                                                               : Ty{};
  });
}

Ty Arena::open_with_unknowns(Ty type) {
  return open(type, [&](Name name, Ty kind) { return unknown(name, kind); });
}

Ty Arena::open(Ty type, const std::function<Ty(Name, Ty)>& argument, std::size_t limit) {
  std::vector<Ty> arguments;
  for (View seen = plain_view(type); seen.form == Form::Forall && arguments.size() < limit;
       seen = plain_view(type)) {
    arguments.push_back(argument(seen.name(), instantiate_open(seen.kind, arguments)));
    type = seen.right;
  }
  return instantiate_open(type, arguments);
}

Ty Arena::instantiate(Ty forall, Items<Ty> arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) forall = plain_view(forall).right;
  return instantiate_open(forall, arguments);
}

Ty Arena::instantiate_open(Ty body, Items<Ty> arguments) {
  if (open_foralls(body) == 0) return body;
  Fuel fuel(*this);
  return rewrite(body, 0, fuel, [&](Ty part, std::uint32_t depth) -> Ty {
    if (open_foralls(part) <= depth) return part;
    const auto* bound = part.is_core() ? program_.as<TypeBound>(part.core()) : nullptr;
    return bound ? arguments[arguments.size() - 1 - (bound->index - depth)] : Ty{};
  });
}

Ty Arena::substitute(Ty type, const std::function<Ty(const View&)>& replacement) {
  Fuel fuel(*this);
  return rewrite(type, 0, fuel, [&](Ty part, std::uint32_t) -> Ty {
    if (is_constant(part)) return part;
    const View seen = plain_view(part);
    return seen.form == Form::Var || seen.form == Form::Unknown ? replacement(seen) : Ty{};
  });
}

void Arena::visit_leaves(Ty type, Fuel& fuel, const std::function<void(const View&)>& visit) {
  fuel.burn();
  if (is_constant(type) && !program_[type.core()].has_forall) return;
  const View seen = plain_view(type);
  if (seen.form == Form::Var || seen.form == Form::Unknown || seen.form == Form::Forall)
    visit(seen);
  if (seen.form == Form::Unknown) return;
  if (seen.left) visit_leaves(seen.left, fuel, visit);
  if (seen.right) visit_leaves(seen.right, fuel, visit);
}

void Arena::for_each_leaf(Ty type, const std::function<void(const View&)>& visit) {
  Fuel fuel(*this);
  visit_leaves(type, fuel, visit);
}

bool Arena::has_unknowns(Ty type) {
  if (type.is_core()) return false;
  bool found = false;
  for_each_leaf(type, [&](const View& leaf) { found = found || leaf.form == Form::Unknown; });
  return found;
}

TypeId Arena::freeze(Ty type) {
  type = resolve(type);
  if (type.is_core()) return type.core();
  Fuel fuel(*this);
  const auto stand_in = [&](Ty part, std::uint32_t) -> Ty {
    part = resolve(part);
    if (part.is_core()) return part;
    if (node(part).form != Form::Unknown) return {};
    Ty& known = stand_ins_[part.bits_];
    if (!known) {
      const LocalId local = new_type_variable(program_, program_.names.intern("t"));
      stood_for_[local] = part;
      known = variable(local);
    }
    return known;
  };
  return rewrite(type, 0, fuel, stand_in).core();
}

Ty Arena::thaw(TypeId type) {
  if (program_[type].size > kLargestType) too_large();
  if (stood_for_.empty()) return type;
  return substitute(type, [&](const View& leaf) {
    const auto found = stood_for_.find(leaf.variable());
    return found == stood_for_.end() ? leaf.self : found->second;
  });
}

void Arena::clear() {
  nodes_.clear();
  if (stand_ins_.empty()) return;
  stand_ins_ = {};
  stood_for_ = {};
}

TypeId Arena::finish(Ty type, TypeId fallback) {
  type = resolve(type);
  if (type.is_core()) return type.core();
  const Node seen = node(type);
  Ty finished = fallback;
  if (seen.form != Form::Unknown) {
    const TypeId left = finish(seen.left, fallback);
    const TypeId right = finish(seen.right, fallback);
    finished = make(seen.form, left, right, seen.name, finish(seen.kind, fallback));
  }
  // From now on the node forwards to the result, so a shared part is finished once.
  node(type).form = Form::Unknown;
  node(type).left = finished;
  return finished.core();
}

void Arena::too_large() const {
  throw LimitReached(
      fmt::format("a type in this declaration is too large: it has more than {} parts",
                  kLargestType),
      place);
}

}  // namespace pragmasim::types
