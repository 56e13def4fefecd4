/// @file
/// What the PGN reader accepts.
#pragma once

#include "../../notation/san_reader.hpp"
#include "../../text/encoding.hpp"

#include <cstddef>
#include <iosfwd>

namespace chessrules {

/// The sizes past which a game is refused. They bound the reader's memory whatever the file holds.
struct PgnLimits {
  std::size_t max_token_bytes = std::size_t{1} << 20U;       ///< Of a comment, tag value or title.
  std::size_t max_game_text_bytes = std::size_t{16} << 20U;  ///< Of a game's comments and tags.
  std::size_t max_game_items = 500'000;  ///< A game's moves, comments, NAGs and variations.
  std::size_t max_tags = 1000;           ///< Of one game.
  std::size_t max_nesting = 1000;        ///< Of variations within variations.
};

/// How PgnReader reads.
struct PgnOptions {
  PgnLimits limits{};  ///< The sizes past which a game is refused.
  SanOptions san{};    ///< How moves are read, such as the language of their piece letters.
  ChessFileEncoding encoding = ChessFileEncoding::bytes;  ///< How tags and comments come out.
  /// Whether a fault among the moves, such as an illegal one, is a warning that costs only the rest
  /// of its variation or of the main line. Faults in the tags, limits and damage still refuse.
  /// @snippet pgn.cpp salvage
  bool salvage = false;
  /// Where to copy each refused game, byte for byte, with any stray text that follows it. A game of
  /// over 64 MiB is copied too, since it is too large to hold until it is judged. The stream must
  /// outlive the reader and is best opened in binary mode; its state tells if writing failed.
  std::ostream* rejects = nullptr;
  /// Whether each game comes with its bytes, just as the input has them. One of over 64 MiB does
  /// not.
  bool keep_text = false;
  /// The game that is played where no tag names one. A PgnReader refuses any but the default.
  /// @snippet variants.cpp pgn_variant
  ChessVariant variant = ChessVariant::standard;
};

}  // namespace chessrules
