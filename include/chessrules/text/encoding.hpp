/// @file
/// The encodings in which files are read.
#pragma once

#include "../core/config.hpp"

#include <cstdint>

namespace chessrules {

/// How the bytes of a PGN or EPD file become text. For any other encoding, convert it to UTF-8.
enum class ChessFileEncoding : std::uint8_t {
  /// UTF-16 if the first bytes show it. Otherwise UTF-8 wherever that is valid, and Windows-1252
  /// elsewhere, since joined files mix them.
  detect,
  utf8,                 ///< A byte that is not valid is treated like a control character.
  windows_1252,         ///< It includes the letters of Latin-1.
  utf16_little_endian,  ///< With or without a byte-order mark.
  utf16_big_endian,     ///< With or without a byte-order mark.
};

}  // namespace chessrules
