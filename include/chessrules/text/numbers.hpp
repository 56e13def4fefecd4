#pragma once

// Numbers in text, at run time. Constant expressions have number_named() in ascii.hpp.

#include "../core/config.hpp"

#include <charconv>
#include <optional>
#include <string_view>

namespace chessrules::detail {

// The number that all of `text` spells, if it fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) noexcept {
  Number number{};
  const char* const start = text.data();
  const char* const end = start + text.size();
  const std::from_chars_result read = std::from_chars(start, end, number, base);
  if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  return number;
}

}  // namespace chessrules::detail
