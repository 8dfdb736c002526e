// Expressions.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {
namespace {

bool is_marked(const Grammar::AtomContext* atom) {
  const std::size_t type = first_token(*atom).type;
  return type == Grammar::BANG || type == Grammar::TILDE;
}

/// In an expression, the `!` of `a !i` and `(!i)` is an operator.
std::vector<Piece> expression_pieces(const Grammar::ExprContext& expr) {
  std::vector<Piece> pieces;
  for (auto [op, atoms] : pieces_of(expr)) {
    if (op != nullptr) pieces.push_back({op});
    while (!atoms.empty()) {
      if (is_marked(atoms[0])) pieces.push_back({&first_token(*atoms[0])});
      const auto next = std::find_if(atoms.begin() + 1, atoms.end(), is_marked);
      pieces.push_back({nullptr, {atoms.begin(), next}});
      atoms = {next, atoms.end()};
    }
  }
  return pieces;
}

}  // namespace

Expr Builder::expression(const Grammar::ExprContext& written) {
  Expr built = chain(expression_pieces(written));
  if (written.annotation == nullptr) return built;
  return {start_of(written), TypedExpr{box(std::move(built)), box(type(*written.annotation))}};
}

Expr Builder::expression(const Grammar::ItemContext& written) {
  reject_view(written.viewed, start_of(written));
  return expression(*written.value);
}

void Builder::reject_view(const Grammar::ItemContext* viewed, SourceLoc loc) {
  if (viewed == nullptr) return;
  error(loc, "this has the `->` of a view pattern, but stands in an expression",
        {"if it is meant as a lambda, start it with a backslash: `(\\x -> ...)`"});
}

Expr Builder::chain(Pieces pieces) {
  if (pieces.size() == 1 && pieces[0].op == nullptr) return application(pieces[0].atoms);
  OperatorChain built;
  built.links.reserve(pieces.size());
  const Token* waiting = nullptr;  // the operator that has no right operand yet
  for (const auto& [op, atoms] : pieces) {
    if (op == nullptr) {
      built.links.push_back({ChainLink::Role::Operand, application(atoms)});
    } else if (waiting == nullptr && !built.links.empty()) {
      built.links.push_back({ChainLink::Role::Operator, expression_token(*op)});
    } else if (op->type == Grammar::MINUS) {
      built.links.push_back({ChainLink::Role::Minus, {op->loc}});
    } else {
      error(op->loc, fmt::format("the operator `{}` has nothing on its left", op->text));
      return {op->loc};
    }
    waiting = op;
  }
  if (waiting != nullptr) {
    error(waiting->loc, fmt::format("the operator `{}` has nothing on its right", waiting->text),
          {"if its operand is on the next line, indent that line further"});
  }
  const SourceLoc loc = pieces[0].op != nullptr ? pieces[0].op->loc : start_of(*pieces[0].atoms[0]);
  return {loc, std::move(built)};
}

Expr Builder::application(Atoms atoms) {
  if (has_unsupported(atoms)) return {start_of(*atoms[0])};
  Expr function = expression_atom(*atoms[0]);
  if (atoms.size() == 1) return function;
  for (const Grammar::AtomContext* atom : atoms) {
    if (atom->block == nullptr || has(Extension::BlockArguments)) continue;
    const Token& keyword = first_token(*atom);
    if (atom == atoms[0]) {
      error(start_of(*atoms[1]),
            fmt::format("this would be an argument of the `{}` before it", keyword.text),
            {"check its indentation; to apply a block, use parentheses or `BlockArguments`"});
    } else {
      error(keyword.loc,
            fmt::format("this `{}` is an argument, so it needs parentheses or a `$` before it",
                        keyword.text),
            {"if it starts a new line, check its indentation; or turn on `BlockArguments`"});
    }
    break;
  }
  Application built{box(std::move(function))};
  built.arguments.reserve(atoms.size() - 1);
  for (const Grammar::AtomContext* atom : atoms.subspan(1)) {
    if (atom->typeArgument == nullptr) {
      built.arguments.push_back(expression_atom(*atom));
      continue;
    }
    require(Extension::TypeApplications, start_of(*atom), "a type application");
    Type argument = with_wildcards([&] { return type_atom(*atom->typeArgument); });
    check_predicative(argument);
    built.arguments.push_back({start_of(*atom), TypeArgument{box(std::move(argument))}});
  }
  return {start_of(*atoms[0]), std::move(built)};
}

