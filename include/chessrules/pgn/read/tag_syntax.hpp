// Finds the parts of one tag, `[Name "value"]`, even where a quote or a bracket is missing, doubled
// or typographic. All places are offsets from the input's cursor.
#pragma once

#include "lexer.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

enum class OpeningQuote : std::uint8_t { none, straight, typographic, single };

// Up to the value. Finding it never looks further than a few words.
struct TagHead {
  std::size_t name = 0;
  std::size_t name_end = 0;
  std::size_t value = 0;
  OpeningQuote quote = OpeningQuote::none;
  int brackets = 0;
  bool has_long_name = false;  // More than blanks lie between its first word and the value.
};

inline std::size_t double_quote_at(TextInput& input, std::size_t offset) {
  return punctuation_at(input, offset, Punctuation::double_quote);
}

CHESSRULES_DETAIL_NOINLINE inline std::size_t after_spaces_on_line(TextInput& input,
                                                                   std::size_t offset) {
  const std::size_t limit = offset + max_word_bytes;
  while (offset <= limit && input.at(offset) != '\n' && blank_at(input, offset) != 0) {
    offset += blank_at(input, offset);
  }
  return offset;
}

// Takes the value to start at `offset`, if a quote is there.
inline bool open_value(TextInput& input, std::size_t offset, TagHead& head) {
  if (const std::size_t length = double_quote_at(input, offset)) {
    head.quote = input.at(offset) == '"' ? OpeningQuote::straight : OpeningQuote::typographic;
    head.value = offset + length;
  } else if (const std::size_t single = punctuation_at(input, offset, Punctuation::single_quote)) {
    head.quote = OpeningQuote::single;
    head.value = offset + single;
  }
  return head.quote != OpeningQuote::none;
}

// Takes more words into the name if a value in quotes follows them: `[Board Number "2"]`.
CHESSRULES_DETAIL_COLD inline void extend_name(TextInput& input, TagHead& head) {
  std::size_t at = head.name_end;
  std::size_t name_end = at;
  for (const std::size_t limit = head.name + max_word_bytes; at < limit; ++at) {
    const char letter = input.at(at);
    const bool parts_words = letter == ' ' || letter == '=';
    if (!parts_words && letter != '-' && letter != '.' && !is_name_letter(letter)) break;
    if (!parts_words) name_end = at + 1;
  }
  std::size_t end = at + double_quote_at(input, at);
  if (end == at || input.at(end) == ']') return;
  // Words after a second quote show that both are part of a value: `[White Bobby "Kid" Fischer]`.
  while (end - at < max_word_bytes && input.at(end) != '\n' && double_quote_at(input, end) == 0)
    ++end;
  const std::size_t quote = double_quote_at(input, end);
  if (quote != 0 && is_letter(input.at(after_spaces_on_line(input, end + quote)))) return;
  head.name_end = name_end;
  head.has_long_name = true;
  open_value(input, at, head);
}

inline std::optional<TagHead> scan_tag_head(TextInput& input, std::size_t offset) {
  constexpr int most_brackets = 3;
  TagHead head{.name = offset};
  for (; input.at(head.name) == '[' && head.brackets < most_brackets; ++head.brackets) {
    head.name = after_spaces_on_line(input, head.name + 1);
  }
  if (head.brackets == 1) head.name = after_blanks(input, head.name);
  const char first = input.at(head.name);
  if (!is_letter(first) && (head.brackets == 0 || !is_decimal_digit(first))) return std::nullopt;
  const std::size_t name_limit = head.name + max_word_bytes;
  for (head.name_end = head.name; head.name_end < name_limit; ++head.name_end) {
    const char letter = input.at(head.name_end);
    if (is_name_letter(letter)) continue;
    if (letter == ']' || ends_word(input, head.name_end)) break;
    if (double_quote_at(input, head.name_end) != 0) break;
  }
  // The standard lets a line end come before the value.
  const std::size_t after = after_blanks(input, head.name_end);
  head.value = after_spaces_on_line(input, head.name_end);
  if (open_value(input, input.at(after) == '"' ? after : head.value, head)) return head;
  if (head.brackets == 0 || head.name_end == name_limit) return std::nullopt;
  extend_name(input, head);
  return head;
}

// The rest of a tag.
struct TagTail {
  std::size_t value = 0;
  std::size_t value_end = 0;
  std::size_t end = 0;
  const char* fault = nullptr;  // Completes "The tag ...", if it is not standard.
};

// A value ends at its line's first unescaped quote that a bracket follows. Only if there is none is
// another end looked for.
class TagTailScanner {
 public:
  TagTailScanner(TextInput& input, const TagHead& head, std::size_t most_bytes) noexcept
      : input_(input), head_(head), most_bytes_(most_bytes), at_(head.value) {}

