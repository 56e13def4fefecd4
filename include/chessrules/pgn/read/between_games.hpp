// Distinguishes a game that has no tags from a title or other prose between games.
#pragma once

#include "comments.hpp"
#include "lexer.hpp"
#include "tag_syntax.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

// The offset of what ends the line of prose at the cursor: its line end, an Event tag, a control
// character, or the quote that shows it to be a broken tag. Past `limit` if that is too far.
CHESSRULES_DETAIL_COLD inline std::size_t end_of_prose(TextInput& input, std::size_t limit) {
  const char mark = input.at(0) == '[' ? '"' : '[';
  for (std::size_t offset = 0;; ++offset) {
    offset = input.find(offset, '[', mark, limit);
    if (offset > limit) return offset;
    const char stop = input.at(offset);
    if (stop == '\n' || stop == '"' || token_of(stop) == Token::control ||
        event_tag_starts_at(input, offset)) {
      return offset;
    }
  }
}

// The length of the comments, or of the line of prose, that lie at the cursor and belong to no
// game. It is zero if a game starts here, or something that is better refused as one.
CHESSRULES_DETAIL_COLD inline std::size_t stray_text_length(TextInput& input, std::size_t limit) {
  std::size_t offset = 0;
  while (token_of(input.at(offset)) == Token::comment) {
    const char opener = input.at(offset);
    const CommentSpan span = scan_comment(input, opener, offset + 1, limit);
    if (span.text_end > limit || span.has_control) return 0;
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

CHESSRULES_DETAIL_COLD inline StrayText stray_text_here(TextInput& input, std::size_t length) {
  const std::string_view start = input.between(0, length).substr(0, max_word_bytes);
  return {input.place(), std::string(without_outer_blanks(start))};
}

// What lies between two games.
struct Gap {
  std::optional<StrayText> stray;          // The first text that is skipped.
  std::vector<std::string> comments;       // Those that start with a semicolon.
  std::optional<StrayText> first_comment;  // For when there is no game to take them.
};

// Takes a comment that starts with a semicolon into `gap`, unless that has too many already.
template <class Call>
CHESSRULES_DETAIL_COLD bool take_gap_comment(TextInput& input, Gap& gap, std::size_t& room,
                                             ChessFileEncoding encoding,
                                             const Call& before_comments) {
  constexpr std::size_t most_comments = 1000;
  if (input.at(0) != ';' || gap.comments.size() == most_comments) return false;
  const CommentSpan span = scan_comment(input, ';', 1, room);
  if (span.text_end > room || span.has_control) return false;
  if (!gap.first_comment) {
    before_comments();
    gap.first_comment = stray_text_here(input, span.text_end);
  }
  std::string text;
  append_decoded(text, without_outer_blanks(input.between(1, span.text_end)), encoding);
  gap.comments.push_back(without_controls(text));
  room -= span.text_end;
  input.advance(span.text_end);
  return true;
}

// Moves to the start of the next game. `before_comments` is called before the first comment that is
// kept for that game.
template <class Call>
Gap skip_to_game(TextInput& input, const PgnOptions& options, const Call& before_comments) {
  const PgnLimits& limits = options.limits;
  Gap gap;
  for (std::size_t room = limits.max_token_bytes;;) {
    if (next_token(input).token == Token::end || tag_starts_at(input, 0)) return gap;
    if (take_gap_comment(input, gap, room, options.encoding, before_comments)) continue;
    const std::size_t length = stray_text_length(input, limits.max_token_bytes);
    if (length == 0) return gap;
    if (!gap.stray) gap.stray = stray_text_here(input, length);
    input.advance(length);
  }
}

}  // namespace chessrules::detail::pgn
