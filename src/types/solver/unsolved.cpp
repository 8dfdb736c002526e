#include "types/solver/unsolved.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/print_type.h"
#include "types/solver/unproved.h"

namespace pragmasim::types {
namespace {

constexpr std::array<std::string_view, 7> kNumericClasses{
    "Num", "Real", "Integral", "Fractional", "Floating", "RealFrac", "RealFloat"};
constexpr std::array<std::string_view, 9> kOtherStandardClasses{
    "Eq", "Ord", "Enum", "Ix", "Bounded", "Show", "Read", "Semigroup", "Monoid"};

bool is_among(const Program& program, TyConId tycon, std::span<const std::string_view> names) {
  return program[tycon].module && program[program[tycon].module].is_library &&
         std::ranges::find(names, program[program[tycon].name]) != names.end();
}

/// All that is wanted of one unknown.
struct Demands {
  std::set<TyConId> classes;
  bool is_defaultable = true;
};

std::map<Ty, Demands> demands_on_unknowns(Arena& arena, const Solver& solver, Items<Wanted> all) {
  std::map<Ty, Demands> demands;
  for (const Wanted& wanted : all) {
    const Spine spine = arena.spine(solver.predicate(wanted));
    if (spine.arguments.size() == 1 && arena.view(spine.arguments[0]).form == Form::Unknown) {
      demands[arena.view(spine.arguments[0]).self].classes.insert(spine.head.tycon());
    } else {
      for (const Ty leaf : leaves_of(arena, spine.arguments)) demands[leaf].is_defaultable = false;
    }
  }
  return demands;
}

bool may_default(const Program& program, const Demands& demands, bool overloads_strings) {
  constexpr std::array<std::string_view, 1> kOfStrings{"IsString"};
  const auto is_numeric = [&](TyConId id) {
    return is_among(program, id, kNumericClasses) ||
           (overloads_strings && is_among(program, id, kOfStrings));
  };
  const auto is_standard = [&](TyConId id) {
    return is_numeric(id) || is_among(program, id, kOtherStandardClasses);
  };
  return demands.is_defaultable && std::ranges::any_of(demands.classes, is_numeric) &&
         std::ranges::all_of(demands.classes, is_standard);
}

class UnsolvedReporter {
 public:
  UnsolvedReporter(Arena& arena, Solver& solver, Items<Wanted> all, Errors& errors)
      : arena_(arena),
        program_(arena.program()),
        solver_(solver),
        errors_(errors),
        demands_(demands_on_unknowns(arena, solver, all)) {}

  /// More knowledge of its unknowns might have found an instance.
  bool is_ambiguous(const Wanted& wanted) {
    const Ty goal = solver_.predicate(wanted);
    if (!arena_.has_unknowns(goal) || is_implicit_parameter(arena_, goal)) return false;
    if (arena_.mentions_family(goal)) return true;
    const Spine spine = arena_.spine(goal);
    const auto is_open = [&](Ty type) { return arena_.spine(type).head.form == Form::Unknown; };
    if (std::ranges::all_of(spine.arguments, is_open)) return true;
    return std::ranges::any_of(possible_instances(arena_, goal), [&](InstanceId id) {
      const InstanceShape shape = shape_of(program_, program_[id].dictionary);
      std::vector<Ty> bindings(shape.variable_count);
      return match(arena_, shape.head, goal, bindings) != Match::No;
    });
  }

  void report_missing(const Wanted& wanted) {
    const Ty goal = solver_.predicate(wanted);
    TypeWriter write(arena_);
    const std::string text = write(goal);
    if (!reported_.emplace(wanted.declaration, text).second) return;
    const std::string needs = describe(program_, wanted.origin);
    std::vector<std::string> notes = explain_need(wanted, write);
    if (is_implicit_parameter(arena_, goal)) {
      errors_.report(wanted.origin.loc,
                     fmt::format("the implicit parameter {} is not bound here", text),
                     {"bind it with `let`, or add it to the context of the signature"});
      return;
    }
    describe_equalities_in_scope(arena_, solver_, wanted, write, notes);
    const std::vector<InstanceId> rivals = choose_instance(arena_, goal).rivals;
    for (const InstanceId rival : rivals) {
      notes.push_back(fmt::format("`instance {}` could apply",
                                  type_text(program_, program_[program_[rival].dictionary].type)));
    }
    if (rivals.empty()) {
      if (std::string hint = advice(wanted, write); !hint.empty()) notes.push_back(std::move(hint));
    }
    errors_.report(
        wanted.origin.loc,
        fmt::format("{} for {}, which {} needs",
                    rivals.empty() ? "no instance" : "overlapping instances", text, needs),
        std::move(notes));
  }

  void report_ambiguous(const Wanted& wanted) {
    const Ty goal = solver_.predicate(wanted);
    Ty fresh;
    for (const Ty leaf : leaves_of(arena_, {goal})) {
      if (!leaf.is_core() && ambiguous_.insert(leaf).second) fresh = leaf;
    }
    if (!fresh) return;
    TypeWriter write(arena_);
    const std::string text = write(goal);
    std::vector<std::string> notes = explain_need(wanted, write);
    if (const std::set<TyConId>& classes = demands_[fresh].classes; classes.size() > 1) {
      std::vector<std::string> names;
      names.reserve(classes.size());
      for (const TyConId id : classes) names.push_back(write(arena_.con(id)));
      notes.push_back(fmt::format("{} must be an instance of each of {}", write(fresh),
                                  fmt::join(names, ", ")));
    }
    notes.push_back(
        wanted.is_restricted
            ? "a binding without arguments is overloaded only if it has a signature (the "
              "monomorphism restriction)"
            : fmt::format("a type annotation can say which type {} is", write(fresh)));
    errors_.report(wanted.origin.loc,
                   fmt::format("ambiguous type: {} needs {}, but nothing determines {}",
                               describe(program_, wanted.origin), text, write(fresh)),
                   std::move(notes));
  }

