#pragma once

#include <chessrules/rules.hpp>
#include <random>
#include <vector>

// The last positions of 2,000 seeded games of up to 200 plies.
inline std::vector<chessrules::Position> ends_of_random_games() {
  std::vector<chessrules::Position> positions;
  std::mt19937 random(1);
  for (int game = 0; game < 2000; ++game) {
    chessrules::Position& position = positions.emplace_back();
    for (int ply = game % 200; ply > 0 && position.has_legal_move(); --ply) {
      const chessrules::MoveList moves = position.legal_moves();
      position.play(moves[random() % moves.size()]);
    }
  }
  return positions;
}
