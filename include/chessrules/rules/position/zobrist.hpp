/// @file
/// Zobrist hashing: the XOR of one key for each fact of a position that Article 9.2.3 compares.
#pragma once

#include "placement.hpp"
#include "square_codes.hpp"
#include "state.hpp"

#include <cstdint>

namespace chessrules {
namespace detail {

struct ZobristKeys {
  std::uint64_t piece[64][16]{};  // By SquareCodes' code.
  // Castlers stand on the end ranks and passed squares do not, so one table serves both.
  std::uint64_t right[64]{};
  std::uint64_t black_to_move = 0;

  constexpr ZobristKeys() noexcept {
    std::uint64_t counter = 0;
    const auto next = [&counter] { return scramble(counter += 0x9e3779b97f4a7c15); };
    for (const PieceType type : piece_types) {
      for (const Color color : colors) {
        const unsigned code = SquareCodes::code_of({color, type});
        for (auto& square : piece) square[code] = next();
      }
    }
    for (std::uint64_t& key : right) key = next();
    black_to_move = next();
  }
};

inline constexpr ZobristKeys zobrist;

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t piece_key(Piece piece, Square square) noexcept {
  return zobrist.piece[static_cast<unsigned>(square)][SquareCodes::code_of(piece)];
}

constexpr std::uint64_t en_passant_key(Square passed) noexcept {
  return zobrist.right[index(passed)];
}

constexpr std::uint64_t castling_key(Bitboard castlers) noexcept {
  std::uint64_t key = 0;
  for (const Square square : castlers) key ^= zobrist.right[index(square)];
  return key;
}

CHESSRULES_DETAIL_NOINLINE constexpr std::uint64_t hash_from_scratch(const Placement& board,
                                                                     const State& state) noexcept {
  std::uint64_t hash = castling_key(state.castlers) ^ SquareCodes(board).hash(zobrist.piece);
  if (state.can_take_en_passant) hash ^= en_passant_key(state.passed_square);
  return state.mover == Color::black ? hash ^ zobrist.black_to_move : hash;
}

}  // namespace detail

/// What `piece` on `square` adds to PositionBase::hash(), by XOR. An engine makes its pawn keys and
/// cuckoo tables from these. Like that hash, they may change between releases.
/// @snippet engine.cpp mailbox
[[nodiscard]] constexpr std::uint64_t zobrist_key(Piece piece, Square square) noexcept {
  return detail::piece_key(piece, square);
}

/// What Black's turn adds to PositionBase::hash(), by XOR.
[[nodiscard]] constexpr std::uint64_t zobrist_side_key() noexcept {
  return detail::zobrist.black_to_move;
}

}  // namespace chessrules
