/// @file
/// Marked squares and arrows, which diagrams draw and PGN comments hold. `diagram.hpp` and
/// `study.hpp` bring them in.
#pragma once

#include "../core/bitboard.hpp"
#include "../core/compared.hpp"

#include <cstdint>

namespace chessrules {

/// The colour of a mark or an arrow: the four that annotated PGN files use.
enum class MarkColor : std::uint8_t {
  green,   ///< The default.
  red,     ///< Usually a threat or a fault.
  blue,    ///< Usually a plan.
  yellow,  ///< Usually an alternative.
};

/// Squares to draw attention to.
struct Mark {
  Bitboard squares{};                  ///< Each gets a ring.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.
};

/// An arrow between any two squares. One that ends where it starts is drawn as a mark.
struct Arrow {
  Square from{};                       ///< The tail.
  Square to{};                         ///< The head.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.
};

/// Equal in squares and colour.
template <class = void>
[[nodiscard]] constexpr bool operator==(detail::Compared<Mark> one,
                                        detail::Compared<Mark> other) noexcept {
  return one->squares == other->squares && one->color == other->color;
}

/// Equal in both ends and in colour.
template <class = void>
[[nodiscard]] constexpr bool operator==(detail::Compared<Arrow> one,
                                        detail::Compared<Arrow> other) noexcept {
  return one->from == other->from && one->to == other->to && one->color == other->color;
}

}  // namespace chessrules
