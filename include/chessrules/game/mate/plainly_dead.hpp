// The test for dead positions that is cheap enough to run after every move.
#pragma once

#include "material.hpp"

namespace chessrules::detail {

// Kings and pawns only, every pawn blocked by a pawn, and no capture ever possible.
constexpr bool has_locked_pawns(const Position& position) noexcept {
  const Placement& men = Access::men(position);
  const Bitboard pawns = men.of(PieceType::pawn);
  if (men.occupied() != (pawns | men.of(PieceType::king))) return false;
  const Bitboard stops =
      shift<8>(pawns & men.of(Color::white)) | shift<-8>(pawns & men.of(Color::black));
  if (!(stops - pawns).empty() || position.en_passant_square() || position.is_check()) return false;
  for (const Color color : colors) {
    const Bitboard enemies = pawns & men.of(opposite(color));
    const Bitboard guarded = attacks_of_pawns(opposite(color), enemies);
    if (guarded.intersects(pawns - enemies)) return false;
    const Bitboard open = ~(guarded | (pawns - enemies));
    Bitboard region = men.of(color, PieceType::king);
    for (Bitboard before; before != region;) {
      before = region;
      const Bitboard row = region | shift<1>(region) | shift<-1>(region);
      region |= (row | shift<8>(row) | shift<-8>(row)) & open;
    }
    if (region.intersects(enemies)) return false;
  }
  return true;
}

// True only if neither side can ever mate (Article 5.2.2), by material or by locked pawns.
inline bool is_plainly_dead(const Position& position) noexcept {
  if (Access::men(position).of(PieceType::pawn).empty()) {
    return has_insufficient_material(position, Color::white) &&
           has_insufficient_material(position, Color::black);
  }
  return has_locked_pawns(position);
}

}  // namespace chessrules::detail
