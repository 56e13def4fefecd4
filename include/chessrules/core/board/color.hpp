/// @file
/// The two sides.
#pragma once

#include "../config.hpp"

#include <cstdint>
#include <string_view>

namespace chessrules {

/// One of the two sides.
enum class Color : std::uint8_t {
  white,  ///< Moves first, from ranks 1 and 2.
  black,  ///< Starts on ranks 7 and 8.
};

/// Both sides, White first.
inline constexpr Color every_color[] = {Color::white, Color::black};

/// The other side.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Color opposite(Color color) noexcept {
  return static_cast<Color>(static_cast<unsigned>(color) ^ 1U);
}

/// "white" or "black".
[[nodiscard]] constexpr std::string_view name(Color color) noexcept {
  return color == Color::white ? "white" : "black";
}

namespace detail {

inline constexpr const auto& colors = every_color;

// An enumerator's place in a table.
template <class Enum>
CHESSRULES_DETAIL_TINY constexpr unsigned index(Enum value) noexcept {
  return static_cast<unsigned>(value);
}

}  // namespace detail
}  // namespace chessrules
