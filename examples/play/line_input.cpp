#include "line_input.hpp"

#include <cstddef>
#include <iostream>
#include <stdexcept>

#include "../support/terminal.hpp"

#ifdef EXAMPLE_HAS_LIBEDIT
#include <editline/readline.h>

#include <clocale>
#include <cstdlib>
#include <memory>
#endif

namespace example {
namespace {

std::optional<std::string> read_plainly(const std::string& prompt) {
  constexpr std::size_t longest_line = 4096;
  std::cout << prompt << std::flush;
  std::string line;
  for (char letter = 0; std::cin.get(letter) && letter != '\n';) {
    if (line.size() == longest_line) throw std::length_error("A line is longer than 4096 bytes.");
    line += letter;
  }
  if (!std::cout || (!std::cin && line.empty())) return std::nullopt;
  return line;
}

#ifdef EXAMPLE_HAS_LIBEDIT
// libedit drops what its locale cannot spell, which would make a pawn's move of "♘f3".
bool choose_wide_locale() {
  for (const char* const locale : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr && MB_CUR_MAX > 1) return true;
  }
  return false;
}

std::optional<std::string> read_editably(const std::string& prompt) {
  static const bool can_edit =
      is_terminal(Stream::input) && is_capable_terminal() && choose_wide_locale();
  if (!can_edit) return read_plainly(prompt);
  std::cout << std::flush;
  rl_inhibit_completion = 1;  // It would print the names of files, whatever codes they hold.
  const std::unique_ptr<char, void (*)(void*)> line(readline(prompt.c_str()), std::free);
  if (!line) return std::nullopt;
  if (*line != '\0') add_history(line.get());
  return line.get();
}
#else
std::optional<std::string> read_editably(const std::string& prompt) { return read_plainly(prompt); }
#endif

}  // namespace

std::optional<std::string> read_line(const std::string& prompt) {
  const std::optional<std::string> typed = read_editably(prompt);
  if (!typed) {
    std::cout << '\n';
    return std::nullopt;
  }
  std::string line(trimmed(*typed));
  if (!is_terminal(Stream::input)) std::cout << printable(line) << '\n';
  return line;
}

}  // namespace example
