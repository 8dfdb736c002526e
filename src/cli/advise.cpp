#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/trials.h"
#include "cli/verify_advice.h"
#include "views/advice.h"
#include "views/advice_json.h"
#include "views/sarif.h"

namespace pragmasim::cli {
namespace {

advise::Request request_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostEffort = 1'000'000;
  const std::uint64_t effort = arguments.number("--effort").value_or(1);
  if (effort < 1 || effort > kMostEffort) {
    throw driver::usage_error(fmt::format("--effort must be from 1 to {}", kMostEffort));
  }
  return {.edits_dependencies = arguments.has("--dependencies"), .effort = effort};
}

int give_advice(Invocation& invocation) {
  const bool wants_patch = invocation.arguments().has("--patch");
  if (wants_patch && invocation.arguments().operands().front() == "-") {
    throw driver::usage_error("--patch needs a file to patch, not standard input");
  }
  if (wants_patch && invocation.format() != "text") {
    throw driver::usage_error("--patch prints a diff, which has no JSON form");
  }
  const advise::Request request = request_from(invocation.arguments());
  const std::optional<verify::Compiler> ghc = ghc_for_advice(invocation);
  driver::Session& session = invocation.load();
  const Program& program = session.program();
  report_on_written_pragmas(invocation, session);

  advise::Trials trials = trials_for(invocation, session, eval::Counting::Sites);
  advise::Advice advice =
      advise::advise(session, invocation.settings(), trials, show_progress, request);
  std::optional<views::VerifiedAdvice> verified;
  if (ghc) verified = withdraw_unrewarded(*ghc, invocation, session, trials, advice);
  Output& output = invocation.output();
  if (verified && (wants_patch || invocation.format() == "sarif")) {
    write_to_stderr(views::verified_text(program, *verified, output.width()).plain());
  }
  if (wants_patch) {
    output.write(views::advice_patch(advice).render(output.colour()));
  } else if (invocation.format() == "json") {
    views::Json document = views::advice_json(program, advice);
    if (verified) document["verified"] = views::verified_json(program, *verified);
    output.write(views::json_text(document));
  } else if (invocation.format() == "sarif") {
    output.write(views::advice_sarif(session, advice, PRAGMASIM_VERSION));
  } else if (verified) {
    output.write(views::verified_advice_text(program, advice, *verified, output.width())
                     .render(output.colour()));
  } else {
    output.write(views::advice_text(program, advice, output.width()).render(output.colour()));
  }
  return exit_code_after(invocation, trials.unfinished());
}

}  // namespace

Command advise_command() {
  return {
      .name = "advise",
      .summary = "the pragmas that pay, and what each gains",
      .description =
          "Finds the pragmas and flags that pay under the chosen semantics, the largest gain "
          "first, and weighs each against the code that it adds. It then compiles and runs the "
          "patched text, whose output must stay the same. A library is judged by a client that "
          "calls each of its overloaded functions at a concrete type. It also lists the pragmas "
          "that a rule needs, and those that do nothing for any client. It changes no file.",
      .formats = "text|json|sarif",
      .runs_program = true,
      .options = {{"--patch", "", "print the advice as a diff, for `patch -p1`"},
                  {"--dependencies", "", "propose changes inside a --package too"},
                  {"--effort", "N", "make up to N times as many trials; the default is 1"},
                  kNoRunOption,
                  kVerifyOption,
                  kClientOption,
                  kGhcOption},
      .examples = {{"advise --semantics=ghc Main.hs", "the pragmas that GHC is missing"},
                   {"advise --semantics=ghc --patch Main.hs | patch -p1", "add them"},
                   {"advise --semantics=ghc Lib.hs", "what the clients of a library will need"}},
      .run = give_advice,
  };
}

}  // namespace pragmasim::cli
