/// @file
/// What can_mate() takes and gives.
#pragma once

#include "../../core/answer.hpp"
#include "../../rules/moves/move.hpp"

#include <cstdint>
#include <vector>

namespace chessrules {

/// The result of can_mate().
struct MateVerdict {
  Answer answer = Answer::unknown;  ///< Never wrong, but it may be Answer::unknown.
  /// With Answer::yes, legal moves of both sides that end in the mate, and need not be the fewest.
  /// Empty if the mate is already on the board, and with any other answer.
  std::vector<Move> line{};
  std::uint64_t nodes = 0;  ///< The positions that were searched; it may change between releases.
};

/// How much work can_mate() may do.
struct MateLimits {
  /// The most positions to search. Time and memory grow in proportion: under 64 MB by default, and
  /// under 1 GB at 10 million. With 0, only what needs no search is decided.
  std::uint64_t max_nodes = 500'000;
};

}  // namespace chessrules
