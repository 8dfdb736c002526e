// The steps that all of inference shares: variables, opening polymorphic types, and mismatches.

#include "types/terms/inference.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace pragmasim::types {
namespace {

const syntax::ValueName* name_of(const syntax::Expr& expr) {
  if (const auto* variable = std::get_if<syntax::Variable>(&expr.node)) return &variable->name;
  if (const auto* con = std::get_if<syntax::Constructor>(&expr.node)) return &con->name;
  return nullptr;
}

std::size_t parameter_count(Arena& arena, Ty type) {
  const View seen = arena.view(type);
  return seen.form == Form::Fun ? 1 + parameter_count(arena, seen.right) : 0;
}

/// `IO String`, where a `String` is expected.
bool is_action_for(Arena& arena, Ty actual, Ty expected) {
  const Spine action = arena.spine(actual);
  return action.head.tycon() == arena.program().builtin_tycon("IO") &&
         equal(arena, action.arguments.front(), expected);
}

TyConId unlifted_type(const WiredIn& wired, const syntax::Literal& literal) {
  switch (literal.kind) {
    case syntax::Literal::Kind::Integer:
      return literal.hashes == 1 ? wired.int_hash : wired.word_hash;
    case syntax::Literal::Kind::Fractional:
      return literal.hashes == 1 ? wired.float_hash : wired.double_hash;
    case syntax::Literal::Kind::Char: return wired.char_hash;
    case syntax::Literal::Kind::String: break;
  }
  return wired.addr_hash;
}

}  // namespace

Inference::Inference(Context& context)
    : context_(context),
      program_(context.program),
      arena_(context.arena),
      solver_(context.solver),
      errors_(context.errors),
      annotations_(context.annotations),
      locals_(context.tree.variable_count + 1) {
  const LocalId any =
      arena_.new_rigid(program_.names.intern("a"), {.kind = arena_.con(program_.wired.any_kind)});
  anything_ = arena_.forall({any}, arena_.variable(any));
}

Inference::Binder Inference::lookup(const syntax::ValueName& name) {
  if (name.local) return locals_[name.local.index];
  if (const auto found = top_level_.find(name.symbol); found != top_level_.end()) {
    return found->second;
  }
  const Symbol& symbol = program_[name.symbol];
  return {symbol.type, {}, symbol.has_signature || symbol.kind != SymbolKind::Value};
}

void Inference::bind(const syntax::ValueName& name, const Binder& binder) {
  Binder& bound = name.local ? locals_[name.local.index] : top_level_[name.symbol];
  bound = binder;
  bound.depth = depth_;
}

void Inference::define(const syntax::ValueName& name, Ty type, bool has_signature) {
  bind(name, {type, {}, has_signature});
  annotations_.define(name, type);
}

bool Inference::has_open_types() {
  return std::ranges::any_of(
      top_level_, [&](const auto& entry) { return arena_.has_unknowns(entry.second.type); });
}

/// Gives a polymorphic type unknowns for its variables, and wants its context.
Ty Inference::instantiate(Ty type, const Origin& origin, std::vector<Argument>& arguments) {
  std::vector<Ty> unknowns;
  while (arena_.is_polymorphic(type)) {
    const View seen = arena_.view(type);
    if (seen.form == Form::Forall) {
      const Ty kind = arena_.instantiate_open(seen.kind, unknowns);
      arguments.emplace_back(unknowns.emplace_back(arena_.unknown(seen.name(), kind)));
    } else {
      arguments.emplace_back(solver_.want(arena_.instantiate_open(seen.left, unknowns), origin));
    }
    type = seen.right;
  }
  return arena_.instantiate_open(type, unknowns);
}

/// Gives a polymorphic type rigid variables, and assumes its context, until the Scope ends.
Ty Inference::skolemise(Ty type, std::vector<LocalId>& parameters, std::size_t scoped) {
  if (arena_.is_polymorphic(type)) ++arena_.level;
  while (arena_.is_polymorphic(type)) {
    type = arena_.open(type, [&](Name name, Ty noted) {
      const Ty kind = arena_.stated_kind(noted);
      parameters.push_back(arena_.new_rigid(name, {.level = arena_.level, .kind = kind}));
      const Ty variable = arena_.variable(parameters.back());
      if (scoped > 0 && !is_inferred_kind(program_, name)) {
        context_.written.in_scope.push_back({name, variable, kind});
        --scoped;
      }
      return variable;
    });
    type = assume_context(type, parameters);
  }
  return type;
}

Ty Inference::assume_context(Ty type, std::vector<LocalId>& parameters) {
  std::vector<Ty> predicates;
  for (View seen = arena_.view(type); seen.form == Form::Fun && arena_.is_dictionary(seen.left);
       seen = arena_.view(type)) {
    predicates.push_back(seen.left);
    parameters.push_back(annotations_.new_dictionary(seen.left));
    type = seen.right;
  }
  solver_.assume(predicates, std::span<const LocalId>(parameters).last(predicates.size()));
  return type;
}

