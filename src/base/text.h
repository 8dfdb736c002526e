#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace pragmasim {

inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kWhiteSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

/// `a` and `b` for `a,b` or `a,b,`.
inline std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

/// Whether `word` is in a list that blanks separate, where `-f*` stands for all that start so.
inline bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::any_of(split_at(' ', list), [&](std::string_view entry) {
    return entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1))
                                : word == entry;
  });
}

/// `\n`, `\r\n` or `\r`: the first line end in a file, which is also the one to add to it.
inline std::string_view line_end_in(std::string_view text) {
  const std::size_t at = text.find_first_of("\r\n");
  if (at == std::string_view::npos || text[at] == '\n') return "\n";
  return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

/// The lines of a file as it was saved, without their ends.
inline std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(std::min(lines.back().size() + line_end_in(text).size(), text.size()));
  }
  return lines;
}

}  // namespace pragmasim
