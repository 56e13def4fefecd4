/// @file
/// Marked squares and arrows, which diagrams draw and PGN comments hold. `diagram.hpp` and
/// `study.hpp` bring them in.
#pragma once

#include "../core/board/bitboard.hpp"

#include <cstdint>

namespace chessrules {

/// The colour of a mark or an arrow: those that annotated PGN files use.
enum class MarkColor : std::uint8_t {
  green,   ///< The default.
  red,     ///< Usually a threat or a fault.
  blue,    ///< Usually a plan.
  yellow,  ///< Usually an alternative.
  orange,  ///< ChessBase's `O`.
  cyan,    ///< ChessBase's `C`.
};

/// Squares to draw attention to.
struct Mark {
  Bitboard squares{};                  ///< Each gets a ring.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.

  /// Equal in every field.
  friend constexpr bool operator==(const Mark&, const Mark&) noexcept = default;
};

/// An arrow between any two squares. One that ends where it starts is drawn as a mark.
struct Arrow {
  Square from{};                       ///< The tail.
  Square to{};                         ///< The head.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.

  /// Equal in every field.
  friend constexpr bool operator==(const Arrow&, const Arrow&) noexcept = default;
};

}  // namespace chessrules
