#include "verify/passed_flags.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "syntax/ghc_flags.h"
#include "verify/source_scan.h"

namespace pragmasim::verify {
namespace {

constexpr std::string_view kWithheld =
    // These start programs.
    "-F -pgm* -fplugin* -plugin-* -fllvm -opt* -B* "
    // These write files, or say where.
    "-o* -hi* -hpcdir* -stubdir* -tmpdir* -keep-* -fhpc -fwrite-* "
    // These change what is printed, or make a warning an error.
    "-d* -v* -j* -W* -fwarn-* -Rghc-timing -fprint-* -fhide-source-paths -fdiagnostics-* "
    // These build something else.
    "--* -c -C -E -S -M -e -g* -fno-code -fbyte-code* -no-link -no-hs-main -shared -static* -prof "
    "-fprof-* -auto -auto-all -caf-all -eventlog -ticky* -haddock -threaded -rtsopts* "
    "-with-rtsopts* -this-unit-id* -package-name* +RTS @*";
constexpr std::string_view kCaughtByAccident = "-hide-* -distrust* -global-package-db";

/// A macro, a folder or a header. `@FILE` would have it take any options from a file.
bool reaches_preprocessor(std::string_view option) {
  return !is_listed(option, "@* -D@* -U@* -I@*") &&
         (!option.starts_with('-') || is_listed(option, "-D* -U* -I* -include"));
}

/// One flag, of one or two words.
struct Flag {
  std::string_view name;
  std::string_view value;  ///< only of a flag that can take it as the next word
  std::size_t word_count = 1;

  bool is_passed() const {
    std::string whole(name);
    whole += value;
    if (whole.starts_with("-optP")) return reaches_preprocessor(std::string_view(whole).substr(5));
    return is_listed(whole, kCaughtByAccident) || !is_listed(whole, kWithheld);
  }
};

Flag first_flag(std::span<const std::string_view> words) {
  const std::string_view word = words.front();
  if (syntax::takes_next_word(word) && words.size() > 1) return {word, words[1], 2};
  const std::string_view name = word.substr(0, word.find('='));
  if (name == word || !syntax::takes_next_word(name)) return {word};
  return {name, word.substr(name.size() + 1)};
}

}  // namespace

std::vector<std::string> passed_flags(const std::vector<std::string>& flags) {
  const std::vector<std::string_view> words(flags.begin(), flags.end());
  std::vector<std::string> passed;
  for (std::span rest(words); !rest.empty();) {
    const Flag flag = first_flag(rest);
    rest = rest.subspan(flag.word_count);
    if (!flag.is_passed()) continue;
    passed.emplace_back(flag.name);
    if (!flag.value.empty()) passed.emplace_back(flag.value);
  }
  return passed;
}

std::string with_passed_flags_only(std::string source) {
  for (const std::vector<std::string_view>& pragma : pragmas_in(header_of(source))) {
    if (!is_pragma_word(pragma.front(), "OPTIONS_GHC") &&
        !is_pragma_word(pragma.front(), "OPTIONS")) {
      continue;
    }
    for (std::span rest = std::span(pragma).subspan(1); !rest.empty();) {
      const Flag flag = first_flag(rest);
      const bool is_passed = flag.is_passed();
      for (const std::string_view word : rest.first(flag.word_count)) {
        if (!is_passed)
          std::fill_n(source.begin() + (word.data() - source.data()), word.size(), ' ');
      }
      rest = rest.subspan(flag.word_count);
    }
  }
  return source;
}

}  // namespace pragmasim::verify
