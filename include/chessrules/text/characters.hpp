#pragma once

// The characters of text whose encoding is not known. A byte that is no part of a UTF-8 character
// counts as one by itself.

#include "../core/strings/utf8.hpp"
#include "ascii.hpp"

#include <cstddef>
#include <string_view>

namespace chessrules::detail {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// `text` must not be empty.
constexpr std::size_t character_length(std::string_view text) noexcept {
  if (is_ascii(text[0])) return 1;
  const Utf8Character character = first_character(text);
  return character.well_formed ? character.length : 1;
}

CHESSRULES_DETAIL_NOINLINE constexpr std::size_t count_characters(std::string_view text) noexcept {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(character_length(text));
  return count;
}

// Where the last UTF-8 character up to the byte at `at` would start, whole or not.
constexpr std::size_t lead_byte_before(std::string_view text, std::size_t at) noexcept {
  std::size_t lead = at;
  while (lead > 0 && at - lead < 3 && !starts_character(text[lead])) --lead;
  return lead;
}

// Where the character starts that holds the byte at `at`.
CHESSRULES_DETAIL_NOINLINE constexpr std::size_t start_of_character(std::string_view text,
                                                                    std::size_t at) noexcept {
  const std::size_t lead = lead_byte_before(text, at);
  return lead + character_length(text.substr(lead)) > at ? lead : at;
}

CHESSRULES_DETAIL_NOINLINE constexpr bool is_utf8(std::string_view text) noexcept {
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    if (length == 1 && !is_ascii(text[0])) return false;
    text.remove_prefix(length);
  }
  return true;
}

// Where Windows-1252 differs from Latin-1: from 0x80 on.
inline constexpr char16_t windows_1252_extras[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

constexpr char32_t in_windows_1252(char byte) noexcept {
  const char32_t code = static_cast<unsigned char>(byte);
  return code >= 0x80 && code < 0xa0 ? char32_t{windows_1252_extras[code - 0x80]} : code;
}

}  // namespace chessrules::detail
