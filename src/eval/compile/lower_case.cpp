// Case expressions.
#include <algorithm>

#include "eval/compile/lowering.h"
#include "eval/primitives/primitive.h"

namespace pragmasim::eval {
namespace {

/// With more alternatives than this, a table beats testing one after another.
constexpr std::size_t kMostTestedConstructors = 3;

handlers::Test test_for(const Program& program, SymbolId constructor) {
  const auto all = program[program[program[constructor].owner].constructors];
  const auto is_other_object = [&](SymbolId other) {
    return other != constructor && program[other].arity > 0;
  };
  return std::ranges::any_of(all, is_other_object) ? handlers::Test::Constructor
                                                   : handlers::Test::HasFields;
}

}  // namespace

void Lowering::lower_case(const Case& match, const Destination& to) {
  if (lower_condition(match, to)) return;
  const Atom subject = in_slot(value({match.scrutinee}));
  if (match.binder) atoms_[match.binder] = subject;
  const auto alternatives = program_[match.alternatives];
  if (alternatives.size() > kMostTestedConstructors && alternatives.front().constructor) {
    lower_switch(subject, alternatives, to);
  } else {
    lower_tests(subject, {alternatives.begin(), alternatives.end()}, to);
  }
}

/// A case on a Bool never makes the Bool: its scrutinee branches straight to the alternatives.
bool Lowering::lower_condition(const Case& match, const Destination& to) {
  const auto alternatives = program_[match.alternatives];
  const SymbolId first = alternatives.front().constructor;
  if (alternatives.size() != 2 || !first ||
      program_[first].owner != program_.find_builtin_tycon("Bool")) {
    return false;
  }
  const std::array blocks{new_block(), new_block()};
  const std::size_t when_true = small(program_[first].index) == kTrue ? 0 : 1;
  lower(match.scrutinee, {Destination::Way::Branch, blocks[when_true], blocks[1 - when_true]});
  for (std::size_t i = 0; i < 2; ++i) {
    start_block(blocks[i]);
    if (match.binder) atoms_[match.binder] = {.constant = boolean(i == when_true)};
    on_one_path([&] { lower(alternatives[i].body, to); });
  }
  return true;
}

void Lowering::lower_tests(Atom subject, std::vector<Alternative> alternatives,
                           const Destination& to) {
  // The last needs no test, which saves most if it has no fields to load either.
  if (alternatives.back().constructor) {
    std::ranges::stable_partition(
        alternatives, [&](const Alternative& arm) { return program_[arm.constructor].arity > 0; });
  }
  if (alternatives.size() == 1) {
    match_alternative(subject, alternatives.front(), {});
    lower(alternatives.front().body, to);
    return;
  }
  for (const Alternative& alternative : alternatives) {
    const bool is_last = &alternative == &alternatives.back();
    const BlockId next = new_block();
    match_alternative(subject, alternative, is_last ? std::vector<BlockId>{} : std::vector{next});
    on_one_path([&] { lower(alternative.body, to); });
    start_block(next);
  }
}

void Lowering::lower_switch(Atom subject, std::span<const Alternative> alternatives,
                            const Destination& to) {
  std::vector<BlockId> blocks;
  while (blocks.size() < alternatives.size()) blocks.push_back(new_block());
  const TyCon& type = program_[program_[alternatives.front().constructor].owner];
  std::vector<BlockId> targets(type.constructors.size, blocks.back());
  for (std::size_t i = alternatives.size() - 1; i-- > 0;) {
    targets[program_[alternatives[i].constructor].index] = blocks[i];
  }
  add({Action::Switch, {subject}, {}, std::move(targets)});
  learn_evaluated(subject);
  for (std::size_t i = 0; i < alternatives.size(); ++i) {
    start_block(blocks[i]);
    match_alternative(subject, alternatives[i], {});
    on_one_path([&] { lower(alternatives[i].body, to); });
  }
}

/// Evaluates the subject and binds the fields. With no block to go to, it is known to match.
void Lowering::match_alternative(Atom subject, const Alternative& alternative,
                                 std::vector<BlockId> otherwise) {
  const std::vector<LocalId> fields = fields_of(program_, alternative);
  if (is_box(program_, alternative.constructor)) {
    atoms_[fields.front()] = force(subject);
  } else if (!fields.empty() && is_result_constructor(alternative.constructor)) {
    const Atom content = add_with_result({Action::Release, {force(subject)}}, {});
    atoms_[fields.front()] = content;
  } else if (!fields.empty()) {
    Step step{Action::Match, {subject}, {}, std::move(otherwise)};
    step.shape = &linker_.constructor_shape(alternative.constructor);
    if (!step.targets.empty()) step.test = test_for(program_, alternative.constructor);
    for (const LocalId field : fields)
      atoms_[field] = {step.results.emplace_back(new_variable({}))};
    const auto declared = program_[program_[alternative.constructor].fields];
    const auto loaded = std::span(step.results).last(declared.size());
    for (std::size_t i = 0; i < declared.size(); ++i) {
      variables_[loaded[i]].is_evaluated = declared[i].is_strict;
    }
    add(std::move(step));
  } else if (otherwise.empty()) {
    force(subject);
  } else {
    const Value expected = alternative.literal ? linker_.literal(alternative.literal)
                                               : small(program_[alternative.constructor].index);
    leave_evaluation_to_step({&subject, 1});
    Step step{Action::IfSame, {subject, {.constant = expected}}, {}, std::move(otherwise)};
    if (!is_small(expected)) {
      step.action = Action::Compute;
      step.primitive = find_primitive("integerEqual");  // A large Int is stored as an Integer is.
    }
    add(std::move(step));
  }
  learn_evaluated(subject);
}

}  // namespace pragmasim::eval
