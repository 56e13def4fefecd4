/// @file
/// How much a reader forgives.
#pragma once

#include "../core/config.hpp"

#include <cstdint>

namespace chessrules {

/// How much a reader forgives.
///
/// In a FEN, a tolerant reader forgives any amount of any of Unicode's white space, underscores for
/// spaces, a byte order mark, quotes, and a leading `fen`, `FEN:` or `position fen`. It takes `44`
/// for `8`, a backslash for `/`, a slash after the last rank, `W` for `w`, rights in any order or
/// as `KQ--`, a dash too many, and any of Unicode's dashes. It reads missing counters as 0 and 1,
/// and a move number of 0 as 1. It forgives a missing castling or en passant field, but only if the
/// board allows no such right or capture.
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
