#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "terminal.hpp"

namespace example {

/// A line of progress on standard error, redrawn in place. It shows only on a terminal.
class StatusLine {
 public:
  /// The line first shows after `interval`, so a short run never has one.
  explicit StatusLine(std::chrono::milliseconds interval) : interval_(interval) {}

  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  ~StatusLine() { clear(); }

  /// Whether it is time to call show().
  [[nodiscard]] bool is_due() const { return on_terminal_ && Clock::now() >= drawn_ + interval_; }

  void show(const std::string& text);

  /// Takes the line away, so that other text can be printed.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::chrono::milliseconds interval_;
  Clock::time_point drawn_ = Clock::now();
  bool on_terminal_ = is_terminal(Stream::error);
  std::size_t width_ = 0;
};

}  // namespace example
