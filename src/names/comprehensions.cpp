// List comprehensions. The branches of a parallel one are zipped:
//     [e | x <- a, y <- b | z <- c]
//         ==>  [e | ((x, y), z) <- zip [(x, y) | x <- a, y <- b] [z | z <- c]]

#include <optional>
#include <span>

#include "names/resolver.h"
#include "names/tupled.h"

namespace pragmasim::names {

void Resolver::resolve(syntax::Comprehension& comprehension) {
  const LocalScope::Block block(locals_);
  if (comprehension.parallel.empty()) {
    resolve(comprehension.qualifiers);
  } else {
    auto branches = std::exchange(comprehension.parallel, {});
    branches.insert(branches.begin(), std::move(comprehension.qualifiers));
    comprehension.qualifiers = syntax::vector_of(zipped(std::move(branches)));
  }
  resolve(comprehension.result);
}

/// Resolves each branch by itself, and binds the variables of them all.
syntax::Statement Resolver::zipped(std::vector<std::vector<syntax::Statement>> branches) {
  const SourceLoc loc = branches.front().front().loc;
  const SymbolId constructor = program_[program_[program_.wired.tuples[0]].constructors].front();
  const syntax::ValueName unit{
      .loc = loc, .name = program_[constructor].name, .symbol = constructor};
  std::optional<syntax::BindStatement> all;
  for (std::vector<syntax::Statement>& branch : branches) {
    const LocalScope::Block block(locals_);
    const std::size_t outer = locals_.names().size();
    resolve(branch);
    std::vector<syntax::Expr> values;
    std::vector<syntax::Pattern> variables;
    std::unordered_set<Name> seen;
    for (const Name name : std::span(locals_.names()).subspan(outer)) {
      if (!seen.insert(name).second) continue;
      const syntax::VariableId local = locals_.find(name);
      const SourceLoc place = locals_[local].loc;
      values.push_back({place, syntax::Variable{{.loc = place, .name = name, .local = local}}});
      variables.push_back({place, syntax::VariablePattern{{place, name}}});
    }
    syntax::Expr result =
        tupled<syntax::Tuple>(std::move(values), {loc, syntax::Constructor{unit}});
    syntax::BindStatement own{
        tupled<syntax::TuplePattern>(std::move(variables), {loc}),
        {loc, syntax::Comprehension{syntax::box(std::move(result)), std::move(branch)}}};
    if (all) {
      own = {{loc, syntax::TuplePattern{syntax::vector_of(std::move(all->pattern),
                                                          std::move(own.pattern))}},
             library_call("Prelude", "zip", loc,
                          syntax::vector_of(std::move(all->source), std::move(own.source)))};
    }
    all = std::move(own);
  }
  Binders binders = new_binders();
  resolve(all->pattern, binders);
  return {loc, std::move(*all)};
}

}  // namespace pragmasim::names
