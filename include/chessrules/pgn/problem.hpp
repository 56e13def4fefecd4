/// @file
/// A fault in a PGN file, and where it is.
#pragma once

#include "../core/errors/error.hpp"

#include <cstdint>

namespace chessrules {

/// A fault in a PGN file, and where it is. The numbers count from 1.
struct PgnProblem {
  Error cause;               ///< What is wrong.
  std::uint64_t game = 1;    ///< The game's number in the file.
  std::uint64_t line = 1;    ///< The line, whatever the file's line ends.
  std::uint64_t column = 1;  ///< The column, in characters; a tab is one.

  /// Equal in place, and in all that the `Error` tells.
  friend constexpr bool operator==(const PgnProblem& one, const PgnProblem& other) noexcept {
    const Error& left = one.cause;
    const Error& right = other.cause;
    return one.game == other.game && one.line == other.line && one.column == other.column &&
           left.code() == right.code() && left.message_view() == right.message_view() &&
           left.article() == right.article() && left.squares() == right.squares() &&
           left.moving_piece() == right.moving_piece() && left.move_from() == right.move_from() &&
           left.move_to() == right.move_to() && left.offset() == right.offset();
  }
};

}  // namespace chessrules
