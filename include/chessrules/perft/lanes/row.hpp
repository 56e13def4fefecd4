// A position in the form that the lane kernels read.
#pragma once

#include "../../rules/internals.hpp"

#include <cstdint>

namespace chessrules::detail::lanes {

// A position as the kernels read it, in one cache line.
struct alignas(64) Row {
  // Queens are both diagonal and straight.
  enum Word : std::uint8_t { white, black, pawns, knights, diagonal, straight, kings, castlers };

  std::uint64_t words[8];
};

inline Row row_of(const Position& position) noexcept {
  const Placement& board = placement_of(position);
  return {{board.of(Color::white).bits(), board.of(Color::black).bits(),
           board.of(PieceType::pawn).bits(), board.of(PieceType::knight).bits(),
           board.diagonal_sliders().bits(), board.straight_sliders().bits(),
           board.of(PieceType::king).bits(), state_of(position).castlers.bits()}};
}

// One way to castle. Rights are only ever lost, so the root's routes serve its whole tree.
struct Route {
  std::uint64_t king = 0;
  std::uint64_t rook = 0;  // None if the root lacks this right.
  std::uint64_t king_to = 0;
  std::uint64_t rook_to = 0;
  std::uint64_t must_be_empty = 0;
  std::uint64_t must_be_safe = 0;
};

struct Routes {
  Route of[2][2];  // By Color and CastlingSide.

  explicit Routes(const Position& root) noexcept {
    for (const Square rook : root.castling_rooks()) {
      const Color color = rank_of(rook) == Rank::first ? Color::white : Color::black;
      const CastlingPath path(root.king_square(color), rook);
      of[index(color)][index(side_of_rook(path.king, rook))] = {
          .king = Bitboard(path.king).bits(),
          .rook = Bitboard(rook).bits(),
          .king_to = Bitboard(path.king_to).bits(),
          .rook_to = Bitboard(path.rook_to).bits(),
          .must_be_empty = path.must_be_empty().bits(),
          .must_be_safe = (path.king_walk() | Bitboard(path.king)).bits()};
    }
  }
};

}  // namespace chessrules::detail::lanes
