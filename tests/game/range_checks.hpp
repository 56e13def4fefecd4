#pragma once

// Holds the ranges and the net, on which can_mate()'s proofs rest, to positions that really follow.

#include <chessrules/game.hpp>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"

namespace mate_oracle {

namespace helpmate = detail::helpmate;

inline bool stays_within(const helpmate::Ranges& ranges, const Position& start,
                         const Position& later) {
  for (const Square square : ranges.fixed()) {
    if (later.board().piece_at(square) != start.board().piece_at(square)) return false;
  }
  for (const Color color : {Color::white, Color::black}) {
    const Square king = later.king_square(color);
    if (!ranges.king_squares(color).contains(king)) return false;
    if (!(later.board().pieces(color) - Bitboard(king) - ranges.presence(color)).empty()) {
      return false;
    }
    for (const Square square : ranges.guarded(color)) {
      if (later.board().attackers(square, color).empty()) return false;
    }
  }
  return true;
}

// The start's ranges hold all that can follow but stalemates, and the net closes where a king is
// mated.
inline void check_ranges(const Closure& closure, Color winner) {
  const Position& start = closure.positions().front();
  helpmate::Ranges ranges(start);
  if (!ranges.complete(winner)) return;
  for (const Position& position : closure.positions()) {
    if (!stays_within(ranges, start, position) && !position.is_stalemate()) {
      FAIL(to_fen(position) << " lies outside the ranges");
    }
    if (position.side_to_move() == winner || !position.is_checkmate()) continue;
    if (!helpmate::Net(ranges, winner, position.king_square(opposite(winner))).could_close()) {
      FAIL("the net does not close in " << to_fen(position));
    }
  }
}

// Plays at random from `start`, and returns whether there were ranges to hold the play to.
inline bool play_within_ranges(support::Random& random, const Position& start) {
  helpmate::Ranges ranges(start);
  if (!ranges.complete(any_color(random))) return false;
  Position position = start;
  for (int ply = 0; ply < 200 && !position.is_stalemate(); ++ply) {
    if (!stays_within(ranges, start, position)) {
      FAIL(to_fen(position) << " lies outside the ranges of " << to_fen(start));
    }
    if (position.is_checkmate()) break;
    position.play(random.pick(position.legal_moves()));
  }
  return true;
}

}  // namespace mate_oracle
