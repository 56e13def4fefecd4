// Signs that no game can reach a playable position. A position without them may still be
// unreachable, but none that a game can reach is ever refused.
#pragma once

#include "../backward/move_origins.hpp"
#include "../backward/uncastling.hpp"
#include "../position/position.hpp"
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

// Whether a move of the waiting side can have led to a position: whether it has an un-move.
class LastMove {
 public:
  constexpr explicit LastMove(const Position& position) noexcept
      : position_(position),
        board_(Access::placement(position)),
        waiting_(opposite(position.side_to_move())),
        origins_(board_, waiting_) {}

  [[nodiscard]] constexpr bool can_be_double_step(Square passed) const noexcept {
    return !origins_.of_double_step(offset(passed, forward(waiting_))).empty();
  }

  [[nodiscard]] constexpr bool can_be_any() const noexcept {
    // A rook that keeps its castling right has not moved, and neither has its king.
    const Bitboard unmoved = Access::state(position_).castlers & board_.of(waiting_);
    for (const Square to : board_.of(waiting_) - unmoved) {
      if (can_end_on(to)) return true;
    }
    bool castled = false;
    if (unmoved.empty()) {
      for_each_uncastling(position_, waiting_, [&](const CastlingPath&) { castled = true; });
    }
    return castled;
  }

 private:
  [[nodiscard]] constexpr bool can_end_on(Square to) const noexcept {
    const PieceType type = board_.type_at(to);
    if (type == PieceType::pawn) {
      return !origins_.of_pawn(to).empty() || !origins_.of_en_passant(to).empty() ||
             can_be_unnoted_double_step(to);
    }
    const bool promoted = can_promote_to(type) && home_rank(opposite(waiting_)).contains(to);
    return !origins_.of_piece(type, to).empty() || (promoted && !origins_.of_pawn(to).empty());
  }

  // Had the double step allowed en passant, the position would have that right.
  [[nodiscard]] constexpr bool can_be_unnoted_double_step(Square to) const noexcept {
    return !origins_.of_double_step(to).empty() &&
           en_passant_capturers(board_, opposite(waiting_), offset(to, -forward(waiting_))).empty();
  }

  const Position& position_;
  const Placement& board_;
  Color waiting_;
  MoveOrigins origins_;
};

constexpr Result<void> check_last_move(const Position& position) noexcept {
  const Placement& board = Access::placement(position);
  const Color us = position.side_to_move();
  const LastMove last(position);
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

// Calls `note` with the Result of each check, given a setup whose rights and counters fit. Only the
// games that move as chess does are examined.
template <SetupKind S, class Note>
constexpr void check_reachable(const S& setup, const Note& note) {
  const ChessVariant variant = variant_of(setup);
  if (variant != ChessVariant::standard && variant != ChessVariant::three_check &&
      variant != ChessVariant::king_of_the_hill) {
    return;
  }
  for (const Color color : colors) note(check_material(Access::placement(setup.board), color));
  if (const auto position = Position::from_setup(static_cast<Setup>(setup)))
    note(check_last_move(*position));
}

}  // namespace chessrules::detail
