#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "eval/machine/heap.h"

namespace pragmasim::eval {

/// One run of Cheney's algorithm, over the young generation or over both: see Note [The heap].
template <bool IsMajor>
class Collection {
 public:
  /// `old_objects` are those that a major collection moves.
  Collection(Heap& heap, const Roots& roots, std::span<Value> old_objects)
      : heap_(heap),
        roots_(roots),
        old_objects_(old_objects),
        nursery_(heap.nursery(), heap.nursery_words_),
        old_top_(heap.old_top_),
        old_scan_(old_top_) {
    const bool survivors_are_low = heap.survivors_.data() == heap.young_.begin();
    young_objects_ = {survivors_are_low ? heap.young_.begin() : nursery_.data(),
                      2 * nursery_.size()};
    survivors_ = survivors_are_low ? nursery_.data() + nursery_.size() : heap.young_.begin();
    survivor_top_ = survivor_scan_ = survivors_;
  }

  void run() {
    if constexpr (IsMajor) {
      heap_.remembered_.clear();
      for (Code* constant : heap_.permanent_constants_) reach(*constant);
    } else {
      // These come first, so what they reach becomes old and need not be remembered again.
      for (Value* field : heap_.remembered_) *field = evacuate<true>(*field);
      heap_.remembered_.clear();
      scan_copies();
    }
    scan_stack();
    scan_copies();
    shorten_chains();
    release_unreachable();
    if constexpr (IsMajor) finish_constants();
    heap_.old_top_ = old_top_;
    heap_.survivors_ = {survivors_, survivor_top_};
  }

 private:
  static bool contains(std::span<Value> space, Value address) {
    return address - word(space.data()) < space.size_bytes();
  }

  static std::size_t size_of(const Value* words, const Shape& shape) {
    if (shape.words != 0) [[likely]]
      return shape.words;
    if (shape.kind == Kind::Bytes) return words_for_bytes(bytes_of(object_value(words)).size());
    const auto count = shape.kind == Kind::Array ? small_number(words[1])
                                                 : std::abs(static_cast<std::int64_t>(words[1]));
    return kSizedHeaderWords + static_cast<std::size_t>(count);
  }

  bool is_condemned(Value value) const {
    return (contains(young_objects_, value) || (IsMajor && contains(old_objects_, value))) &&
           is_address(value);
  }

  /// Where the value is after this collection. `Promote` makes it old even if it is newborn.
  template <bool Promote>
  [[gnu::always_inline]] Value evacuate(Value value) {
    while (is_condemned(value)) {
      const Value tag = tag_of(value);
      auto* from = pointer<Value>(value - tag);
      if (is_small(from[0])) return from[0] - 1 + tag;  // the address of its copy, plus 1
      const Shape& shape = shape_at(from);
      if (shape.kind == Kind::Indirection) {
        value = tag == kHeldTag ? hold(from[1]) : from[1];
        continue;
      }
      Value*& top = Promote || !contains(nursery_, value) ? old_top_ : survivor_top_;
      const std::size_t words = size_of(from, shape);
      Value* to = std::exchange(top, top + words);
      to[0] = from[0];
      to[1] = from[1];
#pragma GCC unroll 1
      for (std::size_t i = 2; i < words; ++i) to[i] = from[i];
      from[0] = word(to) + 1;
      return word(to) + tag;
    }
    // Unless this collection has just copied it, an object that stays lies outside the heap.
    if (IsMajor && tag_of(value) == kObjectTag) visit_code_of(shape_at(object(value)));
    return value;
  }

  /// Evacuates the fields of a copy, and gives the next copy.
  template <bool IsOld>
  [[gnu::always_inline]] Value* scan_object(Value* words) {
    const Shape& shape = shape_at(words);
    const std::size_t size = size_of(words, shape);
    const Value* end = words + (shape.kind == Kind::Array ? size : shape.fields + 1);
    if constexpr (IsMajor) visit_code_of(shape);
    if (shape.is_selector && select_early(words)) [[unlikely]] {
      chains_.push_back(words);
      return words + size;
    }
    for (Value* field = words + 1; field != end; ++field) {
      *field = evacuate<IsOld>(*field);
      if (IsOld && heap_.points_to_young(*field)) heap_.remembered_.push_back(field);
    }
    return words + size;
  }

  void scan_copies() {
    while (old_scan_ != old_top_ || survivor_scan_ != survivor_top_ || !reached_.empty()) {
      while (old_scan_ != old_top_) old_scan_ = scan_object<true>(old_scan_);
      while (survivor_scan_ != survivor_top_) survivor_scan_ = scan_object<false>(survivor_scan_);
      while (!reached_.empty()) {
        Code* code = reached_.back();
        reached_.pop_back();
        reach(*code);
      }
    }
  }

  /// Whether the frame still points to something young.
  bool scan_frame(Value* frame, const Site& site) {
    bool has_young = false;
    const auto scan_slot = [&](Slot slot) {
      frame[slot] = evacuate<false>(frame[slot]);
      has_young |= heap_.points_to_young(frame[slot]);
    };
    if (site.map == kAllSlotsLive) {
      for (Slot slot = 0; slot + 1 < site.frame_words; ++slot) scan_slot(slot);
    } else {
      const FrameMap& map = roots_.code.maps[site.map];
      for (const Slot slot : map.live) scan_slot(slot);
      if constexpr (IsMajor) visit(*map.code, map.first_reference);
    }
    return has_young;
  }

