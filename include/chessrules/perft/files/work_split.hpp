/// @file
/// Splitting a perft into units of work for many machines.
#pragma once

#include "../options.hpp"
#include "../perft.hpp"
#include "distinct_positions.hpp"
#include "work_format.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>

namespace chessrules {

/// How to split a perft.
struct PerftSplitOptions {
  /// The plies from the root to the units: 0 to the perft's depth.
  int plies = 3;

  /// The split is refused as soon as a ply has more distinct positions. Each takes about 100 bytes
  /// of memory, and as many in the file.
  std::uint32_t max_units = 10'000'000;

  /// A flag to watch, as in PerftOptions::cancel.
  const std::atomic<bool>* cancel = nullptr;

  /// Called now and then while the units are written, which takes most of the time.
  std::function<void(const PerftProgress&)> on_progress = nullptr;
};

namespace detail {

inline std::uint64_t job_of(const Position& root, int depth, int plies) noexcept {
  FixedString<160> text;
  TextBuilder words(text);
  (words << to_fen(root) << ' ').number(static_cast<std::uint64_t>(depth));
  (words << ' ').number(static_cast<std::uint64_t>(plies));
  return checksum_of(text);
}

// The lines that meet in a position differ in their counters, and no count depends on those.
inline Position without_counters(const Position& position) {
  Setup setup = position.to_setup();
  setup.halfmove_clock = 0;
  setup.fullmove_number = 1;
  return *Position::from_setup(setup);
}

}  // namespace detail

/// Writes to `work`, any `std::ostream`, a line for each distinct position that is
/// PerftSplitOptions::plies from `position`, with the number of ways to reach it. Any share of
/// those lines can be given to run_perft_work(), and PerftMerger sums the results.
///
/// Refused, with nothing written, if the depth or the plies are out of range, or if there would be
/// too many units or none. Refused too if the stream fails or the split is cancelled; PerftMerger
/// will not take the part that was written for the whole.
/// @return The number of units.
/// @snippet perft.cpp work
template <class Traits>
[[nodiscard]] Result<std::uint64_t> split_perft(const Position& position, int depth,
                                                std::basic_ostream<char, Traits>& work,
                                                const PerftSplitOptions& options = {}) {
  using detail::Refusal;
  if (const Result<void> fit = detail::check_perft_depth(depth); !fit) return fit.error();
  if (options.plies < 0 || options.plies > depth) {
    return Refusal(ErrorCode::depth_out_of_range,
                   {"The plies to split at are ", options.plies, ", not within 0 to ", depth, "."});
  }
  detail::DistinctPositions positions(position);
  for (int ply = 1; ply <= options.plies; ++ply) {
    const Result<void> advanced = positions.advance(options.max_units, options.cancel);
    if (!advanced) return advanced.error();
    if (positions.size() != 0) continue;
    return Refusal(ErrorCode::no_work,
                   {"Every game ends before ply ", ply, ", so the count is 0 and needs no work."});
  }

  const std::uint64_t job = detail::job_of(position, depth, options.plies);
  detail::Halt halt(options.cancel);
  for (std::size_t at = 0; at < positions.size() && work; ++at) {
    if (halt.raised()) return detail::cancelled();
    if (options.on_progress && at % 4096 == 0) {
      options.on_progress({static_cast<double>(at) / static_cast<double>(positions.size())});
    }
    detail::write_unit(work, {{job, at + 1},
                              positions.size(),
                              positions.multiplicity(at),
                              depth - options.plies,
                              detail::without_counters(positions.position(at))});
  }
  if (const Result<void> written = detail::finish_writing(work); !written) return written.error();
  if (options.on_progress) options.on_progress({1});
  return std::uint64_t{positions.size()};
}

}  // namespace chessrules
