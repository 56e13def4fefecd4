#pragma once

#include "../../core/board/attacks.hpp"

namespace chessrules::detail {

// Where the pieces stand. It has no tracker, so that the rules are compiled once for all boards.
// Unaligned, clang's copy of a position takes wide stores that the next loads must wait for.
struct alignas(16) Placement {
  Bitboard by_type[6];
  Bitboard by_color[2];

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard of(Color color) const noexcept {
    return by_color[static_cast<unsigned>(color)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard of(PieceType type) const noexcept {
    return by_type[static_cast<unsigned>(type)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard of(Color color,
                                                             PieceType type) const noexcept {
    return by_color[static_cast<unsigned>(color)] & by_type[static_cast<unsigned>(type)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard occupied() const noexcept {
    return by_color[0] | by_color[1];
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard diagonal_sliders() const noexcept {
    return of(PieceType::bishop) | of(PieceType::queen);
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard straight_sliders() const noexcept {
    return of(PieceType::rook) | of(PieceType::queen);
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Square king(Color color) const noexcept {
    return *of(color, PieceType::king).begin();
  }

  [[nodiscard]] constexpr bool has_one_king(Color color) const noexcept {
    const Bitboard kings = of(color, PieceType::king);
    return !kings.empty() && !several(kings);
  }

  // `square` must be occupied. Each bit of the type's number is one test, with no branch.
  [[nodiscard]] constexpr PieceType type_at(Square square) const noexcept {
    const unsigned ones =
        (of(PieceType::knight) | of(PieceType::rook) | of(PieceType::king)).contains(square) ? 1
                                                                                             : 0;
    const unsigned twos = (of(PieceType::bishop) | of(PieceType::rook)).contains(square) ? 2 : 0;
    const unsigned fours = (of(PieceType::queen) | of(PieceType::king)).contains(square) ? 4 : 0;
    return static_cast<PieceType>(ones | twos | fours);
  }

  // `square` must be occupied.
  [[nodiscard]] constexpr Piece piece_at(Square square) const noexcept {
    return {of(Color::black).contains(square) ? Color::black : Color::white, type_at(square)};
  }

  CHESSRULES_DETAIL_TINY constexpr void toggle(Piece piece, Bitboard squares) noexcept {
    by_type[static_cast<unsigned>(piece.type)] ^= squares;
    by_color[static_cast<unsigned>(piece.color)] ^= squares;
  }

  // The pieces of `color` that attack `target`, were `blockers` the occupied squares.
  [[nodiscard]] constexpr Bitboard attackers(Square target, Color color,
                                             Bitboard blockers) const noexcept {
    return of(color) & ((pawn_attacks(opposite(color), target) & of(PieceType::pawn)) |
                        attackers_but_pawns(target, blockers));
  }

  // Those of both sides.
  [[nodiscard]] constexpr Bitboard attackers(Square target, Bitboard blockers) const noexcept {
    return (pawn_attacks(Color::black, target) & of(Color::white, PieceType::pawn)) |
           (pawn_attacks(Color::white, target) & of(Color::black, PieceType::pawn)) |
           attackers_but_pawns(target, blockers);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard attackers_but_pawns(
      Square target, Bitboard blockers) const noexcept {
    return (knight_attacks(target) & of(PieceType::knight)) |
           (king_attacks(target) & of(PieceType::king)) |
           (bishop_attacks(target, blockers) & diagonal_sliders()) |
           (rook_attacks(target, blockers) & straight_sliders());
  }

  // The sliders of `color` that would attack `target` on an empty board.
  [[nodiscard]] constexpr Bitboard snipers(Square target, Color color) const noexcept {
    return of(color) & ((bishop_reach(target) & diagonal_sliders()) |
                        (rook_reach(target) & straight_sliders()));
  }

  friend constexpr bool operator==(const Placement&, const Placement&) noexcept = default;
};

}  // namespace chessrules::detail
