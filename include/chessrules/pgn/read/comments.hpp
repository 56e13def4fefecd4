// Finds where a comment ends, and reads or passes it.
#pragma once

#include "../../text/printable.hpp"
#include "lexer.hpp"
#include "report.hpp"
#include "tag_syntax.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

enum class CommentEnd : std::uint8_t { closed, unclosed, too_long };

struct CommentSpan {
  std::size_t text_end = 0;  // An offset from the cursor.
  CommentEnd end = CommentEnd::closed;
  bool has_control = false;
  bool has_return = false;
  bool has_nested = false;
  bool has_open_brace = false;  // One that no brace balances, so that any more are text too.
  bool has_games = false;       // It goes on past a result and an Event tag.

  // `opener` is the brace or the semicolon.
  [[nodiscard]] std::size_t token_end(char opener) const noexcept {
    return text_end + (opener == '{' && end == CommentEnd::closed ? 1 : 0);
  }
};

// Whether the last word before `offset` is a result.
CHESSRULES_DETAIL_COLD inline bool follows_result(TextInput& input, std::size_t offset) {
  constexpr std::size_t longest = 16;
  while (offset > 0 && is_blank(input.at(offset - 1))) --offset;
  std::size_t start = offset;
  while (start > 0 && offset - start < longest && !is_blank(input.at(start - 1))) --start;
  return result_named(input.between(start, offset)).has_value();
}

// The offset of the first `mark` on the line from `offset` on, or else of the line's last byte.
CHESSRULES_DETAIL_COLD inline std::size_t mark_on_line(TextInput& input, std::size_t offset,
                                                       std::string_view mark, std::size_t limit) {
  while (offset < limit && input.has(offset + 1) && input.at(offset + 1) != '\n' &&
         !input.matches(offset, mark)) {
    ++offset;
  }
  return offset;
}

// From `from`, within a comment, the offset of the brace that closes it if braces are counted. In
// a standard game there is none past the comment's first closing brace, since every later one has
// its own opening brace. The depth is bounded so that few searches ever cross the same text.
CHESSRULES_DETAIL_COLD inline std::optional<std::size_t> find_balancing_brace(TextInput& input,
                                                                              std::size_t from) {
  constexpr int deepest = 8;
  const std::size_t limit = from + (std::size_t{64} << 10U);
  int depth = 1;
  bool in_comment = true;  // As the standard reads the text.
  for (std::size_t at = from; at < limit && depth <= deepest && input.has(at); ++at) {
    const char letter = input.at(at);
    if (letter == '{' || letter == '}') {
      in_comment = letter == '{';
      depth += in_comment ? 1 : -1;
      if (depth == 0) return at;
    } else if (letter == '[' && tag_starts_at(input, at)) {
      if (!in_comment) break;
      const std::size_t value_end = mark_on_line(input, at, "\"]", at + max_word_bytes);
      if (input.matches(value_end, "\"]")) at = value_end;
    } else if (!in_comment &&
               ((letter == ';' && input.at(at - 1) != '}') || input.matches(at, "\n%"))) {
      at = mark_on_line(input, letter == ';' ? at : at + 1, "\n", limit);
    }
  }
  return std::nullopt;
}

// Ends `span`, which is at an opening brace or before an Event tag, if a brace balances it.
CHESSRULES_DETAIL_COLD inline bool end_at_balancing_brace(TextInput& input, CommentSpan& span) {
  const std::optional<std::size_t> brace = find_balancing_brace(input, span.text_end);
  if (!brace) return false;
  for (std::size_t at = span.text_end; at < *brace; ++at) {
    const char letter = input.at(at);
    span.has_control = span.has_control || is_control(letter);
    span.has_return = span.has_return || input.between(at, at + 1) == "\r";
    span.has_nested = span.has_nested || letter == '}';
    span.has_games =
        span.has_games || (event_tag_starts_at(input, at) && follows_result(input, at));
  }
  span.text_end = *brace;
  return true;
}

