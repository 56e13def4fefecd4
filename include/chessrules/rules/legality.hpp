// Questions about one move, answered without generating the others.
#pragma once

#include "castling.hpp"
#include "king_safety.hpp"
#include "move.hpp"
#include "state.hpp"

namespace chessrules::detail {

// The rook with which the mover keeps the right to castle on `side`, or no square.
constexpr Bitboard castling_rook(const Placement& board, const State& state,
                                 CastlingSide side) noexcept {
  return state.castlers & board.of(state.mover) & wing(board.king(state.mover), side);
}

constexpr bool is_legal_castling(const Placement& board, const State& state, Move move) noexcept {
  const Square king = board.king(state.mover);
  const Bitboard rook = castling_rook(board, state, side_of_castling(move));
  if (rook.empty()) return false;
  const CastlingPath path(king, rook.first());
  if (move != path.move() || path.must_be_empty().intersects(board.occupied())) return false;
  const KingThreats threats = threats_to(board, state.mover);
  return threats.checkers.empty() && !threats.pinned.intersects(rook) &&
         unsafe_for_king(board, state.mover, path.king_walk()).empty();
}

// Whether the piece that `move` names may go that way, if its king's safety is left aside. The
// piece must stand there, and the move must not be castling.
constexpr bool is_pseudo_legal(const Placement& board, const State& state, Move move) noexcept {
  const Color us = state.mover;
  const Square from = move.from();
  const Square to = move.to();
  const MoveTag tag = tag_of(move);
  const Bitboard occupied = board.occupied();
  const int distance = static_cast<int>(to) - static_cast<int>(from);
  if (mover_of(move) != PieceType::pawn) {
    return (attacks({us, mover_of(move)}, from, occupied) - board.of(us)).contains(to);
  }
  if (tag == MoveTag::en_passant) {
    return state.can_take_en_passant && to == state.passed_square &&
           pawn_attacks(us, from).contains(to);
  }
  if (tag == MoveTag::double_step) {
    return rank_of(from) == relative_rank(us, Rank::second) && distance == 2 * forward(us) &&
           !occupied.intersects(Bitboard(to, offset(from, forward(us))));
  }
  if (end_ranks.contains(to) ? tag <= MoveTag::promotion : tag != MoveTag::pawn) return false;
  if (distance == forward(us)) return !occupied.contains(to);
  return (pawn_attacks(us, from) & board.of(opposite(us))).contains(to);
}

// The pieces that would attack the mover's king after a move that fits its piece.
constexpr Bitboard checkers_after(const Placement& board, Color us, Move move) noexcept {
  if (tag_of(move) == MoveTag::king) {
    return board.attackers(move.to(), opposite(us), board.occupied() - Bitboard(move.from()));
  }
  const Square victim = tag_of(move) == MoveTag::en_passant ? en_passant_victim(move) : move.to();
  return checkers_after(board, us, move.from(), move.to(), victim);
}

constexpr bool is_legal(const Placement& board, const State& state, Move move) noexcept {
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
  bool check = attacks({us, striker}, striker_square, occupied).contains(their_king);
  for (const Square sniper : board.snipers(their_king, us) - left) {
    check = check || !between(their_king, sniper).intersects(occupied);
  }
  return check;
}

}  // namespace chessrules::detail
