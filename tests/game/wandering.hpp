#pragma once

// Random moves that lead to repetitions and long quiet stretches, as even chances hardly ever do.

#include <chessrules/game.hpp>
#include <cstddef>

#include "../support/random.hpp"

struct Habits {
  int retreat;  // The chance in percent of putting back the piece that this side last moved.
  int quiet;    // Failing that, of a move that does not reset the halfmove clock.
};

// The game must not be over.
inline chessrules::Move wandering_move(support::Random& random, const chessrules::Game& game,
                                       Habits habits) {
  using namespace chessrules;
  const Position& position = game.position();
  MoveList choice;
  if (const std::size_t plies = game.moves().size(); plies >= 2 && random.chance(habits.retreat)) {
    const Move last = game.moves()[plies - 2];
    choice = position.legal_moves({.from = Bitboard(last.to()), .to = Bitboard(last.from())});
  }
  if (choice.empty() && random.chance(habits.quiet)) {
    choice = position.legal_moves(
        {.only = MoveClass::quiet, .from = ~position.board().pieces(PieceType::pawn)});
  }
  return random.pick(choice.empty() ? position.legal_moves() : choice);
}
