#pragma once

// Which pieces can go to a square. They are found by looking back from it, as algebraic notation
// needs, and judged by the tests that is_legal() is made of.

#include "legality.hpp"

namespace chessrules::detail {

// By PieceType, the pawn aside: what it attacks from each square of an empty board.
struct EmptyBoardAttacks {
  Bitboard of[6][64];

  constexpr EmptyBoardAttacks() noexcept {
    for (const Square from : Bitboard::all()) {
      of[index(PieceType::knight)][index(from)] = knight_attacks(from);
      of[index(PieceType::bishop)][index(from)] = bishop_reach(from);
      of[index(PieceType::rook)][index(from)] = rook_reach(from);
      of[index(PieceType::queen)][index(from)] = bishop_reach(from) | rook_reach(from);
      of[index(PieceType::king)][index(from)] = king_attacks(from);
    }
  }
};

inline constexpr EmptyBoardAttacks empty_board_attacks;

// Those of `pieces` that attack `to`. They are all of one `type`, which is not the pawn. Nothing
// branches on the type, which a processor cannot guess from one move of a game to the next.
CHESSRULES_DETAIL_INLINE constexpr Bitboard pieces_attacking(Square to, PieceType type,
                                                             Bitboard pieces,
                                                             Bitboard occupied) noexcept {
  pieces &= empty_board_attacks.of[index(type)][index(to)];
  if (pieces.empty()) return pieces;
  // Seldom are more than two in line with the target, so the outermost are tried with no loop.
  const auto if_free = [&](Square from) {
    return between(to, from).intersects(occupied) ? Bitboard() : Bitboard(from);
  };
  Bitboard attackers = if_free(pieces.first()) | if_free(pieces.last());
  for (const Square from : pieces - Bitboard(pieces.first(), pieces.last())) {
    attackers |= if_free(from);
  }
  return attackers;
}

// The mover's pieces of `type` on `origins` that may go to `to` without castling, if the king's
// safety is left aside.
CHESSRULES_DETAIL_INLINE constexpr Bitboard pseudo_legal_movers(const Placement& board,
                                                                const State& state, PieceType type,
                                                                Bitboard origins,
                                                                Square to) noexcept {
  if (type == PieceType::pawn) return pawns_reaching(board, state, to) & origins;
  if (board.of(state.mover).contains(to)) return {};
  return pieces_attacking(to, type, board.of(state.mover, type) & origins, board.occupied());
}

constexpr Bitboard legal_movers(const Placement& board, const State& state, PieceType type,
                                Bitboard origins, Square to) noexcept {
  Bitboard movers;
  for (const Square from : pseudo_legal_movers(board, state, type, origins, to)) {
    if (checkers_after(board, state.mover, tag_between(board, type, from, to), from, to).empty()) {
      movers |= Bitboard(from);
    }
  }
  return movers;
}

// The move of the only such piece, if it is legal and no promotion; or else Move{}.
CHESSRULES_DETAIL_INLINE constexpr Move sole_move(const Placement& board, const State& state,
                                                  PieceType type, Bitboard origins,
                                                  Square to) noexcept {
  if (type == PieceType::pawn && end_ranks.contains(to)) return {};
  const Bitboard movers = pseudo_legal_movers(board, state, type, origins, to);
  if (movers.empty() || several(movers)) return {};
  const Square from = movers.first();
  const MoveTag tag = tag_between(board, type, from, to);
  return checkers_after(board, state.mover, tag, from, to).empty() ? make_move(from, to, tag)
                                                                   : Move{};
}

}  // namespace chessrules::detail
