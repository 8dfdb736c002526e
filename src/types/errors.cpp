#include "types/errors.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/print_type.h"
#include "types/unification/kinds.h"

namespace pragmasim::types {
namespace {

std::string_view spelling(const Program& program, Name variable) {
  return is_inferred_kind(program, variable) ? "k" : program[variable];
}

}  // namespace

void Errors::report(SourceLoc loc, std::string message, std::vector<std::string> notes) {
  all_.push_back({Severity::Error, loc, std::move(message), std::move(notes)});
}

bool Errors::require(syntax::Extension extension, SourceLoc loc, std::string_view what) {
  if (has(extension)) return true;
  const std::string_view name = syntax::name_of(extension);
  report(loc, fmt::format("{} needs the extension {}", what, name),
         {fmt::format("add `{{-# LANGUAGE {} #-}}` at the top of the file", name)});
  return false;
}

void Errors::hand_over(Diagnostics& diagnostics) {
  std::ranges::stable_sort(all_, {}, &Diagnostic::loc);
  // A second error at one place follows from the first.
  const auto repeats = std::ranges::unique(all_, {}, &Diagnostic::loc);
  all_.erase(repeats.begin(), repeats.end());
  for (Diagnostic& error : all_) {
    diagnostics.error(error.loc, std::move(error.message), std::move(error.notes));
  }
  all_.clear();
}

std::string TypeWriter::operator()(Ty type) {
  Program& program = arena_.program();
  const Ty known = arena_.substitute(type, [&](const View& leaf) {
    if (leaf.form != Form::Unknown) return leaf.self;
    Ty& stand_in = stand_ins_[leaf.self];
    if (!stand_in) {
      const std::string_view hint = leaf.name() ? spelling(program, leaf.name()) : "t";
      std::size_t number = 0;
      while (taken_.contains(fmt::format("{}{}", hint, number))) ++number;
      const Name name = program.names.intern(fmt::format("{}{}", hint, number));
      const LocalId variable = arena_.new_rigid(name, {});
      variable_name(variable);
      stand_in = arena_.variable(variable);
    }
    return stand_in;
  });
  const TypeStyle style{.show_kinds = true,
                        .variable_name = [&](LocalId local) { return variable_name(local); }};
  return fmt::format("`{}`", type_text(program, arena_.finish(known, {}), style));
}

std::string TypeWriter::variable_name(LocalId variable) {
  std::string& name = names_[variable];
  if (name.empty()) {
    const std::string_view written = spelling(arena_.program(), arena_.program()[variable].name);
    name = written;
    for (int i = 1; !taken_.insert(name).second; ++i) name = fmt::format("{}{}", written, i);
  }
  return name;
}

std::string TypeWriter::describe_rigid(const View& variable) {
  const Program& program = arena_.program();
  if (const SymbolId constructor = arena_.rigid(variable.variable()).hidden_by) {
    return fmt::format("{} is a type that the constructor `{}` hides: it could be any type",
                       (*this)(variable.self), program[program[constructor].name]);
  }
  if (arena_.rigid(variable.variable()).is_inferred) {
    return fmt::format(
        "{} is a variable of an inferred type; where types are refined or computed, a type "
        "signature can say what is meant",
        (*this)(variable.self));
  }
  return fmt::format("{} is a variable of a type signature: the code must work for any type there",
                     (*this)(variable.self));
}

std::vector<std::string> TypeWriter::explain(const Clash& clash) {
  const Program& program = arena_.program();
  const View left = arena_.view(clash.left);
  const View right = arena_.view(clash.right);
  switch (clash.cause) {
    case Clash::Cause::Infinite: {
      const std::string unknown = (*this)(clash.left);
      return {fmt::format("{} would have to be {}, which contains it: an infinite type", unknown,
                          (*this)(clash.right))};
    }
    case Clash::Cause::Escapes:
      return {fmt::format("the type variable {} would escape its scope", (*this)(clash.right)),
              describe_rigid(right)};
    case Clash::Cause::Polymorphic:
      return {
          "a type with a `forall` or a context inside is never inferred, and no type variable "
          "can stand for one"};
    case Clash::Cause::Deferred:
    case Clash::Cause::Different: break;
  }
  std::vector<std::string> notes;
  for (const View& side : {left, right}) {
    if (side.form == Form::Var) notes.push_back(describe_rigid(side));
  }
  if (left.form == Form::Var && right.form == Form::Var &&
      program[left.variable()].name == program[right.variable()].name) {
    notes.emplace_back(
        "each signature has variables of its own; to share one, turn on ScopedTypeVariables and "
        "bind it with `forall` in the outer signature");
  }
  if (left.tycon() && right.tycon() && program[left.tycon()].name == program[right.tycon()].name &&
      program[left.tycon()].module && program[right.tycon()].module) {
    const auto home = [&](const View& type) { return program[program[type.tycon()].module].name; };
    notes.push_back(fmt::format("the modules `{}` and `{}` each define a type {}",
                                program[home(left)], program[home(right)], (*this)(left.self)));
  }
  return notes;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string whereabouts(const Program& program, ModuleId current, ModuleId home, SourceLoc loc) {
  if (home == current) return fmt::format("on line {}", program.sources.position(loc).line);
  if (program[home].is_library) return "in the library";
  return fmt::format("in the module `{}`", program[program[home].name]);
}

}  // namespace pragmasim::types
