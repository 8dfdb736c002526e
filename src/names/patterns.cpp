#include <fmt/core.h>

#include "names/resolver.h"

namespace pragmasim::names {

void Resolver::resolve(syntax::Pattern& pattern, Binders& binders) {
  ++program_.nodes_visited;
  const auto resolve_all = [&](std::vector<syntax::Pattern>& items) {
    for (syntax::Pattern& item : items) resolve(item, binders);
  };
  std::visit(Overloaded{[](syntax::WildcardPattern&) {}, [](syntax::Literal&) {},
                        [&](syntax::VariablePattern& variable) { bind(variable.name, binders); },
                        [&](syntax::ConstructorPattern& applied) {
                          use(applied.constructor);
                          check_arity(applied.constructor, applied.arguments.size());
                          resolve(applied.type_arguments);
                          resolve_all(applied.arguments);
                        },
                        [&](syntax::RecordPattern& record) { resolve_record(record, binders); },
                        [&](syntax::TuplePattern& tuple) { resolve_all(tuple.items); },
                        [&](syntax::ListPattern& list) { resolve_all(list.items); },
                        [&](syntax::AsPattern& named) {
                          bind(named.name, binders);
                          resolve(*named.pattern, binders);
                        },
                        [&](syntax::LazyPattern& lazy) { resolve(*lazy.pattern, binders); },
                        [&](syntax::BangPattern& strict) { resolve(*strict.pattern, binders); },
                        [&](syntax::TypedPattern& typed) {
                          resolve(*typed.pattern, binders);
                          resolve(typed.type);
                        },
                        [&](syntax::ViewPattern& view) {
                          resolve_view(*view.function, binders);
                          resolve(*view.pattern, binders);
                        },
                        [&](syntax::PatternChain& chain) {
                          pattern = resolve_chain(std::move(chain), binders);
                        }},
             pattern.node);
  expand_synonym(pattern, binders);
  if (overloads_) overload(pattern);
}

void Resolver::resolve_view(syntax::Expr& function, Binders& binders) {
  if (binders.waiting_views) {
    binders.waiting_views->push_back(&function);
  } else {
    resolve(function);
  }
}

void Resolver::check_arity(const syntax::ValueName& constructor, std::size_t given) {
  if (!constructor.symbol) return;
  const Symbol& symbol = program_[constructor.symbol];
  if (symbol.fields.size == given) return;
  std::vector<std::string> notes;
  if (given == 0) notes.emplace_back("a constructor with arguments may need parentheses around it");
  diagnostics_.error(
      constructor.loc,
      fmt::format("the constructor `{}` has {} field{}, but this pattern gives it {}",
                  program_[symbol.name], symbol.fields.size, symbol.fields.size == 1 ? "" : "s",
                  given),
      notes);
}

syntax::Pattern Resolver::resolve_chain(syntax::PatternChain chain, Binders& binders) {
  const auto apply = [&](std::size_t position, std::vector<syntax::Pattern>& operands) {
    syntax::Pattern right = std::move(operands.back());
    operands.pop_back();
    syntax::Pattern& left = operands.back();
    left = {left.loc,
            syntax::ConstructorPattern{chain.operators[position],
                                       syntax::vector_of(std::move(left), std::move(right))}};
    expand_synonym(left, binders);
  };
  ChainBuilder<syntax::Pattern, decltype(apply)> builder(program_, diagnostics_, apply);
  for (std::size_t i = 0; i < chain.operands.size(); ++i) {
    resolve(chain.operands[i], binders);
    builder.add_operand(std::move(chain.operands[i]));
    if (i == chain.operators.size()) break;
    use(chain.operators[i]);
    check_arity(chain.operators[i], 2);
    builder.add_operator(operator_of(chain.operators[i]), i);
  }
  return builder.finish();
}

}  // namespace pragmasim::names
