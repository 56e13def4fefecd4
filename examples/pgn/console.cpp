#include "console.hpp"

#include "../support/terminal.hpp"

#include <algorithm>
#include <iostream>

namespace pgn_example {

namespace {
constexpr std::chrono::milliseconds redraw_interval{100};
}

Console::Console()
    : next_redraw_(Clock::now() + redraw_interval),
      on_terminal_(example::is_terminal(example::Stream::error)) {}

void Console::start_file(std::string_view name, std::uint64_t size) {
  name_ = example::printable(name);
  size_ = size;
}

void Console::show_progress(std::uint64_t games, std::uint64_t bytes_read) {
  if (!on_terminal_ || Clock::now() < next_redraw_) return;
  next_redraw_ = Clock::now() + redraw_interval;
  std::string text =
      std::to_string(games) + " games, " + std::to_string(bytes_read / 1'000'000) + " MB";
  if (size_ > 0) text += " (" + std::to_string(std::min(bytes_read, size_) * 100 / size_) + "%)";
  text.resize(std::max(text.size(), shown_width_), ' ');
  shown_width_ = text.size();
  std::cerr << text + '\r';
}

void Console::hide_progress() {
  if (shown_width_ > 0) std::cerr << std::string(shown_width_, ' ') + '\r';
  shown_width_ = 0;
}

void Console::list(std::uint64_t line, std::uint64_t column, std::string_view message) {
  hide_progress();
  std::cerr << name_ + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " +
                   example::printable(message) + '\n';
}

}  // namespace pgn_example
