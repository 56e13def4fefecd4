// The hash after a move, mostly without playing it.
#pragma once

#include "../generation/legality.hpp"
#include "../position/board.hpp"
#include "play.hpp"

#include <cstdint>

namespace chessrules::detail {

CHESSRULES_DETAIL_NOINLINE constexpr std::uint64_t hash_by_playing(const Placement& board,
                                                                   const State& state,
                                                                   Move move) noexcept {
  Placement next_board = board;
  State next = state;
  NoTracker none;
  // To play an illegal move could leave a side with no king to look for.
  if (is_legal(board, state, move)) play(next_board, next, none, move);
  return next.hash;
}

// Safe for any 16 bits, though the answer means something only for a legal move.
CHESSRULES_DETAIL_INLINE constexpr std::uint64_t hash_after(const Placement& board,
                                                            const State& state,
                                                            Move move) noexcept {
  const Square from = move.from();
  const Square to = move.to();
  const Color them = opposite(state.mover);
  const Bitboard beside = shift<1>(Bitboard(to)) | shift<-1>(Bitboard(to));
  const bool double_step = tag_of(move) == MoveTag::double_step;
  if (tag_of(move) > MoveTag::double_step || state.can_take_en_passant ||
      state.castlers.intersects(Bitboard(from, to)) ||
      (double_step && beside.intersects(board.of(them, PieceType::pawn)))) [[unlikely]] {
    return hash_by_playing(board, state, move);
  }
  const Piece piece{state.mover, mover_of(move)};
  const std::uint64_t hash =
      state.hash ^ zobrist.black_to_move ^ piece_key(piece, from) ^ piece_key(piece, to);
  return board.of(them).contains(to) ? hash ^ piece_key({them, board.type_at(to)}, to) : hash;
}

}  // namespace chessrules::detail
