/// @file
/// How much a reader forgives.
#pragma once

#include "../core/config.hpp"

#include <cstdint>

namespace chessrules {

/// How much a reader forgives.
enum class Strictness : std::uint8_t {
  /// Only the standard's syntax. In a FEN, also no material or checks that no game can reach.
  strict,
  /// Whatever has one clear meaning.
  tolerant,
  /// Whatever has one clear meaning, and a FEN that can be mended. Its missing fields get defaults,
  /// and castling rights and en passant squares that do not fit the board are dropped. A move is
  /// never repaired.
  repair,
};

}  // namespace chessrules
