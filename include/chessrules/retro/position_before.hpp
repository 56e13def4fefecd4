/// @file
/// Taking back an un-move.
#pragma once

#include "../rules/backward/retract.hpp"
#include "legal_unmoves.hpp"

namespace chessrules {
namespace detail {

template <class Tracker>
constexpr bool is_legal_unmove(const BasicPosition<Tracker>& position, Unmove unmove) noexcept {
  const auto stop_at_it = [unmove](Unmove other) {
    return other == unmove ? Flow::stop : Flow::proceed;
  };
  return for_each_legal_unmove(position, {.uncaptures = unmove.captured.has_value()}, stop_at_it) ==
         Flow::stop;
}

constexpr Error why_not_unmove(Unmove unmove) noexcept {
  const Move move = unmove.move;
  return Refusal(ErrorCode::illegal_unmove, {"That move from ", move.from(), " to ", move.to(),
                                             " cannot have led to this position."})
      .blaming(Bitboard(move.from(), move.to()));
}

}  // namespace detail

/// The position in which `unmove` was played. Throws BadResultAccess unless it is among
/// legal_unmoves().
///
/// Of the positions that would do, this is the one with the fewest rights: the castling rights of
/// `position`, and the one right that castling or en passant needs. Each counter goes back as far
/// as its least value. Before a capture or a pawn move the halfmove clock is unknown, and is 0.
/// @snippet retro.cpp unmoves
template <class Tracker>
[[nodiscard]] constexpr Position position_before(const BasicPosition<Tracker>& position,
                                                 Unmove unmove) {
  if (!detail::is_legal_unmove(position, unmove)) detail::fail(detail::why_not_unmove(unmove));
  return detail::retract(position, unmove.move, unmove.captured, unmove.castling_rook);
}

/// The position in which `unmove` was played, which must be among legal_unmoves() (asserted). It
/// spares a search the check of position_before(), which looks through those un-moves.
template <class Tracker>
[[nodiscard]] constexpr Position position_before_unchecked(const BasicPosition<Tracker>& position,
                                                           Unmove unmove) noexcept {
  assert(detail::is_legal_unmove(position, unmove) ||
         detail::explain(detail::why_not_unmove(unmove)));
  return detail::retract(position, unmove.move, unmove.captured, unmove.castling_rook);
}

}  // namespace chessrules
