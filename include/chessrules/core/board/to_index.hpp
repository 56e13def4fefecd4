/// @file
/// The numbers by which colours, pieces and squares index a table.
#pragma once

#include "piece.hpp"
#include "square.hpp"

#include <cstddef>

namespace chessrules {

/// The place of a colour in a table, fixed for good: white 0 and black 1.
/// @snippet core.cpp pieces
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(Color color) noexcept {
  return detail::index(color);
}

/// The place of a piece type in a table, fixed for good: pawn 0, knight, bishop, rook, queen,
/// king 5.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(PieceType type) noexcept {
  return detail::index(type);
}

/// The place of a piece in a table, fixed for good: White's types are 0 to 5, and Black's 6 to 11.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(Piece piece) noexcept {
  return (6 * to_index(piece.color)) + to_index(piece.type);
}

/// The place of a square in a table, fixed for good: a1 0, b1 1 and h8 63.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(Square square) noexcept {
  return detail::index(square);
}

/// The place of a file in a table, fixed for good: the a-file is 0.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(File file) noexcept {
  return detail::index(file);
}

/// The place of a rank in a table, fixed for good: the first rank is 0.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::size_t to_index(Rank rank) noexcept {
  return detail::index(rank);
}

}  // namespace chessrules
