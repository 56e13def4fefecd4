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
  for (Bitboard& squares : board.by_type) squares = detail::flip_files(squares);
  for (Bitboard& squares : board.by_color) squares = detail::flip_files(squares);
  setup.castling_rooks = {};
  if (const auto passed = setup.en_passant_square) {
    setup.en_passant_square = detail::flip_files(Bitboard(*passed)).first();
  }
  return detail::Access::assemble<Position>(board, detail::state_of(setup));
}

/// The position with the sides exchanged: rank 1 becomes rank 8, each piece changes colour, and the
/// turn and the rights go with them. The counters stay.
[[nodiscard]] constexpr Position color_flipped(const Position& position) noexcept {
  Setup setup = position.to_setup();
  detail::Placement& board = detail::Access::placement(setup.board);
  for (Bitboard& squares : board.by_type) squares = detail::flip_ranks(squares);
  for (const Color color : detail::colors) {
    board.by_color[detail::index(color)] =
        detail::flip_ranks(position.board().pieces(opposite(color)));
  }
  setup.side_to_move = opposite(setup.side_to_move);
  setup.castling_rooks = detail::flip_ranks(setup.castling_rooks);
  if (const auto passed = setup.en_passant_square) {
    setup.en_passant_square = detail::flip_ranks(Bitboard(*passed)).first();
  }
  return detail::Access::assemble<Position>(board, detail::state_of(setup));
}

}  // namespace chessrules
