#include "properties.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>
#include <sstream>

#include "core/terms.h"
#include "core/types.h"
#include "driver/execute.h"
#include "passes/policy/semantics.h"
#include "passes/registry.h"
#include "views/dump.h"

namespace pragmasim::random {
namespace {

constexpr std::uint64_t kUnoptimisedSteps = 300'000;
constexpr unsigned kSecondsToHang = 120;

/// How often each `trace` was evaluated.
std::map<std::string, int> work_done(const eval::RunResult& run) {
  std::map<std::string, int> counts;
  std::istringstream lines(run.errors);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("work")) ++counts[line];
  }
  return counts;
}

void check_same_output(const eval::RunResult& plain, const eval::RunResult& optimised) {
  if (behaviour_of(plain) == behaviour_of(optimised)) return;
  throw Violation{"same output", fmt::format("-O0 gives\n{}and the optimised program\n{}",
                                             behaviour_of(plain), behaviour_of(optimised))};
}

/// Empty unless some `trace` that is not exempt was evaluated more often than at -O0.
std::string repeated_work(const eval::RunResult& plain, const eval::RunResult& optimised,
                          const std::set<std::string>& exempt = {}) {
  std::map<std::string, int> allowed = work_done(plain);
  for (const auto& [label, count] : work_done(optimised)) {
    if (count <= allowed[label] || exempt.contains(label)) continue;
    return fmt::format("{} is done {} times, and {} at -O0", label, count, allowed[label]);
  }
  return "";
}

void drop_inline_of_constants(driver::Session& session, passes::Options& options) {
  const Program& program = session.program();
  for (const ModuleId module : session.modules()) {
    for (const Pragma& pragma : program[program[module].pragmas]) {
      if (pragma.kind == PragmaKind::Inline && program[pragma.target].arity == 0) {
        options.dropped_pragmas.push_back(pragma.loc);
      }
    }
  }
}

/// The labels of the `trace`s in methods without parameters whose instance has a context.
std::set<std::string> work_of_overloaded_constants(const driver::Session& session) {
  const Program& program = session.program();
  std::set<std::string> labels;
  const auto add_label = [&](ExprId term) {
    const auto* literal = program.as<Literal>(term);
    if (literal && literal->kind == LiteralKind::String) labels.emplace(program[literal->text()]);
  };
  for (const ModuleId module : session.modules()) {
    for (const SymbolId binding : program[program[module].bindings]) {
      const Symbol& method = program[binding];
      if (method.kind == SymbolKind::InstanceMethod && method.arity == 0 &&
          dictionary_count(program, program[method.parent].type) > 0) {
        for_each_subterm(program, method.body, add_label);
      }
    }
  }
  return labels;
}

// Note [What may change]
// The separate passes change neither the output nor how often anything is computed. Demand analysis
// may evaluate more on the way to an error, since it chooses which of several errors comes first.
// Beyond that, `ghc` takes GHC's liberties. Four of them must go away with their cause:
// - a function that is undefined may become one that fails only when it is called
//   (-fno-do-lambda-eta-expansion);
// - work before an IO action may be repeated each time the action runs (-fno-state-hack);
// - an INLINE binding without parameters is computed again at each use (drop that pragma);
// - a local loop that returns a function runs at each call of that (-fno-do-lambda-eta-expansion).
// No flag stops the fifth: a method without parameters, of an instance with a context, is computed
// again at each use.
void check_same_meaning(driver::Session& session, driver::Settings settings,
                        const passes::Optimised& optimised, const eval::RunResult& plain,
                        Verdict& verdict) {
  const auto run = [&](const passes::Optimised& program) {
    return driver::run_captured(session, program, {.max_steps = 10 * kUnoptimisedSteps});
  };
  const bool is_ghc = settings.options.semantics->pipeline == passes::Pipeline::Ghc;
  const bool analyses_demands =
      is_ghc || is_scheduled(settings.options, passes::Pass::WorkerWrapper);
  const bool meets_error = plain.exit_code != 0 || plain.output.find("error") != std::string::npos;
  eval::RunResult result = run(optimised);
  if (is_ghc && meets_error && behaviour_of(result) != behaviour_of(plain)) {
    verdict.occurred.insert("eta expansion defined more");
    settings.options.flags.do_lambda_eta_expansion = false;
    result = run(session.optimise(settings, {.lint = true}));
  }
  check_same_output(plain, result);
  if (analyses_demands && meets_error) return;
  if (is_ghc && !repeated_work(plain, result).empty()) {
    verdict.occurred.insert("the state hack repeated work");
    settings.options.flags.state_hack = false;
    result = run(session.optimise(settings, {.lint = true}));
  }
  if (is_ghc && !repeated_work(plain, result).empty()) {
    verdict.occurred.insert("an INLINE constant repeated work");
    drop_inline_of_constants(session, settings.options);
    result = run(session.optimise(settings, {.lint = true}));
  }
  if (is_ghc && !repeated_work(plain, result).empty()) {
    verdict.occurred.insert("eta expansion repeated a loop");
    settings.options.flags.do_lambda_eta_expansion = false;
    result = run(session.optimise(settings, {.lint = true}));
  }
  const auto exempt = is_ghc ? work_of_overloaded_constants(session) : std::set<std::string>{};
  if (std::string detail = repeated_work(plain, result, exempt); !detail.empty()) {
    throw Violation{"no repeated work", std::move(detail)};
  }
}

