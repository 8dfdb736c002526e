// Random semantics files, valid and invalid, on random programs.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "passes/policy/semantics_file.h"
#include "properties.h"

namespace pragmasim::random {
namespace {

using passes::Semantics;
using passes::SemanticsKey;

class FileWriter {
 public:
  explicit FileWriter(std::uint64_t seed) : random_(seed) {}

  std::string valid_file() {
    const auto bases = passes::all_semantics();
    const Semantics& base = *bases[below(bases.size())];
    std::string text =
        fmt::format("version = 1\nname = \"random\"\nbased-on = \"{}\"\n", base.name);
    std::string_view section;
    for (const SemanticsKey& key : passes::semantics_keys()) {
      if (below(2) == 0) continue;
      if (std::exchange(section, key.section) != key.section)
        text += fmt::format("[{}]\n", section);
      text += fmt::format("{} = {}\n", key.name, toml_value(key.form, value_for(key, base)));
    }
    return text;
  }

  /// One or two slips of the kind that an editor or a careless hand makes.
  std::string damaged(std::string text) {
    static const std::vector<std::string> scraps = {
        "[",    "]",        "[[",  "{",    "}",   "\"",         "'''",
        "=",    ",",        ".",   "\n",   "\r",  "#",          "\\",
        "-1",   "1e9",      "0x",  "true", "nan", "1979-05-27", "99999999999999999999",
        "\xFF", "\xC3\xA9", {'\0'}};
    for (std::size_t slips = 1 + below(2); slips > 0 && !text.empty(); --slips) {
      const std::size_t at = below(text.size());
      switch (below(4)) {
        case 0: text.erase(at, 1 + below(8)); break;
        case 1: text.insert(at, scraps[below(scraps.size())]); break;
        case 2: text.insert(at, text.substr(below(text.size()), below(40))); break;
        default: text.replace(at, std::string::npos, scraps[below(scraps.size())]);
      }
    }
    return text;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }

  passes::Words value_for(const SemanticsKey& key, const Semantics& base) {
    using enum SemanticsKey::Form;
    const auto any_choice = [&] { return key.choices[below(key.choices.size())]; };
    constexpr std::array kNumbers{0, 1, 5, 30, 200, 3000, 2147483647};
    if (key.form == Word) return {any_choice()};
    if (key.form == Number) return {std::to_string(kNumbers[below(kNumbers.size())])};
    passes::Words words = key.get(base);
    for (std::size_t changes = 1 + below(3); changes > 0; --changes) {
      const std::string item = any_choice();
      if (below(4) == 0 || std::erase(words, item) == 0)
        words.insert(words.begin() + static_cast<long>(below(words.size() + 1)), item);
    }
    return words;
  }

  std::mt19937_64 random_;
};

/// None for a text that is refused, which must then be at one of its lines.
std::optional<Semantics> read_or_refuse(const std::string& text) {
  try {
    return passes::read_semantics(text);
  } catch (const passes::InvalidSemantics& invalid) {
    for (const auto& fault : invalid.faults) {
      CHECK(fault.line >= 1);
      CHECK(fault.line <= std::ranges::count(text, '\n') + 1);
      CHECK(fault.text.find('\n') == std::string::npos);
    }
    return std::nullopt;
  }
}

TEST_CASE("a random semantics file is read and printed faithfully, or refused at a line") {
  const std::uint64_t first = setting("RANDOM_FIRST", 1);
  const std::uint64_t count = 20 * setting("RANDOM_COUNT", 100);
  std::uint64_t refused = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    FileWriter writer(seed);
    const std::string valid = writer.valid_file();
    const std::string damaged = writer.damaged(valid);
    INFO("seed ", seed, "\n", valid, "\nand damaged:\n", damaged);
    const Semantics semantics = passes::read_semantics(valid);
    CHECK((passes::read_semantics(passes::semantics_text(semantics)) == semantics));
    refused += read_or_refuse(damaged) ? 0 : 1;
  }
  CHECK(refused > count / 2);
}

TEST_CASE("a random semantics changes the meaning of no random program") {
  const std::uint64_t first = setting("RANDOM_FIRST", 1);
  const std::uint64_t count = setting("RANDOM_COUNT", 100);
  std::uint64_t compared = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    FileWriter writer(seed);
    const std::string text = writer.valid_file();
    const Semantics semantics =
        read_or_refuse(writer.damaged(text)).value_or(passes::read_semantics(text));
    Sample sample = generate(seed);
    sample.options.push_back({"--semantics=random.toml",
                              [&](passes::Options& options) { options.semantics = &semantics; }});
    const Verdict verdict = judge(sample);
    const bool has_conflict = verdict.broken.find("cannot be both") != std::string::npos;
    compared += verdict.broken.empty() && !verdict.behaviour.empty() ? 1 : 0;
    if (verdict.broken.empty() || has_conflict) continue;
    const Sample small =
        shrink(sample, [&](const Sample& next) { return judge(next).broken == verdict.broken; });
    FAIL(fmt::format("seed {} breaks \"{}\": {}\n{}\n{}", seed, verdict.broken, judge(small).detail,
                     small.describe(), passes::semantics_text(semantics)));
  }
  fmt::print("{} of {} programs were accepted, and ran to their end\n", compared, count);
  CHECK(compared > count * 2 / 3);
}

passes::Technique technique_of(const passes::Remark& remark) {
  using passes::Technique;
  if (remark.decision.action == passes::Action::Copy) return Technique::SpecialiseByCopy;
  if (remark.decision.action == passes::Action::Unroll) return Technique::Unroll;
  return remark.pass == passes::Pass::Inline ? Technique::Inline : Technique::SpecialiseByInlining;
}

}  // namespace

void check_table_is_obeyed(const Program& program, const Semantics& semantics,
                           const passes::Optimised& optimised) {
  for (const passes::Site& site : optimised.sites) {
    const Compiled* callee = optimised.find(program, site.callee);
    if (!callee || program.in_library(site.callee)) continue;
    for (const Pragma& pragma : program[callee->pragmas]) {
      const bool is_noinline =
          pragma.kind == PragmaKind::NoInline && pragma.phases.form == PhaseControl::Form::Absent;
      if (!is_noinline && pragma.kind != PragmaKind::NoSpecialisable) continue;
      const passes::Row& row = is_noinline ? semantics.noinline : semantics.nospecialisable;
      for (const passes::Remark& remark : site.remarks) {
        // In GHC's pipeline, a SPECIALISE pragma with a phase of its own overrides NOINLINE.
        const bool is_requested = semantics.pipeline == passes::Pipeline::Ghc && is_noinline &&
                                  remark.decision.reason == passes::Reason::SpecialisePragma;
        if (remark.decision.action == passes::Action::Keep || is_requested ||
            row[technique_of(remark)] == passes::Permission::Allowed) {
          continue;
        }
        throw Violation{"the table is obeyed", fmt::format("{} pass: {}", name_of(remark.pass),
                                                           message_of(program, remark))};
      }
    }
  }
}

}  // namespace pragmasim::random
