// Built for this very processor.

#include "mixed.hpp"

Answers tuned_answers(const chessrules::Position& position, chessrules::Move move) {
  return answers(position, move);
}

std::uint64_t tuned_perft(int depth) { return chessrules::perft(chessrules::Position{}, depth); }
