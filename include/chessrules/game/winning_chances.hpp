#pragma once

// The questions that a game asks besides those of rules/seam.hpp. Each kind of position that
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

  // Whether 50 and 75 moves with no capture or pawn move draw.
  static bool has_move_rules(const Position& /*position*/) noexcept { return true; }

  // The verb for what a side must do to win.
  static const char* aim(const Position& /*position*/) noexcept { return "mate"; }
};

}  // namespace chessrules::detail
