#include "syntax/ghc_flags.h"

#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "tests/cli/workspace.h"

namespace pragmasim::cli {
namespace {

FlagSettings on_command_line(const std::string& flags) {
  return settings_from({split_words(flags), all_options(run_command())}).options.flags;
}

FlagSettings in_pragma(const std::string& flags) {
  const driver::Session session(
      driver::input_from_text("{-# OPTIONS_GHC " + flags + " #-}\nmain = pure ()"));
  return session.program()[session.modules().back()].flags;
}

}  // namespace

TEST_CASE("each optimiser flag is read alike in both places, and a module's wins") {
  for (const auto group : {syntax::common_switches(), syntax::ghc_switches()}) {
    for (const syntax::SwitchFlag& flag : group) {
      const std::string stem(flag.shown.substr(flag.shown.starts_with("-fno-") ? 5 : 2));
      CAPTURE(stem);
      const FlagSettings on = on_command_line("-f" + stem);
      const FlagSettings off = in_pragma("-fno-" + stem);
      CHECK(on == in_pragma("-f" + stem));
      CHECK(on.overlaid_with({}).*flag.setting == true);
      CHECK(on.overlaid_with(off).*flag.setting == false);
    }
  }
  for (const syntax::NumberFlag& flag : syntax::ghc_numbers()) {
    const std::string name(flag.shown);
    CAPTURE(name);
    const FlagSettings given = on_command_line(name + "=7");
    CHECK(given.overlaid_with({}).*flag.setting == 7);
    CHECK(given.overlaid_with(in_pragma(name + "12")).*flag.setting == 12);
  }
}

TEST_CASE("-O sets what it does in GHC, and nothing else") {
  const std::string before = "-fno-specialise -fno-cse -fno-state-hack -fexpose-all-unfoldings";
  for (const FlagSettings& flags : {on_command_line(before + " -O2"), in_pragma(before + " -O3"),
                                    on_command_line(before).overlaid_with(in_pragma("-O2"))}) {
    CHECK(flags.level == 2);
    CHECK(flags.specialise == true);
    CHECK(flags.cse == true);
    CHECK(flags.state_hack == false);
    CHECK(flags.expose_all_unfoldings == true);
  }
  CHECK(on_command_line("-O2 -fno-specialise").specialise == false);
  CHECK(on_command_line("-O0").overlaid_with(in_pragma("-O2")).unoptimised);
}

TEST_CASE_FIXTURE(Workspace, "a flag that is not modelled gets the same answer in both places") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-Wall -Werror -w -fno-warn-orphans -threaded -package mtl -ddump-simpl -Iinclude", ""},
      {"-outputdir out -optc-O3 -optP -DX -with-rtsopts=-N -fforce-recomp", ""},
      {"-funbox-strict-fields", "`-funbox-strict-fields` changes GHC's optimiser"},
      {"-XArrows", "the extension `Arrows` is not supported"},
      {"-F -pgmF false", "no flag starts a program"},
      {"-cpp -optP-fplugin=x.so", "only -D, -U, -I and -include reach the preprocessor"}};
  for (const auto& [flags, warning] : cases) {
    write("Own.hs", fmt::format("{{-# OPTIONS_GHC {} #-}}\n{}", flags, lesson));
    for (const Ran& ran : {pragmasim(flags + " run Main.hs"), pragmasim("run Own.hs")}) {
      CAPTURE(ran.err);
      CHECK(ran.out == "42\n");
      CHECK(ran.err.empty() == warning.empty());
      check_has(ran.err, warning);
    }
  }
  check_has(pragmasim("diff --left=-fspec-constr Main.hs").err, "changes GHC's optimiser");
}

TEST_CASE_FIXTURE(Workspace, "the preprocessor's flags work in both places, and -optP is not -o") {
  write("include/c.h", "#define C 3\n");
  const std::string program = "#include <c.h>\nmain = print (A, B, C)\n";
  write("Main.hs", program);
  write("Own.hs", "{-# OPTIONS_GHC -cpp -optP-DA=1 -DB=\"x \\\"y\" -Iinclude #-}\n" + program);
  CHECK(pragmasim(R"(run -cpp -optP-DA=1 -D 'B="x \"y"' -Iinclude Main.hs)").out ==
        "(1,\"x \\\"y\",3)\n");
  CHECK(pragmasim("run Own.hs").out == "(1,\"x \\\"y\",3)\n");
  CHECK_FALSE(std::filesystem::exists("ptP-DA=1"));
}

TEST_CASE_FIXTURE(Workspace, "the preprocessor has GHC's headers and its packages' versions") {
  write("sizes.h", "#include <ghcconfig.h>\n#include <MachDeps.h>\n");
  write("Main.hs",
        "#include \"sizes.h\"\n"
        "#if MIN_VERSION_base(4,9,900) && !MIN_VERSION_base(4,15,2) \\\n"
        "  && MIN_VERSION_ghc_prim(0,7,0) && !MIN_VERSION_GLASGOW_HASKELL(9,0,2,1)\n"
        "main = print (WORD_SIZE_IN_BITS, SIZEOF_HSCHAR, VERSION_base)\n#endif\n");
  CHECK(pragmasim("run -cpp Main.hs").out == "(64,4,\"4.15.1.0\")\n");
}

}  // namespace pragmasim::cli
