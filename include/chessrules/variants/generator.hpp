// Move generation for the variants that rules/generation/generator.hpp cannot serve, since it needs
// a king on each side and no pawn on an end rank. The sinks are the same.
#pragma once

#include "../rules/generation/sinks.hpp"
#include "../rules/moves/move_list.hpp"
#include "parts.hpp"

namespace chessrules::detail::variants {

// No position of any variant has more than 643 moves, so an ordinary MoveList will do. Let the
// mover have k knights and q other pieces, which leaves m = 64 - k - q squares to go to.
//
// Knights aside, one of those squares is reached by at most 13 moves. Off the last rank, these are
// the nearest piece's in 8 directions (a double step and en passant too), and 5 drops. The last
// rank has only 5 directions. If the square is empty, one pawn can promote there: 4 more moves in
// antichess, or 3 more and 4 drops in crazyhouse. If it is not, two pawns can: 8 more at most. With
// 8 moves a knight and 2 for castling, that is at most A = 13m + 8k + 2 = 834 - 13q - 5k.
//
// No piece has more moves than a queen's 27, so there are also at most
// B = 27q + 8k + 5m = 320 + 22q + 3k. The lesser of A and B is at most their weighted mean
// (22A + 13B) / 35 = (22508 - 71k) / 35, which is below 644.
static_assert(max_legal_moves >= 643);

// The moves of the mover's `pawns` to `targets`, en passant and the king's safety aside.
template <class Rules, class Sink>
CHESSRULES_DETAIL_INLINE constexpr void add_pawn_moves(const Parts& position, Bitboard pawns,
                                                       Bitboard targets, Sink& sink) noexcept {
  const Color us = position.us();
  const int up = forward(us);
  const auto empty = ~position.pieces().occupied();
  const auto victims = position.pieces().of(position.them()) & targets;
  const Bitboard front = ahead(us, pawns);
  const auto west = shift<-1>(front) & victims;
  const auto east = shift<1>(front) & victims;
  const auto steps = front & empty & targets;
  const auto passed = ahead(us, pawns & Rules::double_step_ranks(us)) & empty;
  sink.pawn_moves(MoveTag::pawn, up - 1, west - end_ranks);
  sink.pawn_moves(MoveTag::pawn, up + 1, east - end_ranks);
  sink.pawn_moves(MoveTag::pawn, up, steps - end_ranks);
  sink.pawn_moves(MoveTag::double_step, 2 * up, ahead(us, passed) & empty & targets);
  if (!front.intersects(end_ranks)) return;
  for (const int side : {-1, 0, 1}) {
    const auto reached = end_ranks & (side == 0 ? steps : side < 0 ? west : east);
    sink.promotions(up + side, reached);
    if (!Rules::features.has_royal_king)
      sink.pawn_moves(promotion_tag(PieceType::king), up + side, reached);
  }
}

// The same for `movers` of any type but the king.
template <class Rules, class Sink>
constexpr void add_moves(const Parts& position, Bitboard movers, Bitboard targets,
                         Sink& sink) noexcept {
  const Placement& board = position.pieces();
  const auto occupied = board.occupied();
  add_pawn_moves<Rules>(position, board.of(PieceType::pawn) & movers, targets, sink);
  for (const auto from : board.of(PieceType::knight) & movers) {
    sink.piece_moves(MoveTag::knight, from, knight_attacks(from) & targets);
  }
  for (const auto from : board.of(PieceType::bishop) & movers) {
    sink.piece_moves(MoveTag::bishop, from, bishop_attacks(from, occupied) & targets);
  }
  for (const auto from : board.of(PieceType::rook) & movers) {
    sink.piece_moves(MoveTag::rook, from, rook_attacks(from, occupied) & targets);
  }
  for (const auto from : board.of(PieceType::queen) & movers) {
    sink.piece_moves(MoveTag::queen, from, queen_attacks(from, occupied) & targets);
  }
}

// Those of the moves that leave the mover's only king safe.
template <class Rules, class Sink>
constexpr void add_safe_moves(const Parts& position, Bitboard targets, Sink& sink) noexcept {
  const Placement& board = position.pieces();
  const auto king = board.king(position.us());
  const auto threats = threats_to(board, position.us());
  const auto checkers =
      threats.checkers | (king_attacks(king) & board.of(position.them(), PieceType::king));
  if (several(checkers)) return;
  if (!checkers.empty()) targets &= between(king, checkers.first()) | checkers;
  add_moves<Rules>(position, board.of(position.us()) - threats.pinned, targets, sink);
  for (const auto from : threats.pinned) {
    add_moves<Rules>(position, Bitboard(from), targets & line_through(king, from), sink);
  }
}

// The side to move must keep the right.
template <class Rules>
constexpr bool may_castle(const Parts& position, const CastlingPath& path) noexcept {
  const auto others = position.pieces().occupied() - Bitboard(path.king);
  if (path.must_be_empty().intersects(others)) return false;
  for (const Square square : between(path.king, path.king_to) | Bitboard(path.king)) {
    if (!Rules::checkers_on(position, square, others).empty()) return false;
  }
  const auto afterwards = (others - Bitboard(path.rook)) | Bitboard(path.rook_to);
  return Rules::checkers_on(position, path.king_to, afterwards).empty();
}

template <class Rules, class Sink>
CHESSRULES_DETAIL_INLINE constexpr void add_castlings(const Parts& position, Sink& sink) noexcept {
  const Placement& board = position.pieces();
  const Bitboard castlers = position.state.castlers & board.of(position.us());
  for (const Square rook : castlers& board.of(PieceType::rook)) {
    const CastlingPath path((castlers & board.of(PieceType::king)).first(), rook);
    if (may_castle<Rules>(position, path)) sink.special(path.move());
  }
}

// The safe steps to `targets` of the mover's only king, and castling.
template <class Rules, class Sink>
CHESSRULES_DETAIL_INLINE constexpr void add_safe_king_moves(const Parts& position, Bitboard targets,
                                                            Sink& sink) noexcept {
  const Placement& board = position.pieces();
  const auto king = board.king(position.us());
  Bitboard safe;
  for (const auto to : king_attacks(king) & targets) {
    if (Rules::checkers_on(position, to, board.occupied() - Bitboard(king)).empty()) {
      safe |= Bitboard(to);
    }
  }
  sink.piece_moves(MoveTag::king, king, safe);
  add_castlings<Rules>(position, sink);
}

// The moves to `targets` of a side that has no king to keep safe, though it may have kings.
template <class Rules, class Sink>
CHESSRULES_DETAIL_INLINE constexpr void add_unguarded_moves(const Parts& position, Bitboard targets,
                                                            Sink& sink) noexcept {
  add_moves<Rules>(position, position.pieces().of(position.us()), targets, sink);
  for (const auto from : position.pieces().of(position.us(), PieceType::king)) {
    sink.piece_moves(MoveTag::king, from, king_attacks(from) & targets);
  }
}

// The pawns that may take on `passed`.
template <class Rules>
constexpr Bitboard en_passant_takers(const Parts& position, Square passed) noexcept {
  Bitboard takers;
  const auto pawns = position.pieces().of(position.us(), PieceType::pawn);
  for (const auto from : en_passant_attackers(position.us(), pawns, passed)) {
    if (Rules::allows(position, make_move(from, passed, MoveTag::en_passant))) {
      takers |= Bitboard(from);
    }
  }
  return takers;
}

template <class Rules, class Sink>
CHESSRULES_DETAIL_INLINE constexpr void add_en_passant(const Parts& position, Sink& sink) noexcept {
  if (!position.state.can_take_en_passant) return;
  const auto passed = position.state.passed_square;
  for (const auto from : en_passant_takers<Rules>(position, passed)) {
    sink.special(make_move(from, passed, MoveTag::en_passant));
  }
}

}  // namespace chessrules::detail::variants
