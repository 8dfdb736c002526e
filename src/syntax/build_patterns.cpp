// Patterns, which the grammar reads as expressions.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {

Pattern Builder::not_a_pattern(SourceLoc loc, std::string_view what) {
  error(loc, fmt::format("{} cannot be part of a pattern", what),
        {"a pattern is made of variables, literals and constructors"});
  return {loc};
}

Pattern Builder::strictly(Pattern pattern) const {
  if (!has(Extension::Strict) || std::holds_alternative<BangPattern>(pattern.node)) return pattern;
  if (auto* lazy = std::get_if<LazyPattern>(&pattern.node)) return std::move(*lazy->pattern);
  const SourceLoc loc = pattern.loc;
  return {loc, BangPattern{box(std::move(pattern))}};
}

Pattern Builder::pattern(const Grammar::ExprContext& written) {
  Pattern built = pattern_chain(pieces_of(written));
  if (written.annotation == nullptr) return built;
  require(Extension::ScopedTypeVariables, start_of(written), "a type signature in a pattern");
  return {start_of(written), TypedPattern{box(std::move(built)), box(type(*written.annotation))}};
}

Pattern Builder::pattern(const Grammar::ExprContext& value, const Grammar::ItemContext* viewed) {
  if (viewed == nullptr) return pattern(value);
  require(Extension::ViewPatterns, start_of(value), "a view pattern");
  return {start_of(value), ViewPattern{box(expression(value)), box(pattern(*viewed))}};
}

Pattern Builder::pattern_chain(Pieces pieces) {
  const SourceLoc loc = pieces[0].op != nullptr ? pieces[0].op->loc : start_of(*pieces[0].atoms[0]);
  PatternChain built;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Token* op = pieces[i].op;
    const bool wants_operand = built.operands.size() == built.operators.size();
    const bool has_operand = i + 1 < pieces.size() && pieces[i + 1].op == nullptr;
    if (op == nullptr) {
      built.operands.push_back(pattern_application(pieces[i].atoms));
    } else if (wants_operand && op->type == Grammar::MINUS && has_operand) {
      built.operands.push_back(negative_pattern(*op, pieces[++i].atoms));
    } else if (wants_operand || i + 1 == pieces.size()) {
      return not_a_pattern(op->loc, fmt::format("`{}` without both its operands", op->text));
    } else if (is_constructor(*op)) {
      built.operators.push_back(value_name(*op));
    } else if (op->text == "+" && has_operand &&
               first_token(*pieces[i + 1].atoms[0]).type == Grammar::INTEGER) {
      unsupported("NPlusKPatterns", op->loc, "an n+k pattern");
      return {loc};
    } else {
      return not_a_pattern(op->loc, fmt::format("the operator `{}`", op->text));
    }
  }
  if (built.operators.empty()) return std::move(built.operands[0]);
  return {loc, std::move(built)};
}

Pattern Builder::negative_pattern(const Token& minus, Atoms atoms) {
  const Token& token = first_token(*atoms[0]);
  const bool is_number = token.type == Grammar::INTEGER || token.type == Grammar::FLOAT;
  if (!is_number || token.text.starts_with('-') || token.text.ends_with('#') || atoms.size() > 1 ||
      atoms[0]->inner != nullptr || !atoms[0]->records.empty()) {
    return not_a_pattern(minus.loc, "a `-` before anything but a number");
  }
  Literal number = literal(token);
  number.text = program_.names.intern(fmt::format("-{}", program_[number.text]));
  return {minus.loc, number};
}

Pattern Builder::pattern_application(Atoms atoms) {
  if (has_unsupported(atoms)) return {start_of(*atoms[0])};
  const std::size_t errors_before = diagnostics_.error_count();
  Pattern built = pattern_atom(*atoms[0]);
  if (atoms.size() == 1 || diagnostics_.error_count() > errors_before) return built;
  if (auto* applied = std::get_if<ConstructorPattern>(&built.node)) {
    for (const auto* atom : atoms.subspan(1)) {
      if (atom->typeArgument != nullptr && applied->arguments.empty()) {
        applied->type_arguments.push_back(pattern_type_argument(*atom));
      } else {
        applied->arguments.push_back(pattern_atom(*atom));
      }
    }
    return built;
  }
  const auto on_new_line = std::find_if(atoms.begin() + 1, atoms.end(), [](const auto* atom) {
    return first_token(*atom).starts_line;
  });
  if (on_new_line != atoms.end()) {
    const Token& first = first_token(**on_new_line);
    error(first.loc, "this line does not line up with the one above",
          {fmt::format("it starts in column {} instead of {}, so both are read as one pattern",
                       first.column, first_token(*atoms[0]).column)});
  } else if (const Token* name = lone_variable(*atoms[0])) {
    error(built.loc,
          fmt::format("`{}` is not a constructor, so it cannot have arguments in a pattern",
                      name->text),
          {"if it is the function being defined, a parameter such as `x : xs` needs parentheses"});
  } else {
    error(built.loc, "only a constructor can have arguments in a pattern");
  }
  return built;
}

