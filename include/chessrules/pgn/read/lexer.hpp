// Finds PGN's tokens at the cursor of a TextInput. The caller passes a token once it has dealt with
// it, so that a problem is always placed at the token's start.
#pragma once

#include "../../notation/san_reader.hpp"
#include "../../text/input.hpp"
#include "../record.hpp"
#include "../result.hpp"
#include "glyphs.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

enum class Token : std::uint8_t {
  word,
  blank,
  comment,
  stray_brace,
  bracket,
  open,
  close,
  control,
  end,
};

// The token that each byte starts.
struct TokenTable {
  Token of[256]{};
  bool plain[256]{};  // The bytes of most moves and move numbers. No result has these alone.

  constexpr TokenTable() noexcept {
    for (char letter = 0; letter <= ' '; ++letter) {
      set(letter, is_blank(letter) ? Token::blank : Token::control);
    }
    set('\x7f', Token::control);
    set('\x1a', Token::blank);  // The end-of-file mark of DOS.
    set('{', Token::comment);
    set(';', Token::comment);
    set('}', Token::stray_brace);
    set('[', Token::bracket);
    set('(', Token::open);
    set(')', Token::close);
    for (const char letter : std::string_view("KQRBNabcdefghx0123456789.+ ")) {
      plain[static_cast<unsigned char>(letter)] = true;
    }
  }

  [[nodiscard]] constexpr bool is_plain(char letter) const noexcept {
    return plain[static_cast<unsigned char>(letter)];
  }

  constexpr void set(char letter, Token token) noexcept {
    of[static_cast<unsigned char>(letter)] = token;
  }
};

inline constexpr TokenTable token_table;

constexpr Token token_of(char letter) noexcept {
  return token_table.of[static_cast<unsigned char>(letter)];
}

// The length of the character at `offset` if it is of that kind, or else zero.
CHESSRULES_DETAIL_NOINLINE inline std::size_t punctuation_at(TextInput& input, std::size_t offset,
                                                             Punctuation kind) {
  return input.has(offset) ? punctuation_length(input.in_memory(), offset, kind) : 0;
}

// The length of the space or other blank at `offset`, or zero.
inline std::size_t blank_at(TextInput& input, std::size_t offset) {
  const char letter = input.at(offset);
  if (is_ascii(letter)) return token_of(letter) == Token::blank ? 1 : 0;
  return punctuation_at(input, offset, Punctuation::space);
}

struct Next {
  Token token = Token::end;
  int line_ends = 0;  // Before the token, counted up to two: a blank line.
};

// Moves to the next token, past blanks and the standard's escaped lines.
inline Next next_token(TextInput& input) {
  Next next;
  while (input.has(0)) {
    const char letter = input.at(0);
    if (token_of(letter) == Token::blank) {
      if (letter == '\n' && next.line_ends < 2) ++next.line_ends;
      input.advance(1);
    } else if (letter == '%' && input.at_line_start()) {
      input.skip_line();
    } else if (const std::size_t space = is_ascii(letter) ? 0 : blank_at(input, 0)) {
      input.advance(space);
    } else {
      next.token = token_of(letter);
      break;
    }
  }
  return next;
}

// The first offset from `offset` on that holds no blank, or one past `limit`.
CHESSRULES_DETAIL_NOINLINE inline std::size_t after_blanks(TextInput& input, std::size_t offset,
                                                           std::size_t limit) {
  while (offset <= limit) {
    const std::size_t blank = blank_at(input, offset);
    if (blank == 0) break;
    offset += blank;
  }
  return offset;
}

// Just past the line end at `offset`, or zero if none is there.
inline std::size_t after_line_end(TextInput& input, std::size_t offset) {
  if (input.at(offset) == '\r') ++offset;
  return input.at(offset) == '\n' ? offset + 1 : 0;
}

inline std::size_t after_blanks(TextInput& input, std::size_t offset) {
  return after_blanks(input, offset, offset + max_word_bytes);
}

// The length of the periods and commas that `word` starts with.
CHESSRULES_DETAIL_NOINLINE constexpr std::size_t stops_length(std::string_view word) noexcept {
  Scanner in(word);
  while (in.take('.') || in.take(',') || in.take_ellipsis()) {
  }
  return in.at();
}

CHESSRULES_DETAIL_NOINLINE constexpr bool starts_with_castling(std::string_view word) noexcept {
  Scanner in(word);
  return in.take_with_any_dash("O-O") || in.take_with_any_dash("0-0");
}

// What follows the move number and the periods that `word` starts with, if it has any.
CHESSRULES_DETAIL_NOINLINE constexpr std::string_view after_number(std::string_view word) noexcept {
  if (!starts_with_castling(word) && !is_null_move(word)) word.remove_prefix(digits_length(word));
  return word.substr(stops_length(word));
}

// The length of the marks of en passant and check that `word` starts with, which add nothing.
CHESSRULES_DETAIL_NOINLINE constexpr std::size_t remark_length(std::string_view word) noexcept {
  Scanner in(word);
  in.take_any({"e.p.", "e.p", "ep.", "ep"});
  if (in.peek() != '+' || !leading_glyph(in.rest())) in.take_any({"++", "+", "#"});
  return in.at();
}

