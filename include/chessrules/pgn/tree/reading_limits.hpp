/// @file
/// The limits under which a large game can be read back. `study.hpp` brings it in.
#pragma once

#include "../read/options.hpp"
#include "../record.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace chessrules {

/// The default PgnLimits, raised so that what to_pgn() writes of `game` is sure to be within them.
/// A tree merged from many games can be past the defaults.
/// @snippet study.cpp limits_for
template <PositionKind P>
[[nodiscard]] PgnLimits pgn_limits_for(const BasicPgnGame<P>& game) {
  // The writer adds the roster, the tags of the start, and a remark on each tag that it overrules.
  constexpr std::size_t most_added = 10;
  PgnLimits limits;
  std::size_t items = most_added;
  std::size_t bytes = most_added * detail::pgn::max_word_bytes;
  const auto count_text = [&](const auto& text) {
    const std::size_t written = 3 * text.size();  // A stray byte becomes U+FFFD.
    limits.max_token_bytes = (std::max)(limits.max_token_bytes, written);
    bytes += written;
    ++items;
  };
  for (const auto& tag : game.tags) count_text(tag.name + tag.value);

  std::vector<std::pair<const PgnLine*, std::size_t>> waiting{{&game.main_line, 0}};
  while (!waiting.empty()) {
    const auto [line, nesting] = waiting.back();
    waiting.pop_back();
    limits.max_nesting = (std::max)(limits.max_nesting, nesting);
    for (const auto& text : line->comments_before) count_text(text);
    for (const auto& text : line->comments_after) count_text(text);
    for (const auto& recorded : line->moves) {
      items += 1 + recorded.nags.size() + recorded.variations.size();
      for (const auto& text : recorded.comments) count_text(text);
      for (const auto& variation : recorded.variations)
        waiting.emplace_back(&variation, nesting + 1);
    }
  }
  limits.max_game_text_bytes = (std::max)(limits.max_game_text_bytes, bytes);
  limits.max_game_items = (std::max)(limits.max_game_items, items);
  limits.max_tags = (std::max)(limits.max_tags, game.tags.size() + most_added);
  return limits;
}

}  // namespace chessrules
