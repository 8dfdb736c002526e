#include <doctest/doctest.h>

#include <random>

#include "advise/source_edits.h"
#include "views/line_diff.h"
#include "views/table.h"

namespace pragmasim::views {

TEST_CASE("a paragraph is wrapped by columns, and keeps its styles") {
  const Text body = Text("größer größer größer größer ").add("größer größer", Style::Bad);
  CHECK(paragraph({"- "}, body, 36).render(true) ==
        "- größer größer größer größer \x1b[31mgrößer\x1b[0m\n  \x1b[31mgrößer\x1b[0m\n");
  CHECK(display_width("合計") == 4);
  CHECK(wrap({"abcdefgh i"}, 3).size() == 2);
}

TEST_CASE("numbers and lists read as prose") {
  CHECK(counted(1, "call") == "1 call");
  CHECK(counted(1002003, "call") == "1,002,003 calls");
  CHECK(listed({"a", "b", "c"}) == "a, b and c");
}

TEST_CASE("a table wraps its widest text to fit, and escapes it for Markdown") {
  Table table({{"name"}, {"n", true}});
  table.add_row({{"a rather long name <|>"}, {"1,000"}});
  table.add_row({{"b"}, {"7"}});
  CHECK(table.text(22).plain() ==
        "name                 n\n"
        "---------------  -----\n"
        "a rather long    1,000\n"
        "name <|>\n"
        "b                    7\n");
  CHECK(table.markdown() ==
        "| name | n |\n|---|---:|\n| a rather long name \\<\\|\\> | 1,000 |\n| b | 7 |\n");
}

TEST_CASE("a narrow table keeps its columns apart, however long a word is") {
  Table table({{"pragma"}, {"fate"}});
  table.add_row({{"NOSPECIALISABLE"}, {"specialised by copy"}});
  CHECK(table.text(20).plain() ==
        "pragma           fate\n"
        "---------------  ------------\n"
        "NOSPECIALISABLE  specialised\n"
        "                 by copy\n");
}

TEST_CASE("a diff holds both texts, with as few changes as there can be") {
  std::minstd_rand random(1);
  const auto random_letters = [&] {
    std::string letters(random() % 9, ' ');
    for (char& letter : letters) letter = static_cast<char>('a' + random() % 3);
    return letters;
  };
  const auto one_to_a_line = [](const std::string& letters) {
    Text text;
    for (const char letter : letters) text.line({&letter, 1});
    return text;
  };
  for (int trial = 0; trial < 500; ++trial) {
    const std::string left = random_letters();
    const std::string right = random_letters();
    std::vector common(left.size() + 1, std::vector<std::size_t>(right.size() + 1));
    for (std::size_t i = 0; i < left.size(); ++i) {
      for (std::size_t j = 0; j < right.size(); ++j) {
        common[i + 1][j + 1] =
            left[i] == right[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
      }
    }
    const std::vector<DiffLine> lines = diff_lines(one_to_a_line(left), one_to_a_line(right));
    std::string before;
    std::string after;
    for (const DiffLine& line : lines) {
      if (line.change != Change::Added) before += line.text.plain();
      if (line.change != Change::Removed) after += line.text.plain();
    }
    REQUIRE(before == left);
    REQUIRE(after == right);
    REQUIRE(lines.size() == left.size() + right.size() - common.back().back());
  }
}

TEST_CASE("a unified diff counts its hunks, and notes a missing last newline") {
  CHECK(unified_diff({"1\n2\n3\n4\n5\n6\n7\n8\n9"}, {"0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n"}).plain() ==
        "@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
        "@@ -6,4 +7,4 @@\n 6\n 7\n 8\n-9\n\\ No newline at end of file\n+9\n");
  CHECK(unified_diff({"same\n"}, {"same\n"}).empty());
}

TEST_CASE("a pragma is inserted without moving any column") {
  const auto inserted = [](std::string source) {
    advise::insert_pragma(source, source.find('f'), "{-# P #-}");
    return source;
  };
  CHECK(inserted("x = 1\nf = 2") == "x = 1\n{-# P #-}\nf = 2");
  CHECK(inserted("x = 1\r\na `f` b = 2\r\n") == "x = 1\r\n{-# P #-}\r\na `f` b = 2\r\n");
  CHECK(inserted("\xEF\xBB\xBF"
                 "f = 2\n") == "\xEF\xBB\xBF{-# P #-}\nf = 2\n");
  CHECK(inserted("text\n\n> f = 2\n") == "text\n\n> {-# P #-}\n> f = 2\n");
  CHECK(inserted("class É where f = 2\n") == "class É where {-# P #-}\n              f = 2\n");
  CHECK(inserted("{ x = 1;\n\tf = 2 }") == "{ x = 1;\n\t{-# P #-};\n\tf = 2 }");
}

TEST_CASE("a pragma is removed with its line, unless there is more on it") {
  const auto removed = [](std::string source) {
    advise::remove_pragma(source, source.find("{-#"));
    return source;
  };
  CHECK(removed("a\r\n  {-# P\r\n #-} \r\nb") == "a\r\nb");
  CHECK(removed("a\n> {-# P #-}") == "a\n");
  CHECK(removed("{-# P #-} -- why\n") == "          -- why\n");
  CHECK(removed("{-# P #-}; f = 1\n") == "f = 1\n");
}

}  // namespace pragmasim::views
