// All the squares that one side attacks, on any board.
#pragma once

#include "../../core/x86_features.hpp"
#include "../position/placement.hpp"
#include "avx2/rays.hpp"

namespace chessrules::detail {

#ifdef CHESSRULES_DETAIL_AVX2_MOVES
namespace avx2 {

CHESSRULES_DETAIL_AVX2 inline Bitboard attacked_by_officers(const Placement& board,
                                                            Color color) noexcept {
  const Rays rays(in_each_lane(board, Color::white) | in_each_lane(board, Color::black));
  const Quad sliders = sliders_by_line(board) & in_each_lane(board, color);
  return union_of_lanes(
      rays.up(sliders) | rays.down(sliders) |
      knight_leaps(in_each_lane(board, PieceType::knight) & in_each_lane(board, color)));
}

}  // namespace avx2
#endif

constexpr Bitboard attacked_by(const Placement& board, Color color) noexcept {
  Bitboard attacked = attacks_of_pawns(color, board.of(color, PieceType::pawn));
  for (const Square from : board.of(color, PieceType::king)) attacked |= king_attacks(from);
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && x86_features().avx2)
    return attacked | avx2::attacked_by_officers(board, color);
#endif
  for (const Square from : board.of(color, PieceType::knight)) attacked |= knight_attacks(from);
  for (const Square from : board.of(color) & board.diagonal_sliders())
    attacked |= bishop_attacks(from, board.occupied());
  for (const Square from : board.of(color) & board.straight_sliders())
    attacked |= rook_attacks(from, board.occupied());
  return attacked;
}

}  // namespace chessrules::detail
