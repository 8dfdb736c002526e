#include "desugar/unsafe_coerce.h"

#include <fmt/core.h>

#include "core/build.h"
#include "core/print_type.h"
#include "core/types.h"
#include "desugar/shapes.h"

namespace pragmasim::desugar {
namespace {

/// Without the newtypes and foralls around it, which the machine does not see. A recursive newtype
/// stays.
TypeId bare_type(Program& program, TypeId type) {
  constexpr int kMostLayers = 100;
  for (int layer = 0; layer < kMostLayers; ++layer) {
    if (program.as<TypeForall>(type)) {
      take_parameter(program, type);
    } else if (const TypeId inner = unwrap_newtype(program, type)) {
      type = inner;
    } else {
      break;
    }
  }
  return type;
}

/// The parameter of a function, or the first thing that a type's only constructor stores. None for
/// any other type.
TypeId first_part(Program& program, TypeId type) {
  const TyConId tycon = type_spine(program, type).tycon;
  if (const auto* function = program.as<TypeFun>(type)) return function->parameter;
  if (!tycon || program[tycon].sort != TyConKind::Data || program[tycon].constructors.size != 1)
    return {};
  for (const LocalId field :
       alternative_fields(program, program[program[tycon].constructors].front(), type)) {
    if (!is_type_variable(program[field])) return program[field].type;
  }
  return {};
}

/// A constraint that is a variable is taken to be one, as GHC too could coerce no other.
bool is_one_method(Program& program, TypeId type) {
  if (!program[type].is_dictionary) return false;
  const TyConId of_class = type_spine(program, bare_type(program, type)).tycon;
  return of_class == program.wired.holds || (of_class && program[of_class].members.size == 1);
}

}  // namespace

bool is_unsafe_coerce(const Program& program, SymbolId symbol) {
  const std::string_view name = program[program[symbol].name];
  return (name == "unsafeCoerce" || name == "unsafeCoerce#") && program.in_library(symbol);
}

ExprId dictionary_coercion(Program& program, TypeId from, TypeId to) {
  const TypeId source = bare_type(program, from);
  const TypeId had = first_part(program, source);
  const TypeId wanted = first_part(program, bare_type(program, to));
  if (!had || !wanted || program[had].is_dictionary == program[wanted].is_dictionary) return {};
  if (!is_one_method(program, had) && !is_one_method(program, wanted)) return {};
  if (program.as<TypeFun>(source) && program[had].is_dictionary) {
    return make_call(program, program.builtin("takingMethod"), {from, to}, {});
  }
  return make_stop(program, function_type(program, from, to),
                   fmt::format("the run reached an `unsafeCoerce` from `{}` to `{}`, which takes a "
                               "dictionary for its one method, and that is not supported",
                               type_text(program, from), type_text(program, to)));
}

}  // namespace pragmasim::desugar
