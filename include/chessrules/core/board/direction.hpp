// Slides of whole sets of squares.
#pragma once

#include "bitboard.hpp"

namespace chessrules::detail {

// One of the eight ways in which a piece can slide.
struct Direction {
  int step;          // What it adds to a square's number.
  Bitboard landing;  // Where a step may end, without having gone round the edge.

  constexpr explicit Direction(int squares) noexcept
      : step(squares),
        landing(Bitboard(landing_squares(squares)) -
                (squares > 1 ? Bitboard(Rank::first) : Bitboard()) -
                (squares < -1 ? Bitboard(Rank::eighth) : Bitboard())) {}

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard shift(Bitboard squares) const noexcept {
    return rotated(squares, 1) & landing;
  }

  // A Kogge-Stone fill: `squares`, and those of `open` to which they slide.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard fill(Bitboard squares,
                                                                 Bitboard open) const noexcept {
    open &= landing;
    squares |= open & rotated(squares, 1);
    open &= rotated(open, 1);
    squares |= open & rotated(squares, 2);
    open &= rotated(open, 2);
    return squares | (open & rotated(squares, 4));
  }

 private:
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard rotated(Bitboard squares,
                                                                    int steps) const noexcept {
    const auto places = static_cast<unsigned>(step * steps);
    return Bitboard((squares.bits() << (places % 64)) | (squares.bits() >> ((0 - places) % 64)));
  }
};

}  // namespace chessrules::detail
