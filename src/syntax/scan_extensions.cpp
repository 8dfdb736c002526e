// The lexemes that only an extension has. Each is one or more of Haskell 2010's, joined.

#include <algorithm>
#include <cctype>

#include "HaskellLexer.h"
#include "syntax/scanner.h"

namespace pragmasim::syntax {
namespace {

using T = grammar::HaskellLexer;

bool is_number(const Lexeme& lexeme) {
  return lexeme.type == T::INTEGER || lexeme.type == T::FLOAT;
}

/// Where the characters of `set` end that `text` has from `at` on.
std::size_t end_of_run(std::string_view text, std::size_t at, std::string_view set) {
  return std::min(text.find_first_not_of(set, at), text.size());
}

/// The size of the `|` or `e|` that makes a `[` open a Template Haskell quotation, or 0.
std::size_t quote_opener_size(std::string_view rest) {
  if (rest.starts_with('|')) return 1;
  const bool is_named = rest.size() > 1 && rest[1] == '|' &&
                        std::string_view("edtp").find(rest[0]) != std::string_view::npos;
  return is_named ? 2 : 0;
}

/// After the `|]` of the quotation that `at` is inside, or npos. Quotations nest.
std::size_t end_of_quotation(std::string_view text, std::size_t at) {
  for (std::size_t depth = 1; at < text.size();) {
    const Lexeme next = read_lexeme(text, at);
    at = next.end;
    if (next.type == T::LBRACKET && quote_opener_size(text.substr(at)) > 0) ++depth;
    const bool closes = next.type == T::RBRACKET && text[next.begin - 1] == '|';
    if (closes && --depth == 0) return at;
  }
  return std::string_view::npos;
}

}  // namespace

Lexeme Scanner::extended(Lexeme lexeme) {
  const std::string_view text = text_of(lexeme);
  if (lexeme.type == T::STRAY && text == "'" &&
      (extensions_.has(Extension::DataKinds) ||
       extensions_.has(Extension::TemplateHaskellQuotes))) {
    return {T::TICK, lexeme.begin, lexeme.end};
  }
  if (text == "?" && extensions_.has(Extension::ImplicitParams)) {
    const Lexeme name = lexeme_after(lexeme);
    if (name.type == T::VARID) return {T::IMPLICIT, lexeme.begin, name.end};
  }
  if (text == "#" && extensions_.has(Extension::OverloadedLabels) && is_prefix(lexeme)) {
    const Lexeme name = lexeme_after(lexeme);
    if (name.type == T::VARID) return {T::LABEL, lexeme.begin, name.end};
  }
  if (text == "-" && is_prefix(lexeme)) lexeme = negative_number(lexeme);
  if (lexeme.type == T::INTEGER && extensions_.has(Extension::HexFloatLiterals)) {
    lexeme = hexadecimal_fraction(lexeme);
  }
  if (extensions_.has(Extension::UnboxedTuples) || extensions_.has(Extension::UnboxedSums)) {
    lexeme = unboxed_bracket(lexeme);
  }
  return extensions_.has(Extension::MagicHash) ? with_hashes(lexeme) : lexeme;
}

/// `-1#` is one lexeme, and with NegativeLiterals so is `-1`.
Lexeme Scanner::negative_number(Lexeme minus) const {
  const Lexeme number = lexeme_after(minus);
  const bool is_unboxed =
      extensions_.has(Extension::MagicHash) && text_after(number).starts_with('#');
  return is_number(number) && (is_unboxed || extensions_.has(Extension::NegativeLiterals))
             ? Lexeme{number.type, minus.begin, number.end}
             : minus;
}

/// `x#`, `1##` and `'a'#`.
Lexeme Scanner::with_hashes(Lexeme lexeme) const {
  const std::size_t hashes = end_of_run(text_after(lexeme), 0, "#");
  if (lexeme.type == T::VARID || lexeme.type == T::CONID) lexeme.end += hashes;
  if (is_number(lexeme)) lexeme.end += std::min<std::size_t>(hashes, 2);
  if (lexeme.type == T::CHAR || lexeme.type == T::STRING)
    lexeme.end += std::min<std::size_t>(hashes, 1);
  return lexeme;
}

/// `0x1.8p3`.
Lexeme Scanner::hexadecimal_fraction(Lexeme integer) const {
  if (!text_of(integer).starts_with("0x") && !text_of(integer).starts_with("0X")) return integer;
  const std::string_view rest = text_after(integer);
  const auto byte = [&](std::size_t at) {
    return static_cast<unsigned char>(at < rest.size() ? rest[at] : ' ');
  };
  std::size_t size = 0;
  if (byte(0) == '.' && std::isxdigit(byte(1)) != 0)
    size = end_of_run(rest, 1, "0123456789abcdefABCDEF_");
  if (std::tolower(byte(size)) == 'p') {
    const std::size_t digits = size + (byte(size + 1) == '-' || byte(size + 1) == '+' ? 2 : 1);
    if (std::isdigit(byte(digits)) != 0) size = end_of_run(rest, digits, "0123456789");
  }
  return size == 0 ? integer : Lexeme{T::FLOAT, integer.begin, integer.end + size};
}

/// `(#)` and `(#.)` stay operators.
Lexeme Scanner::unboxed_bracket(Lexeme lexeme) {
  const std::string_view rest = text_after(lexeme);
  if (lexeme.type == T::LPAREN && rest.starts_with('#')) {
    const Lexeme symbol = lexeme_after(lexeme);
    if (text_after(symbol).starts_with(')') && text_of(symbol) != "##") return lexeme;
    ++open_unboxed_tuples_;
    return {T::LPAREN_HASH, lexeme.begin, lexeme.end + 1};
  }
  if (open_unboxed_tuples_ > 0 && text_of(lexeme) == "|#" && rest.starts_with(')')) {
    return {lexeme.type, lexeme.begin, lexeme.begin + 1};
  }
  if (open_unboxed_tuples_ > 0 && text_of(lexeme) == "#" && rest.starts_with(')')) {
    --open_unboxed_tuples_;
    return {T::RPAREN_HASH, lexeme.begin, lexeme.end + 1};
  }
  return lexeme;
}

/// If a quotation starts at `bracket`, stretches that to its end, and names its extension.
std::string_view Scanner::quotation(Lexeme& bracket) const {
  const std::string_view text = text_.substr(0, limit_);
  if (extensions_.has(Extension::TemplateHaskellQuotes)) {
    if (const std::size_t opener = quote_opener_size(text_after(bracket)); opener > 0) {
      const std::size_t end = end_of_quotation(text, bracket.end + opener);
      if (end == std::string_view::npos) return "";
      bracket.end = end;
      return "TemplateHaskellQuotes";
    }
  }
  if (!extensions_.has(Extension::QuasiQuotes)) return "";
  const Lexeme quoter = lexeme_after(bracket);
  if (quoter.type != T::VARID || !text_after(quoter).starts_with('|')) return "";
  const std::size_t close = text.find("|]", quoter.end + 1);
  if (close == std::string_view::npos) return "";
  bracket.end = close + 2;
  return "QuasiQuotes";
}

/// Recognises the syntax that would otherwise be misread as ordinary names and operators.
std::string_view Scanner::unsupported_extension(Lexeme& lexeme) const {
  if (lexeme.type == T::LBRACKET) return quotation(lexeme);
  const std::string_view text = text_of(lexeme);
  if (text == "static" && language_.ignores("StaticPointers")) return "StaticPointers";
  if (lexeme.type != T::VARSYM || !is_prefix(lexeme)) return "";
  if ((text == "$" || text == "$$") && extensions_.has(Extension::TemplateHaskell))
    return "TemplateHaskell";
  if (text == "%" && language_.ignores("LinearTypes")) return "LinearTypes";
  return "";
}

}  // namespace pragmasim::syntax
