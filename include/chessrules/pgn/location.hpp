/// @file
/// Where a game stands in its file.
#pragma once

#include "../core/config.hpp"

#include <cstdint>

namespace chessrules {

/// Where a game stands in its input, to copy it or to come back with PgnReader::seek().
/// @snippet pgn.cpp seek
struct PgnGameLocation {
  /// Of its first byte, from where the reader began, in the input's own encoding.
  std::uint64_t offset = 0;
  /// In bytes, up to the next game or the end. So it takes in the blank line after the game.
  std::uint64_t length = 0;
  std::uint64_t number = 1;  ///< The game's number in the file, from 1.
  std::uint64_t line = 1;    ///< The line that it starts on, from 1.
  std::uint64_t column = 1;  ///< Its column there, from 1.

  /// Equal in every field.
  friend constexpr bool operator==(const PgnGameLocation&,
                                   const PgnGameLocation&) noexcept = default;
};

}  // namespace chessrules
