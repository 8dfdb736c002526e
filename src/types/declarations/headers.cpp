#include "types/declarations/headers.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "core/types.h"
#include "types/declarations/constructors.h"
#include "types/declarations/family_equations.h"

namespace pragmasim::types {
namespace {

/// With a name for each parameter that the rest of the kind mentions.
Ty whole_kind(Arena& arena, const Header& header) {
  Ty kind = header.result_kind;
  std::set<Ty> mentioned = leaves_of(arena, {kind});
  for (const LocalId parameter : std::views::reverse(header.parameters)) {
    const Ty own = arena.rigid(parameter).kind;
    const Ty variable = arena.variable(parameter);
    kind = arena.fun(mentioned.contains(variable)
                         ? arena.con(arena.program().wired.named_kind, {variable, own})
                         : own,
                     kind);
    mentioned.merge(leaves_of(arena, {own}));
  }
  return kind;
}

/// Kind variables are unknowns while kinds are inferred, but the declaration must not fix one.
void make_named_kinds_rigid(Context& context, const Header& header) {
  Arena& arena = context.arena;
  // A kind signature comes first, but the names of the header are those in scope in the body.
  std::map<Ty, Name> names;
  for (const WrittenTypes::Variable& named : header.named_kinds)
    names[arena.view(named.type).self] = named.name;
  for (const WrittenTypes::Variable& named : header.named_kinds) {
    const View seen = arena.view(named.type);
    if (seen.form == Form::Unknown) {
      arena.solve(seen.self,
                  arena.variable(arena.new_rigid(names[seen.self], {.kind = named.kind})));
    } else if (seen.form != Form::Var) {
      context.errors.report(
          header.source->loc,
          fmt::format(
              "the kind variable `{}` stands for any kind, but this declaration needs it to be {}",
              context.program[named.name], TypeWriter(arena)(named.type)));
    }
  }
}

void check_names_differ(Context& context, const Header& header) {
  std::map<Ty, Name> names;
  for (const WrittenTypes::Variable& variable : header.scope) {
    const auto [other, is_new] =
        names.emplace(context.arena.view(variable.type).self, variable.name);
    if (is_new) continue;
    context.errors.report(
        header.source->loc,
        fmt::format("the kind variables `{}` and `{}` may differ, but this declaration needs them "
                    "to be the same",
                    context.program[other->second], context.program[variable.name]));
  }
}

void settle_kind(Context& context, Header& header) {
  Arena& arena = context.arena;
  make_named_kinds_rigid(context, header);
  check_names_differ(context, header);
  Ty kind = whole_kind(arena, header);
  std::vector<LocalId> variables = header.parameters;
  context.written.close_kinds(variables, {kind}, WrittenTypes::OpenKinds::Generalised);
  const TypeId body = context.core(kind);

  std::vector<LocalId> visible;
  while (arena.view(kind).form == Form::Fun) {
    const Ty named = take_parameter(arena, kind).variable;
    if (named) collect_variables(context.program, context.core(named), visible);
  }
  collect_variables(context.program, body, header.kind_variables);
  std::erase_if(header.kind_variables,
                [&](LocalId variable) { return std::ranges::count(visible, variable) > 0; });
  // As in GHC, the inferred ones come first, and then the others as they were written.
  std::ranges::sort(header.kind_variables, {}, [&](LocalId variable) {
    return std::pair(!is_inferred_kind(arena, arena.variable(variable)), variable);
  });
  variables = header.kind_variables;
  variables.insert(variables.end(), visible.begin(), visible.end());
  context.program.tycons.edit(header.tycon).kind = quantified(context, variables, body);
}

/// `data Vec :: Nat -> Type -> Type` has two parameters, without names.
void add_missing_parameters(Arena& arena, Header& header) {
  while (arena.view(header.result_kind).form == Form::Fun) {
    const KindParameter parameter = take_parameter(arena, header.result_kind);
    const std::size_t position = header.parameters.size();
    const std::string name = position < 26 ? std::string(1, static_cast<char>('a' + position))
                                           : fmt::format("t{}", position);
    header.parameters.push_back(
        arena.new_rigid(arena.program().names.intern(name), {.kind = parameter.kind}));
    if (parameter.variable)
      unify(arena, parameter.variable, arena.variable(header.parameters.back()));
  }
}

/// Should the header be wrong, uses of the type give no more errors.
void give_any_kind(Context& context, TyConId tycon) {
  const LocalId kind = context.arena.new_rigid(context.program.names.intern("k"), {});
  context.program.tycons.edit(tycon).kind =
      quantified(context, {kind}, context.arena.variable(kind));
  context.program.tycons.edit(tycon).kind_arity = 0;
}

class HeaderReader {
 public:
  HeaderReader(Context& context, const syntax::TypeDeclaration& source, const Header* of_class)
      : context_(context),
        arena_(context.arena),
        written_(context.written),
        source_(source),
        family_(std::get_if<syntax::FamilyDeclaration>(&source.node)),
        of_class_(of_class),
        tycon_(context.program.tycons.edit(source.name.tycon)),
        header_{&source, source.name.tycon} {}

