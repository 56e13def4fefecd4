/// @file
/// What the last moves of a perft do: captures, checks, mates and the like.
#pragma once

#include "count.hpp"
#include "move_kinds.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules {

/// How many of a perft's sequences end with each kind of move. The definitions are those that
/// reproduce the tables of the Chess Programming Wiki.
/// @snippet perft.cpp statistics
struct PerftStatistics {
  PerftCount captures;           ///< Captures, en passant among them.
  PerftCount en_passant;         ///< Captures en passant.
  PerftCount castles;            ///< Castling moves.
  PerftCount promotions;         ///< Promotions; each choice of piece is a move.
  PerftCount checks;             ///< Checks of every kind, mates among them.
  PerftCount discovered_checks;  ///< Checks, but not mates, by one piece alone that did not move.
  PerftCount double_checks;      ///< Checks, but not mates, by two pieces.
  PerftCount checkmates;         ///< Mates.

  /// Whether every field is equal.
  [[nodiscard]] constexpr bool operator==(const PerftStatistics&) const noexcept = default;
};

namespace detail {

constexpr Counts<1> counts_of(std::uint64_t leaves) noexcept { return {{PerftCount(leaves)}}; }

inline constexpr std::size_t statistics_columns = 9;

constexpr Counts<statistics_columns> counts_of(const MoveKinds& kinds) noexcept {
  return {{PerftCount(kinds.moves), PerftCount(kinds.captures), PerftCount(kinds.en_passant),
           PerftCount(kinds.castles), PerftCount(kinds.promotions), PerftCount(kinds.checks),
           PerftCount(kinds.discovered_checks), PerftCount(kinds.double_checks),
           PerftCount(kinds.checkmates)}};
}

// What a run adds a kernel's `Leaves` into.
template <class Leaves>
using CountsOf = decltype(counts_of(Leaves{}));

constexpr PerftStatistics statistics_of(const Counts<statistics_columns>& counts) noexcept {
  const auto& column = counts.column;
  return {column[1], column[2], column[3], column[4], column[5], column[6], column[7], column[8]};
}

}  // namespace detail
}  // namespace chessrules
