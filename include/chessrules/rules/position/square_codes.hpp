#pragma once

#include "board.hpp"

#include <cstdint>

namespace chessrules::detail {

// A board as four bits for each square, for those who ask about most squares. Making it takes less
// than three calls of piece_at().
class SquareCodes {
 public:
  // The code of a piece is its type's number, plus this if it is black.
  static constexpr unsigned black = 8;
  static constexpr unsigned empty = 7;

  // Each word first has one bit of every code. Two rounds of swaps transpose them.
  constexpr explicit SquareCodes(const Board& pieces) noexcept {
    using enum PieceType;
    const Placement& board = Access::placement(pieces);
    const Bitboard vacant = ~board.occupied();
    words_[0] = (board.of(knight) | board.of(rook) | board.of(king) | vacant).bits();
    words_[1] = (board.of(bishop) | board.of(rook) | vacant).bits();
    words_[2] = (board.of(queen) | board.of(king) | vacant).bits();
    words_[3] = board.of(Color::black).bits();
    swap_bits(words_[0], words_[1], 0x5555555555555555, 1);
    swap_bits(words_[2], words_[3], 0x5555555555555555, 1);
    swap_bits(words_[0], words_[2], 0x3333333333333333, 2);
    swap_bits(words_[1], words_[3], 0x3333333333333333, 2);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr unsigned operator[](
      unsigned square) const noexcept {
    return static_cast<unsigned>(words_[square % 4] >> (square & 60U)) & 15U;
  }

 private:
  // Exchanges the bits of `high` in `mask` with those of `low` that lie `distance` above.
  static constexpr void swap_bits(std::uint64_t& low, std::uint64_t& high, std::uint64_t mask,
                                  unsigned distance) noexcept {
    const std::uint64_t differing = ((low >> distance) ^ high) & mask;
    high ^= differing;
    low ^= differing << distance;
  }

  std::uint64_t words_[4]{};  // Of every fourth square.
};

}  // namespace chessrules::detail
