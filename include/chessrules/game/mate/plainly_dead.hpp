// The test for dead positions that is cheap enough to run after every move.
#pragma once

#include "proof.hpp"

namespace chessrules::detail {
namespace helpmate {

// For a position with nothing but kings, pawns and bishops.
CHESSRULES_DETAIL_NOINLINE inline bool is_dead_by_locked_pawns(const Position& position) noexcept {
  const Placement& board = placement_of(position);
  const Bitboard pawns = board.of(PieceType::pawn);
  const Bitboard white = pawns & board.of(Color::white);
  const Bitboard black = pawns - white;
  // Pawns with moves to spare are looked at only behind a wall, which takes three pairs.
  const bool all_blocked = ((shift<8>(white) | shift<-8>(black)) - pawns).empty();
  if (!all_blocked) {
    if ((shift<8>(white) & black).size() < 3) return false;
    if (!(white - behind(Color::white, black)).empty()) return false;
    if (!(black - behind(Color::black, white)).empty()) return false;
  }
  return prospect_of(position, Color::white) == Prospect::hopeless &&
         prospect_of(position, Color::black) == Prospect::hopeless;
}

}  // namespace helpmate

// True only if neither side can ever mate (Article 5.2.2), by material or by locked pawns.
inline bool is_plainly_dead(const Position& position) noexcept {
  const Placement& board = placement_of(position);
  if (!board.straight_sliders().empty()) return false;
  if (board.of(PieceType::pawn).empty()) {
    return has_insufficient_material(position, Color::white) &&
           has_insufficient_material(position, Color::black);
  }
  return board.of(PieceType::knight).empty() && helpmate::is_dead_by_locked_pawns(position);
}

}  // namespace chessrules::detail
