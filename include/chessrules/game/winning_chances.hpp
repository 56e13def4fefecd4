#pragma once

// The two questions that a game asks besides those of rules/seam.hpp. Each kind of position that
// games are played with specialises this too.

#include "can_mate.hpp"
#include "mate/plainly_dead.hpp"

namespace chessrules::detail {

template <class P>
struct WinningChances;

template <>
struct WinningChances<Position> {
  // True only if neither side can ever win. It is asked after every move.
  static bool is_dead(const Position& position) noexcept { return is_plainly_dead(position); }

  // Whether any series of legal moves lets `winner` win.
  static Answer can_win(const Position& position, Color winner, MateLimits limits) {
    return can_mate(position, winner, limits).answer;
  }
};

}  // namespace chessrules::detail
