/// @file
/// A count of up to 128 bits.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/strings/fixed_string.hpp"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

namespace chessrules {

/// An exact count below 2^128, the same on every compiler. It compares with other counts and with
/// integers, and streams in decimal.
/// @snippet perft.cpp count
class PerftCount {
 public:
  /// Zero.
  constexpr PerftCount() noexcept = default;

  /// The count `value`.
  constexpr explicit PerftCount(std::uint64_t value) noexcept : low_(value) {}

  /// The count `high_word` * 2^64 + `low_word`.
  constexpr PerftCount(std::uint64_t high_word, std::uint64_t low_word) noexcept
      : high_(high_word), low_(low_word) {}

  /// The upper 64 bits.
  [[nodiscard]] constexpr std::uint64_t high() const noexcept { return high_; }

  /// The lower 64 bits, which are the whole count if high() is 0.
  [[nodiscard]] constexpr std::uint64_t low() const noexcept { return low_; }

  /// The count, rounded: for speeds and ratios.
  [[nodiscard]] constexpr double to_double() const noexcept {
    return (static_cast<double>(high_) * 0x1p64) + static_cast<double>(low_);
  }

  /// The count in decimal.
  [[nodiscard]] constexpr FixedString<39> to_string() const noexcept {
    char digits[39]{};
    std::size_t start = sizeof digits;
    PerftCount rest = *this;
    do {
      digits[--start] = static_cast<char>('0' + rest.divide_by_ten());
    } while (rest != 0);
    FixedString<39> text;
    detail::TextBuilder(text) << std::string_view(digits + start, sizeof digits - start);
    return text;
  }

  /// Whether two counts are equal.
  [[nodiscard]] constexpr bool operator==(const PerftCount&) const noexcept = default;

  /// Orders two counts.
  [[nodiscard]] constexpr std::strong_ordering operator<=>(const PerftCount&) const noexcept =
      default;

  /// Whether the count equals `value`.
  [[nodiscard]] constexpr bool operator==(std::uint64_t value) const noexcept {
    return *this == PerftCount(value);
  }

  /// Orders the count and `value`.
  [[nodiscard]] constexpr std::strong_ordering operator<=>(std::uint64_t value) const noexcept {
    return *this <=> PerftCount(value);
  }

  /// Writes to_string().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const PerftCount& count) {
    return out << count.to_string();
  }

 private:
  // Long division, 32 bits at a time below the high word. Returns the remainder.
  constexpr std::uint64_t divide_by_ten() noexcept {
    const std::uint64_t upper = ((high_ % 10) << 32U) | (low_ >> 32U);
    const std::uint64_t lower = ((upper % 10) << 32U) | (low_ & 0xffffffff);
    high_ /= 10;
    low_ = ((upper / 10) << 32U) | (lower / 10);
    return lower % 10;
  }

  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

namespace detail {

// Adds `more` to `sum`, and says whether the true sum fits.
[[nodiscard]] constexpr bool add_to(PerftCount& sum, PerftCount more) noexcept {
  const std::uint64_t low = sum.low() + more.low();
  sum = {sum.high() + more.high() + (low < more.low() ? 1 : 0), low};
  return sum >= more;
}

constexpr PerftCount full_product(std::uint64_t one, std::uint64_t other) noexcept {
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t bottom = (one & half) * (other & half);
  const std::uint64_t middle = ((one >> 32U) * (other & half)) + (bottom >> 32U);
  const std::uint64_t cross = ((one & half) * (other >> 32U)) + (middle & half);
  return {((one >> 32U) * (other >> 32U)) + (middle >> 32U) + (cross >> 32U), one * other};
}

// Adds `one` times `other` to `sum`, and says whether the true result fits.
[[nodiscard]] constexpr bool add_product_to(PerftCount& sum, PerftCount one,
                                            PerftCount other) noexcept {
  if (one.high() != 0 && other.high() != 0) return false;
  const PerftCount upper = one.high() != 0 ? full_product(one.high(), other.low())
                                           : full_product(other.high(), one.low());
  return upper.high() == 0 && add_to(sum, {upper.low(), 0}) &&
         add_to(sum, full_product(one.low(), other.low()));
}

// The count that `digits` spells, if it is all decimal digits and fits.
constexpr std::optional<PerftCount> parse_count(std::string_view digits) noexcept {
  if (digits.empty()) return std::nullopt;
  PerftCount count;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    PerftCount longer(static_cast<std::uint64_t>(digit - '0'));
    if (!add_product_to(longer, count, PerftCount(10))) return std::nullopt;
    count = longer;
  }
  return count;
}

constexpr Error count_overflow() noexcept {
  return Refusal(ErrorCode::count_overflow, {"The count does not fit in 128 bits."});
}

// What one walk adds up: the nodes, then any statistics, none of which can exceed the nodes.
template <std::size_t Columns>
struct Counts {
  static constexpr std::size_t columns = Columns;

  PerftCount column[Columns];

  [[nodiscard]] constexpr PerftCount nodes() const noexcept { return column[0]; }

  // Says whether the true sums fit.
  [[nodiscard]] constexpr bool add(const Counts& more) noexcept {
    for (std::size_t at = 0; at < Columns; ++at) {
      if (!add_to(column[at], more.column[at])) return false;
    }
    return true;
  }
};

}  // namespace detail
}  // namespace chessrules