std::optional<View> Inference::as_function(Ty type) {
  if (arena_.is_polymorphic(type)) return {};
  if (const View seen = arena_.view(type); seen.form == Form::Fun) return seen;
  const Ty parameter = arena_.unknown();
  const Ty function = arena_.fun(parameter, arena_.unknown());
  if (solver_.unify_here(type, function)) return {};
  return arena_.view(function);
}

std::optional<View> Inference::as_function(Ty type, SourceLoc loc, std::string_view subject,
                                           EvidenceId& conversion) {
  if (const std::optional<View> arrow = as_function(type)) return arrow;
  const Ty function = arena_.fun(arena_.unknown(), arena_.unknown());
  if (arena_.is_polymorphic(type) || !is_deferred(solver_.unify_here(type, function))) return {};
  conversion = want_equal(type, function, loc, subject);
  return arena_.view(function);
}

EvidenceId Inference::want_equal(Ty actual, Ty expected, SourceLoc loc, std::string_view subject) {
  return solver_.want(arena_.con(program_.wired.equality, {actual, expected}),
                      {loc, Origin::Cause::Mismatch, program_.names.intern(subject)});
}

Ty Inference::builtin_type(std::string_view name, Items<Ty> arguments) {
  return arena_.con(program_.builtin_tycon(name), arguments);
}

Ty Inference::literal_type(const syntax::Literal& literal, SourceLoc loc, Ty expected,
                           std::vector<Argument>& arguments) {
  using Kind = syntax::Literal::Kind;
  if (literal.hashes > 0) return arena_.con(unlifted_type(program_.wired, literal));
  if (literal.kind == Kind::Char) return builtin_type("Char");
  if (literal.kind == Kind::String) return arena_.list(builtin_type("Char"));
  const bool is_plain = expected && expected.is_core() && !program_[expected.core()].has_forall &&
                        !program_[expected.core()].has_family;
  const Ty type = is_plain ? expected : arena_.unknown();
  const Ty predicate = builtin_type(literal.kind == Kind::Integer ? "Num" : "Fractional", {type});
  arguments = {type, solver_.want(predicate, {loc, Origin::Cause::Literal})};
  return type;
}

std::optional<Clash> Inference::expect(Ty actual, Ty expected) {
  return expected ? solver_.unify_here(actual, expected) : std::nullopt;
}

/// Reports what `expect` found, now that the parts of the expression have filled in its type.
Ty Inference::conclude(syntax::Expr& expr, Ty actual, Ty expected,
                       const std::optional<Clash>& clash) {
  if (!clash) return actual;
  if (is_deferred(clash)) {
    annotations_.convert(expr.typing, expected,
                         {want_equal(actual, expected, expr.loc, subject(expr))});
    return expected;
  }
  std::vector<std::string> notes;
  if (!places_.empty() && places_.back().argument == &expr && name_of(*places_.back().function)) {
    notes.push_back(fmt::format("it is argument {} of {}", places_.back().position,
                                subject(*places_.back().function)));
  }
  const auto* call = std::get_if<syntax::Application>(&expr.node);
  const syntax::Expr& function = call ? *call->function : expr;
  if (name_of(function) && clash->cause == Clash::Cause::Different &&
      parameter_count(arena_, actual) > parameter_count(arena_, expected)) {
    notes.push_back(fmt::format("perhaps {} is given too few arguments", subject(function)));
  }
  if (is_action_for(arena_, actual, expected)) {
    notes.emplace_back("it is an action; to use its result, bind that with `<-` in a `do` block");
  }
  report_mismatch(expr.loc, subject(expr), actual, expected, *clash, std::move(notes));
  return expected;
}

void Inference::report_mismatch(SourceLoc loc, std::string_view subject, Ty actual, Ty expected,
                                const Clash& clash, std::vector<std::string> notes) {
  TypeWriter write(arena_);
  const std::string wanted = write(expected);
  std::string message =
      fmt::format("type mismatch: expected {}, but {} has type {}", wanted, subject, write(actual));
  for (std::string& note : write.explain(clash)) notes.push_back(std::move(note));
  errors_.report(loc, std::move(message), std::move(notes));
}

std::string Inference::subject(const syntax::Expr& expr) const {
  if (const auto* name = name_of(expr)) return fmt::format("`{}`", program_[name->name]);
  return std::visit(Overloaded{
                        [&](const syntax::Application& call) -> std::string {
                          if (!name_of(*call.function)) return "this call";
                          return fmt::format("the result of {}", subject(*call.function));
                        },
                        [](const syntax::Literal&) -> std::string { return "this literal"; },
                        [](const syntax::Do&) -> std::string { return "this `do` block"; },
                        [](const syntax::Tuple&) -> std::string { return "this tuple"; },
                        [](const syntax::ListExpr&) -> std::string { return "this list"; },
                        [](const auto&) -> std::string { return "this expression"; },
                    },
                    expr.node);
}

void Inference::report_holes() {
  for (const auto& [expr, type] : std::exchange(holes_, {})) {
    const Name name = std::get<syntax::Hole>(expr->node).name;
    errors_.report(expr->loc, fmt::format("found the hole `{}`, of type {}",
                                          name ? program_[name] : "_", TypeWriter(arena_)(type)));
  }
}

}  // namespace pragmasim::types
