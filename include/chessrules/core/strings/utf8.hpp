#pragma once

// The characters of UTF-8 text.

#include <cstddef>
#include <string_view>

#include "../config.hpp"

namespace chessrules::detail {

// U+FFFD, which stands in for a character that may not be shown.
inline constexpr std::string_view replacement_character = "\xef\xbf\xbd";

constexpr bool starts_character(char byte) noexcept {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
}

constexpr bool is_surrogate(char32_t code) noexcept { return code >= 0xd800 && code <= 0xdfff; }

struct Utf8Character {
  char32_t code;
  std::size_t length;  // In bytes. Of a broken character, those that seem to belong to it.
  bool well_formed;
};

// `text` must not be empty.
CHESSRULES_DETAIL_NOINLINE constexpr Utf8Character first_character(std::string_view text) noexcept {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xc0) return {lead, 1, lead < 0x80};

  const std::size_t wanted = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  char32_t code = lead & (0x7fU >> wanted);
  std::size_t length = 1;
  for (; length < wanted && length < text.size() && !starts_character(text[length]); ++length) {
    code = (code << 6U) | (static_cast<unsigned char>(text[length]) & 0x3fU);
  }
  // An overlong form could smuggle a control character past a lenient reader.
  constexpr char32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool in_range = code >= least_of_length[wanted] && code <= 0x10ffff && !is_surrogate(code);
  return {code, length, lead < 0xf8 && length == wanted && in_range};
}

}  // namespace chessrules::detail
