// Which pieces must have been promoted and which were captured. The unmoved pieces cut the board
// into regions that a piece never leaves, so each region is counted apart. The two colours of a
// bishop's squares are regions too.
#pragma once

#include "../../core/hash_index.hpp"
#include "../../rules/setup/reachable.hpp"
#include "order.hpp"

#include <array>

namespace chessrules::detail::proof_game {

// Where the game begins.
struct Start {
  Position position{};
  // Whether the first ranks may have been in any order, as in Chess960.
  bool any_array = false;
};

// A piece, and the squares on which it can have been promoted or captured.
struct Resident {
  PieceType type;
  Bitboard squares;

  friend constexpr bool operator==(const Resident&, const Resident&) noexcept = default;
};

struct SideCensus {
  Walls walls;
  Bitboard pawns;
  PlainList<Resident> promoted{};  // Those beyond what their region began with.
  PlainList<Resident> captured{};  // Those that their region has lost.
  Bitboard shut_in{};              // In the other side's first three ranks, behind its pawns there.
  Bitboard castled{};  // The home of a rook that the order on the first rank shows to have castled.

  friend bool operator==(const SideCensus&, const SideCensus&) = default;
};

// All that the arguments about pawns need to know of a position.
struct Census {
  std::array<SideCensus, 2> sides;
  bool any_array = false;
  Bitboard suspects{};  // If any, one of them cannot have come to its square, and the count ended.
  bool is_out_of_order = false;

  [[nodiscard]] const SideCensus& of(Color color) const noexcept { return sides[index(color)]; }

  friend bool operator==(const Census&, const Census&) = default;
};

inline Refusal refute(ErrorCode cause, std::initializer_list<Phrase> parts) noexcept {
  return Refusal(cause, parts).under("3.10.3");
}

// Counts one kind of piece. If a region has a surplus though no pawn can be promoted there, this
// returns its pieces.
inline Bitboard count_regions(const Placement& board, const Position& start, Piece piece,
                              const Walls& walls, SideCensus& side) {
  const Bitboard then = start.board().pieces(piece) - walls.squares;
  const Bitboard now = board.of(piece.color, piece.type) - walls.squares;
  for (Bitboard rest = then | now; rest.intersects(then ^ now);) {
    // A king may begin on a guarded square, which it cannot come back to.
    const Square seed = rest.intersects(then) ? (rest & then).first() : rest.first();
    const Bitboard region = walls.region(piece.type, Bitboard(seed));
    const Bitboard promotions = region & walls.promotions(piece);
    int surplus = (now & rest & region).size() - (then & rest & region).size();
    rest -= region;
    if (surplus > 0 && (piece.type == PieceType::king || promotions.empty())) return now & region;
    for (; surplus > 0; --surplus) side.promoted.push_back({piece.type, promotions});
    for (; surplus < 0; ++surplus) side.captured.push_back({piece.type, region});
  }
  return {};
}

// The pawns of `color` that the position has no need of. They were captured, promoted or not.
inline int spare_pawns(const SideCensus& side, const Position& start, Color color) noexcept {
  return start.board().pieces(color, PieceType::pawn).size() - side.pawns.size() -
         static_cast<int>(side.promoted.size());
}

// The pieces of the regions that have seen a promotion.
inline Bitboard promoted_suspects(const Placement& board, const SideCensus& side, Color color) {
  Bitboard squares;
  for (const Resident& piece : side.promoted) {
    squares |= board.of(color, piece.type) & side.walls.region(piece.type, piece.squares);
  }
  return squares;
}

// Fills in `side` from its walls, and returns any suspects.
inline Bitboard count_side(const Placement& board, const Start& start, Color color,
                           SideCensus& side) {
  side.pawns = board.of(color, PieceType::pawn);
  // With the first rank unknown, no piece is known to have begun behind a wall.
  const Walls walls = start.any_array ? Walls() : side.walls;
  for (const PieceType type : officer_types) {
    const Bitboard strays = count_regions(board, start.position, {color, type}, walls, side);
    if (!strays.empty()) return strays;
  }
  const int spare = spare_pawns(side, start.position, color);
  if (spare < 0) return side.pawns | promoted_suspects(board, side, color);
  const Bitboard zone = home_zone(opposite(color));
  Walls closed = side.walls;
  closed.squares |= board.of(opposite(color), PieceType::pawn) & zone;
  for (const PieceType type : promotion_choices) {
    const Bitboard pieces = board.of(color, type) & zone;
    if (!pieces.empty()) side.shut_in |= pieces - closed.region(type, ~zone - closed.squares);
  }
  return {};
}

// Only the `known` men are taken for walls.
inline Census take_census(const Position& position, const Start& start,
                          Bitboard known = Bitboard::all()) {
  const Placement& board = placement_of(position);
  const Placement& first = placement_of(start.position);
  const Bitboard unmoved = unmoved_pieces(position, known);
  // An unmoved piece stands where it began.
  Census census{{}, start.any_array, unmoved - agreement(board, first)};
  for (const Color color : colors) {
    if (start.any_array) census.suspects -= board.of(color) & home_rank(color);
  }
  for (const Color color : colors) {
    if (!census.suspects.empty()) break;
    SideCensus& side = census.sides[index(color)];
    side.walls = Walls(board, first, unmoved, known, color);
    census.suspects = count_side(board, start, color, side);
    if (!census.suspects.empty() || start.any_array) continue;
    census.suspects = out_of_order(board, start.position, color, side.walls, side.castled);
    census.is_out_of_order = !census.suspects.empty();
  }
  return census;
}

}  // namespace chessrules::detail::proof_game
