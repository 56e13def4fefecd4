/// @file
/// Counting a share of a split perft.
#pragma once

#include "../perft/options.hpp"
#include "../perft/runner.hpp"
#include "work_format.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <vector>

namespace chessrules {

namespace detail {

inline Result<std::vector<WorkResult>> count_work(PerftLineReader& lines,
                                                  const PerftOptions& options) {
  const Result<NodeCounter> counter = check_options(options);
  if (!counter) return counter.error();
  std::vector<WorkResult> results;
  std::vector<Tree> trees;
  for (Halt halt(options.cancel); lines.next();) {
    if (halt.raised()) return cancelled();
    const Result<WorkUnit> unit = parse_unit(lines);
    if (!unit) return unit.error();
    results.push_back({unit->name, {}});
    trees.push_back({unit->position, unit->depth});
  }
  if (const Result<void> whole = lines.finish(); !whole) return whole.error();

  const auto sums = Runner<NodeCounter>(*counter, options).count(trees);
  if (!sums) return sums.error();
  for (std::size_t at = 0; at < results.size(); ++at) results[at].nodes = (*sums)[at].nodes();
  return results;
}

}  // namespace detail

/// Counts the units in `work`, any `std::istream` with any of the lines of split_perft(), and
/// writes a line for each to `results`, any `std::ostream`. They all share one table.
///
/// It reads every unit first and writes only when all are counted, so a worker that is stopped
/// leaves no results and can simply be run again. A unit takes about 400 bytes meanwhile. Refused
/// for the reasons that run_perft() is, if a line is not a sound unit, or if a stream fails.
/// @return The number of units, which may be 0.
/// @snippet perft.cpp work
template <class Traits>
[[nodiscard]] Result<std::uint64_t> run_perft_work(std::basic_istream<char, Traits>& work,
                                                   std::basic_ostream<char, Traits>& results,
                                                   const PerftOptions& options = {}) {
  detail::PerftLineReader lines(work);
  const Result<std::vector<detail::WorkResult>> counted = detail::count_work(lines, options);
  if (!counted) return counted.error();
  for (const detail::WorkResult& result : *counted) detail::write_result(results, result);
  if (const Result<void> done = detail::finish_writing(results); !done) return done.error();
  return std::uint64_t{counted->size()};
}

}  // namespace chessrules
