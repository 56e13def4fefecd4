/// @file
/// Perft with threads, a table, statistics and counts of 128 bits.
#pragma once

#include "count.hpp"
#include "options.hpp"
#include "perft.hpp"
#include "runner.hpp"
#include "statistics.hpp"

#include <cstddef>
#include <optional>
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

template <class P, class Counter>
Result<PerftReport> run_counter(const P& root, int depth, const PerftOptions& options,
                                Counter counter) {
  PerftReport report;
  std::vector<Tree<P>> trees;
  for (const Move move : root.legal_moves()) {
    if (depth >= 1) report.branches.push_back({move, PerftCount(1)});
    if (depth >= 2) trees.push_back({child_of(root, move), depth - 1});
  }
  // Statistics are about the last move, so it must not be played before the counter sees it.
  if (depth < 2) trees.push_back({root, depth});

  const auto sums = Runner<Counter>(counter, options).count(trees);
  if (!sums) return sums.error();
  Counts<Counter::columns> total;
  for (std::size_t at = 0; at < trees.size(); ++at) {
    if (!total.add((*sums)[at])) return count_overflow();
    if (depth >= 2) report.branches[at].nodes = (*sums)[at].nodes();
  }
  report.nodes = total.nodes();
  if constexpr (Counter::columns == statistics_columns) report.statistics = statistics_of(total);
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
  const auto counter = detail::check_options<detail::KindOf<P>>(position.variant(), options);
  if (!counter) return counter.error();
  if (options.statistics)
    return detail::run_counter(detail::as_chess(position), depth, options,
                               detail::StatisticsCounter{});
  return detail::run_counter<detail::KindOf<P>>(position, depth, options, *counter);
}

}  // namespace chessrules
