#include "views/table.h"

#include <algorithm>
#include <numeric>

namespace pragmasim::views {
namespace {

constexpr int kColumnGap = 2;
constexpr int kNarrowestColumn = 12;

std::string markdown_cell(const Text& cell) {
  std::string out;
  for (const Text& line : cell.lines()) {
    if (!out.empty()) out += "<br>";
    out += markdown_escaped(line.plain());
  }
  return out;
}

/// The width of the longest line, once the text is wrapped.
int wrapped_width(const Text& text, int room) {
  int width = 0;
  for (const Text& line : text.lines()) {
    for (const Text& part : wrap(line, room)) width = std::max(width, display_width(part.plain()));
  }
  return width;
}

}  // namespace

void Table::add_row(std::vector<Text> cells) {
  cells.resize(columns_.size());
  rows_.push_back(std::move(cells));
}

std::vector<int> Table::widths(int room) const {
  std::vector<int> widths;
  std::vector<int> narrowest;  // a word is never broken, and would run into the next column
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    int width = display_width(columns_[i].title);
    int least = wrapped_width({columns_[i].title}, kNarrowestColumn);
    for (const auto& row : rows_) {
      for (const Text& line : row[i].lines()) width = std::max(width, display_width(line.plain()));
      least = std::max(least, wrapped_width(row[i], kNarrowestColumn));
    }
    widths.push_back(width);
    narrowest.push_back(columns_[i].is_numeric ? width : std::max(least, kNarrowestColumn));
  }
  const int gaps = kColumnGap * (static_cast<int>(widths.size()) - 1);
  for (int excess = std::reduce(widths.begin(), widths.end(), gaps) - room; excess > 0; --excess) {
    int* widest = nullptr;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] > narrowest[i] && (!widest || widths[i] > *widest)) widest = &widths[i];
    }
    if (!widest) break;
    --*widest;
  }
  return widths;
}

Text Table::row_text(const std::vector<Text>& cells, const std::vector<int>& widths) const {
  std::vector<Text> lines(1);
  int start = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::size_t at = 0;
    for (const Text& line : cells[i].lines()) {
      for (const Text& part : wrap(line, widths[i])) {
        if (at == lines.size()) lines.emplace_back();
        const int slack = columns_[i].is_numeric ? widths[i] - display_width(part.plain()) : 0;
        lines[at++].pad_to(start + slack).append(part);
      }
    }
    start += widths[i] + kColumnGap;
  }
  Text out;
  for (const Text& line : lines) out.append(line).line();
  return out;
}

Text Table::text(int width) const {
  const std::vector<int> fitted = widths(width);
  std::vector<Text> titles;
  std::vector<Text> rules;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    titles.emplace_back(columns_[i].title, Style::Strong);
    rules.emplace_back(std::string(columns_[i].title.empty() ? 0 : fitted[i], '-'), Style::Faint);
  }
  Text out = row_text(titles, fitted).append(row_text(rules, fitted));
  for (const auto& row : rows_) out.append(row_text(row, fitted));
  return out;
}

std::string Table::markdown() const {
  std::string out = "|";
  for (const Column& column : columns_) out += ' ' + markdown_escaped(column.title) + " |";
  out += "\n|";
  for (const Column& column : columns_) out += column.is_numeric ? "---:|" : "---|";
  for (const auto& row : rows_) {
    out += "\n|";
    for (const Text& cell : row) out += ' ' + markdown_cell(cell) + " |";
  }
  return out + '\n';
}

std::string markdown_escaped(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&$~").find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
  return out;
}

}  // namespace pragmasim::views
