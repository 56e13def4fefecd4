// Built with no -m flag, and linked with mixed_tuned.cpp.

#include "mixed.hpp"

#include <cstddef>
#include <iostream>

// Before main, so that a table filled at start-up by either file would show.
const std::uint64_t early_count = tuned_perft(4);

int main() {
  bool agree = early_count == 197'281 && chessrules::perft(chessrules::Position{}, 4) == 197'281;

  // A long game, in which the two files take turns to make the move.
  chessrules::Position position;
  for (std::size_t ply = 0; ply < 200 && position.has_legal_move(); ++ply) {
    const chessrules::MoveList moves = position.legal_moves();
    const chessrules::Move move = moves[ply * 7 % moves.size()];
    const Answers plain = answers(position, move);
    const Answers tuned = tuned_answers(position, move);
    agree = agree && plain == tuned;
    position = ply % 2 == 0 ? plain.next : tuned.next;
  }
  std::cout << (agree ? "Both files agree.\n" : "The files differ.\n");
  return agree ? 0 : 1;
}
