// What can be proved about a position without playing any move.
#pragma once

#include "net.hpp"
#include "ranges.hpp"

#include <cstdint>

namespace chessrules::detail::helpmate {

enum class Prospect : std::uint8_t {
  hopeless,  // It is proved that the side can never mate.
  open,      // Nothing is proved, and only a pawn move or a capture is likely to change that.
  fleeting,  // Nothing is proved, but any move may change that.
};

// Whether Ranges is worth its cost. Where this says no, it would next to never prove anything.
constexpr bool may_be_closed(const Placement& board, Color winner) noexcept {
  const Bitboard pawns = board.of(PieceType::pawn);
  if (!(board.of(winner, PieceType::pawn) - behind(winner, board.occupied())).empty()) return false;
  if (!board.of(winner).intersects(board.straight_sliders())) return !pawns.empty();
  const Bitboard stops =
      shift<8>(pawns & board.of(Color::white)) | shift<-8>(pawns & board.of(Color::black));
  return stops.intersects(board.occupied());
}

inline Prospect prospect_of(const Position& position, Color winner) noexcept {
  if (has_insufficient_material(position, winner)) return Prospect::hopeless;
  if (may_be_closed(placement_of(position), winner)) {
    Ranges ranges(position);
    if (ranges.complete(winner)) {
      if (!could_mate(ranges, winner)) return Prospect::hopeless;
      if (ranges.is_fleeting()) return Prospect::fleeting;
    }
  }
  return position.en_passant_square() ? Prospect::fleeting : Prospect::open;
}

}  // namespace chessrules::detail::helpmate
