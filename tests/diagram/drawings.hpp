#pragma once

// A position to draw, and searches in what was drawn.

#include <chessrules/diagram.hpp>
#include <cstddef>
#include <string_view>

#include "../support/bridge.hpp"

namespace drawings {

using namespace chessrules;

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline int count(std::string_view text, std::string_view part) {
  int found = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++found;
  return found;
}

// The rook has come from a1 and gives check.
struct RookCheck {
  Position before = support::position_from("4k3/7p/8/8/8/8/8/R3K3 w - - 0 1");
  Move move = before.legal_moves({.to = Bitboard(Square::a8)})[0];
  Position position = before.after(move);
};

}  // namespace drawings
