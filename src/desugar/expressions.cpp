// Expressions, but for records, `do` and comprehensions.

#include <algorithm>
#include <string>

#include "core/evidence.h"
#include "desugar/desugarer.h"
#include "desugar/literals.h"
#include "desugar/match.h"
#include "desugar/unsafe_coerce.h"

namespace pragmasim::desugar {
namespace {

/// The nodes whose Typing::arguments belong to the function that they stand for.
template <class Node>
constexpr bool kUsesOwnArguments =
    std::is_same_v<Node, syntax::Literal> || std::is_same_v<Node, syntax::Negation> ||
    std::is_same_v<Node, syntax::Range> || std::is_same_v<Node, syntax::RecordConstruction>;

Arguments joined(Items<ExprId> front, Items<ExprId> back) {
  Arguments all(front.begin(), front.end());
  all.insert(all.end(), back.begin(), back.end());
  return all;
}

}  // namespace

ExprId Desugarer::expression(const syntax::Expr& expr, Items<ExprId> arguments) {
  ++program_.nodes_visited;
  const auto must_come_first = [&](ExprId argument) {
    return has_unlifted_type(program_, argument) && !is_trivial(program_, argument);
  };
  if (!keeps_calls_ && std::ranges::any_of(arguments, must_come_first)) {
    Arguments evaluated(arguments.begin(), arguments.end());
    const std::vector<Binding> first = evaluate_unlifted(program_, evaluated);
    return make_lets(program_, first, expression(expr, evaluated));
  }
  const types::Typing typing = typed_.typing(expr);
  if (std::holds_alternative<syntax::Lambda>(expr.node) ||
      (typing.parameters.empty() && !typing.evidence)) {
    return applied(expr, arguments);
  }
  ExprId value = applied(expr, {});
  if (typing.evidence) value = make_cast(program_, value, typing.converted, typing.evidence);
  return make_app(program_, typed_.abstract(program_, typing.parameters, value), arguments);
}

/// Arguments are passed down to the head, which can then tell whether it is saturated.
ExprId Desugarer::applied(const syntax::Expr& expr, Items<ExprId> more) {
  const auto own = typed_.typing(expr).arguments;
  return std::visit(
      Overloaded{
          [&](const syntax::Variable& node) { return variable(node.name, joined(own, more)); },
          [&](const syntax::Constructor& node) {
            const SymbolId symbol = node.name.symbol;
            if (keeps_calls_ && program_[program_[symbol].owner].sort != TyConKind::Newtype) {
              return make_call(program_, symbol, {}, joined(own, more));
            }
            return construct(program_, symbol, joined(own, more), site(node.name.loc));
          },
          [&](const syntax::Application& node) { return application(node, own, more); },
          [&]<class Node>(const Node& node) -> ExprId {
            if constexpr (kUsesOwnArguments<Node>) {
              return make_app(program_, term(node, expr), more);
            } else if constexpr (requires { this->term(node, expr); }) {
              return make_app(program_, term(node, expr), joined(own, more));
            } else {
              throw InternalError("an expression was not resolved or checked");
            }
          },
      },
      expr.node);
}

ExprId Desugarer::application(const syntax::Application& node, Items<ExprId> plan,
                              Items<ExprId> more) {
  auto written = node.arguments.begin();
  Arguments arguments = joined(plan, more);
  for (ExprId& argument : arguments) {
    if (argument) continue;
    while (std::holds_alternative<syntax::TypeArgument>(written->node)) ++written;
    argument = expression(*written++);
  }
  return converted_call(*node.function, arguments);
}

/// `arguments` may hold conversions: see Note [The typed tree].
ExprId Desugarer::converted_call(const syntax::Expr& function, Items<ExprId> arguments) {
  for (std::size_t i = arguments.size(); i-- > 0;) {
    if (!types::is_conversion(program_, arguments[i])) continue;
    const ExprId callee =
        make_cast(program_, converted_call(function, arguments.first(i)),
                  program_[arguments[i]].type, evidence_of(program_, arguments[i]));
    return make_app(program_, callee, arguments.subspan(i + 1));
  }
  return expression(function, arguments);
}

/// `coerce @a @b (C:Coercible @a @b @evidence) x` is a cast of `x`.
ExprId Desugarer::coercion(Items<ExprId> arguments) {
  const TypeId target = program_[arguments[1]].type;
  const TypeId evidence = program_[as_call(program_, arguments[2]).arguments.back()].type;
  if (arguments.size() > 3) {
    return make_app(program_, make_cast(program_, arguments[3], target, evidence),
                    arguments.subspan(4));
  }
  const LocalId value =
      new_local(program_, program_.names.intern("x"), program_[arguments[0]].type);
  return make_lambda(program_, {value},
                     make_cast(program_, make_ref(program_, value), target, evidence));
}

ExprId Desugarer::variable(const syntax::ValueName& name, Arguments arguments) {
  if (name.local) {
    const LocalId own = typed_.local(name.local);
    const auto [alias, evidence] = aliases_[name.local.index];
    const ExprId ref = make_ref(program_, alias ? alias : own, site(name.loc));
    return make_app(program_, make_cast(program_, ref, program_[own].type, evidence), arguments);
  }
  SymbolId symbol = name.symbol;
  if (keeps_calls_) return make_call(program_, symbol, {}, arguments);
  if (symbol == seq_ && arguments.size() >= 4) {  // seq @a @b first second
    const ExprId forced = make_force(program_, arguments[2], {}, arguments[3]);
    return make_app(program_, forced, std::span<const ExprId>(arguments).subspan(4));
  }
  if (symbol == coerce_ && arguments.size() >= 3 && program_.as<App>(arguments[2]) &&
      is_type_arg(program_, as_call(program_, arguments[2]).arguments.back())) {
    return coercion(arguments);
  }
  if (arguments.size() >= 2 && is_unsafe_coerce(program_, symbol)) {
    const ExprId instead =
        dictionary_coercion(program_, program_[arguments[0]].type, program_[arguments[1]].type);
    if (instead) return make_app(program_, instead, std::span<const ExprId>(arguments).subspan(2));
  }
  if (symbol == from_string_ && arguments.size() == 3 && program_.as<Literal>(arguments[2]) &&
      program_[arguments[0]].type == program_[arguments[2]].type) {  // fromString @String d "text"
    return arguments[2];
  }
  if ((symbol == error_ || symbol == undefined_) && !arguments.empty() && !tree_.is_library) {
    symbol = program_.builtin(symbol == error_ ? "errorAt" : "undefinedAt");
    arguments.insert(arguments.begin() + 1, make_location(program_, name.loc));
    return make_app(program_, make_ref(program_, symbol), arguments);
  }
  return make_app(program_, make_ref(program_, symbol, site(name.loc)), arguments);
}

ExprId Desugarer::term(const syntax::Literal& node, const syntax::Expr& expr) {
  return literal_value(program_, node, typed_.typing(expr).arguments);
}

ExprId Desugarer::term(const syntax::Negation& node, const syntax::Expr& expr) {
  const auto evidence = typed_.typing(expr).arguments;
  const auto* literal = std::get_if<syntax::Literal>(&node.operand->node);
  if (literal && literal->hashes == 0 &&
      (literal->kind == syntax::Literal::Kind::Integer ||
       literal->kind == syntax::Literal::Kind::Fractional)) {
    if (const ExprId direct = direct_literal(program_, *literal, evidence, true)) return direct;
  }
  return make_call(program_, program_.builtin("negate"), {},
                   joined(evidence, {expression(*node.operand)}), site(expr.loc));
}

ExprId Desugarer::term(const syntax::LeftSection& node, const syntax::Expr& /*expr*/) {
  return expression(*node.op, {expression(*node.operand)});
}

ExprId Desugarer::term(const syntax::RightSection& node, const syntax::Expr& expr) {
  std::vector<Binding> shared;
  const ExprId operand = expression(*node.operand);
  const ExprId right = keeps_calls_ ? operand : share(program_, operand, shared);
  const TypeId left_type = program_.as<TypeFun>(typed_.typing(expr).type)->parameter;
  const LocalId left = new_local(program_, program_.names.intern("x"), left_type);
  const ExprId body = expression(*node.op, {make_ref(program_, left), right});
  return make_lets(program_, shared, make_lambda(program_, {left}, body));
}

ExprId Desugarer::term(const syntax::Lambda& node, const syntax::Expr& expr) {
  Matcher matcher(*this);
  const auto [parameters, subjects] =
      matcher.parameters(typed_.typing(expr).parameters, node.parameters);
  const ExprId body = matcher.patterns(
      subjects, node.parameters, [&] { return expression(*node.body); },
      matcher.pattern_error(expr.loc, "lambda"));
  return typed_.abstract(program_, parameters, body);
}

ExprId Desugarer::term(const syntax::Case& node, const syntax::Expr& expr) {
  Matcher matcher(*this);
  const Matcher::Fallback no_match = matcher.pattern_error(expr.loc, "case");
  const auto match = [&](ExprId value, TypeId result) {
    if (node.alternatives.empty()) return make_force(program_, value, {}, no_match(result));
    return matcher.with_subject(value, [&](LocalId subject) {
      return matcher.clauses({subject}, node.alternatives, no_match);
    });
  };
  const TypeId type = typed_.typing(expr).type;
  if (node.scrutinee) return match(expression(*node.scrutinee), type);
  const TypeFun& function = *program_.as<TypeFun>(type);
  const LocalId parameter = matcher.new_subject(function.parameter);
  if (node.alternatives.empty()) program_.locals.edit(parameter).name = program_.names.intern("x");
  return make_lambda(program_, {parameter}, match(make_ref(program_, parameter), function.result));
}

ExprId Desugarer::term(const syntax::Let& node, const syntax::Expr& /*expr*/) {
  return with_declarations(*node.declarations, [&] { return expression(*node.body); });
}

ExprId Desugarer::term(const syntax::If& node, const syntax::Expr& /*expr*/) {
  const ExprId condition = expression(*node.condition);
  const ExprId when_true = expression(*node.when_true);
  return make_if(program_, condition, when_true, expression(*node.when_false));
}

ExprId Desugarer::term(const syntax::MultiWayIf& node, const syntax::Expr& expr) {
  Matcher matcher(*this);
  return matcher.guarded(node.bodies, matcher.pattern_error(expr.loc, "multi-way if"));
}

ExprId Desugarer::term(const syntax::Tuple& node, const syntax::Expr& /*expr*/) {
  Arguments components;
  for (const syntax::Expr& item : node.items) components.push_back(expression(item));
  return tuple_of(program_, components);
}

ExprId Desugarer::term(const syntax::TupleSection& node, const syntax::Expr& expr) {
  TypeId rest = typed_.typing(expr).type;
  std::vector<Binding> shared;
  std::vector<LocalId> missing;
  Arguments components;
  for (const auto& item : node.items) {
    if (!item) missing.push_back(take_parameter(program_, rest));
    components.push_back(item ? share(program_, expression(*item), shared)
                              : make_ref(program_, missing.back()));
  }
  const ExprId tuple = tuple_of(program_, components);
  return make_lets(program_, shared, make_lambda(program_, missing, tuple));
}

ExprId Desugarer::term(const syntax::ListExpr& node, const syntax::Expr& /*expr*/) {
  Arguments items;
  for (const syntax::Expr& item : node.items) items.push_back(expression(item));
  const ExprId element = make_type_arg(program_, program_[items.front()].type);
  const ExprId cons = make_ref(program_, program_.wired.cons);
  ExprId list = make_call(program_, program_.wired.nil, {}, {element});
  for (std::size_t i = items.size(); i-- > 0;) {
    list = make_app(program_, cons, {element, items[i], list});
  }
  return list;
}

ExprId Desugarer::term(const syntax::Range& node, const syntax::Expr& expr) {
  Arguments arguments = joined(typed_.typing(expr).arguments, {expression(*node.from)});
  std::string method = "enumFrom";
  if (node.then) {
    method += "Then";
    arguments.push_back(expression(*node.then));
  }
  if (node.to) {
    method += "To";
    arguments.push_back(expression(*node.to));
  }
  return make_call(program_, program_.builtin(method), {}, arguments, site(expr.loc));
}

ExprId Desugarer::term(const syntax::TypedExpr& node, const syntax::Expr& /*expr*/) {
  return expression(*node.expr);
}

}  // namespace pragmasim::desugar
