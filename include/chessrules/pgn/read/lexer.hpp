// Finds PGN's tokens at the cursor of a TextInput. The caller passes a token once it has dealt with
// it, so that a problem is always placed at the token's start.
#pragma once

#include "../../notation/letters.hpp"
#include "../../text/input.hpp"
#include "../record.hpp"
#include "report.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

inline constexpr std::string_view event_tag_start = "[Event \"";

enum class Token : std::uint8_t { word, blank, comment, bracket, open, close, control, end };

// The token that each byte starts.
struct TokenTable {
  Token of[256]{};
  bool plain[256]{};  // The bytes of most moves and move numbers. No result has these alone.

  constexpr TokenTable() noexcept {
    for (char letter = 0; letter <= ' '; ++letter) {
      set(letter, is_blank(letter) ? Token::blank : Token::control);
    }
    set('\x1a', Token::blank);  // The end-of-file mark of DOS.
    set('{', Token::comment);
    set(';', Token::comment);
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

// Text pasted from a web page or a word processor has these between its words.
inline bool is_no_break_space(TextInput& input, std::size_t offset) {
  return input.matches(offset, "\xc2\xa0");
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
    } else if (is_no_break_space(input, 0)) {
      input.advance(2);
    } else {
      next.token = token_of(letter);
      break;
    }
  }
  return next;
}

// The first offset from `offset` on that holds no blank, or one past `limit`.
inline std::size_t after_blanks(TextInput& input, std::size_t offset, std::size_t limit) {
  while (offset <= limit) {
    if (is_no_break_space(input, offset)) {
      offset += 2;
    } else if (token_of(input.at(offset)) == Token::blank) {
      ++offset;
    } else {
      break;
    }
  }
  return offset;
}

// The length of the word at `offset`, or one more than max_word_bytes.
inline std::size_t word_length(TextInput& input, std::size_t offset) {
  if (input.at(offset) == '*') return 1;
  std::size_t length = 0;
  for (; length <= max_word_bytes; ++length) {
    const std::size_t here = offset + length;
    const char letter = input.at(here);
    if (letter == '(' && length > 0 && is_decimal_digit(input.at(here - 1)) &&
        is_letter(input.at(here + 1)) && input.at(here + 2) == ')') {
      length += 2;  // A promotion: d8(Q).
    } else if (token_of(letter) != Token::word || letter == '*' || (letter == '$' && length > 0) ||
               (letter == '\xc2' && is_no_break_space(input, here))) {
      break;
    }
  }
  return length;
}

inline std::string_view word_at(TextInput& input, std::size_t offset) {
  return input.view(offset + word_length(input, offset)).substr(offset);
}

enum class CommentEnd : std::uint8_t { closed, unclosed, too_long };

struct CommentSpan {
  std::size_t text_end = 0;  // An offset from the cursor.
  CommentEnd end = CommentEnd::closed;
  bool has_control = false;

  // `opener` is the brace or the semicolon.
  [[nodiscard]] std::size_t token_end(char opener) const noexcept {
    return text_end + (opener == '{' && end == CommentEnd::closed ? 1 : 0);
  }
};

// Finds where a comment's text ends, looking from the offset `from` up to the offset `limit`.
inline CommentSpan scan_comment(TextInput& input, char opener, std::size_t from,
                                std::size_t limit) {
  const char closer = opener == '{' ? '}' : '\n';
  CommentSpan span;
  for (span.text_end = from;; ++span.text_end) {
    span.text_end = input.find(span.text_end, closer, closer, limit);
    if (span.text_end > limit) {
      span.end = CommentEnd::too_long;
      return span;
    }
    const char stop = input.at(span.text_end);
    if (stop == closer) return span;
    if (!input.has(span.text_end) ||
        (stop == '\n' && input.matches(span.text_end + 1, event_tag_start))) {
      if (opener == '{') span.end = CommentEnd::unclosed;
      return span;
    }
    span.has_control = span.has_control || is_control(stop);
  }
}

// Passes the comment at the cursor in constant memory, however long it is.
inline CommentEnd skip_comment(TextInput& input) {
  constexpr std::size_t stride = 4096;
  const char opener = input.at(0);
  input.advance(1);
  for (;;) {
    const CommentSpan span = scan_comment(input, opener, 0, stride);
    input.advance(span.token_end(opener));
    if (span.end != CommentEnd::too_long) return span.end;
  }
}

// Gives the text of the comment at the cursor to `take`, and passes it; or refuses the game.
template <class Taker>
CommentEnd read_comment(TextInput& input, Report& report, std::string& scratch, const Taker& take) {
  const char opener = input.at(0);
  const std::size_t limit = report.limits().max_token_bytes;
  const CommentSpan span = scan_comment(input, opener, 1, limit == SIZE_MAX ? limit : limit + 1);
  if (span.end == CommentEnd::too_long) {
    report.refuse(ErrorCode::limit_exceeded,
                  {"This comment is longer than ", limit, " bytes, or is never closed."});
    return span.end;
  }
  if (!report.admit_item() || !report.admit_text(span.text_end - 1)) return span.end;
  if (span.end == CommentEnd::unclosed) {
    report.warn(ErrorCode::unclosed_comment,
                {"This comment is never closed, so it takes in the rest of the game."});
  }
  std::string_view text = input.between(1, span.text_end);
  if (span.has_control) {
    report.warn(ErrorCode::control_character, {"Control characters in this comment are replaced."});
    scratch.clear();
    for (const char& letter : text) {
      scratch += is_control(letter) ? replacement_character : std::string_view(&letter, 1);
    }
    text = scratch;
  }
  take(without_outer_blanks(text));
  input.advance(span.token_end(opener));
  return span.end;
}

// The start of a tag, `[Name "`, as offsets from the cursor. All are zero if there is none.
struct TagStart {
  std::size_t name = 0;
  std::size_t name_end = 0;
  std::size_t value = 0;

  explicit operator bool() const noexcept { return value != 0; }
};

// The cursor must be at a bracket.
inline TagStart scan_tag_start(TextInput& input) {
  const std::size_t name = is_letter(input.at(1)) ? 1 : after_blanks(input, 1, max_word_bytes);
  if (!is_letter(input.at(name)) && !is_decimal_digit(input.at(name))) return {};
  std::size_t name_end = name + 1;
  for (; name_end - name < max_word_bytes; ++name_end) {
    const char letter = input.at(name_end);
    if (token_of(letter) != Token::word || letter == '"' || letter == ']' || letter == '\xc2') {
      break;
    }
  }
  const std::size_t quote = after_blanks(input, name_end, name_end + max_word_bytes);
  if (input.at(quote) != '"') return {};
  return {name, name_end, quote + 1};
}

inline void refuse_control_character(Report& report) {
  report.refuse(ErrorCode::control_character, {"There are control characters here, so this is not "
                                               "PGN text. Is the file compressed or damaged?"});
}

}  // namespace chessrules::detail::pgn
