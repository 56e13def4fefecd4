// Where a piece can have come from. Before a move, the side that did not make it was not in check,
// so going back must leave its king unattacked. Castling rights and en passant rights are left to
// the caller.
#pragma once

#include "../position/placement.hpp"

namespace chessrules::detail {

// A captured piece goes back on the target, where it may shield its king, so the two sets differ.
struct Origins {
  Bitboard quiet;
  Bitboard capturing;

  [[nodiscard]] constexpr bool empty() const noexcept { return (quiet | capturing).empty(); }
};

// The origins of the pieces of `us`, the side that has just moved. Each `to` must hold one of them.
class MoveOrigins {
 public:
  CHESSRULES_DETAIL_INLINE constexpr MoveOrigins(const Placement& board, Color us) noexcept
      : board_(board),
        us_(us),
        their_king_(board.king(opposite(us))),
        occupied_(board.occupied()),
        diagonal_checks_(bishop_attacks(their_king_, occupied_)),
        straight_checks_(rook_attacks(their_king_, occupied_)),
        checkers_(board.attackers(their_king_, us, occupied_)),
        snipers_(board.snipers(their_king_, us)) {}

  // For any `type` but a pawn.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Origins of_piece(PieceType type,
                                                                    Square to) const noexcept {
    const Bitboard squares =
        attacks({us_, type}, to, occupied_) - occupied_ - checking_squares(type);
    Origins origins = without_check(to, {squares, squares});
    // A slider that backs away along the line of its check still gives it.
    if (checkers_.contains(to)) origins.quiet -= line_through(their_king_, to);
    return origins;
  }

  // The single step and the plain captures of a pawn, or of the pawn that was promoted on `to`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Origins of_pawn(Square to) const noexcept {
    const Bitboard squares = pawn_squares();
    return without_check(
        to, {squares & Bitboard(behind(to)), squares & pawn_attacks(opposite(us_), to)});
  }

  // Where the pawn on `to` can have begun a double step: one square or none.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard of_double_step(
      Square to) const noexcept {
    if (rank_of(to) != relative_rank(us_, Rank::fourth) || occupied_.contains(behind(to)))
      return {};
    return without_check(to, {pawn_squares() & Bitboard(behind(behind(to))), {}}).quiet;
  }

  // The captured pawn goes back behind `to`, and needs room for its own double step. Three squares
  // change, which no pin describes, so each origin is tried.
  [[nodiscard]] constexpr Bitboard of_en_passant(Square to) const noexcept {
    Bitboard origins;
    if (rank_of(to) != relative_rank(us_, Rank::sixth) ||
        occupied_.intersects(Bitboard(behind(to), offset(to, forward(us_))))) {
      return origins;
    }
    for (const Square from : pawn_squares() & pawn_attacks(opposite(us_), to)) {
      const Bitboard blockers = occupied_ ^ Bitboard(from, to, behind(to));
      if ((board_.attackers(their_king_, us_, blockers) - Bitboard(to)).empty()) {
        origins |= Bitboard(from);
      }
    }
    return origins;
  }

 private:
  [[nodiscard]] constexpr Square behind(Square square) const noexcept {
    return offset(square, -forward(us_));
  }

  // From where a piece of ours would attack their king.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard checking_squares(
      PieceType type) const noexcept {
    if (type == PieceType::bishop) return diagonal_checks_;
    if (type == PieceType::rook) return straight_checks_;
    if (type == PieceType::queen) return diagonal_checks_ | straight_checks_;
    if (type == PieceType::pawn) return pawn_attacks(opposite(us_), their_king_);
    return type == PieceType::knight ? knight_attacks(their_king_) : king_attacks(their_king_);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard pawn_squares() const noexcept {
    return ~occupied_ - end_ranks - checking_squares(PieceType::pawn);
  }

  // Keeps the origins from which the piece on `to` blocks every other check, and uncovers none.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Origins without_check(
      Square to, Origins origins) const noexcept {
    for (const Square attacker : (checkers_ | snipers_) - Bitboard(to)) {
      const Bitboard path = between(their_king_, attacker);
      if (path.intersects(occupied_ - Bitboard(to))) continue;
      origins.quiet &= path;
      if (!path.contains(to)) origins.capturing &= path;
    }
    return origins;
  }

  const Placement& board_;
  Color us_;
  Square their_king_;
  Bitboard occupied_;
  Bitboard diagonal_checks_;
  Bitboard straight_checks_;
  Bitboard checkers_;
  Bitboard snipers_;
};

}  // namespace chessrules::detail
