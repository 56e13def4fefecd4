// What holds across all the lanes of a batch. A kernel visits only the squares that these sets
// leave in doubt.
#pragma once

#include "../../rules/moves/castling.hpp"
#include "../../rules/position/placement.hpp"
#include "batch.hpp"

namespace chessrules::detail::lanes {

// The squares of each kind of piece. Queens are both diagonal and straight.
struct Kinds {
  Bitboard pawns;
  Bitboard knights;
  Bitboard diagonal;
  Bitboard straight;
  Bitboard king;
};

constexpr Kinds kinds_of(const Placement& board, Color side) noexcept {
  return {board.of(side, PieceType::pawn), board.of(side, PieceType::knight),
          board.of(side) & board.diagonal_sliders(), board.of(side) & board.straight_sliders(),
          board.of(side, PieceType::king)};
}

// `by_type` is indexed by PieceType.
constexpr Kinds kinds_of(const Bitboard (&by_type)[6]) noexcept {
  const auto of = [&](PieceType type) { return by_type[index(type)]; };
  return {of(PieceType::pawn), of(PieceType::knight), of(PieceType::bishop) | of(PieceType::queen),
          of(PieceType::rook) | of(PieceType::queen), of(PieceType::king)};
}

constexpr Bitboard all_of(const Kinds& kinds) noexcept {
  return kinds.pawns | kinds.knights | kinds.diagonal | kinds.straight | kinds.king;
}

// What the black piece on `from` attacks on an empty board.
CHESSRULES_DETAIL_INLINE constexpr Bitboard reach_of(const Kinds& black, Square from) noexcept {
  if (black.pawns.contains(from)) return pawn_attacks(Color::black, from);
  if (black.knights.contains(from)) return knight_attacks(from);
  if (black.king.contains(from)) return king_attacks(from);
  return (black.diagonal.contains(from) ? bishop_reach(from) : Bitboard()) |
         (black.straight.contains(from) ? rook_reach(from) : Bitboard());
}

struct Outline {
  Kinds white;            // In some lane.
  Kinds black;            // In every lane, unless it was captured there.
  Bitboard guarded;       // In some lane, White's king stands here or has just castled over it.
  Bitboard double_steps;  // In some lane, a white pawn has just made one to here.
  Bitboard never_empty;
  Bitboard always_black;
  Bitboard castling_rooks;  // Black's.
  Bitboard changed;         // By the reply.

  // Takes off any black piece.
  CHESSRULES_DETAIL_INLINE constexpr void lift(Bitboard square) noexcept {
    black.pawns -= square;
    black.knights -= square;
    black.diagonal -= square;
    black.straight -= square;
    never_empty -= square;
    always_black -= square;
    castling_rooks -= square;
    changed |= square;
  }

  CHESSRULES_DETAIL_INLINE constexpr void put_down(Bitboard square, PieceType type) noexcept {
    never_empty |= square;
    switch (type) {
      case PieceType::pawn: black.pawns |= square; break;
      case PieceType::knight: black.knights |= square; break;
      case PieceType::bishop: black.diagonal |= square; break;
      case PieceType::queen: black.diagonal |= square; [[fallthrough]];
      case PieceType::rook: black.straight |= square; break;
      case PieceType::king:
        black.king = square;
        castling_rooks = {};
        break;
    }
  }
};

// A `Step` is what a move adds to a square's number: 1 east, 8 north, 7 and 9 diagonally north.
template <int Step>
inline constexpr bool is_diagonal = Step == 7 || Step == -7 || Step == 9 || Step == -9;

template <int Step>
CHESSRULES_DETAIL_INLINE constexpr Bitboard sliders(const Kinds& kinds) noexcept {
  return is_diagonal<Step> ? kinds.diagonal : kinds.straight;
}

template <int Step>
struct RayTable {
  Bitboard from[64];

  constexpr RayTable() noexcept {
    for (int square = 0; square < 64; ++square) from[square] = Bitboard(walk_ray(square, Step, 0));
  }
};

template <int Step>
inline constexpr RayTable<Step> rays;

// The squares of one ray that come before the first of `stops`, and that one.
template <int Step>
CHESSRULES_DETAIL_INLINE Bitboard up_to_first(Bitboard ray, Bitboard stops) noexcept {
  const std::uint64_t on_ray = (ray & stops).bits();
  if constexpr (Step > 0) return ray & Bitboard(on_ray ^ (on_ray - 1));
  return ray & Bitboard(~std::uint64_t{0} << static_cast<unsigned>(highest_bit(on_ray | 1U)));
}

// `squares` are one or more, on one ray.
template <int Step>
CHESSRULES_DETAIL_INLINE Square farthest(Bitboard squares) noexcept {
  return static_cast<Square>(Step > 0 ? highest_bit(squares.bits()) : lowest_bit(squares.bits()));
}

}  // namespace chessrules::detail::lanes