Expr Builder::expression_atom(const Grammar::AtomContext& atom) {
  if (atom.block != nullptr) return compound(*atom.block);
  const Token& first = first_token(atom);
  if (is_marked(&atom) && !is_marked(atom.inner)) return expression_atom(*atom.inner);
  if (atom.typeArgument != nullptr || atom.inner != nullptr) {
    error(first.loc, "in an expression, `@` can only give a function its type argument",
          {"it has a space before it and none after it: `read @Int`"});
    return {first.loc};
  }
  Expr built = atom.round != nullptr    ? parenthesised(*atom.round)
               : atom.square != nullptr ? list(*atom.square)
               : atom.hashed != nullptr ? unboxed_expression(*atom.hashed)
                                        : expression_token(first);
  for (const Grammar::RecordContext* fields : atom.records) {
    const bool is_construction = std::holds_alternative<Constructor>(built.node);
    built = record(std::move(built), *fields, is_construction);
  }
  return built;
}

Expr Builder::expression_token(const Token& token) {
  switch (token.type) {
    case Grammar::WILDCARD: return {token.loc, Hole{program_.names.intern(token.text)}};
    case Grammar::INTEGER:
    case Grammar::FLOAT:
    case Grammar::CHAR:
    case Grammar::STRING: return {token.loc, literal(token)};
    case Grammar::IMPLICIT: return labelled_call("ip", token, {});
    case Grammar::LABEL: return labelled_call("fromLabel", token, {});
    case Grammar::UNSUPPORTED: is_unsupported(token); return {token.loc};
    case Grammar::TICK:
      if (has(Extension::TemplateHaskellQuotes)) {
        unsupported("TemplateHaskellQuotes", token.loc, "a quoted name of Template Haskell");
      } else {
        error(token.loc, "single quotes hold exactly one character",
              {"a string is written in double quotes"});
      }
      return {token.loc};
    case Grammar::CONID:
    case Grammar::CONSYM: return {token.loc, Constructor{value_name(token)}};
    default: return {token.loc, Variable{value_name(token)}};
  }
}

Expr Builder::parenthesised(const Grammar::ParenthesesContext& written) {
  const SourceLoc loc = start_of(written);
  const std::size_t size = written.components.size();
  if (const Token* op = lone_operator(written)) return expression_token(*op);
  if (is_tuple_constructor(written)) {
    return {loc, Constructor{tuple_constructor(size == 1 ? 0 : size, loc)}};
  }
  for (const auto* component : written.components)
    reject_view(component->viewed, start_of(*component));
  if (size == 1) return section_or_expression(*written.components[0], loc);

  tuple_tycon(size, loc);
  TupleSection section;
  for (const Grammar::ComponentContext* component : written.components) {
    if (component->section != nullptr) {
      error(start_of(*component), "in a tuple, an operator or section needs its own parentheses");
    }
    section.items.push_back(component->value != nullptr ? box(expression(*component->value))
                                                        : nullptr);
  }
  if (std::ranges::any_of(section.items, std::logical_not{})) {
    require(Extension::TupleSections, loc, "a tuple with a missing component");
    return {loc, std::move(section)};
  }
  Tuple tuple;
  tuple.items.reserve(size);
  for (const Box<Expr>& item : section.items) tuple.items.push_back(std::move(*item));
  return {loc, std::move(tuple)};
}

Expr Builder::section_or_expression(const Grammar::ComponentContext& component, SourceLoc loc) {
  if (component.section != nullptr) {
    const Token& op = token_of(component.section->token);
    if (component.value == nullptr) {
      error(op.loc, fmt::format("`{}` is in backquotes, so it needs an operand", op.text));
      return {loc};
    }
    return {loc, RightSection{box(expression_token(op)), box(expression(*component.value))}};
  }
  const Grammar::ExprContext& inside = *component.value;
  const std::vector<Piece> pieces = expression_pieces(inside);
  if (inside.annotation == nullptr && pieces.back().op != nullptr) {
    return {loc, LeftSection{box(chain(Pieces(pieces).first(pieces.size() - 1))),
                             box(expression_token(*pieces.back().op))}};
  }
  if (inside.annotation == nullptr && inside.minus == nullptr && pieces[0].op != nullptr) {
    return {loc, RightSection{box(expression_token(*pieces[0].op)),
                              box(chain(Pieces(pieces).subspan(1)))}};
  }
  Expr built = expression(inside);
  if (auto* operators = std::get_if<OperatorChain>(&built.node)) operators->is_parenthesised = true;
  return built;
}

