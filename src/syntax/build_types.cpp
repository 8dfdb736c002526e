// Types, kinds and contexts.

#include <fmt/core.h>

#include <utility>

#include "syntax/builder.h"

namespace pragmasim::syntax {
namespace {

bool is_star(const Token& token) { return token.text == "*" || token.text == "★"; }

Type infix_application(Type left, Type op, Type right) {
  const SourceLoc loc = left.loc;
  return {loc, AppliedType{box(std::move(op)), vector_of(std::move(left), std::move(right))}};
}

}  // namespace

Type Builder::type(const Grammar::TypeContext& written) {
  if (written.implicit != nullptr) return implicit_constraint(written);
  if (written.quantified != nullptr || has_context(written)) return quantified_type(written);
  if (written.arrow == nullptr) return type_application(written.first->atoms);
  return {start_of(written),
          FunctionType{box(type_application(written.first->atoms)), box(type(*written.rest))}};
}

Type Builder::type(const Grammar::KindedTypeContext& written) {
  if (written.kind == nullptr) return type(*written.body);
  return {start_of(written), KindedType{box(type(*written.body)), kind(written.kind)}};
}

std::vector<Type> Builder::types(const std::vector<Grammar::KindedTypeContext*>& written) {
  std::vector<Type> built;
  built.reserve(written.size());
  for (const auto* item : written) {
    built.push_back(type(*item));
    if (written.size() > 1) check_predicative(built.back());
  }
  return built;
}

Type Builder::quantified_type(const Grammar::TypeContext& written) {
  const SourceLoc loc = start_of(written);
  ForallType quantified{written.quantified != nullptr};
  const Grammar::TypeContext* body = &written;
  if (quantified.is_explicit) {
    require(Extension::ExplicitForAll, loc, "`forall`");
    quantified.is_visible = token_of(written.quantified->dot).type == Grammar::ARROW;
    if (quantified.is_visible) {
      require(Extension::StandaloneKindSignatures, loc, "a `forall` with `->`");
    } else {
      check_dot(written.quantified->dot);
    }
    quantified.binders = type_binders(written.quantified->binders);
    body = body->rest;
  }
  // `Eq a => Show a => ...` is one context.
  for (; has_context(*body); body = body->rest) {
    std::ranges::move(context(body->first->atoms), std::back_inserter(quantified.context));
  }
  quantified.body = box(type(*body));
  return {loc, std::move(quantified)};
}

bool Builder::is_type_operator(const Grammar::TypeAtomContext& atom) const {
  if (first_token(atom).type == Grammar::TICK) return atom.marked->infix != nullptr;
  return atom.infix != nullptr && !(has(Extension::StarIsType) && is_star(first_token(atom)));
}

/// Applications with operators between them, or one operator alone, as in `(:+:)`.
Type Builder::type_application(TypeAtoms atoms) {
  const SourceLoc loc = start_of(*atoms[0]);
  if (has_unsupported(atoms)) {
    // An instance that cannot be read still tells which class or family it is of.
    const Token& first = first_token(*atoms[0]);
    return first.type == Grammar::CONID ? type_token(first) : Type{loc, WildcardType{}};
  }
  if (atoms.size() == 1) return type_atom(*atoms[0]);
  TypeChain chain;
  for (;;) {
    const auto op =
        std::ranges::find_if(atoms, [&](const auto* atom) { return is_type_operator(*atom); });
    if (op == atoms.end()) break;
    const std::size_t errors_before = diagnostics_.error_count();
    chain.operators.push_back(type_operator(**op));
    if (std::holds_alternative<PromotedConstructor>(chain.operators.back().node))
      require(Extension::TypeOperators, start_of(**op), "a constructor between two types");
    if (op == atoms.begin() || op + 1 == atoms.end()) {
      if (diagnostics_.error_count() == errors_before) {
        error(start_of(**op), "this operator needs a type on each side");
      }
      return {loc, WildcardType{}};
    }
    chain.operands.push_back(prefix_application({atoms.begin(), op}));
    atoms = {op + 1, atoms.end()};
  }
  Type last = prefix_application(atoms);
  if (chain.operators.empty()) return last;
  if (chain.operators.size() == 1) {
    return infix_application(std::move(chain.operands[0]), std::move(chain.operators[0]),
                             std::move(last));
  }
  chain.operands.push_back(std::move(last));
  return {loc, std::move(chain)};
}

Type Builder::prefix_application(TypeAtoms atoms) {
  Type function = type_atom(*atoms[0]);
  std::vector<Type> arguments;
  for (const auto* atom : atoms.subspan(1)) {
    if (first_token(*atom).type != Grammar::TYPE_AT) {
      arguments.push_back(type_atom(*atom));
      check_predicative(arguments.back());
      continue;
    }
    require(Extension::TypeApplications, start_of(*atom), "a kind application");
    arguments.push_back({start_of(*atom), KindArgument{box(type_atom(*atom->marked))}});
  }
  return applied(std::move(function), std::move(arguments));
}

/// Of the argument of a type. Without the extension, src/types reports this as the mistake it is.
void Builder::check_predicative(const Type& argument) {
  if (std::holds_alternative<ForallType>(argument.node) &&
      language_.ignores("ImpredicativeTypes")) {
    unsupported("ImpredicativeTypes", argument.loc, "a polymorphic type as an argument");
  }
}

Type Builder::with_wildcards(const std::function<Type()>& build) {
  const bool outer = std::exchange(allows_wildcards_, true);
  Type built = build();
  allows_wildcards_ = outer;
  return built;
}

Type Builder::type_operator(const Grammar::TypeAtomContext& atom) {
  if (atom.marked != nullptr) return promoted(*atom.marked, start_of(atom));
  const Token& op = operator_token(*atom.infix);
  if (op.text == "!") {
    error(op.loc, "a strictness mark stands directly before its type, as in `!Int`");
  } else if (op.text == "→" || op.text == "⇒" || op.text == "∀") {
    require(Extension::UnicodeSyntax, op.loc, fmt::format("`{}`", op.text));
  } else if (op.text == ":") {
    return promoted(atom, op.loc);
  } else if (op.text != "~") {  // which has needed no extension since GHC 9.4
    require(Extension::TypeOperators, op.loc, fmt::format("the operator `{}` in a type", op.text));
  }
  return op.type == Grammar::VARID ? type_token(op) : Type{op.loc, type_name(op)};
}

Type Builder::type_atom(const Grammar::TypeAtomContext& atom) {
  const Token& first = first_token(atom);
  if (is_type_operator(atom)) return type_operator(atom);
  switch (first.type) {
    case Grammar::TICK: return promoted(*atom.marked, first.loc);
    case Grammar::LPAREN:
    case Grammar::LBRACKET: return bracketed_type(atom);
    case Grammar::LPAREN_HASH: return unboxed_type(atom);
    case Grammar::LBRACE:
      error(first.loc, "the braces of a record follow its constructor directly");
      return {first.loc, WildcardType{}};
    case Grammar::TYPE_AT:
      error(first.loc, "in a type, `@` can only give a type its kind argument");
      return type_atom(*atom.marked);
    case Grammar::BANG:
    case Grammar::TILDE:
      error(first.loc,
            fmt::format("`{}` can only mark a whole field of a constructor", first.text));
      return type_atom(*atom.marked);
    default: return type_token(first);
  }
}

Type Builder::type_token(const Token& token) {
  if (token.type == Grammar::CONID) return {token.loc, type_name(token)};
  if (is_star(token)) return wired_type(program_.wired.type_kind, token.loc);
  if (token.type == Grammar::VARID) {
    const TypeName name = type_name(token);
    if (name.qualifier) {
      error(token.loc, fmt::format("the type variable `{}` cannot be qualified", token.text));
    }
    return {token.loc, TypeVariable{name.name}};
  }
  if (token.type == Grammar::INTEGER || token.type == Grammar::STRING) {
    require(Extension::DataKinds, token.loc, "a literal in a type");
    const Literal value = literal(token);
    if (token.text.starts_with('-')) error(token.loc, "a number in a type cannot be negative");
    if (value.hashes > 0) error(token.loc, "an unboxed literal cannot stand in a type");
    const bool is_number = token.type == Grammar::INTEGER;
    return {
        token.loc,
        TypeLiteral{is_number ? TypeLiteral::Kind::Number : TypeLiteral::Kind::String, value.text}};
  }
  if (token.type == Grammar::CHAR) unsupported("DataKinds", token.loc, "a character in a type");
  if (token.type == Grammar::WILDCARD && !allows_wildcards_ &&
      language_.ignores("PartialTypeSignatures")) {
    unsupported("PartialTypeSignatures", token.loc, "`_` in a signature");
  }
  is_unsupported(token);
  return {token.loc, WildcardType{}};
}

/// What follows a tick.
Type Builder::promoted(const Grammar::TypeAtomContext& atom, SourceLoc tick) {
  require(Extension::DataKinds, tick, "a promoted constructor");
  const Token* name =
      atom.infix != nullptr ? &operator_token(*atom.infix) : prefix_constructor(atom);
  if (name != nullptr && is_constructor(*name))
    return {tick, PromotedConstructor{value_name(*name)}};
  const std::size_t opening = first_token(atom).type;
  if (opening == Grammar::LBRACKET) return promoted_list(types(atom.items), tick);
  if (opening == Grammar::LPAREN && atom.token == nullptr && atom.items.size() != 1) {
    const std::size_t size = atom.commas.empty() ? atom.items.size() : atom.commas.size() + 1;
    return applied({tick, PromotedConstructor{tuple_constructor(size, tick)}}, types(atom.items));
  }
  error(tick, "a constructor, a list or a tuple must follow this `'`");
  return {tick, WildcardType{}};
}

Type Builder::promoted_list(std::vector<Type> items, SourceLoc loc) {
  require(Extension::DataKinds, loc, "a list of types");
  Type list{loc, PromotedConstructor{wired_value(program_.wired.nil, loc)}};
  for (; !items.empty(); items.pop_back()) {
    Type cons{loc, PromotedConstructor{wired_value(program_.wired.cons, loc)}};
    list = infix_application(std::move(items.back()), std::move(cons), std::move(list));
  }
  list.loc = loc;
  return list;
}

Type Builder::bracketed_type(const Grammar::TypeAtomContext& atom) {
  const SourceLoc loc = start_of(atom);
  if (atom.token != nullptr) return wired_type(program_.wired.arrow, loc);
  if (!atom.commas.empty()) return wired_type(tuple_tycon(atom.commas.size() + 1, loc), loc);
  std::vector<Type> items = types(atom.items);
  if (first_token(atom).type == Grammar::LBRACKET) {
    if (items.size() == 1) check_predicative(items[0]);
    if (items.size() > 1) return promoted_list(std::move(items), loc);
    return wired_type(program_.wired.list, loc, std::move(items));
  }
  if (items.size() == 1) {
    if (atom.items[0]->kind != nullptr) items[0].loc = loc;
    return std::move(items[0]);
  }
  const TyConId tuple = tuple_tycon(items.size(), loc);
  return wired_type(tuple, loc, std::move(items));
}

Type Builder::wired_type(TyConId tycon, SourceLoc loc, std::vector<Type> arguments) {
  return applied({loc, TypeName{loc, program_[tycon].name, {}, tycon}}, std::move(arguments));
}

std::vector<Type> Builder::context(TypeAtoms atoms) {
  const Grammar::TypeAtomContext& atom = *atoms[0];
  const bool is_list = atoms.size() == 1 && first_token(atom).type == Grammar::LPAREN &&
                       atom.token == nullptr && atom.commas.empty();
  if (!is_list) return vector_of(type_application(atoms));
  std::vector<Type> constraints;
  for (const Grammar::KindedTypeContext* item : atom.items) {
    const Grammar::TypeContext& body = *item->body;
    if (body.rest == nullptr && item->kind == nullptr) {
      std::ranges::move(context(body.first->atoms), std::back_inserter(constraints));
      continue;
    }
    if (body.quantified != nullptr || has_context(body)) {
      require(Extension::QuantifiedConstraints, start_of(body), "a quantified constraint");
    }
    constraints.push_back(type(*item));
  }
  return constraints;
}

void Builder::check_dot(const antlr4::Token* dot) {
  if (token_of(dot).text != ".") {
    error(token_of(dot).loc, "a `.` must follow the variables of a `forall`");
  }
}

std::vector<TypeBinder> Builder::type_binders(
    const std::vector<Grammar::TypeBinderContext*>& written) {
  std::vector<TypeBinder> binders;
  for (const Grammar::TypeBinderContext* item : written) {
    const ValueName name = binder(token_of(item->variable));
    binders.push_back(
        {name.loc, name.name, kind(item->kind), first_token(*item).type == Grammar::LBRACE});
  }
  return binders;
}

Box<Type> Builder::kind(const Grammar::TypeContext* written) {
  if (written == nullptr) return nullptr;
  require(Extension::KindSignatures, start_of(*written), "a kind signature");
  return box(type(*written));
}

}  // namespace pragmasim::syntax
