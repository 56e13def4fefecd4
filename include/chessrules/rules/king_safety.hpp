// What threatens a king (Article 3.9).
#pragma once

#include "placement.hpp"

namespace chessrules::detail {

struct KingThreats {
  Bitboard checkers;
  Bitboard pinned;
};

CHESSRULES_DETAIL_INLINE constexpr KingThreats threats_to(const Placement& men, Color us) noexcept {
  const Square king = men.king(us);
  KingThreats threats;
  threats.checkers = men.of(opposite(us)) & ((pawn_attacks(us, king) & men.of(PieceType::pawn)) |
                                             (knight_attacks(king) & men.of(PieceType::knight)));
  for (const Square sniper : men.snipers(king, opposite(us))) {
    const Bitboard shields = between(king, sniper) & men.occupied();
    if (shields.empty()) {
      threats.checkers |= Bitboard(sniper);
    } else if (!several(shields)) {
      threats.pinned |= shields & men.of(us);
    }
  }
  return threats;
}

// Those of `squares` that the king of `us` may not step on. It does not shield them itself.
CHESSRULES_DETAIL_INLINE constexpr Bitboard unsafe_for_king(const Placement& men, Color us,
                                                            Bitboard squares) noexcept {
  const Color them = opposite(us);
  const Bitboard blockers = men.occupied() - men.of(us, PieceType::king);
  Bitboard attacked =
      attacks_of_pawns(them, men.of(them, PieceType::pawn)) | king_attacks(men.king(them));
  for (const Square from : men.of(them, PieceType::knight)) attacked |= knight_attacks(from);
  for (const Square from : men.of(them) & men.diagonal_sliders()) {
    attacked |= bishop_attacks(from, blockers);
  }
  for (const Square from : men.of(them) & men.straight_sliders()) {
    attacked |= rook_attacks(from, blockers);
  }
  return attacked & squares;
}

// The men that would attack the king of `us` once another of its men had gone from `from` to `to`
// and taken whatever stood on `victim`.
constexpr Bitboard checkers_after(const Placement& men, Color us, Square from, Square to,
                                  Square victim) noexcept {
  const Bitboard blockers = (men.occupied() - Bitboard(from, victim)) | Bitboard(to);
  return men.attackers(men.king(us), opposite(us), blockers) - Bitboard(victim);
}

// The pawns of `us` that may capture on `passed`. Two pawns leave a rank at once, which no pin
// describes, so each capture is tried.
CHESSRULES_DETAIL_NOINLINE constexpr Bitboard en_passant_capturers(const Placement& men, Color us,
                                                                   Square passed) noexcept {
  const Square victim = offset(passed, -forward(us));
  Bitboard capturers;
  for (const Square from : pawn_attacks(opposite(us), passed) & men.of(us, PieceType::pawn)) {
    if (checkers_after(men, us, from, passed, victim).empty()) capturers |= Bitboard(from);
  }
  return capturers;
}

}  // namespace chessrules::detail
