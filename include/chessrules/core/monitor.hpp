#pragma once

// A lock with a condition. It takes the same road as ThreadGroup, since some platforms with POSIX
// threads have no std::mutex.

#include "config.hpp"

#if __has_include(<pthread.h>)
#include <pthread.h>
#else
#include <condition_variable>
#include <mutex>
#endif

namespace chessrules::detail {

class Monitor {
 public:
  Monitor() = default;
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;

  // Under the lock: waits until `ready()`, and then gives what `act()` does. Neither may throw.
  template <class Ready, class Act>
  auto when(const Ready& ready, const Act& act) noexcept {
    lock();
    while (!ready()) wait();
    const auto result = act();
    unlock();
    return result;
  }

  // Calls `act` under the lock, and wakes one of those who wait, or all.
  template <class Act>
  void change(const Act& act, bool wake_all) noexcept {
    lock();
    act();
    unlock();
    wake(wake_all);
  }

#if __has_include(<pthread.h>)
  ~Monitor() {
    pthread_cond_destroy(&changed_);
    pthread_mutex_destroy(&mutex_);
  }

 private:
  void lock() noexcept { pthread_mutex_lock(&mutex_); }

  void unlock() noexcept { pthread_mutex_unlock(&mutex_); }

  void wait() noexcept { pthread_cond_wait(&changed_, &mutex_); }

  void wake(bool all) noexcept {
    all ? pthread_cond_broadcast(&changed_) : pthread_cond_signal(&changed_);
  }

  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t changed_ = PTHREAD_COND_INITIALIZER;
#else
  ~Monitor() = default;

 private:
  void lock() noexcept { mutex_.lock(); }

  void unlock() noexcept { mutex_.unlock(); }

  void wait() noexcept { changed_.wait(mutex_); }

  void wake(bool all) noexcept { all ? changed_.notify_all() : changed_.notify_one(); }

  std::mutex mutex_;
  std::condition_variable_any changed_;
#endif
};

}  // namespace chessrules::detail
