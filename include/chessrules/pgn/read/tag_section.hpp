// Reads the tags of one game.
#pragma once

#include "comments.hpp"
#include "start_tags.hpp"
#include "tag_names.hpp"
#include "tag_syntax.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

// What the tags leave for the moves. It is kept from game to game, to reuse its memory.
struct TagFacts {
  StartTags start;
  std::optional<PgnResult> result;    // If the Result tag is one of the standard's four.
  std::string other_result;           // The Result tag, if it is not.
  std::vector<std::string> comments;  // Those met before the tags were known to be over.
  int line_ends = 0;                  // Between the tags and what follows them.
  TagNames names;
  std::string name;
  std::string value;

  // The game's result: the tag's if it knows one, and otherwise the termination marker's.
  [[nodiscard]] PgnResult result_with(std::optional<PgnResult> marker) const noexcept {
    if (result && *result != PgnResult::unknown) return *result;
    return is_irregular_result(other_result) ? PgnResult::unknown
                                             : marker.value_or(PgnResult::unknown);
  }
};

template <class Visitor>
class TagSection {
 public:
  TagSection(TextInput& input, Report& report, Visitor& visitor, TagFacts& facts) noexcept
      : input_(input), report_(report), visitor_(visitor), facts_(facts) {}

  // Stops at the game's moves, or at the next game's tags. It adds to TagFacts::comments.
  void read() {
    facts_.start.clear();
    facts_.result.reset();
    facts_.other_result.clear();
    facts_.names.start_game();
    for (;;) {
      if (!report_.refused() && report_.keeps_bytes() && report_.takes_fast_paths())
        read_plain_tags();
      const Next next = next_token(input_);
      facts_.line_ends = next.line_ends;
      if (next.line_ends == 0 && count_ > 0 && input_.at(0) == ';' &&
          after_line_end(input_, 1) != 0) {
        skip_stray_mark(1);
      } else if (next.token == Token::comment && !report_.refused()) {
        const auto keep = [this](std::string_view text) { facts_.comments.emplace_back(text); };
        // An unclosed comment takes in the rest of the game, so the tags after it are the next's.
        if (read_comment(input_, report_, facts_.value, keep) == CommentEnd::unclosed) return;
      } else if (next.token == Token::comment) {
        skip_comment(input_);
      } else if (next.token == Token::bracket ? !read_tag(next) : !read_other_text(next)) {
        return;
      }
    }
  }

 private:
  // `name` must lie in the input.
  [[nodiscard]] bool is_repeated(std::string_view name) const noexcept {
    return facts_.names.has(TagNames::hash_of(name));
  }

  // Reads on while the text is new tags in export format, with short names and no escapes. That is
  // nearly all tags.
  CHESSRULES_DETAIL_FLATTEN CHESSRULES_DETAIL_NOINLINE void read_plain_tags() {
    const std::size_t most_bytes = report_.limits().max_token_bytes;
    const std::size_t most_tags = report_.limits().max_tags;
    for (Lookahead ahead = input_.lookahead();; input_.advance_to(ahead)) {
      ahead.take('\r');
      ahead.take('\n');
      const Lookahead start = ahead;
      if (!ahead.take('[')) return;
      const std::string_view name = ahead.take_letters();
      if (name.empty() || !ahead.take_pair<' ', '"'>()) return;
      const std::string_view value = ahead.take_until('"', '\\');
      if (!ahead.take_pair<'"', ']'>() || value.size() > most_bytes || count_ >= most_tags ||
          !report_.has_room_for_text(name.size() + value.size()) ||
          !facts_.names.add(TagNames::hash_of(name))) {
        return;
      }
      input_.advance_to(start);
      report_.count_text(name.size() + value.size());
      ++count_;
      deliver(name, value);
    }
  }

