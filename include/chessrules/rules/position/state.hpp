#pragma once

#include "placement.hpp"

#include <cstdint>

namespace chessrules::detail {

// All of a position but its pieces.
struct State {
  static constexpr Square no_double_step = Square::a1;

  std::uint64_t hash = 0;
  // The rooks that may castle and their kings, so that one test tells if a move ends a right.
  Bitboard castlers;
  std::uint16_t halfmove_clock = 0;
  std::uint16_t fullmove_number = 1;
  Color mover = Color::white;
  Square passed_square = no_double_step;  // After every double step, for the formats that show it.
  bool can_take_en_passant = false;
  bool chess960 = false;
};

// Article 9.2.3.
constexpr bool same_position(const Placement& board, const State& state,
                             const Placement& other_board, const State& other) noexcept {
  return board == other_board && state.mover == other.mover && state.castlers == other.castlers &&
         state.can_take_en_passant == other.can_take_en_passant &&
         (!state.can_take_en_passant || state.passed_square == other.passed_square);
}

}  // namespace chessrules::detail
