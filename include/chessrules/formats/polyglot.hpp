/// @file
/// The key of a position in a Polyglot opening book.
#pragma once

#include "../rules/position/position.hpp"
#include "polyglot_numbers.hpp"

#include <cstdint>

namespace chessrules {

/// The key under which Polyglot opening books file `position`. It never changes between releases.
///
/// It is not the repetition key. A double step counts whenever an enemy pawn stands beside the
/// pawn that made it, even if that pawn is pinned, so equal positions may differ in their keys.
/// A Chess960 right counts as the right on its side of the king, whatever the rook's file.
/// It costs one look-up for each piece.
/// @snippet pgn.cpp polyglot_key
[[nodiscard]] constexpr std::uint64_t polyglot_key(const Position& position) noexcept {
  using detail::index;
  using detail::polyglot_numbers;
  constexpr unsigned first_castling_number = 768;
  constexpr unsigned first_en_passant_number = 772;
  constexpr unsigned white_to_move_number = 780;

  const Board& board = position.board();
  const Color mover = position.side_to_move();
  std::uint64_t key = mover == Color::white ? polyglot_numbers[white_to_move_number] : 0;
  for (const Square square : board.occupied()) {
    const Piece piece = *board.piece_at(square);
    const unsigned kind = (2 * index(piece.type)) + (piece.color == Color::white ? 1 : 0);
    key ^= polyglot_numbers[(64 * kind) + index(square)];
  }
  for (const Square rook : position.castling_rooks()) {
    const Color color = board.piece_at(rook)->color;
    const unsigned right =
        (color == Color::white ? 0U : 2U) + (rook > position.king_square(color) ? 0U : 1U);
    key ^= polyglot_numbers[first_castling_number + right];
  }
  if (const auto passed = detail::pseudo_legal_en_passant(position)) {
    key ^= polyglot_numbers[first_en_passant_number + index(file_of(*passed))];
  }
  return key;
}

}  // namespace chessrules
