#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "syntax/language.h"
#include "syntax/lexer.h"
#include "syntax/source_text.h"

namespace pragmasim::syntax {

struct Token {
  std::size_t type = 0;   ///< as in grammar/HaskellLexer.g4
  std::string_view text;  ///< of an UNSUPPORTED token, the name of its extension
  SourceLoc loc;
  std::uint32_t column = 0;  ///< as layout counts it; 0 at the end of the file
  bool starts_line = false;
};

/// Turns lexemes into tokens: it drops comments, reads the inside of pragmas, and tells keywords
/// and reserved operators from other names.
class Scanner {
 public:
  Scanner(const Code& code, const Language& language, Diagnostics& diagnostics);

  Token next();

 private:
  Lexeme next_lexeme();
  Lexeme read_comment(Lexeme comment);
  std::size_t classify(const Lexeme& lexeme);
  std::size_t classify_operator(const Lexeme& lexeme);
  std::size_t classify_word(std::string_view word) const;

  // scan_extensions.cpp
  Lexeme extended(Lexeme lexeme);
  Lexeme negative_number(Lexeme minus) const;
  Lexeme with_hashes(Lexeme lexeme) const;
  Lexeme hexadecimal_fraction(Lexeme integer) const;
  Lexeme unboxed_bracket(Lexeme lexeme);
  std::string_view quotation(Lexeme& bracket) const;
  std::string_view unsupported_extension(Lexeme& lexeme) const;
  std::string_view text_after(const Lexeme& lexeme) const {
    return text_.substr(lexeme.end, limit_ - lexeme.end);
  }
  Lexeme lexeme_after(const Lexeme& lexeme) const {
    return read_lexeme(text_.substr(0, limit_), lexeme.end);
  }

  bool is_prefix(const Lexeme& lexeme) const;
  bool starts_guard() const;
  void place_after_skipped_pragma(Token& token);
  bool is_rule_name(const Token& token) const;
  std::uint32_t column_at(std::size_t offset);
  std::string_view text_of(const Lexeme& lexeme) const {
    return text_.substr(lexeme.begin, lexeme.end - lexeme.begin);
  }

  const Code& code_;
  std::string_view text_;
  const Language& language_;
  Extensions extensions_;
  Diagnostics& diagnostics_;

  std::size_t at_ = 0;
  std::size_t limit_;  ///< the end of the text, or the `#-}` of the pragma being read
  Lexeme previous_;
  bool starts_line_ = true;
  std::optional<Token> skipped_pragma_;  ///< an SCC or the like, since the last token
  std::uint32_t rules_column_ = 0;       ///< of the RULES pragma being read, and otherwise 0
  bool phase_may_follow_ = false;
  std::size_t open_unboxed_tuples_ = 0;
  std::size_t measured_to_ = 0;
  std::uint32_t column_ = 1;
};

/// The pragmas before the first token, from `{-#` to `-}`.
std::vector<std::string_view> leading_pragmas(const Code& code);

/// Without blanks and comments.
std::vector<std::string_view> lexemes_of(std::string_view text);

/// The first of `places` that is inside a token and not a comment. They are in order.
std::optional<SourceLoc> first_in_token(const Code& code, const std::vector<SourceLoc>& places);

}  // namespace pragmasim::syntax
