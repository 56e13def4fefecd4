// Which stems should share a batch of the kernel.
#pragma once

#include "../../rules/position/placement.hpp"
#include "rays.hpp"

#include <cstdint>

namespace chessrules::detail::lanes {

inline constexpr unsigned batch_order_bits = 24;

// A batch costs as much as all that can happen in any of its lanes. So stems are sorted by a digest
// of what Black has lost, then of White's king, of White's men in Black's half, and of where
// White's sliders can go to get in line with Black's king. Any order gives the same counts.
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
  return (digest(board.of(Color::black).bits(), 7) << 17U) |
         (digest(board.of(Color::white, PieceType::king).bits(), 3) << 14U) |
         (digest(white.bits() >> 32U, 7) << 7U) | digest(in_line.bits(), 7);
}

}  // namespace chessrules::detail::lanes
