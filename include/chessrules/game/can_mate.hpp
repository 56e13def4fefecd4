/// @file
/// Whether a side can still mate by any series of legal moves (Articles 5.1.2, 5.2.2 and 6.9).
#pragma once

#include "mate/plainly_dead.hpp"
#include "mate/schedule.hpp"
#include "mate/verdict.hpp"

namespace chessrules {

/// Whether any series of legal moves, with both sides helping, ends with `winner` giving mate.
///
/// Answer::yes comes with such a series, Answer::no is proved, and Answer::unknown means that
/// `limits` ran out first. The repetition and move-count rules are left aside. The same call always
/// gives the same verdict. A position from a real game takes a few hundred nodes; the search
/// allocates, and frees everything before it returns.
/// @snippet can_mate.cpp can_mate
[[nodiscard]] inline MateVerdict can_mate(const Position& position, Color winner,
                                          MateLimits limits = {}) {
  if (position.side_to_move() != winner && position.is_checkmate()) return {Answer::yes};
  if (has_insufficient_material(position, winner)) return {Answer::no};
  return detail::helpmate::Schedule(position, winner, limits).run();
}

}  // namespace chessrules
