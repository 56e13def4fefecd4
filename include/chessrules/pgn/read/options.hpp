/// @file
/// What the PGN reader accepts.
#pragma once

#include "../../notation/san_reader.hpp"

#include <cstddef>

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
};

}  // namespace chessrules