// Finds where a comment's text ends, looking from the offset `from` up to the offset `limit`. The
// end that it finds may lie past that. `span` is what an earlier part of the comment gave.
inline CommentSpan scan_comment(TextInput& input, char opener, std::size_t from, std::size_t limit,
                                CommentSpan span = {}) {
  const char closer = opener == '{' ? '}' : '\n';
  span.end = CommentEnd::closed;
  for (span.text_end = from;; ++span.text_end) {
    const char nested_opener = opener == '{' && !span.has_open_brace ? '{' : closer;
    span.text_end = input.find(span.text_end, closer, nested_opener, limit);
    if (span.text_end > limit) {
      span.end = CommentEnd::too_long;
      return span;
    }
    const char stop = input.at(span.text_end);
    if (stop == closer) return span;
    if (stop == '{') {
      if (end_at_balancing_brace(input, span)) return span;
      span.has_open_brace = true;
    } else if (!input.has(span.text_end) ||
               (stop == '\n' && event_tag_starts_at(input, span.text_end + 1))) {
      if (opener == '{' && !end_at_balancing_brace(input, span)) span.end = CommentEnd::unclosed;
      return span;
    }
    span.has_control = span.has_control || is_control(stop);
    span.has_return = span.has_return || input.in_memory()[span.text_end] == '\r';
  }
}

// Passes the comment at the cursor in constant memory, however long it is.
CHESSRULES_DETAIL_NOINLINE inline CommentEnd skip_comment(TextInput& input) {
  constexpr std::size_t stride = 4096;
  const char opener = input.at(0);
  input.advance(1);
  for (CommentSpan span;;) {
    span = scan_comment(input, opener, 0, stride, span);
    input.advance(span.token_end(opener));
    if (span.end != CommentEnd::too_long) return span.end;
  }
}

CHESSRULES_DETAIL_COLD inline void warn_of_braces(const CommentSpan& span, Report& report) {
  if (span.end == CommentEnd::unclosed) {
    report.warn(ErrorCode::unclosed_comment,
                {"This comment is never closed, so it takes in the rest of the game."});
  }
  if (span.has_games) {
    report.warn(ErrorCode::unclosed_comment,
                {"This comment takes in a result and the start of a game. Is a brace missing?"});
  }
  if (span.has_nested) {
    report.warn(ErrorCode::unexpected_token,
                {"Comments do not nest, so the braces inside this one are taken as text."});
  }
}

// The text of a tag or comment as the caller wants it, with "\n" for its line ends.
CHESSRULES_DETAIL_NOINLINE inline std::string cleaned(std::string_view text, const char* part,
                                                      Report& report) {
  std::string decoded;
  append_decoded(decoded, text, report.options().encoding);
  if (std::any_of(decoded.begin(), decoded.end(), is_control)) {
    report.warn(ErrorCode::control_character,
                {"Control characters or undecodable bytes in this ", part, " are replaced."});
  }
  return without_controls(decoded);
}

// Gives the text of the comment at the cursor to `take`, and passes it; or refuses the game.
template <class Taker>
CommentEnd read_comment(TextInput& input, Report& report, std::string& scratch, const Taker& take) {
  const char opener = input.at(0);
  const std::size_t limit = report.limits().max_token_bytes;
  const CommentSpan span = scan_comment(input, opener, 1, limit == SIZE_MAX ? limit : limit + 1);
  if (span.text_end - 1 > limit) {
    report.refuse(ErrorCode::limit_exceeded,
                  {"This comment is longer than ", limit,
                   " bytes (PgnLimits::max_token_bytes), or is never closed."});
    return CommentEnd::too_long;
  }
  if (!report.admit_item() || !report.admit_text(span.text_end - 1)) return span.end;
  std::string_view text = input.between(1, span.text_end);
  if (span.end == CommentEnd::unclosed || span.has_nested || span.has_games)
    warn_of_braces(span, report);
  if (span.has_control || span.has_return || !report.keeps_bytes()) {
    text = scratch = cleaned(text, "comment", report);
  }
  take(without_outer_blanks(text));
  input.advance(span.token_end(opener));
  return span.end;
}

}  // namespace chessrules::detail::pgn
