#pragma once

// A second opinion on our own count, before anyone is blamed for differing from it.

#include <chessrules/variants.hpp>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace example {

/// Perft move by move, with no kernel and no table.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
inline std::uint64_t recount(const chessrules::VariantPosition& position, int depth) {
  if (depth <= 1) return depth == 0 ? 1 : static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const chessrules::Move move : position.legal_moves()) {
    leaves += recount(position.after_unchecked(move), depth - 1);
  }
  return leaves;
}

/// Throws a `std::runtime_error` unless recount() gives `counted`.
inline void confirm_count(const chessrules::VariantPosition& position, int depth,
                          std::uint64_t counted) {
  const std::uint64_t recounted = recount(position, depth);
  if (recounted == counted) return;
  throw std::runtime_error("This is a fault in chessrules, and not in the engine: at depth " +
                           std::to_string(depth) + " of " + to_fen(position).str() + " it counts " +
                           std::to_string(counted) + ", but " + std::to_string(recounted) +
                           " without its kernel and table.");
}

}  // namespace example
