// The pragmas about one function, and RULES.

#include <fmt/core.h>

#include <utility>

#include "syntax/builder.h"
#include "syntax/obstacles.h"
#include "syntax/pragma_names.h"

namespace pragmasim::syntax {
namespace {

constexpr std::uint32_t kHighestPhase = 255;
constexpr std::uint32_t kMostIterations = 1'000'000;

}  // namespace

PhaseControl Builder::phase_control(const Grammar::PhaseControlContext* written) {
  if (written == nullptr) return {};
  if (written->phase == nullptr) return {PhaseControl::Form::Never};
  return {written->before != nullptr ? PhaseControl::Form::Before : PhaseControl::Form::From,
          static_cast<std::uint8_t>(
              small_number(token_of(written->phase), 0, kHighestPhase, "a phase"))};
}

PragmaDeclaration Builder::pragma(const Grammar::PragmaContext& pragma) {
  const Token& opening = first_token(pragma);
  const PragmaName name = read_pragma_name(opening.text);
  PragmaDeclaration built{opening.loc, std::get<PragmaKind>(name.meaning),
                          phase_control(pragma.phases)};
  const PragmaName modifier = read_pragma_name(opening.text.substr(name.end));
  built.is_conlike = in_capitals(modifier.spelling) == "CONLIKE";
  built.is_inline = modifier.meaning == PragmaMeaning(PragmaKind::Inline);
  if (pragma.phases != nullptr) {
    if (built.kind == PragmaKind::Opaque || built.kind == PragmaKind::Specialisable ||
        built.kind == PragmaKind::NoSpecialisable) {
      error(start_of(*pragma.phases), fmt::format("`{}` cannot have a phase", name.spelling));
    } else if (built.phases.form == PhaseControl::Form::Never) {
      error(start_of(*pragma.phases), "only a rule can have the phase `[~]`");
    }
  }
  if (pragma.target != nullptr) {
    const Token& target = token_of(pragma.target->token);
    built.is_of_synonym = pragma.ofSynonym != nullptr;
    if (is_constructor(target) && !built.is_of_synonym) {
      error(target.loc, fmt::format("`{}` is for functions and values, but `{}` is a constructor",
                                    name.spelling, target.text));
    }
    built.target = value_name(target);
  }
  if (pragma.iterations != nullptr) {
    built.iterations =
        small_number(token_of(pragma.iterations), 1, kMostIterations, "the number of iterations");
  }
  for (const auto* written : pragma.types) built.types.push_back(type(*written));
  return built;
}

void Builder::add_pragma(Declarations& into, const Grammar::PragmaContext& written, Place place) {
  PragmaDeclaration built;
  if (const auto obstacle = tolerating([&] { built = pragma(written); })) {
    warn_of(*obstacle, "this pragma is ignored", module_, diagnostics_);
    return;
  }
  if (!built.target.name && place != Place::Instance) {
    error(built.loc, "`SPECIALISE instance` can only stand inside an instance");
  }
  into.pragmas.push_back(std::move(built));
}

void Builder::add_rules(const Grammar::RulesPragmaContext& pragma) {
  // As in GHC, the inside of a rule has ScopedTypeVariables whatever the module has.
  const Extensions outside = module_.extensions;
  module_.extensions.set(Extension::ScopedTypeVariables, true);
  module_.extensions.set(Extension::ExplicitForAll, true);
  for (const Grammar::RewriteRuleContext* written : pragma.rules) {
    RuleDeclaration built;
    if (const auto obstacle = tolerating([&] { built = rule(*written); })) {
      warn_of(*obstacle, fmt::format("the rule \"{}\" is ignored", program_[built.name]), module_,
              diagnostics_);
    } else {
      module_.rules.push_back(std::move(built));
    }
  }
  module_.extensions = outside;
}

RuleDeclaration Builder::rule(const Grammar::RewriteRuleContext& written) {
  RuleDeclaration built{start_of(written), literal(first_token(written)).text,
                        phase_control(written.phases)};
  if (written.quantifiers.size() == 2) built.type_variables = type_binders(*written.quantifiers[0]);
  if (!written.quantifiers.empty()) {
    const Grammar::RuleQuantifierContext& values = *written.quantifiers.back();
    check_dot(values.dot);
    for (const auto* item : values.binders) built.binders.push_back(rule_binder(*item));
  }
  built.left = expression(*written.left);
  built.right = expression(*written.right);
  return built;
}

Pattern Builder::rule_binder(const Grammar::TypeBinderContext& written) {
  const ValueName name = binder(token_of(written.variable));
  Pattern variable{name.loc, VariablePattern{name}};
  if (written.kind == nullptr) return variable;
  return {name.loc, TypedPattern{box(std::move(variable)), box(type(*written.kind))}};
}

}  // namespace pragmasim::syntax
