// What users of the last release have stored still holds: their golden dumps, their expectations,
// their saved benchmarks, and scripts that read exit codes and JSON.
//
// The files of this folder were made with that release, and so were the sums in dumps.tsv. They are
// never made again to let a change pass.
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.h"
#include "tests/cli/workspace.h"

namespace pragmasim::cli {
namespace {

namespace fs = std::filesystem;

const fs::path home = PRAGMASIM_SOURCE_DIR "/tests/released";

/// The rows of a table with three columns, without its heading.
std::vector<std::array<std::string, 3>> rows_of(const std::string& name) {
  const std::string table = driver::read_file(home / name);
  std::vector<std::array<std::string, 3>> rows;
  for (const std::string_view line : lines_in(table)) {
    const std::vector<std::string_view> cells = split_at('\t', line);
    REQUIRE(cells.size() == 3);
    std::ranges::copy(cells, rows.emplace_back().begin());
  }
  REQUIRE(rows.size() > 1);
  rows.erase(rows.begin());
  return rows;
}

/// Such as `.bindings[].name`.
void collect_fields(const nlohmann::json& value, const std::string& path,
                    std::set<std::string>& fields) {
  if (value.is_primitive()) {
    fields.insert(path);
    return;
  }
  for (const auto& part : value.items()) {
    collect_fields(part.value(), path + (value.is_array() ? "[]" : '.' + part.key()), fields);
  }
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "dumps under trigger and mechanism are the release's, byte for byte") {
  for (const auto& [file, semantics, sum] : rows_of("dumps.tsv")) {
    const fs::path root = fs::path(PRAGMASIM_SOURCE_DIR) / file;
    fs::current_path(root.parent_path());
    const std::string words = "--semantics=" + semantics + ' ' + root.filename().string();
    const std::string folder = root.parent_path();
    INFO("in ", folder, ": pragmasim ", words);
    const Ran dump = pragmasim(words);
    CHECK(dump.code == 0);
    CHECK(run_process({"sha256sum"}, dump.out).output.substr(0, 16) == sum);
  }
}

TEST_CASE_FIXTURE(Workspace, "an exception keeps the release's tag unless types are inspected") {
  const std::string instance =
      "import Control.Exception\nimport Data.Typeable\ndata E = E deriving (Show, Typeable)\n"
      "instance Exception E where toException = SomeException\n";
  write("Plain.hs", instance + "main = throwIO E :: IO ()\n");
  write("Inspects.hs", instance + "main = print (typeOf E)\n");
  CHECK(pragmasim("Plain.hs").out.find("primNewRef") != std::string::npos);
  CHECK(pragmasim("Inspects.hs").out.find("tagOfType") != std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "commands keep their exit codes and their JSON fields") {
  fs::current_path(home);
  for (const auto& row : rows_of("commands.tsv")) {
    const auto& [words, code, wanted] = row;
    const Ran ran = pragmasim(words);
    INFO("pragmasim ", row[0], "\n", ran.err);
    CHECK(ran.code == std::stoi(code));
    if (wanted == "-") continue;
    std::set<std::string> fields;
    collect_fields(nlohmann::json::parse(ran.out), "", fields);
    for (const std::string_view field : split_at(' ', wanted)) {
      const std::string name(field);
      CHECK_MESSAGE(fields.contains(name), name);
    }
  }
}

}  // namespace pragmasim::cli
