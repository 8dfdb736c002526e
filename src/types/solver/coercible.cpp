#include "types/solver/coercible.h"

#include <map>
#include <set>

#include "base/diagnostics.h"
#include "core/evidence.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim::types {
namespace {

/// Works on frozen types, in which an unknown is just another variable.
class CoercionFinder {
 public:
  CoercionFinder(Arena& arena, Givens& givens, GivensId in, const SeesConstructor& sees_constructor)
      : arena_(arena),
        program_(arena.program()),
        locality_(givens.locality(in)),
        rules_(givens.rules(in)),
        sees_constructor_(sees_constructor) {
    for (const GivenEquality& given : givens.equalities(in)) {
      if (given.is_nominal) continue;
      assume(arena.freeze(given.left), arena.freeze(given.right),
             arena.variable(given.variable).core());
    }
  }

  Coercion find(Ty left, Ty right) {
    compare(arena_.freeze(left), arena_.freeze(right));
    if (rules_.contradiction() && found_.obstacle) return {rules_.contradiction()};
    return found_;
  }

 private:
  static constexpr std::size_t kMostSteps = 5000;

  void add_proof(TypeId& proof, TypeId more) {
    if (more) proof = merged_evidence(program_, {proof, more});
  }

  /// What the type is a wrapper for, if that can be known here.
  Proved unwrapped_once(TypeId type) {
    if (const auto given = givens_.find(type); given != givens_.end()) return given->second;
    const TypeId instance = data_instance_of(program_, type);
    const TypeSpine spine = type_spine(program_, instance ? instance : type);
    if (!spine.tycon) return {};
    const TyCon& tycon = program_[spine.tycon];
    if (tycon.sort != TyConKind::Newtype || !sees_constructor_(spine.tycon)) return {};
    if (!instance) return {unwrap_newtype(program_, type)};
    return {unwrap_newtype(program_, instance), tycon_type(program_, tycon.parent)};
  }

  TypeId unwrapped(TypeId type, TypeId& proof) {
    for (;;) {
      if (++steps_ > kMostSteps) {
        throw LimitReached(
            "the newtypes of this coercion do not unwrap within the limit of 5000 steps");
      }
      const Proved normal = rules_.normalise(type);
      add_proof(proof, normal.evidence);
      const Proved inside = unwrapped_once(normal.type);
      if (!inside.type) return normal.type;
      add_proof(proof, inside.evidence);
      type = inside.type;
    }
  }

  bool is_data(TyConId tycon) const { return tycon && program_[tycon].sort == TyConKind::Data; }

  bool is_partial_newtype(const TypeSpine& type) const {
    return type.tycon && program_[type.tycon].sort == TyConKind::Newtype &&
           type.arguments.size() < program_[type.tycon].arity && sees_constructor_(type.tycon);
  }

  bool is_unknown(TypeId type) {
    return program_.as<TypeVar>(type) && !arena_.thaw(type).is_core();
  }

  /// One that no unknown may stand for.
  TypeId new_variable(Name name) {
    return arena_.variable(arena_.new_rigid(name, {UINT32_MAX})).core();
  }

  /// Turns a given into rules for `unwrapped`.
  void assume(TypeId left, TypeId right, TypeId proof) {
    left = unwrapped(left, proof);
    right = unwrapped(right, proof);
    if (left == right) return;
    const TypeSpine one = type_spine(program_, left);
    const TypeSpine other = type_spine(program_, right);
    if (is_data(one.tycon) && one.tycon == other.tycon &&
        one.arguments.size() == other.arguments.size()) {
      for (std::size_t i = 0; i < one.arguments.size(); ++i) {
        if (role_of(program_, one.tycon, i) == Role::Representational)
          assume(one.arguments[i], other.arguments[i], proof);
      }
      return;
    }
    if (program_.as<TypeVar>(right) || is_data(one.tycon)) std::swap(left, right);
    if (!occurs_in(program_, left, right)) givens_[left] = {right, proof};
  }

  void fail(TypeId left, TypeId right, TypeId nominal_in = {}) {
    if (found_.obstacle) return;
    found_.obstacle = {arena_.thaw(left), arena_.thaw(right),
                       nominal_in ? arena_.thaw(nominal_in) : Ty{}};
  }

  void equate(TypeId left, TypeId right, TypeId within) {
    if (left != right && unify(arena_, arena_.thaw(left), arena_.thaw(right), locality_))
      fail(left, right, within);
  }

  void compare(TypeId left, TypeId right) {
    // A pair that comes up again, through a recursive newtype, shows no new difference.
    if (left == right || !compared_.emplace(left, right).second) return;
    left = unwrapped(left, found_.proof);
    right = unwrapped(right, found_.proof);
    if (same_type(program_, left, right)) return;
    if (const auto* forall = program_.as<TypeForall>(left);
        forall && program_.as<TypeForall>(right)) {
      const TypeId variable = new_variable(forall->name);
      compare(instantiate(program_, left, {variable}), instantiate(program_, right, {variable}));
      return;
    }
    const TypeSpine one = type_spine(program_, left);
    const TypeSpine other = type_spine(program_, right);
    if (one.tycon && one.tycon == other.tycon && one.arguments.size() == other.arguments.size()) {
      compare_arguments(one, other, left);
      return;
    }
    if ((is_partial_newtype(one) || is_partial_newtype(other)) && !is_unknown(left) &&
        !is_unknown(right)) {
      const TypeId variable = new_variable(program_.names.intern("a"));
      compare(make_type(program_, TypeApp{left, variable}),
              make_type(program_, TypeApp{right, variable}));
      return;
    }
    const auto ours = split_application(program_, left);
    const auto theirs = split_application(program_, right);
    if (!ours || !theirs || (one.tycon && other.tycon)) {
      fail(left, right);
      return;
    }
    // Nothing is known of the role of a variable's parameter.
    compare(ours->function, theirs->function);
    equate(ours->argument, theirs->argument, left);
  }

  void compare_arguments(const TypeSpine& one, const TypeSpine& other, TypeId within) {
    for (std::size_t i = 0; i < one.arguments.size(); ++i) {
      switch (role_of(program_, one.tycon, i)) {
        case Role::Phantom: break;
        case Role::Representational: compare(one.arguments[i], other.arguments[i]); break;
        case Role::Nominal: equate(one.arguments[i], other.arguments[i], within); break;
      }
    }
  }

  Arena& arena_;
  Program& program_;
  Locality locality_;
  Equalities& rules_;
  const SeesConstructor& sees_constructor_;
  std::map<TypeId, Proved> givens_;
  std::set<std::pair<TypeId, TypeId>> compared_;
  Coercion found_;
  std::size_t steps_ = 0;
};

}  // namespace

Coercion find_coercion(Arena& arena, Givens& givens, GivensId in,
                       const SeesConstructor& sees_constructor, Ty left, Ty right) {
  return CoercionFinder(arena, givens, in, sees_constructor).find(left, right);
}

}  // namespace pragmasim::types
