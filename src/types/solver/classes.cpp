#include "types/solver/classes.h"

#include <algorithm>
#include <map>

#include "types/unification/kinds.h"

namespace pragmasim::types {
namespace {

bool contains(Arena& arena, Items<Ty> predicates, Ty sought) {
  return std::ranges::any_of(predicates, [&](Ty known) { return equal(arena, known, sought); });
}

/// Instances are indexed by their class and the head of this argument: the last that is on the left
/// of every functional dependency. None if there is no such argument.
Ty key_argument(const Program& program, const Spine& predicate) {
  std::uint32_t shared = UINT32_MAX;
  for (const FunctionalDependency& rule : program[program[predicate.head.tycon()].dependencies]) {
    shared &= rule.from;
  }
  const std::vector<Ty> arguments = selected(predicate.arguments, shared);
  return arguments.empty() ? Ty{} : arguments.back();
}

TyConId index_key(Arena& arena, const Spine& predicate) {
  const Ty argument = key_argument(arena.program(), predicate);
  const TyConId head = argument ? arena.spine(argument).head.tycon() : TyConId{};
  return head && arena.program()[head].sort != TyConKind::TypeFamily ? head : TyConId{};
}

bool is_visible_instance(Arena& arena, InstanceId id, TyConId of_class) {
  const Program& program = arena.program();
  if (program[id].of_class != of_class) return false;
  // Syntax can use a class whose module is not imported, as OverloadedStrings does.
  const ModuleId home = program[program[id].dictionary].module;
  return home == program[of_class].module || arena.sees(home);
}

void find_indexed(Arena& arena, TyConId of_class, TyConId key, std::vector<InstanceId>& found) {
  const Program& program = arena.program();
  program.instance_index.find(mix_hash(of_class.index, key.index), [&](InstanceId id) {
    if (is_visible_instance(arena, id, of_class)) found.push_back(id);
    return false;
  });
}

std::vector<InstanceId> all_instances(Arena& arena, TyConId of_class) {
  const Program& program = arena.program();
  std::vector<InstanceId> found;
  for (InstanceId id{1}; id.index < program.instances.end(); ++id.index) {
    if (is_visible_instance(arena, id, of_class)) found.push_back(id);
  }
  return found;
}

Match match_instance(Arena& arena, InstanceId id, Ty predicate, std::vector<Ty>& arguments) {
  const InstanceShape shape = shape_of(arena.program(), arena.program()[id].dictionary);
  arguments.assign(shape.variable_count, {});
  return match(arena, shape.head, predicate, arguments);
}

bool is_as_specific(Arena& arena, InstanceId specific, InstanceId general) {
  const Ty head = fresh_head(arena, arena.program()[specific].dictionary);
  std::vector<Ty> arguments;
  return match_instance(arena, general, head, arguments) == Match::Yes;
}

bool overrides(Arena& arena, InstanceId winner, InstanceId loser) {
  const Overlap above = arena.program()[winner].overlap;
  const Overlap below = arena.program()[loser].overlap;
  const bool is_allowed = (above != Overlap::None && above != Overlap::Overlappable) ||
                          (below != Overlap::None && below != Overlap::Overlapping);
  return is_allowed && is_as_specific(arena, winner, loser) &&
         !is_as_specific(arena, loser, winner);
}

InstanceId most_specific(Arena& arena, const std::vector<InstanceId>& matching) {
  std::vector<InstanceId> coherent;
  InstanceId incoherent;
  for (const InstanceId id : matching) {
    const auto beats_it = [&](InstanceId other) { return overrides(arena, other, id); };
    if (std::ranges::any_of(matching, beats_it)) continue;
    if (arena.program()[id].overlap == Overlap::Incoherent) {
      incoherent = id;
    } else {
      coherent.push_back(id);
    }
  }
  if (coherent.empty()) return incoherent;
  return coherent.size() == 1 ? coherent[0] : InstanceId{};
}

/// With UndecidableSuperClasses, `class C (F a) => C a` has superclasses without end. As in GHC,
/// only the first few rounds of such a cycle are followed.
bool is_endless(Arena& arena, const std::vector<Implied>& closure, std::size_t below,
                Ty predicate) {
  constexpr int kMostRounds = 3;
  const TyConId of_class = class_of(arena, predicate);
  if (!closure[below].selector || of_class == arena.program().find_builtin_tycon("ConstraintPair"))
    return false;
  int rounds = 0;
  for (; closure[below].selector; below = closure[below].below) {
    if (class_of(arena, closure[below].predicate) == of_class) ++rounds;
  }
  return rounds >= kMostRounds;
}

void collect_determined(Arena& arena, Ty type, std::set<Ty>& leaves) {
  const View seen = arena.view(type);
  if (!arena.mentions_family(type)) {
    leaves.merge(leaves_of(arena, {type}));
  } else if (arena.is_family_call(type)) {
    const Spine call = arena.spine(type);
    for (const Ty argument :
         selected(call.arguments, arena.program()[call.head.tycon()].injective)) {
      collect_determined(arena, argument, leaves);
    }
  } else {
    if (seen.left) collect_determined(arena, seen.left, leaves);
    collect_determined(arena, seen.right, leaves);
  }
}

}  // namespace

TyConId class_of(Arena& arena, Ty predicate) {
  View head = arena.view(predicate);
  while (head.form == Form::App) head = arena.view(head.left);
  return head.tycon();
}

std::vector<Superclass> superclasses(Arena& arena, Ty predicate) {
  const Program& program = arena.program();
  const Spine spine = arena.spine(predicate);
  const TyCon& of_class = program[spine.head.tycon()];
  std::vector<Superclass> found;
  for (const SymbolId selector : program[of_class.members].first(of_class.superclass_count)) {
    const Ty type = arena.instantiate(program[selector].type, spine.arguments);
    found.push_back({selector, arena.view(type).right});
  }
  return found;
}

std::vector<Implied> superclass_closure(Arena& arena, Items<Ty> predicates,
                                        const std::function<bool(Ty)>& expands) {
  std::vector<Implied> all;
  for (const Ty predicate : predicates) all.push_back({predicate});
  for (std::size_t below = 0; below < all.size(); ++below) {
    if (below < predicates.size() && expands && !expands(predicates[below])) continue;
    for (const Superclass& above : superclasses(arena, all[below].predicate)) {
      const auto is_it = [&](const Implied& known) {
        return equal(arena, known.predicate, above.predicate);
      };
      if (std::ranges::any_of(all, is_it) || is_endless(arena, all, below, above.predicate))
        continue;
      all.push_back({above.predicate, above.selector, below});
    }
  }
  return all;
}

std::vector<Ty> with_superclasses(Arena& arena, Items<Ty> predicates) {
  std::vector<Ty> distinct;
  for (const Ty predicate : predicates) {
    if (!contains(arena, distinct, predicate)) distinct.push_back(predicate);
  }
  std::vector<Ty> all;
  for (const Implied& implied : superclass_closure(arena, distinct))
    all.push_back(implied.predicate);
  return all;
}

TyConId find_tycon(Arena& arena, Ty type, const std::function<bool(TyConId)>& is_sought) {
  std::set<Ty> seen;
  for (std::vector<Ty> todo{type}; !todo.empty();) {
    const View part = arena.view(todo.back());
    todo.pop_back();
    if (part.tycon() && is_sought(part.tycon())) return part.tycon();
    for (const Ty child : {part.left, part.right}) {
      if (child && seen.insert(child).second) todo.push_back(child);
    }
  }
  return {};
}

bool is_equality(Arena& arena, Ty predicate) {
  const TyConId of_class = class_of(arena, predicate);
  return of_class == arena.program().wired.equality || of_class == arena.program().wired.coercible;
}

bool is_implicit_parameter(Arena& arena, Ty predicate) {
  const Program& program = arena.program();
  const TyConId of_class = class_of(arena, predicate);
  return program[program[of_class].name] == "IP" && of_class == program.find_builtin_tycon("IP");
}

bool is_smaller(Arena& arena, Ty part, Ty head) {
  std::map<Ty, int> excess;
  const auto size = [&](Ty type, int weight) {
    std::size_t count = 0;
    for (std::vector<Ty> todo = written_arguments(arena, type); !todo.empty(); ++count) {
      const Ty next = todo.back();
      todo.pop_back();
      arena.for_each_leaf(arena.spine(next).head.self,
                          [&](const View& leaf) { excess[leaf.self] += weight; });
      std::ranges::copy(written_arguments(arena, next), std::back_inserter(todo));
    }
    return count;
  };
  return size(part, 1) < size(head, -1) &&
         std::ranges::all_of(excess, [](const auto& entry) { return entry.second <= 0; });
}

std::vector<Ty> without_implied(Arena& arena, Items<Ty> predicates) {
  std::vector<Ty> distinct;
  std::vector<Ty> implied;
  for (const Ty predicate : predicates) {
    if (contains(arena, distinct, predicate)) continue;
    distinct.push_back(predicate);
    for (const Superclass& above : superclasses(arena, predicate)) {
      implied.push_back(above.predicate);
    }
  }
  implied = with_superclasses(arena, implied);
  std::erase_if(distinct, [&](Ty predicate) { return contains(arena, implied, predicate); });
  return distinct;
}

bool is_simple_predicate(Arena& arena, Ty predicate) {
  return std::ranges::none_of(written_arguments(arena, predicate), [&](Ty argument) {
    return arena.spine(argument).head.form == Form::Con;
  });
}

std::vector<Ty> selected(Items<Ty> arguments, std::uint32_t side) {
  std::vector<Ty> chosen;
  for (std::size_t i = 0; i < arguments.size() && side != 0; ++i, side >>= 1U) {
    if ((side & 1U) != 0) chosen.push_back(arguments[i]);
  }
  return chosen;
}

std::set<Ty> leaves_of(Arena& arena, Items<Ty> types) {
  std::set<Ty> leaves;
  for (const Ty type : types) {
    arena.for_each_leaf(type, [&](const View& leaf) {
      if (leaf.form != Form::Forall) leaves.insert(leaf.self);
    });
  }
  return leaves;
}

std::set<Ty> determined_leaves(Arena& arena, Items<Ty> types) {
  std::set<Ty> leaves;
  for (const Ty type : types) collect_determined(arena, type, leaves);
  return leaves;
}

void close_over_dependencies(Arena& arena, Items<Ty> context, std::set<Ty>& known) {
  const Program& program = arena.program();
  std::vector<std::pair<std::set<Ty>, std::set<Ty>>> rules;
  for (const Ty predicate : with_superclasses(arena, context)) {
    const Spine spine = arena.spine(predicate);
    if (spine.head.tycon() == program.wired.equality) {
      for (std::size_t side = 0; side < 2; ++side) {
        rules.emplace_back(leaves_of(arena, {spine.arguments[side]}),
                           determined_leaves(arena, {spine.arguments[1 - side]}));
      }
    }
    for (const FunctionalDependency& rule : program[program[spine.head.tycon()].dependencies]) {
      rules.emplace_back(leaves_of(arena, selected(spine.arguments, rule.from)),
                         leaves_of(arena, selected(spine.arguments, rule.to)));
    }
  }
  for (std::size_t before = SIZE_MAX; before != known.size();) {
    before = known.size();
    std::vector<Ty> kinds;
    for (const Ty leaf : known) {
      const Ty kind = leaf.is_core() ? arena.rigid(arena.view(leaf).variable()).kind : Ty{};
      if (kind) kinds.push_back(kind);
    }
    known.merge(determined_leaves(arena, kinds));
    for (const auto& [from, to] : rules) {
      if (std::ranges::includes(known, from)) known.insert(to.begin(), to.end());
    }
  }
}

InstanceShape shape_of(const Program& program, SymbolId dictionary) {
  InstanceShape shape{.head = program[dictionary].type};
  while (const auto* forall = program.as<TypeForall>(shape.head)) {
    ++shape.variable_count;
    shape.head = forall->body;
  }
  while (const auto* fun = program.as<TypeFun>(shape.head)) {
    shape.context.push_back(fun->parameter);
    shape.head = fun->result;
  }
  return shape;
}

Ty fresh_head(Arena& arena, SymbolId dictionary) {
  const InstanceShape shape = shape_of(arena.program(), dictionary);
  std::vector<Ty> unknowns(shape.variable_count);
  for (Ty& unknown : unknowns) unknown = arena.unknown();
  return arena.instantiate_open(shape.head, unknowns);
}

void add_instance(Arena& arena, const Instance& instance) {
  Program& program = arena.program();
  const TyConId key = index_key(arena, arena.spine(shape_of(program, instance.dictionary).head));
  program.instance_index.insert(mix_hash(instance.of_class.index, key.index),
                                program.instances.add(instance));
}

std::vector<InstanceId> candidate_instances(Arena& arena, Ty predicate) {
  const Spine spine = arena.spine(predicate);
  const TyConId of_class = spine.head.tycon();
  const TyConId key = index_key(arena, spine);
  std::vector<InstanceId> found;
  find_indexed(arena, of_class, {}, found);
  if (key) {
    find_indexed(arena, of_class, key, found);
  } else if (!found.empty() && key_argument(arena.program(), spine)) {
    // An instance for every type matches a variable, and any other could be its rival.
    return all_instances(arena, of_class);
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

std::vector<InstanceId> possible_instances(Arena& arena, Ty predicate) {
  const Spine spine = arena.spine(predicate);
  return index_key(arena, spine) ? candidate_instances(arena, predicate)
                                 : all_instances(arena, spine.head.tycon());
}

InstanceChoice choose_instance(Arena& arena, Ty predicate) {
  const Program& program = arena.program();
  InstanceChoice choice;
  std::vector<InstanceId> matching;
  std::vector<InstanceId> undecided;
  std::vector<Ty> arguments;
  for (const InstanceId id : candidate_instances(arena, predicate)) {
    const Match result = match_instance(arena, id, predicate, arguments);
    if (result == Match::Yes) {
      matching.push_back(id);
      choice.arguments = arguments;
    } else if (result == Match::Maybe && program[id].overlap != Overlap::Incoherent) {
      undecided.push_back(id);
    }
  }
  if (matching.empty()) return choice;
  const InstanceId best = matching.size() == 1 ? matching[0] : most_specific(arena, matching);
  if (best && (undecided.empty() || program[best].overlap == Overlap::Incoherent)) {
    choice.chosen = best;
    if (best != matching.back()) match_instance(arena, best, predicate, choice.arguments);
  } else {
    choice.rivals = std::move(matching);
    choice.rivals.insert(choice.rivals.end(), undecided.begin(), undecided.end());
  }
  return choice;
}

}  // namespace pragmasim::types
