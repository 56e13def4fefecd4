#pragma once

// A caller's text, made fit to write into a file.

#include "decoder.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace chessrules::detail {

// A caller's text as valid UTF-8 on one line, with no control characters.
inline std::string printable_line(std::string_view text) {
  std::string decoded(text.size() * TextDecoder::max_growth, '\0');
  char* end = decoded.data();
  TextDecoder::of_bytes().decode(text, TextDecoder::Rest::none, end, [] {});
  decoded.resize(static_cast<std::size_t>(end - decoded.data()));
  std::string line;
  for (const char letter : decoded) {
    if (is_control(letter)) {
      line += replacement_character;
    } else {
      line += is_blank(letter) ? ' ' : letter;
    }
  }
  return line;
}

// A caller's text as a quoted string with backslash escapes, from which it cannot break out.
inline std::string in_quotes(std::string_view text) {
  std::string quoted(1, '"');
  for (const char letter : printable_line(text)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted += '"';
}

}  // namespace chessrules::detail
