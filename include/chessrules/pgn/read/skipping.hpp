// Passes over moves without reading them.
#pragma once

#include "../result.hpp"
#include "between_games.hpp"
#include "lexer.hpp"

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

// Whether a game with no tags starts here, though the last one has had no result: after a blank
// line, the moves start again from White's first.
inline bool starts_untagged_game(TextInput& input, Next next) {
  if (next.line_ends < 2 || !input.matches(0, "1.")) return false;
  return is_letter(input.at(after_blanks(input, 2, max_word_bytes))) && moves_start_at(input, 0);
}

// How far into a game the cursor is.
struct Progress {
  std::size_t depth = 0;  // Of the variations that are open.
  int plies = 0;          // Of the main line, counted up to a move by each side.
};

// Passes the whole words at the cursor that are plainly no more than moves and their numbers.
inline void skip_plain_words(TextInput& input) noexcept {
  std::size_t passed = 0;
  std::size_t last_space = 0;
  input.lookahead().take_while(
      [&](char letter) { return passed < max_word_bytes && token_table.is_plain(letter); },
      [&](char letter) {
        last_space = letter == ' ' ? passed : last_space;
        ++passed;
      });
  input.advance(last_space);
}

// Stops at the parenthesis that closes the variation that the cursor is in, at the game's result,
// at a control character, or at the end of the text or the start of the next game, and says which.
inline Token skip_line(TextInput& input, Progress& progress) {
  std::size_t& depth = progress.depth;
  for (const std::size_t own_depth = depth;;) {
    const Next next = next_token(input);
    const Token token = next.token;
    if (token == Token::word) {
      if (progress.plies == 2 && depth == 0 && starts_untagged_game(input, next)) return Token::end;
      const std::string_view word = word_at(input, 0);
      const std::size_t length = word.size();
      if (progress.plies < 2 && depth == 0 && looks_like_move(word)) ++progress.plies;
      if (!is_letter(word.back()) && !is_letter(word.front()) && result_named(word) &&
          (depth == 0 || !variation_goes_on(input, length))) {
        return token;
      }
      input.advance(length);
      if (progress.plies == 2 || depth > 0) skip_plain_words(input);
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

// Whether a tag starts here that noise would hardly ever imitate.
inline bool is_sure_tag(TextInput& input) {
  if (input.matches(0, event_tag_start)) return true;
  if (!input.at_line_start() || input.at(0) != '[') return false;
  std::size_t name_end = 1;
  while (name_end < max_word_bytes && is_letter(input.at(name_end))) ++name_end;
  return name_end > 1 && input.matches(name_end, " \"");
}

// Passes what is not text at all.
inline void skip_to_sure_tag(TextInput& input) {
  constexpr std::size_t stride = 4096;
  while (input.has(0) && !is_sure_tag(input)) {
    const std::string_view ahead = input.view(stride);
    const std::size_t bracket = ahead.find('[', 1);
    input.advance(bracket == std::string_view::npos ? ahead.size() : bracket);
  }
}

// Refuses and passes what stands at the start of a game if it is neither PGN nor prose, as in a
// compressed file. Says whether it did. Read as games, each would look over the same long line.
inline bool skip_junk(TextInput& input, Report& report) {
  const Token token = token_of(input.at(0));
  if (token == Token::bracket || token == Token::comment || moves_start_at(input, 0)) return false;
  const std::size_t limit = report.limits().max_token_bytes;
  const std::size_t end = end_of_prose(input, limit);
  if (end > limit) {
    report.refuse(ErrorCode::limit_exceeded, {"This line is longer than ", limit,
                                              " bytes, and starts with neither a tag nor a move."});
  } else if (input.has(end) && token_of(input.at(end)) == Token::control) {
    refuse_control_character(report);
  } else {
    return false;
  }
  skip_to_sure_tag(input);
  return true;
}

// Passes the rest of a game, and gives its termination marker if it has one.
inline std::optional<PgnResult> skip_game(TextInput& input, Report& report, Progress progress) {
  Token stop = skip_line(input, progress);
  for (; stop == Token::close; stop = skip_line(input, progress)) {
    if (progress.depth > 0) --progress.depth;
    input.advance(1);
  }
  if (stop == Token::control) {
    refuse_control_character(report);
    skip_to_sure_tag(input);
  }
  if (stop != Token::word) return std::nullopt;
  const std::string_view marker = word_at(input, 0);
  input.advance(marker.size());
  return result_named(marker);
}

}  // namespace chessrules::detail::pgn
