#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "core/module.h"
#include "syntax/extensions.h"

namespace pragmasim::syntax {

/// The dialect of one module, as its LANGUAGE pragmas choose it.
class Language {
 public:
  enum class Support : std::uint8_t {
    Full,
    Ignored,  ///< unsupported, but a program that does not use it means the same without it
    Refused,  ///< unsupported, and it changes the meaning of ordinary Haskell
    Unknown,
  };

  /// GHC 9.0's default; for the library, with every extension that only adds to the language.
  explicit Language(bool is_library = false);

  /// Applies `LambdaCase`, `NoImplicitPrelude` or `Haskell98`.
  Support apply(std::string_view name);

  Extensions extensions() const;
  /// The unsupported extensions that were asked for.
  const std::vector<std::string_view>& ignored() const { return ignored_; }
  bool ignores(std::string_view name) const;
  /// The first of those that changes typing and no syntax, if any does.
  std::string_view laxer_typing() const;
  /// Whether the edition is one that GHC 9.0 lacks, so that the module is written for a later GHC.
  bool has_later_edition() const { return has_later_edition_; }

 private:
  void choose(Extension extension, bool is_on);
  void choose_all(std::string_view names);

  Extensions edition_;
  bool has_later_edition_ = false;
  /// These outrank the edition, whichever is written first.
  std::vector<std::pair<Extension, bool>> choices_;
  std::vector<std::string_view> ignored_;
};

/// Every name that a LANGUAGE pragma may hold, but for those that start with `No`.
std::vector<std::string_view> language_names();

/// Reports `what`, which only an unsupported `extension` allows. `alternative` is a note on what
/// else may have been meant.
void report_unsupported(Diagnostics& diagnostics, SourceLoc loc, std::string_view extension,
                        std::string_view what, std::string_view alternative = "");

/// Reports `what`, which needs a supported extension that is off.
void report_missing(Diagnostics& diagnostics, SourceLoc loc, Extension extension,
                    std::string_view what);

/// The parts of `text` between `separators`, as views into it.
std::vector<std::string_view> words_of(std::string_view text,
                                       std::string_view separators = " \t\r\n");

}  // namespace pragmasim::syntax
