// See Note [What cannot be compiled].

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "driver/execute.h"
#include "driver/failure.h"

namespace pragmasim::driver {
namespace {

Input with_header(const std::string& declarations) {
  return input_from_text(
      "{-# LANGUAGE GHC2021, TemplateHaskell, TypeFamilies, PatternSynonyms, MagicHash #-}\n"
      "import Control.Exception\nimport Data.Array.Base\nimport Data.Typeable\nimport "
      "Data.Map.Internal ()\n"
      "import GHC.Exts\nimport GHC.Generics (Generic, from)\nimport GHC.Records\nimport "
      "Text.Printf\n"
      "import Language.Haskell.TH.Syntax\nimport Unsafe.Coerce\n" +
      declarations +
      "\nmain = putStr \"before\" >> print (f :: Int) `catch` \\e -> print (e :: SomeException)\n");
}

eval::RunResult run_reaching(const std::string& declarations) {
  Session session(with_header(declarations));
  return run_captured(session, session.optimise({}, {.lint = true}));
}

void check_stops(const std::string& declarations, std::string_view message) {
  INFO(declarations);
  const eval::RunResult result = run_reaching(declarations);
  CHECK(result.output == "before");
  CHECK(result.exit_code == 1);
  CHECK_MESSAGE(result.errors.find(message) != std::string::npos, result.errors);
}

std::size_t warning_count(const std::string& declarations) {
  return Session(with_header(declarations + "\nf :: Int\nf = 1")).warnings().size();
}

TEST_CASE("a run stops where it reaches what is not compiled, and no handler catches that") {
  for (const std::string declarations :
       {"foreign import ccall \"rand\" f :: Int", "f :: Int\nf = $(lift (1 :: Int))",
        "f, g :: Int\n(f, g) = [| 1 |]", "data T = T $(t)\nf :: Int\nf = T `seq` 1",
        "data family D a\ndata instance D $(t) = D Int\nf :: Int\nf = D `seq` 1",
        "pattern P :: $(t)\npattern P x = [x]\nf :: Int\nf = head (P 1)"}) {
    check_stops(declarations, "the run reached `Main.f`");
  }
  check_stops("pattern P :: Int\npattern P = $(p)\nf = case 1 of P -> 1", "reached `Main.P`");
}

TEST_CASE("an instance that cannot be compiled keeps its type, and stops a run that reaches it") {
  const std::string lifting = "\nf = (lift (T 'a') :: Q Exp) `seq` 1";
  check_stops("data T a = T a deriving Lift" + lifting, "`lift` of the instance `Lift (T a)`");
  check_stops("data T = T Char\ninstance Lift T where liftTyped t = [|| t ||]" + lifting,
              "`lift` of the instance `Lift T`");
  check_stops("f = (lift 'a' :: Q Exp) `seq` 1", "`lift` of Template Haskell");
  check_stops(
      "data T = T\ninstance HasField T T T => Show T where show _ = []\nf = length (show T)",
      "`show` of the instance `Show T`");
  check_stops(
      "data T = T deriving Eq\ninstance $(c) => Ord T\n{-# NOINLINE g #-}\n"
      "g :: Ord a => a -> Int\ng x = fromEnum (x == x)\nf = g T",
      "the run reached the instance `Ord T`");
  check_stops("data T = T Int# deriving Generic\nf = from (T 1#) `seq` 1", "`Generic T`");
}

TEST_CASE("what needs an instance that is ignored is not compiled") {
  const std::string lost = "class C a where { c :: a -> Int }\ninstance C $(t)\n";
  check_stops(lost + "f :: Int\nf = c 'a'\n{-# INLINE f #-}", "an ignored instance of `C`");
  check_stops(lost + "g = c 'a'\nh = show g\nf :: Int\nf = length h", "`Main.f`");
  check_stops(lost + "instance C Bool where c _ = c 'a'\nf = c True", "`Main.c`");
  check_stops(
      lost + "class C a => D a where d :: a -> Int\ninstance D Char where d _ = 1\nf = d 'a'",
      "`d` of the instance `D Char`");
  check_stops("data T = T\ninstance Eq $(t)\ndata U = U T deriving Eq\nf = fromEnum (U T == U T)",
              "`Eq U`");
  check_stops("type family F a\ntype instance F Int = $(t)\ng :: F Int\ng = True\nf = g `seq` 1",
              "an ignored instance of `F`");
  check_stops(
      "class C a where { type A a; type A a = Bool }\n"
      "instance C Int where type A Int = $(t)\ng :: A Int\ng = True\nf = g `seq` 1",
      "an ignored instance of `A`");
}

TEST_CASE("a rule that needs an ignored instance is ignored too") {
  const std::string declarations =
      "class C a where c :: a -> Int\ninstance C $(t)\n{-# RULES \"r\" fromEnum 'a' = c 'a' #-}";
  CHECK(warning_count(declarations) == 2);
  CHECK(run_reaching(declarations + "\nf :: Int\nf = fromEnum 'a'").output == "before97\n");
}

TEST_CASE("an ignored instance excuses no other error, and may not overlap") {
  const std::string lost = "class C a\ninstance C $(t)\nf = 1\n";
  CHECK_THROWS_WITH_AS(Session(with_header(lost + "g = show id")),
                       doctest::Contains("no instance for `Show"), Failure);
  CHECK_THROWS_WITH_AS(Session(with_header(lost + "instance {-# OVERLAPPABLE #-} C a")),
                       doctest::Contains("it may overlap another"), Failure);
}

TEST_CASE("an unsafeCoerce that would mistake a value for a dictionary stops the run") {
  check_stops(
      "class C a where c :: a\ndata Dict c = c => Dict\ndata Box a = Box a\n"
      "f :: Int\nf = case unsafeCoerce (Box (1 :: Int)) :: Dict (C Int) of Dict -> c",
      "an `unsafeCoerce` from `Box Int` to `Dict (C Int)`");
}

TEST_CASE("an exception has a TypeRep if the module of its instance inspects types") {
  const std::string asks = " of SomeException e -> length (show (typeOf e))";
  CHECK(run_reaching("data Own = Own deriving Show\ninstance Exception Own\n"
                     "f = case toException Own" +
                     asks)
            .output == "before3\n");
  check_stops("f = case toException Deadlock" + asks, "the TypeRep of an exception");
}

TEST_CASE("what only an ignored extension could type costs only its declaration") {
  for (const auto& [extension, declarations] : std::vector<std::pair<std::string, std::string>>{
           {"LiberalTypeSynonyms", "type Id a = a\ntype On f = f Int\ng :: On Id\ng = 1\nf = g"},
           {"ImpredicativeTypes", "data T = T (forall a. a -> a)\nf = length (map T [id])"},
           {"MonadComprehensions", "f :: Int\nf = maybe 0 id [x | x <- Just 1]"},
           {"ExtendedDefaultRules", "f :: Int\nf = length (show [])"}}) {
    INFO(extension);
    Session session(
        input_from_text(fmt::format("{{-# LANGUAGE RankNTypes, {} #-}}\n{}\nmain :: IO ()\nmain = "
                                    "print (f :: Int)\nother = 'x'",
                                    extension, declarations)));
    const eval::RunResult result = run_captured(session, session.optimise({}, {.lint = true}));
    CHECK(result.exit_code == 1);
    CHECK(session.warnings().at(1).text.find(extension) != std::string::npos);
  }
  CHECK_THROWS_AS(Session(input_from_text("f :: Int\nf = length (show [])")), Failure);
}

TEST_CASE("each declaration that is lost gets one warning") {
  for (const std::string declaration :
       {"data T = T deriving Lift",
        "data T = T\ninstance Lift T where { lift t = [| t |]; liftTyped t = [|| t ||] }",
        "foreign import ccall \"rand\" r :: Int\n{-# INLINE r #-}\ng = r + r",
        "pattern P :: Int\npattern P = $(p)", "instance Eq $(t)",
        "type family F a\ntype instance F $(t) = Int", "g = not\n{-# SPECIALISE g :: $(t) #-}",
        "data T = T\ninstance Show T where { show :: $(t); show _ = [] }",
        "data T = T\ninstance PrintfArg T where { formatArg = undefined; parseFormat = undefined }",
        "data T i e = T\ninstance IArray T e where numElements _ = 0"}) {
    INFO(declaration);
    CHECK(warning_count(declaration) == 1);
  }
}

TEST_CASE("the rest of such a module runs") {
  CHECK(run_reaching("data T a = T a deriving (Eq, Lift)\n"
                     "same :: (Eq a, Lift a) => a -> (Bool, Q Exp)\nsame x = (x == x, lift x)\n"
                     "class C a where { good, bad :: a }\n"
                     "instance C Int where { good = 7; bad = $(x) }\n"
                     "pattern P :: Int -> T Int\npattern P n <- T n where P n = $(x)\n"
                     "f = case T good of P n | fst (same (T n)) -> n")
            .output == "before7\n");
}

}  // namespace
}  // namespace pragmasim::driver
