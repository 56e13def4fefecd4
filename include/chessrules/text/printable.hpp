#pragma once

// Text, made fit to keep or to write into a file. Bytes above ASCII are never changed.

#include "characters.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace chessrules::detail {

// What stands for a control character in `text`. U+FFFD would garble another code page than UTF-8.
constexpr std::string_view replacement_in(std::string_view text) noexcept {
  return is_utf8(text) ? replacement_character : "?";
}

// `text` with "\n" for every line end, and with no control characters but blanks.
inline std::string without_controls(std::string_view text) {
  const std::string_view replacement = replacement_in(text);
  std::string clean;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_control(text[at])) {
      clean += replacement;
    } else if (!text.substr(at).starts_with("\r\n")) {
      clean += text[at] == '\r' ? '\n' : text[at];
    }
  }
  return clean;
}

// The same on one line, with a space for every blank.
inline std::string printable_line(std::string_view text) {
  std::string line = without_controls(text);
  for (char& letter : line) letter = is_blank(letter) ? ' ' : letter;
  return line;
}

inline bool needs_escapes(std::string_view text) noexcept {
  static constexpr auto escaped = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < 128; ++byte)
      table[byte] = byte < ' ' || byte == 0x7f || byte == '"' || byte == '\\';
    return table;
  }();
  bool found = false;
  for (const char letter : text) found |= escaped[static_cast<unsigned char>(letter)];
  return found;
}

// `text` as a quoted string with backslash escapes, from which it cannot break out.
CHESSRULES_DETAIL_NOINLINE inline std::string in_quotes(std::string_view text) {
  std::string quoted(1, '"');
  for (const char letter : printable_line(text)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted += '"';
}

}  // namespace chessrules::detail