/// The later editions allow it, as they have both TypeApplications and ScopedTypeVariables.
Type Builder::pattern_type_argument(const Grammar::AtomContext& atom) {
  if (!language_.has_later_edition()) {
    require(Extension::TypeAbstractions, start_of(atom), "a type argument in a pattern");
  }
  return with_wildcards([&] { return type_atom(*atom.typeArgument); });
}

Pattern Builder::pattern_atom(const Grammar::AtomContext& atom) {
  const Token& first = first_token(atom);
  if (first.type == Grammar::TILDE) return {first.loc, LazyPattern{box(pattern_atom(*atom.inner))}};
  if (first.type == Grammar::BANG) {
    if (!has(Extension::Strict)) require(Extension::BangPatterns, first.loc, "a bang pattern");
    return {first.loc, BangPattern{box(pattern_atom(*atom.inner))}};
  }
  if (atom.typeArgument != nullptr && has(Extension::TypeAbstractions)) {
    unsupported("TypeAbstractions", first.loc, "a type as the parameter of a function");
    return {first.loc};
  }
  if (atom.typeArgument != nullptr) {
    error(first.loc, "the `@` of a pattern has no space before it, as in `all@(x : xs)`");
    return {first.loc};
  }
  if (is_unsupported(first)) return {first.loc};
  if (atom.block != nullptr || first.type == Grammar::TICK || first.type == Grammar::IMPLICIT ||
      first.type == Grammar::LABEL)
    return not_a_pattern(first.loc, fmt::format("`{}`", first.text));
  Pattern built = atom.records.empty() ? plain_pattern(atom) : record_pattern(atom);
  if (atom.inner == nullptr) return built;
  const auto* variable = std::get_if<VariablePattern>(&built.node);
  if (variable == nullptr) {
    error(first.loc, "only a variable can stand before the `@` of a pattern");
    return built;
  }
  return {first.loc, AsPattern{variable->name, box(pattern_atom(*atom.inner))}};
}

Pattern Builder::plain_pattern(const Grammar::AtomContext& atom) {
  const Token& first = first_token(atom);
  if (const Token* name = leading_name(atom)) {
    if (is_constructor(*name)) return {first.loc, ConstructorPattern{value_name(*name)}};
    return {first.loc, VariablePattern{binder(*name)}};
  }
  if (atom.round != nullptr) return parenthesised_pattern(*atom.round);
  if (atom.hashed != nullptr) return unboxed_pattern(*atom.hashed);
  if (first.type == Grammar::WILDCARD) return {first.loc, WildcardPattern{}};
  if (first.type == Grammar::STRING && first.text.ends_with('#'))
    return not_a_pattern(first.loc, "an unboxed string");
  if (atom.square == nullptr) return {first.loc, literal(first)};

  const Grammar::BracketsContext& list = *atom.square;
  if (list.dots != nullptr) return not_a_pattern(first.loc, "a range");
  if (!list.qualifiers.empty()) return not_a_pattern(first.loc, "a comprehension");
  if (list.items.empty()) {
    return {first.loc, ConstructorPattern{wired_value(program_.wired.nil, first.loc)}};
  }
  ListPattern built;
  for (const auto* item : list.items) built.items.push_back(pattern(*item));
  return {first.loc, std::move(built)};
}

Pattern Builder::parenthesised_pattern(const Grammar::ParenthesesContext& written) {
  const SourceLoc loc = start_of(written);
  const std::size_t size = written.components.size();
  if (is_tuple_constructor(written)) {
    return {loc, ConstructorPattern{tuple_constructor(size == 1 ? 0 : size, loc)}};
  }
  TuplePattern tuple;
  for (const Grammar::ComponentContext* component : written.components) {
    if (component->section != nullptr || component->value == nullptr) {
      return not_a_pattern(loc, "a section");
    }
    tuple.items.push_back(pattern(*component->value, component->viewed));
  }
  if (size == 1) return std::move(tuple.items[0]);
  tuple_tycon(size, loc);
  return {loc, std::move(tuple)};
}

Pattern Builder::record_pattern(const Grammar::AtomContext& atom) {
  const Token* name = leading_name(atom);
  if (name == nullptr || !is_constructor(*name) || atom.records.size() > 1) {
    return not_a_pattern(start_of(atom), "a record update");
  }
  RecordPattern built{value_name(*name)};
  built.wildcard =
      for_each_field(*atom.records[0], [&](ValueName field, const Grammar::ItemContext* value) {
        built.fields.push_back(
            {field,
             box(value != nullptr ? pattern(*value)
                                  : Pattern{field.loc, VariablePattern{{field.loc, field.name}}})});
      });
  return {start_of(atom), std::move(built)};
}

}  // namespace pragmasim::syntax
