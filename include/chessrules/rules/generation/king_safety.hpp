// What threatens a king (Article 3.9).
#pragma once

#include "../position/placement.hpp"

namespace chessrules::detail {

struct KingThreats {
  Bitboard checkers;
  Bitboard pinned;
};

// The pawns and knights that check the king of `us`, which is on `king`.
CHESSRULES_DETAIL_INLINE constexpr Bitboard leaping_checkers(const Placement& board, Color us,
                                                             Square king) noexcept {
  return board.of(opposite(us)) & ((pawn_attacks(us, king) & board.of(PieceType::pawn)) |
                                   (knight_attacks(king) & board.of(PieceType::knight)));
}

CHESSRULES_DETAIL_INLINE constexpr KingThreats threats_to(const Placement& board,
                                                          Color us) noexcept {
  const Square king = board.king(us);
  KingThreats threats;
  threats.checkers = leaping_checkers(board, us, king);
  for (const Square sniper : board.snipers(king, opposite(us))) {
    const Bitboard shields = between(king, sniper) & board.occupied();
    if (shields.empty()) {
      threats.checkers |= Bitboard(sniper);
    } else if (!several(shields)) {
      threats.pinned |= shields & board.of(us);
    }
  }
  return threats;
}

// Those of `snipers`, the sliders in line with `king`, that none of `blockers` stops. Seldom is
// there more than one, so this costs less than looking up attacks. Whether there is one is hard to
// foresee, so the first takes no branch.
CHESSRULES_DETAIL_INLINE constexpr Bitboard unblocked(Bitboard snipers, Square king,
                                                      Bitboard blockers) noexcept {
  const std::uint64_t all = snipers.bits();
  const std::uint64_t* const paths = pairs.between[static_cast<unsigned>(king)];
  std::uint64_t others = all & (all - 1);
  const int first = lowest_bit(all | (std::uint64_t{1} << 63U));
  std::uint64_t free =
      (all ^ others) * static_cast<std::uint64_t>((paths[first] & blockers.bits()) == 0);
  for (; others != 0; others &= others - 1)
    free |= (paths[lowest_bit(others)] & blockers.bits()) != 0 ? 0 : others & ~(others - 1);
  return Bitboard(free);
}

// The pieces of either colour that would attack a king of `us` on `king`, were they the enemy's and
// none in their way. Nothing lies between a square and a leaper's, so unblocked() serves them all.
CHESSRULES_DETAIL_INLINE constexpr Bitboard attackers_in_range(const Placement& board, Color us,
                                                               Square king) noexcept {
  // On plain words, since a debug build pays for each operator.
  const auto square = static_cast<unsigned>(king);
  const auto& [pawns, knights, bishops, rooks, queens, kings] = board.by_type;
  return Bitboard((reach.pawn[static_cast<unsigned>(us)][square] & pawns.bits()) |
                  (reach.knight[square] & knights.bits()) | (reach.king[square] & kings.bits()) |
                  (reach.bishop[square] & (bishops.bits() | queens.bits())) |
                  (reach.rook[square] & (rooks.bits() | queens.bits())));
}

CHESSRULES_DETAIL_INLINE constexpr Bitboard checkers_of(const Placement& board, Color us) noexcept {
  const Square king = board.king(us);
  Bitboard checkers = leaping_checkers(board, us, king);
  for (const Square sniper : board.snipers(king, opposite(us))) {
    checkers |= between(king, sniper).intersects(board.occupied()) ? Bitboard() : Bitboard(sniper);
  }
  return checkers;
}

// Where a piece other than the king can answer a check by one `checker`: on it, or in its way.
CHESSRULES_DETAIL_INLINE constexpr Bitboard answers_to_check(Square king,
                                                             Bitboard checker) noexcept {
  return between(king, *checker.begin()) | checker;
}

// From where each kind of piece could attack a square next to a king's, on an empty board.
struct Approaches {
  Bitboard knight;
  Bitboard diagonal;
  Bitboard straight;
};

struct ApproachTable {
  Approaches to[64];

  constexpr ApproachTable() noexcept {
    for (int king = 0; king < 64; ++king) {
      std::uint64_t knight = 0;
      std::uint64_t diagonal = 0;
      std::uint64_t straight = 0;
      for (std::uint64_t steps = reach.king[king]; steps != 0; steps &= steps - 1) {
        const int step = lowest_bit(steps);
        knight |= reach.knight[step];
        diagonal |= reach.bishop[step];
        straight |= reach.rook[step];
      }
      to[king] = {Bitboard(knight), Bitboard(diagonal), Bitboard(straight)};
    }
  }
};

inline constexpr ApproachTable approaches;
inline constexpr Approaches from_anywhere{Bitboard::all(), Bitboard::all(), Bitboard::all()};

// Those of `squares` that the king of `us` may not step on, given that only pieces among `suspects`
// can reach them. The king does not shield them itself.
CHESSRULES_DETAIL_INLINE constexpr Bitboard unsafe_for_king(
    const Placement& board, Color us, Bitboard squares,
    const Approaches& suspects = from_anywhere) noexcept {
  const Color them = opposite(us);
  const Bitboard enemies = board.of(them);
  const Bitboard blockers = board.occupied() - board.of(us, PieceType::king);
  Bitboard attacked =
      attacks_of_pawns(them, board.of(them, PieceType::pawn)) | king_attacks(board.king(them));
  for (const Square from : suspects.knight & enemies & board.of(PieceType::knight)) {
    attacked |= knight_attacks(from);
  }
  for (const Square from : suspects.diagonal & enemies & board.diagonal_sliders()) {
    attacked |= bishop_attacks(from, blockers);
  }
  for (const Square from : suspects.straight & enemies & board.straight_sliders()) {
    attacked |= rook_attacks(from, blockers);
  }
  return attacked & squares;
}

// The pieces that would attack the king of `us` once a piece, perhaps that king, had gone from
// `from` to `to` and taken whatever stood on `victim`.
CHESSRULES_DETAIL_INLINE constexpr Bitboard attackers_after(const Placement& board, Color us,
                                                            Square from, Square to,
                                                            Square victim) noexcept {
  const Square before = board.king(us);
  const Square king = before == from ? to : before;
  const std::uint64_t enemies = board.of(opposite(us)).bits() & ~Bitboard(victim).bits();
  const std::uint64_t blockers =
      enemies | (board.of(us).bits() & ~Bitboard(from).bits()) | Bitboard(to).bits();
  return unblocked(Bitboard(attackers_in_range(board, us, king).bits() & enemies), king,
                   Bitboard(blockers));
}

// Those of the `pawns` of `us` that could capture on `passed`, if the king's safety is left aside.
CHESSRULES_DETAIL_INLINE constexpr Bitboard en_passant_attackers(Color us, Bitboard pawns,
                                                                 Square passed) noexcept {
  return pawn_attacks(opposite(us), passed) & pawns;
}

// The pawns of `us` that may capture on `passed`. Two pawns leave a rank at once, which no pin
// describes, so each capture is tried.
CHESSRULES_DETAIL_NOINLINE constexpr Bitboard en_passant_capturers(const Placement& board, Color us,
                                                                   Square passed) noexcept {
  const Square victim = offset(passed, -forward(us));
  Bitboard capturers;
  for (const Square from : en_passant_attackers(us, board.of(us, PieceType::pawn), passed)) {
    if (attackers_after(board, us, from, passed, victim).empty()) capturers |= Bitboard(from);
  }
  return capturers;
}

}  // namespace chessrules::detail
