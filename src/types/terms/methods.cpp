// The methods that an instance does not write, where typing them takes the solver.

#include "deriving/derive.h"
#include "types/terms/inference.h"

namespace pragmasim::types {
namespace {

/// What the method is in the instance `head`, without the class's own dictionary.
Ty method_type(Arena& arena, SymbolId selector, Ty head) {
  return arena.view(arena.instantiate(arena.program()[selector].type, arena.spine(head).arguments))
      .right;
}

/// Opens the foralls of a class, and wants its dictionary.
std::vector<Argument> class_arguments(Context& context, Ty head, const Origin& origin) {
  const std::vector<Ty> types = context.arena.spine(head).arguments;
  std::vector<Argument> arguments(types.begin(), types.end());
  arguments.emplace_back(context.solver.want(head, origin));
  return arguments;
}

}  // namespace

/// Gives the parameters that each method of the instance starts with.
std::vector<LocalId> Inference::assume_instance(const DeclaredInstance& instance) {
  std::vector<LocalId> parameters = instance.variables;
  for (const Ty predicate : instance.context)
    parameters.push_back(annotations_.new_dictionary(predicate));
  solver_.assume(instance.context,
                 std::span<const LocalId>(parameters).last(instance.context.size()));
  return parameters;
}

/// A default with a signature of its own may ask more of the instance than the method does.
void Inference::supply_default(const DeclaredInstance& instance, SymbolId selector,
                               SymbolId method) {
  const SymbolId fallback = program_[selector].default_method;
  if (!fallback || program_[fallback].type == program_[selector].type) return;
  const Scope scope(context_);
  std::vector<LocalId> parameters = assume_instance(instance);
  const Ty expected = skolemise(method_type(arena_, selector, instance.head), parameters);
  const Origin origin{instance.loc, Origin::Cause::DefaultMethod, program_[selector].name};
  std::vector<Argument> arguments = class_arguments(context_, instance.head, origin);
  const Ty actual = instantiate(method_type(arena_, fallback, instance.head), origin, arguments);
  syntax::TypingId call = annotations_.add({}, arguments);
  annotations_.convert(
      call, expected,
      {solver_.want(arena_.con(program_.wired.equality, {actual, expected}), origin)});
  annotations_.add_parameters(call, parameters);
  annotations_.define_as_call(method, fallback, call);
}

/// Reusing the method of another type is safe only if the roles in its type allow that.
void Inference::supply_coerced(const DeclaredInstance& instance, SymbolId selector,
                               SymbolId method) {
  const Ty expected = method_type(arena_, selector, instance.head);
  const Ty actual = method_type(arena_, selector, instance.representation);
  const TyConId subject = arena_.spine(arena_.view(instance.head).right).head.tycon();
  const auto is_data_family = [&](TyConId id) {
    return program_[id].sort == TyConKind::DataFamily;
  };
  const bool needs_evidence = instance.via || is_data_family(subject) ||
                              arena_.mentions_family(expected) ||
                              find_tycon(arena_, expected, is_data_family);
  if (!needs_evidence && deriving::stock_class(program_, program_[selector].owner)) return;
  const Scope scope(context_);
  const std::vector<LocalId> parameters = assume_instance(instance);
  const Origin origin{instance.loc, Origin::Cause::Deriving};
  const EvidenceId coercion =
      solver_.want(arena_.con(program_.wired.coercible, {actual, expected}), origin);
  if (!needs_evidence) return;
  syntax::TypingId call =
      annotations_.add({}, class_arguments(context_, instance.representation, origin));
  annotations_.convert(call, expected, {coercion});
  annotations_.add_parameters(call, parameters);
  annotations_.define_as_call(method, selector, call);
}

}  // namespace pragmasim::types
