// Each folder here is a template: a program whose `siteA` and `siteB` call `target`, and whose
// `target` alone calls `marker`. A row of a table gives pragmas for its `-- PRAGMAS` line, flags,
// and what becomes of those calls. expect.tsv has what GHC 9.0.2 did (see docs/ghc.md), and
// policy.tsv what docs/semantics.md prescribes. misses.tsv has the rows where `ghc` is wrong, with
// what it does instead.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/terms.h"
#include "driver/session.h"
#include "syntax/ghc_flags.h"

namespace pragmasim {
namespace {

namespace fs = std::filesystem;
using Row = std::vector<std::string>;

fs::path templates_folder() { return PRAGMASIM_SOURCE_DIR "/tests/templates"; }

Row cells_of(const std::string& text, char separator) {
  Row cells;
  std::istringstream stream(text == "-" ? "" : text);
  for (std::string cell; std::getline(stream, cell, separator);) cells.push_back(cell);
  return cells;
}

std::vector<Row> rows_of(const fs::path& table) {
  std::ifstream file(table);
  std::vector<Row> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) rows.push_back(cells_of(line, '\t'));
  return rows;
}

driver::Input filled_template(const fs::path& folder, const std::string& pragmas) {
  std::string lines;
  for (const std::string& pragma : cells_of(pragmas, ';')) lines += "{-# " + pragma + " #-}\n";
  driver::Input input;
  for (const auto& entry : fs::directory_iterator(folder)) {
    std::string text(std::istreambuf_iterator<char>(std::ifstream(entry.path()).rdbuf()), {});
    const std::string placeholder = "-- PRAGMAS\n";
    if (const auto at = text.find(placeholder); at != std::string::npos) {
      text.replace(at, placeholder.size(), lines);
    }
    input.files[entry.path().filename()] = text;
  }
  return input;
}

passes::Options options_for(std::string_view semantics, const std::string& flags) {
  passes::Options options{.semantics = passes::find_semantics(semantics)};
  const std::map<std::string, std::function<void()>> known = {

      {"--inline-threshold=0", [&] { options.inline_threshold = 0; }},
      {"--spec-inline-threshold=0", [&] { options.spec_inline_threshold = 0; }},
      {"--passes=inline,specialise",
       [&] { options.passes = {passes::Pass::Inline, passes::Pass::Specialise}; }}};
  syntax::GhcFlags ghc_flags;
  for (const std::string& flag : cells_of(flags, ' ')) {
    if (known.contains(flag)) {
      known.at(flag)();
    } else {
      REQUIRE(!ghc_flags.read(flag));
    }
  }
  options.flags = ghc_flags.optimiser;
  return options;
}

/// What the final code of `site` leads to: `inlined`, `copy` or `kept`.
std::string fate_of(const Program& program, const passes::Optimised& optimised, SymbolId site) {
  std::set<std::string> met;
  std::set<SymbolId> seen;
  const std::function<void(SymbolId)> follow = [&](SymbolId symbol) {
    const ExprId code = optimised.code(program, symbol);
    if (!code || program.in_library(symbol) || !seen.insert(symbol).second) return;
    const std::string_view source = program[program[program.origin(symbol)].name];
    if (source == "marker") {
      met.insert("inlined");
    } else if (source == "target") {
      met.insert(program[symbol].is_copy ? "copy" : "kept");
    } else {
      for_each_subterm(program, code, [&](ExprId term) {
        if (const SymbolId used = referenced_symbol(program, term)) follow(used);
      });
    }
  };
  follow(site);
  return met.size() == 1 ? *met.begin() : "unclear";
}

void check_row(const fs::path& folder, const std::string& pragmas, const std::string& flags,
               std::string_view semantics, const std::string& expected) {
  INFO(fmt::format("{} [{}] [{}] {}", folder.filename().string(), pragmas, flags, semantics));
  driver::Session session(filled_template(folder, pragmas));
  const auto optimised = session.optimise({options_for(semantics, flags)}, {.remarks = true});
  const std::map<std::string, std::string> in_code = {{"specialised-by-inlining", "inlined"},
                                                      {"specialised-by-copy", "copy"}};
  for (const char* name : {"Main.siteA", "Main.siteB"}) {
    const SymbolId site = session.function(name);
    CHECK(fate_of(session.program(), optimised, site) ==
          (in_code.contains(expected) ? in_code.at(expected) : expected));
    if (semantics == "ghc") continue;
    std::set<std::string> remarked;
    for (const passes::Site& call : optimised.sites) {
      if (call.caller == site && call.callee == session.function("target")) {
        remarked.emplace(name_of(call.outcome));
      }
    }
    CHECK(remarked == std::set{expected});
  }
}

TEST_CASE("trigger and mechanism follow the table, in the code and in the remarks") {
  const auto rows = rows_of(templates_folder() / "policy.tsv");
  REQUIRE(!rows.empty());
  for (const Row& row : rows) {
    check_row(templates_folder() / "basic" / row[0], row[1], row[2], "trigger", row[3]);
    check_row(templates_folder() / "basic" / row[0], row[1], row[2], "mechanism", row[4]);
  }
}

TEST_CASE("the ghc semantics does what GHC did, but for the known misses") {
  std::map<Row, std::string> misses;
  for (const Row& row : rows_of(templates_folder() / "misses.tsv")) {
    misses[{row[0], row[1], row[2]}] = row[3];
  }
  for (const char* set : {"basic", "varied"}) {
    for (const auto& entry : fs::directory_iterator(templates_folder() / set)) {
      const auto rows = rows_of(entry.path() / "expect.tsv");
      REQUIRE(!rows.empty());
      for (const Row& row : rows) {
        const auto miss = misses.find({entry.path().filename(), row[0], row[1]});
        check_row(entry.path(), row[0], row[1], "ghc",
                  miss == misses.end() ? row[2] : miss->second);
      }
    }
  }
}

}  // namespace
}  // namespace pragmasim
