// Perft one position at a time: for constant expressions, and for trees too small for lanes.
#pragma once

#include "../rules/position/internals.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail {

template <class P>
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
constexpr std::uint64_t walk(const P& position, int depth) noexcept {
  if (depth == 0) return 1;
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) {
    leaves += walk(child_of(position, move), depth - 1);
  }
  return leaves;
}

// The plies above a kernel need little speed, and these take far less time to compile than the
// everyday calls, which are inlined and have a copy for each kind of processor.

template <class P>
CHESSRULES_DETAIL_NOINLINE P played(const P& position, Move move) noexcept {
  return child_of(position, move);
}

template <class P>
MoveList moves_of(const P& position) noexcept {
  if constexpr (PlaysVariants<P>) {
    return position.legal_moves();
  } else {
    return list_portably(position);
  }
}

inline std::size_t count_with_little_code(const Position& position) noexcept {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  // Few of these processors lack AVX2, so they may use the list.
  const auto count = count_with_vectors(placement_of(position), state_of(position));
  return count ? static_cast<std::size_t>(*count) : moves_of(position).size();
#else
  return static_cast<std::size_t>(position.count_legal_moves());
#endif
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
CHESSRULES_DETAIL_NOINLINE inline void add_walk(std::uint64_t& leaves, const Position& position,
                                                int depth) noexcept {
  if (depth <= 1) {
    leaves += depth == 0 ? 1 : count_with_little_code(position);
    return;
  }
  for (const Move move : moves_of(position)) add_walk(leaves, child_of(position, move), depth - 1);
}

}  // namespace chessrules::detail
