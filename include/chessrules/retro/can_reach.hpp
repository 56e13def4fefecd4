/// @file
/// Whether any series of legal moves reaches a position (Article 3.10.3).
#pragma once

#include "reach/inquiry.hpp"
#include "reach/verdict.hpp"

namespace chessrules {

/// Whether any series of legal moves from `start` reaches `position`. It serves Chess960, games at
/// odds and any other start, and is in all else like the call without one.
/// @snippet can_reach.cpp start
template <class Tracker, class StartTracker>
[[nodiscard]] ReachVerdict can_reach(const BasicPosition<Tracker>& position,
                                     const BasicPosition<StartTracker>& start,
                                     ReachLimits limits = {}) {
  detail::proof_game::Effort effort(limits.max_nodes);
  return detail::proof_game::Inquiry({start}, position, effort).run();
}

/// Whether any series of legal moves from the start position reaches `position`.
///
/// Answer::yes comes with such a game, which has been replayed, and whose last position is
/// same_position() as this one. Answer::no is proved, and comes with the reason. Answer::unknown
/// means that `limits` ran out first. Draws by rule do not stop the game. The same call always
/// gives the same verdict. A position from a real game takes about a millisecond; the search
/// allocates, and frees everything before it returns.
///
/// For a Chess960 position, Answer::no holds for every start, and Answer::yes is only given for a
/// game from the standard one. Pass the start if you know it.
/// @snippet can_reach.cpp can_reach
template <class Tracker>
[[nodiscard]] ReachVerdict can_reach(const BasicPosition<Tracker>& position,
                                     ReachLimits limits = {}) {
  using detail::proof_game::Inquiry;
  if (!position.is_chess960()) return can_reach(position, Position(), limits);
  detail::proof_game::Effort effort(limits.max_nodes);
  ReachVerdict verdict = Inquiry({.any_array = true}, position, effort).run();
  if (verdict.answer != Answer::unknown) return verdict;
  verdict = Inquiry({}, position, effort).run();
  return verdict.answer == Answer::no ? ReachVerdict{.nodes = verdict.nodes} : verdict;
}

}  // namespace chessrules
