// Unboxed tuples and sums. A sum is written with the library's type of two alternatives:
//     (# a | b | c #)        Sum# a (Sum# b c)
//     (# | x | #)            Right# (Left# x)

#include "syntax/builder.h"

namespace pragmasim::syntax {

bool Builder::is_unboxed_sum(const std::vector<antlr4::Token*>& separators) {
  const auto bars = std::ranges::count_if(
      separators, [](const antlr4::Token* token) { return token_of(token).type == Grammar::BAR; });
  if (bars == 0) return false;
  const SourceLoc loc = token_of(separators[0]).loc;
  require(Extension::UnboxedSums, loc, "an unboxed sum");
  if (bars < std::ssize(separators)) error(loc, "`(# #)` holds commas or bars, but not both");
  return true;
}

Type Builder::unboxed_type(const Grammar::TypeAtomContext& atom) {
  const SourceLoc loc = start_of(atom);
  std::vector<Type> items = types(atom.items);
  if (!is_unboxed_sum(atom.separators)) {
    const std::size_t size = atom.commas.empty() ? items.size() : atom.commas.size() + 1;
    return wired_type(unboxed_tuple_tycon(size, loc), loc, std::move(items));
  }
  Type sum = std::move(items.back());
  for (items.pop_back(); !items.empty(); items.pop_back()) {
    sum = wired_type(program_.builtin_tycon("Sum#"), loc,
                     vector_of(std::move(items.back()), std::move(sum)));
  }
  return sum;
}

/// The one that takes the items, and then for a sum those around it. None after an error.
std::vector<ValueName> Builder::unboxed_constructors(const Grammar::UnboxedContext& written) {
  const SourceLoc loc = start_of(written);
  if (is_unboxed_sum(written.separators)) {
    if (written.items.size() != 1) {
      error(loc, "an unboxed sum holds exactly one value, as in `(# | x #)`");
      return {};
    }
    std::vector<ValueName> constructors;
    if (start_of(*written.items[0]) < token_of(written.separators.back()).loc) {
      constructors.push_back(wired_value(program_.builtin("Left#"), loc));
    }
    for (const antlr4::Token* bar : written.separators) {
      if (token_of(bar).loc < start_of(*written.items[0]))
        constructors.push_back(wired_value(program_.builtin("Right#"), loc));
    }
    return constructors;
  }
  const std::size_t size =
      written.separators.empty() ? written.items.size() : written.separators.size() + 1;
  if (!written.items.empty() && written.items.size() < size) {
    unsupported("UnboxedTuples", loc, "an unboxed tuple with a missing component");
    return {};
  }
  return {wired_value(program_[program_[unboxed_tuple_tycon(size, loc)].constructors][0], loc)};
}

Expr Builder::unboxed_expression(const Grammar::UnboxedContext& written) {
  const SourceLoc loc = start_of(written);
  const std::vector<ValueName> constructors = unboxed_constructors(written);
  if (constructors.empty()) return {loc};
  if (written.items.empty()) return {loc, Constructor{constructors[0]}};
  std::vector<Expr> items;
  items.reserve(written.items.size());
  for (const auto* item : written.items) items.push_back(expression(*item));
  for (const ValueName& constructor : constructors) {
    items = vector_of(
        Expr{loc, Application{box(Expr{loc, Constructor{constructor}}), std::move(items)}});
  }
  return std::move(items[0]);
}

Pattern Builder::unboxed_pattern(const Grammar::UnboxedContext& written) {
  const SourceLoc loc = start_of(written);
  const std::vector<ValueName> constructors = unboxed_constructors(written);
  if (constructors.empty()) return {loc};
  std::vector<Pattern> items;
  items.reserve(written.items.size());
  for (const auto* item : written.items) items.push_back(pattern(*item));
  for (const ValueName& constructor : constructors) {
    items = vector_of(Pattern{loc, ConstructorPattern{constructor, std::move(items)}});
  }
  return std::move(items[0]);
}

}  // namespace pragmasim::syntax
