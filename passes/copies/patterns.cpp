#include "passes/copies/patterns.h"

#include <algorithm>

#include "core/build.h"
#include "core/print_type.h"
#include "core/terms.h"
#include "core/types.h"
#include "passes/remarks.h"
#include "passes/terms/dictionaries.h"

namespace pragmasim::passes {
namespace {

/// The leading types and dictionaries, up to the last known dictionary.
std::span<const ExprId> deciding_arguments(const Program& program, Items<ExprId> arguments) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < arguments.size() && !is_ordinary(program, arguments[i]); ++i) {
    if (is_known_dictionary(program, arguments[i])) count = i + 1;
  }
  return arguments.first(count);
}

/// For each type argument that no known dictionary depends on, a fresh variable; else none.
std::vector<LocalId> free_type_parameters(Program& program, TypeId type,
                                          std::span<const ExprId> arguments) {
  std::vector<LocalId> variables(arguments.size());
  std::vector<LocalId> fixed;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (const auto* forall = program.as<TypeForall>(type)) {
      variables[i] = new_type_variable(program, forall->name, forall->kind);
      type = instantiate(program, type, {variable_type(program, variables[i])});
      continue;
    }
    const TypeFun& function = *program.as<TypeFun>(type);
    if (is_known_dictionary(program, arguments[i])) {
      collect_variables(program, function.parameter, fixed);
    }
    type = function.result;
  }
  for (LocalId& variable : variables) {
    if (std::ranges::count(fixed, variable) > 0) variable = {};
  }
  return variables;
}

LocalId dictionary_parameter(Program& program, TypeId type) {
  const std::string_view of_class = program[program[type_spine(program, type).tycon].name];
  return new_local(program, program.names.intern("$d" + std::string(of_class)), type);
}

class Matcher {
 public:
  Matcher(Program& program, std::span<const LocalId> parameters)
      : program_(program), parameters_(parameters), found_(parameters.size()) {}

  bool match(ExprId pattern, ExprId actual) {
    if (is_type_arg(program_, pattern)) {
      return is_type_arg(program_, actual) && match(program_[pattern].type, program_[actual].type);
    }
    if (const auto* ref = program_.as<LocalRef>(pattern)) {
      ExprId* found = slot(ref->local);
      if (found && !*found) *found = actual;
      return found;
    }
    // The type arguments decide what a dictionary is cast to.
    if (const auto* cast = program_.as<Cast>(pattern)) {
      return program_.as<Cast>(actual) && match(cast->operand, without_cast(program_, actual));
    }
    const Call expected = as_call(program_, pattern);
    const Call given = as_call(program_, actual);
    const SymbolId head = referenced_symbol(program_, expected.head);
    return head && head == referenced_symbol(program_, given.head) &&
           std::ranges::equal(expected.arguments, given.arguments,
                              [&](ExprId left, ExprId right) { return match(left, right); });
  }

  std::vector<ExprId>& found() { return found_; }

 private:
  bool match(TypeId pattern, TypeId actual) {
    if (!program_[pattern].has_vars) return same_type(program_, pattern, actual);
    if (const auto* variable = program_.as<TypeVar>(pattern)) {
      ExprId* found = slot(variable->local);
      if (!found) return pattern == actual;
      if (!*found) *found = make_type_arg(program_, actual);
      return same_type(program_, program_[*found].type, actual);
    }
    const auto expected = halves(pattern);
    const auto given = halves(actual);
    return expected && given && match(expected->function, given->function) &&
           match(expected->argument, given->argument);
  }

  /// `a -> b` is `(->) a` applied to `b`.
  std::optional<TypeApp> halves(TypeId type) {
    if (const auto* app = program_.as<TypeApp>(type)) return *app;
    const auto* function = program_.as<TypeFun>(type);
    if (!function) return std::nullopt;
    return TypeApp{tycon_type(program_, program_.wired.arrow, {function->parameter}),
                   function->result};
  }

  ExprId* slot(LocalId local) {
    const auto position = std::ranges::find(parameters_, local);
    return position == parameters_.end() ? nullptr : &found_[position - parameters_.begin()];
  }

  Program& program_;
  std::span<const LocalId> parameters_;
  std::vector<ExprId> found_;
};

ExprId canonical_dictionary(Program& program, Cloner& cloner, ExprId dictionary) {
  dictionary = original_dictionary(program, cloner, dictionary);
  if (!program.as<App>(dictionary)) return dictionary;
  return map_children(program, dictionary, [&](ExprId part) {
    return is_dictionary(program, part) ? canonical_dictionary(program, cloner, part) : part;
  });
}

}  // namespace

