// Says what is wrong where the parser stopped. Each `explain_...` knows one family of mistakes.

#include <fmt/core.h>

#include <algorithm>

#include "syntax/parser.h"

namespace pragmasim::syntax {
namespace {

using G = Grammar;

bool is_one_of(std::size_t type, std::initializer_list<std::size_t> types) {
  return std::ranges::find(types, type) != types.end();
}

std::string quoted(const Token& token) {
  constexpr std::size_t kLongest = 40;
  if (token.type == G::END_OF_FILE) return "the end of the file";
  if (token.type == G::BACKQUOTE) return "a backquote";
  if (token.text.size() > kLongest || token.text.find('\n') != std::string_view::npos) {
    return token.type == G::STRING ? "this string" : "this text";
  }
  return fmt::format("`{}`", token.text);
}

class Explainer {
 public:
  Explainer(const SyntaxError& error, const Layout& layout, const Language& language,
            const SourceMap& sources, Diagnostics& diagnostics)
      : error_(error),
        layout_(layout),
        language_(language),
        sources_(sources),
        diagnostics_(diagnostics) {}

  void explain() {
    if (!explain_lexeme() && !explain_unsupported() && !explain_pragma() && !explain_keyword() &&
        !explain_declaration() && !explain_indentation() && !explain_unfinished() &&
        !explain_misplaced()) {
      say(found_.loc, fmt::format("{} cannot stand here", quoted(found_)), general_notes());
    }
  }

 private:
  bool explain_lexeme();
  bool explain_stray_character();
  bool explain_unsupported();
  bool explain_pragma();
  bool explain_keyword();
  bool explain_declaration();
  bool explain_indentation();
  bool explain_unfinished();
  bool explain_misplaced();
  std::vector<std::string> general_notes() const;
  std::string_view missing_part() const;

  bool say(SourceLoc loc, std::string message, std::vector<std::string> notes = {}) {
    diagnostics_.error(loc, std::move(message), std::move(notes));
    return true;
  }
  bool unsupported(const Token& at, std::string_view extension, std::string_view what) {
    report_unsupported(diagnostics_, at.loc, extension, what);
    return true;
  }
  bool found(std::initializer_list<std::size_t> types) const {
    return is_one_of(found_.type, types);
  }
  bool in_rule(std::size_t rule) const {
    return error_.context != nullptr && error_.context->getRuleIndex() == rule;
  }
  /// The innermost rule of this kind that the parser was in, or null.
  const antlr4::ParserRuleContext* within(std::size_t rule) const {
    const antlr4::ParserRuleContext* context = error_.context;
    while (context != nullptr && context->getRuleIndex() != rule) {
      context = static_cast<const antlr4::ParserRuleContext*>(context->parent);
    }
    return context;
  }
  int line_of(const Token& token) const { return sources_.position(token.loc).line; }

