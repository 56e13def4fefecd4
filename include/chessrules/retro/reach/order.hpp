// Where only a knight can leave the first rank, pieces pass each other only by castling.
#pragma once

#include "walls.hpp"

namespace chessrules::detail::proof_game {

// The rooks of `color` that the walls left room to castle with.
inline Bitboard open_castlings(const Position& start, Color color, const Walls& walls) noexcept {
  Bitboard rooks = start.castling_rooks() & home_rank(color);
  for (const Square rook : Bitboard(rooks)) {
    const CastlingPath path(placement_of(start).king(color), rook);
    if (walls.squares.intersects(path.must_be_empty() | Bitboard(path.king, rook)))
      rooks -= Bitboard(rook);
  }
  return rooks;
}

// Returns the pieces of a stretch that are out of order. A rook that must have castled is noted.
CHESSRULES_DETAIL_COLD inline Bitboard out_of_order(const Placement& board, const Position& start,
                                                    Color color, const Walls& walls,
                                                    Bitboard& castled) noexcept {
  const Placement& first = placement_of(start);
  const Bitboard royals = first.of(color, PieceType::king) | first.of(color, PieceType::queen);
  for (const Square home : (royals & ahead(opposite(color), walls.squares)) - walls.squares) {
    const Bitboard stretch = walls.region(PieceType::queen, Bitboard(home));
    if (!(stretch - home_rank(color)).empty()) continue;
    const Bitboard now = (board.of(color) & stretch) - board.of(PieceType::knight);
    // Whether they follow the order of those on `then`, once the two on `swapped` change places.
    const auto follow = [&](Bitboard then, Bitboard swapped) {
      for (const Square square : now) {
        Bitboard alike = first.of(color, board.type_at(square));
        if (alike.intersects(swapped)) alike ^= swapped;
        if (!alike.intersects(then)) return false;
        then &= wing((alike & then).first(), CastlingSide::kingside);
      }
      return true;
    };
    if (follow(stretch, {})) continue;
    const Square king = first.king(color);
    for (const Square rook : open_castlings(start, color, walls) & stretch) {
      if (follow(stretch - between(king, rook), Bitboard(king, rook))) castled = Bitboard(rook);
    }
    if (!castled.intersects(stretch)) return now;
  }
  return {};
}

}  // namespace chessrules::detail::proof_game
