// Pawns that cannot move, for the variants in which no king can set them free.
#pragma once

#include "../parts.hpp"

namespace chessrules::detail::variants {

// Whether each pawn has a pawn in front of it, and attacks none of the other side's.
constexpr bool pawns_are_locked(const Parts& position) noexcept {
  const Placement& board = position.pieces();
  const auto white = board.of(Color::white, PieceType::pawn);
  const auto black = board.of(Color::black, PieceType::pawn);
  const auto fronts = ahead(Color::white, white) | ahead(Color::black, black);
  return !position.state.can_take_en_passant && (fronts - white - black).empty() &&
         !attacks_of_pawns(Color::white, white).intersects(black);
}

}  // namespace chessrules::detail::variants
