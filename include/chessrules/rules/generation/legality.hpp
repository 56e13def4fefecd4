// Questions about one move, answered without generating the others.
#pragma once

#include "../moves/castling.hpp"
#include "../moves/move.hpp"
#include "../position/state.hpp"
#include "king_safety.hpp"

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

CHESSRULES_DETAIL_NOINLINE constexpr bool is_legal_castling(const Placement& board,
                                                            const State& state,
                                                            Move move) noexcept {
  const Square king = board.king(state.mover);
  const Bitboard rook = castling_rook(board, state.castlers, state.mover, side_of_castling(move));
  if (rook.empty()) return false;
  const CastlingPath path(king, rook.first());
  if (move != path.move() || path.must_be_empty().intersects(board.occupied())) return false;
  // Without the rook, since in Chess960 it may be all that shields the king.
  const Bitboard blockers = board.occupied() - Bitboard(king) - rook;
  Bitboard attackers;
  for (const Square square : path.king_walk() | Bitboard(king)) {
    attackers |=
        unblocked(attackers_in_range(board, state.mover, square) & board.of(opposite(state.mover)),
                  square, blockers);
  }
  return attackers.empty();
}

// The mover's pawns that may go to `to` (Article 3.7), if the king's safety is left aside.
CHESSRULES_DETAIL_INLINE constexpr Bitboard pawns_reaching(const Placement& board,
                                                           const State& state, Square to) noexcept {
  const Color them = opposite(state.mover);
  const Bitboard pawns = board.of(state.mover, PieceType::pawn);
  if (board.of(them).contains(to) || (state.can_take_en_passant && to == state.passed_square)) {
    return pawn_attacks(them, to) & pawns;
  }
  const Bitboard one_back = ahead(them, Bitboard(to) - board.occupied());
  const Bitboard passed = one_back & Bitboard(relative_rank(state.mover, Rank::third));
  return (one_back | ahead(them, passed - board.occupied())) & pawns;
}

// The tag of a move by a piece of `type` that neither castles nor promotes. It is not checked.
CHESSRULES_DETAIL_INLINE constexpr MoveTag tag_between(const Placement& board, PieceType type,
                                                       Square from, Square to) noexcept {
  if (type != PieceType::pawn) return plain_tag(type);
  const unsigned difference = index(from) ^ index(to);
  if (difference % 8 != 0) {
    return board.occupied().contains(to) ? MoveTag::pawn : MoveTag::en_passant;
  }
  return difference == 16 ? MoveTag::double_step : MoveTag::pawn;
}

// Such a move by the piece on `from`.
constexpr Move step_between(const Placement& board, Square from, Square to) noexcept {
  return make_move(from, to, tag_between(board, board.type_at(from), from, to));
}

// Whether `move` is legal if the king's safety is left aside. The piece that it names must stand
// there, and it must not be castling.
CHESSRULES_DETAIL_INLINE constexpr bool is_pseudo_legal(const Placement& board, const State& state,
                                                        Move move) noexcept {
  const Color us = state.mover;
  const Square from = move.from();
  const Square to = move.to();
  if (mover_of(move) != PieceType::pawn) {
    // Nothing branches on the type, which a processor cannot guess.
    const Bitboard targets =
        empty_board_attacks.of[index(mover_of(move))][index(from)] - board.of(us);
    return targets.contains(to) && !between(from, to).intersects(board.occupied());
  }
  return pawns_reaching(board, state, to).contains(from) &&
         (end_ranks.contains(to) ? tag_of(move) > MoveTag::promotion
                                 : tag_of(move) == tag_between(board, PieceType::pawn, from, to));
}

// The pieces that would attack the mover's king after a pseudo-legal move.
CHESSRULES_DETAIL_INLINE constexpr Bitboard checkers_after(const Placement& board, Color us,
                                                           MoveTag tag, Square from,
                                                           Square to) noexcept {
  const Square king = tag == MoveTag::king ? to : board.king(us);
  const Square victim = tag == MoveTag::en_passant ? offset(to, -forward(us)) : to;
  return attackers_after(board, us, king, from, to, victim);
}

CHESSRULES_DETAIL_INLINE constexpr Bitboard checkers_after(const Placement& board, Color us,
                                                           Move move) noexcept {
  return checkers_after(board, us, tag_of(move), move.from(), move.to());
}

CHESSRULES_DETAIL_INLINE constexpr bool is_legal(const Placement& board, const State& state,
                                                 Move move) noexcept {
  if (tag_of(move) == MoveTag::castling) return is_legal_castling(board, state, move);
  return board.of(state.mover, mover_of(move)).contains(move.from()) &&
         is_pseudo_legal(board, state, move) && checkers_after(board, state.mover, move).empty();
}

// `move` must be legal.
constexpr bool is_capture(const Placement& board, const State& state, Move move) noexcept {
  return board.of(opposite(state.mover)).contains(move.to()) || tag_of(move) == MoveTag::en_passant;
}

// `move` must be legal.
constexpr bool gives_check(const Placement& board, const State& state, Move move) noexcept {
  const Color us = state.mover;
  const Square their_king = board.king(opposite(us));
  Bitboard left(move.from());
  Bitboard landed(move.to());
  PieceType striker = move.promotion().value_or(mover_of(move));
  Square striker_square = move.to();
  if (tag_of(move) == MoveTag::en_passant) {
    left |= Bitboard(en_passant_victim(move));
  } else if (tag_of(move) == MoveTag::castling) {
    const CastlingPath path = path_of(move, state.castlers);
    left |= Bitboard(path.rook);
    landed |= Bitboard(path.rook_to);
    striker = PieceType::rook;
    striker_square = path.rook_to;
  }
  const Bitboard occupied = (board.occupied() - left) | landed;
  const Bitboard in_range = striker == PieceType::pawn
                                ? pawn_attacks(us, striker_square)
                                : empty_board_attacks.of[index(striker)][index(striker_square)];
  const Bitboard strikers = in_range.contains(their_king) ? Bitboard(striker_square) : Bitboard();
  return !unblocked((board.snipers(their_king, us) - left) | strikers, their_king, occupied)
              .empty();
}

}  // namespace chessrules::detail
