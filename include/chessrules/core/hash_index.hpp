#pragma once

// Finds an item of the caller's list by its hash: open addressing with linear probing. The standard
// containers allocate for each item, which docs/performance.md shows to be too slow where this is
// used.

#include "plain_list.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace chessrules::detail {

// An item's place is the number of those added before it, and must fit in 32 bits. The lower 32
// bits of a hash are used, and must be well mixed. `FirstSlots` is a power of two.
template <std::size_t FirstSlots>
class HashIndex {
 public:
  // The place of an item with that hash, for which `is_it(place)` holds.
  template <class Test>
  [[nodiscard]] std::optional<std::size_t> find(std::uint64_t hash, const Test& is_it) const {
    if (slots_.empty()) return std::nullopt;
    return place_in(slots_[probe(static_cast<std::uint32_t>(hash), is_it)]);
  }

  // The same, but if there is no such item, the caller must add it to its list. If memory runs out,
  // nothing changes.
  template <class Test>
  std::optional<std::size_t> find_or_add(std::uint64_t hash, const Test& is_it) {
    if (size_ >= slots_.size() / 8 * 5) grow();
    const auto tag = static_cast<std::uint32_t>(hash);
    Slot& slot = slots_[probe(tag, is_it)];
    if (slot.number != 0) return place_in(slot);
    slot = {tag, ++size_};
    return std::nullopt;
  }

  // Forgets the newest item, whose hash that must be.
  void remove_last(std::uint64_t hash) noexcept {
    std::size_t at = home(static_cast<std::uint32_t>(hash));
    while (slots_[at].number != size_) at = next(at);
    slots_[at] = {};
    --size_;
    // The hole would hide the rest of its run from a search, so those are put in again.
    for (at = next(at); slots_[at].number != 0; at = next(at)) {
      const Slot moved = slots_[at];
      slots_[at] = {};
      put(moved);
    }
  }

  // Takes constant time, and keeps the memory.
  void clear() noexcept {
    slots_.clear();
    size_ = 0;
  }

  // After this, clear_for() allocates nothing for so many items or fewer.
  void reserve(std::size_t items) { slots_.reserve(slots_for(items)); }

  // Empties it, and gives it the slots for `items` at once.
  void clear_for(std::size_t items) {
    clear();
    slots_.resize(slots_for(items));
  }

 private:
  static constexpr std::size_t slots_for(std::size_t items) noexcept {
    std::size_t count = FirstSlots;
    while (items > count / 8 * 5) count *= 2;
    return count;
  }

  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t number = 0;  // The item's place plus one; zero in a free slot.
  };

  [[nodiscard]] std::size_t home(std::uint32_t tag) const noexcept {
    return tag & (slots_.size() - 1);
  }

  [[nodiscard]] std::size_t next(std::size_t at) const noexcept {
    return (at + 1) & (slots_.size() - 1);
  }

  static std::optional<std::size_t> place_in(Slot slot) noexcept {
    if (slot.number == 0) return std::nullopt;
    return std::size_t{slot.number} - 1;
  }

  // The item's slot, or else the free one that ends its run.
  template <class Test>
  [[nodiscard]] std::size_t probe(std::uint32_t tag, const Test& is_it) const {
    std::size_t at = home(tag);
    while (slots_[at].number != 0 && !(slots_[at].tag == tag && is_it(*place_in(slots_[at])))) {
      at = next(at);
    }
    return at;
  }

  void put(Slot slot) noexcept {
    std::size_t at = home(slot.tag);
    while (slots_[at].number != 0) at = next(at);
    slots_[at] = slot;
  }

  CHESSRULES_DETAIL_NOINLINE void grow() {
    if (slots_.empty()) {
      size_ = 0;  // It may have been moved from.
      return slots_.resize(FirstSlots);
    }
    PlainList<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot slot : old) {
      if (slot.number != 0) put(slot);
    }
  }

  PlainList<Slot> slots_;  // As many as a power of two, or none.
  std::uint32_t size_ = 0;
};

}  // namespace chessrules::detail
