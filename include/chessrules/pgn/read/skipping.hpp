// Passes over moves without reading them.
#pragma once

#include "between_games.hpp"
#include "comments.hpp"
#include "lexer.hpp"
#include "plain_text.hpp"
#include "tag_syntax.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

// Annotators end a quoted game with its result, which then does not end the game that quotes it.
// So it looks for a closing parenthesis, a little way and no further than the next result.
inline bool variation_goes_on(TextInput& input, std::size_t result_length) {
  constexpr std::size_t limit = 4096;
  const std::size_t first = after_blanks(input, result_length);
  int depth = 0;
  for (std::size_t at = first; at <= limit;) {
    const Token token = token_of(input.at(at));
    if (token == Token::close && depth == 0) return true;
    if (at == first && (token == Token::open || token == Token::comment)) return true;
    if (token == Token::open || token == Token::close) {
      depth += token == Token::open ? 1 : -1;
      ++at;
    } else if (token == Token::comment) {
      const char opener = input.at(at);
      at = scan_comment(input, opener, at + 1, limit).token_end(opener);
    } else if (token != Token::word || result_at(input, at)) {
      return false;
    } else {
      at += word_length(input, at);
    }
    at = after_blanks(input, at, limit);
  }
  return false;
}

inline bool first_move_at(TextInput& input, std::size_t offset) {
  return input.matches(offset, "1.") && is_letter(input.at(after_blanks(input, offset + 2))) &&
         moves_start_at(input, offset);
}

// Whether a game with no tags starts here, though the last one has had no result: after a blank
// line, the moves start again from White's first.
inline bool starts_untagged_game(TextInput& input, Next next) {
  return next.line_ends > 1 && first_move_at(input, 0);
}

// Whether only comments lie between `offset` and the next game, stray text or the end.
inline bool game_ends_at(TextInput& input, std::size_t offset, std::size_t limit) {
  std::size_t next = after_blanks(input, offset, limit);
  while (next <= limit && token_of(input.at(next)) == Token::comment) {
    const char opener = input.at(next);
    offset = scan_comment(input, opener, next + 1, limit).token_end(opener);
    next = after_blanks(input, offset, limit);
  }
  if (next > limit) return false;
  if (!input.has(next) || tag_starts_at(input, next)) return true;
  int line_ends = 0;
  for (; offset < next; ++offset) line_ends += input.at(offset) == '\n' ? 1 : 0;
  if (line_ends < 2) return false;
  return token_of(input.at(next)) == Token::word && input.at(next) != '$' &&
         (first_move_at(input, next) || !(moves_start_at(input, next) || result_at(input, next)));
}

// How far into a game the cursor is.
struct Progress {
  std::size_t depth = 0;  // Of the variations that are open.
  int plies = 0;          // Of the main line, counted up to a move by each side.
};

// Whether the word at the cursor is the result that ends the game.
inline bool final_result_here(TextInput& input, std::size_t depth) {
  const std::optional<WrittenResult> result = result_at(input, 0);
  return result && !result->may_be_castling &&
         (depth == 0 || !variation_goes_on(input, result->length));
}

// Passes the word or comment at the cursor, and the plain text after it.
inline void skip_text(TextInput& input, Token token, Progress& progress) {
  if (token == Token::comment) {
    skip_comment(input);
  } else {
    const std::string_view word = word_at(input, 0);
    if (progress.plies < 2 && progress.depth == 0 && looks_like_move(word)) ++progress.plies;
    input.advance(word.size());
  }
  if (progress.plies == 2 || progress.depth > 0)
    input.advance(plain_text_length(input.lookahead()));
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
      if (final_result_here(input, depth)) return token;
      skip_text(input, token, progress);
    } else if (token == Token::comment) {
      skip_text(input, token, progress);
    } else if (token == Token::open || (token == Token::close && depth > own_depth)) {
      depth = token == Token::open ? depth + 1 : depth - 1;
      input.advance(1);
    } else if (token == Token::stray_brace ||
               (token == Token::bracket && !tag_starts_at(input, 0))) {
      input.advance(1);
    } else {
      return token;
    }
  }
}

// Whether a tag starts here that noise would hardly ever imitate.
inline bool is_sure_tag(TextInput& input) {
  if (input.at(0) == '[' && event_tag_starts_at(input, 0)) return true;
  if (!input.at_line_start() || input.at(0) != '[') return false;
  std::size_t name_end = 1;
  while (name_end < max_word_bytes && is_letter(input.at(name_end))) ++name_end;
  return name_end > 1 && input.matches(name_end, " \"");
}

// Passes what is not text at all.
inline void skip_to_sure_tag(TextInput& input) {
  constexpr std::size_t stride = 4096;
  for (const std::uint64_t start = input.bytes_read();
       input.may_skip_on(start) && !is_sure_tag(input);) {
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
    report.refuse(
        ErrorCode::limit_exceeded,
        {"This line is longer than ", limit,
         " bytes (PgnLimits::max_token_bytes), and starts with neither a tag nor a move."});
  } else if (input.has(end) && token_of(input.at(end)) == Token::control) {
    refuse_control_character(report);
  } else {
    return false;
  }
  skip_to_sure_tag(input);
  return true;
}

// Moves to the next token, and says whether it is a comment on the game whose result has been
// passed. After a blank line, or after any line end for a semicolon, it may be the next game's.
inline bool last_comment_follows(TextInput& input) {
  const Next next = next_token(input);
  return next.token == Token::comment && next.line_ends <= (input.at(0) == '{' ? 1 : 0);
}

// Passes the rest of a game, and gives its termination marker if it has one.
inline std::optional<PgnResult> skip_game(TextInput& input, Report& report, Progress progress) {
  // Mostly all is plain up to the result, and then it does not matter how many moves there were.
  const std::size_t last = after_blanks(input, plain_text_length(input.lookahead()));
  if (const auto marker = result_at(input, last);
      marker && !marker->may_be_castling && progress.depth == 0) {
    input.advance(last + marker->length);
    return marker->result;
  }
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
  const WrittenResult marker = *result_at(input, 0);
  input.advance(marker.length);
  return marker.result;
}

}  // namespace chessrules::detail::pgn
