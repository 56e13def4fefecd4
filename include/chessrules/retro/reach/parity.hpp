// Where no piece can have lost a move, the board says whose turn it is. Each move by a piece then
// changes the number of them on dark squares by one, and the pawns' moves can be counted.
#pragma once

#include "census.hpp"

namespace chessrules::detail::proof_game {

// Whether it takes an odd number of moves to the other colour to change those squares.
constexpr bool is_odd(Bitboard changed) noexcept {
  return (changed & Bitboard::dark()).size() % 2 != 0;
}

// Whether a piece of `type` has a move within `region` between two squares of one colour.
constexpr bool can_keep_color(PieceType type, Bitboard region) noexcept {
  const auto within = [&](Bitboard squares) {
    return spread(type, squares, region).intersects(squares);
  };
  return within(region & Bitboard::dark()) || within(region & Bitboard::light());
}

// Whether `pawns`, and any on `at`, can have come from different `homes` with a count of moves and
// of captures on dark squares that is `odd`. If they leave one of the `victims`, any count will do.
inline bool pawns_can_count(bool odd, Bitboard pawns, Bitboard homes, int victims, Color them,
                            Bitboard at = {}) noexcept {
  if (at.empty()) {
    if (pawns.empty()) return victims > 0 || !odd;
    at = Bitboard(pawns.first());
    pawns -= at;
  }
  if (homes.intersects(at) && pawns_can_count(odd, pawns, homes - at, victims, them)) return true;
  Bitboard steps = ahead(them, at);
  steps |= ahead(them, steps & home_zone(opposite(them)));
  for (const Square from : (victims > 0 ? steps | pawn_attacks(them, at) : steps) - end_ranks) {
    const int takes = steps.contains(from) ? 0 : 1;
    const bool rest = odd == (takes > 0 && is_odd(at));
    if (pawns_can_count(rest, pawns, homes, victims - takes, them, Bitboard(from))) return true;
  }
  return false;
}

CHESSRULES_DETAIL_COLD inline bool can_lose_a_move(const Position& start, Color color,
                                                   const SideCensus& side) noexcept {
  for (const PieceType type : officer_types) {
    const Bitboard movers = start.board().pieces(color, type) - side.walls.squares;
    if (can_keep_color(type, side.walls.region(type, movers))) return true;
  }
  return side.pawns.size() != start.board().pieces(color, PieceType::pawn).size() ||
         !open_castlings(start, color, side.walls).empty();
}

inline Result<void> check_parity(const Position& position, const Start& start,
                                 const Census& census) noexcept {
  const Placement& board = placement_of(position);
  const Placement& first = placement_of(start.position);
  Bitboard changed = board.occupied() ^ board.of(PieceType::pawn);
  changed ^= first.occupied() ^ first.of(PieceType::pawn);
  std::array<int, 2> victims{};
  for (const Color color : colors) {
    const SideCensus& side = census.of(color);
    if (start.any_array || can_lose_a_move(start.position, color, side)) return {};
    // A piece was taken at home if it had no move, or if it and its king left each other none.
    const Bitboard king = first.of(color, PieceType::king);
    for (const Resident& lost : side.captured) {
      const Bitboard pen =
          (lost.squares | side.walls.region(PieceType::king, king & lost.squares)) - king;
      if (!several(pen) && pen.intersects(home_rank(color))) {
        changed ^= pen;
      } else if (++victims[index(color)] > 2) {
        return {};  // Two knights are all that a usual start has, and more take long to count.
      }
    }
  }
  const auto can_count = [&](Color color, bool odd) {
    return pawns_can_count(odd, board.of(color, PieceType::pawn), first.of(color, PieceType::pawn),
                           victims[index(opposite(color))], opposite(color));
  };
  const bool odd = is_odd(changed) != (position.side_to_move() != start.position.side_to_move());
  for (const bool by_white : {false, true}) {
    if (can_count(Color::white, by_white) && can_count(Color::black, by_white != odd)) return {};
  }
  return refute(ErrorCode::impossible_turn, {"It must be ", opposite(position.side_to_move()),
                                             "'s turn: neither side can have lost a move, so the "
                                             "board shows whether their number is odd or even."});
}

}  // namespace chessrules::detail::proof_game
