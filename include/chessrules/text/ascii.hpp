#pragma once

// Kinds of ASCII character, and runs of them. Unlike <cctype>, these ignore the locale and work in
// constant expressions.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/config.hpp"

namespace chessrules::detail {

constexpr bool is_ascii(char byte) noexcept { return static_cast<unsigned char>(byte) < 0x80; }

constexpr bool is_blank(char letter) noexcept {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

constexpr bool is_line_end(char letter) noexcept { return letter == '\n' || letter == '\r'; }

// Blanks aside.
constexpr bool is_control(char letter) noexcept {
  return (static_cast<unsigned char>(letter) < ' ' && !is_blank(letter)) || letter == '\x7f';
}

constexpr bool is_letter(char letter) noexcept {
  return (letter | ' ') >= 'a' && (letter | ' ') <= 'z';  // The cases differ in the space's bit.
}

constexpr bool is_decimal_digit(char letter) noexcept { return letter >= '0' && letter <= '9'; }

constexpr bool is_name_letter(char letter) noexcept {
  return is_letter(letter) || is_decimal_digit(letter) || letter == '_';
}

constexpr char ascii_lower(char letter) noexcept {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr char ascii_upper(char letter) noexcept {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// For a short `word`, where == may cost two calls.
CHESSRULES_DETAIL_INLINE constexpr bool spells(std::string_view text,
                                               std::string_view word) noexcept {
  if (text.size() != word.size()) return false;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (text[at] != word[at]) return false;
  }
  return true;
}

// Up to eight bytes as a number, the first lowest. Overlapping parts spare a loop.
CHESSRULES_DETAIL_INLINE constexpr std::uint64_t as_number(std::string_view text) noexcept {
  const auto byte = [text](std::size_t at) {
    return std::uint64_t{static_cast<unsigned char>(text[at])};
  };
  const auto pair = [byte](std::size_t at) {
    return (byte(at) | (byte(at + 1) << 8U)) << (8 * at);
  };
  if (text.size() < 2) return text.empty() ? 0 : byte(0);
  const std::uint64_t ends = pair(0) | pair(text.size() - 2);
  return text.size() <= 4 ? ends : ends | pair(2) | pair(text.size() - 4);
}

constexpr bool equal_in_any_case(std::string_view one, std::string_view other) noexcept {
  if (one.size() != other.size()) return false;
  for (std::size_t at = 0; at < one.size(); ++at) {
    if (ascii_lower(one[at]) != ascii_lower(other[at])) return false;
  }
  return true;
}

constexpr std::string_view without_outer_blanks(std::string_view text) noexcept {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

// The length of the digits that `text` starts with.
constexpr std::size_t digits_length(std::string_view text) noexcept {
  std::size_t length = 0;
  while (length < text.size() && is_decimal_digit(text[length])) ++length;
  return length;
}

constexpr bool is_number(std::string_view text) noexcept {
  return !text.empty() && digits_length(text) == text.size();
}

// The value of a run of digits, where std::from_chars cannot serve: in a constant expression. Once
// past `most` it stops growing, so it cannot overflow.
constexpr int number_named(std::string_view digits, int most) noexcept {
  int number = 0;
  for (const char digit : digits) {
    if (number <= most) number = (number * 10) + (digit - '0');
  }
  return number;
}

}  // namespace chessrules::detail
