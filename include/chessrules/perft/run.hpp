/// @file
/// Perft with threads, a table, statistics and counts of 128 bits.
#pragma once

#include "count.hpp"
#include "options.hpp"
#include "perft.hpp"
#include "runner.hpp"
#include "statistics.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace chessrules {

/// The part of a perft that starts with one move.
struct PerftBranch {
  Move move;         ///< A legal move of the root.
  PerftCount nodes;  ///< The sequences that start with it.
};

/// What run_perft() found.
struct PerftReport {
  /// The number of sequences of legal moves.
  PerftCount nodes;

  /// The count for each first move, known as "divide". Empty at depth 0.
  std::vector<PerftBranch> branches;

  /// There if PerftOptions::statistics asked for them.
  std::optional<PerftStatistics> statistics;
};

namespace detail {

template <class Leaves, class P>
Result<PerftReport> report_on(const P& root, int depth, const PerftOptions& options) {
  PerftReport report;
  std::vector<Tree<P>> trees;
  for (const Move move : root.legal_moves()) {
    if (depth >= 1) report.branches.push_back({move, PerftCount(1)});
    if (depth >= 2) trees.push_back({child_of(root, move), depth - 1});
  }
  // Statistics are about the last move, so it must not be played before the walk sees it.
  if (depth < 2) trees.push_back({root, depth});

  Runner<P, Leaves> runner(options);
  const auto sums = runner.count(trees, Trees::siblings);
  if (!sums) return sums.error();
  CountsOf<Leaves> total;
  for (std::size_t at = 0; at < trees.size(); ++at) {
    if (!total.add((*sums)[at])) return count_overflow();
    if (depth >= 2) report.branches[at].nodes = (*sums)[at].nodes();
  }
  report.nodes = total.nodes();
  if constexpr (std::is_same_v<Leaves, MoveKinds>) report.statistics = statistics_of(total);
  return report;
}

}  // namespace detail

/// The count of perft(), exact to 128 bits, with as many threads and as large a table as `options`
/// says. A program that calls it must link the platform's thread library.
///
/// Refused if the depth or an option is out of range, if the kernel, the table or a thread is not
/// to be had, if the count passes 128 bits, or if the run is cancelled. A variant has no
/// statistics and no choice of kernel. It never gives a partial count, and its threads have ended
/// when it returns.
/// @snippet perft.cpp run_perft
template <PositionKind P = Position>
[[nodiscard]] Result<PerftReport> run_perft(const P& position, int depth,
                                            const PerftOptions& options = {}) {
  if (const Result<void> fit = detail::check_perft_depth(depth); !fit) return fit.error();
  if (const auto fit = detail::check_options(position.variant(), options); !fit) return fit.error();
  if (options.statistics) {
    return detail::report_on<detail::MoveKinds>(detail::as_chess(position), depth, options);
  }
  return detail::report_on<std::uint64_t, detail::KindOf<P>>(position, depth, options);
}

}  // namespace chessrules