  // Nothing if the tag has no clear end, or is too_long().
  std::optional<TagTail> scan() {
    for (; input_.has(at_) && !ends_line() && !starts_next_tag(); ++at_) {
      if (too_long()) return std::nullopt;
      if (const std::optional<TagTail> tail = look_at_byte()) return tail;
    }
    return escaped_end_ ? escaped_end_ : repaired_end();
  }

  [[nodiscard]] bool too_long() const noexcept { return at_ - head_.value > most_bytes_; }

 private:
  struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
  };

  // A value that was pasted in may have brought a line end: a carriage return anywhere, or any
  // other just before the closing quote. The tag then ends properly on the next line.
  [[nodiscard]] bool ends_line() const {
    if (!is_line_end(input_.at(at_))) return false;
    if (head_.quote != OpeningQuote::straight || last_quote_.end != 0) return true;
    const std::size_t limit = at_ + max_word_bytes;
    std::size_t quote = at_;
    while (quote < limit && is_line_end(input_.at(quote))) ++quote;
    if (input_.between(at_, quote).find('\n') == std::string_view::npos) {
      while ((quote = input_.find(quote, '"', '[', limit)) < limit && input_.has(quote) &&
             input_.in_memory()[quote] == '\r')
        ++quote;
    }
    return input_.at(quote) != '"' || input_.at(quote + 1) != ']';
  }

  std::optional<TagTail> look_at_byte() {
    const char letter = input_.at(at_);
    if (letter == '\\' && (input_.at(at_ + 1) == '"' || input_.at(at_ + 1) == '\\')) {
      // A Windows path may end in a backslash.
      const std::size_t end = input_.at(++at_) == '"' ? end_of_bracket(at_ + 1) : 0;
      if (end != 0) escaped_end_ = TagTail{head_.value, at_, end};
    } else if (const std::size_t length = quote_length()) {
      return look_at_quote({at_, at_ + length});
    } else if (letter == ']') {
      if (head_.quote == OpeningQuote::none) return unquoted_end();
      if (first_bracket_ == 0) first_bracket_ = at_;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::size_t quote_length() const {
    const std::size_t length = double_quote_at(input_, at_);
    if (length != 0 || head_.quote != OpeningQuote::single) return length;
    return punctuation_at(input_, at_, Punctuation::single_quote);
  }

  std::optional<TagTail> look_at_quote(Span quote) {
    // Between straight quotes, typographic ones are text.
    const bool straight = input_.at(at_) == '"';
    const bool may_close = straight || head_.quote != OpeningQuote::straight;
    if (const std::size_t end = may_close ? end_of_bracket(quote.end) : 0) {
      TagTail tail{head_.value, quote.start, end};
      const std::size_t after = after_blanks(input_, quote.end);
      if (after + 1 != end) tail.fault = "has a stray mark after its value";
      if (unpaired_quote_ && last_quote_.end == quote.start) {
        tail = {head_.value, last_quote_.start, end, "has a quote too many"};
      } else if (unpaired_quote_ && input_.at(head_.value) == '"') {
        tail = {head_.value + 1, quote.start, end, "has a quote too many"};
      }
      return tail;
    }
    unpaired_quote_ = unpaired_quote_ != straight;
    last_quote_ = quote;
    return std::nullopt;
  }

  // Just past the bracket that follows `offset`, or zero if none does.
  [[nodiscard]] std::size_t end_of_bracket(std::size_t offset) const {
    offset = after_blanks(input_, offset);
    if (input_.at(offset) == ';' || input_.at(offset) == ',') {
      offset = after_spaces_on_line(input_, offset + 1);
    }
    return input_.at(offset) == ']' ? offset + 1 : 0;
  }

  // `offset`, moved back over blanks and any of `marks`.
  [[nodiscard]] CHESSRULES_DETAIL_COLD std::size_t before(std::size_t offset,
                                                          std::string_view marks) const {
    const auto passes = [marks](char letter) {
      return is_blank(letter) || marks.find(letter) != std::string_view::npos;
    };
    while (offset > head_.value && passes(input_.at(offset - 1))) --offset;
    return offset;
  }

  // Several tags may share a line, and one that lacks its end must not swallow the next.
  [[nodiscard]] bool starts_next_tag() const {
    if (input_.at(at_) != '[') return false;
    const std::size_t end = before(at_, "");
    if (end != last_quote_.end && input_.at(end - 1) != ']') return false;
    const std::optional<TagHead> next = scan_tag_head(input_, at_);
    // An escaped quote is more of this value.
    if (!next || input_.matches(next->value - 2, "\\\"")) return false;
    return (next->quote == OpeningQuote::straight || next->quote == head_.quote) &&
           end_of_bracket(next->value) == 0;
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD TagTail unquoted_end() const {
    const std::size_t value_end = before(at_, "");
    return {head_.value, value_end, at_ + 1,
            value_end == head_.value ? "has no value" : "has no quotes around its value"};
  }

  // The scan has come to the line's end, or to the next tag.
  [[nodiscard]] CHESSRULES_DETAIL_COLD std::optional<TagTail> repaired_end() const {
    constexpr const char* no_quote = "lacks its closing quote";
    constexpr const char* no_bracket = "lacks its closing bracket";
    constexpr const char* odd_quote = "ends with a typographic quote";
    const std::size_t text_end = before(at_, "]");
    const bool has_bracket = text_end != before(at_, "");
    if (text_end == last_quote_.end) {
      return TagTail{head_.value, last_quote_.start, at_, has_bracket ? odd_quote : no_bracket};
    }
    if (has_bracket && !unpaired_quote_) return TagTail{head_.value, text_end, at_, no_quote};
    // The moves may start on the same line.
    if (last_quote_.end != 0) {
      const std::size_t bracket = end_of_bracket(last_quote_.end);
      const TagTail tail{head_.value, last_quote_.start, bracket != 0 ? bracket : last_quote_.end,
                         bracket != 0 ? odd_quote : no_bracket};
      if (moves_follow(tail.end)) return tail;
    }
    if (!unpaired_quote_ && first_bracket_ != 0 && moves_follow(first_bracket_ + 1)) {
      return TagTail{head_.value, first_bracket_, first_bracket_ + 1, no_quote};
    }
    return std::nullopt;
  }

  [[nodiscard]] bool moves_follow(std::size_t offset) const {
    offset = after_blanks(input_, offset);
    return moves_start_at(input_, offset) || result_at(input_, offset);
  }

  TextInput& input_;
  TagHead head_;
  std::size_t most_bytes_;
  std::size_t at_;
  Span last_quote_;
  bool unpaired_quote_ = false;  // Whether the value so far has an odd number of straight quotes.
  std::size_t first_bracket_ = 0;
  std::optional<TagTail> escaped_end_;
};

// Whether the line from `offset` on is short, and ends with one of `marks`.
CHESSRULES_DETAIL_COLD inline bool line_ends_with(TextInput& input, std::size_t offset,
                                                  std::string_view marks) {
  const std::size_t end = input.find(offset, '\n', '\n', offset + max_word_bytes);
  if (end > offset + max_word_bytes) return false;
  const std::string_view line = without_outer_blanks(input.between(offset, end));
  return !line.empty() && marks.find(line.back()) != std::string_view::npos;
}

inline bool is_well_known_tag(std::string_view name) noexcept {
  for (const std::string_view known : roster_tags) {
    if (name == known) return true;
  }
  return name == "FEN" || name == "SetUp" || name == "Variant";
}

// Whether a tag starts at `offset`, where prose or moves might too. Those may be in brackets, as in
// "[Black resigns]". So a tag without quotes must have a well-known name and start a line, and the
// next tag or the game's first move must follow it.
inline bool tag_starts_at(TextInput& input, std::size_t offset) {
  if (input.matches(offset, "[Event \"")) return true;  // Nearly always, and so worth a short way.
  const std::optional<TagHead> head = scan_tag_head(input, offset);
  if (!head) return false;
  if (head->brackets == 0) return line_ends_with(input, head->value, "]");
  if (head->quote != OpeningQuote::none) return true;
  const std::string_view name = input.between(head->name, head->name_end);
  if (name == "FEN") return true;
  if (!is_well_known_tag(name)) return false;
  if (offset == 0 ? !input.at_line_start() : input.at(offset - 1) != '\n') return false;
  const std::size_t bracket = input.find(head->value, ']', ']', head->value + max_word_bytes);
  if (bracket > head->value + max_word_bytes || input.at(bracket) != ']') return false;
  std::size_t next = after_spaces_on_line(input, bracket + 1);
  if (input.at(next) == '\n') next = after_spaces_on_line(input, next + 1);
  return input.at(next) == '[' || input.matches(after_blanks(input, next), "1.");
}

// The one tag that is trusted to start a game even amid damage.
CHESSRULES_DETAIL_NOINLINE inline bool event_tag_starts_at(TextInput& input, std::size_t offset) {
  constexpr std::string_view start = "[Event ";
  if (input.matches(offset, byte_order_mark)) offset += byte_order_mark.size();
  return input.matches(offset, start) && double_quote_at(input, offset + start.size()) != 0;
}

}  // namespace chessrules::detail::pgn
