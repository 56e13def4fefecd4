// What a long perft asks of the operating system: threads, and much memory. A refusal of either is
// an answer here, not an exception, so that a build without exceptions can report it too.
#pragma once

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#if __has_include(<pthread.h>)
#include <pthread.h>
#else
#include <system_error>
#include <thread>
#endif

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace chessrules::detail {

// Threads that each call one task. They are joined on destruction.
class ThreadGroup {
 public:
  explicit ThreadGroup(std::size_t most) { threads_.reserve(most); }

  ThreadGroup(const ThreadGroup&) = delete;
  ThreadGroup& operator=(const ThreadGroup&) = delete;

#if __has_include(<pthread.h>)
  ~ThreadGroup() {
    for (const pthread_t thread : threads_) pthread_join(thread, nullptr);
  }

  // Says whether a thread started. `task` must outlive the group.
  template <class Task>
  [[nodiscard]] bool start(Task& task) {
    // Some systems' default stack is too small for the deepest walk.
    constexpr std::size_t stack_bytes = std::size_t{4} << 20U;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    pthread_attr_setstacksize(&attributes, stack_bytes);
    const auto enter = [](void* context) -> void* {
      (*static_cast<Task*>(context))();
      return nullptr;
    };
    pthread_t thread{};
    const bool started = pthread_create(&thread, &attributes, enter, &task) == 0;
    pthread_attr_destroy(&attributes);
    if (started) threads_.push_back(thread);
    return started;
  }

 private:
  std::vector<pthread_t> threads_;
#else
  ~ThreadGroup() {
    for (std::thread& thread : threads_) thread.join();
  }

  template <class Task>
  [[nodiscard]] bool start(Task& task) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      threads_.emplace_back(task);
    } catch (const std::system_error&) {
      return false;
    }
#else
    threads_.emplace_back(task);
#endif
    return true;
  }

 private:
  std::vector<std::thread> threads_;
#endif
};

// Zeroed memory that starts on a page. The system supplies each page when it is first touched.
class ZeroedMemory {
 public:
  ZeroedMemory() noexcept = default;

  // size() is a page less than `bytes`, which must be more than a page, or 0 on failure.
  explicit ZeroedMemory(std::size_t bytes) noexcept : block_(std::calloc(bytes, 1)) {
    if (block_ == nullptr) return;
    size_ = bytes - page;
#if defined(MADV_HUGEPAGE)
    // With small pages, nearly every probe of a table would miss the address cache as well.
    madvise(data(), size_, MADV_HUGEPAGE);
#endif
  }

  ZeroedMemory(ZeroedMemory&&) = delete;

  ZeroedMemory& operator=(ZeroedMemory&& other) noexcept {
    std::swap(block_, other.block_);
    std::swap(size_, other.size_);
    return *this;
  }

  ~ZeroedMemory() { std::free(block_); }

  [[nodiscard]] void* data() const noexcept {
    return static_cast<char*>(block_) + ((0 - reinterpret_cast<std::uintptr_t>(block_)) % page);
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

 private:
  static constexpr std::size_t page = 65536;  // The largest in use; the others divide it.

  void* block_ = nullptr;
  std::size_t size_ = 0;
};

CHESSRULES_DETAIL_INLINE void prefetch([[maybe_unused]] const void* address) noexcept {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace chessrules::detail
