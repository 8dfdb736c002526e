#include "types/annotations.h"

#include <algorithm>
#include <ranges>

#include "core/build.h"
#include "core/evidence.h"
#include "core/types.h"

namespace pragmasim::types {
namespace {

template <class T>
std::uint32_t size_of(const std::vector<T>& items) {
  return static_cast<std::uint32_t>(items.size());
}

template <class T>
List<T> append(std::vector<T>& all, std::span<const T> items) {
  const List<T> added{size_of(all), static_cast<std::uint32_t>(items.size())};
  all.insert(all.end(), items.begin(), items.end());
  return added;
}

template <class T>
std::span<const T> slice(const std::vector<T>& all, List<T> list) {
  return std::span(all).subspan(list.start, list.size);
}

}  // namespace

Annotations::Annotations(Arena& arena, Solver& solver)
    : arena_(arena), program_(arena.program()), solver_(solver), unit_(tuple_type(program_, {})) {
  typed_.entries_.emplace_back();
}

syntax::TypingId Annotations::add(Ty type, Items<Argument> arguments) {
  entries_.push_back({type, renaming, {}, append<Argument>(arguments_, arguments)});
  return {size_of(typed_.entries_) + size_of(entries_) - 1};
}

void Annotations::add_parameters(syntax::TypingId& typing, Items<LocalId> parameters) {
  if (parameters.empty()) return;
  if (!typing) typing = add({});
  const List<LocalId> later = entry(typing).parameters;
  List<LocalId> all = append<LocalId>(parameters_, parameters);
  for (std::uint32_t i = 0; i < later.size; ++i)
    parameters_.push_back(parameters_[later.start + i]);
  all.size += later.size;
  entry(typing).parameters = all;
}

void Annotations::set_arguments(syntax::TypingId typing, Items<Argument> arguments) {
  entry(typing).arguments = append<Argument>(arguments_, arguments);
}

void Annotations::convert(syntax::TypingId& typing, Ty target, Items<Argument> proofs) {
  if (!typing) typing = add({});
  const auto earlier = slice(proofs_, entry(typing).proofs);
  std::vector<Argument> all(earlier.begin(), earlier.end());
  all.insert(all.end(), proofs.begin(), proofs.end());
  entry(typing).converted = target;
  entry(typing).proofs = append<Argument>(proofs_, all);
}

std::vector<Ty> Annotations::type_arguments(std::size_t mark) const {
  std::vector<Ty> types;
  for (const Argument& argument : std::span(arguments_).subspan(mark)) {
    if (argument.type && !argument.evidence) types.push_back(argument.type);
  }
  return types;
}

LocalId Annotations::new_dictionary(Ty predicate) {
  const LocalId local = new_local(program_, dictionary_name(arena_, predicate), unit_);
  definitions_.push_back({local, {}, predicate, renaming});
  return local;
}

LocalId Annotations::new_evidence_variable(Ty kind) {
  const LocalId local = new_type_variable(program_, program_.names.intern("co"));
  definitions_.push_back({local, {}, kind, renaming});
  return local;
}

LocalId Annotations::new_conversion(Ty target, EvidenceId equality) {
  const LocalId local = new_local(program_, program_.names.intern("cast"), unit_);
  definitions_.push_back({local, {}, target, renaming, equality});
  return local;
}

void Annotations::define_as_call(SymbolId symbol, SymbolId callee, syntax::TypingId typing) {
  calls_.push_back({symbol, callee, typing});
}

void Annotations::define(const syntax::ValueName& name, Ty type) {
  LocalId local;
  if (name.local) {
    if (typed_.locals_.size() <= name.local.index) typed_.locals_.resize(name.local.index + 1);
    local = typed_.locals_[name.local.index] = new_local(program_, name.name, unit_);
  }
  definitions_.push_back({local, name.symbol, type, renaming});
}

void Annotations::add_specialisation(SourceLoc pragma, syntax::TypingId call) {
  typed_.specialisations_.emplace(pragma, call);
}

void Annotations::add_instance(TypedInstance instance, std::vector<EvidenceId> evidence) {
  instances_.emplace_back(std::move(instance), std::move(evidence));
}

RecursionId Annotations::new_recursion() {
  recursions_.emplace_back();
  return {size_of(recursions_) - 1};
}

void Annotations::set_recursion(RecursionId id, std::vector<Argument> arguments) {
  if (id) recursions_[id.index] = std::move(arguments);
}

RenamingId Annotations::new_renaming() {
  renamings_.push_back({renaming});
  return {size_of(renamings_) - 1};
}

TypeId Annotations::finish(Ty type, RenamingId within) {
  const TypeId finished = arena_.finish(type, unit_);
  if (!within || !finished) return finished;
  return substitute(program_, finished, [&](LocalId variable) -> TypeId {
    for (RenamingId at = within; at; at = (*this)[at].parent) {
      const Renaming& group = (*this)[at];
      if (variable < group.first || variable >= group.end) continue;
      const auto found = group.types.find(variable);
      return found == group.types.end() ? unit_ : finish(found->second, group.parent);
    }
    return {};
  });
}

ExprId Annotations::type_argument(Ty type, RenamingId within) {
  const TypeId finished = finish(type, within);
  ExprId& known = type_arguments_[finished];
  if (!known) known = make_type_arg(program_, finished);
  return known;
}

void Annotations::write(const Argument& argument, RenamingId within) {
  if (argument.recursion) {
    for (const Argument& part : recursions_[argument.recursion.index]) write(part, within);
  } else if (argument.type && argument.evidence) {
    if (const TypeId evidence = proof(argument.evidence)) {
      typed_.arguments_.push_back(
          program_.exprs.add({Cast{{}, evidence}, finish(argument.type, within)}));
    }
  } else if (argument.type) {
    typed_.arguments_.push_back(type_argument(argument.type, within));
  } else {
    typed_.arguments_.push_back(argument.evidence ? dictionary(argument.evidence, within)
                                                  : ExprId{});
  }
}

void Annotations::write(const Entry& recorded) {
  const std::uint32_t first = size_of(typed_.arguments_);
  for (const Argument& argument : slice(arguments_, recorded.arguments)) {
    write(argument, recorded.renaming);
  }
  TypeId evidence;
  for (const Argument& step : slice(proofs_, recorded.proofs)) {
    evidence = merged_evidence(program_,
                               {evidence, step.evidence ? proof(step.evidence) : step.type.core()});
  }
  typed_.entries_.push_back({finish(recorded.type, recorded.renaming),
                             append(typed_.parameters_, slice(parameters_, recorded.parameters)),
                             {first, size_of(typed_.arguments_) - first},
                             finish(recorded.converted, recorded.renaming),
                             evidence});
}

void Annotations::write(const Definition& defined) {
  const TypeId type = finish(defined.type, defined.renaming);
  if (!defined.local) {
    program_.symbols.edit(defined.symbol).type = type;
    return;
  }
  Local& local = program_.locals.edit(defined.local);
  (is_type_variable(local) ? local.kind : local.type) = type;
  if (defined.conversion) typed_.conversions_[defined.local] = proof(defined.conversion);
}

std::unordered_map<LocalId, RenamingId> Annotations::prepare_unpackings() {
  std::unordered_map<LocalId, RenamingId> renamings;
  if (solver_.scopes().unpackings().empty()) return renamings;
  for (const Definition& defined : definitions_) renamings[defined.local] = defined.renaming;
  for (const auto& [anchor, boxed, equality] : solver_.scopes().unpackings()) {
    const WiredIn& wired = program_.wired;
    const Ty kind =
        arena_.con(equality.is_nominal ? wired.nominal_equality : wired.representational_equality,
                   {equality.left, equality.right});
    program_.locals.edit(equality.variable).kind = finish(kind, renamings[anchor]);
  }
  return renamings;
}

/// Only those whose evidence has been used. Finding a dictionary can use that of an earlier one.
void Annotations::write_unpackings(const std::unordered_map<LocalId, RenamingId>& renamings,
                                   TypedModule& target) {
  for (const Unpacking& unpacking : std::views::reverse(solver_.scopes().unpackings())) {
    const LocalId variable = unpacking.equality.variable;
    if (!used_evidence_.contains(variable_type(program_, variable))) continue;
    target.unpackings_[unpacking.anchor].push_back(
        {dictionary(unpacking.boxed, renamings.at(unpacking.anchor)), variable});
  }
  used_evidence_.clear();
}

void Annotations::flush() {
  const auto renamings = prepare_unpackings();
  for (const Definition& defined : definitions_) write(defined);
  for (const Entry& recorded : entries_) write(recorded);
  write_unpackings(renamings, typed_);
  for (auto& [instance, evidence] : instances_) write_instance(instance, evidence, renamings);
  for (const auto& [symbol, callee, id] : calls_) {
    const Typing typing = typed_.view(typed_.entries_[id.index]);
    ExprId body = make_call(program_, callee, {}, typing.arguments);
    if (typing.converted) body = make_cast(program_, body, typing.converted, typing.evidence);
    program_.symbols.edit(symbol).body = typed_.abstract(program_, typing.parameters, body);
    typed_.generated_.push_back(symbol);
  }
  discard();
}

void Annotations::discard() {
  definitions_.clear();
  entries_.clear();
  parameters_.clear();
  arguments_.clear();
  proofs_.clear();
  calls_.clear();
  instances_.clear();
  recursions_.resize(1);
  renamings_.resize(1);
}

void Annotations::write_instance(TypedInstance& instance, const std::vector<EvidenceId>& evidence,
                                 const std::unordered_map<LocalId, RenamingId>& renamings) {
  // A dictionary may bind nothing, so one that unpacks an equality is made by a function of its
  // own.
  const auto self_contained = [&](EvidenceId id) {
    const ExprId plain = dictionary(id, {});
    TypedModule needed;
    write_unpackings(renamings, needed);
    const ExprId whole = needed.unpack(program_, instance.parameters, plain);
    return whole == plain ? plain : lifted(whole);
  };
  const std::size_t count =
      instance.obstacle ? 0 : program_[program_[instance.dictionary].owner].superclass_count;
  for (std::size_t i = 0; i < count; ++i)
    instance.superclasses.push_back(self_contained(evidence[i]));
  if (evidence.size() > count) instance.representation = self_contained(evidence.back());
  typed_.instances_.push_back(std::move(instance));
}

TypedModule Annotations::release() {
  std::ranges::copy(solver_.known_types().symbols(), std::back_inserter(typed_.generated_));
  return std::move(typed_);
}

}  // namespace pragmasim::types
