/// @file
/// The squares that each piece attacks.
#pragma once

#include "geometry.hpp"
#include "piece.hpp"
#include "sliders.hpp"

namespace chessrules {

/// The squares diagonally ahead of a pawn of `color` on `from` (Article 3.7).
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard pawn_attacks(Color color,
                                                                     Square from) noexcept {
  return Bitboard(detail::reach.pawn[static_cast<unsigned>(color)][static_cast<unsigned>(from)]);
}

/// The squares that a knight on `from` attacks (Article 3.6).
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard knight_attacks(Square from) noexcept {
  return Bitboard(detail::reach.knight[static_cast<unsigned>(from)]);
}

/// The squares next to `from` (Article 3.8).
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard king_attacks(Square from) noexcept {
  return Bitboard(detail::reach.king[static_cast<unsigned>(from)]);
}

/// The diagonals from `from`, each up to and including its first `occupied` square (Article 3.2).
[[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard bishop_attacks(
    Square from, Bitboard occupied) noexcept {
#ifdef CHESSRULES_DETAIL_FAST_PEXT
  if (!__builtin_is_constant_evaluated()) {
    return Bitboard(detail::by_pext::bishop(static_cast<unsigned>(from), occupied.bits()));
  }
#endif
  return Bitboard(detail::kindergarten::bishop(static_cast<unsigned>(from), occupied.bits()));
}

/// The rank and file from `from`, each way up to and including the first `occupied` square
/// (Article 3.3).
[[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard rook_attacks(Square from,
                                                                       Bitboard occupied) noexcept {
#ifdef CHESSRULES_DETAIL_FAST_PEXT
  if (!__builtin_is_constant_evaluated()) {
    return Bitboard(detail::by_pext::rook(static_cast<unsigned>(from), occupied.bits()));
  }
#endif
  return Bitboard(detail::kindergarten::rook(static_cast<unsigned>(from), occupied.bits()));
}

/// A bishop's attacks and a rook's together (Article 3.4).
[[nodiscard]] constexpr Bitboard queen_attacks(Square from, Bitboard occupied) noexcept {
  return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
}

/// The squares that `piece` attacks from `from`, whichever side's pieces stand on them.
/// @snippet core.cpp attacks
[[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard attacks(Piece piece, Square from,
                                                                  Bitboard occupied) noexcept {
  switch (piece.type) {
    case PieceType::pawn: return pawn_attacks(piece.color, from);
    case PieceType::knight: return knight_attacks(from);
    case PieceType::bishop: return bishop_attacks(from, occupied);
    case PieceType::rook: return rook_attacks(from, occupied);
    case PieceType::queen: return queen_attacks(from, occupied);
    case PieceType::king: break;
  }
  return king_attacks(from);
}

namespace detail {

// What a bishop and a rook attack on an empty board.
CHESSRULES_DETAIL_TINY constexpr Bitboard bishop_reach(Square from) noexcept {
  return Bitboard(reach.bishop[static_cast<unsigned>(from)]);
}

CHESSRULES_DETAIL_TINY constexpr Bitboard rook_reach(Square from) noexcept {
  return Bitboard(reach.rook[static_cast<unsigned>(from)]);
}

CHESSRULES_DETAIL_INLINE constexpr Bitboard attacks_of_pawns(Color color, Bitboard pawns) noexcept {
  return color == Color::white ? shift<7>(pawns) | shift<9>(pawns)
                               : shift<-7>(pawns) | shift<-9>(pawns);
}

}  // namespace detail

/// The squares that any of a set of `pawns` of `color` attacks.
/// @snippet core.cpp shifts
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard pawn_attacks(Color color,
                                                                     Bitboard pawns) noexcept {
  return detail::attacks_of_pawns(color, pawns);
}

/// The moves that a knight needs between two squares of an empty board: 0 to 6.
[[nodiscard]] constexpr int knight_distance(Square one, Square other) noexcept {
  int moves = 0;
  for (Bitboard reached(one); !reached.contains(other); ++moves) {
    for (const Square square : Bitboard(reached)) reached |= knight_attacks(square);
  }
  return moves;
}

}  // namespace chessrules
