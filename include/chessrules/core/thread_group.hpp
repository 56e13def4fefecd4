#pragma once

// Threads whose refusal by the system is an answer, not an exception, so that a build without
// exceptions can report it too.

#include "config.hpp"

#include <cstddef>
#include <vector>

#if __has_include(<pthread.h>)
#include <pthread.h>
#else
#include <system_error>
#include <thread>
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

}  // namespace chessrules::detail