void check_semantics_agree(driver::Session& session, driver::Settings settings) {
  const Program& program = session.program();
  for (const ModuleId module : session.modules()) {
    for (const Pragma& pragma : program[program[module].pragmas]) {
      if (pragma.kind == PragmaKind::NoInline || pragma.kind == PragmaKind::NoSpecialisable ||
          pragma.phases.form != PhaseControl::Form::Absent) {
        settings.options.dropped_pragmas.push_back(pragma.loc);
      }
    }
  }
  const auto dump = [&](std::string_view semantics) {
    settings.options.semantics = passes::find_semantics(semantics);
    return views::dump_text(program, session.optimise(settings), {.show_types = true});
  };
  if (dump("trigger") != dump("mechanism")) {
    throw Violation{"trigger and mechanism agree",
                    "the dumps differ without NOINLINE, NOSPECIALISABLE and phases"};
  }
}

void note_decisions(const Program& program, const passes::Optimised& optimised, Verdict& verdict) {
  for (const passes::OptimisedModule& module : optimised.modules) {
    for (const passes::Event& event : module.events) {
      verdict.occurred.insert(fmt::format("reason {}", code_of(event.reason)));
    }
  }
  for (const passes::Site& site : optimised.sites) {
    if (program.in_library(site.callee)) continue;
    verdict.occurred.insert(fmt::format("outcome {}", name_of(site.outcome)));
    for (const passes::Remark& remark : site.remarks) {
      verdict.occurred.insert(fmt::format("reason {}", code_of(remark.decision.reason)));
    }
  }
}

void check_all(const Sample& sample, Verdict& verdict) {
  driver::Session session(sample.input());
  const driver::Settings settings = sample.settings();
  const passes::Optimised plain =
      session.optimise({{.flags = {.unoptimised = true}}}, {.lint = true});
  const auto expected = driver::run_captured(session, plain, {.max_steps = kUnoptimisedSteps});
  if (!expected.limit) verdict.behaviour = behaviour_of(expected);

  const passes::Optimised optimised = session.optimise(settings, {.remarks = true, .lint = true});
  note_decisions(session.program(), optimised, verdict);
  if (!expected.limit) check_same_meaning(session, settings, optimised, expected, verdict);
  check_table_is_obeyed(session.program(), *settings.options.semantics, optimised);
  if (!settings.options.semantics->is_built_in) return;
  check_nothing_forbidden(session, settings.options, optimised);
  check_remarks(session.program(), optimised);
  if (sample.checks == Checks::OfOneRun) return;

  check_advice(sample, verdict);
  if (sample.checks == Checks::Usual) return;

  check_semantics_agree(session, settings);
  check_reuse(session, settings);
  driver::Session again(sample.input());
  if (all_results(session, optimised) !=
      all_results(again, again.optimise(settings, {.remarks = true}))) {
    throw Violation{"same bytes", "a second run gives another dump, or other remarks"};
  }
}

Verdict judge_here(const Sample& sample) {
  Verdict verdict;
  try {
    check_all(sample, verdict);
  } catch (const Violation& violation) {
    verdict.broken = violation.property;
    verdict.detail = violation.detail;
  } catch (...) {
    const driver::Failure failure = driver::current_failure();
    verdict.broken = failure.code == driver::kInternalError ? "lint" : "accepted";
    // Shrinking makes programs that are rightly rejected, which must not pass for the same fault.
    if (failure.code != driver::kInternalError)
      verdict.broken += ": " + failure.messages.at(0).text;
    verdict.detail = failure.what();
  }
  return verdict;
}

/// The fields, each ended by a NUL.
void send(const Verdict& verdict, std::FILE* pipe) {
  for (const std::string& field : {verdict.broken, verdict.detail, verdict.behaviour}) {
    fmt::print(pipe, "{}{}", field, '\0');
  }
  for (const std::string& kind : verdict.occurred) fmt::print(pipe, "{}{}", kind, '\0');
  std::fflush(pipe);
}

Verdict receive(int pipe) {
  std::stringstream fields;
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(pipe, buffer.data(), buffer.size())) > 0;) {
    fields.write(buffer.data(), size);
  }
  Verdict verdict;
  for (std::string* field : {&verdict.broken, &verdict.detail, &verdict.behaviour}) {
    std::getline(fields, *field, '\0');
  }
  for (std::string kind; std::getline(fields, kind, '\0');) verdict.occurred.insert(kind);
  return verdict;
}

}  // namespace

std::string behaviour_of(const eval::RunResult& run) {
  return fmt::format("{}exit {}\n", run.output, run.exit_code);
}

std::string all_results(driver::Session& session, const passes::Optimised& optimised) {
  const Program& program = session.program();
  std::string text = views::dump_text(program, optimised, {.show_types = true});
  for (const passes::Site& site : optimised.sites) {
    text += fmt::format("{} {}\n", program.qualified_name(site.caller), name_of(site.outcome));
    for (const passes::Remark& remark : site.remarks) text += message_of(program, remark) + "\n";
  }
  return text;
}

Verdict judge(const Sample& sample) {
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::runtime_error(std::strerror(errno));
  if (child == 0) {
    for (const int number : {SIGABRT, SIGSEGV}) std::signal(number, SIG_DFL);  // not doctest's
    const rlimit processor_time{kSecondsToHang, kSecondsToHang + 1};
    setrlimit(RLIMIT_CPU, &processor_time);
    send(judge_here(sample), fdopen(ends[1], "w"));
    _exit(0);
  }
  close(ends[1]);
  Verdict verdict = receive(ends[0]);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  if (status == 0) return verdict;
  return {"no crash", WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "a sanitizer's report"};
}

}  // namespace pragmasim::random