  // Says false, and passes nothing, if the tag is the next game's.
  CHESSRULES_DETAIL_NOINLINE bool read_tag(Next next) {
    const std::optional<TagHead> head = scan_tag_head(input_, 0);
    if (!head) return refuse_line();
    const std::string_view name = clean_name(*head);
    const std::uint64_t hash = TagNames::hash_of(name);
    const bool repeated = facts_.names.has(hash);
    if (name == "Event" ? repeated || report_.refused() : repeated && next.line_ends > 1) {
      return false;
    }
    const PgnLimits& limits = report_.limits();
    if (count_ >= limits.max_tags) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"The game has more than ", limits.max_tags, " tags (PgnLimits::max_tags)."});
      return refuse_line();
    }
    ++count_;
    facts_.names.add(hash);

    TagTailScanner scanner(input_, *head, limits.max_token_bytes);
    const std::optional<TagTail> tail = scanner.scan();
    if (tail ? tail->value_end - tail->value > limits.max_token_bytes : scanner.too_long()) {
      report_.refuse(ErrorCode::limit_exceeded, {"This tag is longer than ", limits.max_token_bytes,
                                                 " bytes (PgnLimits::max_token_bytes)."});
      return refuse_line();
    }
    if (!tail && input_.failed() && !input_.has(input_.peek_line(max_word_bytes).size())) {
      report_.refuse(input_.failure());
    } else if (!tail) {
      report_.refuse(ErrorCode::invalid_tag,
                     {"The tag ", Quoted{name}, " does not end with a quote and a bracket."});
    }
    if (!tail || !report_.admit_text(name.size() + tail->value_end - tail->value)) {
      return refuse_line();
    }
    if (repeated) {
      report_.warn(ErrorCode::invalid_tag,
                   {"The tag ", Quoted{name}, " is repeated, and the last one counts."});
    }
    warn_of_repairs(name, *head, *tail);
    visitor_state(visitor_).repeats_tag = repeated;
    deliver(name, unescape(input_.between(tail->value, tail->value_end)));
    visitor_state(visitor_).repeats_tag = false;
    input_.advance(tail->end);
    return true;
  }

  // Deals with what is neither a bracket nor a comment. Says false if the tags are over.
  bool read_other_text(Next next) {
    if (next.token == Token::end || next.token == Token::control) return false;
    const char first = input_.at(0);
    if (is_decimal_digit(first) && next.line_ends > 1) return false;
    if (count_ == 0) return tag_starts_at(input_, 0) && read_tag(next);
    if (next.line_ends == 0 || first == ']') {
      if (const std::size_t length = stray_mark_length()) {
        skip_stray_mark(length);
        return true;
      }
    }
    if (moves_start_at(input_, 0) || result_at(input_, 0)) return false;
    if (const auto word = word_at(input_, 0); !word.empty() && word == facts_.other_result)
      return false;
    if (const auto head = scan_tag_head(input_, 0); head && line_ends_with(input_, 0, "]\"")) {
      return read_tag(next);
    }
    // Were this taken for the moves, the tags after it would start a game of their own.
    return next.line_ends < 2 && more_tags_follow() && refuse_line();
  }

  void skip_stray_mark(std::size_t length) {
    report_.warn(ErrorCode::invalid_tag,
                 {"The stray ", Quoted{input_.between(0, length)}, " after a tag is skipped."});
    input_.advance(length);
  }

  [[nodiscard]] std::size_t stray_mark_length() const {
    if (std::string_view("],)}").find(input_.at(0)) != std::string_view::npos) return 1;
    return double_quote_at(input_, 0);
  }

  // Whether another tag of this game comes before the next blank line, and soon.
  [[nodiscard]] CHESSRULES_DETAIL_COLD bool more_tags_follow() const {
    constexpr std::size_t limit = 4096;
    for (std::size_t at = 0; at < limit && input_.has(at); ++at) {
      if (input_.at(at) != '\n') continue;
      const std::size_t start = after_spaces_on_line(input_, at + 1);
      if (input_.at(start) == '\n' || moves_start_at(input_, start) || result_at(input_, start)) {
        break;
      }
      if (!tag_starts_at(input_, start)) continue;
      const TagHead head = *scan_tag_head(input_, start);
      const std::string_view name = input_.between(head.name, head.name_end);
      return name != "Event" && !is_repeated(name);
    }
    return false;
  }

  CHESSRULES_DETAIL_INLINE void deliver(std::string_view name, std::string_view value) {
    facts_.start.note(name, value, input_);
    if (spells(name, "Result")) note_result(value);
    if (!skip_request(visitor_)) visitor_.tag(name, value);
  }

  CHESSRULES_DETAIL_NOINLINE void note_result(std::string_view value) {
    facts_.other_result.clear();
    facts_.result = standard_result(value);
    if (facts_.result) return;
    const std::string_view text = without_outer_spaces(value);
    facts_.result = result_named(text);
    if (!facts_.result) facts_.other_result = text;
  }

  // Valid until the next tag. A colon or an equals sign after the name is no part of it.
  std::string_view clean_name(const TagHead& head) {
    std::string& name = facts_.name = input_.between(head.name, head.name_end);
    if (name.back() == ':' || name.back() == '=') name.pop_back();
    for (char& letter : name) letter = is_name_letter(letter) ? letter : '_';
    const std::size_t size = name.size();
    return std::string_view(name.append(8, '\0')).substr(0, size);  // For TagNames::hash_of().
  }

  void warn_of_repairs(std::string_view name, const TagHead& head, const TagTail& tail) {
    const std::string_view written = input_.between(head.name, head.name_end);
    if (written != name) {
      report_.warn(ErrorCode::invalid_tag, {"The tag name ", Quoted{written},
                                            " is not allowed, and is read as ", Quoted{name}, "."});
    }
    const char* fault = tail.fault;
    if (head.quote == OpeningQuote::none && fault == nullptr) fault = "lacks its opening quote";
    if (head.has_long_name && written == name) fault = "has a stray mark before its value";
    if (head.quote > OpeningQuote::straight) fault = "is not in straight double quotes";
    if (head.brackets == 0) fault = "lacks its opening bracket";
    if (head.brackets > 1) fault = "has a bracket too many";
    if (fault == nullptr) return;
    report_.warn(ErrorCode::invalid_tag, {"The tag ", Quoted{name}, " ", fault, ", and is read as ",
                                          Quoted{input_.between(tail.value, tail.value_end)}, "."});
  }

  std::string_view unescape(std::string_view text) {
    std::string& value = facts_.value;
    value.clear();
    const bool may_be_double_bytes = report_.keeps_bytes() && !is_utf8(text);
    bool unescaped = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char letter = text[at];
      if (letter == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\')) {
        value += text[++at];
      } else if (letter == '\\' && may_be_double_bytes && at > 0 && !is_ascii(text[at - 1])) {
        visitor_state(visitor_).has_backslash_in_letter = true;
        value += letter;
      } else {
        unescaped = unescaped || letter == '"' || (letter == '\\' && at + 1 == text.size());
        value += letter;
      }
    }
    if (unescaped) {
      report_.warn(ErrorCode::invalid_tag,
                   {"A quote or backslash in this tag is not escaped, and is taken as text."});
    }
    const auto is_other_blank = [](char letter) { return letter != ' ' && is_blank(letter); };
    if (std::any_of(value.begin(), value.end(), is_other_blank) &&
        std::none_of(value.begin(), value.end(), is_control)) {
      report_.warn(ErrorCode::control_character, {"A tab or a line end in this tag is replaced."});
    }
    value.erase(value.find_last_not_of("\r\n") + 1).erase(0, value.find_first_not_of("\r\n"));
    return value = printable_line(cleaned(value, "tag", report_));
  }

  // Refuses the game, if it is not already, and passes the line. Says true: the tags may go on.
  CHESSRULES_DETAIL_COLD bool refuse_line() {
    if (!report_.refused()) {
      const std::string_view text = input_.view(max_word_bytes);
      report_.refuse(ErrorCode::invalid_tag, {Quoted{text.substr(0, text.find_first_of("\r\n"))},
                                              " is not a tag, which reads [Name \"value\"]."});
    }
    skip_broken_tag();
    return true;
  }

  // Passes the tag's line, and those that seem to be the rest of its value.
  void skip_broken_tag() {
    for (;;) {
      input_.skip_to_line_end();
      const Next next = next_token(input_);
      if (next.token != Token::word || next.line_ends > 1 || moves_start_at(input_, 0)) return;
    }
  }

  TextInput& input_;
  Report& report_;
  Visitor& visitor_;
  TagFacts& facts_;
  std::size_t count_ = 0;  // Of the tags so far, repeated ones too.
};

}  // namespace chessrules::detail::pgn
