#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "types/declarations/constructors.h"
#include "types/terms/inference.h"

namespace pragmasim::types {

namespace {

/// Whether it needs the value at one type. The others can leave a polymorphic value as it is.
bool examines_value(const syntax::Pattern& pattern) {
  return std::visit(
      []<class Node>(const Node&) {
        return !std::is_same_v<Node, syntax::WildcardPattern> &&
               !std::is_same_v<Node, syntax::VariablePattern> &&
               !std::is_same_v<Node, syntax::AsPattern> &&
               !std::is_same_v<Node, syntax::LazyPattern> &&
               !std::is_same_v<Node, syntax::BangPattern> &&
               !std::is_same_v<Node, syntax::TypedPattern>;
      },
      pattern.node);
}

}  // namespace

Ty Inference::check(syntax::Pattern& pattern, Ty expected) {
  ++program_.nodes_visited;
  const std::size_t inherited = matched_.proofs.size();
  const Ty outer_target = std::exchange(matched_.target, expected);
  std::vector<LocalId> parameters;
  std::vector<Argument> arguments;
  Ty type = expected;
  if (expected && arena_.is_polymorphic(expected) && examines_value(pattern)) {
    instantiate_by_view(pattern, expected);
  } else if (auto* typed = std::get_if<syntax::TypedPattern>(&pattern.node)) {
    type = check_typed(pattern, *typed, expected);
  } else if (auto* bang = std::get_if<syntax::BangPattern>(&pattern.node)) {
    type = check(*bang->pattern, expected);
  } else if (const auto* literal = std::get_if<syntax::Literal>(&pattern.node)) {
    type = literal_type(*literal, pattern.loc, expected, arguments);
    expect_pattern(pattern, type, expected);
    if (!arguments.empty()) {
      arguments.emplace_back(
          solver_.want(builtin_type("Eq", {type}), {pattern.loc, Origin::Cause::Literal}));
    }
  } else {
    type =
        check_shape(pattern, expected ? arena_.view(expected).self : arena_.unknown(), parameters);
  }
  if (expected && matched_.proofs.size() > inherited) type = expected;
  pattern.typing = annotations_.add(type, arguments);
  annotations_.add_parameters(pattern.typing, parameters);
  if (!matched_.proofs.empty()) {
    annotations_.convert(pattern.typing, matched_.target ? matched_.target : type, matched_.proofs);
  }
  matched_.proofs.resize(inherited);
  matched_.target = outer_target;
  return expected ? expected : type;
}

/// A pattern for a value of its own, such as a field, which starts without conversions.
void Inference::check_part(syntax::Pattern& part, Ty expected) {
  Conversion outer = std::exchange(matched_, {});
  check(part, expected);
  matched_ = std::move(outer);
}

Ty Inference::check_typed(syntax::Pattern& pattern, syntax::TypedPattern& typed, Ty expected) {
  Ty type = arena_.unknown();
  WrittenTypes& written = context_.written;
  const bool is_read = is_well_formed([&] {
    // Only a pattern that is matched, and not one of a binding, can bind type variables.
    type = pattern_variables_
               ? written.read(*typed.type, written.type_kind, WrittenTypes::Place::Nested)
               : written.pattern_signature(*typed.type);
  });
  if (is_read && expected && arena_.is_polymorphic(expected) && !arena_.is_polymorphic(type)) {
    instantiate_by_view(pattern, expected);
    return expected;
  }
  expect_pattern(pattern, type, expected);
  check(*typed.pattern, type);
  return type;
}

/// Rewrites `p` to `((\x -> x) -> p)`, where the use of `x` takes the polymorphic value at one
/// type.
void Inference::instantiate_by_view(syntax::Pattern& pattern, Ty expected) {
  const SourceLoc loc = pattern.loc;
  const syntax::ValueName name{.loc = loc,
                               .name = program_.names.intern("value"),
                               .local = {++context_.tree.variable_count}};
  locals_.resize(context_.tree.variable_count + 1);
  syntax::Expr identity{
      loc, syntax::Lambda{syntax::vector_of(syntax::Pattern{loc, syntax::VariablePattern{name}}),
                          syntax::box(syntax::Expr{loc, syntax::Variable{name}})}};
  syntax::ViewPattern view{syntax::box(std::move(identity)), syntax::box(std::move(pattern))};
  pattern = {loc, std::move(view)};
  check_view(pattern, expected);
}

void Inference::check_view(syntax::Pattern& pattern, Ty expected) {
  auto& view = std::get<syntax::ViewPattern>(pattern.node);
  // The user did not write the function of a pattern synonym, so an error should not speak of it.
  const auto* variable = std::get_if<syntax::Variable>(&view.function->node);
  const SymbolId function = variable ? variable->name.symbol : SymbolId{};
  const bool is_synonym = function && program_[program_[function].name].starts_with("$m");
  const Ty parameter = is_synonym ? arena_.unknown() : expected;
  const Ty result = arena_.unknown();

  // The patterns inside the function have nothing to do with the one around it.
  Conversion outer = std::exchange(matched_, {});
  auto* const variables = std::exchange(pattern_variables_, nullptr);
  const bool was_lazy = std::exchange(in_lazy_pattern_, false);
  check(*view.function, arena_.fun(parameter, result));
  pattern_variables_ = variables;
  in_lazy_pattern_ = was_lazy;
  matched_ = std::move(outer);

  if (is_synonym) expect_pattern(pattern, parameter, expected);
  check_part(*view.pattern, result);
}

Ty Inference::check_shape(syntax::Pattern& pattern, Ty expected, std::vector<LocalId>& parameters) {
  const auto check_each = [&](std::vector<syntax::Pattern>& patterns, Items<Ty> types) {
    for (std::size_t i = 0; i < patterns.size(); ++i) check_part(patterns[i], types[i]);
  };
  // A newtype's field is the very value that its constructor matched.
  const auto check_field = [&](SymbolId constructor, syntax::Pattern& field, Ty type) {
    if (program_[program_[constructor].owner].sort == TyConKind::Newtype) {
      check(field, type);
    } else {
      check_part(field, type);
    }
  };
  std::visit(
      Overloaded{
          [&](syntax::VariablePattern& variable) {
            bind_pattern_variable(pattern, variable.name, expected);
          },
          [&](syntax::AsPattern& as) {
            bind_pattern_variable(pattern, as.name, expected);
            check(*as.pattern, expected);
          },
          [&](syntax::LazyPattern& lazy) {
            const bool outer = std::exchange(in_lazy_pattern_, true);
            check(*lazy.pattern, expected);
            in_lazy_pattern_ = outer;
          },
          [&](syntax::ConstructorPattern& con) {
            const auto types = open_constructor(pattern, con.constructor, expected, parameters);
            for (std::size_t i = 0; i < con.arguments.size(); ++i)
              check_field(con.constructor.symbol, con.arguments[i], types[i]);
          },
          [&](syntax::RecordPattern& record) {
            const auto types = open_constructor(pattern, record.constructor, expected, parameters);
            for (syntax::FieldPattern& field : record.fields) {
              check_field(record.constructor.symbol, *field.pattern,
                          types[field_index(record.constructor.symbol, field.field.symbol)]);
            }
          },
          [&](syntax::TuplePattern& tuple) {
            std::vector<Ty> items(tuple.items.size());
            for (Ty& item : items) item = arena_.unknown();
            expect_pattern(pattern, arena_.con(program_.wired.tuples.at(items.size()), items),
                           expected);
            check_each(tuple.items, items);
          },
          [&](syntax::ListPattern& list) {
            const Ty element = arena_.unknown();
            expect_pattern(pattern, arena_.list(element), expected);
            for (syntax::Pattern& item : list.items) check_part(item, element);
          },
          [&](syntax::ViewPattern&) { check_view(pattern, expected); },
          [](auto&) {},
      },
      pattern.node);
  return expected;
}

void Inference::bind_pattern_variable(syntax::Pattern& pattern, const syntax::ValueName& name,
                                      Ty type) {
  if (pattern_variables_) {
    pattern_variables_->push_back({&pattern, &name, type});
  } else {
    define(name, type, true);
  }
}

/// Gives the types of its fields.
std::vector<Ty> Inference::open_constructor(const syntax::Pattern& pattern,
                                            const syntax::ValueName& name, Ty expected,
                                            std::vector<LocalId>& parameters) {
  const Symbol& constructor = program_[name.symbol];
  std::vector<Ty> arguments;
  Ty type = arena_.open(
      constructor.type,
      [&](Name hint, Ty kind) { return arguments.emplace_back(arena_.unknown(hint, kind)); },
      program_[constructor.owner].arity);
  const Ty built = arena_.con(constructor.owner, arguments);
  expect_pattern(pattern, family_type(arena_, built), expected);
  if (is_data_instance(program_, constructor.owner)) {
    matched_.proofs.emplace_back(arena_.con(program_[constructor.owner].parent));
    matched_.target = built;
  }
  if (pattern_variables_ || in_lazy_pattern_) {
    // What is matched lazily shows no equality.
    while (arena_.view(type).form == Form::Forall && arena_.view(type).left)
      type = arena_.view(type).right;
  }
  if (arena_.is_polymorphic(type)) {
    if (pattern_variables_ || in_lazy_pattern_) {
      errors_.report(pattern.loc,
                     fmt::format("a lazy pattern or a pattern binding cannot match `{}`, which "
                                 "hides a type or has a context",
                                 program_[name.name]),
                     {"use `case` instead"});
      std::vector<Ty> fields(constructor.fields.size);
      for (Ty& field : fields) field = arena_.unknown();
      return fields;
    }
    ++arena_.level;
    const std::size_t earlier = parameters.size();
    type = open_existentials(name.symbol, type, parameters);
    for (const LocalId hidden : std::span(parameters).subspan(earlier))
      arguments.push_back(arena_.variable(hidden));
    type = assume_context(type, parameters);
  }
  match_type_arguments(pattern, name.symbol, arguments);
  return split_constructor(name.symbol, type).fields;
}

/// `types` are what the foralls of the constructor stand for. A variable of a type argument that is
/// not in scope comes into scope, as that of a signature in a pattern does.
void Inference::match_type_arguments(const syntax::Pattern& pattern, SymbolId constructor,
                                     Items<Ty> types) {
  const auto* applied = std::get_if<syntax::ConstructorPattern>(&pattern.node);
  if (!applied) return;
  WrittenTypes& written = context_.written;
  const auto order = program_[program_[constructor].declared_order];
  for (std::size_t i = 0; i < applied->type_arguments.size(); ++i) {
    const syntax::Type& argument = applied->type_arguments[i];
    if (i == (order.empty() ? types.size() : order.size()) ||
        (!order.empty() && order[i] >= types.size())) {
      errors_.report(argument.loc,
                     fmt::format("`{}` takes only {}", program_[program_[constructor].name],
                                 counted(i, "type argument")));
      return;
    }
    std::vector<Name> variables;
    if (!pattern_variables_) syntax::collect_free_variables(argument, variables);
    for (const Name name : variables) {
      if (!written.find(name))
        written.in_scope.push_back({name, arena_.unknown(name), written.unknown_kind()});
    }
    const Ty actual = types[order.empty() ? i : order[i]];
    const Ty kind = written.unknown_kind();
    learn_kind(arena_, actual, kind);
    const Ty stated = written.argument(argument, kind);
    if (const auto clash = expect(stated, actual); is_deferred(clash)) {
      want_equal(stated, actual, argument.loc, "this type argument");
    } else if (clash) {
      report_mismatch(argument.loc, "this type argument", stated, actual, *clash);
    }
  }
}

/// Binds a constructor's hidden types and its evidence, and assumes what that shows.
Ty Inference::open_existentials(SymbolId constructor, Ty type, std::vector<LocalId>& parameters) {
  std::vector<Ty> arguments;
  std::vector<GivenEquality> equalities;
  for (View seen = arena_.view(type); seen.form == Form::Forall; seen = arena_.view(type)) {
    if (seen.left) {
      const Ty kind = arena_.instantiate_open(seen.left, arguments);
      const std::vector<Ty> sides = arena_.spine(kind).arguments;
      parameters.push_back(annotations_.new_evidence_variable(kind));
      equalities.push_back({parameters.back(), sides[0], sides[1]});
    } else {
      const Ty kind = arena_.stated_kind(arena_.instantiate_open(seen.kind, arguments));
      parameters.push_back(arena_.new_rigid(
          seen.name(), {.level = arena_.level, .hidden_by = constructor, .kind = kind}));
    }
    arguments.push_back(arena_.variable(parameters.back()));
    type = seen.right;
  }
  solver_.assume(std::move(equalities));
  return arena_.instantiate_open(type, arguments);
}

void Inference::expect_pattern(const syntax::Pattern& pattern, Ty actual, Ty expected) {
  const auto clash = expect(actual, expected);
  if (is_deferred(clash)) {
    matched_.proofs.emplace_back(want_equal(actual, expected, pattern.loc, "this pattern"));
    matched_.target = actual;
  } else if (clash) {
    report_mismatch(pattern.loc, "this pattern", actual, expected, *clash);
  }
}

void Inference::expect_plainly(const syntax::Pattern& pattern, Ty actual, Ty expected) {
  if (const auto clash = unify(arena_, actual, expected)) {
    report_mismatch(pattern.loc, "this pattern", actual, expected, *clash);
  }
}

bool Inference::can_fail(const syntax::Pattern& pattern) const {
  const auto fails = [&](const syntax::Pattern& part) { return can_fail(part); };
  const auto has_siblings = [&](const syntax::ValueName& constructor) {
    return program_[program_[constructor.symbol].owner].constructors.size > 1;
  };
  return std::visit(
      Overloaded{
          [](const syntax::Literal&) { return true; },
          [](const syntax::ListPattern&) { return true; },
          [&](const syntax::ConstructorPattern& con) {
            return has_siblings(con.constructor) || std::ranges::any_of(con.arguments, fails);
          },
          [&](const syntax::RecordPattern& record) {
            return has_siblings(record.constructor) ||
                   std::ranges::any_of(record.fields,
                                       [&](const auto& field) { return fails(*field.pattern); });
          },
          [&](const syntax::TuplePattern& tuple) {
            return std::ranges::any_of(tuple.items, fails);
          },
          [&](const syntax::AsPattern& as) { return fails(*as.pattern); },
          [&](const syntax::BangPattern& bang) { return fails(*bang.pattern); },
          [&](const syntax::TypedPattern& typed) { return fails(*typed.pattern); },
          [&](const syntax::ViewPattern& view) { return fails(*view.pattern); },
          [](const auto&) { return false; },
      },
      pattern.node);
}

}  // namespace pragmasim::types
