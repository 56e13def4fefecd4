#pragma once

#include <chrono>
#include <cstdio>
#include <string>

#include "../support/status_line.hpp"

namespace example {

/// Times a run, and keeps a line of progress on standard error if that is a terminal.
class Meter {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  /// Shows that `fraction` is done, unless the run is young or the line is fresh. 1 clears it.
  void show(double fraction) {
    if (fraction >= 1) return clear();
    if (fraction <= 0 || !line_.is_due()) return;
    const double now = seconds();
    const auto left = static_cast<long long>(now * (1 - fraction) / (fraction + 1e-12)) + 1;
    char text[80];
    std::snprintf(text, sizeof text, "%5.1f%% done, about %lld:%02lld:%02lld left", 100 * fraction,
                  left / 3600, left / 60 % 60, left % 60);
    line_.show(text);
  }

  /// Shows `text` in place of a fraction.
  void show(const std::string& text) {
    if (line_.is_due()) line_.show(text);
  }

  /// Takes the line away, so that other text can be printed.
  void clear() { line_.clear(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  StatusLine line_{std::chrono::milliseconds(500)};
};

}  // namespace example
