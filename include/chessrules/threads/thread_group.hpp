#pragma once

#include <cstddef>
#include <new>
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

  static bool start_with(const auto& /*make_task*/) noexcept { return false; }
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
    return start_with([&task] { return task; });
  }

  // Starts the task that `make_task()` gives. A lack of memory for that is a refusal too.
  template <class MakeTask>
  [[nodiscard]] bool start_with(const MakeTask& make_task) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      threads_.emplace_back(make_task());
    } catch (const std::system_error&) {
      return false;
    } catch (const std::bad_alloc&) {
      return false;
    }
#else
    threads_.emplace_back(make_task());
#endif
    return true;
  }

 private:
  std::vector<std::thread> threads_;
};
#endif

}  // namespace chessrules::detail
