/// @file
/// What the readers make of a file's bytes.
#pragma once

#include "../core/config.hpp"

#include <cstdint>

namespace chessrules {

/// How the tags, comments and operands of a PGN or EPD file come out. Nothing is guessed.
enum class ChessFileEncoding : std::uint8_t {
  bytes,         ///< Unchanged from the file, in any code page that keeps ASCII.
  utf8,          ///< Valid UTF-8: a byte that is not is treated like a control character.
  windows_1252,  ///< Converted from Windows-1252, which has the letters of Latin-1, to UTF-8.
};

}  // namespace chessrules