 private:
  std::vector<std::string> explain_need(const Wanted& wanted, TypeWriter& write) {
    std::vector<std::string> notes;
    EvidenceId first = wanted.evidence;
    while (solver_[first].needed_by) first = solver_[first].needed_by;
    if (first != wanted.evidence) {
      notes.push_back(fmt::format("it is needed for {}", write(solver_[first].predicate)));
    }
    if (wanted.origin.cause == Origin::Cause::Superclass) {
      notes.push_back(fmt::format("{} is a superclass of its class",
                                  write(arena_.spine(solver_[first].predicate).head.self)));
    } else if (wanted.origin.cause == Origin::Cause::FailablePattern) {
      notes.emplace_back("the pattern can fail to match, and the `do` block then calls `fail`");
    }
    return notes;
  }

  std::string advice(const Wanted& wanted, TypeWriter& write) {
    const Ty goal = solver_.predicate(wanted);
    const Spine spine = arena_.spine(goal);
    if (spine.arguments.empty()) return {};
    const View head = arena_.spine(spine.arguments.back()).head;
    if (head.form == Form::Var ||
        (head.tycon() && program_[head.tycon()].sort == TyConKind::TypeFamily)) {
      if (wanted.origin.cause == Origin::Cause::Deriving) {
        return "a standalone `deriving instance` can state the context that it needs";
      }
      if (head.tycon()) {
        return fmt::format("no equation of {} applies here; add {} to the context of the signature",
                           write(head.self), write(goal));
      }
      if (const SymbolId hider = arena_.rigid(head.variable()).hidden_by) {
        return fmt::format("add {} to the context of the constructor `{}`", write(goal),
                           program_[program_[hider].name]);
      }
      return fmt::format("add {} to the context of the signature or instance that binds {}",
                         write(goal), write(head.self));
    }
    if (head.tycon() == program_.wired.arrow) {
      if (wanted.origin.cause == Origin::Cause::Use && program_[wanted.origin.name] == "-") {
        return "`f -1` subtracts from the function `f`; a negative argument is written `f (-1)`";
      }
      return "this is a function type: perhaps a function is applied to too few or too many "
             "arguments";
    }
    const ModuleId home = head.tycon() ? program_[head.tycon()].module : ModuleId{};
    constexpr std::array<std::string_view, 3> kOfFractions{"Fractional", "Floating", "RealFrac"};
    constexpr std::array<std::string_view, 2> kWhole{"Int", "Integer"};
    if (home && is_among(program_, head.tycon(), kWhole) &&
        is_among(program_, spine.head.tycon(), kOfFractions)) {
      return "`fromIntegral` converts a whole number, and `div` divides whole numbers";
    }
    constexpr std::array<std::string_view, 4> kAlwaysDerivable{"Eq", "Ord", "Show", "Read"};
    if (home && !program_[home].is_library &&
        is_among(program_, spine.head.tycon(), kAlwaysDerivable)) {
      return fmt::format("add {} to the `deriving` clause of {}, or write an instance",
                         write(spine.head.self), write(head.self));
    }
    return {};
  }

  Arena& arena_;
  const Program& program_;
  Solver& solver_;
  Errors& errors_;
  std::map<Ty, Demands> demands_;
  std::set<std::pair<SourceLoc, std::string>> reported_;
  std::set<Ty> ambiguous_;
};

}  // namespace

void apply_defaults(Arena& arena, Solver& solver, Items<TypeId> defaults, bool overloads_strings) {
  for (bool changed = true; changed;) {
    solver.simplify(0);
    changed = false;
    for (const auto& [unknown, demands] : demands_on_unknowns(arena, solver, solver.unsolved(0))) {
      if (!may_default(arena.program(), demands, overloads_strings)) continue;
      for (const TypeId type : defaults) {
        const auto holds = [&](TyConId id) { return solver.holds(arena.con(id, {type})); };
        if (!std::ranges::all_of(demands.classes, holds)) continue;
        arena.solve(unknown, type);
        changed = true;
        break;
      }
    }
    changed = changed || solver.guess_kinds();
  }
}

void report_unsolved(Arena& arena, Solver& solver, Items<Wanted> unsolved, Errors& errors) {
  std::vector<Wanted> in_order(unsolved.begin(), unsolved.end());
  std::ranges::stable_sort(in_order, {}, [](const Wanted& wanted) { return wanted.origin.loc; });
  UnsolvedReporter reporter(arena, solver, in_order, errors);
  // A class constraint on types that do not fit is a mere consequence of that.
  std::set<SourceLoc> mismatched;
  std::erase_if(in_order, [&](const Wanted& wanted) {
    const bool is_reported = report_custom_error(arena, solver, wanted, errors) ||
                             report_unproved(arena, solver, wanted, errors, Certainty::Certain);
    if (is_reported) mismatched.insert(wanted.declaration);
    return is_reported;
  });
  for (const Wanted& wanted : in_order) {
    if (is_equality(arena, solver.predicate(wanted)) || mismatched.contains(wanted.declaration))
      continue;
    if (!reporter.is_ambiguous(wanted)) reporter.report_missing(wanted);
  }
  if (errors.count() > 0) return;
  for (const Wanted& wanted : in_order) {
    if (report_unproved(arena, solver, wanted, errors, Certainty::Any)) return;
  }
  for (const Wanted& wanted : in_order) reporter.report_ambiguous(wanted);
}

}  // namespace pragmasim::types
