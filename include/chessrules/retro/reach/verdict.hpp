/// @file
/// What can_reach() takes and gives.
#pragma once

#include "../../core/answer.hpp"
#include "../../core/errors/error.hpp"
#include "../../rules/moves/move.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules {

/// The result of can_reach().
struct ReachVerdict {
  Answer answer = Answer::unknown;  ///< Never wrong, but it may be Answer::unknown.
  /// With Answer::yes, a game from the start to the position, which need not be the shortest.
  /// Empty if the position is the start, and with any other answer.
  std::vector<Move> line{};
  /// With Answer::no, why no game reaches the position: a code, a sentence and the squares at
  /// fault.
  std::optional<Error> reason{};
  std::uint64_t nodes = 0;  ///< The work that was done; it may change between releases.
};

/// How much work can_reach() may do.
struct ReachLimits {
  /// The most positions and arrangements of pawns to look at. Time grows in proportion, and is a
  /// few seconds by default, in under 256 MB. With 0, only what needs no search is decided.
  std::uint64_t max_nodes = 10'000'000;
};

}  // namespace chessrules