// Whether `word` is such marks and glyphs' symbols, and nothing else.
constexpr bool is_marks(std::string_view word) noexcept {
  word.remove_prefix(remark_length(word));
  return glyphs_length(word) == word.size();
}

// Whether a word was meant as a move, legal or not: it castles, or is short and names a square.
CHESSRULES_DETAIL_NOINLINE constexpr bool looks_like_move(std::string_view word) noexcept {
  constexpr std::size_t longest = 12;
  for (std::size_t at = 1; at < word.size() && word.size() <= longest; ++at) {
    if (is_file_letter(word[at - 1]) && is_rank_digit(word[at])) {
      return at + 1 == word.size() || !is_decimal_digit(word[at + 1]);
    }
  }
  return starts_with_castling(word) || is_null_move(word);
}

CHESSRULES_DETAIL_NOINLINE inline bool ends_word(TextInput& input, std::size_t offset) {
  return token_of(input.at(offset)) != Token::word || blank_at(input, offset) != 0;
}

// The result at `offset`, with any full stop after it. It may have spaces in it.
inline std::optional<WrittenResult> result_at(TextInput& input, std::size_t offset) {
  constexpr std::size_t longest = 32;
  const char first = input.at(offset);
  if (first == '*') return WrittenResult{.length = 1};
  if (first != '0' && first != '1' && first != '\xc2' && first != '\xbd' && first != '(')
    return std::nullopt;
  const char second = input.at(offset + 1);
  if (first == '1' && (second == '.' || is_decimal_digit(second))) return std::nullopt;
  if (first == '(' && (is_name_letter(second) || second == ' ')) return std::nullopt;
  if (const Lookahead::Word word = input.lookahead().after(offset).peek_word(); word.is_whole) {
    if (const auto plain = standard_result(word.text))
      return WrittenResult{.result = *plain, .length = word.text.size()};
  }
  std::optional<WrittenResult> result = leading_result(input.view(offset + longest).substr(offset));
  if (!result) return std::nullopt;
  const char after = input.at(offset + result->length);
  if (after == '.' || after == ',') ++result->length;
  return ends_word(input, offset + result->length) ? result : std::nullopt;
}

// Of a word that may be a move, a glyph or a period with the result joined to it, as in "Qh40-1":
// the length of what comes before that.
CHESSRULES_DETAIL_NOINLINE inline std::size_t length_before_result(TextInput& input,
                                                                   std::size_t offset,
                                                                   std::size_t length) {
  constexpr std::size_t longest_move = 16;
  for (std::size_t size = 1, start = 0; size < length && size <= start + longest_move; ++size) {
    if (stops_length(input.between(offset + size - 1, offset + size)) > 0) start = size;
    const std::optional<WrittenResult> result = result_at(input, offset + size);
    if (!result || result->length == 1) continue;
    const std::string_view before = input.between(offset + start, offset + size);
    if (looks_like_move(before) || is_marks(before)) return size;
  }
  return length;
}

// The length of the word at `offset`, or one more than max_word_bytes.
inline std::size_t word_length(TextInput& input, std::size_t offset) {
  if (input.at(offset) == '*') return 1;
  std::size_t length = 0;
  bool plain = true;
  for (; length <= max_word_bytes; ++length) {
    const std::size_t here = offset + length;
    const char letter = input.at(here);
    if (token_table.is_plain(letter) && letter != ' ') continue;
    if (letter == '(' && length > 0 && is_decimal_digit(input.at(here - 1)) &&
        is_letter(input.at(here + 1)) && input.at(here + 2) == ')') {
      length += 2;  // A promotion: d8(Q).
    } else if (ends_word(input, here) || letter == '*' || (letter == '$' && length > 0)) {
      break;
    }
    plain = false;
  }
  // A score that has a space after it may be plain: "Qh40 - 1".
  const std::string_view end =
      length > 2 ? input.between(offset + length - 2, offset + length) : "";
  const bool ends_in_score = is_number(end.substr(end.starts_with('.') ? 1 : 0));
  return plain && !ends_in_score ? length : length_before_result(input, offset, length);
}

CHESSRULES_DETAIL_NOINLINE inline std::string_view word_at(TextInput& input, std::size_t offset) {
  const std::size_t length = word_length(input, offset);
  return length == 0 ? std::string_view() : input.between(offset, offset + length);
}

// Whether moves start at `offset`: a numbered move, or a bare one that prose does not follow.
inline bool moves_start_at(TextInput& input, std::size_t offset) {
  constexpr int most_words = 4;  // As in "1 . ... e5".
  const std::size_t start = offset;
  for (int words = 0; words < most_words; ++words) {
    const std::string_view word = word_at(input, offset);
    const std::string_view move = after_number(word);
    const bool numbered = offset > start || move.size() < word.size();
    if (word.empty()) return offset > start && token_of(input.at(offset)) == Token::comment;
    const bool is_move = looks_like_move(move);
    const bool is_piece_letter = numbered && !move.empty() && character_length(move) == move.size();
    if (!move.empty() && !is_move && !is_piece_letter) return false;
    offset = after_blanks(input, offset + word.size());
    if (is_move) {
      return numbered || !is_letter(input.at(offset)) || looks_like_move(word_at(input, offset));
    }
  }
  return false;
}

}  // namespace chessrules::detail::pgn
