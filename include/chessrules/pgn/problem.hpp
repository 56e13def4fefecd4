/// @file
/// A fault in a PGN file, and where it is.
#pragma once

#include "../core/error.hpp"

#include <cstdint>

namespace chessrules {

/// A fault in a PGN file, and where it is. The numbers count from 1.
struct PgnProblem {
  Error cause;               ///< What is wrong.
  std::uint64_t game = 1;    ///< The game's number in the file.
  std::uint64_t line = 1;    ///< The line, whatever the file's line ends.
  std::uint64_t column = 1;  ///< The column, in characters; a tab is one.
};

}  // namespace chessrules
