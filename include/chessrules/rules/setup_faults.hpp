// Every reason why a Setup is not playable or not reachable, where from_setup() stops at the first.
#pragma once

#include "playable.hpp"
#include "reachable.hpp"

namespace chessrules::detail {

// Both call `note` with the Result of each check that the earlier faults leave a meaning to.
template <class Note>
constexpr void check_all_playable(const Setup& setup, Note note) {
  const Placement& board = Access::placement(setup.board);
  const auto has_one_king = [&board](Color color) {
    return board.of(color, PieceType::king).size() == 1;
  };
  for (const Color color : colors) note(check_king_count(board, color));
  note(check_pawn_ranks(board));
  if (has_one_king(Color::white) && has_one_king(Color::black)) note(check_kings_apart(board));
  if (has_one_king(opposite(setup.side_to_move)))
    note(check_waiting_king(board, setup.side_to_move));
  for (const Square rook : setup.castling_rooks) note(check_castling_right(setup, rook));
  if (const auto passed = setup.en_passant_square) {
    note(check_en_passant(setup.board, setup.side_to_move, *passed));
  }
  note(check_counter("halfmove clock", setup.halfmove_clock, 0));
  note(check_counter("move number", setup.fullmove_number, 1));
}

// The rights and counters of `setup` must fit.
template <class Note>
constexpr void check_all_reachable(const Setup& setup, Note note) {
  for (const Color color : colors) note(check_material(Access::placement(setup.board), color));
  if (const Result<Position> position = Position::from_setup(setup))
    note(check_last_move(*position));
}

}  // namespace chessrules::detail
