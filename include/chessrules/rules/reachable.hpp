// Signs that no game can reach a playable position. A position without them may still be
// unreachable, but none that a game can reach is ever refused.
#pragma once

#include "move_origins.hpp"
#include "position.hpp"
#include "promoted_material.hpp"

namespace chessrules::detail {

constexpr Result<void> check_material(const Placement& board, Color color) noexcept {
  const int count = count_pawns_and_promoted(board, color);
  if (count <= pawns_at_start) return {};
  const Bitboard pawns = board.of(color, PieceType::pawn);
  const bool only_pawns = count == pawns.size();
  Refusal refusal(ErrorCode::impossible_material, {color, " has ", count});
  return refusal
      .say({only_pawns ? " pawns" : " pawns and promoted pieces together",
            ", but a side starts with only 8 pawns."})
      .under("2.2")
      .blaming(only_pawns ? pawns : board.of(color));
}

// Whether a move of the waiting side can have given the check. It asks less than an un-move does:
// a piece may have moved though it keeps a castling right, and castling need not have been legal.
// To ask more would refuse FENs that version 1.0 reads.
class LastMove {
 public:
  constexpr LastMove(const Placement& board, Color waiting) noexcept
      : board_(board), waiting_(waiting), origins_(board, waiting) {}

  [[nodiscard]] constexpr bool can_be_double_step(Square passed) const noexcept {
    return !origins_.of_double_step(offset(passed, forward(waiting_))).empty();
  }

  [[nodiscard]] constexpr bool can_be_any() const noexcept {
    for (const Square to : board_.of(waiting_)) {
      if (can_end_on(to)) return true;
    }
    return can_be_castling(File::g, File::f) || can_be_castling(File::c, File::d);
  }

 private:
  [[nodiscard]] constexpr bool can_end_on(Square to) const noexcept {
    const PieceType type = board_.type_at(to);
    if (type == PieceType::pawn) {
      return !origins_.of_pawn(to).empty() || !origins_.of_double_step(to).empty() ||
             !origins_.of_en_passant(to).empty();
    }
    const bool promoted = can_promote_to(type) && home_rank(opposite(waiting_)).contains(to);
    return !origins_.of_piece(type, to).empty() || (promoted && !origins_.of_pawn(to).empty());
  }

  // Castling checks with the rook alone, in Chess960 too.
  [[nodiscard]] constexpr bool can_be_castling(File king_file, File rook_file) const noexcept {
    const Rank home = relative_rank(waiting_, Rank::first);
    const Bitboard rook = board_.of(PieceType::rook) & Bitboard(make_square(rook_file, home));
    return board_.king(waiting_) == make_square(king_file, home) && !rook.empty() &&
           board_.attackers(board_.king(opposite(waiting_)), waiting_, board_.occupied()) == rook;
  }

  const Placement& board_;
  Color waiting_;
  MoveOrigins origins_;
};

constexpr Result<void> check_last_move(const Position& position) noexcept {
  const Placement& board = Access::placement(position);
  const Color us = position.side_to_move();
  const LastMove last(board, opposite(us));
  if (const std::optional<Square> passed = position.double_step_square()) {
    if (last.can_be_double_step(*passed)) return {};
    return Refusal(ErrorCode::impossible_check,
                   {"The check is impossible: ", us, " would have been in check already, before ",
                    opposite(us), "'s double step past ", *passed, "."})
        .under("3.9")
        .blaming(position.is_check() ? position.checkers() : Bitboard(*passed));
  }
  if (!position.is_check() || last.can_be_any()) return {};
  return naming(Refusal(ErrorCode::impossible_check, {"The check is impossible: no move by ",
                                                      opposite(us), " can have given check with "})
                    .under("3.9"),
                board, position.checkers());
}

constexpr Result<void> check_reachable(const Position& position) noexcept {
  for (const Color color : colors) {
    if (const auto fit = check_material(Access::placement(position), color); !fit) return fit;
  }
  return check_last_move(position);
}

}  // namespace chessrules::detail
