// See Note [Boot files].

#include <doctest/doctest.h>

#include "driver/execute.h"

namespace pragmasim::driver {
namespace {

using doctest::Contains;

constexpr const char* kOdd = R"(module Odd where
import {-# SOURCE #-} Even
isOdd :: Int -> Bool
isOdd n = n /= 0 && isEven (n - 1)
)";

constexpr const char* kEven = R"(module Even where
import Odd
data T = T
{-# INLINE isEven #-}
isEven :: Int -> Bool
isEven n = n == 0 || isOdd (n - 1)
)";

/// `Main` imports only `Odd`, so nothing but its boot file leads to `Even`.
std::string output_with(const std::string& boot) {
  Session session({.files = {{"Main.hs", "import Odd\nmain = print (map isOdd [3, 4])\n"},
                             {"Odd.hs", kOdd},
                             {"Even.hs", kEven},
                             {"Even.hs-boot", "module Even where\n" + boot}}});
  return run_captured(session, session.optimise({}, {.lint = true})).output;
}

TEST_CASE("a boot file breaks a cycle of imports") {
  CHECK(output_with("data T\nisEven :: Int -> Bool") == "[True,False]\n");
}

TEST_CASE("a boot file and its module agree on kind arguments") {
  const std::string header = "{-# LANGUAGE PolyKinds #-}\nmodule ";
  Session session({.files = {{"Main.hs", "import Tag\nimport Use\nmain = same Tag `seq` print 1\n"},
                             {"Tag.hs", header + "Tag where\nimport Use\ndata Tag a = Tag\n"},
                             {"Tag.hs-boot", header + "Tag where\ndata Tag (a :: k)\n"},
                             {"Use.hs", header + "Use where\nimport {-# SOURCE #-} Tag\n"
                                                 "same :: Tag Maybe -> Tag Maybe\nsame = id\n"}}});
  CHECK(run_captured(session, session.optimise({}, {.lint = true})).output == "1\n");
}

TEST_CASE("a module must keep the promises of its boot file") {
  const std::string signature = "isEven :: Int -> Bool\n";
  CHECK_THROWS_WITH(output_with("isEven :: a -> Bool"), Contains("declare `isEven` differently"));
  CHECK_THROWS_WITH(output_with(signature + "data T a"), Contains("declare `T` differently"));
  CHECK_THROWS_WITH(output_with(signature + "other :: Int"),
                    Contains("Even.hs-boot:3:1: error: the hs-boot file declares `other`"));
  CHECK_THROWS_WITH(output_with(signature + "data T\ninstance Show T"),
                    Contains("declares `instance Show T`, but `Even` does not"));
  CHECK_THROWS_WITH(output_with(signature + "isEven = even"), Contains("cannot hold definitions"));
}

TEST_CASE("a boot file that is missing, or in a cycle itself, is explained") {
  CHECK_THROWS_WITH(Session({.files = {{"Main.hs", "import {-# SOURCE #-} A"}}}),
                    Contains("cannot find the file A.hs-boot"));
  CHECK_THROWS_WITH(output_with("import {-# SOURCE #-} Even"), Contains("cycle of imports"));
  CHECK_THROWS_WITH(output_with("import Odd"), Contains("cycle of imports"));
}

}  // namespace
}  // namespace pragmasim::driver
