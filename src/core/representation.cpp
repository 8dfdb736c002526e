#include "core/representation.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/build.h"
#include "core/evidence.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim {
namespace {

class RepresentationMatcher {
 public:
  RepresentationMatcher(Program& program, Representations& known, Equalities* equalities = nullptr,
                        GivenRepresentations* given = nullptr)
      : program_(program), known_(known), equalities_(equalities), given_(given) {}

  bool same(TypeId left, TypeId right) {
    left = normalised(left);
    right = normalised(right);
    if (same_type(program_, left, right) || unwrappings_left_ == 0) return true;
    // A pair that comes up again while it is being compared shows no new difference.
    const std::uint64_t pair = std::uint64_t{left.index} << 32U | right.index;
    const auto [entry, is_new] = verdicts_.try_emplace(pair, true);
    bool& verdict = entry->second;
    if (is_new) verdict = same_parts(left, right) || same_unwrapped(left, right);
    return verdict;
  }

  TypeId unwrapped(TypeId type) {
    for (; unwrappings_left_ > 0; --unwrappings_left_) {
      const TypeId inside = inside_of(type);
      if (!inside) break;
      type = normalised(inside);
    }
    return type;
  }

  /// Takes a given `left ~R# right` apart, down to types whose shape is not known.
  void assume(TypeId left, TypeId right, TypeId evidence) {
    left = unwrapped(normalised(left));
    right = unwrapped(normalised(right));
    if (same_type(program_, left, right) || !assumed_.emplace(left, right).second) return;
    if (has_known_shape(left)) std::swap(left, right);
    if (!has_known_shape(left)) {
      (*given_)[left] = right;
      return;
    }
    const TypeSpine one = type_spine(program_, left);
    const TypeSpine other = type_spine(program_, right);
    if (one.tycon != other.tycon || one.arguments.size() != other.arguments.size()) {
      equalities_->assume(left, right, evidence);  // which finds it absurd
      return;
    }
    for (std::size_t i = 0; i < one.arguments.size(); ++i) {
      const Role role = role_of(program_, one.tycon, i);
      if (role == Role::Nominal)
        equalities_->assume(one.arguments[i], other.arguments[i], evidence);
      if (role == Role::Representational) assume(one.arguments[i], other.arguments[i], evidence);
    }
  }

 private:
  TypeId normalised(TypeId type) { return equalities_ ? equalities_->normalise(type).type : type; }

  bool is_family(TyConId tycon) const {
    return tycon && (program_[tycon].sort == TyConKind::TypeFamily ||
                     program_[tycon].sort == TyConKind::DataFamily);
  }

  bool has_known_shape(TypeId type) const {
    const TypeSpine spine = type_spine(program_, type);
    return spine.tycon && !is_family(spine.tycon) && !is_newtype(spine);
  }

  /// With `f ~R# g` given, `f a` is `g a`.
  TypeId by_givens(TypeId type) {
    if (!given_ || given_->empty()) return {};
    if (const auto found = given_->find(type); found != given_->end()) return found->second;
    const auto* app = program_.as<TypeApp>(type);
    if (!app) return {};
    const TypeId argument = app->argument;
    const TypeId function = by_givens(app->function);
    return function ? make_type(program_, TypeApp{function, argument}) : function;
  }

  /// What the type is a mere wrapper for, or none.
  TypeId inside_of(TypeId type) {
    if (const TypeId replaced = by_givens(type)) return replaced;
    const TypeSpine spine = type_spine(program_, type);
    if (spine.tycon == program_.wired.holds) return unwrap_newtype(program_, type);
    if (is_family(spine.tycon)) {
      return equalities_ && equalities_->may_reduce(spine.tycon) ? data_instance_of(program_, type)
                                                                 : TypeId{};
    }
    if (!is_newtype(spine) || spine.arguments.size() != program_[spine.tycon].arity) return {};
    return instantiate(program_, representation(spine.tycon), spine.arguments);
  }

