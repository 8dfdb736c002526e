// Bindings with signatures, and SPECIALISE pragmas.

#include <fmt/core.h>

#include <algorithm>

#include "types/terms/inference.h"

namespace pragmasim::types {

namespace {

/// A type application skips the `a` of `forall {a} b.`. Empty if there is no such binder.
List<std::uint32_t> specified_positions(Program& program, std::size_t first,
                                        const std::vector<syntax::TypeBinder>& binders) {
  if (std::ranges::none_of(binders, &syntax::TypeBinder::is_inferred)) return {};
  std::vector<std::uint32_t> positions;
  for (std::uint32_t i = 0; i < binders.size(); ++i) {
    if (!binders[i].is_inferred) positions.push_back(first + i);
  }
  return program.list(positions);
}

}  // namespace

void Inference::declare_signature(const syntax::Signature& signature) {
  if (signature.names.front().symbol) arena_.place = signature.type.loc;
  Ty type = anything_;
  const bool is_usable = is_well_formed([&] { type = context_.written.signature(signature.type); });
  const auto* forall = std::get_if<syntax::ForallType>(&signature.type.node);
  for (const syntax::ValueName& name : signature.names) {
    if (name.local) {
      define(name, type, true);
      note_if_closed(name);
    } else {
      program_.symbols.edit(name.symbol).type = context_.core(type);
      if (is_usable && forall)
        program_.symbols.edit(name.symbol).declared_order =
            specified_positions(program_, inferred_kind_count(arena_, type), forall->binders);
    }
    if (!is_usable) {
      ill_formed_.emplace(name.symbol, name.local);
    } else if (forall && forall->is_explicit &&
               errors_.has(syntax::Extension::ScopedTypeVariables)) {
      scoped_counts_[{name.symbol, name.local}] = forall->binders.size();
    }
  }
}

void Inference::check_local(syntax::Declarations& declarations) {
  for (const syntax::Signature& signature : declarations.signatures) declare_signature(signature);
  for (const syntax::BindingGroup& group : declarations.inference_groups) {
    check_group(declarations, group);
  }
  check_pragmas(declarations);
}

void Inference::check_group(syntax::Declarations& declarations, const syntax::BindingGroup& group) {
  syntax::Binding& first = declarations.bindings[group.members.front()];
  const auto* function = std::get_if<syntax::FunctionBinding>(&first.node);
  if (!function || !lookup(function->name).has_signature) {
    infer_group(declarations, group);
    return;
  }
  // Nothing depends on a binding with a signature, so it is alone in its group.
  const syntax::ValueName& name = function->name;
  if (ill_formed_.contains({name.symbol, name.local})) return;
  const auto scoped = scoped_counts_.find({name.symbol, name.local});
  check_function(first, lookup(name).type, scoped == scoped_counts_.end() ? 0 : scoped->second);
}

void Inference::check_function(syntax::Binding& binding, Ty type, std::size_t scoped,
                               const syntax::Signature* restated) {
  const Scope scope(context_);
  const bool has_scoped_names = errors_.has(syntax::Extension::ScopedTypeVariables);
  auto& in_scope = context_.written.in_scope;
  const std::size_t outer_names = in_scope.size();
  std::vector<LocalId> parameters;
  const Ty body = skolemise(type, parameters, scoped);
  Ty stated;
  if (restated && is_well_formed([&] { stated = context_.written.signature(restated->type); })) {
    // The signature may be more general than the method. Its variables name what they come to.
    const auto* forall = std::get_if<syntax::ForallType>(&restated->type.node);
    const auto name_unknown = [&](Name name, Ty kind) {
      in_scope.push_back({name, arena_.unknown(name, kind), arena_.stated_kind(kind)});
      return in_scope.back().type;
    };
    std::vector<Argument> unused;
    const std::size_t named = forall ? forall->binders.size() : 0;
    const Ty opened =
        arena_.open(stated, name_unknown, inferred_kind_count(arena_, stated) + named);
    const SourceLoc loc = restated->type.loc;
    const Ty actual = instantiate(opened, {loc, Origin::Cause::Signature}, unused);
    if (const auto clash = expect(actual, body); is_deferred(clash)) {
      want_equal(actual, body, loc, "this signature of the method");
    } else if (clash) {
      report_mismatch(loc, "this signature of the method", stated, body, *clash);
    }
  }
  if (!has_scoped_names) in_scope.resize(outer_names);
  check_clauses(binding, body);
  annotations_.add_parameters(binding.typing, parameters);
}

void Inference::check_main(Ty type, SourceLoc loc) {
  const Ty action = builtin_type("IO", {arena_.unknown()});
  const Ty opened = arena_.open_with_unknowns(type);
  if (arena_.is_polymorphic(opened)) {
    errors_.report(loc, "a `main` whose type has a context is not supported",
                   {"give it the type `IO ()`"});
  } else if (const auto clash = unify(arena_, opened, action)) {
    report_mismatch(loc, "`main`", type, action, *clash);
  }
}

void Inference::check_pragmas(const syntax::Declarations& declarations) {
  for (const syntax::PragmaDeclaration& pragma : declarations.pragmas) {
    for (const syntax::Type& type : pragma.types) {
      is_well_formed([&] { check_specialisation(pragma, type); });
    }
  }
}

void Inference::check_specialisation(const syntax::PragmaDeclaration& pragma,
                                     const syntax::Type& written) {
  WrittenTypes& types = context_.written;
  const Ty general = lookup(pragma.target).type;
  if (!general) return;
  const Ty special =
      types.scheme(written, pragma.target.name ? types.type_kind : types.constraint_kind);
  const Scope scope(context_);
  std::vector<LocalId> parameters;
  std::vector<Argument> arguments;
  const Ty body = skolemise(special, parameters);
  const Origin origin{written.loc, Origin::Cause::Signature};
  const Ty actual = instantiate(general, origin, arguments);
  if (const auto clash = expect(actual, body); is_deferred(clash)) {
    want_equal(actual, body, written.loc, "the function");
  } else if (clash) {
    TypeWriter write(arena_);
    const std::string asked = write(special);
    types.fail(written.loc, fmt::format("the type {} of this SPECIALISE pragma is not a special "
                                        "case of {}",
                                        asked, write(general)));
  }
  syntax::TypingId call = annotations_.add(body, arguments);
  annotations_.add_parameters(call, parameters);
  annotations_.add_specialisation(pragma.loc, call);
}

}  // namespace pragmasim::types
