#include "eval/compile/emit.h"

#include <algorithm>
#include <cstring>

#include "eval/compile/selectors.h"
#include "eval/compile/slots.h"

namespace pragmasim::eval {
namespace {

/// Lays out the blocks depth first, so a block follows one that jumps to it and comes after all
/// that define its variables. What only a failed test leads to comes later, out of the way.
class Emitter {
 public:
  Emitter(const Flow& flow, Code& code, CodeSpace& space, Tally& tally)
      : flow_(flow),
        code_(code),
        space_(space),
        allocations_(tally.allocations()),
        counts_steps_(tally.counts_steps()),
        liveness_(flow),
        slots_(flow),
        starts_(flow.blocks.size()) {}

  std::vector<Variable> run() {
    std::vector<Variable> captures = liveness_.needed_by(0);
    std::erase(captures, flow_.self);
    const bool is_one_call = order_for_call(captures);
    Slot next = 0;
    for (const Variable parameter : flow_.blocks[0].parameters) slots_.fix(parameter, next++);
    slots_.fix(flow_.self, next++);
    for (const Variable captured : captures) slots_.fix(captured, next++);

    if (code_.kind == Kind::Thunk) selections_ = leading_selections(flow_, liveness_);
    for (waiting_ = {0}; !waiting_.empty();) {
      const BlockId block = waiting_.back();
      waiting_.pop_back();
      if (!starts_[block]) emit_block(block);
    }
    const std::span<const Value> bytecode = link();
    describe_closure(static_cast<std::uint32_t>(captures.size()));
    if (!selections_.empty()) {
      add_selected_codes(code_, flow_, selections_, slots_[selections_[0].record], bytecode,
                         space_);
    }
    if (is_one_call)
      code_.run = handlers::enter_call(captures.size(), code_.callee != nullptr, counts_steps_);
    return captures;
  }

 private:
  /// If this is a thunk that only makes a call with its captures, each once, puts them in the order
  /// of the callee's frame.
  bool order_for_call(std::vector<Variable>& captures) {
    const Step& call = flow_.blocks[0].steps.front();
    if (code_.kind != Kind::Thunk ||
        (call.action != Action::Call && call.action != Action::Apply) || !call.results.empty() ||
        call.operands.size() != captures.size()) {
      return false;
    }
    std::ranges::transform(call.operands, captures.begin(), &Atom::variable);
    if (call.action == Action::Apply) std::ranges::rotate(captures, captures.begin() + 1);
    code_.callee = call.code;
    return true;
  }
  void describe_closure(std::uint32_t captures) {
    code_.fields = captures;
    code_.words = 1 + std::max(captures, 1U);
    code_.run = code_.kind == Kind::Thunk ? handlers::enter_thunk(captures, counts_steps_)
                                          : handlers::enter_function(captures, counts_steps_);
    // Its largest call starts just above its slots.
    space_.allow_frame(slots_.frame_size() + most_operands_ + 2);
  }

  std::span<const Value> link() {
    const std::span<Value> memory = space_.allocate<Value>(words_.size());
    const auto address = [&](BlockId block) { return word(&memory[*starts_[block]]); };
    for (const auto& [position, block] : jumps_) words_[position] = address(block);
    for (const auto& [map, block] : catchers_) {
      space_.maps[map].catcher = pointer<Instruction>(address(block));
    }
    std::memcpy(memory.data(), words_.data(), memory.size_bytes());
    code_.body = pointer<Instruction>(address(0));
    return memory;
  }

  void emit_block(BlockId block) {
    starts_[block] = words_.size();
    const std::vector<Step>& steps = flow_.blocks[block].steps;
    const std::vector<VariableSet> live = liveness_.within(block);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Step& step = steps[i];
      if (Liveness::is_dead(step, live[i + 1])) continue;
      before_ = &live[i];
      after_ = &live[i + 1];
      most_operands_ = std::max(most_operands_, static_cast<std::uint32_t>(step.operands.size()));
      if (step.action == Action::Allocate && returns_result(step, steps[i + 1])) {
        emit_allocate(step, how_to_return());
        return;
      }
      emit_step(step);
      if (block == 0 && i < selections_.size()) {
        selections_[i].field_slot = slots_[selections_[i].field];
        selections_[i].next_position = words_.size();
      }
    }
  }

  static bool returns_result(const Step& allocate, const Step& next) {
    constexpr std::size_t kMostFields = 64;  // A larger object may be born old, by a slower way.
    return next.action == Action::Return && next.operands[0].variable == allocate.results[0] &&
           allocate.shape->kind != Kind::Thunk && allocate.operands.size() <= kMostFields;
  }

  handlers::Then how_to_return() const {
    return code_.kind == Kind::Thunk ? handlers::Then::Update : handlers::Then::Return;
  }

