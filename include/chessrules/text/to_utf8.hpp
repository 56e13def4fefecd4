#pragma once

// From the encodings that the library converts to UTF-8.

#include "characters.hpp"
#include "encoding.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail {

CHESSRULES_DETAIL_NOINLINE inline void append_utf8(std::string& out, char32_t code) {
  if (code < 0x80) return out.push_back(static_cast<char>(code));
  unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  out += static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
  while (following-- > 0) out += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3fU));
}

// Stands for bytes that stand for no character, so that they are dealt with as control characters.
inline constexpr char damaged_character = '\x15';

// Appends `text`, as a caller who has named that encoding wants it. Then the control characters
// above ASCII are known too.
inline void append_decoded(std::string& out, std::string_view text, ChessFileEncoding encoding) {
  constexpr char32_t next_line = 0x85;  // One that is white space.
  while (encoding != ChessFileEncoding::bytes && !text.empty()) {
    const Utf8Character character = encoding == ChessFileEncoding::utf8
                                        ? first_character(text)
                                        : Utf8Character{in_windows_1252(text[0]), 1, true};
    text.remove_prefix(character.length);
    if (!character.well_formed || (character.code >= 0x80 && character.code < 0xa0)) {
      out += character.well_formed && character.code == next_line ? ' ' : damaged_character;
    } else {
      append_utf8(out, character.code);
    }
  }
  out += text;
}

enum class Utf16Order : std::uint8_t { little_endian, big_endian };

// If a file that starts so is UTF-16: it has a byte-order mark, or a zero in every other byte.
constexpr std::optional<Utf16Order> utf16_order(std::string_view start) noexcept {
  const auto zeros_at = [start](std::size_t high) {
    return start.size() >= 4 && start[high] == 0 && start[high + 2] == 0 && start[1 - high] != 0 &&
           start[3 - high] != 0;
  };
  if (start.starts_with("\xff\xfe") || zeros_at(1)) return Utf16Order::little_endian;
  if (start.starts_with("\xfe\xff") || zeros_at(0)) return Utf16Order::big_endian;
  return std::nullopt;
}

// Takes one character from `bytes`, which must not be empty.
constexpr char32_t take_utf16(std::string_view& bytes, Utf16Order order) noexcept {
  const auto unit_at = [bytes, order](std::size_t at) -> char32_t {
    if (bytes.size() < at + 2) return damaged_character;
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    return order == Utf16Order::big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  const char32_t unit = unit_at(0);
  const char32_t low = unit_at(2);
  const bool paired = unit >> 10U == 0xd800 >> 10U && low >> 10U == 0xdc00 >> 10U;
  bytes.remove_prefix(paired ? 4 : bytes.substr(0, 2).size());
  if (paired) return 0x10000 + ((unit - 0xd800) << 10U) + (low - 0xdc00);
  return is_surrogate(unit) ? char32_t{damaged_character} : unit;
}

}  // namespace chessrules::detail
