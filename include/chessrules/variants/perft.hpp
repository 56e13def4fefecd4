/// @file
/// Counting the leaves of a variant's tree of legal moves.
#pragma once

#include "../perft/perft.hpp"
#include "position.hpp"

#include <cstdint>

namespace chessrules {

/// The number of sequences of `depth` legal moves from a variant's `position`, modulo 2^64. Depth 0
/// gives 1. The variant's own ending ends a sequence, as mate does. It uses one thread, no table
/// and no heap. Throws BadResultAccess if the depth is not within 0 to max_perft_depth.
template <class Lazy>
[[nodiscard]] constexpr std::uint64_t perft(const BasicVariantPosition<Lazy>& position, int depth) {
  detail::check_perft_depth(depth).value();
  const auto& parts = detail::variants::PartsOf::get(position);
  return detail::variants::with_rules(
      parts, [&](auto rules) { return detail::variants::count_leaves(rules, parts, depth); });
}

}  // namespace chessrules
