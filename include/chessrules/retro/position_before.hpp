/// @file
/// Taking back an un-move.
#pragma once

#include "../rules/retract.hpp"
#include "legal_unmoves.hpp"

namespace chessrules {

/// The position in which `unmove` was played. It must be among legal_unmoves() (asserted).
///
/// Of the positions that would do, this is the one with the fewest rights: the castling rights of
/// `position`, and the one right that castling or en passant needs. Each counter goes back as far
/// as its least value. Before a capture or a pawn move the halfmove clock is unknown, and is 0.
/// @snippet retro.cpp unmoves
template <class Tracker>
[[nodiscard]] constexpr Position position_before(const BasicPosition<Tracker>& position,
                                                 Unmove unmove) noexcept {
  assert(for_each_legal_unmove(position, {.uncaptures = unmove.captured.has_value()},
                               [unmove](Unmove other) {
                                 return other == unmove ? Flow::stop : Flow::proceed;
                               }) == Flow::stop);
  return detail::retract(position, unmove.move, unmove.captured, unmove.castling_rook);
}

}  // namespace chessrules
