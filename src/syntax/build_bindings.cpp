// Equations, signatures and fixity declarations.

#include <fmt/core.h>

#include "syntax/builder.h"

namespace pragmasim::syntax {
namespace {

constexpr std::uint32_t kHighestPrecedence = 9;

std::string arguments_in_words(std::size_t count) {
  return fmt::format("{} argument{}", count, count == 1 ? "" : "s");
}

/// The expression between the parentheses of `(f . g) x`, or null.
const Grammar::ExprContext* inside_parentheses(const Grammar::AtomContext& atom) {
  if (atom.round == nullptr || atom.round->components.size() != 1 || atom.inner != nullptr ||
      !atom.records.empty()) {
    return nullptr;
  }
  const Grammar::ComponentContext& only = *atom.round->components[0];
  const bool is_plain = only.section == nullptr && only.value != nullptr &&
                        only.viewed == nullptr && only.value->annotation == nullptr;
  return is_plain ? only.value : nullptr;
}

bool is_lambda(const RightHandSide& rhs) {
  const auto& node = rhs.bodies[0].body.node;
  const auto* cases = std::get_if<Case>(&node);
  return rhs.bodies[0].guards.empty() &&
         (std::holds_alternative<Lambda>(node) || (cases != nullptr && !cases->scrutinee));
}

}  // namespace

Declarations Builder::declarations(const Grammar::DeclarationsContext* written, Place place) {
  Declarations built;
  if (written == nullptr) return built;
  if (binds_implicit_parameters(written)) {
    unsupported("ImplicitParams", start_of(*written->items[0]),
                "an implicit parameter that is bound for guards or qualifiers");
    return built;
  }
  bool may_continue = false;
  for (const auto* item : written->items) add_value(built, *item, place, may_continue);
  return built;
}

void Builder::add_value(Declarations& into, const Grammar::DeclarationContext& written, Place place,
                        bool& may_continue) {
  if (written.asFixity != nullptr) {
    if (place == Place::Instance) {
      error(start_of(written), "a fixity declaration belongs with the class, not in an instance");
    }
    into.fixities.push_back(fixity(*written.asFixity));
  } else if (written.asPragma != nullptr) {
    add_pragma(into, *written.asPragma, place);
  } else if (written.rhs == nullptr) {
    add_signature(into, written, place);
  } else {
    add_binding(into, written, place, may_continue);
  }
  may_continue = written.rhs != nullptr;
}

void Builder::add_signature(Declarations& into, const Grammar::DeclarationContext& written,
                            Place place) {
  const SourceLoc loc = start_of(written);
  const Grammar::TypeContext* annotation = written.heads.back()->annotation;
  if (annotation == nullptr) {
    const auto pieces = pieces_of(*written.heads[0]);
    if (pieces.size() > 1 && pieces[1].op != nullptr && pieces[1].op->text == "∷") {
      require(Extension::UnicodeSyntax, pieces[1].op->loc, "`∷`");
    } else if (place != Place::Local &&
               (has(Extension::TemplateHaskell) || has(Extension::QuasiQuotes))) {
      unsupported("TemplateHaskell", loc, "a Template Haskell splice that makes declarations");
    } else if (pieces.size() > 1 && pieces[1].op != nullptr && pieces[1].op->text == ":") {
      error(pieces[1].op->loc, "a type signature is written with `::`");
    } else {
      error(loc, "this is an expression, where a declaration is needed",
            {"a declaration has `=` or `::`; if this line continues the one above, indent it "
             "further"});
    }
    return;
  }
  if (place == Place::Instance) require(Extension::InstanceSigs, loc, "a signature in an instance");
  Signature signature;
  for (const Grammar::ExprContext* item : written.heads) {
    const Grammar::AtomContext* atom = only_atom(*item);
    const Token* name = atom != nullptr ? lone_variable(*atom) : nullptr;
    if (name == nullptr || (item != written.heads.back() && item->annotation != nullptr)) {
      if (first_token(*item).text == "pattern") {
        require(Extension::PatternSynonyms, loc, "a pattern synonym");
        return;
      }
      error(start_of(*item), "only the names of variables can stand before the `::` of a signature",
            {"a variable starts with a small letter, and its arguments are left out here"});
      return;
    }
    signature.names.push_back(binder(*name));
  }
  if (place == Place::Module || place == Place::Instance) {
    signature.obstacle = tolerating([&] { signature.type = type(*annotation); });
  } else {
    signature.type = type(*annotation);
  }
  into.signatures.push_back(std::move(signature));
}

/// What is unsupported costs the whole top-level binding or method that it is in, and no more.
void Builder::add_binding(Declarations& into, const Grammar::DeclarationContext& written,
                          Place place, bool may_continue) {
  if (!check_equation(written)) return;
  if (place == Place::Local) {
    add_equation(into, written, place, may_continue);
    return;
  }
  Box<Obstacle> obstacle = tolerating([&] { add_equation(into, written, place, may_continue); });
  if (obstacle && !into.bindings.back().obstacle)
    into.bindings.back().obstacle = std::move(obstacle);
}

void Builder::add_equation(Declarations& into, const Grammar::DeclarationContext& written,
                           Place place, bool may_continue) {
  const SourceLoc loc = start_of(written);
  const Grammar::ExprContext& head = *written.heads[0];
  LeftSide left = head.annotation == nullptr ? left_side(pieces_of(head)) : LeftSide{};
  if (!left.function.name) {
    if (place == Place::Class || place == Place::Instance) {
      diagnostics_.error(loc, "a method cannot be defined by a pattern");
    }
    Pattern bound = pattern(head);
    if (place == Place::Module && std::holds_alternative<BangPattern>(bound.node)) {
      error(loc, "a top-level binding cannot have a bang pattern");
    }
    if (place == Place::Local) bound = strictly(std::move(bound));
    into.bindings.push_back(
        {loc, PatternBinding{std::move(bound), right_side(*written.rhs, Grammar::EQUALS)}});
    return;
  }

  Clause clause{loc, std::move(left.parameters), right_side(*written.rhs, Grammar::EQUALS)};
  if (place == Place::Local && has(Extension::Strict) && clause.patterns.empty() &&
      !is_lambda(clause.rhs)) {
    into.bindings.push_back({loc, PatternBinding{strictly({loc, VariablePattern{left.function}}),
                                                 std::move(clause.rhs)}});
    return;
  }
  auto* above = may_continue && !into.bindings.empty()
                    ? std::get_if<FunctionBinding>(&into.bindings.back().node)
                    : nullptr;
  // A second `x = ...` is a second definition, for src/names to report.
  if (above == nullptr || above->name.name != left.function.name ||
      above->clauses[0].patterns.empty()) {
    into.bindings.push_back({loc, FunctionBinding{left.function, vector_of(std::move(clause))}});
  } else if (const std::size_t arity = above->clauses[0].patterns.size();
             arity != clause.patterns.size()) {
    error(loc,
          fmt::format("this equation of `{}` has {}, but the first has {}",
                      program_[left.function.name], arguments_in_words(clause.patterns.size()),
                      arity),
          {"all equations of a function take the same number of arguments"});
  } else {
    above->clauses.push_back(std::move(clause));
  }
}

/// False for what the grammar read as an equation, but was hardly meant as one.
bool Builder::check_equation(const Grammar::DeclarationContext& written) {
  const Grammar::ExprContext& head = *written.heads[0];
  if (written.heads.size() > 1) {
    error(start_of(*written.heads[1]), "an equation defines one name or pattern, without commas");
    return false;
  }
  if (head.annotation != nullptr && !has(Extension::ScopedTypeVariables)) {
    error(start_of(head), "this signature runs on into an equation",
          {"start the equation on a line of its own, in the same column as the signature",
           "`name :: type = value` needs the extension `ScopedTypeVariables`"});
    return false;
  }
  const bool has_arrow =
      written.rhs->sign != nullptr && token_of(written.rhs->sign).type == Grammar::ARROW;
  if (has_arrow && !head.links.empty() && operator_token(*head.links[0]->infix).text == ":") {
    error(start_of(*head.links[0]), "a type signature is written with `::`");
    return false;
  }
  return true;
}

Builder::LeftSide Builder::left_side(Pieces pieces) {
  // `x : xs +++ ys` defines the one operator that is not a constructor.
  for (std::size_t i = 1; i + 1 < pieces.size(); ++i) {
    const Token* op = pieces[i].op;
    if (op == nullptr || is_constructor(*op) || pieces[i - 1].op != nullptr) continue;
    return {binder(*op), vector_of(strictly(pattern_chain(pieces.first(i))),
                                   strictly(pattern_chain(pieces.subspan(i + 1))))};
  }
  if (pieces.size() != 1 || pieces[0].op != nullptr) return {};
  const Atoms atoms = pieces[0].atoms;
  LeftSide left;
  if (const Token* name = lone_variable(*atoms[0])) {
    left.function = binder(*name);
  } else if (const auto* inside = inside_parentheses(*atoms[0]);
             inside != nullptr && atoms.size() > 1) {
    left = left_side(pieces_of(*inside));
  }
  if (!left.function.name) return {};
  for (const auto* atom : atoms.subspan(1))
    left.parameters.push_back(strictly(pattern_atom(*atom)));
  return left;
}

FixityDeclaration Builder::fixity(const Grammar::FixityDeclarationContext& written) {
  FixityDeclaration built;
  const std::size_t keyword = first_token(written).type;
  if (keyword == Grammar::INFIXR) built.fixity.associativity = Associativity::Right;
  if (keyword == Grammar::INFIX) built.fixity.associativity = Associativity::None;
  if (written.precedence != nullptr) {
    built.fixity.precedence = static_cast<std::uint8_t>(
        small_number(token_of(written.precedence), 0, kHighestPrecedence, "a precedence"));
  }
  for (const auto* op : written.operators) built.operators.push_back(binder(operator_token(*op)));
  return built;
}

RightHandSide Builder::right_side(const Grammar::RightSideContext& written, std::size_t sign) {
  RightHandSide built;
  if (written.body != nullptr) {
    check_sign(written.sign, sign);
    built.bodies.push_back({{}, expression(*written.body)});
  }
  for (const auto* body : written.bodies) built.bodies.push_back(guarded_body(*body, sign));
  if (written.body != nullptr && binds_implicit_parameters(written.bindings)) {
    built.bodies[0].body =
        with_implicit_parameters(*written.bindings, std::move(built.bodies[0].body));
  } else if (written.bindings != nullptr) {
    built.where = box(declarations(written.bindings, Place::Local));
  }
  return built;
}

GuardedBody Builder::guarded_body(const Grammar::GuardedBodyContext& written, std::size_t sign) {
  check_sign(written.sign, sign);
  return {statements(written.guards), expression(*written.body)};
}

void Builder::check_sign(const antlr4::Token* written, std::size_t sign) {
  if (token_of(written).type == sign) return;
  error(token_of(written).loc, sign == Grammar::EQUALS
                                   ? "an equation has `=` before its result, not `->`"
                                   : "an alternative has `->` before its result, not `=`");
}

}  // namespace pragmasim::syntax
