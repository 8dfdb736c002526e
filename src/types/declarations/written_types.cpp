#include "types/declarations/written_types.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/equalities.h"
#include "core/families.h"
#include "core/types.h"

namespace pragmasim::types {
namespace {

using syntax::Extension;

std::size_t arrow_count(Arena& arena, Ty kind) {
  std::size_t count = 0;
  for (View seen = arena.view(kind); seen.form == Form::Fun; seen = arena.view(seen.right)) ++count;
  return count;
}

/// Whether it is a type that is no kind without DataKinds.
bool is_data_kind(const Program& program, TyConId id) {
  const TyCon& tycon = program[id];
  const WiredIn& wired = program.wired;
  if (id == wired.type_kind || id == wired.constraint_kind || id == wired.arrow) return false;
  return (tycon.sort == TyConKind::Data || tycon.sort == TyConKind::Newtype) &&
         program[tycon.name] != "RuntimeRep";
}

}  // namespace

WrittenTypes::WrittenTypes(Arena& arena, Errors& errors, std::function<bool()> has_equalities)
    : type_kind(tycon_type(arena.program(), arena.program().wired.type_kind)),
      constraint_kind(tycon_type(arena.program(), arena.program().wired.constraint_kind)),
      arena_(arena),
      program_(arena.program()),
      errors_(errors),
      has_equalities_(std::move(has_equalities)) {}

void WrittenTypes::fail(SourceLoc loc, std::string message, std::vector<std::string> notes) {
  errors_.report(loc, std::move(message), std::move(notes));
  throw IllFormed{};
}

Ty WrittenTypes::read_kind(const syntax::Type& kind, bool is_result) {
  if (const auto* function = std::get_if<syntax::FunctionType>(&kind.node)) {
    const Ty parameter = read_kind(*function->parameter);
    return arena_.fun(parameter, read_kind(*function->result, is_result));
  }
  const auto* forall = std::get_if<syntax::ForallType>(&kind.node);
  if (!forall) {
    check_kind_extensions(kind);
    return read(kind, type_kind, Place::Argument);
  }
  const Scope scope(*this);
  std::vector<Ty> visible;
  for (const syntax::TypeBinder& binder : forall->binders) {
    const Ty own_kind = binder.kind ? read_kind(*binder.kind) : unknown_kind();
    if (!is_result) {  // a kind of higher rank, whose every use takes the variable anew
      in_scope.push_back({binder.name, arena_.con(program_.wired.any_kind), own_kind});
    } else if (binder.is_inferred) {
      in_scope.push_back({binder.name, unknown_kind(), own_kind});
    } else {
      bind_unknown(binder.name, own_kind);
    }
    if (forall->is_visible)
      visible.push_back(arena_.con(program_.wired.named_kind, {in_scope.back().type, own_kind}));
  }
  return arena_.fun(visible, read_kind(*forall->body, is_result));
}

Ty WrittenTypes::header_kind(const syntax::Type& kind, bool is_result) {
  bind_unknowns(kind);
  return read_kind(kind, is_result);
}

void WrittenTypes::check_kind_extensions(const syntax::Type& kind) {
  if (std::holds_alternative<syntax::TypeVariable>(kind.node)) {
    errors_.require(Extension::PolyKinds, kind.loc, "a kind variable");
  } else if (const auto* applied = std::get_if<syntax::AppliedType>(&kind.node)) {
    check_kind_extensions(*applied->function);
    for (const syntax::Type& argument : applied->arguments) check_kind_extensions(argument);
  } else if (const auto* name = std::get_if<syntax::TypeName>(&kind.node)) {
    if (program_[arena_.module()].is_library || !is_data_kind(program_, name->tycon)) return;
    errors_.require(Extension::DataKinds, kind.loc,
                    fmt::format("the type `{}` as a kind", program_[program_[name->tycon].name]));
  }
}

Ty WrittenTypes::read_with(Wildcards wildcards, const syntax::Type& type, Ty kind) {
  const Wildcards outer = std::exchange(wildcards_, wildcards);
  Ty result;
  is_well_formed([&] { result = read(type, kind, Place::Argument); });
  wildcards_ = outer;
  if (!result) throw IllFormed{};
  return result;
}

Ty WrittenTypes::family_head(const syntax::Type& applied, Ty kind) {
  return read_with(Wildcards::Variables, applied, kind);
}

Ty WrittenTypes::scheme(const syntax::Type& type, Ty kind) {
  const Scope scope(*this);
  ++arena_.level;
  const auto* forall = std::get_if<syntax::ForallType>(&type.node);
  std::vector<LocalId> variables;
  if (!forall || !forall->is_explicit) bind_free({&type, 1}, variables);
  if (forall) return read_forall(*forall, std::move(variables), kind, type.loc, true);
  const Ty body = read(type, kind, Place::Outermost);
  if (!is_inferring) close_kinds(variables, {body}, OpenKinds::Generalised);
  check_unambiguous(variables, {}, body, type.loc);
  return arena_.forall(variables, arena_.resolved(body));
}

Ty WrittenTypes::pattern_signature(const syntax::Type& type) {
  bind_unknowns(type);
  return read(type, type_kind, Place::Nested);
}

Ty WrittenTypes::argument(const syntax::Type& type, Ty kind) {
  Ty result;
  is_well_formed([&] { result = read_with(Wildcards::Unknowns, type, kind); });
  return result ? result : arena_.unknown();
}

Ty WrittenTypes::read(const syntax::Type& type, Ty kind, Place place) {
  const Ty result = std::visit(
      Overloaded{
          [&](const syntax::AppliedType& applied) {
            return read_application(*applied.function, applied.arguments, kind);
          },
          [&](const syntax::FunctionType& function) {
            const Place inner = std::max(place, Place::Nested);
            const Ty parameter = read(*function.parameter, type_kind, inner);
            const Ty whole = arena_.fun(parameter, read(*function.result, type_kind, inner));
            expect_kind(whole, type_kind, kind, type.loc);
            return whole;
          },
          [&](const syntax::ForallType& forall) {
            if (place == Place::Nested) {
              errors_.require(Extension::RankNTypes, type.loc, "a `forall` or a context here");
            }
            const Scope scope(*this);
            ++arena_.level;
            return read_forall(forall, {}, kind, type.loc, false);
          },
          [&](const syntax::KindedType& kinded) {
            const Ty stated = arena_.fill_erased(read_kind(*kinded.kind));
            const Ty inner = read(*kinded.type, stated, place);
            expect_kind(inner, stated, kind, type.loc);
            return inner;
          },
          [&](const syntax::WildcardType&) { return read_wildcard(kind, type.loc); },
          [&](const syntax::TypeLiteral& literal) { return read_literal(literal, kind, type.loc); },
          [&](const syntax::KindArgument&) -> Ty {
            fail(type.loc, "only a type can be applied to a kind with `@`");
          },
          [&](const auto&) { return read_application(type, {}, kind); },
      },
      type.node);
  if (place == Place::Argument && arena_.is_polymorphic(result)) {
    fail(type.loc, "a polymorphic type as a type's argument (ImpredicativeTypes) is not supported",
         {"wrap it in a newtype"});
  }
  return result;
}

/// `is_whole` says that it is no part of another type.
Ty WrittenTypes::read_forall(const syntax::ForallType& forall, std::vector<LocalId> variables,
                             Ty kind, SourceLoc loc, bool is_whole) {
  if (forall.is_visible) fail(loc, "`forall ... ->` can stand only in a kind");
  for (const LocalId variable : bind(forall.binders)) variables.push_back(variable);
  const std::vector<Ty> predicates = context(forall.context);
  const bool continues = forall.context.empty() && !forall.binders.empty();
  Ty body = read(*forall.body, kind, continues ? Place::Outermost : Place::Nested);
  if (arena_.view(kind).self == constraint_kind && !arena_.is_polymorphic(body))
    body = arena_.dictionary_for(body);
  const Ty type = arena_.fun(predicates, body);
  if (is_whole && !is_inferring) close_kinds(variables, {type}, OpenKinds::Generalised);
  check_unambiguous(variables, predicates, body, loc);
  return arena_.forall(variables, arena_.resolved(type));
}

Ty WrittenTypes::read_wildcard(Ty kind, SourceLoc loc) {
  if (wildcards_ == Wildcards::Refused)
    fail(loc, "`_` in a type signature (PartialTypeSignatures) is not supported");
  if (wildcards_ == Wildcards::Unknowns || is_inferring) return arena_.unknown({}, kind);
  return arena_.variable(arena_.new_rigid(program_.names.intern("_"), {.kind = kind}));
}

Ty WrittenTypes::read_literal(const syntax::TypeLiteral& literal, Ty kind, SourceLoc loc) {
  const bool is_number = literal.kind == syntax::TypeLiteral::Kind::Number;
  const std::string_view text = program_[literal.text];
  const Ty type = is_number ? natural_type(program_, text) : symbol_type(program_, text);
  expect_kind(type, arena_.con(program_.builtin_tycon(is_number ? "Nat" : "Symbol")), kind, loc);
  return type;
}

Ty WrittenTypes::read_promoted(const syntax::ValueName& constructor, SourceLoc loc) {
  const Symbol& symbol = program_[constructor.symbol];
  const auto refuse = [&](std::string_view reason) {
    fail(loc,
         fmt::format("`{}` cannot be used as a type, because {}", program_[symbol.name], reason));
  };
  if (symbol.kind != SymbolKind::Constructor || symbol.matcher)
    refuse("it is not a data constructor");
  if (!symbol.type) refuse("its own type is still being declared here");
  if (symbol.arity > symbol.fields.size) refuse("it has a context");
  return promoted_type(program_, constructor.symbol);
}

WrittenTypes::Application WrittenTypes::start_application(TyConId tycon) {
  Application application{arena_.con(tycon)};
  if (const auto open = open_kinds.find(tycon); open != open_kinds.end()) {
    application.kind = arena_.fill_erased(open->second);
    return application;
  }
  std::vector<Ty> variables;
  application.kind = instantiate_kind(arena_, tycon, variables);
  application.arguments.assign(variables.begin(), variables.begin() + program_[tycon].kind_arity);
  // The library leaves kind variables unnamed that have names in GHC's.
  const bool skips_inferred =
      program_[tycon].module && !program_[program_[tycon].module].is_library;
  for (const Ty variable : std::views::reverse(variables)) {
    if (variable.is_core()) continue;  // the evidence of a promoted constructor
    if (!skips_inferred || !is_inferred_kind(program_, arena_.hint_of(variable)))
      application.awaited.push_back(variable);
  }
  return application;
}

Ty WrittenTypes::read_application(const syntax::Type& head, std::span<const syntax::Type> arguments,
                                  Ty kind) {
  if (const auto* name = std::get_if<syntax::TypeName>(&head.node)) {
    syntax::TypeName placed = *name;
    if (!placed.loc) placed.loc = head.loc;
    return applied(placed, arguments, kind);
  }
  Application application;
  if (const auto* variable = std::get_if<syntax::TypeVariable>(&head.node)) {
    const Variable* bound = find(variable->name);
    if (!bound) {
      fail(head.loc,
           fmt::format("the type variable `{}` is not in scope", program_[variable->name]));
    }
    application = {bound->type, arena_.fill_erased(bound->kind)};
  } else if (const auto* promoted = std::get_if<syntax::PromotedConstructor>(&head.node)) {
    application = start_application(arena_.view(read_promoted(promoted->name, head.loc)).tycon());
  } else {
    application.kind = arena_.unknown();
    application.head = read(head, application.kind, Place::Argument);
  }
  read_arguments(application, arguments);
  Ty type = application.head;
  for (const Ty argument : application.arguments) type = arena_.app(type, argument);
  expect_kind(type, application.kind, kind, head.loc);
  return type;
}

Ty WrittenTypes::applied(const syntax::TypeName& head, std::span<const syntax::Type> arguments,
                         Ty kind) {
  if (arena_.is_tuple(head.tycon, arguments.size())) return read_tuple(head, arguments, kind);
  Application application = start_application(head.tycon);
  read_arguments(application, arguments);
  const std::vector<Ty>& types = application.arguments;
  require_saturated(head, types.size());
  const Ty type = program_[head.tycon].sort == TyConKind::Synonym ? expand(head.tycon, types)
                                                                  : arena_.con(head.tycon, types);
  expect_kind(type, application.kind, kind, head.loc);
  return type;
}

/// The items are all types, or all constraints.
Ty WrittenTypes::read_tuple(const syntax::TypeName& head, std::span<const syntax::Type> items,
                            Ty kind) {
  const Ty expected = arena_.view(kind).self;
  Ty item_kind = expected == constraint_kind ? constraint_kind : type_kind;
  if (!expected.is_core() && !items.empty() && errors_.has(Extension::ConstraintKinds)) {
    item_kind = arena_.unknown();
  }
  std::vector<Ty> parts;
  for (const syntax::Type& item : items) {
    const Ty part = read(item, item_kind, Place::Argument);
    if (arena_.view(item_kind).self != constraint_kind) {
      expect_kind(part, item_kind, type_kind, item.loc);
    }
    parts.push_back(part);
  }
  const Ty type = arena_.view(item_kind).self == constraint_kind ? constraint_tuple(parts)
                                                                 : arena_.con(head.tycon, parts);
  expect_kind(type, item_kind, kind, head.loc);
  return type;
}

void WrittenTypes::read_arguments(Application& application,
                                  std::span<const syntax::Type> arguments) {
  std::size_t count = 0;
  for (const syntax::Type& argument : arguments) {
    if (std::holds_alternative<syntax::KindArgument>(argument.node)) {
      read_kind_argument(application, argument);
      continue;
    }
    if (arena_.is_family_call(application.kind)) application.kind = reduced(application.kind);
    const KindParameter parameter = take_parameter(arena_, application.kind);
    if (!parameter.kind) {
      fail(argument.loc,
           fmt::format("{} takes {}, but is given {}", TypeWriter(arena_)(application.head),
                       counted(count, "type argument"), arguments.size()));
    }
    application.arguments.push_back(read(argument, parameter.kind, Place::Argument));
    if (parameter.variable) unify(arena_, parameter.variable, application.arguments.back());
    ++count;
  }
}

void WrittenTypes::read_kind_argument(Application& application, const syntax::Type& argument) {
  const syntax::Type& written = *std::get<syntax::KindArgument>(argument.node).kind;
  if (application.awaited.empty()) {
    TypeWriter write(arena_);
    const std::string head = write(application.head);
    fail(argument.loc, fmt::format("{} cannot take this kind argument: its kind here is {}", head,
                                   write(application.kind)));
  }
  const Ty variable = application.awaited.back();
  application.awaited.pop_back();
  const Ty given = read_with(Wildcards::Unknowns, written, arena_.kind_of(variable));
  if (const auto clash = unify(arena_, variable, given); clash && !is_deferred(clash)) {
    TypeWriter write(arena_);
    const std::string actual = write(given);
    fail(written.loc, fmt::format("this kind argument is {}, but the arguments before it need {}",
                                  actual, write(variable)));
  }
}

Ty WrittenTypes::reduced(Ty kind) {
  if (!arena_.mentions_family(kind)) return kind;
  return arena_.thaw(Equalities(program_).normalise(arena_.freeze(kind)).type);
}

void WrittenTypes::require_saturated(const syntax::TypeName& head, std::size_t given) {
  const TyCon& declared = program_[head.tycon];
  const bool is_synonym = declared.sort == TyConKind::Synonym;
  if (given >= declared.arity || (!is_synonym && declared.sort != TyConKind::TypeFamily)) return;
  fail(head.loc, fmt::format("the type {} `{}` needs {}, but is given {}",
                             is_synonym ? "synonym" : "family", program_[declared.name],
                             counted(declared.arity - declared.kind_arity, "argument"),
                             given - declared.kind_arity));
}

Ty WrittenTypes::expand(TyConId synonym, Items<Ty> arguments) {
  const TyCon& declared = program_[synonym];
  if (!declared.definition && define_synonym) define_synonym(synonym);
  if (!declared.definition && is_inferring) return arena_.con(synonym, arguments);
  if (!declared.definition) throw IllFormed{};
  Ty type = arena_.instantiate(declared.definition, arguments.first(declared.arity));
  for (const Ty extra : arguments.subspan(declared.arity)) type = arena_.app(type, extra);
  return type;
}

void WrittenTypes::expect_kind(Ty type, Ty actual, Ty expected, SourceLoc loc) {
  const bool has_equalities = has_equalities_();
  const auto clash =
      unify(arena_, reduced(actual), reduced(expected), {.has_equalities = has_equalities});
  if (!clash) return;
  // Kinds have no evidence, so what is undecided passes while anything could still decide it.
  if (is_deferred(clash) && (has_equalities || !has_all_equations ||
                             arena_.has_unknowns(clash->left) || arena_.has_unknowns(clash->right)))
    return;
  TypeWriter write(arena_);
  const std::string text = write(type);
  const std::string kinds =
      fmt::format("has kind {}, but kind {} is expected", write(actual), write(expected));
  const std::size_t has = arrow_count(arena_, actual);
  const std::size_t needs = arrow_count(arena_, expected);
  std::string message;
  if (arena_.is_dictionary(type) && arena_.view(expected).self == type_kind) {
    message = fmt::format("{} is a class constraint, but a type is expected here", text);
  } else if (!arena_.is_dictionary(type) && arena_.view(expected).self == constraint_kind) {
    message = fmt::format("{} is a type, but a class constraint is expected here", text);
  } else if (has > needs) {
    message = fmt::format("{} needs {}", text, counted(has - needs, "more type argument"));
  } else {
    fail(loc, fmt::format("{} {}", text, kinds));
  }
  fail(loc, message, {"it " + kinds});
}

}  // namespace pragmasim::types
