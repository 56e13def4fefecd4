// Whether castling can have led to a board.
#pragma once

#include "../rules/castling.hpp"
#include "../rules/placement.hpp"

namespace chessrules::detail {

// Whether `us`, whose king and rook stand at the end of `path`, can have castled along it: the
// earlier board was playable, and castling was legal there (Article 3.8.2).
constexpr bool can_have_castled(Placement board, Color us, const CastlingPath& path) noexcept {
  const Color them = opposite(us);
  board.toggle({us, PieceType::king}, Bitboard(path.king_to));
  board.toggle({us, PieceType::rook}, Bitboard(path.rook_to));
  if (board.occupied().intersects(path.must_be_empty() | Bitboard(path.king, path.rook))) {
    return false;
  }
  board.toggle({us, PieceType::king}, Bitboard(path.king));
  board.toggle({us, PieceType::rook}, Bitboard(path.rook));
  for (const Square square : path.king_walk() | Bitboard(path.king)) {
    if (!board.attackers(square, them, board.occupied()).empty()) return false;
  }
  return board.attackers(board.king(them), us, board.occupied()).empty();
}

}  // namespace chessrules::detail
