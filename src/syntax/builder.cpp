#include "syntax/builder.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "syntax/literals.h"

namespace pragmasim::syntax {
namespace {

/// The size of `Data.Map.` in `Data.Map.!`, `Data.Map.Map` and `Data.Map..`.
std::size_t qualifier_size(std::string_view name) {
  std::size_t size = 0;
  for (;;) {
    const std::size_t dot = name.find('.', size);
    if (dot == std::string_view::npos) return size;
    if (!is_name_character(first_character(name.substr(size)).code)) return size;
    size = dot + 1;
  }
}

}  // namespace

void Builder::error(SourceLoc loc, std::string message, std::vector<std::string> notes) {
  if (obstacle_ != nullptr && *obstacle_) return;
  diagnostics_.error(loc, std::move(message), std::move(notes));
}

void Builder::require(Extension extension, SourceLoc loc, std::string_view what) {
  if (has(extension) || reported_.has(extension) || (obstacle_ != nullptr && *obstacle_)) return;
  reported_.set(extension, true);
  report_missing(diagnostics_, loc, extension, what);
}

bool Builder::is_unsupported(const Token& token) {
  if (token.type != Grammar::UNSUPPORTED) return false;
  unsupported(token.text, token.loc, unsupported_lexeme(token));
  return true;
}

void Builder::unsupported(std::string_view extension, SourceLoc loc, std::string_view what) {
  if (obstacle_ == nullptr) {
    report_unsupported(diagnostics_, loc, extension, what);
  } else if (!*obstacle_) {
    *obstacle_ = box(Obstacle{loc, fmt::format("{} (`{}`)", what, extension)});
  }
}

Box<Obstacle> Builder::tolerating(const std::function<void()>& build) {
  Box<Obstacle> found;
  Box<Obstacle>* const outer = std::exchange(obstacle_, &found);
  build();
  obstacle_ = outer;
  return found;
}

ValueName Builder::value_name(const Token& token) {
  if (token.text == ":") return wired_value(program_.wired.cons, token.loc);
  const std::size_t size = qualifier_size(token.text);
  return {token.loc, program_.names.intern(token.text.substr(size)),
          size == 0 ? Name{} : program_.names.intern(token.text.substr(0, size - 1))};
}

ValueName Builder::binder(const Token& token) {
  const ValueName name = value_name(token);
  if (name.qualifier) {
    error(token.loc, fmt::format("the qualified name `{}` cannot be defined", token.text),
          {fmt::format("write `{}` alone", program_[name.name])});
  } else if (name.symbol) {
    error(token.loc, "`:` is built in, and cannot be defined");
  }
  return name;
}

TypeName Builder::type_name(const Token& token) {
  const ValueName name = value_name(token);
  return {name.loc, name.name, name.qualifier};
}

ValueName Builder::wired_value(SymbolId symbol, SourceLoc loc) const {
  return {.loc = loc, .name = program_[symbol].name, .symbol = symbol};
}

TyConId Builder::tuple_tycon(std::size_t size, SourceLoc loc) {
  if (size <= kLargestTuple) return program_.wired.tuples[size];
  error(loc,
        fmt::format("this tuple has {} components, but the largest has {}", size, kLargestTuple));
  return program_.wired.tuples[0];
}

ValueName Builder::tuple_constructor(std::size_t size, SourceLoc loc) {
  return wired_value(program_[program_[tuple_tycon(size, loc)].constructors][0], loc);
}

TyConId Builder::unboxed_tuple_tycon(std::size_t size, SourceLoc loc) {
  require(Extension::UnboxedTuples, loc, "an unboxed tuple");
  tuple_tycon(size, loc);
  return program_.wired.unboxed_tuples[size <= kLargestTuple ? size : 0];
}

/// With the `-` and the `#` that extensions allow around it.
Literal Builder::literal(const Token& token) {
  Token plain = token;
  plain.text = token.text.substr(0, token.text.find_last_not_of('#') + 1);
  const auto hashes = static_cast<std::uint8_t>(token.text.size() - plain.text.size());
  if (hashes > 0) require(Extension::MagicHash, token.loc, "an unboxed literal");
  const bool is_negative = plain.text.starts_with('-');
  if (is_negative) plain.text.remove_prefix(1);
  Literal built = unsigned_literal(plain);
  if (hashes == 0 && has(Extension::NumDecimals)) built = whole_if_possible(built, program_.names);
  if (is_negative) built.text = program_.names.intern(fmt::format("-{}", program_[built.text]));
  built.hashes = hashes;
  return built;
}

Literal Builder::unsigned_literal(const Token& token) {
  if (token.type == Grammar::CHAR) return read_character(token, diagnostics_);
  if (token.type == Grammar::STRING) return read_string(token, program_.names, diagnostics_);
  if (token.text.find('_') != std::string_view::npos) {
    require(Extension::NumericUnderscores, token.loc, "an underscore in a number");
  }
  if (token.text.starts_with("0b") || token.text.starts_with("0B")) {
    require(Extension::BinaryLiterals, token.loc, "a binary number");
  }
  if (token.type == Grammar::FLOAT && token.text.find_first_of("xX") == 1) {
    return read_hexadecimal_fractional(token, program_.names);
  }
  return token.type == Grammar::FLOAT ? read_fractional(token, program_.names)
                                      : read_integer(token.text, program_.names);
}

std::uint32_t Builder::small_number(const Token& token, std::uint32_t least, std::uint32_t most,
                                    std::string_view what) {
  const std::string_view digits = program_[literal(token).text];
  std::uint32_t number = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (read.ec == std::errc{} && number >= least && number <= most) return number;
  error(token.loc, fmt::format("{} must be from {} to {}", what, least, most));
  return least;
}

const Token& operator_token(const Grammar::AnyOpContext& op) {
  return token_of(op.other != nullptr ? op.other->token : op.start);
}

std::vector<Piece> pieces_of(const Grammar::ExprContext& expr) {
  std::vector<Piece> pieces;
  pieces.reserve(2 * expr.links.size() + 2);
  if (expr.minus != nullptr) pieces.push_back({&token_of(expr.minus)});
  if (!expr.atoms.empty()) pieces.push_back({nullptr, expr.atoms});
  for (const Grammar::LinkContext* link : expr.links) {
    pieces.push_back({&operator_token(*link->infix)});
    if (!link->atoms.empty()) pieces.push_back({nullptr, link->atoms});
  }
  return pieces;
}

const Grammar::AtomContext* only_atom(const Grammar::ExprContext& expr) {
  const bool is_alone = expr.minus == nullptr && expr.links.empty() && expr.atoms.size() == 1;
  return is_alone ? expr.atoms[0] : nullptr;
}

const Token* lone_operator(const Grammar::ParenthesesContext& parentheses) {
  if (parentheses.components.size() != 1 || parentheses.components[0]->viewed != nullptr)
    return nullptr;
  const auto* section = parentheses.components[0]->section;
  const auto* value = parentheses.components[0]->value;
  if (value == nullptr) {
    const bool is_symbol = section != nullptr && first_token(*section).type != Grammar::BACKQUOTE;
    return is_symbol ? &token_of(section->token) : nullptr;
  }
  const bool is_minus = section == nullptr && value->atoms.empty() && value->links.empty() &&
                        value->annotation == nullptr;
  return is_minus ? &token_of(value->minus) : nullptr;
}

const Token* leading_name(const Grammar::AtomContext& atom) {
  if (atom.round != nullptr) return lone_operator(*atom.round);
  const Token& token = first_token(atom);
  const bool is_name =
      token.type == Grammar::VARID || token.type == Grammar::FORALL || token.type == Grammar::CONID;
  return is_name ? &token : nullptr;
}

const Token* lone_variable(const Grammar::AtomContext& atom) {
  const Token* name = atom.records.empty() && atom.inner == nullptr ? leading_name(atom) : nullptr;
  return name == nullptr || is_constructor(*name) ? nullptr : name;
}

const Token* prefix_constructor(const Grammar::TypeAtomContext& atom) {
  const Token* name = &first_token(atom);
  if (name->type == Grammar::LPAREN && atom.items.size() == 1 &&
      atom.items[0]->body->rest == nullptr) {
    const auto& inside = atom.items[0]->body->first->atoms;
    name = &first_token(*inside[0]);
    return inside.size() == 1 && name->type == Grammar::CONSYM ? name : nullptr;
  }
  return name->type == Grammar::CONID ? name : nullptr;
}

bool is_tuple_constructor(const Grammar::ParenthesesContext& parentheses) {
  return std::ranges::all_of(parentheses.components, [](const Grammar::ComponentContext* part) {
    return part->section == nullptr && part->value == nullptr;
  });
}

}  // namespace pragmasim::syntax
