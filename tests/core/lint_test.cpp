#include "core/lint.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>
#include <vector>

#include "core/build.h"
#include "core/evidence.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim {
namespace {

/// A program with Int and Char, and short ways to write terms in it.
struct LintFixture {
  Program program;
  ModuleId module = program.modules.add({.name = name("Internal.Test"), .is_library = true});
  TypeId int_type = tycon_type(program, declare("Int", TyConKind::Data, 0));
  TypeId char_type = tycon_type(program, declare("Char", TyConKind::Data, 0));
  TypeId ints = list_type(program, int_type);
  ExprId one = make_int(program, 1);
  ExprId letter = make_char(program, 'x');
  ExprId no_ints = make_call(program, program.wired.nil, {int_type}, {});

  Name name(std::string_view text) { return program.names.intern(text); }
  LocalId local(std::string_view text, TypeId type) { return new_local(program, name(text), type); }
  ExprId ref(LocalId variable) { return make_ref(program, variable); }
  TypeId arrow(TypeId from, TypeId to) { return function_type(program, from, to); }

  TyConId declare(std::string_view text, TyConKind sort, std::uint32_t arity) {
    return program.add_tycon({.name = name(text), .module = module, .sort = sort, .arity = arity});
  }

  /// `newtype text = inside(itself)`.
  template <class Inside>
  TypeId newtype(std::string_view text, Inside inside) {
    const TyConId tycon = declare(text, TyConKind::Newtype, 0);
    const TypeId type = tycon_type(program, tycon);
    program.tycons.edit(tycon).definition = inside(type);
    return type;
  }

  /// `newtype text a = inside(its TyCon, a)`.
  template <class Inside>
  TyConId unary_newtype(std::string_view text, Inside inside) {
    const TyConId tycon = declare(text, TyConKind::Newtype, 1);
    const LocalId a = new_type_variable(program, name("a"));
    const TypeId body = inside(tycon, variable_type(program, a));
    program.tycons.edit(tycon).definition = forall_type(program, {a}, body);
    return tycon;
  }

  Alternative cons_alternative(LocalId head, ExprId body) {
    const std::vector fields{head, local("rest", ints)};
    return {.constructor = program.wired.cons, .fields = program.list(fields), .body = body};
  }

  std::string fault(ExprId body, TypeId declared = {}) {
    const SymbolId symbol = program.add_symbol(
        {.name = name("f"), .module = module, .type = declared ? declared : program[body].type});
    return lint(program, symbol, body).value_or("");
  }

  void expect_fault(ExprId body, std::string_view part) {
    const std::string found = fault(body);
    CHECK_MESSAGE(found.find(part) != std::string::npos, found, " lacks: ", part);
  }