  void emit_step(const Step& step) {
    switch (step.action) {
      case Action::Move: emit_move(handlers::move(), step); break;
      case Action::Hold: emit_move(handlers::hold_result(), step); break;
      case Action::Release: emit_move(handlers::release_result(), step); break;
      case Action::Caught: put(op::Move{{handlers::caught()}, 0, result(step)}); break;
      case Action::Raise: put(op::Move{{handlers::raise()}, operand(step, 0)}); break;
      case Action::LoadConstant:
        put(op::LoadConstant{suspending(handlers::load_constant(), step), step.code, result(step)});
        break;
      case Action::Allocate: emit_allocate(step, handlers::Then::Store); break;
      case Action::Patch:
        put(op::Patch{{handlers::patch()}, slot(step, 0), step.number + 1, slot(step, 1)});
        break;
      case Action::Count: put(op::Count{{handlers::count()}, step.counter}); break;
      case Action::Evaluate: emit_evaluate(step); break;
      case Action::IfSame:
        put(op::IfSame{inspect(handlers::if_same(), step), operand(step, 1)});
        end_with_target(step);
        break;
      case Action::Match: emit_match(step); break;
      case Action::TryField:
        put(op::TryField{{handlers::try_field()}, slot(step, 0), {result(step), step.number + 1}});
        end_with_target(step);
        break;
      case Action::Compute: emit_compute(step); break;
      case Action::Call:
      case Action::Apply: emit_call(step); break;
      case Action::Jump:
      case Action::Loop: emit_jump(step); break;
      case Action::Switch:
        put(inspect(handlers::switch_on_constructor(), step));
        for (const BlockId target : step.targets) {
          put(Value{});
          refer(words_.size() - 1, target);
        }
        break;
      case Action::Return: emit_return(step); break;
    }
  }

  void emit_move(Handler handler, const Step& step) {
    put(op::Move{{handler}, operand(step, 0), result(step)});
  }

  void emit_allocate(const Step& step, handlers::Then then) {
    if (allocations_) put(op::Count{{handlers::count()}, allocations_});
    const std::vector<Operand> fields = operands(step);
    const auto tag = step.shape->kind == Kind::Thunk ? kThunkTag : kObjectTag;
    put(op::Allocate{suspending(handlers::allocate(fields, then), step), result(step),
                     static_cast<std::uint32_t>(tag), step.shape});
    put_all(fields);
  }

  void emit_evaluate(const Step& step) {
    const op::Inspect evaluate = inspect(handlers::evaluate(), step);
    put(evaluate);
    for (const BlockId catcher : step.targets) {
      catchers_.emplace_back(evaluate.site.map, catcher);
      waiting_.push_back(catcher);
    }
  }

  void emit_match(const Step& step) {
    std::vector<op::FieldLoad> loads;
    for (std::uint32_t i = 0; i < step.results.size(); ++i) {
      if (has(*after_, step.results[i])) loads.push_back({result(step, i), i + 1});
    }
    put(op::Match{suspending(handlers::match(loads.size(), step.test), step), slot(step, 0),
                  static_cast<std::uint32_t>(loads.size()), step.shape});
    end_with_target(step);
    put_all(loads);
  }

  void emit_compute(const Step& step) {
    std::vector<Operand> arguments = operands(step);
    if (arguments.size() < 2) arguments.resize(2, kUnit);
    const Handler handler = compute_handler(step, arguments[0], arguments[1]);
    put(op::Compute{suspending(handler, step), step.results.empty() ? 0 : result(step),
                    static_cast<std::uint32_t>(arguments.size()), step.primitive});
    end_with_target(step);
    put_all(arguments);
  }

  Handler compute_handler(const Step& step, Operand left, Operand right) const {
    using handlers::From;
    using handlers::To;
    const auto from = [&](std::size_t i, Operand operand) {
      if (!is_slot(operand)) return From::Constant;
      return is_raw(step.operands[i].variable) ? From::Raw : From::Slot;
    };
    To to = To::Branch;
    if (!step.results.empty()) to = is_raw(step.results[0]) ? To::Raw : To::Slot;
    const bool has_raw = from(0, left) == From::Raw || from(1, right) == From::Raw || to == To::Raw;
    if (step.variants && step.variants->front() && !has_raw)
      return handlers::pick(*step.variants, left, right);
    return step.arithmetic ? step.arithmetic->pick(from(0, left), from(1, right), to)
                           : handlers::call_primitive();
  }

  void emit_call(const Step& step) {
    std::vector<Operand> arguments = operands(step);
    const bool is_tail = step.results.empty();
    if (step.action == Action::Call) {
      put(op::Call{{handlers::call(arguments, is_tail, counts_steps_)}, step.code});
    } else {
      arguments.erase(arguments.begin());
      const auto count = static_cast<std::uint32_t>(arguments.size());
      space_.allow_arguments(count);
      put(op::Apply{suspending(handlers::apply(arguments, is_tail), step), slot(step, 0), count});
    }
    put_all(arguments);
    if (is_tail) return;
    const Site return_site = site(*after_, step.references_after);
    put(return_site);
    slots_.fix(step.results[0], return_site.frame_words - 1);
  }