  Header read() {
    const WrittenTypes::Scope scope(written_);
    written_.named_unknowns.clear();
    Ty signature;
    if (source_.kind_signature) {
      const WrittenTypes::Scope own_names(written_);
      signature = written_.header_kind(*source_.kind_signature, true);
    }
    if (of_class_) written_.in_scope = of_class_->scope;
    for (const syntax::TypeBinder& binder : source_.parameters) add_parameter(binder);
    header_.result_kind = source_.result_kind ? written_.header_kind(*source_.result_kind, true)
                                              : written_.unknown_kind();
    if (signature) follow(signature);
    settle_result();
    tycon_.arity = static_cast<std::uint32_t>(header_.parameters.size());
    header_.scope = written_.in_scope;
    header_.named_kinds = written_.named_unknowns;
    if (signature || states_whole_kind()) {
      settle_kind(context_, header_);
    } else {
      written_.open_kinds[header_.tycon] = whole_kind(arena_, header_);
    }
    return std::move(header_);
  }

 private:
  bool is_open_family() const { return family_ && !family_->is_closed; }
  /// What the header of an open family leaves out is `Type`.
  bool has_default_kinds() const { return is_open_family() && !source_.kind_signature; }

  void add_parameter(const syntax::TypeBinder& binder) {
    const Ty stated = binder.kind ? written_.header_kind(*binder.kind, false) : Ty{};
    const auto is_named = [&](const WrittenTypes::Variable& it) { return it.name == binder.name; };
    if (of_class_ && std::ranges::any_of(of_class_->scope, is_named)) {
      const WrittenTypes::Variable shared = *written_.find(binder.name);
      if (stated) written_.expect_kind(shared.type, shared.kind, stated, binder.loc);
      if (arena_.view(shared.type).form == Form::Unknown) {  // a kind variable of the class
        unify(arena_, shared.type, arena_.variable(arena_.new_rigid(binder.name, {})));
      }
      header_.parameters.push_back(arena_.view(shared.type).variable());
      arena_.set_kind(header_.parameters.back(), shared.kind);
      return;
    }
    const Ty kind = stated                ? stated
                    : has_default_kinds() ? Ty(written_.type_kind)
                                          : written_.unknown_kind();
    header_.parameters.push_back(arena_.new_rigid(binder.name, {.kind = kind}));
    written_.in_scope.push_back({binder.name, arena_.variable(header_.parameters.back()), kind});
  }

  void follow(Ty signature) {
    Ty rest = signature;
    for (std::size_t i = 0; i < header_.parameters.size(); ++i) {
      const KindParameter expected = take_parameter(arena_, rest);
      if (!expected.kind) {
        written_.fail(source_.loc,
                      fmt::format("`{}` has more parameters than its kind {}",
                                  context_.program[tycon_.name], TypeWriter(arena_)(signature)));
      }
      const Ty variable = arena_.variable(header_.parameters[i]);
      written_.expect_kind(variable, arena_.rigid(header_.parameters[i]).kind, expected.kind,
                           source_.parameters[i].loc);
      if (expected.variable) unify(arena_, expected.variable, variable);
    }
    expect_result(rest);
  }

  void settle_result() {
    const bool is_data = std::holds_alternative<syntax::DataDeclaration>(source_.node);
    if (tycon_.sort == TyConKind::Class) expect_result(written_.constraint_kind);
    if (!source_.result_kind && (is_data || has_default_kinds())) expect_result(written_.type_kind);
    if (!is_data && tycon_.sort != TyConKind::DataFamily) return;
    add_missing_parameters(arena_, header_);
    // A data family may leave its result kind to each instance.
    if (is_data || arena_.spine(header_.result_kind).head.tycon())
      expect_result(written_.type_kind);
  }

  void expect_result(Ty kind) {
    written_.expect_kind(arena_.con(header_.tycon, arena_.variables(header_.parameters)),
                         header_.result_kind, kind, source_.loc);
  }

  /// GHC calls this a complete user-supplied kind.
  bool states_whole_kind() const {
    if (is_open_family()) return !of_class_ || !written_.open_kinds.contains(of_class_->tycon);
    const auto has_kind = [](const syntax::TypeBinder& binder) { return bool(binder.kind); };
    return context_.errors.has(syntax::Extension::PolyKinds) && tycon_.sort != TyConKind::Synonym &&
           (!family_ || source_.result_kind) && std::ranges::all_of(source_.parameters, has_kind);
  }

