// What holds across all the lanes of a batch. A kernel visits only the squares that these sets
// leave in doubt.
#pragma once

#include "../../rules/generation/legality.hpp"
#include "../../rules/position/placement.hpp"
#include "rays.hpp"

namespace chessrules::detail::lanes {

// The squares of each kind of piece. Queens are both diagonal and straight.
struct PieceSets {
  Bitboard pawns;
  Bitboard knights;
  Bitboard diagonal;
  Bitboard straight;
  Bitboard king;

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard all() const noexcept {
    return pawns | knights | diagonal | straight | king;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard sliders(Slide slide) const noexcept {
    return slide == Slide::straight ? straight : diagonal;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr PieceType slider_on(
      Square square) const noexcept {
    if (!straight.contains(square)) return PieceType::bishop;
    return diagonal.contains(square) ? PieceType::queen : PieceType::rook;
  }

  // Only one kind of piece may have the square, as is so for Black's.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr PieceType type_on(Square square) const noexcept {
    if (pawns.contains(square)) return PieceType::pawn;
    if (knights.contains(square)) return PieceType::knight;
    return king.contains(square) ? PieceType::king : slider_on(square);
  }

  // The sliders that would attack `square` on an empty board.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard snipers(Square square) const noexcept {
    return (diagonal & bishop_reach(square)) | (straight & rook_reach(square));
  }

  // Adds pieces of `type` on `squares`.
  CHESSRULES_DETAIL_INLINE constexpr void add(PieceType type, Bitboard squares) noexcept {
    switch (type) {
      case PieceType::pawn: pawns |= squares; break;
      case PieceType::knight: knights |= squares; break;
      case PieceType::bishop: diagonal |= squares; break;
      case PieceType::queen: diagonal |= squares; [[fallthrough]];
      case PieceType::rook: straight |= squares; break;
      case PieceType::king: king |= squares; break;
    }
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr PieceSets operator|(
      const PieceSets& more) const noexcept {
    return {pawns | more.pawns, knights | more.knights, diagonal | more.diagonal,
            straight | more.straight, king | more.king};
  }
};

CHESSRULES_DETAIL_INLINE constexpr PieceSets piece_sets(const Placement& board,
                                                        Color side) noexcept {
  return {board.of(side, PieceType::pawn), board.of(side, PieceType::knight),
          board.of(side) & board.diagonal_sliders(), board.of(side) & board.straight_sliders(),
          board.of(side, PieceType::king)};
}

// What a black piece of `type` attacks from `from` on an empty board.
CHESSRULES_DETAIL_INLINE constexpr Bitboard empty_board_reach(PieceType type,
                                                              Square from) noexcept {
  return type == PieceType::pawn ? pawn_attacks(Color::black, from)
                                 : empty_board_attacks(type, from);
}

// What the black piece on `from` attacks on an empty board.
CHESSRULES_DETAIL_INLINE constexpr Bitboard reach_of(const PieceSets& black, Square from) noexcept {
  if (black.pawns.contains(from)) return pawn_attacks(Color::black, from);
  if (black.knights.contains(from)) return knight_attacks(from);
  if (black.king.contains(from)) return king_attacks(from);
  return (black.diagonal.contains(from) ? bishop_reach(from) : Bitboard()) |
         (black.straight.contains(from) ? rook_reach(from) : Bitboard());
}

// A move of Black's that is no promotion, castling or capture en passant.
CHESSRULES_DETAIL_INLINE constexpr Move plain_move(PieceType type, Square from,
                                                   Square to) noexcept {
  const bool double_step = type == PieceType::pawn && index(from) == index(to) + 16;
  return make_move(from, to, double_step ? MoveTag::double_step : plain_tag(type));
}

// Where White's pieces are in some lane.
struct WhiteSummary : PieceSets {
  Bitboard men;  // Of any kind, including the pawns and knights that those sets leave out.
  Bitboard castled_over[2];  // By CastlingSide: the king has just left, crossed or reached these.
  Bitboard double_steps;     // A pawn has just made one to here.

  // The squares on which no black piece may attack the king.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard guarded() const noexcept {
    return king | castled_over[0] | castled_over[1];
  }
};

// Where Black's pieces are in every lane, unless they were captured there.
struct BlackSummary : PieceSets {
  Bitboard never_empty;
  Bitboard always_black;
  Bitboard castling_rooks;

  // Takes off any piece but the king.
  CHESSRULES_DETAIL_INLINE constexpr void lift(Bitboard square) noexcept {
    pawns -= square;
    knights -= square;
    diagonal -= square;
    straight -= square;
    never_empty -= square;
    always_black -= square;
    castling_rooks -= square;
  }

  CHESSRULES_DETAIL_INLINE constexpr void put_down(Bitboard square, PieceType type) noexcept {
    lift(square);
    never_empty |= square;
    if (type != PieceType::king) return add(type, square);
    king = square;
    always_black |= square;
    castling_rooks = {};
  }

  // The squares that are attacked in some lane if only `blockers` stand in the way.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE constexpr Bitboard attacks(
      Bitboard blockers) const noexcept {
    Bitboard attacked = attacks_of_pawns(Color::black, pawns) | king_attacks(*king.begin());
    for (const Square from : knights) attacked |= knight_attacks(from);
    for (const Square from : diagonal) attacked |= bishop_attacks(from, blockers);
    for (const Square from : straight) attacked |= rook_attacks(from, blockers);
    return attacked;
  }

  // Drops the rights that a piece stands in the way of.
  CHESSRULES_DETAIL_INLINE constexpr void drop_blocked_castlings() noexcept {
    for (const Square rook : castling_rooks) {
      const CastlingPath path(*king.begin(), rook);
      if (path.must_be_empty().intersects(never_empty)) castling_rooks -= Bitboard(rook);
    }
  }

  // The squares that stop White's sliders in every lane. The king does not shield a square from the
  // attack that it flees.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard shields() const noexcept {
    return never_empty - king;
  }
};

// The squares on which Black's king may stand or pass within two moves.
CHESSRULES_DETAIL_INLINE constexpr Bitboard king_zone(const BlackSummary& black) noexcept {
  Bitboard zone = king_attacks(*black.king.begin());
  if (!black.castling_rooks.empty()) zone |= home_rank(Color::black);
  zone |= shift<east>(zone) | shift<west>(zone);
  return zone | shift<north>(zone) | shift<south>(zone);
}

// The squares whose safety the moves of Black's king depend on, if any of `leaving` may have left.
CHESSRULES_DETAIL_INLINE constexpr Bitboard king_squares(const BlackSummary& black,
                                                         Bitboard leaving = {}) noexcept {
  const Square king = *black.king.begin();
  Bitboard squares = king_attacks(king) - (black.always_black - leaving);
  for (const Square rook : black.castling_rooks) {
    const CastlingPath path(king, rook);
    if (!path.must_be_empty().intersects(black.never_empty - leaving)) squares |= path.king_walk();
  }
  return squares;
}

}  // namespace chessrules::detail::lanes
