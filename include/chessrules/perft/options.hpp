/// @file
/// How a long perft is to be run.
#pragma once

#include "kernel.hpp"

#include <atomic>
#include <cstddef>
#include <functional>

namespace chessrules {

/// The greatest PerftOptions::threads.
inline constexpr int max_perft_threads = 4096;

/// How far a run has come.
struct PerftProgress {
  /// An estimate of the part that is done, from 0 to 1. It never falls, and ends at exactly 1.
  double fraction = 0;
};

/// How to count. Only `statistics` changes what is counted.
/// @snippet perft.cpp run_perft
struct PerftOptions {
  /// The threads that count, the caller's among them: 1 to max_perft_threads.
  int threads = 1;

  /// The size, in units of 2^20 bytes, of a table that spares counting a position twice; 0 for
  /// none. It verifies 96 bits of key, so the chance that a probe is misled is about 2^-94. With a
  /// table, each thread also takes up to 64 MB.
  std::size_t table_megabytes = 0;

  /// The code that counts the last plies.
  PerftKernel kernel = PerftKernel::automatic;

  /// Whether run_perft() also gathers PerftStatistics. That takes several times as long.
  bool statistics = false;

  /// A flag to watch. Once another thread, a signal handler or `on_progress` sets it, the run soon
  /// ends with ErrorCode::cancelled.
  /// @snippet perft.cpp cancel
  const std::atomic<bool>* cancel = nullptr;

  /// Called on the caller's thread as the count goes on: some thousands of times in a long run.
  std::function<void(const PerftProgress&)> on_progress = nullptr;
};

}  // namespace chessrules
