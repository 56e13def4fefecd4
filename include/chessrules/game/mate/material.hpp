/// @file
/// Pieces that can never mate, wherever they stand.
#pragma once

#include "../../rules/internals.hpp"

namespace chessrules {

/// Whether the kinds of pieces on the board alone prove that `color` can never mate: it has a bare
/// king; or one knight, against nothing but queens; or bishops, where all the bishops on the board
/// share a square colour and the other side has no pawn or knight.
///
/// False proves nothing: see can_mate(). It takes a few bit operations.
/// @snippet can_mate.cpp material
[[nodiscard]] constexpr bool has_insufficient_material(const Position& position,
                                                       Color color) noexcept {
  const detail::Placement& board = detail::placement_of(position);
  const Bitboard ours = board.of(color) - board.of(PieceType::king);
  if (ours.empty()) return true;
  if (!board.of(PieceType::pawn).empty() || ours.intersects(board.straight_sliders())) return false;

  const Bitboard knights = board.of(PieceType::knight);
  const Bitboard bishops = board.of(PieceType::bishop);
  if (!knights.empty()) {
    return ours == knights && !detail::several(knights) && bishops.empty() &&
           board.of(PieceType::rook).empty();
  }
  if (bishops.intersects(Bitboard::dark()) && bishops.intersects(Bitboard::light())) return false;
  // No move gives a double check by two bishops, but a position may be set up with one.
  return position.side_to_move() == color || !detail::several(ours) || !position.is_checkmate();
}

}  // namespace chessrules
