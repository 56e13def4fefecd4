/// @file
/// The kinds of pieces.
#pragma once

#include "color.hpp"

#include <cstdint>
#include <string_view>

namespace chessrules {

/// A kind of piece, of either colour.
enum class PieceType : std::uint8_t {
  pawn,    ///< Steps forward and captures diagonally.
  knight,  ///< Jumps two squares one way and one at a right angle.
  bishop,  ///< Slides along diagonals.
  rook,    ///< Slides along ranks and files.
  queen,   ///< Slides like a bishop or a rook.
  king,    ///< Steps one square any way.
};

/// A piece of one colour.
struct Piece {
  Color color;     ///< Whose it is.
  PieceType type;  ///< What it is.

  /// Equal in colour and type.
  friend constexpr bool operator==(Piece, Piece) noexcept = default;
};

namespace detail {

inline constexpr PieceType piece_types[] = {PieceType::pawn, PieceType::knight, PieceType::bishop,
                                            PieceType::rook, PieceType::queen,  PieceType::king};
inline constexpr std::string_view piece_names[] = {"pawn", "knight", "bishop",
                                                   "rook", "queen",  "king"};

}  // namespace detail

/// The English name in lower case, such as "knight".
[[nodiscard]] constexpr std::string_view name(PieceType type) noexcept {
  return detail::piece_names[detail::index(type)];
}

}  // namespace chessrules