Expr Builder::list(const Grammar::BracketsContext& written) {
  const SourceLoc loc = start_of(written);
  if (written.items.empty()) return {loc, Constructor{wired_value(program_.wired.nil, loc)}};
  std::vector<Expr> items;
  items.reserve(written.items.size());
  for (const auto* item : written.items) items.push_back(expression(*item));
  if (!written.qualifiers.empty()) {
    if (items.size() > 1) error(items[1].loc, "a comprehension has one expression before its `|`");
    return {loc, comprehension(std::move(items[0]), written)};
  }
  if (written.dots == nullptr) return {loc, ListExpr{std::move(items)}};
  if (items.size() > 2) error(items[2].loc, "a range has at most two elements before its `..`");
  return {loc,
          Range{box(std::move(items[0])), items.size() > 1 ? box(std::move(items[1])) : nullptr,
                written.limit != nullptr ? box(expression(*written.limit)) : nullptr}};
}

Comprehension Builder::comprehension(Expr result, const Grammar::BracketsContext& written) {
  Comprehension built{box(std::move(result)), vector_of(statement(*written.qualifiers[0]))};
  for (std::size_t i = 1; i < written.qualifiers.size(); ++i) {
    if (const Token& before = token_of(written.separators[i - 1]); before.type == Grammar::BAR) {
      require(Extension::ParallelListComp, before.loc, "a parallel list comprehension");
      built.parallel.emplace_back();
    }
    auto& branch = built.parallel.empty() ? built.qualifiers : built.parallel.back();
    branch.push_back(statement(*written.qualifiers[i]));
  }
  return built;
}

SourceLoc Builder::for_each_field(
    const Grammar::RecordContext& written,
    const std::function<void(ValueName, const Grammar::ItemContext*)>& add_field) {
  SourceLoc wildcard;
  for (const Grammar::FieldContext* field : written.fields) {
    const SourceLoc loc = start_of(*field);
    if (field->label == nullptr) {
      require(Extension::RecordWildCards, loc, "`..` in a record");
      if (field != written.fields.back()) error(loc, "`..` must come after all other fields");
      wildcard = loc;
      continue;
    }
    const Token& label = token_of(field->label->token);
    if (is_constructor(label)) {
      error(loc,
            fmt::format("`{}` cannot be a field: fields start with a small letter", label.text));
    } else if (field->value == nullptr) {
      require(Extension::NamedFieldPuns, loc, "a field without `=`");
    }
    add_field(value_name(label), field->value);
  }
  return wildcard;
}

Expr Builder::record(Expr subject, const Grammar::RecordContext& written, bool is_construction) {
  std::vector<FieldBinding> fields;
  const SourceLoc wildcard =
      for_each_field(written, [&](ValueName field, const Grammar::ItemContext* value) {
        fields.push_back(
            {field, box(value != nullptr ? expression(*value)
                                         : Expr{field.loc, Variable{{field.loc, field.name}}})});
      });
  const SourceLoc loc = subject.loc;
  if (is_construction) {
    return {loc, RecordConstruction{std::get<Constructor>(subject.node).name, std::move(fields),
                                    wildcard}};
  }
  if (wildcard) {
    error(wildcard, "a record update cannot have `..`");
  } else if (fields.empty()) {
    error(start_of(written), "a record update needs at least one field");
  }
  return {loc, RecordUpdate{box(std::move(subject)), std::move(fields)}};
}

