#include "syntax/ghc_flags.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <utility>

#include "base/spelling.h"
#include "base/text.h"

namespace pragmasim::syntax {
namespace {

using F = FlagSettings;
constexpr std::optional<bool> kLeftAlone;

constexpr auto kCommonSwitches = std::to_array<SwitchFlag>({
    {"-fspecialise-aggressively", &F::specialise_aggressively, kLeftAlone,
     "specialise every imported function whose body is exposed; like each -f flag, it has an "
     "opposite and an -ize spelling"},
    {"-fexpose-all-unfoldings", &F::expose_all_unfoldings, kLeftAlone,
     "show other modules the body of every function"},
    {"-fno-specialise", &F::specialise, true, "specialise only what a SPECIALISE pragma asks for"},
    {"-fno-cross-module-specialise", &F::cross_module_specialise, true,
     "do not specialise imported functions"},
});

constexpr auto kGhcSwitches = std::to_array<SwitchFlag>({
    {"-fno-worker-wrapper", &F::worker_wrapper, true, "split no function into worker and wrapper"},
    {"-fno-strictness", &F::strictness, true, "do not analyse demands"},
    {"-fno-cpr-anal", &F::cpr_anal, true, "do not look for constructed results"},
    {"-fno-full-laziness", &F::full_laziness, true, "float no binding out of a lambda"},
    {"-fno-float-in", &F::float_in, true, "float no binding inwards"},
    {"-fno-cse", &F::cse, true, "do not share common subexpressions"},
    {"-fno-state-hack", &F::state_hack, kLeftAlone,
     "do not assume that an IO or ST action runs once"},
    {"-fno-enable-rewrite-rules", &F::enable_rewrite_rules, true, "fire no RULES"},
    {"-fignore-interface-pragmas", &F::ignore_interface_pragmas, false,
     "use no unfolding or rule of an imported module"},
    {"-fomit-interface-pragmas", &F::omit_interface_pragmas, false,
     "show other modules no unfolding or rule"},
    {"-fno-do-lambda-eta-expansion", &F::do_lambda_eta_expansion, true,
     "do not eta-expand functions"},
    {"-fno-case-merge", &F::case_merge, true, "do not merge nested cases on one variable"},
});

constexpr auto kGhcNumbers = std::to_array<NumberFlag>({
    {"-funfolding-use-threshold", &F::unfolding_use_threshold,
     "the largest size, less discounts, that is inlined"},
    {"-funfolding-creation-threshold", &F::unfolding_creation_threshold,
     "the largest body that has an unfolding"},
    {"-funfolding-fun-discount", &F::unfolding_fun_discount,
     "the discount for an argument that is a function"},
    {"-funfolding-dict-discount", &F::unfolding_dict_discount,
     "the discount for an argument that is a dictionary"},
    {"-fmax-worker-args", &F::max_worker_args, "the most arguments that a worker gets"},
    {"-fmax-simplifier-iterations", &F::max_simplifier_iterations,
     "the most rounds in one run of the simplifier"},
    {"-fsimpl-tick-factor", &F::simpl_tick_factor, "the simplifier's budget, in percent"},
});

// GHC's flags that are not modelled. A word that ends in `*` stands for all that start so, and the
// lists of -f flags leave out `-f` and `-fno-`.

/// These would change what GHC's optimiser does.
constexpr std::string_view kOptimiserFlags =
    "call-arity case-folding catch-* core-constant-folding dicts-* dmd-* do-clever-arg-* "
    "do-eta-reduction exitification expose-overloaded-unfoldings float-* fun-to-thunk "
    "ignore-asserts inline-generics* keep-auto-rules late-* liberate-case* local-float-out* "
    "loopification max-inline-* max-worker-args num-constant-folding opt-coercion "
    "optimal-applicative-do pedantic-bottoms polymorphic-special* pre-inlining prof-* "
    "rewrite-rules simplifier-phases simpl-* solve-constant-dicts spec-* specialise-incoherents "
    "static-argument-* stg-* strictness-before* unbox-* unfolding-* worker-wrapper-cbv";

/// These are about messages, limits, files or machine code.
constexpr std::string_view kOtherFFlags =
    "PIC PIE abstract-refinement-* alignment-* asm* binary-blob-* block-layout-* break-* "
    "building-cabal-package byte-code* check-prim-bounds clear-plugins cmm-* code "
    "constraint-solver-* context-stack* defer-* diagnostics-* distinct-constructor-tables "
    "eager-blackholing embed-manifest enable-th-* error-* excess-precision expose-internal-* "
    "external-* family-application-cache flat-cache force-recomp gen-manifest ghci-* "
    "helpful-errors "
    "hide-source-paths history-size* hpc ignore-hpc-changes ignore-optim-changes info-table-* "
    "keep-* link-rts llvm* max-errors* max-pmcheck-* max-refinement-* max-relevant-* "
    "max-uncovered-* max-valid-* object-* omit-yields package-trust prefer-byte-code print-* "
    "proc-alignment* reduction-depth* refinement-* regs-* reverse-errors safe-* shared-implib "
    "show-* sort-* split-sections type-function-depth* unclutter-* use-rpaths validate-ide-info "
    "version-macros via-C via-c warn-* whole-archive-* write-*";

/// The same, for flags of other forms.
constexpr std::string_view kOtherFlags =
    "-W* -w -v -v0 -v1 -v2 -v3 -v4 -v5 -j* -g -g0 -g1 -g2 -g3 -H* -L* -l* -i* -Rghc-timing -S -c "
    "-auto -auto-all -caf-all -dannot-lint -dasm-* -dcmm-* -dcore-lint -ddump-* -debug -dhex-* "
    "-dinitial-unique* -dlinear-* -dlint -dno-* -dppr-* -dshow-* -dsource-stats -dstg-* "
    "-dsuppress-* -dth-* -dunique-* -dverbose-* -dynamic* -eventlog -global-package-db "
    "-clear-package-db -haddock* -hide-all-* -keep-* -mavx* -mbmi* -mfma -msse* -no-* -opt* -pie "
    "-prof -rdynamic -recomp -rtsopts* -shared -single-threaded -split-* -static* -threaded "
    "-ticky* -user-package-db";

/// Those with a value, which is the next word or follows `=`.
constexpr std::string_view kFlagsWithValue =
    "-package -package-db -package-env -package-id -package-name -hide-package -ignore-package "
    "-trust -distrust -this-unit-id -main-is -with-rtsopts -framework -framework-path -odir -ohi "
    "-osuf -outputdir -hidir -hiedir -hisuf -hpcdir -dumpdir -stubdir -tmpdir -optP -optF -optL "
    "-opta -optc -optcxx -optl -optlc -optlo -pgmF -pgmL -pgmP -pgma -pgmc -pgmi -pgml -pgmlc "
    "-pgmlo -fplugin -fplugin-opt -plugin-package -plugin-package-id -dinline-check -drule-check "
    "-dynosuf -dynhisuf";

constexpr std::string_view kFlagsThatStartPrograms = "-F -pgm* -fplugin*";

std::string_view before_value(std::string_view flag) { return flag.substr(0, flag.find('=')); }

/// What follows `name` in `flag`, and perhaps a `=` between them.
std::string_view value_after(std::string_view name, std::string_view flag) {
  flag.remove_prefix(name.size());
  return flag.substr(flag.starts_with('=') ? 1 : 0);
}

/// `specialise` for `-fspecialise`, `-fno-specialise` and `-fspecialize`.
std::string stem_of(std::string_view flag) {
  std::string stem(flag.substr(flag.starts_with("-fno-") ? 5 : 2));
  if (const std::size_t at = stem.find("specialize"); at != std::string::npos) {
    stem.replace(at, 10, "specialise");
  }
  return stem;
}

std::vector<SwitchFlag> all_switches() {
  std::vector<SwitchFlag> all(kCommonSwitches.begin(), kCommonSwitches.end());
  all.insert(all.end(), kGhcSwitches.begin(), kGhcSwitches.end());
  return all;
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

/// 1 for `-O`, 2 for `-O2` and, as in GHC, for `-O3`.
std::optional<int> level_of(std::string_view flag) {
  if (!flag.starts_with("-O")) return std::nullopt;
  const std::optional<int> level = flag == "-O" ? 1 : whole_number(flag.substr(2));
  return level ? std::optional(std::clamp(*level, 0, 2)) : std::nullopt;
}

FlagFault no_effect(std::string_view flag, std::string_view why) {
  return {FlagFault::Kind::NoEffect, fmt::format("`{}` has no effect: {}", flag, why)};
}

FlagFault invalid(std::string text, std::vector<std::string> notes = {}) {
  return {FlagFault::Kind::Invalid, std::move(text), std::move(notes)};
}

FlagFault unknown_flag(std::string_view flag) {
  std::vector<std::string> modelled;
  for (const SwitchFlag& known : all_switches()) {
    modelled.push_back((flag.starts_with("-fno-") ? "-fno-" : "-f") + stem_of(known.shown));
  }
  for (const NumberFlag& known : kGhcNumbers) modelled.emplace_back(known.shown);
  FlagFault fault{FlagFault::Kind::Unknown, fmt::format("unknown option `{}`", before_value(flag))};
  const std::vector<std::string_view> candidates(modelled.begin(), modelled.end());
  if (const auto nearest = nearest_spelling(before_value(flag), candidates)) {
    fault.notes.push_back(fmt::format("did you mean `{}`?", *nearest));
  }
  return fault;
}

bool is_cpp_option(std::string_view option) {
  return option.starts_with("-D") || option.starts_with("-U") || option.starts_with("-I");
}

}  // namespace

std::span<const SwitchFlag> common_switches() { return kCommonSwitches; }
std::span<const SwitchFlag> ghc_switches() { return kGhcSwitches; }
std::span<const NumberFlag> ghc_numbers() { return kGhcNumbers; }

void FlagFault::report(SourceLoc loc, Diagnostics& diagnostics) const {
  if (kind == Kind::Invalid) {
    diagnostics.error(loc, text, notes);
  } else {
    diagnostics.warning(loc, kind == Kind::Unknown ? text + ", which has no effect" : text, notes);
  }
}

std::optional<FlagFault> GhcFlags::read(std::string_view flag) {
  if (flag.starts_with("-X")) return read_extension(flag.substr(2));
  if (flag == "-cpp") return read_extension("CPP");
  if (flag == "-fglasgow-exts") {
    read_extension("GHC2021");
    return read_extension("FunctionalDependencies");
  }
  if (takes_next_word(flag)) return invalid(fmt::format("`{}` needs a value", flag));
  if (flag.starts_with("-optP")) return read_cpp_option(value_after("-optP", flag));
  if (is_cpp_option(flag)) return read_cpp_option(flag);
  if (is_listed(flag, kFlagsThatStartPrograms)) return no_effect(flag, "no flag starts a program");
  if (flag.starts_with("-main-is=")) return no_effect("-main-is", "a run starts at `main`");
  if (is_listed(flag, kOtherFlags) || takes_next_word(before_value(flag))) return std::nullopt;
  if (flag.starts_with("-f")) return read_optimiser_flag(flag);
  if (const std::optional<int> level = level_of(flag)) {
    set_level(*level);
    return std::nullopt;
  }
  return unknown_flag(flag);
}

std::optional<FlagFault> GhcFlags::read_extension(std::string_view name) {
  switch (language.apply(name)) {
    case Language::Support::Full: return std::nullopt;
    case Language::Support::Ignored:
      return FlagFault{
          .text = fmt::format("the extension `{}` is not supported, and has no effect", name)};
    case Language::Support::Refused:
      return invalid(fmt::format("the extension `{}` is not supported", name),
                     {"it changes the meaning of ordinary Haskell, so it cannot be ignored"});
    case Language::Support::Unknown: break;
  }
  FlagFault fault = invalid(fmt::format("there is no extension named `{}`", name));
  if (const auto nearest = nearest_spelling(name, language_names())) {
    fault.notes.push_back(fmt::format("did you mean `{}`?", *nearest));
  }
  return fault;
}

void GhcFlags::set_level(int level) {
  optimiser.level = level;
  optimiser.unoptimised = level == 0;
  if (level == 0) return;
  for (const SwitchFlag& flag : all_switches()) {
    if (flag.when_optimising) optimiser.*flag.setting = flag.when_optimising;
  }
}

std::optional<FlagFault> GhcFlags::read_optimiser_flag(std::string_view flag) {
  const std::string stem = stem_of(flag);
  for (const SwitchFlag& known : all_switches()) {
    if (stem != stem_of(known.shown)) continue;
    optimiser.*known.setting = !flag.starts_with("-fno-");
    if (flag == "-fstrictness") optimiser.worker_wrapper = true;  // GHC's one implication here
    return std::nullopt;
  }
  for (const NumberFlag& known : kGhcNumbers) {
    if (!flag.starts_with(known.shown)) continue;
    const std::optional<int> number = whole_number(value_after(known.shown, flag));
    if (!number) return invalid(fmt::format("`{0}` needs a whole number: {0}=N", known.shown));
    optimiser.*known.setting = number;
    return std::nullopt;
  }
  if (is_listed(stem, kOtherFFlags)) return std::nullopt;
  if (!is_listed(stem, kOptimiserFlags)) return unknown_flag(flag);
  return FlagFault{
      .text = fmt::format("`{}` changes GHC's optimiser, but has no effect in pragmasim", flag)};
}

std::optional<FlagFault> GhcFlags::read_cpp_option(std::string_view option) {
  if (std::exchange(awaits_header_, option == "-include")) {
    first_includes.emplace_back(option);
  } else if (option.starts_with("-I")) {
    if (option.size() > 2) include_folders.emplace_back(option.substr(2));
  } else if (is_cpp_option(option)) {
    // This also keeps out `-D@FILE`, which makes `cpp` take any options from a file.
    const char first = option.size() > 2 ? option[2] : ' ';
    if (first != '_' && std::isalpha(static_cast<unsigned char>(first)) == 0) {
      return invalid(fmt::format("`{}` does not name a macro", option));
    }
    macros.emplace_back(option);
  } else if (!awaits_header_ && !is_listed(option, "-W* -w")) {
    return no_effect(fmt::format("-optP{}", option),
                     "only -D, -U, -I and -include reach the preprocessor");
  }
  return std::nullopt;
}

bool takes_next_word(std::string_view flag) { return is_listed(flag, kFlagsWithValue); }

bool is_front_end_flag(std::string_view flag) {
  return is_cpp_option(flag) || is_listed(flag, "-X* -cpp -optP* -fglasgow-exts");
}

bool only_looks_like_output(std::string_view flag) {
  return flag.starts_with("-o") && (takes_next_word(before_value(flag)) ||
                                    is_listed(flag, "-optP* -optF* -optL* -opta* -optc* -optl*"));
}

}  // namespace pragmasim::syntax
