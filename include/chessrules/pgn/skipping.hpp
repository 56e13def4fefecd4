// Passes over moves without reading them.
#pragma once

#include "lexer.hpp"
#include "result.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

// Annotators end a quoted game with its result, which then does not end the game that quotes it.
inline bool variation_goes_on(TextInput& input, std::size_t result_length) {
  const std::size_t after = after_blanks(input, result_length, result_length + max_word_bytes);
  const Token token = token_of(input.at(after));
  return token == Token::close || token == Token::open || token == Token::comment;
}

// Stops at the parenthesis that closes the variation that the cursor is in, at the game's result,
// at the next game's tags, at a control character or at the end of the text, and says which.
// `depth` counts the variations that are open, and follows the cursor.
inline Token skip_line(TextInput& input, std::size_t& depth) {
  for (const std::size_t own_depth = depth;;) {
    const Token token = next_token(input).token;
    if (token == Token::word) {
      const std::string_view word = word_at(input, 0);
      const std::size_t length = word.size();
      if (!is_letter(word.front()) && result_named(word) &&
          (depth == 0 || !variation_goes_on(input, length))) {
        return token;
      }
      input.advance(length);
    } else if (token == Token::comment) {
      skip_comment(input);
    } else if (token == Token::open || (token == Token::close && depth > own_depth)) {
      depth = token == Token::open ? depth + 1 : depth - 1;
      input.advance(1);
    } else if (token == Token::bracket && !scan_tag_start(input)) {
      input.advance(1);
    } else {
      return token;
    }
  }
}

// Passes the rest of a game, and gives its termination marker if it has one.
inline std::optional<PgnResult> skip_game(TextInput& input, Report& report, std::size_t depth) {
  Token stop = skip_line(input, depth);
  for (; stop == Token::close; stop = skip_line(input, depth)) {
    if (depth > 0) --depth;
    input.advance(1);
  }
  if (stop == Token::control) {
    refuse_control_character(input, report);
    skip_to_tag(input);
  }
  if (stop != Token::word) return std::nullopt;
  const std::string_view marker = word_at(input, 0);
  input.advance(marker.size());
  return result_named(marker);
}

}  // namespace chessrules::detail::pgn
