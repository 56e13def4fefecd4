#pragma once

// A tracker that counts the pieces, and a move found by its squares.

#include <chessrules/rules.hpp>

namespace fixtures {

using namespace chessrules;

struct Headcount {
  int pieces = 0;

  constexpr void put(Piece /*piece*/, Square /*square*/) { ++pieces; }

  constexpr void remove(Piece /*piece*/, Square /*square*/) { --pieces; }
};

constexpr Move only_move(const Position& position, Square from, Square to) {
  return position.legal_moves({.from = Bitboard(from), .to = Bitboard(to)})[0];
}

}  // namespace fixtures
