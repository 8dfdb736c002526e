#include "types/unification/unify.h"

#include <algorithm>
#include <limits>

#include "types/unification/kinds.h"

namespace pragmasim::types {
namespace {

bool is_pair(const View& type) { return type.form == Form::App || type.form == Form::Fun; }

/// Against an application, a function type is `(->) a b`.
void align(Arena& arena, View& left, View& right) {
  if (left.form == right.form) return;
  left = arena.view_applied(left.self);
  right = arena.view_applied(right.self);
}

class Unifier {
 public:
  Unifier(Arena& arena, const Locality& locality, std::vector<TypePair>* deferred)
      : arena_(arena), fuel_(arena), locality_(locality), deferred_(deferred) {}

  std::optional<Clash> unify_whole(Ty left, Ty right) {
    const std::optional<Clash> clash = unify(left, right);
    return clash ? clash : first_deferred_;
  }

 private:
  std::optional<Clash> unify(Ty left_type, Ty right_type) {
    fuel_.burn();
    View left = arena_.view(left_type);
    View right = arena_.view(right_type);
    if (left.self == right.self) return {};
    // Of two unknowns the newer is solved, which keeps chains of them short.
    if (is_touchable(left) && (!is_touchable(right) || left.self > right.self)) {
      return solve(left.self, right.self);
    }
    if (is_touchable(right)) return solve(right.self, left.self);
    if (is_undecided(left) || is_undecided(right)) return defer(left.self, right.self);
    if (left.form == Form::Forall && right.form == Form::Forall) return unify_bodies(left, right);
    if (is_wrapped(left) != is_wrapped(right)) {
      return is_wrapped(left) ? unify(left.right, right.self) : unify(left.self, right.right);
    }
    if (!is_pair(left) || !is_pair(right) ||
        arena_.is_polymorphic(left.self) != arena_.is_polymorphic(right.self)) {
      return Clash{Clash::Cause::Different, left.self, right.self};
    }
    align(arena_, left, right);
    if (auto clash = unify(left.left, right.left)) return clash;
    return unify(left.right, right.right);
  }

  bool is_touchable(const View& type) const {
    return type.form == Form::Unknown && arena_.level_of(type.self) >= locality_.touchable_from;
  }

  bool is_undecided(const View& type) {
    return type.form == Form::Unknown || (type.form == Form::Var && locality_.has_equalities) ||
           arena_.is_family_call(type.self);
  }

  /// See Note [Constraints that are not classes].
  bool is_wrapped(const View& type) const {
    if (type.form != Form::App || !type.left.is_core()) return false;
    const auto* head = arena_.program().as<TypeCon>(type.left.core());
    return head && head->tycon == arena_.program().wired.holds;
  }

  std::optional<Clash> defer(Ty left, Ty right) {
    if (equal(arena_, left, right)) return {};
    if (deferred_) deferred_->emplace_back(left, right);
    if (!first_deferred_) first_deferred_ = {Clash::Cause::Deferred, left, right};
    return {};
  }

  bool may_reduce(Ty type) {
    if (!type.is_core()) return arena_.is_family_call(type);
    const Type& known = arena_.program()[type.core()];
    return known.has_family && (!known.has_vars || arena_.is_family_call(type));
  }

  std::optional<Clash> unify_bodies(const View& left, const View& right) {
    const Rigid out_of_reach{std::numeric_limits<std::uint32_t>::max()};
    const Ty variable = arena_.variable(arena_.new_rigid(left.name(), out_of_reach));
    return unify(arena_.instantiate(left.self, {variable}),
                 arena_.instantiate(right.self, {variable}));
  }

  std::optional<Clash> solve(Ty unknown, Ty type) {
    if (arena_.is_polymorphic(type)) return Clash{Clash::Cause::Polymorphic, unknown, type};
    if (locality_.defers_calls && may_reduce(type)) return defer(unknown, type);
    unknown_ = unknown;
    solution_ = type;
    arena_.for_each_leaf(type, [this](const View& leaf) { admit(leaf); });
    if (!clash_) {
      const Ty kind = arena_.view(unknown).kind;
      arena_.solve(unknown, type);
      if (kind && !locality_.is_of_kinds) learn_kind(arena_, type, kind);
    }
    // What is in the way may yet be rewritten away.
    if (clash_ && clash_->cause != Clash::Cause::Polymorphic &&
        (locality_.has_equalities || arena_.mentions_family(type))) {
      clash_.reset();
      return defer(unknown, type);
    }
    return clash_;
  }

