#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "core/program.h"

namespace pragmasim::names {

/// One item is itself, and more than a tuple can hold are nested.
template <class Tuple, class Term>
Term tupled(std::vector<Term> items, Term unit) {
  if (items.empty()) return unit;
  while (items.size() > 1) {
    const auto size =
        static_cast<std::ptrdiff_t>(std::min<std::size_t>(items.size(), kLargestTuple));
    Tuple tuple{
        {std::make_move_iterator(items.end() - size), std::make_move_iterator(items.end())}};
    items.erase(items.end() - size, items.end());
    items.push_back({unit.loc, std::move(tuple)});
  }
  return std::move(items.front());
}

}  // namespace pragmasim::names