  Context& context_;
  Arena& arena_;
  WrittenTypes& written_;
  const syntax::TypeDeclaration& source_;
  const syntax::FamilyDeclaration* family_;
  const Header* of_class_;
  TyCon& tycon_;
  Header header_;
};

/// Makes room for the kind parameters. The kinds on the left of a dependency belong to it.
void shift_dependencies(Context& context, const Header& header) {
  Arena& arena = context.arena;
  TyCon& tycon = context.program.tycons.edit(header.tycon);
  if (tycon.dependencies.empty()) return;
  if (constexpr std::size_t kMaskBits = 32; tycon.arity > kMaskBits) {
    throw LimitReached("with its kind variables, this class has more than 32 parameters",
                       header.source->loc);
  }
  const std::vector<Ty> parameters = arena.variables(header.parameters);
  std::vector<FunctionalDependency> shifted;
  for (const FunctionalDependency& written : context.program[tycon.dependencies]) {
    FunctionalDependency rule{written.from << tycon.kind_arity, written.to << tycon.kind_arity};
    std::set<Ty> known = leaves_of(arena, selected(parameters, rule.from));
    close_over_dependencies(arena, {}, known);
    for (std::uint32_t i = 0; i < tycon.kind_arity; ++i) {
      if (known.contains(parameters[i])) rule.from |= 1U << i;
    }
    shifted.push_back(rule);
  }
  tycon.dependencies = context.program.list(shifted);
}

}  // namespace

Header read_header(Context& context, const syntax::TypeDeclaration& source,
                   const Header* of_class) {
  give_any_kind(context, source.name.tycon);
  return HeaderReader(context, source, of_class).read();
}

void generalise_kind(Context& context, Header& header) {
  if (context.written.open_kinds.erase(header.tycon) > 0) settle_kind(context, header);
}

void close_header(Context& context, Header& header, bool has_kind_arguments) {
  if (has_kind_arguments) {
    TyCon& tycon = context.program.tycons.edit(header.tycon);
    header.parameters.insert(header.parameters.begin(), header.kind_variables.begin(),
                             header.kind_variables.end());
    tycon.kind_arity = static_cast<std::uint32_t>(header.kind_variables.size());
    tycon.arity += tycon.kind_arity;
    shift_dependencies(context, header);
  }
  header.applied = context.arena.con(header.tycon, context.arena.variables(header.parameters));
}

Header read_data_instance(Context& context, const syntax::TypeDeclaration& source) {
  Arena& arena = context.arena;
  WrittenTypes& written = context.written;
  const auto& data = std::get<syntax::DataDeclaration>(source.node);
  give_any_kind(context, source.name.tycon);
  const WrittenTypes::Scope scope(written);
  Header header{.source = &source, .tycon = source.name.tycon};
  header.result_kind = source.result_kind ? written.unknown_kind() : Ty(written.type_kind);
  std::vector<LocalId> variables;
  Ty left = read_family_head(context, *data.instance_of, TyConKind::DataFamily, header.result_kind,
                             variables);
  if (source.result_kind) {
    written.expect_kind(left, header.result_kind, written.header_kind(*source.result_kind, true),
                        source.loc);
  }
  header.scope = written.in_scope;
  // As in GHC 9.0, the constructors too can tell which kind the instance is for.
  written.is_inferring = true;
  constructor_parts(context, header, data);
  written.is_inferring = false;
  written.close_kinds(variables, {left, header.result_kind}, WrittenTypes::OpenKinds::Generalised);

  collect_variables(context.program, context.core(left), header.parameters);
  const std::size_t written_count = header.parameters.size();
  add_missing_parameters(arena, header);
  for (const LocalId added : std::span(header.parameters).subspan(written_count)) {
    left = arena.app(left, arena.variable(added));
  }
  written.expect_kind(left, header.result_kind, written.type_kind, source.loc);
  close_header(context, header, false);
  const Axiom axiom = make_axiom(context, source.loc, left, header.applied);
  TyCon& tycon = context.program.tycons.edit(header.tycon);
  tycon.arity = static_cast<std::uint32_t>(header.parameters.size());
  tycon.equations = context.program.list(std::vector{axiom});
  add_family_instance(context, axiom);
  return header;
}

TypeId quantified(Context& context, Items<LocalId> variables, Ty body) {
  Arena& arena = context.arena;
  std::vector<LocalId> own(variables.begin(), variables.end());
  context.written.close_kinds(own, {body}, WrittenTypes::OpenKinds::Defaulted);
  // What is still free is a kind variable that is erased.
  const TypeId erased = tycon_type(context.program, context.program.wired.any_kind);
  return substitute(context.program, context.core(arena.forall(variables, body)),
                    [&](LocalId) { return erased; });
}

}  // namespace pragmasim::types