  void emit_jump(const Step& step) {
    const BlockId target = step.targets[0];
    const std::vector<Variable>& parameters = flow_.blocks[target].parameters;
    VariableSet taken = liveness_.needed_by(target);
    std::vector<op::Assignment> assignments;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      const Operand from = operand(step, i);
      if (!slots_.is_placed(parameters[i])) {
        slots_.place(parameters[i], taken,
                     is_slot(from) ? std::optional(operand_slot(from)) : std::nullopt);
        taken.push_back(parameters[i]);
      }
      const Slot to = slots_[parameters[i]];
      if (from != slot_operand(to)) assignments.push_back({from, to});
    }
    const bool is_step = step.action == Action::Loop;
    if (assignments.empty() && !is_step && !starts_[target]) {
      waiting_.push_back(target);  // It comes next.
      return;
    }
    put(op::Jump{{handlers::jump(assignments.size(), is_step && counts_steps_)},
                 nullptr,
                 static_cast<std::uint32_t>(assignments.size())});
    refer(words_.size() - 2, target);
    put_all(assignments);
  }

  void emit_return(const Step& step) {
    if (step.operands[0].variable == 0) {
      put(op::Move{{handlers::return_constant(how_to_return())}, operand(step, 0)});
    } else {
      put(op::Inspect{{{handlers::return_slot(how_to_return())}}, slot(step, 0)});
    }
  }

  Operand operand(const Step& step, std::size_t i) const {
    return slots_.operand(step.operands[i]);
  }
  bool is_raw(Variable variable) const { return has(flow_.raw, variable); }
  Slot slot(const Step& step, std::size_t i) const { return slots_[step.operands[i].variable]; }
  Slot result(const Step& step, std::size_t i = 0) {
    return slots_.place(step.results[i], *after_);
  }

  std::vector<Operand> operands(const Step& step) const {
    std::vector<Operand> all(step.operands.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = operand(step, i);
    return all;
  }

  Site site(const VariableSet& live, std::uint32_t first_reference) {
    const std::vector<Slot> slots = slots_.of(live);
    std::span<Slot> kept = space_.allocate<Slot>(slots.size());
    std::ranges::copy(slots, kept.begin());
    for (const Variable variable : live) {
      if (is_raw(variable))
        kept = {kept.begin(), std::ranges::remove(kept, slots_[variable]).begin()};
    }
    space_.maps.push_back({kept, &code_, first_reference});
    return {slots.empty() ? 1 : std::ranges::max(slots) + 2,
            static_cast<std::uint32_t>(space_.maps.size() - 1)};
  }

  op::Suspending suspending(Handler handler, const Step& step) {
    return {{handler}, site(*before_, step.references_before)};
  }

  op::Inspect inspect(Handler handler, const Step& step) {
    return {suspending(handler, step), slot(step, 0)};
  }

  /// The last word that was put is the address of the step's target, if it has one.
  void end_with_target(const Step& step) {
    if (!step.targets.empty()) refer(words_.size() - 1, step.targets[0]);
  }

  void refer(std::size_t position, BlockId target) {
    // A block that only jumps on is skipped.
    while (flow_.blocks[target].parameters.empty()) {
      const Step& first = flow_.blocks[target].steps.front();
      if (first.action != Action::Jump || !first.operands.empty()) break;
      target = first.targets[0];
    }
    jumps_.emplace_back(position, target);
    waiting_.push_back(target);
  }

  template <class Item>
  void put(const Item& item) {
    static_assert(alignof(Item) == alignof(Value) || sizeof(Item) == 8);
    const std::size_t at = words_.size();
    words_.resize(at + sizeof(Item) / 8);
    std::memcpy(&words_[at], &item, sizeof(Item));
  }

  template <class Item>
  void put_all(const std::vector<Item>& items) {
    for (const Item& item : items) put(item);
  }

  const Flow& flow_;
  Code& code_;
  CodeSpace& space_;
  std::uint64_t* allocations_;
  bool counts_steps_;
  Liveness liveness_;
  Slots slots_;
  std::vector<LeadingSelection> selections_;
  const VariableSet* before_ = nullptr;  ///< live around the step that is being emitted
  const VariableSet* after_ = nullptr;
  std::uint32_t most_operands_ = 0;
  std::vector<Value> words_;
  std::vector<std::optional<std::size_t>> starts_;
  std::vector<BlockId> waiting_;
  std::vector<std::pair<std::size_t, BlockId>> jumps_;
  std::vector<std::pair<std::uint32_t, BlockId>> catchers_;  ///< by FrameMap
};

}  // namespace

std::vector<Variable> emit(const Flow& flow, Code& code, CodeSpace& space, Tally& tally) {
  return Emitter(flow, code, space, tally).run();
}

}  // namespace pragmasim::eval
