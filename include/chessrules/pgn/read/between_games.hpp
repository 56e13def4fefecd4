// Distinguishes a game that has no tags from a title or other prose between games.
#pragma once

#include "../result.hpp"
#include "lexer.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

inline constexpr std::string_view ellipsis = "\xe2\x80\xa6";

// The length of the periods that `word` starts with.
constexpr std::size_t dots_length(std::string_view word) noexcept {
  std::size_t length = 0;
  while (word.substr(length).starts_with('.') || word.substr(length).starts_with(ellipsis)) {
    length += word[length] == '.' ? 1 : ellipsis.size();
  }
  return length;
}

// Whether a word was meant as a move, legal or not: it castles, or is short and names a square.
constexpr bool looks_like_move(std::string_view word) noexcept {
  constexpr std::size_t longest = 12;
  if (is_null_move(word) || word.starts_with("O-O") || word.starts_with("0-0")) return true;
  for (std::size_t at = 1; at < word.size() && word.size() <= longest; ++at) {
    if (is_file_letter(word[at - 1]) && is_rank_digit(word[at])) {
      return at + 1 == word.size() || !is_decimal_digit(word[at + 1]);
    }
  }
  return false;
}

// Whether moves start at `offset`: a numbered move, or a bare one that prose does not follow.
inline bool moves_start_at(TextInput& input, std::size_t offset) {
  constexpr int most_words = 4;  // As in "1 . ... e5".
  const std::size_t start = offset;
  for (int words = 0; words < most_words; ++words) {
    const std::string_view word = word_at(input, offset);
    const std::size_t digits = word.starts_with("0-0") ? 0 : digits_length(word);
    const std::string_view move = word.substr(digits + dots_length(word.substr(digits)));
    const bool numbered = offset > start || move.size() < word.size();
    if (word.empty()) return offset > start && token_of(input.at(offset)) == Token::comment;
    if (!move.empty() && !looks_like_move(move)) return false;
    const bool is_move = !move.empty();
    const std::size_t word_end = offset + word.size();
    offset = after_blanks(input, word_end, word_end + max_word_bytes);
    if (is_move) {
      return numbered || !is_letter(input.at(offset)) || looks_like_move(word_at(input, offset));
    }
  }
  return false;
}

// The offset of what ends the line of prose at the cursor: its line end, an Event tag, a control
// character, or the quote that shows it to be a broken tag. Past `limit` if that is too far.
inline std::size_t end_of_prose(TextInput& input, std::size_t limit) {
  const char mark = input.at(0) == '[' ? '"' : '[';
  for (std::size_t offset = 0;; ++offset) {
    offset = input.find(offset, '[', mark, limit);
    if (offset > limit) return offset;
    const char stop = input.at(offset);
    if (stop == '\n' || stop == '"' || token_of(stop) == Token::control ||
        input.matches(offset, event_tag_start)) {
      return offset;
    }
  }
}

// The length of the comments, or of the line of prose, that lie at the cursor and belong to no
// game. It is zero if a game starts here, or something that is better refused as one.
inline std::size_t stray_text_length(TextInput& input, std::size_t limit) {
  std::size_t offset = 0;
  while (token_of(input.at(offset)) == Token::comment) {
    const char opener = input.at(offset);
    const CommentSpan span = scan_comment(input, opener, offset + 1, limit);
    if (span.end == CommentEnd::too_long || span.has_control) return 0;
    offset = after_blanks(input, span.token_end(opener), limit);
  }
  if (moves_start_at(input, offset)) return 0;
  if (offset > 0) return offset;
  const std::size_t end = end_of_prose(input, limit);
  if (end > limit) return 0;
  const char stop = input.at(end);
  return stop == '"' || (input.has(end) && token_of(stop) == Token::control) ? 0 : end;
}

struct StrayText {
  TextPlace place;
  std::string start;
};

// Moves to the start of the next game, and describes the text that this passes, if any.
inline std::optional<StrayText> skip_to_game(TextInput& input, const PgnLimits& limits) {
  std::optional<StrayText> stray;
  for (;;) {
    const Token token = next_token(input).token;
    if (token == Token::end || (token == Token::bracket && scan_tag_start(input))) return stray;
    const std::size_t length = stray_text_length(input, limits.max_token_bytes);
    if (length == 0) return stray;
    if (!stray) {
      const std::string_view start = input.view(length).substr(0, max_word_bytes);
      stray = {input.place(), std::string(without_outer_blanks(start))};
    }
    input.advance(length);
  }
}

}  // namespace chessrules::detail::pgn
