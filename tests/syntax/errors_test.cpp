#include <doctest/doctest.h>

#include "parsed.h"

namespace pragmasim::syntax {
namespace {

struct Mistake {
  std::string_view text;
  std::string_view place;
  std::string_view words;
};

void check_one_error_each(std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    const Parsed file(mistake.text);
    const std::string messages = file.messages();
    INFO(std::string(mistake.text), "\n", messages);
    CHECK(!file.module);
    CHECK(file.diagnostics.error_count() == 1);
    CHECK(messages.find(std::string(mistake.place) + " error: ") != std::string::npos);
    CHECK(messages.find(mistake.words) != std::string::npos);
  }
}

}  // namespace

TEST_CASE("mistakes in lexemes") {
  check_one_error_each({
      {"f = 1\n{- a {- b -}\ng = 2", "2:1", "comment is never closed"},
      {"f = \"abc\ng = 1", "1:5", "string is not closed"},
      {"f = 'ab'", "1:5", "exactly one character"},
      {"f = '\\nx'", "1:5", "exactly one character"},
      {R"(f = "\X41")", "1:5", "`\\X` is not an escape"},
      {"f = \"a\tb\"", "1:5", "a tab or other control character"},
      {"{-# DEPRECATED f \"old\" -}", "1:1", "must end with `#-}`"},
      {R"(f = "a\qb")", "1:5", "`\\q` is not an escape"},
      {R"(f = "\99999999999")", "1:5", "beyond the last character"},
      {"f = “a”", "1:5", "typographic quote"},
      {"{-# INLINE f -}", "1:1", "must end with `#-}`"},
  });
}

TEST_CASE("mistakes in brackets and indentation") {
  check_one_error_each({
      {"f x = (x + 1\ng = 2", "1:7", "`(` is never closed"},
      {"f = [1, 2)", "1:10", "does not match the `[`"},
      {"f = 1)", "1:6", "never opened"},
      {"// doubles\nf = 1", "1:1", "a comment starts with `--`"},
      {"f = [False..True]", "1:6", "a space between a constructor"},
      {"f x = | x = 1", "1:7", "leave out the `=`"},
      {"f = 1\n g = 2", "2:2", "declaration does not line up"},
      {"f = do\n  a\n   b <- c\n  d", "3:4", "column 4 instead of 3"},
      {"f = case a of\n   1 -> 2\n  3 -> 4", "3:3", "column 3 instead of 4"},
      {"f = do\n  let x = 1\n    y = 2\n  x", "3:5", "column 5 instead of 7"},
      {"f :: Int\n f = 1", "1:1", "runs on into an equation"},
      {"  f = 1\ng = 2", "2:1", "indented less"},
      {"data T = A\nderiving Show", "2:1", "indent it"},
  });
}

TEST_CASE("mistakes in expressions and patterns") {
  check_one_error_each({
      {"f =\ng = 2", "1:3", "an expression must follow this `=`"},
      {"f = 1 +", "1:7", "`+` has nothing on its right"},
      {"f = if a then b\ng = 2", "1:5", "no `else`"},
      {"f = if a = b then c else d", "1:10", "write `==`"},
      {"f = let a = 1", "1:5", "no `in`"},
      {"f = do\n  x = 5\n  a", "2:5", "starts with `let`"},
      {"f =\n  x <- a\n  b", "2:5", "is a `do` missing?"},
      {"f = do\n  x <- a", "2:3", "last statement"},
      {"f = case a of 1 = 2", "1:17", "has `->` before its result"},
      {"f (g x) = 1", "1:4", "`g` is not a constructor"},
      {"f [1 .. 3] = 1", "1:3", "a range cannot be part of a pattern"},
      {"f type = 1", "1:3", "reserved word"},
  });
}

TEST_CASE("mistakes in declarations") {
  check_one_error_each({
      {"f 0 = 1\nf = 2", "2:1", "`f` has 0 arguments, but the first has 1"},
      {"f : Int -> Int", "1:3", "written with `::`"},
      {"M.f = 1", "1:1", "qualified name"},
      {"print 1", "1:1", "a declaration is needed"},
      {"f = 1\nimport A", "2:1", "must come before"},
      {"module Main\nf = 1", "1:8", "`where`"},
      {"data t = A", "1:6", "capital letter"},
      {"data T = A deriving Eq, Show", "1:23", "need parentheses"},
      {"newtype T = T a b", "1:13", "exactly one field"},
      {"instance C T\n  m _ = 1", "1:1", "no `where`"},
      {"infixl 10 +", "1:8", "from 0 to 9"},
      {"{-# UNROLL f #-}", "1:14", "a function and a number"},
      {"{-# OPAQUE [1] f #-}", "1:12", "cannot have a phase"},
  });
}

