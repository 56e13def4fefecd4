#pragma once

#include <chrono>
#include <cstdio>

#include "../support/terminal.hpp"

namespace example {

/// Times a run, and keeps a line of progress on standard error if that is a terminal.
class Meter {
 public:
  Meter() = default;
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  ~Meter() { clear(); }

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  /// Shows that `fraction` is done, unless the run is young or the line is fresh. 1 clears it.
  void show(double fraction) {
    if (fraction >= 1) return clear();
    if (!on_terminal_ || fraction <= 0) return;
    const double now = seconds();
    if (now < next_showing_) return;
    next_showing_ = now + 0.25;
    shown_ = true;
    const auto left = static_cast<long long>(now * (1 - fraction) / (fraction + 1e-12)) + 1;
    std::fprintf(stderr, "\r%5.1f%% done, about %lld:%02lld:%02lld left    ", 100 * fraction,
                 left / 3600, left / 60 % 60, left % 60);
  }

  /// Takes the line away, so that other text can be printed.
  void clear() {
    if (shown_) std::fprintf(stderr, "\r%50s\r", "");
    shown_ = false;
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool on_terminal_ = is_terminal(Stream::error);
  bool shown_ = false;
  double next_showing_ = 0.5;
};

}  // namespace example
