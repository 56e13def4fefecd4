/// @file
/// Choosing among the legal moves.
#pragma once

#include "generator.hpp"
#include "legality.hpp"

#include <cstdint>

namespace chessrules {

/// A class of legal moves. `captures_and_promotions` and `quiet` share no move and cover all.
enum class MoveClass : std::uint8_t {
  all,                      ///< Every legal move.
  captures_and_promotions,  ///< Captures, en passant among them, and every promotion.
  quiet,                    ///< Moves that neither capture nor promote, castling among them.
  checks,                   ///< Moves that give check, whatever else they do.
};

/// Which of the legal moves are wanted. A move must meet every field.
/// @snippet rules.cpp filter
struct MoveFilter {
  MoveClass only = MoveClass::all;  ///< The class of the moves.
  Bitboard from = Bitboard::all();  ///< Where BasicMove::from() may be.
  Bitboard to = Bitboard::all();    ///< Where BasicMove::to() may be.
};

namespace detail {

// Passes on to another sink what a filter lets through.
template <class Sink>
class FilterSink {
 public:
  constexpr FilterSink(const Placement& board, const State& state, const MoveFilter& filter,
                       Sink sink) noexcept
      : board_(&board), state_(&state), filter_(filter), plain_targets_(filter.to), sink_(sink) {
    if (filter.only == MoveClass::captures_and_promotions) plain_targets_ &= board.occupied();
    if (filter.only == MoveClass::quiet) plain_targets_ -= board.occupied();
    if (filter.only != MoveClass::checks) return;
    their_king_ = board.king(opposite(state.mover));
    screens_ = discoverers_of(board, state.mover);
  }

  CHESSRULES_DETAIL_INLINE constexpr void piece_moves(MoveTag tag, Square from, Bitboard targets) {
    if (!filter_.from.contains(from)) return;
    targets &= plain_targets_;
    if (filter_.only != MoveClass::checks) return sink_.piece_moves(tag, from, targets);
    if (!screens_.contains(from)) targets &= checking_squares(static_cast<PieceType>(tag));
    for (const Square to : targets) pass_if_check(make_move(from, to, tag));
  }

  CHESSRULES_DETAIL_INLINE constexpr void pawn_moves(MoveTag tag, int step, Bitboard targets) {
    targets &= plain_targets_ & stepped(filter_.from, step);
    if (filter_.only != MoveClass::checks) return sink_.pawn_moves(tag, step, targets);
    if (tag < MoveTag::promotion) {
      targets &= checking_squares(PieceType::pawn) | stepped(screens_, step);
    }
    for (const Square to : targets) pass_if_check(make_move(offset(to, -step), to, tag));
  }

  constexpr void promotions(int step, Bitboard targets) {
    if (filter_.only == MoveClass::quiet) return;
    targets &= filter_.to & stepped(filter_.from, step);
    if (filter_.only != MoveClass::checks) return sink_.promotions(step, targets);
    for (const PieceType type : promotion_choices) pawn_moves(promotion_tag(type), step, targets);
  }

  constexpr void special(Move move) {
    if (!filter_.from.contains(move.from()) || !filter_.to.contains(move.to())) return;
    if (filter_.only == MoveClass::checks) return pass_if_check(move);
    const MoveClass its_class =
        tag_of(move) == MoveTag::castling ? MoveClass::quiet : MoveClass::captures_and_promotions;
    if (filter_.only == MoveClass::all || filter_.only == its_class) sink_.special(move);
  }

  [[nodiscard]] constexpr bool done() const noexcept { return sink_.done(); }

  // Lets the generator skip its dearest step, finding where the king is safe.
  [[nodiscard]] constexpr bool ignores_king(Square king, Bitboard steps) const noexcept {
    return !filter_.from.contains(king) || (filter_.only == MoveClass::captures_and_promotions &&
                                            !steps.intersects(plain_targets_));
  }

  [[nodiscard]] constexpr Sink inner() const noexcept { return sink_; }

 private:
  // From where one of the mover's pieces would attack the other king.
  [[nodiscard]] constexpr Bitboard checking_squares(PieceType type) const noexcept {
    return attacks({opposite(state_->mover), type}, their_king_, board_->occupied());
  }

  constexpr void pass_if_check(Move move) {
    if (gives_check(*board_, *state_, move)) sink_.special(move);
  }

  const Placement* board_;
  const State* state_;
  MoveFilter filter_;
  Bitboard plain_targets_;
  Square their_king_{};  // Only for checks, like the next.
  Bitboard screens_;     // The pieces whose move may uncover a check.
  Sink sink_;
};

template <class Sink>
constexpr Sink generate(const Placement& board, const State& state, Sink sink,
                        const MoveFilter& filter) {
  return generate(board, state, FilterSink<Sink>(board, state, filter, sink)).inner();
}

}  // namespace detail
}  // namespace chessrules
