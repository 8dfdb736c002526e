#pragma once

#include "base/diagnostics.h"
#include "syntax/ast_terms.h"
#include "syntax/scanner.h"

namespace pragmasim::syntax {

inline constexpr char32_t kLastCharacter = 0x10FFFF;

/// The escape that `text` starts with, after its backslash. Its size is 0 if there is none, and its
/// code may be beyond the last character.
Character read_escape(std::string_view text);

Literal read_integer(std::string_view text, NameTable& names);
Literal read_fractional(const Token& token, NameTable& names);
/// `0x1.8p3`.
Literal read_hexadecimal_fractional(const Token& token, NameTable& names);
Literal read_character(const Token& token, Diagnostics& diagnostics);
Literal read_string(const Token& token, NameTable& names, Diagnostics& diagnostics);

/// For NumDecimals: the Integer that a Fractional such as `1.5e3` equals, or else `number` itself.
Literal whole_if_possible(const Literal& number, NameTable& names);

}  // namespace pragmasim::syntax
