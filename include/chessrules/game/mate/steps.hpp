// Single steps of whole sets of pieces. A slide is a series of steps over squares that are free.
#pragma once

#include "../../core/board/attacks.hpp"

#include <cstdint>

namespace chessrules::detail::helpmate {

constexpr Bitboard sideways(Bitboard from) noexcept { return shift<1>(from) | shift<-1>(from); }

constexpr Bitboard up_and_down(Bitboard from) noexcept { return shift<8>(from) | shift<-8>(from); }

// The squares met by going on from `from`, in the direction of `color`, for as long as they are
// `open`; and `from` itself.
constexpr Bitboard march(Color color, Bitboard from, Bitboard open) noexcept {
  for (Bitboard front = from; !front.empty(); from |= front) front = ahead(color, front) & open;
  return from;
}

// The squares from which a pawn of `color` has one of `obstacles` somewhere ahead on its file.
constexpr Bitboard behind(Color color, Bitboard obstacles) noexcept {
  std::uint64_t shadow = ahead(opposite(color), obstacles).bits();
  for (const unsigned by : {8U, 16U, 32U}) {
    shadow |= color == Color::white ? shadow >> by : shadow << by;
  }
  return Bitboard(shadow);
}

constexpr Bitboard knight_steps(Bitboard from) noexcept {
  const Bitboard one_file = sideways(from);
  return shift<16>(one_file) | shift<-16>(one_file) | up_and_down(shift<2>(from) | shift<-2>(from));
}

constexpr Bitboard king_steps(Bitboard from) noexcept {
  return sideways(from) | up_and_down(from | sideways(from));
}

// What a `piece` on any of `from` attacks however the other pieces stand.
CHESSRULES_DETAIL_INLINE constexpr Bitboard steps(Piece piece, Bitboard from) noexcept {
  switch (piece.type) {
    case PieceType::pawn: return attacks_of_pawns(piece.color, from);
    case PieceType::knight: return knight_steps(from);
    case PieceType::bishop: return up_and_down(sideways(from));
    case PieceType::rook: return sideways(from) | up_and_down(from);
    case PieceType::queen:
    case PieceType::king: break;
  }
  return king_steps(from);
}

// `from`, and all that `step` reaches from there over `open` squares.
template <class Step>
constexpr Bitboard flood(Bitboard from, Bitboard open, Step step) noexcept {
  for (Bitboard front = from; !front.empty(); from |= front) front = (step(front) & open) - from;
  return from;
}

constexpr Bitboard flood(Piece piece, Bitboard from, Bitboard open) noexcept {
  return flood(from, open, [piece](Bitboard front) { return steps(piece, front); });
}

}  // namespace chessrules::detail::helpmate
