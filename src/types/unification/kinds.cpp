#include "types/unification/kinds.h"

#include <algorithm>

#include "core/families.h"
#include "types/unification/unify.h"

namespace pragmasim::types {
namespace {

class KindLearner {
 public:
  explicit KindLearner(Arena& arena) : arena_(arena), fuel_(arena) {}

  void learn(Ty type, Ty kind) {
    fuel_.burn();
    std::vector<TypePair> arguments;
    const Ty actual = apply(arena_.spine(type), arguments);
    if (!actual) return;
    equate(actual, kind);
    for (const auto& [argument, expected] : arguments) {
      if (!arena_.has_unknowns(kind)) return;
      if (arena_.has_unknowns(expected)) learn(argument, expected);
    }
  }

  void infer_arguments(Ty type) {
    fuel_.burn();
    if (arena_.view(type).self.is_core()) return;
    const Spine spine = arena_.spine(type);
    const TyConId head = spine.head.tycon();
    const auto is_open = [&](Ty part) { return arena_.has_unknowns(part); };
    if (head && std::ranges::any_of(kind_arguments(spine), is_open)) {
      std::vector<TypePair> arguments;
      apply(spine, arguments);
      for (const auto& [argument, expected] : arguments) learn(argument, expected);
    }
    for (const Ty argument : spine.arguments) infer_arguments(argument);
  }

 private:
  void equate(Ty left, Ty right) { unify(arena_, left, right, {.is_of_kinds = true}); }

  std::span<const Ty> kind_arguments(const Spine& spine) const {
    const TyConId head = spine.head.tycon();
    const std::size_t count = head ? arena_.program()[head].kind_arity : 0;
    return std::span(spine.arguments).first(std::min(count, spine.arguments.size()));
  }

  Ty head_kind(const Spine& spine) {
    if (spine.head.form == Form::Con) {
      std::vector<Ty> variables;
      const Ty kind = instantiate_kind(arena_, spine.head.tycon(), variables);
      const std::span<const Ty> given = kind_arguments(spine);
      for (std::size_t i = 0; i < given.size(); ++i) equate(variables[i], given[i]);
      return kind;
    }
    if (spine.head.form == Form::Unknown && !spine.head.kind) {
      const Ty kind = arena_.unknown_at(arena_.level_of(spine.head.self));
      arena_.set_kind(spine.head.self, kind);
      return kind;
    }
    const Ty noted = spine.head.form == Form::Var       ? arena_.rigid(spine.head.variable()).kind
                     : spine.head.form == Form::Unknown ? spine.head.kind
                                                        : Ty{};
    return noted ? arena_.fill_erased(noted) : noted;
  }

  /// The kind of the application, if it can be told. Pairs each argument with its parameter's kind.
  Ty apply(const Spine& spine, std::vector<TypePair>& arguments) {
    Ty kind = head_kind(spine);
    if (!kind) return {};
    for (const Ty argument : std::span(spine.arguments).subspan(kind_arguments(spine).size())) {
      const KindParameter parameter = take_parameter(arena_, kind);
      if (!parameter.kind) return {};
      if (parameter.variable) equate(parameter.variable, argument);
      arguments.emplace_back(argument, parameter.kind);
    }
    return kind;
  }

  Arena& arena_;
  Arena::Fuel fuel_;
};

}  // namespace

std::size_t inferred_kind_count(Arena& arena, Ty type) {
  std::size_t count = 0;
  for (View seen = arena.view(type);
       seen.form == Form::Forall && is_inferred_kind(arena.program(), seen.name());
       seen = arena.view(seen.right)) {
    ++count;
  }
  return count;
}

std::vector<Ty> written_arguments(Arena& arena, Ty type) {
  Spine spine = arena.spine(type);
  if (const TyConId head = spine.head.tycon()) {
    const auto count =
        std::min<std::ptrdiff_t>(arena.program()[head].kind_arity, std::ssize(spine.arguments));
    spine.arguments.erase(spine.arguments.begin(), spine.arguments.begin() + count);
  }
  return std::move(spine.arguments);
}

Ty instantiate_kind(Arena& arena, TyConId tycon, std::vector<Ty>& variables) {
  Program& program = arena.program();
  const TyCon& declared = program[tycon];
  if (declared.sort == TyConKind::Promoted) {
    return open_with_equalities(arena, program[program[declared.members][0]].type, variables);
  }
  if (declared.sort == TyConKind::Literal) {
    const bool is_number = natural_of(program, arena.con(tycon).core()).has_value();
    return arena.con(program.builtin_tycon(is_number ? "Nat" : "Symbol"));
  }
  // `Type` and `Constraint` themselves.
  if (!declared.kind) return declared.module ? arena.unknown() : arena.con(program.wired.type_kind);
  return arena.fill_erased(arena.open(declared.kind, [&](Name name, Ty kind) {
    return variables.emplace_back(arena.unknown(name, kind));
  }));
}

KindParameter take_parameter(Arena& arena, Ty& kind) {
  if (arena.view(kind).form == Form::Unknown) {
    const Name hint = arena.program().names.intern("k");
    unify(arena, kind, arena.fun(arena.unknown(hint), arena.unknown(hint)), {.is_of_kinds = true});
  }
  const View arrow = arena.view(kind);
  if (arrow.form != Form::Fun) return {};
  kind = arrow.right;
  if (arena.view(arrow.left).form != Form::App) return {arrow.left};
  const Spine named = arena.spine(arrow.left);
  if (named.head.tycon() != arena.program().wired.named_kind) return {arrow.left};
  return {named.arguments[1], named.arguments[0]};
}

void learn_kind(Arena& arena, Ty type, Ty kind) {
  // Every unknown that is solved comes here, and few have anything to learn.
  if (kind.is_core()) {
    View head = arena.view(type);
    while (head.form == Form::App && !head.self.is_core()) head = arena.view(head.left);
    const bool has_kind_arguments = head.tycon() && arena.program()[head.tycon()].kind_arity > 0;
    if (!has_kind_arguments && head.kind.is_core()) return;
  }
  KindLearner(arena).learn(type, arena.fill_erased(kind));
}

void infer_kind_arguments(Arena& arena, Ty type) { KindLearner(arena).infer_arguments(type); }

}  // namespace pragmasim::types
