// Core as GHC's desugarer writes it. Numbers get their boxes (Note [Boxes]), lists are built so
// that they can fuse (list_producers.cpp), and a function whose overloaded type was inferred passes
// no dictionaries to itself:
//
//     count = \$dNum n -> ... count $dNum (n - 1) ...
//     ==>   count = \$dNum -> let count n = ... count (n - 1) ... in count

#include "passes/ghc/prepare.h"

#include <algorithm>

#include "passes/ghc/analysis/arity.h"
#include "passes/ghc/list_producers.h"
#include "passes/ghc/terms/terms.h"
#include "passes/terms/names.h"

namespace pragmasim::ghc {
namespace {

class Preparer {
 public:
  Preparer(Unit& unit, const Renaming& renaming, bool builds_lists)
      : unit_(unit), program_(unit.program), renaming_(renaming), builds_lists_(builds_lists) {}

  ExprId prepare(ExprId term) {
    if (builds_lists_) {
      if (const ExprId built = as_build(unit_, term, [&](ExprId part) { return prepare(part); }))
        return built;
    }
    if (const auto* literal = program_.as<Literal>(term)) return boxed(term, *literal);
    if (const auto* ref = program_.as<GlobalRef>(term)) {
      const auto found = renaming_.find(ref->symbol);
      return found == renaming_.end() ? term : make_ref(program_, found->second, ref->site);
    }
    if (is_written_out_list(program_, term)) return prepare_cells(term);
    term = map_children(program_, term, [&](ExprId child) { return prepare(child); });
    if (const auto [parameters, body] = as_function(program_, term); !parameters.empty()) {
      // The checker passes a polymorphic variable on as `\@b -> g @b`, which a rule would not
      // match.
      const ExprId reduced =
          value_count(program_, parameters) == 0 ? eta_reduce(unit_, parameters, body) : ExprId{};
      return reduced ? reduced : term;
    }
    if (const auto* match = program_.as<Case>(term)) return with_literals_unboxed(term, *match);
    const LetParts let = as_let(program_, term);
    if (!let.is_recursive || let.bindings.size() != 1) return term;
    const auto [local, value] = let.bindings.front();
    const ExprId loop =
        program_[local].function ? with_own_loop(program_[local].function, value) : value;
    return loop == value ? term : make_letrec(program_, {Binding{local, loop}}, let.body);
  }

  ExprId with_own_loop(SymbolId function, ExprId value) {
    const Symbol& symbol = program_[function];
    const auto [parameters, body] = as_function(program_, value);
    const auto is_fixed = [&](LocalId one) {
      return is_type_variable(program_[one]) || program_[program_[one].type].is_dictionary;
    };
    const std::span fixed(parameters.begin(), std::ranges::find_if_not(parameters, is_fixed));
    const bool is_inferred = !symbol.has_signature && (symbol.kind == SymbolKind::Value ||
                                                       symbol.kind == SymbolKind::LocalFunction);
    if (!is_inferred || value_count(program_, fixed) == 0 || !unit_.pragmas_of(function).empty())
      return value;

    const ExprId inner = make_lambda(program_, parameters.subspan(fixed.size()), body);
    const LocalId loop = new_local(program_, symbol.name, type_of(program_, inner));
    const ExprId looping = with_calls_of(loop, function, as_arguments(program_, fixed), inner);
    if (looping == inner) return value;
    program_.locals.edit(loop).function = program_.symbols.add({.name = symbol.name,
                                                                .module = symbol.module,
                                                                .loc = symbol.loc,
                                                                .kind = SymbolKind::LocalFunction,
                                                                .is_floated = true,
                                                                .type = type_of(program_, inner),
                                                                .arity = symbol.arity,
                                                                .parent = function,
                                                                .origin = function});
    return make_lambda(program_, fixed,
                       make_letrec(program_, {Binding{loop, looping}}, make_ref(program_, loop)));
  }

