// Perft one position at a time: for constant expressions, and for trees too small for lanes.
#pragma once

#include "../rules/position/internals.hpp"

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

}  // namespace chessrules::detail
