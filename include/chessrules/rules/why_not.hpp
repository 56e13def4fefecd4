// Why a move is illegal. Nothing here runs until a move has been refused.
//
// The first fault in this order is the one reported: whose piece it is, how it moves, what is in
// its way, the king's safety, the promotion. So promotion_missing means that nothing else is wrong.
#pragma once

#include "why_not_king.hpp"
#include "why_not_movement.hpp"

#include <optional>

namespace chessrules::detail {

// Whether a move from `from` to `to` is legal, if it is not read as castling.
CHESSRULES_DETAIL_COLD constexpr Result<void> check_step(
    const Placement& board, const State& state, Square from, Square to,
    std::optional<PieceType> promotion) noexcept {
  if (const auto fit = check_owner(board, state.mover, from); !fit) return fit;
  if (const auto fit = check_movement(board, state, from, to); !fit) return fit;
  const Move move = step_between(board, from, to);
  if (const auto fit = check_king_safety(board, state.mover, move); !fit) return fit;
  return check_promotion(board.type_at(from), from, to, promotion);
}

constexpr Refusal no_move_at_all() noexcept {
  return Refusal(ErrorCode::null_move, {"That is no move, and a player may not pass."})
      .under("1.2");
}

// A variant has its own answers to `castling_fault(side)` and `step_check()`.
template <class CastlingFault, class StepCheck>
constexpr Error first_fault(const Placement& board, Color us, Move move,
                            CastlingFault castling_fault, StepCheck step_check) noexcept {
  const Square from = move.from();
  const Square to = move.to();
  if (const auto fit = check_owner(board, us, from); !fit) return fit.error();
  const auto stale = [from, to](std::initializer_list<Phrase> reason) -> Error {
    return Refusal(ErrorCode::stale_move,
                   {"The move from ", from, " to ", to, " does not belong to this position"})
        .say(reason)
        .under("3.10")
        .blaming(Bitboard(from, to));
  };
  if (board.type_at(from) != mover_of(move)) {
    return stale({": it is a ", mover_of(move), "'s move, and a ", board.type_at(from),
                  " stands on ", from, "."});
  }
  if (tag_of(move) == MoveTag::castling) {
    const Bitboard landings = home_rank(us) & (Bitboard(File::c) | Bitboard(File::g));
    if (landings.contains(to)) return castling_fault(side_of_castling(move));
    return stale({": no castling ends on ", to, "."});
  }
  if (const auto fit = step_check(); !fit) return fit.error();
  return stale({": here it is another kind of pawn move."});
}

// `move` may be any 16 bits, and must be illegal.
CHESSRULES_DETAIL_COLD constexpr Error why_not(const Placement& board, const State& state,
                                               Move move) noexcept {
  if (move == Move{}) return no_move_at_all();
  const Error fault = first_fault(
      board, state.mover, move,
      [&](CastlingSide side) { return why_not_castle(board, state, side); },
      [&] { return check_step(board, state, move.from(), move.to(), move.promotion()); });
  return about_move(fault, board, move.from(), move.to());
}

[[noreturn]] CHESSRULES_DETAIL_COLD inline void fail_for_move(const Placement& board,
                                                              const State& state, Move move) {
  fail(why_not(board, state, move));
}

[[noreturn]] CHESSRULES_DETAIL_COLD inline void fail_for_wrong_undo() {
  fail(Error(ErrorCode::wrong_undo_token,
             "The token is not that of the move that led to this position."));
}

}  // namespace chessrules::detail
