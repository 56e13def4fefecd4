#pragma once

#include <cstddef>
#include <system_error>
#include <thread>
#include <vector>

// As on WASI.
#if defined(_LIBCPP_HAS_NO_THREADS) || (defined(_LIBCPP_HAS_THREADS) && !_LIBCPP_HAS_THREADS)
#define CHESSRULES_DETAIL_NO_THREADS
#endif

namespace chessrules::detail {

#ifdef CHESSRULES_DETAIL_NO_THREADS
struct ThreadGroup {
  explicit ThreadGroup(std::size_t /*most*/) noexcept {}

  static bool start(const auto& /*task*/) noexcept { return false; }
};
#else
// Threads that each call one task. They are joined on destruction.
class ThreadGroup {
 public:
  explicit ThreadGroup(std::size_t most) { threads_.reserve(most); }

  ThreadGroup(const ThreadGroup&) = delete;
  ThreadGroup& operator=(const ThreadGroup&) = delete;

  ~ThreadGroup() {
    for (std::thread& thread : threads_) thread.join();
  }

  // Says whether the system let a thread start. Without exceptions, its refusal ends the program.
  template <class Task>
  [[nodiscard]] bool start(const Task& task) {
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
};
#endif

}  // namespace chessrules::detail
