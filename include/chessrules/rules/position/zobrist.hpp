// Zobrist hashing: the XOR of one key for each fact of a position that Article 9.2.3 compares.
#pragma once

#include "placement.hpp"
#include "state.hpp"

#include <cstdint>

namespace chessrules::detail {

struct ZobristKeys {
  std::uint64_t piece[6][2][64]{};
  // Castlers stand on the end ranks and passed squares do not, so one table serves both.
  std::uint64_t right[64]{};
  std::uint64_t black_to_move = 0;

  constexpr ZobristKeys() noexcept {
    std::uint64_t counter = 0;
    const auto next = [&counter] { return scramble(counter += 0x9e3779b97f4a7c15); };
    for (auto& type : piece) {
      for (auto& side : type) {
        for (std::uint64_t& key : side) key = next();
      }
    }
    for (std::uint64_t& key : right) key = next();
    black_to_move = next();
  }
};

inline constexpr ZobristKeys zobrist;

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t piece_key(Piece piece, Square square) noexcept {
  return zobrist.piece[static_cast<unsigned>(piece.type)][static_cast<unsigned>(piece.color)]
                      [static_cast<unsigned>(square)];
}

constexpr std::uint64_t en_passant_key(Square passed) noexcept {
  return zobrist.right[index(passed)];
}

constexpr std::uint64_t castling_key(Bitboard castlers) noexcept {
  std::uint64_t key = 0;
  for (const Square square : castlers) key ^= zobrist.right[index(square)];
  return key;
}

constexpr std::uint64_t hash_from_scratch(const Placement& board, const State& state) noexcept {
  std::uint64_t hash = castling_key(state.castlers);
  for (const Square square : board.occupied()) hash ^= piece_key(board.piece_at(square), square);
  if (state.can_take_en_passant) hash ^= en_passant_key(state.passed_square);
  return state.mover == Color::black ? hash ^ zobrist.black_to_move : hash;
}

}  // namespace chessrules::detail
