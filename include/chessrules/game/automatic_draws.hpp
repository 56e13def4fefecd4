#pragma once

// The draws that come by counting, and need no claim (Article 9.6).

#include "history.hpp"

#include <optional>

namespace chessrules::detail {

// Where captured pieces come back, no capture or pawn move is progress.
template <PositionKind P>
constexpr bool has_move_rules(const P& position) noexcept {
  return !features_of(position).has_pockets;
}

// Those that count toward the move rules.
template <PositionKind P>
constexpr int counted_plies(const P& position) noexcept {
  return has_move_rules(position) ? position.halfmove_clock() : 0;
}

// For a position that has come about `occurrences` times, and in which the mover has a move.
template <PositionKind P>
CHESSRULES_DETAIL_INLINE constexpr std::optional<Termination> draw_by_count(
    const P& position, int occurrences) noexcept {
  constexpr int seventy_five_moves_in_plies = 150;
  if (occurrences >= 5) return Termination::fivefold_repetition;
  if (counted_plies(position) >= seventy_five_moves_in_plies)
    return Termination::seventy_five_moves;
  return std::nullopt;
}

// Whether a line that comes to `position` ends there, in a game with that `past`. A line's own
// repetitions need no count: with its loops cut out it still wins, and no clock is higher.
template <PositionKind P>
bool ends_the_line(const P& position, const History<P>& past) noexcept {
  return draw_by_count(position, 1 + past.occurrences(position)).has_value();
}

}  // namespace chessrules::detail
