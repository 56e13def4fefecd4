// Where every move must have taken one piece to a square of the other colour, the board says whose
// turn it is.
#pragma once

#include "census.hpp"

namespace chessrules::detail::proof_game {

// Whether the turn is the one that such moves alone would give.
constexpr bool turn_fits_colors(const Position& position, const Position& start) noexcept {
  const Bitboard changed = position.board().occupied() ^ start.board().occupied();
  const bool odd_plies = (changed & Bitboard::dark()).size() % 2 != 0;
  return odd_plies == (position.side_to_move() != start.side_to_move());
}

// Whether a piece of `type` has a move within `region` between two squares of one colour.
constexpr bool can_keep_color(PieceType type, Bitboard region) noexcept {
  const auto within = [&](Bitboard squares) {
    return spread(type, squares, region).intersects(squares);
  };
  return within(region & Bitboard::dark()) || within(region & Bitboard::light());
}

inline bool has_lost_no_tempo(const Position& position, const Position& start, Color color,
                              const Walls& walls) noexcept {
  const Placement& board = placement_of(position);
  const Placement& first = placement_of(start);
  // With no capture and no promotion, pawns that are still this near home made only single steps.
  const Bitboard pawns = board.of(color, PieceType::pawn);
  const Bitboard near_home =
      Bitboard(relative_rank(color, Rank::second)) | Bitboard(relative_rank(color, Rank::third));
  if (board.of(color).size() != first.of(color).size() ||
      pawns.size() != first.of(color, PieceType::pawn).size() || !(pawns - near_home).empty()) {
    return false;
  }
  // Any other castling shows as a rook that can keep its colour.
  if (position.is_chess960() && !walls.squares.contains(board.king(color))) return false;
  for (const PieceType type : officer_types) {
    const Bitboard movers = first.of(color, type) - walls.squares;
    if (can_keep_color(type, walls.region(type, movers))) return false;
  }
  return true;
}

inline Result<void> check_parity(const Position& position, const Start& start,
                                 const Census& census) noexcept {
  if (start.any_array || turn_fits_colors(position, start.position)) return {};
  for (const Color color : colors) {
    if (!has_lost_no_tempo(position, start.position, color, census.of(color).walls)) return {};
  }
  return refute(ErrorCode::impossible_turn,
                {"It must be ", opposite(position.side_to_move()),
                 "'s turn: every move so far took a piece to a square of the other colour, so "
                 "neither side can have lost a move."});
}

}  // namespace chessrules::detail::proof_game
