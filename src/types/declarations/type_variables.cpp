// The scope of the type variables that the user wrote.

#include <algorithm>

#include "types/declarations/written_types.h"

namespace pragmasim::types {

const WrittenTypes::Variable* WrittenTypes::find(Name name) const {
  const auto found =
      std::ranges::find_if(in_scope.rbegin(), in_scope.rend(),
                           [&](const Variable& bound) { return bound.name == name; });
  return found == in_scope.rend() ? nullptr : &*found;
}

LocalId WrittenTypes::bind(Name name, Ty kind) {
  const LocalId variable = arena_.new_rigid(name, {.level = arena_.level, .kind = kind});
  if (is_inferring) {
    bind_unknown(name, kind);
  } else {
    in_scope.push_back({name, arena_.variable(variable), kind});
  }
  return variable;
}

void WrittenTypes::bind_unknown(Name name, Ty kind) {
  in_scope.push_back({name, arena_.unknown(name, kind), kind});
  if (is_inferring) named_unknowns.push_back(in_scope.back());
}

std::vector<LocalId> WrittenTypes::bind(std::span<const syntax::TypeBinder> binders) {
  std::vector<LocalId> variables;
  for (const syntax::TypeBinder& binder : binders) {
    variables.push_back(bind(binder.name, binder.kind ? read_kind(*binder.kind) : unknown_kind()));
  }
  return variables;
}

void WrittenTypes::bind_unknowns(const syntax::Type& type) {
  for (const Name name : unbound_variables({&type, 1})) bind_unknown(name, unknown_kind());
}

void WrittenTypes::bind_free(std::span<const syntax::Type> types, std::vector<LocalId>& bound) {
  for (const Name name : unbound_variables(types)) bound.push_back(bind(name, unknown_kind()));
}

std::vector<Name> WrittenTypes::unbound_variables(std::span<const syntax::Type> types) const {
  std::vector<Name> names;
  for (const syntax::Type& type : types) syntax::collect_free_variables(type, names);
  std::erase_if(names, [&](Name name) { return find(name) != nullptr; });
  return names;
}

void WrittenTypes::close_kinds(std::vector<LocalId>& variables, Items<Ty> types, OpenKinds open) {
  const bool generalises =
      open == OpenKinds::Generalised && errors_.has(syntax::Extension::PolyKinds);
  std::vector<LocalId> inferred;
  std::vector<Ty> noted;
  for (const Ty type : types) {
    arena_.for_each_leaf(type, [&](const View& leaf) {
      if (leaf.form == Form::Forall && leaf.kind) noted.push_back(leaf.kind);
      if (leaf.form != Form::Unknown || arena_.level_of(leaf.self) < arena_.level) return;
      if (generalises)
        inferred.push_back(arena_.new_rigid(program_.names.intern(kInferredKind), {arena_.level}));
      arena_.solve(leaf.self, generalises ? arena_.variable(inferred.back()) : type_kind);
    });
  }
  for (const Ty kind : noted) default_kind(kind);
  for (const LocalId variable : variables) {
    const Ty kind = arena_.rigid(variable).kind;
    if (!kind) continue;
    default_kind(kind);
    arena_.set_kind(variable, arena_.resolved(kind));
  }
  variables.insert(variables.begin(), inferred.begin(), inferred.end());
  sort_by_kinds(variables);
}

/// A kind variable that is no type's argument needs no binder.
void WrittenTypes::default_kind(Ty kind) {
  const bool is_any = errors_.has(syntax::Extension::PolyKinds);
  arena_.for_each_leaf(kind, [&](const View& leaf) {
    if (leaf.form == Form::Unknown && arena_.level_of(leaf.self) >= arena_.level)
      arena_.solve(leaf.self, is_any ? arena_.con(program_.wired.any_kind) : type_kind);
  });
}

void WrittenTypes::sort_by_kinds(std::vector<LocalId>& variables) {
  std::set<LocalId> unplaced(variables.begin(), variables.end());
  std::vector<LocalId> sorted;
  const std::function<void(LocalId)> place = [&](LocalId variable) {
    if (unplaced.erase(variable) == 0) return;
    if (const Ty kind = arena_.rigid(variable).kind) {
      arena_.for_each_leaf(kind, [&](const View& leaf) {
        if (leaf.form == Form::Var) place(leaf.variable());
      });
    }
    sorted.push_back(variable);
  };
  std::ranges::for_each(variables, place);
  variables = std::move(sorted);
}

}  // namespace pragmasim::types
