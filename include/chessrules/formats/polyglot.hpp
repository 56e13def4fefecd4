/// @file
/// The key of a position in a Polyglot opening book.
#pragma once

#include "../rules/position/position.hpp"
#include "polyglot_numbers.hpp"

#include <cstdint>

namespace chessrules {
namespace detail {

// The pieces' numbers, as SquareCodes::hash() takes them.
struct PolyglotPieceKeys {
  std::uint64_t of[64][16]{};

  constexpr PolyglotPieceKeys() noexcept {
    for (const PieceType type : piece_types) {
      for (const Color color : colors) {
        const unsigned kind = (2 * index(type)) + (color == Color::white ? 1 : 0);
        for (unsigned square = 0; square < 64; ++square)
          of[square][SquareCodes::code_of({color, type})] = polyglot_numbers[(64 * kind) + square];
      }
    }
  }
};

inline constexpr PolyglotPieceKeys polyglot_piece_keys;

}  // namespace detail

/// The key under which Polyglot opening books file `position`. It never changes between releases.
///
/// It is not the repetition key. A double step counts whenever an enemy pawn stands beside the
/// pawn that made it, even if that pawn is pinned, so equal positions may differ in their keys.
/// A Chess960 right counts as the right on its side of the king, whatever the rook's file.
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
  key ^= detail::codes_of(board).hash(detail::polyglot_piece_keys.of);
  for (const Square rook : position.castling_rooks()) {
    const Color color = rank_of(rook) == Rank::first ? Color::white : Color::black;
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