Expr Builder::compound(const Grammar::CompoundContext& written) {
  const SourceLoc loc = start_of(written);
  if (written.keyword != nullptr && token_of(written.keyword).text == "cases")
    return lambda_cases(written);
  if (written.cases != nullptr) return {loc, case_of(written)};
  switch (first_token(written).type) {
    case Grammar::BACKSLASH: return lambda(written);
    case Grammar::LET:
      if (written.body == nullptr) {
        error(loc, "this `let` has no `in`",
              {"only a statement of a `do` block, a comprehension or a guard can leave it out"});
        return {loc};
      }
      if (binds_implicit_parameters(written.bindings)) {
        return with_implicit_parameters(*written.bindings, expression(*written.body));
      }
      return {loc, Let{box(declarations(written.bindings, Place::Local)),
                       box(expression(*written.body))}};
    case Grammar::IF:
      return {loc, If{box(expression(*written.subject)), box(expression(*written.body)),
                      box(expression(*written.otherwise))}};
    case Grammar::MULTI_WAY_IF: {
      require(Extension::MultiWayIf, loc, "an `if` with guards");
      MultiWayIf choice;
      for (const auto* body : written.bodies) {
        choice.bodies.push_back(guarded_body(*body, Grammar::ARROW));
      }
      return {loc, std::move(choice)};
    }
    case Grammar::REC:
      error(loc, "a `rec` block can only be a statement of a `do` block");
      return {loc};
    default: return {loc, do_block(written)};
  }
}

Expr Builder::lambda(const Grammar::CompoundContext& written) {
  const Token& opening = first_token(written);
  if (opening.text == "proc") unsupported("Arrows", opening.loc, "arrow notation");
  Lambda built;
  for (const auto* parameter : written.parameters) {
    built.parameters.push_back(strictly(pattern_atom(*parameter)));
  }
  built.body = box(expression(*written.body));
  return {opening.loc, std::move(built)};
}

Case Builder::case_of(const Grammar::CompoundContext& written) {
  Case built;
  if (written.subject != nullptr) {
    built.scrutinee = box(expression(*written.subject));
  } else {
    require(Extension::LambdaCase, start_of(written), "`\\case`");
  }
  if (written.cases->items.empty() && !has(Extension::EmptyCase)) {
    error(start_of(written), "this `case` has no alternatives",
          {"indent them further than the line that they belong to, or turn on `EmptyCase`"});
  }
  built.alternatives.reserve(written.cases->items.size());
  for (const Grammar::AlternativeContext* alternative : written.cases->items) {
    built.alternatives.push_back({start_of(*alternative),
                                  vector_of(strictly(pattern(*alternative->pattern))),
                                  right_side(*alternative->rhs, Grammar::ARROW)});
  }
  return built;
}

/// `\cases p q -> e` is `\x y -> case (x, y) of (p, q) -> e`.
Expr Builder::lambda_cases(const Grammar::CompoundContext& written) {
  const SourceLoc loc = start_of(written);
  const auto& alternatives = written.cases->items;
  const std::size_t count = alternatives.empty() ? 0 : alternatives[0]->pattern->atoms.size();
  Case match;
  for (const Grammar::AlternativeContext* alternative : alternatives) {
    const Grammar::ExprContext& left = *alternative->pattern;
    if (left.atoms.size() != count || left.minus != nullptr || !left.links.empty() ||
        left.annotation != nullptr) {
      error(start_of(left), "the alternatives of `\\cases` have equally many patterns",
            {"as in an equation, a pattern such as `x : xs` needs parentheses"});
      return {loc};
    }
    TuplePattern all;
    for (const auto* atom : left.atoms) all.items.push_back(strictly(pattern_atom(*atom)));
    Pattern whole = count == 1 ? std::move(all.items[0]) : Pattern{start_of(left), std::move(all)};
    match.alternatives.push_back({start_of(left), vector_of(std::move(whole)),
                                  right_side(*alternative->rhs, Grammar::ARROW)});
  }
  if (count == 0) error(loc, "this `\\cases` has no alternatives");
  if (count <= 1) return {loc, std::move(match)};
  tuple_tycon(count, loc);
  Lambda built;
  Tuple parameters;
  for (std::size_t i = 1; i <= count; ++i) {
    const ValueName name{loc, program_.names.intern(fmt::format("$x{}", i))};
    built.parameters.push_back({loc, VariablePattern{name}});
    parameters.items.push_back({loc, Variable{name}});
  }
  match.scrutinee = box(Expr{loc, std::move(parameters)});
  built.body = box(Expr{loc, std::move(match)});
  return {loc, std::move(built)};
}

}  // namespace pragmasim::syntax
