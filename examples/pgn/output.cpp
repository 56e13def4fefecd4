#include "output.hpp"

#include "../support/terminal.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

namespace pgn_example {

std::streamsize Output::xsputn(const char* bytes, std::streamsize size) {
  constexpr std::size_t most_held = std::size_t{64} << 10U;
  if (size == 0) return 0;
  const std::string_view text(bytes, static_cast<std::size_t>(size));
  if (std::exchange(owes_line_end_, false)) held_ += "\n\n";
  within_line_ = text.back() != '\n' && text.back() != '\r';
  if (terminal_ == Terminal::yes) {
    held_ += example::printable_lines(text);
  } else if (held_.size() + text.size() < most_held) {
    held_ += text;
    return size;
  }
  const bool written = sync() == 0 && (terminal_ == Terminal::yes || target_.write(bytes, size));
  return written ? size : 0;
}

int Output::sync() {
  (target_ << held_).flush();
  held_.clear();
  return target_ ? 0 : -1;
}

}  // namespace pgn_example
