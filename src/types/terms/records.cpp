// Constructors in expressions: plain, with record syntax, and in record updates.

#include <fmt/core.h>

#include <algorithm>

#include "types/declarations/constructors.h"
#include "types/terms/inference.h"

namespace pragmasim::types {

Ty Inference::with_family_result(Ty type) {
  const View arrow = arena_.view(type);
  return arrow.form == Form::Fun ? arena_.fun(arrow.left, with_family_result(arrow.right))
                                 : family_type(arena_, type);
}

/// A constructor of a data instance builds that instance's own type, which is converted to the
/// family. `type` is that of `expr`, and ends in `owner`.
Ty Inference::as_family(syntax::Expr& expr, TyConId owner, Ty type) {
  if (!is_data_instance(program_, owner)) return type;
  const Ty converted = with_family_result(type);
  annotations_.convert(expr.typing, converted, {arena_.con(program_[owner].parent)});
  return converted;
}

/// `type` is what remains of the constructor's once its variables and context are opened.
Inference::ConstructorType Inference::split_constructor(SymbolId constructor, Ty type) {
  ConstructorType split{std::vector<Ty>(program_[constructor].fields.size), type};
  for (Ty& field : split.fields) {
    const View arrow = arena_.view(split.result);
    field = arrow.left;
    split.result = arrow.right;
  }
  return split;
}

/// The number of its fields, if it lacks this one.
std::size_t Inference::field_index(SymbolId constructor, SymbolId field) const {
  const auto fields = program_[program_[constructor].fields];
  return std::ranges::find(fields, field, &Field::selector) - fields.begin();
}

Ty Inference::check_node(syntax::Expr& expr, syntax::RecordConstruction& record, Ty expected) {
  const SymbolId constructor = record.constructor.symbol;
  std::vector<Argument> arguments;
  const Origin origin{expr.loc, Origin::Cause::Use, record.constructor.name};
  std::vector<Ty> awaited;
  const Ty whole = declared_type(constructor, arguments, awaited);
  const ConstructorType type =
      split_constructor(constructor, instantiate(whole, origin, arguments));
  expr.typing = annotations_.add(type.result, arguments);
  const Ty result = as_family(expr, program_[constructor].owner, type.result);
  const auto clash = expect(result, expected);
  for (syntax::FieldBinding& field : record.fields) {
    check(*field.value, type.fields[field_index(constructor, field.field.symbol)]);
  }
  return conclude(expr, result, expected, clash);
}

/// The parameters of the type that an update cannot change, because what it leaves mentions them.
std::vector<bool> Inference::fixed_parameters(TyConId owner, const syntax::RecordUpdate& update) {
  std::vector<Ty> parameters(program_[owner].arity);
  if (parameters.empty()) return {};
  for (Ty& parameter : parameters) parameter = arena_.unknown();
  std::vector<Ty> kept;
  for (const SymbolId constructor : program_[program_[owner].constructors]) {
    std::set<std::size_t> updated;
    for (const syntax::FieldBinding& field : update.fields) {
      updated.insert(field_index(constructor, field.field.symbol));
    }
    if (updated.contains(program_[constructor].fields.size)) continue;
    // Its context stays, and so does its evidence.
    Ty type = arena_.instantiate(program_[constructor].type, parameters);
    for (; arena_.is_polymorphic(type); type = arena_.view(type).right) {
      if (const Ty needed = arena_.view(type).left) kept.push_back(needed);
    }
    const std::vector<Ty> fields = split_constructor(constructor, type).fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (!updated.contains(i)) kept.push_back(fields[i]);
    }
  }
  const std::set<Ty> mentioned = leaves_of(arena_, kept);
  std::vector<bool> fixed;
  fixed.reserve(parameters.size());
  for (const Ty parameter : parameters) fixed.push_back(mentioned.contains(parameter));
  return fixed;
}

Ty Inference::check_node(syntax::Expr& expr, syntax::RecordUpdate& update, Ty expected) {
  const TyConId owner = program_[update.fields.front().field.symbol].owner;
  std::vector<Ty> before;
  std::vector<Ty> after;
  for (const bool is_fixed : fixed_parameters(owner, update)) {
    before.push_back(arena_.unknown());
    after.push_back(is_fixed ? before.back() : arena_.unknown());
  }
  expr.typing = annotations_.add(arena_.con(owner, after));
  const Ty type = as_family(expr, owner, arena_.con(owner, after));
  const auto clash = expect(type, expected);
  const Ty record = arena_.con(owner, before);
  check(*update.record, family_type(arena_, record));
  if (is_data_instance(program_, owner)) {
    annotations_.convert(update.record->typing, record, {arena_.con(program_[owner].parent)});
  }
  for (syntax::FieldBinding& field : update.fields) {
    if (const Ty field_type = updated_field_type(field, owner, after)) {
      check(*field.value, field_type);
    } else {
      errors_.report(field.field.loc,
                     fmt::format("the field `{}` cannot be updated, because its type mentions a "
                                 "hidden type variable",
                                 program_[field.field.name]));
    }
  }
  return conclude(expr, type, expected, clash);
}

/// None if it mentions an existential variable.
Ty Inference::updated_field_type(const syntax::FieldBinding& field, TyConId owner,
                                 Items<Ty> parameters) {
  for (const SymbolId constructor : program_[program_[owner].constructors]) {
    const std::size_t index = field_index(constructor, field.field.symbol);
    if (index == program_[constructor].fields.size) continue;
    std::vector<Ty> hidden;
    Ty type = arena_.open(arena_.instantiate(program_[constructor].type, parameters),
                          [&](Name, Ty) { return hidden.emplace_back(arena_.unknown()); });
    while (arena_.is_polymorphic(type)) type = arena_.view(type).right;
    const Ty found = split_constructor(constructor, type).fields[index];
    const std::set<Ty> leaves = leaves_of(arena_, {found});
    return std::ranges::any_of(hidden, [&](Ty variable) { return leaves.contains(variable); })
               ? Ty{}
               : found;
  }
  return {};
}

}  // namespace pragmasim::types
