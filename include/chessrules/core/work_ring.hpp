#pragma once

// A ring of items, which one thread fills and takes back in order, and any thread works on between.

#include "monitor.hpp"
#include "thread_group.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessrules::detail {

// Only its owner's thread may call it. `work(Item&)` must not throw.
template <class Item, class Work>
class WorkRing {
 public:
  // `threads` counts the owner's.
  WorkRing(std::size_t capacity, std::size_t threads, const Work& work)
      : slots_(capacity), work_(work), helpers_wanted_(threads - 1), helpers_(threads - 1) {}

  WorkRing(const WorkRing&) = delete;
  WorkRing& operator=(const WorkRing&) = delete;

  // Work that has not begun is dropped.
  ~WorkRing() {
    queue_.change([this] { closed_ = true; }, true);
  }

  [[nodiscard]] bool empty() const noexcept { return popped_ == pushed_; }

  [[nodiscard]] bool full() const noexcept { return pushed_ - popped_ == slots_.size(); }

  // The item for the next push(), as it was last left.
  [[nodiscard]] Item& spare() noexcept { return slot(pushed_).item; }

  void push() {
    slot(pushed_).done = false;
    queue_.change([this] { ++pushed_; }, false);
    // Should the system refuse a thread, the others do its share.
    if (pushed_ > 1 && helpers_wanted_ > 0) {
      helpers_wanted_ = helpers_.start(help_) ? helpers_wanted_ - 1 : 0;
    }
  }

  // Takes out the oldest item, and works on it or on others until it is done. It stays as it is
  // until the next spare().
  Item& pop() noexcept {
    Slot& oldest = slot(popped_++);
    const auto at_once = [] { return true; };
    const auto is_done = [&oldest] { return oldest.done; };
    while (!results_.when(at_once, is_done)) {
      if (!work_on(queue_.when(at_once, [this] { return claim(); })))
        results_.when(is_done, is_done);
    }
    return oldest.item;
  }

 private:
  struct Slot {
    Item item{};
    bool done = false;  // Guarded by `results_` while the item is in the ring.
  };

  struct Help {
    WorkRing* ring;

    void operator()() const noexcept {
      const auto is_called = [this] { return ring->closed_ || ring->claimed_ < ring->pushed_; };
      while (ring->work_on(ring->queue_.when(is_called, [this] { return ring->claim(); }))) {
      }
    }
  };

  Slot& slot(std::uint64_t number) noexcept {
    return slots_[static_cast<std::size_t>(number % slots_.size())];
  }

  Slot* claim() noexcept { return closed_ || claimed_ == pushed_ ? nullptr : &slot(claimed_++); }

  bool work_on(Slot* claimed) noexcept {
    if (claimed == nullptr) return false;
    work_(claimed->item);
    results_.change([claimed] { claimed->done = true; }, false);
    return true;
  }

  std::vector<Slot> slots_;
  const Work& work_;
  Monitor results_;
  Monitor queue_;  // Guards the next three.
  std::uint64_t pushed_ = 0;
  std::uint64_t claimed_ = 0;
  bool closed_ = false;
  std::uint64_t popped_ = 0;
  std::size_t helpers_wanted_;
  Help help_{this};
  ThreadGroup helpers_;  // Last, so that they are joined first.
};

}  // namespace chessrules::detail
