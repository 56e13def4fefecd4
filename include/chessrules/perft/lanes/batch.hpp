// What a kernel is given. The last four plies are White's first move, Black's reply, White's second
// move and Black's last move. A lane is one first move with one second move, and a batch holds
// lanes that share the position before them.
#pragma once

#include "../../rules/position/placement.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

inline constexpr std::size_t most_lanes = 512;
inline constexpr std::size_t most_first_moves = 20;
// Room for the moves of one more piece, which has at most 27.
inline constexpr std::size_t spare_lanes = 32;

// What each bit of a lane's facts says. All but the last are about the second move.
enum class Fact : std::uint8_t {
  to_file = 0,  // The first of eight.
  to_rank = 8,  // Likewise.
  // What stands on the target afterwards. A queen is both diagonal and straight.
  pawn = 16,
  knight,
  diagonal,
  straight,
  king,
  pawn_capture,
  castling,         // The first of two, by CastlingSide.
  first_move = 32,  // The first of most_first_moves.
};

constexpr std::size_t place_of(Fact fact, std::size_t which = 0) noexcept {
  return static_cast<std::size_t>(fact) + which;
}

constexpr std::uint64_t bit_of(Fact fact, std::size_t which = 0) noexcept {
  return std::uint64_t{1} << place_of(fact, which);
}

// The position after a first move.
struct FirstMove {
  Placement board;
  Bitboard repliers;     // The pieces that some legal reply moves, en passant aside.
  Bitboard targets[64];  // By origin, castling aside. Set for all of Batch::board's black pieces.
  Bitboard castling_rooks;  // Of Black's legal castlings.
};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): lanes are written before they are read.
struct Batch {
  // For each lane, the squares on which a black piece stops the second move: its origin, those that
  // it crosses, and its target unless it may capture.
  alignas(64) std::uint64_t paths[most_lanes + spare_lanes];
  alignas(64) std::uint64_t facts[most_lanes + spare_lanes];
  FirstMove first_moves[most_first_moves];
  std::size_t first_move_count = 0;
  Bitboard arrivals[6];  // By PieceType: where a second move may put one.
  Placement board;       // Before the first move.
  Bitboard castlers;     // Likewise.
};

struct Kernel {
  std::size_t lanes;
  // The leaves below a batch, but for lines in which the reply or the second move is en passant.
  // Unused lanes are all zeros. It spoils `paths` and `facts`.
  std::uint64_t (*count)(Batch& batch) noexcept;
};

}  // namespace chessrules::detail::lanes