  const SyntaxError& error_;
  const Layout& layout_;
  const Language& language_;
  const SourceMap& sources_;
  Diagnostics& diagnostics_;
  const std::vector<Token>& taken_ = layout_.taken();
  const Token& found_ = layout_.ahead();
  const Token& first_ = taken_.empty() ? found_ : taken_.front();
  const Token& last_ = taken_.empty() ? found_ : taken_.back();
  /// Whether the declaration, statement or file ended too soon.
  const bool has_ended_ = !taken_.empty() && (!layout_.next_is_real() || found({G::END_OF_FILE}));
};

bool Explainer::explain_lexeme() {
  switch (found_.type) {
    case G::UNCLOSED_COMMENT:
      return say(found_.loc, "this comment is never closed",
                 {"comments nest: each `{-` inside it needs a `-}` of its own"});
    case G::UNCLOSED_PRAGMA: return say(found_.loc, "this pragma must end with `#-}`");
    case G::UNCLOSED_STRING:
      return say(found_.loc, "this string is not closed on its line",
                 {R"(write `\n` for a line break, and `\"` for a quote inside it)"});
    case G::STRAY: return explain_stray_character();
    case G::UNSUPPORTED: return unsupported(found_, found_.text, unsupported_lexeme(found_));
    default: break;
  }
  if (found_.text == "#" && found_.column == 1 && !has_ended_ &&
      !language_.extensions().has(Extension::CPP)) {
    report_missing(diagnostics_, found_.loc, Extension::CPP, "a preprocessor line");
    return true;
  }
  return false;
}

bool Explainer::explain_stray_character() {
  const char32_t character = first_character(found_.text).code;
  const bool is_in_type = within(G::RuleType) != nullptr || last_.type == G::DOUBLE_COLON ||
                          (error_.context == nullptr &&
                           (is_one_of(first_.type, {G::TYPE, G::DATA, G::NEWTYPE}) ||
                            (std::ranges::count(taken_, G::DOUBLE_COLON, &Token::type) > 0 &&
                             std::ranges::count(taken_, G::EQUALS, &Token::type) == 0)));
  if (character == '\'' && is_in_type) {
    report_missing(diagnostics_, found_.loc, Extension::DataKinds, "a promoted constructor");
    return true;
  }
  if (character == '\'') {
    return say(found_.loc, "single quotes hold exactly one character",
               {"a string is written in double quotes"});
  }
  std::vector<std::string> notes;
  if (std::u32string_view(U"‘’“”").find(character) != std::u32string_view::npos) {
    notes.emplace_back("it is a typographic quote; use the plain `\"` or `'`");
  }
  return say(found_.loc,
             fmt::format("the character U+{:04X} can only stand in a string or a comment",
                         static_cast<std::uint32_t>(character)),
             notes);
}

/// Syntax that the grammar lacks, or that the scanner reads only under its extension.
bool Explainer::explain_unsupported() {
  const auto needs = [&](Extension extension, const Token& at, std::string_view what) {
    if (language_.extensions().has(extension)) return false;
    report_missing(diagnostics_, at.loc, extension, what);
    return true;
  };
  if (found({G::BAR}) && in_rule(G::RuleBrackets) && last_.type == G::LBRACKET) {
    return needs(Extension::TemplateHaskellQuotes, last_, "a Template Haskell quotation");
  }
  if (found({G::THEN}) && last_.type == G::COMMA && within(G::RuleBrackets) != nullptr) {
    return unsupported(found_, "TransformListComp", "`then` in a list comprehension");
  }
  if (found_.text == "$" && taken_.empty()) {
    return unsupported(found_, "TemplateHaskell", "a Template Haskell splice");
  }
  const bool defines_synonym = first_.text == "pattern" && found({G::LEFT_ARROW});
  if (defines_synonym || (last_.text == "pattern" && in_rule(G::RuleEntityList))) {
    return needs(Extension::PatternSynonyms, defines_synonym ? first_ : last_, "a pattern synonym");
  }
  return false;
}

bool Explainer::explain_pragma() {
  if (in_rule(G::RuleRulesPragma) || in_rule(G::RuleRewriteRule) ||
      in_rule(G::RuleRuleQuantifier)) {
    const bool is_short = has_ended_ || found({G::PRAGMA_END});
    return say(is_short ? last_.loc : found_.loc,
               is_short ? "this rule is incomplete"
                        : fmt::format("{} cannot stand here in a rule", quoted(found_)),
               {"a rule reads `\"name\" forall x. f (g x) = h x`",
                "each rule starts in the column of the module's declarations, or after a `;`"});
  }
  if (found({G::RULES_PRAGMA}) && !has_ended_) {
    return say(found_.loc, "`RULES` can only stand at the top level of a module");
  }
  const antlr4::ParserRuleContext* pragma = within(G::RulePragma);
  if (pragma == nullptr ||
      (within(G::RuleType) != nullptr && layout_.innermost_bracket() != nullptr)) {
    return false;
  }
  const std::size_t kind = token_of(pragma->start).type;
  const std::string_view form =
      kind == G::UNROLL_PRAGMA ? "it names a function and a number: `{-# UNROLL loop 4 #-}`"
      : kind == G::SPECIALISE_PRAGMA
          ? "it names a function and its types: `{-# SPECIALISE total :: [Int] -> Int #-}`"
          : "it names one function, after an optional phase: `{-# INLINE [1] f #-}`, "
            "`{-# NOINLINE (<+>) #-}`";
  return say(found_.loc,
             found({G::PRAGMA_END})
                 ? "this pragma is incomplete"
                 : fmt::format("{} cannot stand here in a pragma", quoted(found_)),
             {std::string(form)});
}

/// A keyword that its construct must have.
bool Explainer::explain_keyword() {
  if (error_.context == nullptr) return false;
  const SourceLoc start = token_of(error_.context->start).loc;
  if (error_.expected == G::WHERE && in_rule(G::RuleHeader)) {
    return say(has_ended_ || found_.starts_line ? last_.loc : found_.loc,
               "the module's header must end with `where`");
  }
  if (error_.expected == G::CONID) {
    return say(has_ended_ ? last_.loc : found_.loc,
               fmt::format("the name of a module must follow {}", quoted(last_)),
               {"it starts with a capital letter"});
  }
  if (found({G::EQUALS}) && error_.expected == G::THEN) {
    return say(found_.loc, "`=` cannot stand in a condition", {"to compare, write `==`"});
  }
  if (error_.expected == G::THEN) return say(start, "this `if` has no `then`", general_notes());
  if (error_.expected == G::ELSE) {
    return say(
        start, "this `if` has no `else`",
        {"in Haskell every `if` has one; for an action that does nothing, write `else return ()`"});
  }
  if (error_.expected == G::OF) return say(start, "this `case` has no `of`", general_notes());
  if (error_.expected == G::ARROW && in_rule(G::RuleCompound)) {
    return say(start, "this lambda has no `->` after its parameters", general_notes());
  }
  if (in_rule(G::RuleGuardedBody)) return say(start, "this guard has no result", general_notes());
  if (in_rule(G::RuleRightSide)) {
    return say(token_of(within(G::RuleAlternative)->start).loc,
               "this alternative of a `case` has no `->`", general_notes());
  }
  return false;
}

/// The usual slips in `data`, `class` and `instance`.
bool Explainer::explain_declaration() {
  const auto has_taken = [&](std::size_t type) {
    return std::ranges::find(taken_, type, &Token::type) != taken_.end();
  };
  if (first_.type == G::DERIVING && error_.expected == G::INSTANCE) {
    return say(first_.loc, "this `deriving` is not part of a `data` or `newtype`",
               {"indent it, so that it continues the declaration above"});
  }
  if (has_ended_) return false;
  if (is_one_of(first_.type, {G::CLASS, G::INSTANCE}) && !has_taken(G::WHERE) &&
      found({G::EQUALS, G::DOUBLE_COLON})) {
    return say(first_.loc,
               fmt::format("this {} has no `where` before its methods", quoted(first_)));
  }
  if (!is_one_of(first_.type, {G::DATA, G::NEWTYPE})) return false;
  if (found({G::COMMA}) && error_.context == nullptr && has_taken(G::DERIVING)) {
    return say(found_.loc, "several derived classes need parentheses: `deriving (Eq, Show)`");
  }
  if (found({G::DOUBLE_COLON}) && error_.expected == G::RBRACE) {
    return say(last_.loc, "a comma must separate this field from the one before");
  }
  if (found({G::ARROW}) && error_.context == nullptr) {
    return say(found_.loc, "a field that is a function needs parentheses: `(a -> b)`");
  }
  return false;
}

/// A line that looks like a new item of its block, but does not line up with the others.
bool Explainer::explain_indentation() {
  const auto& line = layout_.continuation();
  if (!line || found_.starts_line || has_ended_ || layout_.innermost_bracket() != nullptr ||
      !found({G::EQUALS, G::LEFT_ARROW, G::ARROW}) ||
      !is_one_of(line->first.type, {G::VARID, G::CONID, G::WILDCARD, G::INTEGER, G::CHAR, G::STRING,
                                    G::LPAREN, G::LBRACKET})) {
    return false;
  }
  const std::size_t opener = line->nearest.opener.type;
  const bool has_alternatives = opener == G::OF || opener == G::LAMBDA_CASE;
  const std::size_t sign = opener == G::DO    ? G::LEFT_ARROW
                           : has_alternatives ? G::ARROW
                                              : G::EQUALS;
  if (found_.type != sign) return false;
  const std::string_view item = opener == G::DO    ? "statement"
                                : has_alternatives ? "alternative"
                                                   : "declaration";
  return say(line->first.loc, fmt::format("this {0} does not line up with the {0} above", item),
             {fmt::format("it starts in column {} instead of {}, so it is read as part of the line "
                          "before, where {} cannot stand",
                          line->first.column, line->nearest.column, quoted(found_))});
}

bool Explainer::explain_unfinished() {
  const bool wants_bracket = is_one_of(error_.expected, {G::RPAREN, G::RBRACKET, G::RPAREN_HASH});
  const bool wants_brace = is_one_of(error_.expected, {G::RBRACE, G::CLOSE});
  const bool is_closer = found({G::RPAREN, G::RBRACKET, G::RBRACE});
  if ((wants_bracket || wants_brace) && (has_ended_ || is_closer)) {
    const Token& opener =
        wants_bracket ? *layout_.innermost_bracket() : layout_.innermost_block()->opener;
    if (!has_ended_) {
      return say(found_.loc, fmt::format("{} does not match the {} on line {}", quoted(found_),
                                         quoted(opener), line_of(opener)));
    }
    std::vector<std::string> notes;
    if (!found({G::END_OF_FILE})) {
      notes.push_back(
          fmt::format("line {} is not indented far enough to be inside it", line_of(found_)));
    }
    return say(opener.loc, fmt::format("this {} is never closed", quoted(opener)), notes);
  }
  const std::string_view missing = missing_part();
  if (has_ended_ && error_.context != nullptr) {
    return say(last_.loc, fmt::format("{} must follow this {}", missing, quoted(last_)),
               {"if it is on the next line, indent that line further"});
  }
  if (error_.context == nullptr || wants_bracket || wants_brace || taken_.empty()) return false;
  return say(
      found_.loc,
      fmt::format("{} must follow {}, but here is {}", missing, quoted(last_), quoted(found_)),
      general_notes());
}

std::string_view Explainer::missing_part() const {
  if (error_.expected == G::EQUALS) return "`=`";
  if (error_.expected == G::DOUBLE_COLON) return "`::` and a type";
  if (error_.expected == G::BACKQUOTE) return "a closing backquote";
  if (error_.expected == G::INSTANCE) return "`instance`";
  if (error_.expected == G::LPAREN) return "a list in parentheses";
  if (error_.context == nullptr) return "more";
  switch (error_.context->getRuleIndex()) {
    case G::RuleExpr: return "an expression";
    case G::RuleAtom:
    case G::RuleCompound: return "a pattern";
    case G::RuleAnyOp: return "an operator";
    case G::RuleQuantifier: return "a `.`";
    case G::RuleDependency: return "`->`";
    case G::RuleOp:
    case G::RuleName:
    case G::RuleField:
    case G::RuleTypeBinder: return "a name";
    default: break;
  }
  const bool wants_constructor =
      within(G::RuleConstructor) != nullptr && is_one_of(last_.type, {G::EQUALS, G::BAR});
  return wants_constructor ? "a constructor" : "a type";
}

bool Explainer::explain_misplaced() {
  const auto& block = layout_.block_cut_short();
  const bool in_do = block && block->opener.type == G::DO;
  std::vector<std::string> notes = general_notes();
  const auto misplaced = [&](std::string_view why, std::string_view advice = "") {
    if (!advice.empty()) notes.emplace_back(advice);
    return say(found_.loc, fmt::format("{} {}", quoted(found_), why), notes);
  };
  switch (found_.type) {
    case G::RPAREN:
    case G::RBRACKET:
    case G::RBRACE: return misplaced("closes a bracket that was never opened");
    case G::LEFT_ARROW:
      return misplaced("can only follow the pattern at the start of a statement",
                       in_do ? "" : "is a `do` missing?");
    case G::EQUALS:
      return misplaced("cannot stand inside an expression or a type",
                       in_do ? "in a `do` block, a definition starts with `let`"
                             : "to compare two values, write `==`");
    case G::THEN:
    case G::ELSE: return misplaced("has no `if`", "it must not be to the left of its `if`");
    case G::OF: return misplaced("has no `case`");
    case G::IN:
      return misplaced("has no `let`",
                       "in a `do` block, leave it out or indent it beyond its `let`");
    case G::WHERE: return misplaced("can only follow an equation or an alternative of a `case`");
    case G::MODULE: return misplaced("can only stand at the start of the file");
    case G::CLASS:
    case G::DATA:
    case G::DEFAULT:
    case G::IMPORT:
    case G::INSTANCE:
    case G::NEWTYPE:
    case G::TYPE:
      return misplaced("is a reserved word, which can only start a top-level declaration");
    default: return false;
  }
}

std::vector<std::string> Explainer::general_notes() const {
  std::vector<std::string> notes;
  if (found_.text.starts_with("//") || found_.text.starts_with("/*")) {
    notes.emplace_back("a comment starts with `--` or `{-`");
  } else if (found_.text.size() > 2 && found_.text.ends_with("..")) {
    notes.emplace_back("in a range, write a space between a constructor and `..`");
  } else if (found({G::BAR}) && last_.type == G::EQUALS) {
    notes.emplace_back("leave out the `=` before the guards: each guard has its own");
  } else if (found_.starts_line && !has_ended_ && taken_.empty()) {
    notes.emplace_back("if this line continues the one above, indent it further");
  } else if (const Token* bracket = layout_.innermost_bracket()) {
    notes.push_back(
        fmt::format("the {} on line {} is still open", quoted(*bracket), line_of(*bracket)));
  }
  const bool has_unicode_syntax = std::ranges::any_of(taken_, [](const Token& token) {
    return token.type == G::VARSYM && (token.text == "→" || token.text == "←" || token.text == "∷");
  });
  if (has_unicode_syntax) notes.emplace_back("`→`, `←` and `∷` need the extension `UnicodeSyntax`");
  return notes;
}

}  // namespace

std::string_view unsupported_lexeme(const Token& token) {
  if (token.text == "LinearTypes") return "a linear type";
  if (token.text == "QuasiQuotes") return "a quasi-quotation";
  if (token.text == "StaticPointers") return "a static pointer";
  return token.text == "TemplateHaskell" ? "a Template Haskell splice"
                                         : "a Template Haskell quotation";
}

void explain(const SyntaxError& error, const Layout& layout, const Language& language,
             const SourceMap& sources, Diagnostics& diagnostics) {
  Explainer(error, layout, language, sources, diagnostics).explain();
}

}  // namespace pragmasim::syntax