 private:
  ExprId with_calls_of(LocalId loop, SymbolId function, const std::vector<ExprId>& fixed,
                       ExprId term) {
    const auto inside = [&](ExprId child) { return with_calls_of(loop, function, fixed, child); };
    term = map_children(program_, term, inside);
    const auto [head, arguments] = as_call(program_, term);
    const passes::NamedFunction callee = passes::named_function(program_, head);
    if (callee.symbol != function || arguments.size() < fixed.size() ||
        !std::ranges::equal(fixed, arguments.first(fixed.size()), [&](ExprId one, ExprId other) {
          return same_term(program_, one, other);
        })) {
      return term;
    }
    return make_app(program_, make_ref(program_, loop, callee.site),
                    arguments.subspan(fixed.size()));
  }

  /// A list that is too long for `build`. Its tails are not to be tried in turn.
  ExprId prepare_cells(ExprId list) {
    const auto [head, arguments] = as_call(program_, list);
    if (arguments.size() != 3) return list;
    return make_app(program_, head,
                    {arguments[0], prepare(arguments[1]), prepare_cells(arguments[2])});
  }

  ExprId boxed(ExprId term, const Literal& literal) {
    const TypeId type = type_of(program_, term);
    if (literal.kind == LiteralKind::String && program_[literal.text()].empty() &&
        !is_unlifted(program_, type)) {
      return make_constructed(program_, program_.wired.nil, type, {});
    }
    const Box* box = unit_.builtins.box_of(type);
    if (!box || box->boxed != type) return term;
    return make_call(program_, box->constructor, {}, {make_unlifted_literal(program_, literal)});
  }

  ExprId with_literals_unboxed(ExprId term, const Case& match) {
    const auto before = program_[match.alternatives];
    const TypeId type = type_of(program_, match.scrutinee);
    if (!before.front().literal || is_unlifted(program_, type)) return term;
    const Box* box = unit_.builtins.box_of(type);
    if (!box) return as_comparisons(match);
    std::vector<Alternative> alternatives(before.begin(), before.end());
    for (Alternative& alternative : alternatives) {
      if (!alternative.literal) continue;
      alternative.literal =
          make_unlifted_literal(program_, *program_.as<Literal>(alternative.literal));
    }
    const LocalId number = new_variable(program_, "x", box->unlifted);
    const ExprId inner = make_case(program_, make_ref(program_, number), {}, alternatives);
    return make_case(program_, match.scrutinee, match.binder,
                     {Alternative{box->constructor, {}, program_.list<LocalId>({number}), inner}});
  }

  /// An Integer is no machine number, and is compared with each literal in turn.
  ExprId as_comparisons(const Case& match) {
    const auto alternatives = program_[match.alternatives];
    const LocalId subject = match.binder
                                ? match.binder
                                : new_variable(program_, "n", type_of(program_, match.scrutinee));
    ExprId result = alternatives.back().body;
    for (std::size_t i = alternatives.size() - 1; i-- > 0;) {
      const ExprId test = make_call(program_, program_.builtin("integerEqual"), {},
                                    {make_ref(program_, subject), alternatives[i].literal});
      result =
          make_case(program_, test, {},
                    {{.constructor = unit_.builtins.false_value, .body = result},
                     {.constructor = unit_.builtins.true_value, .body = alternatives[i].body}});
    }
    return make_let(program_, {subject, match.scrutinee}, result);
  }

  Unit& unit_;
  Program& program_;
  const Renaming& renaming_;
  bool builds_lists_;
};

}  // namespace

ExprId prepare_body(Unit& unit, SymbolId self, ExprId body, const Renaming& renaming) {
  Preparer preparer(unit, renaming, unit.settings.applies_rules && unit.settings.reads_interfaces);
  body = preparer.with_own_loop(self, preparer.prepare(unit.cloner.clone(body)));
  if (self == unit.builtins.one_shot) {
    facts_of(unit.program, as_function(unit.program, body).parameters.back()).is_one_shot = true;
  }
  return body;
}

Rewrite prepare_rule(Unit& unit, const Rule& rule, const Renaming& renaming) {
  Program& program = unit.program;
  const ExprId rhs = unit.cloner.clone(make_lambda(program, program[rule.variables], rule.rhs));
  return {.name = rule.name,
          .module = rule.module,
          .loc = rule.loc,
          .activation = activation_of(rule.phases, {}),
          .variables = rule.variables,
          .lhs = Preparer(unit, renaming, false).prepare(rule.lhs),
          .rhs = Preparer(unit, renaming, false).prepare(rhs)};
}

}  // namespace pragmasim::ghc
