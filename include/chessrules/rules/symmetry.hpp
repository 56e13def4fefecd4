/// @file
/// Mirrored and colour-flipped positions.
#pragma once

#include "position.hpp"

namespace chessrules {

/// The position with the a-file and the h-file exchanged. Castling is not symmetric, so the rights
/// to it are dropped; every other move has its mirror image.
[[nodiscard]] constexpr Position mirrored(const Position& position) noexcept {
  Setup setup = position.to_setup();
  detail::Placement& board = detail::Access::placement(setup.board);
  for (Bitboard& squares : board.by_type) squares = squares.flipped_horizontally();
  for (Bitboard& squares : board.by_color) squares = squares.flipped_horizontally();
  setup.castling_rooks = {};
  if (const auto passed = setup.en_passant_square) {
    setup.en_passant_square = flipped_horizontally(*passed);
  }
  return detail::Access::assemble<Position>(board, detail::state_of(setup));
}

/// The position with the sides exchanged: rank 1 becomes rank 8, each piece changes colour, and the
/// turn and the rights go with them. The counters stay.
[[nodiscard]] constexpr Position color_flipped(const Position& position) noexcept {
  Setup setup = position.to_setup();
  detail::Placement& board = detail::Access::placement(setup.board);
  for (Bitboard& squares : board.by_type) squares = squares.flipped_vertically();
  for (const Color color : every_color) {
    board.by_color[detail::index(color)] =
        position.board().pieces(opposite(color)).flipped_vertically();
  }
  setup.side_to_move = opposite(setup.side_to_move);
  setup.castling_rooks = setup.castling_rooks.flipped_vertically();
  if (const auto passed = setup.en_passant_square) {
    setup.en_passant_square = flipped_vertically(*passed);
  }
  return detail::Access::assemble<Position>(board, detail::state_of(setup));
}

}  // namespace chessrules
