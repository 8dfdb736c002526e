#include "syntax/literals.h"

#include <fmt/core.h>
#include <gmpxx.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdlib>

namespace pragmasim::syntax {
namespace {

/// A literal is an exact fraction, so its exponent is a number of digits to compute with.
constexpr std::int64_t kLargestExponent = 1'000'000;

std::string without_underscores(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '_');
  return digits;
}

std::string_view without_leading_zeros(std::string_view digits) {
  return digits.substr(std::min(digits.size() - 1, digits.find_first_not_of('0')));
}

int base_for(char letter) {
  switch (letter) {
    case 'x':
    case 'X': return 16;
    case 'o':
    case 'O': return 8;
    case 'b':
    case 'B': return 2;
    default: return 10;
  }
}

std::string in_decimal(const std::string& digits, int base) {
  mpz_t number;
  mpz_init_set_str(number, digits.c_str(), base);
  std::string decimal(mpz_sizeinbase(number, 10) + 2, '\0');
  mpz_get_str(decimal.data(), 10, number);
  mpz_clear(number);
  decimal.resize(decimal.find('\0'));
  return decimal;
}

/// The character at `at` in a literal, escaped or not. Its size is 0 after an error.
Character read_one(const Token& token, std::size_t at, Diagnostics& diagnostics) {
  const std::string_view rest = token.text.substr(at);
  if (std::iscntrl(static_cast<unsigned char>(rest[0])) != 0) {
    diagnostics.error(
        token.loc, "a tab or other control character cannot stand in quotes",
        {fmt::format("write `\\{}`", rest[0] == '\t' ? "t" : std::to_string(rest[0]))});
    return {};
  }
  if (rest[0] != '\\') return first_character(rest);
  const Character escape = read_escape(rest.substr(1));
  if (escape.size == 0) {
    diagnostics.error(token.loc,
                      fmt::format("`{}` is not an escape that Haskell knows",
                                  rest.substr(0, 1 + first_character(rest.substr(1)).size)),
                      {"write `\\\\` for a backslash"});
    return {};
  }
  if (escape.code > kLastCharacter) {
    diagnostics.error(token.loc, fmt::format("`{}` is beyond the last character, `\\1114111`",
                                             rest.substr(0, 1 + escape.size)));
    return {};
  }
  return {escape.code, escape.size + 1};
}

void check_exponent(std::int64_t exponent, const Token& token) {
  if (exponent > kLargestExponent || exponent < -kLargestExponent) {
    throw LimitReached("the exponent of this number is beyond the limit of 1,000,000", token.loc);
  }
}

}  // namespace

Character read_escape(std::string_view text) {
  constexpr std::string_view kLetters = "abfnrtv\\\"'";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\\"'";
  // By code. SOH comes before SO, as the longer name must win.
  constexpr auto kControlNames = std::to_array<std::string_view>(
      {"NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS",  "HT",  "LF",
       "VT",  "FF",  "CR",  "SO",  "SI",  "DLE", "DC1", "DC2", "DC3", "DC4", "NAK",
       "SYN", "ETB", "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US",  "SP"});
  if (const std::size_t letter = kLetters.find(text[0]); letter != std::string_view::npos) {
    return {static_cast<char32_t>(kMeanings[letter]), 1};
  }
  if (text[0] == '^' && text.size() > 1 && text[1] >= '@' && text[1] <= '_') {
    return {static_cast<char32_t>(text[1] - '@'), 2};
  }
  if (text.starts_with("DEL")) return {0x7F, 3};
  for (char32_t code = 0; code < kControlNames.size(); ++code) {
    const std::string_view name = kControlNames[code];
    if (text.starts_with(name)) return {code, static_cast<std::uint32_t>(name.size())};
  }
  const int base = text[0] == 'x' ? 16 : text[0] == 'o' ? 8 : 10;
  std::uint32_t code = 0;
  const auto [end, error] =
      std::from_chars(text.data() + (base == 10 ? 0 : 1), text.data() + text.size(), code, base);
  if (error == std::errc::invalid_argument) return {};
  return {error == std::errc{} ? code : kLastCharacter + 1,
          static_cast<std::uint32_t>(end - text.data())};
}