  /// See Note [Unknowns and levels].
  void admit(const View& leaf) {
    const std::uint32_t level = arena_.level_of(unknown_);
    if (leaf.self == unknown_) {
      clash_ = {Clash::Cause::Infinite, unknown_, solution_};
    } else if (leaf.form == Form::Unknown) {
      arena_.lower(leaf.self, level);
    } else if (leaf.form == Form::Forall) {
      clash_ = {Clash::Cause::Polymorphic, unknown_, solution_};
    } else if (arena_.rigid(leaf.variable()).level > level) {
      clash_ = {Clash::Cause::Escapes, unknown_, leaf.self};
    }
  }

  Arena& arena_;
  Arena::Fuel fuel_;
  Locality locality_;
  std::vector<TypePair>* deferred_;
  std::optional<Clash> first_deferred_;
  Ty unknown_;
  Ty solution_;
  std::optional<Clash> clash_;
};

class Matcher {
 public:
  /// An instance is chosen for all that a type variable could stand for; a given is not.
  Matcher(Arena& arena, bool variables_may_vary)
      : arena_(arena), fuel_(arena), variables_may_vary_(variables_may_vary) {}

  Match match(Ty pattern, Ty target, std::vector<Ty>* bindings) {
    fuel_.burn();
    View left = arena_.view(pattern);
    if (bindings && left.form == Form::Bound) {
      Ty& bound = (*bindings)[bindings->size() - 1 - left.id];
      if (bound) return match(bound, target, nullptr);
      bound = target;
      return Match::Yes;
    }
    View right = arena_.view(target);
    if (left.self == right.self) return Match::Yes;
    if (may_vary(left) || may_vary(right)) return Match::Maybe;
    const bool is_call = arena_.is_family_call(left.self);
    if (is_call != arena_.is_family_call(right.self)) return Match::Maybe;
    const Match parts = match_parts(left, right, bindings);
    return is_call ? std::max(parts, Match::Maybe) : parts;
  }

 private:
  Match match_parts(View left, View right, std::vector<Ty>* bindings) {
    if (!is_pair(left) || !is_pair(right)) return Match::No;
    align(arena_, left, right);
    const Match first = match(left.left, right.left, bindings);
    return first == Match::No ? first : std::min(first, match(left.right, right.right, bindings));
  }

  bool may_vary(const View& type) const {
    return type.form == Form::Unknown || (variables_may_vary_ && type.form == Form::Var &&
                                          !arena_.rigid(type.variable()).hidden_by);
  }

  Arena& arena_;
  Arena::Fuel fuel_;
  bool variables_may_vary_;
};

}  // namespace

std::optional<Clash> unify(Arena& arena, Ty left, Ty right, const Locality& locality,
                           std::vector<TypePair>* deferred) {
  return Unifier(arena, locality, deferred).unify_whole(left, right);
}

Ty open_with_equalities(Arena& arena, Ty constructor, std::vector<Ty>& arguments) {
  for (View seen = arena.view(constructor); seen.form == Form::Forall;
       seen = arena.view(constructor)) {
    if (seen.left) {
      const std::vector<Ty> sides =
          arena.spine(arena.instantiate_open(seen.left, arguments)).arguments;
      unify(arena, sides[0], sides[1]);
    }
    arguments.push_back(
        seen.left ? arena.con(arena.program().wired.evidence)
                  : arena.unknown(seen.name(), arena.instantiate_open(seen.kind, arguments)));
    constructor = seen.right;
  }
  return arena.instantiate_open(constructor, arguments);
}

Match compare(Arena& arena, Ty left, Ty right) {
  if (left.is_core() && right.is_core()) return left == right ? Match::Yes : Match::No;
  return Matcher(arena, false).match(left, right, nullptr);
}

Match match(Arena& arena, Ty pattern, Ty target, std::vector<Ty>& bindings) {
  return Matcher(arena, true).match(pattern, target, &bindings);
}

}  // namespace pragmasim::types
