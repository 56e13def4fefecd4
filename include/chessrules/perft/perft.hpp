/// @file
/// Counting the leaves of the tree of legal moves.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "../rules/position/position.hpp"
#include "families.hpp"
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

constexpr Result<void> check_serves(ChessVariant variant, PerftKernel kernel) noexcept {
  if (kernel == PerftKernel::automatic || variant == ChessVariant::standard) return {};
  return Refusal(ErrorCode::unsupported_variant,
                 {"A variant is counted with no choice of kernel."});
}

template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE std::uint64_t count_leaves(
    const P& position, int depth, KernelFunction<std::uint64_t> kernel) noexcept {
  std::uint64_t leaves = 0;
  if (depth < stem_depth) {
    add_walk(leaves, position, depth);
    return leaves;
  }
  std::uint64_t sums[largest_family]{};
  auto count = [&](const Family& family) { kernel(family, sums); };
  visit_families(with_black_moving_last(position, depth), depth, count);
  for (const std::uint64_t sum : sums) leaves += sum;
  return leaves;
}

// The kernels serve standard chess. A variant walks its own tree, down to where its own rules can
// change nothing in the plies that are left.
template <PositionKind P>
  requires PlaysVariants<P>
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
std::uint64_t count_leaves(const P& position, int depth,
                           KernelFunction<std::uint64_t> kernel) noexcept {
  if (Rules<P>::is_chess_for(position, depth))
    return count_leaves(as_chess(position), depth, kernel);
  if (depth <= stem_depth) return Rules<P>::count_leaves(position, depth);
  std::uint64_t leaves = 0;
  for (MoveWindow moves(position); moves.advance();) {
    for (const Move move : moves) leaves += count_leaves(played(position, move), depth - 1, kernel);
  }
  return leaves;
}

}  // namespace detail

/// The count of perft() by the given kernel. Refused if the kernel is not available or does not
/// serve the variant, or if the depth is not within 0 to max_perft_depth.
template <PositionKind P = Position>
[[nodiscard]] Result<std::uint64_t> perft(const P& position, int depth,
                                          PerftKernel kernel) noexcept {
  if (const Result<void> fit = detail::check_perft_depth(depth); !fit) return fit.error();
  if (const auto fit = detail::check_serves(position.variant(), kernel); !fit) return fit.error();
  const auto count = detail::find_kernel(kernel);
  if (!count) return count.error();
  return detail::count_leaves<detail::KindOf<P>>(position, depth, *count);
}

/// The number of sequences of `depth` legal moves from `position`, modulo 2^64. Depth 0 gives 1,
/// and draws do not end a sequence, though a variant's own ending does. Throws BadResultAccess if
/// the depth is not within 0 to max_perft_depth.
///
/// It uses one thread, no table and no heap, and at run time the fastest kernel that the processor
/// has. The kernels serve standard chess and Chess960, and three-check and king of the hill where
/// their endings are out of reach. For threads, a table and larger
/// counts, see run_perft().
/// @snippet perft.cpp perft
template <PositionKind P = Position>
[[nodiscard]] constexpr std::uint64_t perft(const P& position, int depth) {
  detail::check_perft_depth(depth).value();
  if (CHESSRULES_DETAIL_IS_CONSTANT_EVALUATED()) {
    return detail::walk<detail::KindOf<P>>(position, depth);
  }
  return detail::count_leaves<detail::KindOf<P>>(position, depth,
                                                 *detail::find_kernel(PerftKernel::automatic));
}

}  // namespace chessrules
