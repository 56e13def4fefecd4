#pragma once

// Standard error: the list of problems and, on a terminal, a line that shows progress.

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "../support/status_line.hpp"

namespace pgn_example {

class Console {
 public:
  /// `size` is in bytes, or 0 if it is not known.
  void start_file(std::string_view name, std::uint64_t size);

  /// Redraws the progress line, a few times a second at most.
  void show_progress(std::uint64_t games, std::uint64_t bytes_read);

  /// Call it before anything else is printed.
  void hide_progress() { progress_.clear(); }

  /// Prints `FILE:LINE:COLUMN: message`.
  void list(std::uint64_t line, std::uint64_t column, std::string_view message);

  /// Prints `FILE: note: message`.
  void note(std::string_view message);

 private:
  std::string name_;
  std::uint64_t size_ = 0;
  example::StatusLine progress_{std::chrono::milliseconds(100)};
};

}  // namespace pgn_example
