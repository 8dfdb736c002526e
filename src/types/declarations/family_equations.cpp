#include "types/declarations/family_equations.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/equalities.h"
#include "core/families.h"
#include "core/types.h"
#include "types/declarations/instances.h"
#include "types/obstacles.h"

namespace pragmasim::types {
namespace {

/// With new variables, whose names the equation no longer has.
std::string equation_text(Context& context, const Axiom& axiom) {
  Arena& arena = context.arena;
  std::vector<Ty> variables(axiom.variable_count);
  for (Ty& variable : variables) variable = arena.unknown();
  TypeWriter write(arena);
  return write(arena.instantiate_open(axiom.left, variables));
}

/// Reduction ends if each call on the right is smaller than the left, and has no call inside.
void check_reduction_ends(Context& context, Ty left, Ty part, SourceLoc loc) {
  Arena& arena = context.arena;
  if (!arena.mentions_family(part)) return;
  if (!arena.is_family_call(part)) {
    const View seen = arena.view(part);
    if (seen.left) check_reduction_ends(context, left, seen.left, loc);
    check_reduction_ends(context, left, seen.right, loc);
    return;
  }
  const auto has_call = [&](Ty argument) { return arena.mentions_family(argument); };
  const bool is_nested = std::ranges::any_of(written_arguments(arena, part), has_call);
  if (!is_nested && is_smaller(arena, part, left)) return;
  TypeWriter write(arena);
  const std::string call = write(part);
  context.errors.require(
      syntax::Extension::UndecidableInstances, loc,
      is_nested ? fmt::format("the call {}, which has a family among its arguments,", call)
                : fmt::format("the call {}, which is no smaller than the left side {},", call,
                              write(left)));
}

bool are_distinct_variables(Arena& arena, Items<Ty> types) {
  return std::ranges::all_of(types, [&](Ty it) { return arena.view(it).form == Form::Var; }) &&
         leaves_of(arena, types).size() == types.size();
}

/// Such a right side could be the same as that of any other equation.
void check_injective_result(Context& context, Ty left, Ty right, SourceLoc loc) {
  Arena& arena = context.arena;
  const TyCon& family = context.program[arena.spine(left).head.tycon()];
  if (family.injective == 0) return;
  const bool is_call = arena.is_family_call(right);
  if (!is_call && (arena.view(right).form != Form::Var ||
                   are_distinct_variables(arena, written_arguments(arena, left))))
    return;
  context.written.fail(
      loc, fmt::format("`{}` is declared injective, so its result cannot be {}",
                       context.program[family.name],
                       is_call ? "a family's call" : "a variable, unless its arguments all are"));
}

/// In `F (Proxy a) = G a`, the kind of `a` is an argument of `G`, but `Proxy` has erased it. Such a
/// kind is taken to be `Type`.
Ty default_lost_kinds(Arena& arena, Ty part, const std::set<Ty>& kept, bool is_in_kind) {
  const Program& program = arena.program();
  const View seen = arena.view(part);
  const bool is_lost =
      seen.form == Form::Var ? !kept.contains(seen.self) : seen.tycon() == program.wired.any_kind;
  if (is_lost && is_in_kind) return arena.con(program.wired.type_kind);
  if (seen.form != Form::App && seen.form != Form::Fun) return part;
  const Spine spine = arena.spine(part);
  const std::size_t kinds = spine.head.tycon() ? program[spine.head.tycon()].kind_arity : 0;
  Ty whole = spine.head.self;
  for (std::size_t i = 0; i < spine.arguments.size(); ++i) {
    whole = arena.app(whole,
                      default_lost_kinds(arena, spine.arguments[i], kept, is_in_kind || i < kinds));
  }
  return whole;
}

Axiom read_equation(Context& context, const syntax::FamilyEquation& equation) {
  WrittenTypes& written = context.written;
  const WrittenTypes::Scope scope(written);
  context.arena.place = equation.loc;
  std::vector<LocalId> variables;
  const Ty kind = written.unknown_kind();
  const Ty left = read_family_head(context, equation.left, TyConKind::TypeFamily, kind, variables);
  Ty right = written.read(equation.right, kind, WrittenTypes::Place::Argument);
  written.close_kinds(variables, {left}, WrittenTypes::OpenKinds::Generalised);
  const std::set<Ty> kept = leaves_of(context.arena, {left});
  right = default_lost_kinds(context.arena, right, kept, false);
  const Ty erased = context.arena.con(context.program.wired.any_kind);
  if (occurs_in(context.program, erased.core(), context.core(right)) ||
      !std::ranges::includes(kept, leaves_of(context.arena, {right}))) {
    written.fail(equation.right.loc,
                 "a right side with a variable that the left side has only in a kind, or not at "
                 "all, is not supported");
  }
  check_injective_result(context, left, right, equation.right.loc);
  const bool is_default =
      !equation.left.in_instance && context.program[equation.left.family].parent;
  if (is_default &&
      !are_distinct_variables(context.arena, written_arguments(context.arena, left))) {
    written.fail(equation.loc,
                 "outside an instance of its class, an associated type can only have a "
                 "default, whose arguments are distinct variables");
  }
  if (!context.errors.has(syntax::Extension::UndecidableInstances)) {
    check_reduction_ends(context, left, right, equation.right.loc);
  }
  return make_axiom(context, equation.loc, left, right);
}

[[noreturn]] void report_conflict(Context& context, const Axiom& axiom, const Axiom& other,
                                  std::string_view problem) {
  const Program& program = context.program;
  context.written.fail(
      axiom.loc,
      fmt::format("the equations of `{}` for {} and for {} {}", program[program[axiom.family].name],
                  equation_text(context, axiom), equation_text(context, other), problem),
      {fmt::format("the other is declared {}",
                   whereabouts(program, context.id, other.module, other.loc))});
}

void check_injective(Context& context, const Axiom& axiom, Items<Axiom> earlier) {
  Program& program = context.program;
  if (program[axiom.family].injective == 0) return;
  if (break_injectivity(program, axiom, axiom)) {
    context.written.fail(
        axiom.loc,
        fmt::format("`{}` is declared injective, but this result does not determine its arguments",
                    program[program[axiom.family].name]));
  }
  for (const Axiom& other : earlier) {
    if (!break_injectivity(program, axiom, other)) continue;
    // In a closed family, an equation before it may take the arguments for which they would clash.
    if (program[axiom.family].is_closed && program[axiom.right].open_foralls > 0) continue;
    report_conflict(context, axiom, other,
                    "have the same result, but the family is declared injective");
  }
}

/// An equation in a class instance has the kinds of the instance, and can name its variables. Gives
/// the instance's head, or none if it cannot be read yet.
Ty enter_instance(Context& context, SourceLoc loc, std::vector<LocalId>& variables) {
  const auto& instances = context.tree.instances;
  const auto found =
      std::ranges::lower_bound(instances, loc, {}, &syntax::InstanceDeclaration::loc);
  if (found == instances.end() || found->loc != loc) return {};
  // Its errors are reported when its own turn comes, and all types are declared.
  const std::size_t errors_before = context.errors.count();
  DeclaredInstance instance;
  is_well_formed([&] { read_instance_types(context, *found, instance); });
  context.errors.retract_from(errors_before);
  variables = instance.variables;
  return instance.head;
}

void share_kinds(Context& context, Ty left, Ty instance) {
  Arena& arena = context.arena;
  const Spine actual = arena.spine(left);
  const TyCon& family = context.program[actual.head.tycon()];
  if (family.parent != class_of(arena, instance)) return;
  std::vector<Ty> others;
  const Spine expected = arena.spine(associated_call(arena, actual.head.tycon(), instance, others));
  for (std::size_t i = 0; i < family.kind_arity; ++i) {
    if (std::ranges::count(others, expected.arguments[i]) == 0)
      unify(arena, actual.arguments[i], expected.arguments[i]);
  }
}

/// The equations in a class instance are for its own types.
void check_belongs(Context& context, const Axiom& axiom, Ty head) {
  std::vector<Ty> others;
  const Ty call = associated_call(context.arena, axiom.family, head, others);
  const std::vector<Ty> expected = context.arena.spine(call).arguments;
  const std::vector<Ty> actual = context.arena.spine(axiom.left).arguments;
  std::vector<Ty> bindings(axiom.variable_count);
  for (std::size_t i = 0; i < expected.size() && i < actual.size(); ++i) {
    if (std::ranges::count(others, expected[i]) > 0) continue;
    const bool is_too_general = i >= context.program[axiom.family].kind_arity &&
                                context.arena.view(actual[i]).form == Form::Bound &&
                                context.arena.view(expected[i]).form != Form::Var;
    if (!is_too_general && match(context.arena, actual[i], expected[i], bindings) == Match::Yes)
      continue;
    context.written.fail(
        axiom.loc, fmt::format("this equation is for {}, but it stands in the instance {}",
                               equation_text(context, axiom), TypeWriter(context.arena)(head)));
  }
}

}  // namespace

Ty read_family_head(Context& context, const syntax::FamilyHead& head, TyConKind sort, Ty kind,
                    std::vector<LocalId>& variables) {
  WrittenTypes& written = context.written;
  const TyCon& family = context.program[head.family];
  const std::string_view name = context.program[family.name];
  if (family.sort != sort) {
    written.fail(head.applied.loc, fmt::format("`{}` is not a {} family", name,
                                               sort == TyConKind::DataFamily ? "data" : "type"));
  }
  const Ty instance =
      head.in_instance && family.parent && family.definition && family.kind_arity > 0
          ? enter_instance(context, head.in_instance, variables)
          : Ty{};
  std::ranges::copy(written.bind(head.binders), std::back_inserter(variables));
  if (!head.has_forall) written.bind_free({&head.applied, 1}, variables);
  const Ty left = written.family_head(head.applied, kind);
  if (instance) share_kinds(context, left, instance);
  const std::vector<Ty> arguments = written_arguments(context.arena, left);
  const std::size_t arity = family.arity - family.kind_arity;
  if (sort == TyConKind::TypeFamily && arguments.size() != arity) {
    written.fail(head.applied.loc,
                 fmt::format("an equation of `{}` must have {}", name, counted(arity, "argument")));
  }
  for (const Ty argument : arguments) {
    if (!context.arena.mentions_family(argument)) continue;
    written.fail(
        head.applied.loc,
        fmt::format("the left side of an equation cannot match {}, which calls a type family",
                    TypeWriter(context.arena)(argument)));
  }
  return left;
}

Axiom make_axiom(Context& context, SourceLoc loc, Ty left, Ty right) {
  Program& program = context.program;
  std::vector<LocalId> variables;
  collect_variables(program, context.core(left), variables);
  return {.family = type_spine(program, context.core(left)).tycon,
          .module = context.id,
          .loc = loc,
          .variable_count = static_cast<std::uint32_t>(variables.size()),
          .left = abstract_variables(program, variables, context.core(left)),
          .right = abstract_variables(program, variables, context.core(right))};
}

void add_family_instance(Context& context, const Axiom& axiom) {
  Program& program = context.program;
  const TyCon& family = program[axiom.family];
  if (family.is_closed) {
    context.written.fail(axiom.loc,
                         fmt::format("`{}` is a closed family, so it can have no more equations",
                                     program[family.name]));
  }
  // Equations with different arguments can still break injectivity.
  std::vector<Axiom> others = possible_axioms(
      program, family.injective == 0 ? axiom.left : tycon_type(program, axiom.family));
  std::erase_if(others, [&](const Axiom& other) { return !context.arena.sees(other.module); });
  for (const Axiom& other : others) {
    if (!are_compatible(program, axiom, other))
      report_conflict(context, axiom, other, "overlap, with different results");
  }
  check_injective(context, axiom, others);
  add_axiom(program, axiom);
}

void associate_family(Context& context, const Header& family, const Header& of_class) {
  Program& program = context.program;
  TyCon& owner = program.tycons.edit(of_class.tycon);
  std::vector<TyConId> families(program[owner.families].begin(), program[owner.families].end());
  families.push_back(family.tycon);
  owner.families = program.list(families);

  std::vector<Ty> arguments;
  for (const LocalId parameter : of_class.parameters) {
    const bool is_shared = std::ranges::count(family.parameters, parameter) > 0;
    arguments.push_back(is_shared ? context.arena.variable(parameter) : tuple_type(program, {}));
  }
  if (!arguments.empty() && leaves_of(context.arena, arguments).empty() &&
      family.kind_variables.empty()) {
    context.errors.report(family.source->loc, fmt::format("`{}` mentions no variable of its class",
                                                          program[program[family.tycon].name]));
  }
  program.tycons.edit(family.tycon).definition =
      quantified(context, family.parameters, context.arena.con(of_class.tycon, arguments));
}

void declare_family(Context& context, const Header& header,
                    const syntax::FamilyDeclaration& family) {
  TyCon& tycon = context.program.tycons.edit(header.tycon);
  constexpr std::size_t kMaskBits = 32;
  for (std::size_t i = 0; i < std::min(kMaskBits, header.parameters.size()); ++i) {
    if (std::ranges::count(family.injective, context.program[header.parameters[i]].name) > 0)
      tycon.injective |= 1U << i;
  }
  context.written.in_scope.clear();
  tycon.is_closed = family.is_closed;
  std::vector<Axiom> equations;
  for (const syntax::FamilyEquation& equation : family.equations) {
    is_well_formed([&] {
      const Axiom axiom = read_equation(context, equation);
      if (axiom.family != header.tycon) {
        context.written.fail(equation.loc, fmt::format("this is not an equation of `{}`",
                                                       context.program[tycon.name]));
      }
      if (family.is_closed) check_injective(context, axiom, equations);
      equations.push_back(axiom);
    });
  }
  tycon.equations = context.program.list(equations);
}

void declare_type_instances(Context& context) {
  const auto note_place = [&](const syntax::FamilyHead& head, const Axiom& axiom) {
    const TyCon& family = context.program[axiom.family];
    if (head.in_instance && family.parent) {
      context.associated_equations.emplace(head.in_instance, axiom);
    } else if (head.in_instance || family.parent) {
      context.written.fail(
          axiom.loc,
          fmt::format(
              fmt::runtime(family.parent
                               ? "an equation of `{}` must stand in an instance of its class"
                               : "`{}` is not associated with this class"),
              context.program[family.name]));
    }
  };
  for (const syntax::FamilyEquation& equation : context.tree.type_instances) {
    is_well_formed([&] {
      const Axiom axiom = read_equation(context, equation);
      note_place(equation.left, axiom);
      add_family_instance(context, axiom);
    });
  }
  for (const syntax::TypeDeclaration& type : context.tree.types) {
    const auto* data = std::get_if<syntax::DataDeclaration>(&type.node);
    if (!data || !data->instance_of) continue;
    for (const Axiom& axiom : context.program[context.program[type.name.tycon].equations]) {
      is_well_formed([&] { note_place(*data->instance_of, axiom); });
    }
  }
}

Ty associated_call(Arena& arena, TyConId family, Ty head, std::vector<Ty>& others) {
  Program& program = arena.program();
  TypeId of_class = program[family].definition;
  while (const auto* forall = program.as<TypeForall>(of_class)) of_class = forall->body;
  std::vector<Ty> arguments(program[family].arity);
  const std::vector<Ty> types = arena.spine(head).arguments;
  const std::vector<TypeId> variables = type_spine(program, of_class).arguments;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (const auto* bound = program.as<TypeBound>(variables[i]))
      arguments[arguments.size() - 1 - bound->index] = types[i];
  }
  std::size_t next = 0;
  for (Ty& argument : arguments) {
    if (argument) continue;
    if (next == others.size())
      others.push_back(arena.variable(arena.new_rigid(program.names.intern("t"), {})));
    argument = others[next++];
  }
  return arena.con(family, arguments);
}

void complete_associated_types(Context& context, Ty head, SourceLoc loc) {
  Program& program = context.program;
  const TyConId of_class = class_of(context.arena, head);
  std::set<TyConId> given;
  for (auto [at, end] = context.associated_equations.equal_range(loc); at != end; ++at) {
    const Axiom& axiom = at->second;
    if (program[axiom.family].parent != of_class) {
      context.written.fail(axiom.loc, fmt::format("`{}` is not associated with this class",
                                                  program[program[axiom.family].name]));
    }
    check_belongs(context, axiom, head);
    given.insert(axiom.family);
  }
  for (const TyConId family : program[program[of_class].families]) {
    if (given.contains(family) || program[family].equations.empty() ||
        has_lost_equation(context, family, loc))
      continue;
    const Axiom& fallback = program[program[family].equations][0];
    std::vector<Ty> others;
    const Ty call = associated_call(context.arena, family, head, others);
    std::vector<Ty> bindings(fallback.variable_count);
    if (match(context.arena, fallback.left, call, bindings) != Match::Yes) continue;
    add_family_instance(
        context,
        make_axiom(context, loc, call, context.arena.instantiate_open(fallback.right, bindings)));
  }
}

}  // namespace pragmasim::types
