/// @file
/// Counting the leaves of the tree of legal moves.
#pragma once

#include "../core/refusal.hpp"
#include "../core/result.hpp"
#include "../rules/position.hpp"
#include "kernel.hpp"
#include "walk.hpp"

#include <cstdint>
#include <type_traits>

namespace chessrules {

/// The greatest depth of a perft.
inline constexpr int max_perft_depth = 64;

namespace detail {

constexpr Result<void> check_perft_depth(int depth) noexcept {
  if (depth >= 0 && depth <= max_perft_depth) return {};
  return Refusal(ErrorCode::depth_out_of_range,
                 {"The depth is ", depth, ", not within 0 to ", max_perft_depth, "."});
}

}  // namespace detail

/// The count of perft(const Position&, int) by the given kernel. Refused if the kernel is not
/// available, or if the depth is not within 0 to max_perft_depth.
[[nodiscard]] inline Result<std::uint64_t> perft(const Position& position, int depth,
                                                 PerftKernel kernel) noexcept {
  if (const Result<void> fit = detail::check_perft_depth(depth); !fit) return fit.error();
  const Result<detail::KernelFunction> count = detail::find_kernel(kernel);
  if (!count) return count.error();
  return (*count)(position, depth);
}

/// The number of sequences of `depth` legal moves from `position`, modulo 2^64. Depth 0 gives 1,
/// and draws do not end a sequence. Throws BadResultAccess if the depth is not within 0 to
/// max_perft_depth.
///
/// It uses one thread, no table and no heap, and at run time the fastest kernel that the processor
/// has. For threads, a table and larger counts, see run_perft().
/// @snippet perft.cpp perft
[[nodiscard]] constexpr std::uint64_t perft(const Position& position, int depth) {
  detail::check_perft_depth(depth).value();
  if (std::is_constant_evaluated()) return detail::walk(position, depth);
  return (*detail::find_kernel(PerftKernel::automatic))(position, depth);
}

}  // namespace chessrules
