#include "console.hpp"

#include "../support/terminal.hpp"

#include <algorithm>
#include <iostream>

namespace pgn_example {

void Console::start_file(std::string_view name, std::uint64_t size) {
  name_ = example::printable(name);
  size_ = size;
}

void Console::show_progress(std::uint64_t games, std::uint64_t bytes_read) {
  if (!progress_.is_due()) return;
  std::string text =
      std::to_string(games) + " games, " + std::to_string(bytes_read / 1'000'000) + " MB";
  if (size_ > 0) text += " (" + std::to_string(std::min(bytes_read, size_) * 100 / size_) + "%)";
  progress_.show(text);
}

void Console::list(std::uint64_t line, std::uint64_t column, std::string_view message) {
  hide_progress();
  std::cerr << name_ + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " +
                   example::printable(message) + '\n';
}

void Console::note(std::string_view message) {
  hide_progress();
  std::cerr << name_ + ": note: " + example::printable(message) + '\n';
}

}  // namespace pgn_example