TEST_CASE("a missing extension is named, once") {
  check_one_error_each({
      {"f = \\case A -> 1\ng = \\case A -> 1", "1:5", "{-# LANGUAGE LambdaCase #-}"},
      {"f !x = 1", "1:3", "BangPatterns"},
      {"f = (,1)", "1:5", "TupleSections"},
      {"f = if | a -> 1", "1:5", "MultiWayIf"},
      {"f = g @Int", "1:7", "TypeApplications"},
      {"f C {a} = 1", "1:6", "NamedFieldPuns"},
      {"f C {..} = 1", "1:6", "RecordWildCards"},
      {"f = 1_000", "1:5", "NumericUnderscores"},
      {"f (x :: T) = 1", "1:4", "ScopedTypeVariables"},
      {"f :: (forall a. a) -> b", "1:7", "RankNTypes"},
      {"f = when a do b", "1:12", "BlockArguments"},
      {"data T = forall a. T a", "1:10", "ExistentialQuantification"},
      {"data T (a :: *) = T", "1:14", "KindSignatures"},
      {"class C a b", "1:7", "MultiParamTypeClasses"},
      {"class C a b | a -> b", "1:15", "FunctionalDependencies"},
      {"instance C T where m :: T", "1:20", "InstanceSigs"},
      {"deriving instance Eq T", "1:1", "StandaloneDeriving"},
      {"#define A 1", "1:1", "CPP"},
      {"data T a where\n  A :: T Int", "1:10", "GADTs"},
      {"type family F a", "1:1", "TypeFamilies"},
      {"class C a where\n  type F a", "2:3", "TypeFamilies"},
      {"class C a where { m :: a; default m :: a }", "1:27", "DefaultSignatures"},
      {"f = [| 1 |]", "1:5", "TemplateHaskellQuotes"},
      {"f (g -> x) = 1", "1:4", "ViewPatterns"},
      {"type T = a :+: b", "1:12", "TypeOperators"},
      {"type T = P 'Z", "1:12", "DataKinds"},
      {"type T = P 3", "1:12", "DataKinds"},
      {"type T :: *", "1:1", "StandaloneKindSignatures"},
      {"type role T _", "1:1", "RoleAnnotations"},
      {"f = [x | x <- a | y <- b]", "1:17", "ParallelListComp"},
      {"f (Just @t x) = x", "1:9", "TypeAbstractions"},
      {"pattern P :: Int", "1:1", "PatternSynonyms"},
      {"import M (pattern P)", "1:11", "PatternSynonyms"},
      {"newtype T = T Int deriving Show via Int", "1:37", "DerivingVia"},
  });
}

TEST_CASE("an unsupported feature that could change other code is an error that names it") {
  check_one_error_each({
      {"{-# LANGUAGE TemplateHaskell #-}\n$(g)", "2:1", "(`TemplateHaskell`) is not supported"},
      {"{-# LANGUAGE TemplateHaskell #-}\nmakeLenses ''T", "2:1", "a Template Haskell splice"},
      {"{-# LANGUAGE QuasiQuotes #-}\n[q| ' |]", "2:1", "a Template Haskell splice"},
      {"f = [x | x <- a, then g]", "1:18", "TransformListComp"},
  });
}

TEST_CASE("any other unsupported feature is an obstacle of its binding") {
  const auto obstacle_of = [](std::string_view extension, std::string_view text) {
    const Parsed file("{-# LANGUAGE " + std::string(extension) + " #-}\n" + std::string(text));
    if (!file.module) return file.messages();
    const auto& obstacle = file.module->values.bindings.at(0).obstacle;
    return obstacle ? file.place(obstacle->loc) + " " + obstacle->what : "";
  };
  CHECK(obstacle_of("Haskell2010", "foreign import ccall unsafe \"sin\" s :: Double") ==
        "2:1 a `foreign import` (the FFI)");
  CHECK(obstacle_of("Haskell98", "f 0 = 1\nf (n + 1) = n") ==
        "3:6 an n+k pattern (`NPlusKPatterns`)");
  CHECK(obstacle_of("TemplateHaskell", "f = a $(g) $ b")
            .starts_with("2:7 a Template Haskell splice"));
  CHECK(obstacle_of("TemplateHaskell", "f = a $ b") == "");
  CHECK(obstacle_of("TemplateHaskell", "f = [| \"|]\" + $([t| a |]) |]")
            .starts_with("2:5 a Template Haskell quotation"));
  CHECK(obstacle_of("TemplateHaskell", "f = g 'h ''T").starts_with("2:7 a quoted name"));
  CHECK(obstacle_of("QuasiQuotes", "f = [q| \" {- |]").starts_with("2:5 a quasi-quotation"));
  CHECK(obstacle_of("ApplicativeDo", "f = do { x <- a; b }").starts_with("2:5 a `do` block"));
  CHECK(obstacle_of("PartialTypeSignatures", "f = g :: _ -> Int").starts_with("2:10 `_` in a"));
  CHECK(obstacle_of("PartialTypeSignatures, TypeApplications", "f = g @[_]") == "");
  CHECK(obstacle_of("ImpredicativeTypes", "f = g :: [forall a. a]")
            .starts_with("2:11 a polymorphic"));
  CHECK(obstacle_of("TypeAbstractions", "f @t x = x").starts_with("2:3 a type as the parameter"));
  CHECK(obstacle_of("Arrows", "f = proc x -> g -< x").starts_with("2:5 arrow notation"));
}

TEST_CASE("each declaration has its own errors") {
  const Parsed file("f = (1\ng = if a then b\nh = 'ab'\nfine = 1\ni = [\n  1,,\n  2]\nj !x = 1");
  std::vector<std::string> places;
  for (const Diagnostic& said : file.diagnostics.all()) places.push_back(file.place(said.loc));
  CHECK(places == std::vector<std::string>{"1:5", "2:5", "3:5", "6:5", "8:3"});
}

}  // namespace pragmasim::syntax
