// Which pieces must have been promoted and which were captured. The unmoved pieces cut the board
// into regions that a piece never leaves, so each region is counted apart. The two colours of a
// bishop's squares are regions too.
#pragma once

#include "../../rules/setup/reachable.hpp"
#include "unmoved.hpp"
#include "walls.hpp"

#include <vector>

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
  std::vector<Resident> promoted;  // Those beyond what their region began with.
  std::vector<Resident> captured;  // Those that their region has lost.

  friend bool operator==(const SideCensus&, const SideCensus&) = default;
};

// All that the arguments about pawns need to know of a position.
struct Census {
  SideCensus sides[2];

  [[nodiscard]] const SideCensus& of(Color color) const noexcept { return sides[index(color)]; }

  [[nodiscard]] bool operator==(const Census& other) const {
    return sides[0] == other.sides[0] && sides[1] == other.sides[1];
  }
};

inline Refusal refute(ErrorCode cause, std::initializer_list<Phrase> parts) noexcept {
  return Refusal(cause, parts).under("3.10.3");
}

// What keeps `piece` in its region, were it on `square`.
inline Bitboard fence_around(const Placement& board, Piece piece, Square square,
                             const Walls& walls) noexcept {
  if (piece.type == PieceType::pawn) {
    const Color them = opposite(piece.color);
    return (ahead(them, Bitboard(square)) | pawn_attacks(them, square)) & walls.squares;
  }
  const Bitboard region = walls.region(piece.type, Bitboard(square));
  const Bitboard border = spread(piece.type, region) - region;
  // A square that is left out though no unmoved piece is on it is guarded, or the end of a gate.
  const Bitboard pawns = board.of(PieceType::pawn);
  Bitboard fence = border & (walls.squares | pawns);
  if (piece.type == PieceType::king) {
    fence |= pawn_attacks(piece.color, border - fence) & pawns & walls.squares &
             board.of(opposite(piece.color));
  }
  return fence;
}

// Of the piece on `square`, which cannot have come from any of `homes`. It blames the shortest
// fence, which shuts the piece in or else out of a home.
inline Error shut_off(const Placement& board, Square square, Bitboard homes,
                      const Walls& walls) noexcept {
  const Piece piece = board.piece_at(square);
  if (piece.type == PieceType::bishop) homes &= Walls().region(piece.type, Bitboard(square));
  Bitboard fence = fence_around(board, piece, square, walls);
  for (const Square home : homes) {
    const Bitboard other = fence_around(board, piece, home, walls);
    if (other.size() < fence.size() && other.intersects(fence)) fence = other;
  }
  Refusal refusal = refute(ErrorCode::impossible_placement, {"The ", piece.type, " on ", square});
  refusal.blaming(square);
  if (fence.empty()) return refusal.say({" can never have come to that square."});
  if (fence.size() <= 3) return naming(refusal.say({" can never have passed "}), board, fence);
  if (homes.empty() && piece.type != PieceType::king && !walls.squares.contains(square)) {
    return refusal.say(
        {" must have been a pawn, but cannot have come from any square where a "
         "pawn could be promoted."});
  }
  return refusal.say({" can never have passed the pieces that have not moved."}).blaming(fence);
}

// An unmoved piece stands where it began.
inline Result<void> check_unmoved(const Placement& board, Bitboard unmoved,
                                  const Start& start) noexcept {
  const Placement& first = placement_of(start.position);
  Bitboard strays = unmoved - agreement(board, first);
  if (start.any_array) {
    for (const Color color : colors) strays -= board.of(color) & home_rank(color);
  }
  if (strays.empty()) return {};
  const Square stray = strays.first();
  return shut_off(board, stray, {}, Walls(board, first, unmoved, board.piece_at(stray).color));
}

// Counts one kind of piece, and refuses a surplus in a region where no pawn can be promoted.
inline Result<void> count_regions(const Placement& board, const Placement& start, Piece piece,
                                  const Walls& walls, SideCensus& side) {
  const Bitboard then = start.of(piece.color, piece.type) - walls.squares;
  const Bitboard now = board.of(piece.color, piece.type) - walls.squares;
  for (Bitboard rest = then | now; !rest.empty();) {
    // A king may begin on a guarded square, which it cannot come back to.
    const Square seed = rest.intersects(then) ? (rest & then).first() : rest.first();
    const Bitboard region = walls.region(piece.type, Bitboard(seed));
    const Bitboard promotions = region & walls.promotions(board, piece);
    int surplus = (now & rest & region).size() - (then & rest & region).size();
    rest -= region;
    if (surplus > 0 && (piece.type == PieceType::king || promotions.empty())) {
      return shut_off(board, ((now & region) - then).last(), then - region, walls);
    }
    for (; surplus > 0; --surplus) side.promoted.push_back({piece.type, promotions});
    for (; surplus < 0; ++surplus) side.captured.push_back({piece.type, region});
  }
  return {};
}

// Of a side with more pawns and promoted pieces than it had pawns. A piece is blamed if it would
// need no promotion but for the walls.
inline Error too_many_promotions(const Placement& board, const Placement& start, Color color,
                                 const SideCensus& side) noexcept {
  for (const Resident& promoted : side.promoted) {
    const Bitboard region = side.walls.region(promoted.type, promoted.squares);
    const Bitboard strays = board.of(color, promoted.type) & region;
    for (const Resident& lost : side.captured) {
      if (lost.type != promoted.type ||
          !Walls().region(lost.type, lost.squares).intersects(region)) {
        continue;
      }
      const Bitboard homes = start.of(color, lost.type);
      return shut_off(board, (strays - homes).last(), homes & lost.squares, side.walls);
    }
  }
  return refute(ErrorCode::impossible_material,
                {color, " has more pawns and promoted pieces together than the ",
                 start.of(color, PieceType::pawn).size(), " pawns that it began with."})
      .blaming(board.of(color));
}

inline Result<void> count_side(const Placement& board, const Start& start, Color color,
                               SideCensus& side) {
  const Placement& first = placement_of(start.position);
  // With the first rank unknown, no piece is known to have begun behind a wall.
  const Walls walls = start.any_array ? Walls() : side.walls;
  for (const PieceType type : officer_types) {
    if (const auto fit = count_regions(board, first, {color, type}, walls, side); !fit) return fit;
  }
  const int pawns_needed = side.pawns.size() + static_cast<int>(side.promoted.size());
  if (pawns_needed <= first.of(color, PieceType::pawn).size()) return {};
  return too_many_promotions(board, first, color, side);
}

inline Result<Census> take_census(const Position& position, const Start& start) {
  const Placement& board = placement_of(position);
  const Bitboard unmoved = unmoved_pieces(position);
  if (const Result<void> fit = check_unmoved(board, unmoved, start); !fit) return fit.error();
  Census census;
  for (const Color color : colors) {
    SideCensus& side = census.sides[index(color)];
    side.walls = Walls(board, placement_of(start.position), unmoved, color);
    side.pawns = board.of(color, PieceType::pawn);
    if (const Result<void> fit = count_side(board, start, color, side); !fit) return fit.error();
  }
  return census;
}

}  // namespace chessrules::detail::proof_game