  /// A minor collection stops at the first clean frame, so a deep stack is not scanned every time.
  void scan_stack() {
    Value* above = roots_.stack.data() + roots_.stack.size();
    Value* clean = above;
    while (above != roots_.stack.data() && (IsMajor || (above[-1] & kCleanFrame) == 0)) {
      above[-1] &= ~kCleanFrame;
      const Site& site = site_below(above);
      above -= site.frame_words;
      if (scan_frame(above, site)) clean = above;
    }
    for (; clean != above; clean -= site_below(clean).frame_words) clean[-1] |= kCleanFrame;
  }

  void release_unreachable() {
    std::erase_if(heap_.watched_, [&](Value reference) {
      const bool is_lost = is_condemned(reference) && !is_small(object(reference)[0]);
      if (is_lost) heap_.released.push_back(object(reference)[1]);
      return is_lost;
    });
    for (Value& reference : heap_.watched_) reference = evacuate<false>(reference);
  }

  // These are for Note [Selector thunks].

  /// Makes the selections whose records are evaluated. Tells whether only the field is left.
  [[gnu::noinline]] bool select_early(Value* thunk) const {
    while (thunk[0] != word(&roots_.code.selected_field)) {
      if (!shape_at(thunk).is_selector) return false;
      const Selection& selection = static_cast<const Code&>(shape_at(thunk)).selection;
      const Value record = past_indirections(thunk[selection.record_word]);
      if (tag_of(record) != kObjectTag) return false;  // a thunk, or a field that awaits a Patch
      thunk[selection.record_word] = object(record)[selection.field_word];
      thunk[0] = word(selection.afterwards);
    }
    return true;
  }

  /// The link that follows, unless something else has already made it survive.
  Value* droppable_after(const Value* link) const {
    const Value next = past_indirections(link[1]);
    if (!is_thunk(next) || !is_condemned(next)) return nullptr;
    auto* thunk = pointer<Value>(next);
    return !is_small(thunk[0]) && select_early(thunk) ? thunk : nullptr;
  }

  /// A link that a chain has led to is marked by clearing the tag of the steps that it owes.
  static bool is_followed(const Value* link) { return !is_small(link[2]); }

  /// Evacuates what the chain ends in, or else the link at which it joins another chain.
  void follow_chain(Value* link) {
    if (is_followed(link)) return;
    for (Value* next = droppable_after(link); next && !is_followed(next);
         next = droppable_after(link)) {
      link = next;
      link[2] &= ~Value{1};
    }
    evacuate<false>(link[1]);
  }

  /// A link can be dropped only when it is certain that nothing else points to it. So the chains
  /// are followed after all else, and shortened after all that they lead to.
  void shorten_chains() {
    std::size_t followed = 0;
    while (followed < chains_.size()) {
      follow_chain(chains_[followed++]);
      scan_copies();  // This may find more chains.
    }
    for (Value* head : chains_) {
      while (const Value* next = droppable_after(head)) {
        head[1] = next[1];
        head[2] = small(small_number(head[2]) + small_number(next[2]) + 1);
      }
      head[2] |= 1U;
      heap_.write(head[1], evacuate<false>(head[1]));
    }
  }

  // The rest is for Note [Collecting constants].

  void visit_code_of(const Shape& shape) {
    if (shape.kind == Kind::Function || shape.kind == Kind::Thunk) {
      visit(static_cast<const Code&>(shape), 0);
    }
  }

  void visit(const Code& code, std::uint32_t from) {
    if (code.visited_in != heap_.major_collections_ || from < code.visited_from) {
      visit_more(const_cast<Code&>(code), from);
    }
  }

  [[gnu::noinline]] void visit_more(Code& code, std::uint32_t from) {
    if (!code.knows_references) roots_.loader.find_references(code);
    const bool is_first = code.visited_in != heap_.major_collections_;
    const auto end = is_first ? code.references.end() : code.references.begin() + code.visited_from;
    reached_.insert(reached_.end(), code.references.begin() + from, end);
    code.visited_in = heap_.major_collections_;
    code.visited_from = from;
  }

  void reach(Code& code) {
    if (code.kind == Kind::Function || code.value == 0) {
      visit(code, 0);
    } else if (code.value_kept_in != heap_.major_collections_) {
      code.value_kept_in = heap_.major_collections_;
      code.value = evacuate<true>(code.value);
    }
  }

  void finish_constants() {
    std::erase_if(heap_.constants_, [&](Code* constant) {
      if (constant->value_kept_in != heap_.major_collections_) constant->value = 0;
      return constant->value == 0;
    });
    for (const auto* constants : {&heap_.constants_, &heap_.permanent_constants_}) {
      for (Code* constant : *constants) keep_old(constant->value);
    }
  }

  /// A value that was copied before its constant was reached can be young.
  void keep_old(Value& value) {
    if (!heap_.points_to_young(value)) return;
    old_top_[0] = word(&indirection_shape);
    heap_.write(old_top_[1], value);
    value = word(std::exchange(old_top_, old_top_ + 2));
  }

  Heap& heap_;
  const Roots& roots_;
  std::span<Value> old_objects_;
  std::span<Value> young_objects_;
  std::span<Value> nursery_;
  Value* old_top_;
  Value* old_scan_;
  Value* survivors_ = nullptr;
  Value* survivor_top_ = nullptr;
  Value* survivor_scan_ = nullptr;
  std::vector<Code*> reached_;
  std::vector<Value*> chains_;  ///< copies of `selected_field` thunks, whose fields are not scanned
};

}  // namespace pragmasim::eval
