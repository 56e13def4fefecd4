// Whether castling can have led to a board.
#pragma once

#include "../moves/castling.hpp"
#include "../position/position.hpp"

namespace chessrules::detail {

// Whether `us`, whose king and rook stand at the end of `path`, can have castled along it: the
// earlier board was playable, and castling was legal there (Article 3.8.2).
CHESSRULES_DETAIL_NOINLINE constexpr bool can_have_castled(Placement board, Color us,
                                                           const CastlingPath& path) noexcept {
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

// Calls `take` with each CastlingPath by which `us` can have just castled.
template <class Take>
CHESSRULES_DETAIL_INLINE constexpr void for_each_uncastling(const Position& position, Color us,
                                                            Take take) {
  const Placement& board = Access::placement(position);
  const auto try_path = [&](const CastlingPath& path) {
    if (can_have_castled(board, us, path)) take(path);
  };
  const Rank home = relative_rank(us, Rank::first);
  for (const File corner : {File::a, File::h}) {
    const CastlingPath standard(make_square(File::e, home), make_square(corner, home));
    if (board.king(us) != standard.king_to ||
        !board.of(us, PieceType::rook).contains(standard.rook_to)) {
      continue;
    }
    if (!position.is_chess960()) return try_path(standard);
    const CastlingSide side = side_of_rook(standard.king, standard.rook);
    for (const Square king : Bitboard(home)) {
      for (const Square rook : wing(king, side)) try_path({king, rook});
    }
  }
}

}  // namespace chessrules::detail
