#include "names/resolver.h"

namespace pragmasim::names {
namespace {

syntax::ValueName& name_of(syntax::Expr& op) {
  auto* variable = std::get_if<syntax::Variable>(&op.node);
  return variable ? variable->name : std::get<syntax::Constructor>(op.node).name;
}

void apply_link(syntax::ChainLink& link, std::vector<syntax::Expr>& operands) {
  syntax::Expr right = std::move(operands.back());
  operands.pop_back();
  if (link.role == syntax::ChainLink::Role::Minus) {
    operands.push_back({link.expr.loc, syntax::Negation{syntax::box(std::move(right))}});
    return;
  }
  syntax::Expr& left = operands.back();
  left = {left.loc,
          syntax::Application{.function = syntax::box(std::move(link.expr)),
                              .arguments = syntax::vector_of(std::move(left), std::move(right)),
                              .is_infix = true}};
}

}  // namespace

void Resolver::resolve(syntax::Expr& expr) {
  ++program_.nodes_visited;
  resolve_node(expr);
  if (overloads_) overload(expr);
}

void Resolver::resolve_node(syntax::Expr& expr) {
  const auto each = [&](auto&... parts) { (resolve(parts), ...); };
  const auto in_new_scope = [&](auto&... parts) {
    const LocalScope::Block block(locals_);
    each(parts...);
  };
  std::visit(
      Overloaded{
          [](syntax::Hole&) {},
          [](syntax::Literal&) {},
          [&](syntax::Variable&) { resolve_variable(expr); },
          [&](syntax::Constructor& it) {
            use(it.name);
            expand_synonym(expr);
          },
          [&](syntax::Application& it) { each(it.function, it.arguments); },
          [&](syntax::TypeArgument& it) { resolve(it.type); },
          [&](syntax::Negation& it) { resolve(it.operand); },
          [&](syntax::OperatorChain&) { resolve_chain(expr); },
          [&](syntax::LeftSection& it) { resolve_section(*it.op, *it.operand, /*is_left=*/true); },
          [&](syntax::RightSection& it) {
            resolve_section(*it.op, *it.operand, /*is_left=*/false);
          },
          [&](syntax::Lambda& it) {
            const LocalScope::Block block(locals_);
            Binders binders = new_binders();
            for (syntax::Pattern& parameter : it.parameters) resolve(parameter, binders);
            resolve(it.body);
          },
          [&](syntax::Case& it) { each(it.scrutinee, it.alternatives); },
          [&](syntax::Let& it) { in_new_scope(it.declarations, it.body); },
          [&](syntax::If& it) { each(it.condition, it.when_true, it.when_false); },
          [&](syntax::MultiWayIf& it) { resolve(it.bodies); },
          [&](syntax::Do& it) { resolve(it); },
          [&](syntax::Tuple& it) { resolve(it.items); },
          [&](syntax::TupleSection& it) { resolve(it.items); },
          [&](syntax::ListExpr& it) { resolve(it.items); },
          [&](syntax::Range& it) { each(it.from, it.then, it.to); },
          [&](syntax::Comprehension& it) { resolve(it); },
          [&](syntax::RecordConstruction& it) {
            resolve_record(it);
            expand_synonym_construction(expr);
          },
          [&](syntax::RecordUpdate& it) {
            resolve_record(it);
            expand_synonym_update(expr);
          },
          [&](syntax::TypedExpr& it) { each(it.expr, it.type); },
      },
      expr.node);
}

void Resolver::resolve_variable(syntax::Expr& expr) {
  syntax::ValueName& name = name_of(expr);
  if (program_[name.name].starts_with('_') && !name.qualifier && !locals_.find(name.name) &&
      !scope_.find({.name = name.name}).name) {
    expr.node = syntax::Hole{name.name};
  } else {
    use(name);
  }
}

/// Replaces the chain by its tree. Gives the operator at the root, unless parentheses enclose it.
std::optional<Operator> Resolver::resolve_chain(syntax::Expr& expr) {
  syntax::OperatorChain chain = std::move(std::get<syntax::OperatorChain>(expr.node));
  const auto apply = [&](std::size_t position, std::vector<syntax::Expr>& operands) {
    apply_link(chain.links[position], operands);
  };
  ChainBuilder<syntax::Expr, decltype(apply)> builder(program_, diagnostics_, apply);
  for (std::size_t i = 0; i < chain.links.size(); ++i) {
    syntax::Expr& item = chain.links[i].expr;
    switch (chain.links[i].role) {
      case syntax::ChainLink::Role::Operand:
        resolve(item);
        builder.add_operand(std::move(item));
        break;
      case syntax::ChainLink::Role::Operator:
        use(name_of(item));
        builder.add_operator(operator_of(name_of(item)), i);
        expand_synonym(item);
        break;
      case syntax::ChainLink::Role::Minus:
        builder.add_operator(Operator::prefix_minus(item.loc), i);
        break;
    }
  }
  std::optional<Operator> root;
  if (!chain.is_parenthesised && chain.links.size() > 1) root = builder.root();
  expr = builder.finish();
  return root;
}

void Resolver::resolve_section(syntax::Expr& op, syntax::Expr& operand, bool is_left) {
  use(name_of(op));
  if (!std::holds_alternative<syntax::OperatorChain>(operand.node)) {
    resolve(operand);
  } else if (const auto inner = resolve_chain(operand)) {
    check_section(program_, operator_of(name_of(op)), *inner, is_left, diagnostics_);
  }
  expand_synonym(op);
}

}  // namespace pragmasim::names
