/// @file
/// Choosing among the legal moves.
#pragma once

#include "check_squares.hpp"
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
  Bitboard from = Bitboard::all();  ///< Where BasicMove::from() may be. If limited, no drop fits.
  Bitboard to = Bitboard::all();    ///< Where BasicMove::to() may be.
};

namespace detail {

// Passes on to another sink what a filter lets through. The code for checks is most of it, and can
// be left out.
template <class Sink, bool MayWantChecks = true>
class FilterSink {
 public:
  // `checks` is needed only for MoveClass::checks.
  constexpr FilterSink(const Placement& board, const State& state, const MoveFilter& filter,
                       const CheckSquares* checks, Sink sink) noexcept
      : board_(&board),
        state_(&state),
        filter_(filter),
        plain_targets_(filter.to),
        checks_(checks),
        sink_(sink) {
    if (filter.only == MoveClass::captures_and_promotions) plain_targets_ &= board.occupied();
    if (filter.only == MoveClass::quiet) plain_targets_ -= board.occupied();
  }

  CHESSRULES_DETAIL_INLINE constexpr void piece_moves(MoveTag tag, Square from, Bitboard targets) {
    if (!filter_.from.contains(from)) return;
    targets &= plain_targets_;
    if (!wants_checks()) return sink_.piece_moves(tag, from, targets);
    targets &= checks_->for_piece(tag, from);
    for (const Square to : targets) pass_if_check(make_move(from, to, tag));
  }

  CHESSRULES_DETAIL_INLINE constexpr void pawn_moves(MoveTag tag, int step, Bitboard targets) {
    targets &= plain_targets_ & stepped(filter_.from, step);
    if (!wants_checks()) return sink_.pawn_moves(tag, step, targets);
    if (tag < MoveTag::promotion) targets &= checks_->for_pawns(step);
    for (const Square to : targets) pass_if_check(make_move(offset(to, -step), to, tag));
  }

  constexpr void promotions(int step, Bitboard targets) {
    if (filter_.only == MoveClass::quiet) return;
    targets &= filter_.to & stepped(filter_.from, step);
    if (!wants_checks()) return sink_.promotions(step, targets);
    for (const PieceType type : promotion_choices) pawn_moves(promotion_tag(type), step, targets);
  }

  constexpr void special(Move move) {
    if (!filter_.from.contains(move.from()) || !filter_.to.contains(move.to())) return;
    if (wants_checks()) return pass_if_check(move);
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
  [[nodiscard]] constexpr bool wants_checks() const noexcept {
    return MayWantChecks && filter_.only == MoveClass::checks;
  }

  constexpr void pass_if_check(Move move) {
    if (gives_check(*board_, *state_, move)) sink_.special(move);
  }

  const Placement* board_;
  const State* state_;
  MoveFilter filter_;
  Bitboard plain_targets_;
  const CheckSquares* checks_;
  Sink sink_;
};

template <class Sink>
constexpr Sink generate(const Placement& board, const State& state, Sink sink,
                        const MoveFilter& filter) {
  const auto run = [&](const CheckSquares* checks) {
    return generate(board, state, FilterSink<Sink>(board, state, filter, checks, sink)).inner();
  };
  if (filter.only != MoveClass::checks) return run(nullptr);
  const CheckSquares checks(board, state.mover);
  return run(&checks);
}

}  // namespace detail
}  // namespace chessrules