Literal read_integer(std::string_view text, NameTable& names) {
  const std::string digits = without_underscores(text);
  const int base = digits.size() > 2 ? base_for(digits[1]) : 10;
  if (base == 10) return {Literal::Kind::Integer, names.intern(without_leading_zeros(digits))};
  return {Literal::Kind::Integer, names.intern(in_decimal(digits.substr(2), base))};
}

Literal read_fractional(const Token& token, NameTable& names) {
  std::string digits = without_underscores(token.text);
  std::int64_t exponent = 0;
  if (const std::size_t mark = digits.find_first_of("eE"); mark != std::string::npos) {
    exponent = std::strtoll(digits.c_str() + mark + 1, nullptr, 10);
    digits.resize(mark);
  }
  check_exponent(exponent, token);
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<std::int64_t>(digits.size() - point);
  }
  return {Literal::Kind::Fractional, names.intern(without_leading_zeros(digits)),
          static_cast<std::int32_t>(exponent)};
}

Literal whole_if_possible(const Literal& number, NameTable& names) {
  if (number.kind != Literal::Kind::Fractional) return number;
  std::string digits(names[number.text]);
  std::int32_t exponent = digits == "0" ? 0 : number.exponent;
  for (; exponent < 0 && digits.ends_with('0'); ++exponent) digits.pop_back();
  if (exponent < 0) return number;
  digits.append(static_cast<std::size_t>(exponent), '0');
  return {Literal::Kind::Integer, names.intern(digits)};
}

Literal read_hexadecimal_fractional(const Token& token, NameTable& names) {
  std::string digits = without_underscores(token.text.substr(2));
  std::int64_t exponent = 0;  // of 2
  if (const std::size_t mark = digits.find_first_of("pP"); mark != std::string::npos) {
    exponent = std::strtoll(digits.c_str() + mark + 1, nullptr, 10);
    digits.resize(mark);
  }
  check_exponent(exponent, token);
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= 4 * static_cast<std::int64_t>(digits.size() - point);
  }
  // A division by 2 is a multiplication by 5 and a division by 10.
  mpz_class scaled;
  mpz_ui_pow_ui(scaled.get_mpz_t(), exponent < 0 ? 5 : 2, std::abs(exponent));
  scaled *= mpz_class(digits, 16);
  return {Literal::Kind::Fractional, names.intern(scaled.get_str()),
          static_cast<std::int32_t>(std::min<std::int64_t>(exponent, 0))};
}

Literal read_character(const Token& token, Diagnostics& diagnostics) {
  const Character character = read_one(token, 1, diagnostics);
  if (character.size != 0 && character.size + 2 != token.text.size()) {
    diagnostics.error(token.loc, "single quotes hold exactly one character",
                      {"a string is written in double quotes"});
  }
  return {.kind = Literal::Kind::Char, .character = character.code};
}

Literal read_string(const Token& token, NameTable& names, Diagnostics& diagnostics) {
  const std::string_view text = token.text;
  std::string value;
  for (std::size_t at = 1; at + 1 < text.size();) {
    if (text.substr(at).starts_with("\\&")) {
      at += 2;
    } else if (text[at] == '\\' && std::isspace(static_cast<unsigned char>(text[at + 1])) != 0) {
      at = text.find('\\', at + 1) + 1;
    } else {
      const Character character = read_one(token, at, diagnostics);
      if (character.size == 0) break;
      std::array<utf8proc_uint8_t, 4> bytes{};
      const auto size =
          utf8proc_encode_char(static_cast<utf8proc_int32_t>(character.code), bytes.data());
      value.append(bytes.begin(), bytes.begin() + size);
      at += character.size;
    }
  }
  return {Literal::Kind::String, names.intern(value)};
}

}  // namespace pragmasim::syntax