  bool same_parts(TypeId left, TypeId right) {
    if (program_.as<TypeForall>(left) && program_.as<TypeForall>(right)) {
      const TypeId variable = fresh_variable();
      return same(instantiate(program_, left, {variable}),
                  instantiate(program_, right, {variable}));
    }
    const TypeSpine one = type_spine(program_, left);
    const TypeSpine other = type_spine(program_, right);
    if (one.head != other.head || one.arguments.size() != other.arguments.size()) return false;
    for (std::size_t i = 0; i < one.arguments.size(); ++i) {
      // A variable may stand for a type that can tell a newtype from what it wraps.
      const Role role = one.tycon ? role_of(program_, one.tycon, i) : Role::Nominal;
      if (role == Role::Phantom) continue;
      if (role == Role::Nominal ? !same_type(program_, one.arguments[i], other.arguments[i])
                                : !same(one.arguments[i], other.arguments[i]))
        return false;
    }
    return true;
  }

  bool same_unwrapped(TypeId left, TypeId right) {
    if (lacks_arguments(left) || lacks_arguments(right)) {
      const TypeId variable = fresh_variable();
      return same(make_type(program_, TypeApp{left, variable}),
                  make_type(program_, TypeApp{right, variable}));
    }
    const TypeId left_inside = unwrapped(left);
    const TypeId right_inside = unwrapped(right);
    if (left_inside == left && right_inside == right) return unwrappings_left_ == 0;
    return same(left_inside, right_inside);
  }

  bool is_newtype(const TypeSpine& spine) const {
    return spine.tycon && program_[spine.tycon].sort == TyConKind::Newtype;
  }

  bool lacks_arguments(TypeId type) const {
    const TypeSpine spine = type_spine(program_, type);
    return is_newtype(spine) && spine.arguments.size() < program_[spine.tycon].arity;
  }

  TypeId representation(TyConId newtype) {
    const TyCon& tycon = program_[newtype];
    const auto [entry, is_new] = known_.try_emplace(newtype, tycon.definition);
    TypeId& found = entry->second;
    if (!is_new) return found;
    std::vector<LocalId> parameters;
    std::vector<TypeId> arguments;
    for (std::uint32_t i = 0; i < tycon.arity; ++i) {
      arguments.push_back(fresh_variable());
      parameters.push_back(program_.as<TypeVar>(arguments.back())->local);
    }
    const TypeId inside = instantiate(program_, tycon.definition, arguments);
    found = forall_type(program_, parameters,
                        RepresentationMatcher(program_, known_).unwrapped(inside));
    return found;
  }

  TypeId fresh_variable() {
    return variable_type(program_, new_type_variable(program_, program_.names.intern("t")));
  }

  Program& program_;
  Representations& known_;
  Equalities* equalities_;
  GivenRepresentations* given_;
  std::set<std::pair<TypeId, TypeId>> assumed_;
  std::unordered_map<std::uint64_t, bool> verdicts_;
  /// Small, because `newtype G a = G (G [a])` makes as many types as its square.
  std::uint32_t unwrappings_left_ = 300;
};

}  // namespace

bool same_representation(Program& program, TypeId left, TypeId right, Representations& known) {
  return RepresentationMatcher(program, known).same(left, right);
}

Assumptions::Assumptions(Program& program, TypeId evidence, Representations& known)
    : program_(program), known_(known), equalities_(program) {
  std::set<TyConId> families;
  std::vector<TypeId> variables;
  for (const TypeId member : evidence_members(program, evidence)) {
    if (const auto* family = program.as<TypeCon>(member)) families.insert(family->tycon);
    const auto* variable = program.as<TypeVar>(member);
    if (variable && is_equality_kind(program, program[variable->local].kind))
      variables.push_back(member);
  }
  equalities_.restrict_to(std::move(families));
  for (const TyConId equality :
       {program.wired.nominal_equality, program.wired.representational_equality}) {
    for (const TypeId variable : variables) {
      const TypeSpine kind =
          type_spine(program, program[program.as<TypeVar>(variable)->local].kind);
      if (kind.tycon != equality) continue;
      const TypeId left = kind.arguments[0];
      const TypeId right = kind.arguments[1];
      if (equality == program.wired.nominal_equality) {
        equalities_.assume(left, right, variable);
      } else if (!prove_same_representation(left, right)) {
        RepresentationMatcher(program, known, &equalities_, &given_).assume(left, right, variable);
      }
    }
  }
}

bool Assumptions::prove_equal(TypeId left, TypeId right) {
  return equalities_.contradiction() ||
         same_type(program_, equalities_.normalise(left).type, equalities_.normalise(right).type);
}

bool Assumptions::prove_same_representation(TypeId left, TypeId right) {
  return equalities_.contradiction() ||
         RepresentationMatcher(program_, known_, &equalities_, &given_).same(left, right);
}

}  // namespace pragmasim
