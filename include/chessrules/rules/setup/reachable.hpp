// Signs that no game can reach a playable position. A position without them may still be
// unreachable, but none that a game can reach is ever refused.
#pragma once

#include "../backward/move_origins.hpp"
#include "../backward/uncastling.hpp"
#include "../position/position.hpp"
#include "promoted_material.hpp"

namespace chessrules::detail {

// A part of `squares` that still passes `holds`, and in which each square was found to be needed.
// The last call that returned true was given that part, unless it is the whole.
template <class Test>
constexpr Bitboard needed_among(Bitboard squares, const Test& holds) {
  if (several(squares) && holds(Bitboard())) return {};
  for (const Square square : Bitboard(squares)) {
    if (holds(squares - Bitboard(square))) squares -= Bitboard(square);
  }
  return squares;
}

// Ends a noun: " on a1", or "s on a1, c1 and h1". A long list is cut short.
CHESSRULES_DETAIL_COLD constexpr Refusal& say_squares(Refusal& refusal, Bitboard squares) noexcept {
  const char* link = several(squares) ? "s on " : " on ";
  for (int left = squares.size() > 5 ? 3 : squares.size(); left > 0; --left) {
    refusal.say({link, squares.first()});
    squares -= Bitboard(squares.first());
    link = several(squares) ? ", " : " and ";
  }
  return squares.empty() ? refusal : refusal.say({" and ", squares.size(), " more"});
}

// Adds to `why` the castling rights that it rests on.
CHESSRULES_DETAIL_COLD constexpr Error given_rights(const Error& why, const Placement& board,
                                                    Bitboard rooks) noexcept {
  if (rooks.empty()) return why;
  const std::string_view words = why.message_view();
  Refusal refusal(why.code(), {words.substr(0, words.size() - 1), ", given the castling right"});
  for (const Square rook : rooks) refusal.blaming(board.king(board.piece_at(rook).color));
  say_squares(refusal, rooks).say({"."}).blaming(why.squares() | rooks);
  return refusal.under(why.article().data());  // NOLINT(*-data-usage): an article is a literal.
}

// `rooks` must be some of the position's castling rooks.
CHESSRULES_DETAIL_COLD constexpr Position with_rights(const Position& position,
                                                      Bitboard rooks) noexcept {
  Setup setup = position.to_setup();
  setup.castling_rooks = rooks;
  return Access::assemble<Position>(Access::placement(position), state_of(setup));
}

constexpr Result<void> check_material(const Placement& board, Color color) noexcept {
  const int count = count_pawns_and_promoted(board, color);
  if (count <= pawns_at_start) return {};
  const Bitboard pawns = board.of(color, PieceType::pawn);
  Bitboard counted = pawns;
  for (const PieceGroup& group : piece_groups) {
    if (group.surplus(board, color) > 0) counted |= board.of(color, group.type) & group.squares;
  }
  const bool only_pawns = counted == pawns;
  return Refusal(ErrorCode::impossible_material,
                 {color, only_pawns ? " has " : " has at least ", count,
                  only_pawns ? " pawns" : " pawns and promoted pieces together",
                  ", but a side starts with only 8 pawns."})
      .under("2.2")
      .blaming(counted);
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

  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE constexpr bool can_be_any() const noexcept {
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

CHESSRULES_DETAIL_COLD constexpr Result<void> check_last_move(const Position& position) noexcept {
  const Placement& board = Access::placement(position);
  const Color us = position.side_to_move();
  const LastMove last(position);
  if (const std::optional<Square> passed = position.double_step_square()) {
    if (last.can_be_double_step(*passed)) return {};
    const Square pawn = offset(*passed, -forward(us));
    const Bitboard before = board.occupied() ^ Bitboard(pawn, offset(*passed, forward(us)));
    return Refusal(ErrorCode::impossible_check,
                   {"The en passant square ", *passed, " is impossible: ", us,
                    " would have been in check already, before ", opposite(us), "'s double step."})
        .under("3.9")
        .blaming(Bitboard(pawn, *passed) | board.attackers(board.king(us), opposite(us), before));
  }
  if (!position.is_check() || last.can_be_any()) return {};
  const Bitboard rights = needed_among(position.castling_rooks(), [&](Bitboard rooks) {
    return !LastMove(with_rights(position, rooks)).can_be_any();
  });
  Refusal refusal(ErrorCode::impossible_check, {"The check is impossible: no move by ",
                                                opposite(us), " can have given check with "});
  return given_rights(naming(refusal.under("3.9"), board, position.checkers()), board, rights);
}

// Calls `note` with the Result of each check, given a setup whose rights and counters fit. Only the
// games that move as chess does are examined.
template <SetupKind S, class Note>
constexpr void check_reachable(const S& setup, const Note& note) {
  if (!Rules<S>::features(variant_of(setup)).moves_as_chess) return;
  for (const Color color : colors) note(check_material(Access::placement(setup.board), color));
  if (const auto position = Position::from_setup(static_cast<Setup>(setup)))
    note(check_last_move(*position));
}

}  // namespace chessrules::detail
