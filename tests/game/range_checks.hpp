#pragma once

// Holds the ranges and the net, on which can_mate()'s proofs rest, to positions that really follow.

#include <algorithm>
#include <chessrules/game.hpp>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"

namespace mate_oracle {

namespace helpmate = detail::helpmate;

// Some piece of the start may have become `piece`, and come to `square`.
inline bool is_in_some_range(const helpmate::Ranges& ranges, Piece piece, Square square) {
  return std::ranges::any_of(ranges.all(), [&](const helpmate::Range& range) {
    return (range.piece == piece && range.squares.contains(square)) ||
           (range.piece.color == piece.color && range.promoted.contains(square));
  });
}

inline bool stays_within(const helpmate::Ranges& ranges, const Position& start,
                         const Position& later) {
  for (const Square square : ranges.fixed()) {
    if (later.board().piece_at(square) != start.board().piece_at(square)) return false;
  }
  for (const Color color : {Color::white, Color::black}) {
    const Square king = later.king_square(color);
    if (!ranges.king_squares(color).contains(king)) return false;
    for (const Square square : later.board().pieces(color) - Bitboard(king)) {
      const Piece piece = later.board().piece_at(square).value();
      const Bitboard reach = attacks(piece, square, later.board().occupied());
      if (!ranges.presence(color).contains(square) || !is_in_some_range(ranges, piece, square) ||
          !(reach - ranges.attacked(color)).empty()) {
        return false;
      }
    }
    for (const Square square : ranges.guarded(color)) {
      if (later.board().attackers(square, color).empty()) return false;
    }
  }
  return true;
}

// Completing the ranges once more adds nothing.
inline bool is_settled(const helpmate::Ranges& ranges, Color winner) {
  helpmate::Ranges again = ranges;
  return again.complete(winner) && again.fixed() == ranges.fixed() &&
         again.guarded(Color::white) == ranges.guarded(Color::white) &&
         again.guarded(Color::black) == ranges.guarded(Color::black) &&
         std::ranges::equal(again.all(), ranges.all(), {}, &helpmate::Range::squares,
                            &helpmate::Range::squares);
}

// The start's ranges hold all that can follow but stalemates, and the net closes where a king is
// mated, even if it must give up early.
inline void check_ranges(const Closure& closure, Color winner) {
  const Position& start = closure.positions().front();
  helpmate::Ranges ranges(start);
  if (!ranges.complete(winner)) return;
  CHECK(is_settled(ranges, winner));
  for (const Position& position : closure.positions()) {
    if (!stays_within(ranges, start, position) && !position.is_stalemate()) {
      FAIL(to_fen(position) << " lies outside the ranges");
    }
    if (position.side_to_move() == winner || !position.is_checkmate()) continue;
    const Square king = position.king_square(opposite(winner));
    if (!helpmate::Net(ranges, winner, king).could_close() ||
        !helpmate::Net(ranges, winner, king, /*max_trials=*/1).could_close()) {
      FAIL("the net does not close in " << to_fen(position));
    }
  }
}

// Plays at random from `start`, and returns whether there were ranges to hold the play to.
inline bool play_within_ranges(support::Random& random, const Position& start, Color winner) {
  helpmate::Ranges ranges(start);
  if (!ranges.complete(winner)) return false;
  if (!is_settled(ranges, winner)) FAIL("the ranges of " << to_fen(start) << " can still grow");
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
