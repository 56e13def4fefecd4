#pragma once

// A ring of items, which one thread fills and takes back in order, and any thread works on between.

#include "thread_group.hpp"

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

namespace chessrules::detail {

#ifdef CHESSRULES_DETAIL_NO_THREADS
template <class Item, class Work>
class WorkRing;
#else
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
    const std::lock_guard lock(mutex_);
    closed_ = true;
    work_waits_.notify_all();
  }

  [[nodiscard]] bool empty() const noexcept { return popped_ == pushed_; }

  [[nodiscard]] bool full() const noexcept { return pushed_ - popped_ == slots_.size(); }

  // The item for the next push(), as it was last left.
  [[nodiscard]] Item& spare() noexcept { return slot(pushed_).item; }

  void push() {
    slot(pushed_).done = false;
    {
      const std::lock_guard lock(mutex_);
      ++pushed_;
    }
    work_waits_.notify_one();
    // Should the system refuse a thread, the others do its share.
    if (pushed_ > 1 && helpers_wanted_ > 0) {
      helpers_wanted_ = helpers_.start([this] { help(); }) ? helpers_wanted_ - 1 : 0;
    }
  }

  // Takes out the oldest item, and works on it or on others until it is done. It stays as it is
  // until the next spare().
  Item& pop() noexcept {
    Slot& oldest = slot(popped_++);
    for (std::unique_lock lock(mutex_); !oldest.done;) {
      claimed_ < pushed_ ? work_on_next(lock) : work_is_done_.wait(lock);
    }
    return oldest.item;
  }

 private:
  struct Slot {
    Item item{};
    bool done = false;  // Guarded by `mutex_` while the item is in the ring.
  };

  Slot& slot(std::uint64_t number) noexcept {
    return slots_[static_cast<std::size_t>(number % slots_.size())];
  }

  void help() noexcept {
    for (std::unique_lock lock(mutex_); !closed_;) {
      claimed_ < pushed_ ? work_on_next(lock) : work_waits_.wait(lock);
    }
  }

  void work_on_next(std::unique_lock<std::mutex>& lock) noexcept {
    Slot& claimed = slot(claimed_++);
    lock.unlock();
    work_(claimed.item);
    lock.lock();
    claimed.done = true;
    work_is_done_.notify_one();
  }

  std::vector<Slot> slots_;
  const Work& work_;
  std::condition_variable work_waits_;
  std::condition_variable work_is_done_;
  std::mutex mutex_;  // Guards the next three.
  std::uint64_t pushed_ = 0;
  std::uint64_t claimed_ = 0;
  bool closed_ = false;
  std::uint64_t popped_ = 0;
  std::size_t helpers_wanted_;
  ThreadGroup helpers_;  // Last, so that they are joined first.
};
#endif

}  // namespace chessrules::detail