  bool may_cast(TypeId from, TypeId to) {
    const LocalId x = local("x", from);
    return fault(make_lambda(program, {x}, make_cast(program, ref(x), to))).empty();
  }
};

TEST_CASE_FIXTURE(LintFixture, "lint accepts a polymorphic recursive function") {
  const LocalId a = new_type_variable(program, name("a"));
  const TypeId element = variable_type(program, a);
  const TypeId list = list_type(program, element);
  const LocalId go = local("go", arrow(list, int_type));
  const LocalId xs = local("xs", list);
  const std::vector fields{local("y", element), local("ys", list)};
  const ExprId match = make_case(program, ref(xs), {},
                                 {{.constructor = program.wired.nil, .body = one},
                                  {.constructor = program.wired.cons,
                                   .fields = program.list(fields),
                                   .body = make_app(program, ref(go), {ref(fields[1])})}});
  const ExprId body = make_letrec(program, {{go, make_lambda(program, {xs}, match)}}, ref(go));
  CHECK(fault(make_lambda(program, {a}, body)) == "");
}

TEST_CASE_FIXTURE(LintFixture, "lint says where the fault is and what the types are") {
  CHECK(fault(one, char_type) ==
        "in `Internal.Test.f`: the body has type `Int`, but `Char` is expected");
  const ExprId bad = make_call(program, program.wired.cons, {int_type}, {letter, no_ints});
  CHECK(fault(make_let(program, {local("xs", ints), bad}, one)) ==
        "in `Internal.Test.f`, in the binding of `xs`: argument 2 of `:` has type `Char`, but "
        "`Int` is expected");
}

TEST_CASE_FIXTURE(LintFixture, "lint checks scopes") {
  const LocalId x = local("x", int_type);
  expect_fault(ref(x), "the variable `x` is not in scope");
  expect_fault(make_let(program, {x, ref(x)}, one), "`x` is not in scope");
  const ExprId binds_x = make_let(program, {x, one}, ref(x));
  expect_fault(make_let(program, {local("y", int_type), binds_x}, ref(x)), "`x` is not in scope");
  expect_fault(make_let(program, {local("y", int_type), binds_x}, binds_x), "`x` is bound twice");

  const LocalId a = new_type_variable(program, name("a"));
  const ExprId empty = make_call(program, program.wired.nil, {variable_type(program, a)}, {});
  const ExprId general = make_lambda(program, {a}, empty);
  CHECK(fault(general) == "");
  expect_fault(make_let(program, {local("e", program[general].type), general}, empty),
               "the type variable `a` is not in scope");
}

TEST_CASE_FIXTURE(LintFixture, "lint checks the type that a node carries") {
  expect_fault(program.exprs.add({program[one].node, char_type}), "a literal has type `Char`");
  expect_fault(program.exprs.add({program[no_ints].node, int_type}),
               "the call of `[]` has type `Int`, but `[Int]` is expected");
  expect_fault(make_let(program, {local("x", char_type), one}, one), "`x` has type `Char`");
  const ExprId constant = make_lambda(program, {local("x", int_type)}, one);
  expect_fault(program.exprs.add({program[constant].node, arrow(int_type, char_type)}),
               "the body of a lambda has type `Int`");
}

TEST_CASE_FIXTURE(LintFixture, "lint checks the shapes that Core promises") {
  const ExprId cons = make_call(program, program.wired.cons, {int_type}, {});
  const auto arguments = program.list(std::vector{one, no_ints});
  expect_fault(program.exprs.add({App{cons, arguments}, ints}), "is applied again");
  expect_fault(program.exprs.add({App{one, arguments}, ints}), "is a value, but is given to");
  expect_fault(program.exprs.add({App{one, {}}, int_type}), "has no arguments");
  expect_fault(make_type_arg(program, int_type), "the type `Int` is used as a value");
  const ExprId inner = make_lambda(program, {local("y", int_type)}, one);
  const Lambda outer{program.list(std::vector{local("x", int_type)}), inner};
  expect_fault(program.exprs.add({outer, arrow(int_type, program[inner].type)}), "is a lambda");
  const TypeId age = newtype("Age", [&](TypeId) { return int_type; });
  expect_fault(program.exprs.add({Cast{make_cast(program, one, age)}, int_type}), "is cast again");
}

TEST_CASE_FIXTURE(LintFixture, "lint checks alternatives") {
  const Alternative nil{.constructor = program.wired.nil, .body = one};
  const Alternative literal{.literal = one, .body = one};
  const Alternative other{.body = one};
  const auto on = [&](ExprId scrutinee, Items<Alternative> alternatives) {
    return make_case(program, scrutinee, {}, alternatives);
  };
  CHECK(fault(on(no_ints, {nil, other})) == "");
  CHECK(fault(on(one, {literal, other})) == "");
  expect_fault(on(no_ints, {nil}), "lacks `:`");
  expect_fault(on(no_ints, {other, nil}), "default that is not last");
  expect_fault(on(no_ints, {nil, nil, other}), "two alternatives for one value");
  expect_fault(on(one, {literal, {.literal = make_int(program, 1), .body = one}, other}),
               "two alternatives for one value");
  expect_fault(on(one, {literal}), "literals but no default");
  expect_fault(on(letter, {literal, other}), "a literal pattern has type `Int`");
  expect_fault(on(one, {nil, other}), "`[]` is not a constructor of `Int`");
  expect_fault(on(no_ints, {nil, {.body = letter}}), "a case alternative has type `Char`");
  expect_fault(on(no_ints, {nil, cons_alternative(local("x", char_type), one)}),
               "`x` has type `Char`");
  expect_fault(on(no_ints, {nil, {.constructor = program.wired.cons, .body = one}}),
               "too few fields");
}

TEST_CASE_FIXTURE(LintFixture, "a cast unwraps newtypes anywhere in a type") {
  const TypeId age = newtype("Age", [&](TypeId) { return int_type; });
  CHECK(may_cast(arrow(list_type(program, age), int_type), arrow(ints, age)));
  CHECK_FALSE(may_cast(age, char_type));
  CHECK_FALSE(may_cast(list_type(program, age), age));

  const TyConId stack =
      unary_newtype("Stack", [&](TyConId, TypeId a) { return list_type(program, a); });
  const TyConId holder = declare("Holder", TyConKind::Data, 1);
  CHECK(may_cast(tycon_type(program, holder, {tycon_type(program, stack)}),
                 tycon_type(program, holder, {tycon_type(program, program.wired.list)})));

  const LocalId b = new_type_variable(program, name("b"));
  const TypeId element = variable_type(program, b);
  const TypeId any_stack = forall_type(program, {b}, tycon_type(program, stack, {element}));
  CHECK(may_cast(any_stack, forall_type(program, {b}, list_type(program, element))));
  CHECK_FALSE(may_cast(any_stack, forall_type(program, {b}, ints)));

  const TyConId tagged = unary_newtype("Tagged", [&](TyConId, TypeId) { return int_type; });
  CHECK(may_cast(tycon_type(program, tagged, {ints}), tycon_type(program, tagged, {char_type})));
}

TEST_CASE_FIXTURE(LintFixture, "a cast keeps to roles") {
  const TypeId age = newtype("Age", [&](TypeId) { return int_type; });
  const auto may_cast_inside = [&](TyConId tycon) {
    return may_cast(tycon_type(program, tycon, {age}), tycon_type(program, tycon, {int_type}));
  };
  const TyConId set = declare("Set", TyConKind::Data, 1);
  CHECK(may_cast_inside(set));
  program.tycons.edit(set).roles = program.list(std::vector{Role::Nominal});
  CHECK_FALSE(may_cast_inside(set));
  CHECK_FALSE(may_cast_inside(declare("Ord", TyConKind::Class, 1)));

  const LocalId f = new_type_variable(program, name("f"));
  const auto under_any = [&](TypeId argument) {
    return forall_type(program, {f},
                       make_type(program, TypeApp{variable_type(program, f), argument}));
  };
  CHECK_FALSE(may_cast(under_any(age), under_any(int_type)));
}

TEST_CASE_FIXTURE(LintFixture, "a given coercion is no equality") {
  const LocalId a = new_type_variable(program, name("a"));
  const TypeId a_type = variable_type(program, a);
  const TypeId as = list_type(program, a_type);
  const LocalId given =
      new_type_variable(program, name("co"),
                        tycon_type(program, program.wired.representational_equality, {as, ints}));
  const TypeId evidence = evidence_argument(program, {variable_type(program, given)});
  const auto follows = [&](TypeId from, TypeId to) {
    const LocalId x = local("x", from);
    return fault(make_lambda(program, {a, given, x}, make_cast(program, ref(x), to, evidence)))
        .empty();
  };
  CHECK(follows(arrow(a_type, ints), arrow(int_type, as)));
  const TyConId set = declare("Set", TyConKind::Data, 1);
  program.tycons.edit(set).roles = program.list(std::vector{Role::Nominal});
  CHECK_FALSE(follows(tycon_type(program, set, {a_type}), tycon_type(program, set, {int_type})));

  const SymbolId box = program[program[program.wired.equality].constructors][0];
  const ExprId boxed = make_call(program, box, {a_type, int_type, evidence}, {});
  CHECK(fault(make_lambda(program, {a, given}, boxed)).find("does not prove") != std::string::npos);
}

TEST_CASE_FIXTURE(LintFixture, "checking a cast of recursive newtypes ends") {
  const auto taking_itself = [&](TypeId result) {
    return newtype("U", [&](TypeId self) { return arrow(self, result); });
  };
  const TypeId u = taking_itself(int_type);
  CHECK(may_cast(u, arrow(arrow(u, int_type), int_type)));
  CHECK(may_cast(u, taking_itself(int_type)));
  CHECK_FALSE(may_cast(u, taking_itself(char_type)));

  const TyConId growing = unary_newtype("Growing", [&](TyConId self, TypeId a) {
    return tycon_type(program, self, {list_type(program, a)});
  });
  CHECK(may_cast(tycon_type(program, growing, {int_type}), tycon_type(program, growing, {ints})));
}

TEST_CASE_FIXTURE(LintFixture, "a tower of newtypes is unwrapped once") {
  constexpr std::size_t kHeight = 20'000;
  std::vector<TypeId> tower{int_type};
  for (std::size_t i = 0; i < kHeight; ++i) {
    tower.push_back(newtype(fmt::format("N{}", i), [&](TypeId) { return tower.back(); }));
  }
  CHECK_FALSE(may_cast(tower.back(), char_type));

  Representations known;
  for (const TypeId floor : tower) REQUIRE(same_representation(program, floor, int_type, known));
  CHECK(known.size() == kHeight);
}

TEST_CASE_FIXTURE(LintFixture, "a cast follows from just the equalities that it names") {
  const auto given = [&](TypeId left, TypeId right) {
    return new_type_variable(program, name("co"),
                             tycon_type(program, program.wired.nominal_equality, {left, right}));
  };
  const LocalId a = new_type_variable(program, name("a"));
  const LocalId b = new_type_variable(program, name("b"));
  const TypeId a_type = variable_type(program, a);
  const TypeId b_type = variable_type(program, b);
  const LocalId lists = given(list_type(program, a_type), list_type(program, b_type));
  const LocalId is_int = given(b_type, int_type);
  const auto cast_by = [&](Items<TypeId> evidence) {
    return fault(make_lambda(program, {a, b, lists, is_int},
                             make_cast(program, one, a_type, merged_evidence(program, evidence))));
  };
  CHECK(cast_by({variable_type(program, lists), variable_type(program, is_int)}) == "");
  CHECK(cast_by({variable_type(program, is_int)}).find("does not follow") != std::string::npos);
  CHECK(cast_by({variable_type(program, given(a_type, int_type))}).find("not in scope") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(LintFixture, "a family reduces only if the evidence names it") {
  const TyConId family = declare("F", TyConKind::TypeFamily, 1);
  const TypeId call = tycon_type(program, family, {char_type});
  add_axiom(program, {.family = family, .left = call, .right = int_type});
  const TypeId named = tycon_type(program, family);
  const TypeId other = tycon_type(program, declare("G", TyConKind::TypeFamily, 1));
  CHECK(fault(make_cast(program, one, call, named)) == "");
  CHECK(fault(make_cast(program, one, call, other)).find("does not follow") != std::string::npos);
  CHECK(fault(make_cast(program, letter, call, named)).find("does not follow") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(LintFixture, "an argument for an evidence variable must prove its equality") {
  const SymbolId box = program[program[program.wired.equality].constructors][0];
  const TypeId nothing = evidence_argument(program, {});
  CHECK(fault(make_call(program, box, {int_type, int_type, nothing}, {})) == "");
  CHECK(fault(make_call(program, box, {int_type, char_type, nothing}, {})).find("does not prove") !=
        std::string::npos);
}

}  // namespace
}  // namespace pragmasim
