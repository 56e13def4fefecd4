// The moves of a whole set of pieces at once.
#pragma once

#include "../../core/board/attacks.hpp"
#include "../../core/board/direction.hpp"

namespace chessrules::detail::proof_game {

inline constexpr PieceType officer_types[] = {PieceType::knight, PieceType::bishop, PieceType::rook,
                                              PieceType::queen, PieceType::king};

template <int Step>
constexpr Bitboard slide(Bitboard from, Bitboard open) noexcept {
  return shift<Step>(Direction(Step).fill(from, open));
}

template <int... Steps>
constexpr Bitboard slides(Bitboard from, Bitboard open) noexcept {
  return ((slide<Steps>(from, open) | slide<-Steps>(from, open)) | ...);
}

template <int... Steps>
constexpr Bitboard leaps(Bitboard from) noexcept {
  return ((shift<Steps>(from) | shift<-Steps>(from)) | ...);
}

// What pieces of any `type` but a pawn attack from the squares of `from`, sliding over `open`.
constexpr Bitboard spread(PieceType type, Bitboard from, Bitboard open = {}) noexcept {
  switch (type) {
    case PieceType::knight: return leaps<6, 10, 15, 17>(from);
    case PieceType::bishop: return slides<7, 9>(from, open);
    case PieceType::rook: return slides<1, 8>(from, open);
    case PieceType::queen: return slides<1, 7, 8, 9>(from, open);
    default: return leaps<1, 7, 8, 9>(from);
  }
}

// A side's first three ranks.
constexpr Bitboard home_zone(Color color) noexcept {
  return home_rank(color) | ahead(color, home_rank(color) | ahead(color, home_rank(color)));
}

}  // namespace chessrules::detail::proof_game
