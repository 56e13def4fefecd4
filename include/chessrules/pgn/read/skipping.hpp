// Looks ahead for the end of a game, and passes what is not read.
#pragma once

#include "between_games.hpp"
#include "comments.hpp"
#include "lexer.hpp"
#include "tag_syntax.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

// Annotators end a quoted game with its result, which then does not end the game that quotes it.
// So it looks for a closing parenthesis, a little way and no further than the next result.
CHESSRULES_DETAIL_COLD inline bool variation_goes_on(TextInput& input, std::size_t result_length) {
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

CHESSRULES_DETAIL_NOINLINE inline bool first_move_at(TextInput& input, std::size_t offset) {
  return input.matches(offset, "1.") && is_letter(input.at(after_blanks(input, offset + 2))) &&
         moves_start_at(input, offset);
}

CHESSRULES_DETAIL_NOINLINE inline int line_ends_between(TextInput& input, std::size_t from,
                                                        std::size_t to) {
  int line_ends = 0;
  for (; from < to; ++from) line_ends += input.at(from) == '\n' ? 1 : 0;
  return line_ends;
}

// Whether only comments lie between `offset` and the next game, stray text or the end.
CHESSRULES_DETAIL_COLD inline bool game_ends_at(TextInput& input, std::size_t offset,
                                                std::size_t limit) {
  std::size_t next = after_blanks(input, offset, limit);
  while (next <= limit && token_of(input.at(next)) == Token::comment) {
    const char opener = input.at(next);
    offset = scan_comment(input, opener, next + 1, limit).token_end(opener);
    next = after_blanks(input, offset, limit);
  }
  if (next > limit) return false;
  if (!input.has(next) || tag_starts_at(input, next)) return true;
  if (line_ends_between(input, offset, next) < 2) return false;
  return token_of(input.at(next)) == Token::word && input.at(next) != '$' &&
         (first_move_at(input, next) || !(moves_start_at(input, next) || result_at(input, next)));
}

inline constexpr int whole_move = 2;  // In plies.

constexpr bool starts_with_move_number(std::string_view word) noexcept {
  return digits_length(word) > 0 && stops_length(word.substr(digits_length(word))) > 0;
}

// Whether movetext is likelier than prose to have this text between blanks.
constexpr bool suggests_moves(std::string_view word) noexcept {
  return looks_like_move(word) || starts_with_move_number(word) || word.starts_with(';') ||
         word.find_first_of("${}") != std::string_view::npos;
}

// Whether `word` can be neither an annotation nor a part of a move, even a misspelt one.
CHESSRULES_DETAIL_COLD constexpr bool is_prose(std::string_view word) noexcept {
  constexpr std::size_t shortest_rule = 4;  // As in "====".
  if (word.starts_with('#') && digits_length(word.substr(1)) > 0) return true;
  if (word.size() >= shortest_rule && word.find_first_not_of("=-_~#") == std::string_view::npos)
    return true;
  if (word.starts_with('(')) word.remove_prefix(1);
  word.remove_prefix(remark_length(word));
  word.remove_prefix(glyphs_length(word));
  const auto is_in_no_move = [](char letter) {
    return !is_ascii(letter) ||
           (is_letter(letter) && !token_table.is_plain(letter) && letter != 'O');
  };
  return count_characters(word) > 1 && std::any_of(word.begin(), word.end(), is_in_no_move);
}

// What the words of a possible title show. One after a blank line may have a number first, or else
// name moves or a result; but not both, since that is likelier to be the damaged rest of the game.
struct TitleWords {
  bool stands_apart;
  bool has_prose = false;
  bool has_moves = false;
  bool has_result = false;

  // Takes in the word from `at` up to `end`, and says whether they may still be a title.
  CHESSRULES_DETAIL_COLD bool admit(TextInput& input, std::size_t at, std::size_t end) {
    const std::string_view word = input.between(at, end);
    if (at == 0 && stands_apart && starts_with_move_number(word) && after_number(word).empty()) {
      stands_apart = false;
    } else if (suggests_moves(word)) {
      has_moves = true;
    } else {
      has_prose = has_prose || is_prose(word);
    }
    if (word.empty() || (has_moves && !has_prose)) return false;
    for (; at < end; ++at) has_result = has_result || result_at(input, at);
    return stands_apart ? !has_moves || !has_result : !has_moves && !has_result;
  }
};

struct TitleSearch {
  bool found = false;
  std::size_t length = 0;  // Of the text that was judged.
};

// Whether all is prose from the line at the cursor up to the next game, after so many `plies` and
// no result.
inline TitleSearch find_title(TextInput& input, Next next, int plies) {
  constexpr std::size_t limit = std::size_t{16} << 10U;
  TitleWords words{next.line_ends > 1 && plies > 0};
  if (!words.stands_apart && starts_with_move_number(input.view(8))) return {};
  std::size_t at = 0;
  while (at < limit && input.has(at)) {
    std::size_t end = at;
    while (end < limit && static_cast<unsigned char>(input.at(end)) > ' ') ++end;
    if (!words.admit(input, at, end)) return {false, at};
    at = after_blanks(input, end, limit);
    const int line_ends = line_ends_between(input, end, at);
    if (line_ends == 0) continue;
    if (!words.has_prose || (input.at(at) == '[' && tag_starts_at(input, at)))
      return {words.has_prose, at};
    const bool may_end = plies == whole_move && (line_ends > 1 || next.line_ends > 1);
    if (may_end && first_move_at(input, at)) return {true, at};
    if (input.at(at) == '{' || moves_start_at(input, at)) return {false, at};
  }
  return {words.has_prose && at < limit, at};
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
CHESSRULES_DETAIL_COLD inline void skip_to_sure_tag(TextInput& input) {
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

}  // namespace chessrules::detail::pgn
