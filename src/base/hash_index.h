#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "base/ids.h"
#include "base/image.h"

namespace pragmasim {

/// Finds the items of a Store by a hash of their key. Unlike a standard hash table it is plain
/// data, so the library's part is searched where it lies in the image.
template <class T>
class HashIndex {
 public:
  /// The first item under this hash that `matches` accepts, or none.
  template <class Predicate>
  Id<T> find(std::uint32_t hash, Predicate matches) const {
    const Id<T> frozen = probe(frozen_, hash, matches);
    return frozen ? frozen : find_live(hash, matches);
  }

  /// The same, for an item that cannot be in the image.
  template <class Predicate>
  Id<T> find_live(std::uint32_t hash, Predicate matches) const {
    return probe(live_, hash, matches);
  }

  void insert(std::uint32_t hash, Id<T> id) {
    if (2 * ++live_count_ > live_.size()) resize(std::max<std::size_t>(256, 2 * live_.size()));
    place({hash, id});
  }

  /// Forgets the items whose index is `end` or more, after their Store was rolled back.
  void forget_from(std::uint32_t end) {
    if (live_.empty()) return;
    // Removing a slot can cut off the later ones of its run, so each that stays is placed again.
    // Starting at an empty slot takes every run from its beginning.
    const auto start =
        static_cast<std::size_t>(std::ranges::find(live_, Id<T>{}, &Slot::id) - live_.begin());
    for (std::size_t step = 1; step < live_.size(); ++step) {
      const Slot slot = std::exchange(live_[(start + step) % live_.size()], {});
      if (!slot.id) continue;
      if (slot.id.index < end) {
        place(slot);
      } else {
        --live_count_;
      }
    }
  }

  /// Nothing is added to a saved table, so it may be fuller than one that grows.
  void save(ImageWriter& image) const {
    HashIndex dense = *this;
    dense.resize(live_count_ + live_count_ / 4 + 1);
    image.write<Slot>(dense.live_);
  }
  void load(ImageReader& image) {
    *this = {};
    frozen_ = image.read<Slot>();
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Id<T> id;
  };

  /// Scaling the hash suits a table of any size, and needs no division.
  static std::size_t first_slot(std::uint32_t hash, std::size_t size) {
    return std::uint64_t{hash} * size >> 32U;
  }
  static std::size_t next_slot(std::size_t at, std::size_t size) {
    return at + 1 == size ? 0 : at + 1;
  }

  template <class Predicate>
  static Id<T> probe(std::span<const Slot> slots, std::uint32_t hash, Predicate& matches) {
    if (slots.empty()) return {};
    const std::size_t size = slots.size();
    for (std::size_t at = first_slot(hash, size); slots[at].id; at = next_slot(at, size)) {
      if (slots[at].hash == hash && matches(slots[at].id)) return slots[at].id;
    }
    return {};
  }

  void place(Slot slot) {
    std::size_t at = first_slot(slot.hash, live_.size());
    while (live_[at].id) at = next_slot(at, live_.size());
    live_[at] = slot;
  }

  void resize(std::size_t size) {
    for (const Slot& slot : std::exchange(live_, std::vector<Slot>(size))) {
      if (slot.id) place(slot);
    }
  }

  std::span<const Slot> frozen_;
  std::vector<Slot> live_;
  std::size_t live_count_ = 0;
};

}  // namespace pragmasim