Pattern as_pattern(const Program& program, ExprId pattern) {
  const auto* lambda = program.as<Lambda>(pattern);
  const Call call = as_call(program, lambda ? lambda->body : pattern);
  return {lambda ? program[lambda->parameters] : std::span<const LocalId>{}, call.head,
          call.arguments};
}

std::vector<ExprId> canonical_arguments(Program& program, Cloner& cloner, Items<ExprId> arguments) {
  std::vector<ExprId> canonical(arguments.begin(), arguments.end());
  for (ExprId& argument : canonical) {
    if (is_ordinary(program, argument)) break;
    if (is_dictionary(program, argument))
      argument = canonical_dictionary(program, cloner, argument);
  }
  return canonical;
}

ExprId pattern_for(Program& program, ExprId head, Items<ExprId> arguments) {
  const auto deciding = deciding_arguments(program, arguments);
  const std::vector<LocalId> free = free_type_parameters(program, program[head].type, deciding);

  // A variable in the function's own type is bound outside it, and so outside the copy.
  std::vector<LocalId> parameters;
  collect_variables(program, program[head].type, parameters);
  const std::size_t bound_outside = parameters.size();

  std::vector<LocalId> dictionaries;
  std::vector<ExprId> fixed(deciding.begin(), deciding.end());
  for (std::size_t i = 0; i < fixed.size(); ++i) {
    if (free[i]) {
      fixed[i] = make_argument(program, free[i]);
    } else if (is_dictionary(program, fixed[i]) && !is_known_dictionary(program, fixed[i])) {
      const TypeId rest =
          applied_type(program, program[head].type, std::span<const ExprId>(fixed).first(i));
      dictionaries.push_back(dictionary_parameter(program, program.as<TypeFun>(rest)->parameter));
      fixed[i] = make_ref(program, dictionaries.back());
    }
    for_each_subterm(program, fixed[i], [&](ExprId part) {
      if (is_type_arg(program, part)) collect_variables(program, program[part].type, parameters);
    });
  }
  parameters.insert(parameters.end(), dictionaries.begin(), dictionaries.end());
  return make_lambda(program, std::span<const LocalId>(parameters).subspan(bound_outside),
                     make_app(program, head, fixed));
}

std::optional<std::vector<ExprId>> match_pattern(Program& program, ExprId pattern,
                                                 Items<ExprId> arguments) {
  const Pattern parts = as_pattern(program, pattern);
  if (arguments.size() < parts.arguments.size()) return std::nullopt;
  Matcher matcher(program, parts.parameters);
  for (std::size_t i = 0; i < parts.arguments.size(); ++i) {
    if (!matcher.match(parts.arguments[i], arguments[i])) return std::nullopt;
  }
  std::vector<ExprId>& found = matcher.found();
  if (std::ranges::count(found, ExprId{}) > 0) return std::nullopt;
  const auto rest = arguments.subspan(parts.arguments.size());
  found.insert(found.end(), rest.begin(), rest.end());
  return std::move(found);
}

bool fits_pattern(Program& program, ExprId pattern, Items<ExprId> arguments) {
  const auto expected = as_pattern(program, pattern).arguments;
  if (arguments.size() < expected.size()) return false;
  std::vector<LocalId> variables;
  for_each_subterm(program, pattern, [&](ExprId part) {
    if (is_type_arg(program, part)) collect_variables(program, program[part].type, variables);
    if (const auto* ref = program.as<LocalRef>(part)) variables.push_back(ref->local);
  });
  Matcher matcher(program, variables);
  return std::ranges::equal(expected, arguments.first(expected.size()),
                            [&](ExprId left, ExprId right) { return matcher.match(left, right); });
}

bool is_more_specific(Program& program, ExprId pattern, ExprId other) {
  return fits_pattern(program, other, as_pattern(program, pattern).arguments) &&
         !fits_pattern(program, pattern, as_pattern(program, other).arguments);
}

std::vector<TypeId> known_dictionary_types(const Program& program, Items<ExprId> arguments) {
  std::vector<TypeId> types;
  for (const ExprId argument : deciding_arguments(program, arguments)) {
    if (is_known_dictionary(program, argument)) types.push_back(program[argument].type);
  }
  return types;
}

std::string copy_name(const Program& program, SymbolId function, ExprId pattern) {
  const std::string_view source = program[program[function].name];
  std::string name = std::string(program[function].is_copy ? "" : "$s").append(source);
  for (const ExprId argument : as_pattern(program, pattern).arguments) {
    const TypeId type = program[argument].type;
    if (!is_type_arg(program, argument) || program.as<TypeVar>(type)) continue;
    constexpr std::uint32_t kLargestSpelt = 40;
    name += '@';
    name += program[type].size <= kLargestSpelt ? type_label(program, type) : "_";
  }
  return name;
}

}  // namespace pragmasim::passes
