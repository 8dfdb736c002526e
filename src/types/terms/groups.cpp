// Bindings without signatures. See Note [Mutual recursion without signatures].

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "types/terms/inference.h"

namespace pragmasim::types {

void Inference::infer_group(syntax::Declarations& declarations, const syntax::BindingGroup& group) {
  const std::size_t mark = solver_.mark();
  const std::size_t errors_before = errors_.count();
  const RenamingId outer = annotations_.renaming;
  std::vector<Member> members;
  members.reserve(group.members.size());
  for (const std::uint32_t index : group.members) {
    members.push_back({&declarations.bindings[index],
                       group.members.size() > 1 ? annotations_.new_renaming() : outer});
  }
  const bool is_closed = infer_members(members, group.is_recursive);
  annotations_.renaming = outer;
  std::vector<Ty> types;
  bool restricted = false;
  for (const Member& member : members) {
    constrain_main(member);
    if (!is_closed && errors_.has(syntax::Extension::MonoLocalBinds)) {
      arena_.keep_unknown(member.type);
    }
    types.push_back(member.type);
    restricted = restricted || is_restricted(member);
  }
  const bool is_general =
      !restricted && (is_closed || !errors_.has(syntax::Extension::MonoLocalBinds));
  // The members of a larger group rename their dictionaries, but could not rename evidence.
  const Abstracts abstracts{
      .classes = !restricted, .equalities = members.size() == 1, .implicit_parameters = is_general};
  const Generalised generalised =
      generalise(context_, types, mark, abstracts, members.front().binding->loc);
  const bool has_failed = errors_.count() > errors_before;
  for (const Member& member : members) {
    if (const auto* function = std::get_if<syntax::FunctionBinding>(&member.binding->node)) {
      finish_function(member, generalised);
      if (has_failed) bind(function->name, {anything_});
      if (is_closed) note_if_closed(function->name);
      continue;
    }
    const Share share = share_of(member.type, generalised);
    annotations_.add_parameters(member.binding->typing, own_parameters(member, share, generalised));
    for (const PatternVariable& variable : member.variables) {
      finish_variable(variable, share.variables, generalised);
      if (is_closed) note_if_closed(*variable.name);
    }
  }
}

// Note [MonoLocalBinds]
// Under this extension, a local group is generalised only if it is closed: the local variables that
// it uses from outside itself are all closed. A variable is closed if a `let` or `where` binds it,
// by a signature or in a closed group, to a type without free variables.

/// Tells whether the group is closed.
bool Inference::infer_members(std::vector<Member>& members, bool is_recursive) {
  const Scope scope(context_);
  ++arena_.level;
  const std::uint32_t outside = depth_;
  const std::uint32_t earlier_use = std::exchange(outermost_open_use_, UINT32_MAX);
  ++depth_;
  for (Member& member : members) introduce(member, is_recursive);
  for (Member& member : members) infer_member(member);
  depth_ = outside;
  const bool is_closed = outermost_open_use_ > outside;
  outermost_open_use_ = std::min(outermost_open_use_, earlier_use);
  return is_closed;
}

void Inference::note_if_closed(const syntax::ValueName& name) {
  if (!name.local || !errors_.has(syntax::Extension::MonoLocalBinds)) return;
  Binder& binder = locals_[name.local.index];
  binder.is_closed = leaves_of(arena_, {binder.type}).empty();
}

/// Gives its variables the one type that they have inside the group.
void Inference::introduce(Member& member, bool is_recursive) {
  annotations_.renaming = member.renaming;
  const auto recursion = [&] {
    return is_recursive ? annotations_.new_recursion() : RecursionId{};
  };
  if (const auto* function = std::get_if<syntax::FunctionBinding>(&member.binding->node)) {
    if (is_recursive) member.type = arena_.unknown();
    bind(function->name, {member.type, recursion()});
    return;
  }
  pattern_variables_ = &member.variables;
  member.type = check(std::get<syntax::PatternBinding>(member.binding->node).pattern, {});
  pattern_variables_ = nullptr;
  for (const PatternVariable& variable : member.variables) {
    const Binder declared = lookup(*variable.name);
    if (!declared.has_signature) {
      bind(*variable.name, {variable.type, recursion()});
      continue;
    }
    const Ty stated = arena_.open_with_unknowns(declared.type);
    if (arena_.is_polymorphic(stated)) {
      errors_.report(variable.name->loc,
                     fmt::format("`{}` is bound by a pattern, so its type cannot have a context",
                                 program_[variable.name->name]));
    } else {
      expect_plainly(*variable.pattern, stated, variable.type);
    }
  }
}

void Inference::infer_member(Member& member) {
  annotations_.renaming = member.renaming;
  if (auto* binding = std::get_if<syntax::PatternBinding>(&member.binding->node)) {
    Result result{member.type, arena_.level};
    check_right_hand_side(binding->rhs, result);
    member.binding->typing = annotations_.add(member.type);
  } else {
    member.type = check_clauses(*member.binding, member.type);
  }
}

bool Inference::is_restricted(const Member& member) const {
  const auto* function = std::get_if<syntax::FunctionBinding>(&member.binding->node);
  return !function || (function->clauses.front().patterns.empty() &&
                       errors_.has(syntax::Extension::MonomorphismRestriction));
}

/// `main` is an action, and has one type.
void Inference::constrain_main(const Member& member) {
  const auto constrain = [&](const syntax::ValueName& name, Ty type) {
    if (!name.symbol || name.symbol != context_.main()) return;
    check_main(type, name.loc);
    arena_.keep_unknown(type);
  };
  if (const auto* function = std::get_if<syntax::FunctionBinding>(&member.binding->node)) {
    constrain(function->name, member.type);
  }
  for (const PatternVariable& variable : member.variables) constrain(*variable.name, variable.type);
}

Inference::Share Inference::share_of(Ty type, const Generalised& group) {
  if (group.variables.empty() && group.context.empty()) return {};
  std::set<LocalId> variables;
  const auto for_each_variable = [&](Ty within, const auto& visit) {
    arena_.for_each_leaf(within, [&](const View& leaf) {
      if (leaf.form == Form::Var && !group.variables.empty() &&
          leaf.variable() >= group.variables.front() && leaf.variable() <= group.variables.back()) {
        visit(leaf.variable());
      }
    });
  };
  const auto include = [&](LocalId variable) { variables.insert(variable); };
  for_each_variable(type, include);
  std::set<std::size_t> constraints;
  for (std::size_t before = SIZE_MAX; before != variables.size();) {
    before = variables.size();
    for (std::size_t i = 0; i < group.context.size(); ++i) {
      bool is_ours = is_implicit_parameter(arena_, group.context[i]);
      for_each_variable(group.context[i], [&](LocalId at) { is_ours |= variables.contains(at); });
      if (is_ours && constraints.insert(i).second) for_each_variable(group.context[i], include);
    }
  }
  return {{variables.begin(), variables.end()}, {constraints.begin(), constraints.end()}};
}

/// The variables and dictionaries that a member binds. Fills in its Renaming, if it has one.
std::vector<LocalId> Inference::own_parameters(const Member& member, const Share& share,
                                               const Generalised& group) {
  std::vector<LocalId> parameters;
  if (member.renaming == annotations_.renaming ||
      (group.variables.empty() && group.context.empty())) {
    parameters = share.variables;
    for (const std::size_t i : share.constraints) parameters.push_back(group.dictionaries[i]);
    return parameters;
  }
  Renaming& renaming = annotations_[member.renaming];
  if (!group.variables.empty()) {
    renaming.first = group.variables.front();
    renaming.end = {group.variables.back().index + 1};
  }
  for (const LocalId variable : share.variables) {
    parameters.push_back(arena_.new_rigid(program_[variable].name, arena_.rigid(variable)));
    renaming.types[variable] = arena_.variable(parameters.back());
  }
  // A variable that is not in this member's type is an unknown to it, which may get a default.
  const auto rename = [&](const View& leaf) -> Ty {
    if (leaf.form != Form::Var || leaf.variable() < renaming.first ||
        leaf.variable() >= renaming.end) {
      return {};
    }
    Ty& replacement = renaming.types[leaf.variable()];
    if (!replacement) replacement = arena_.unknown(program_[leaf.variable()].name);
    return replacement;
  };
  const Scope scope(context_);
  for (std::size_t i = 0; i < group.context.size(); ++i) {
    const Ty predicate = arena_.substitute(group.context[i], rename);
    EvidenceId& evidence = renaming.dictionaries[group.dictionaries[i]];
    if (std::ranges::binary_search(share.constraints, i)) {
      parameters.push_back(annotations_.new_dictionary(predicate));
      evidence = solver_.assume({predicate}, {parameters.back()}).front();
    } else {
      evidence = solver_.want(predicate, {member.binding->loc, Origin::Cause::Binding});
    }
  }
  return parameters;
}

void Inference::finish_function(const Member& member, const Generalised& group) {
  const syntax::ValueName& name = std::get<syntax::FunctionBinding>(member.binding->node).name;
  const Share share = share_of(member.type, group);
  std::vector<Argument> recursive_call;
  std::vector<Ty> context;
  for (const Ty variable : arena_.variables(share.variables)) recursive_call.emplace_back(variable);
  for (const std::size_t i : share.constraints) {
    recursive_call.emplace_back(group.evidence[i]);
    context.push_back(group.context[i]);
  }
  annotations_.set_recursion(lookup(name).recursion, std::move(recursive_call));
  annotations_.add_parameters(member.binding->typing, own_parameters(member, share, group));
  define(name, arena_.forall(share.variables, arena_.fun(context, member.type)));
}

/// The variable takes its value from the whole binding, which is polymorphic in `shared`.
void Inference::finish_variable(const PatternVariable& variable, Items<LocalId> shared,
                                const Generalised& group) {
  const Binder binder = lookup(*variable.name);
  Ty type = binder.type;
  if (!binder.has_signature) {
    const std::vector<LocalId> own = share_of(variable.type, group).variables;
    const std::vector<Ty> types = arena_.variables(own);
    annotations_.set_recursion(binder.recursion, {types.begin(), types.end()});
    type = arena_.forall(own, variable.type);
    define(*variable.name, type);
    if (shared.empty()) return;
  }
  const Scope scope(context_);
  ++arena_.level;
  std::vector<LocalId> parameters;
  const Ty body = arena_.open(
      type,
      [&](Name name, Ty) {
        return arena_.variable(parameters.emplace_back(arena_.new_rigid(name, {arena_.level})));
      },
      binder.has_signature ? SIZE_MAX : share_of(variable.type, group).variables.size());
  std::vector<Ty> unknowns(shared.size());
  for (Ty& unknown : unknowns) unknown = arena_.unknown();
  const Ty inferred = arena_.instantiate(arena_.forall(shared, variable.type), unknowns);
  expect_plainly(*variable.pattern, inferred, body);
  annotations_.add_parameters(variable.pattern->typing, parameters);
  annotations_.set_arguments(variable.pattern->typing,
                             std::vector<Argument>(unknowns.begin(), unknowns.end()));
}

}  // namespace pragmasim::types
