#pragma once

// A small search to play against. It counts material, likes the centre, and knows no more
// but a variant's aim.

#include <chessrules/variants.hpp>

namespace example {

struct Choice {
  chessrules::Move move;
  int score;  // In hundredths of a pawn, for the side to move.
};

// The best move found within `depth` plies, or within a fixed number of positions if that comes
// first. The game must not be over.
Choice choose_move(const chessrules::VariantGame& game, int depth);

}  // namespace example
