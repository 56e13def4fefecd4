// Which stems should share a batch of the kernel.
#pragma once

#include "../../rules/position/placement.hpp"
#include "rays.hpp"

#include <cstdint>

namespace chessrules::detail::lanes {

inline constexpr unsigned batch_order_bits = 16;

// A batch costs as much as all that can happen in any of its lanes. So stems are sorted by a digest
// of what Black has lost, then of where White's sliders can go to get in line with Black's king,
// and then of White's men in Black's half. Any order gives the same counts.
inline std::uint32_t batch_order(const Placement& board) noexcept {
  const Square king = board.king(Color::black);
  const Bitboard white = board.of(Color::white);
  const Bitboard empty = ~board.occupied();
  const auto up_diagonals = [empty](Bitboard sliders) {
    return Direction(north_west).fill(sliders, empty) | Direction(north_east).fill(sliders, empty);
  };
  const Bitboard by_diagonal = up_diagonals(white & board.diagonal_sliders());
  const Bitboard by_file = Direction(north).fill(white & board.straight_sliders(), empty);
  const Bitboard by_queen = up_diagonals(white & board.of(PieceType::queen));
  const Bitboard in_line =
      (by_diagonal & bishop_reach(king)) | ((by_file | by_queen) & rook_reach(king));
  const auto digest = [](std::uint64_t word, unsigned bits) {
    return static_cast<std::uint32_t>((word * 0x9e3779b97f4a7c15) >> (64 - bits));
  };
  return (digest(board.of(Color::black).bits(), 5) << 11U) | (digest(in_line.bits(), 5) << 6U) |
         digest(white.bits() >> 32U, 6);
}

}  // namespace chessrules::detail::lanes
