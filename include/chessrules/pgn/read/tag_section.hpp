// Reads the tags of one game.
#pragma once

#include "../../core/hash_index.hpp"
#include "between_games.hpp"
#include "lexer.hpp"
#include "start_tags.hpp"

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
  std::optional<PgnResult> result;
  std::vector<std::string> comments;  // Those met before the tags were known to be over.
  std::vector<std::uint64_t> name_hashes;
  HashIndex<64> names;  // Of those.
  std::string name;
  std::string value;

  // The game's result: the tag's if it knows one, and otherwise the termination marker's.
  [[nodiscard]] PgnResult result_with(std::optional<PgnResult> marker) const noexcept {
    return result && *result != PgnResult::unknown ? *result : marker.value_or(PgnResult::unknown);
  }
};

template <class Visitor>
class TagSection {
 public:
  TagSection(TextInput& input, Report& report, Visitor& visitor, TagFacts& facts) noexcept
      : input_(input), report_(report), visitor_(visitor), facts_(facts) {}

  // Stops at the game's moves, or at the next game's tags.
  void read() {
    facts_.start.clear();
    facts_.result.reset();
    facts_.comments.clear();
    facts_.name_hashes.clear();
    facts_.names.clear();
    for (;;) {
      if (!report_.refused()) read_plain_tags();
      const Next next = next_token(input_);
      if (next.token == Token::comment && !report_.refused()) {
        const auto keep = [this](std::string_view text) { facts_.comments.emplace_back(text); };
        // An unclosed comment takes in the rest of the game, so the tags after it are the next's.
        if (read_comment(input_, report_, facts_.value, keep) == CommentEnd::unclosed) return;
      } else if (next.token == Token::comment) {
        skip_comment(input_);
      } else if (next.token != Token::bracket || !read_tag(next)) {
        return;
      }
    }
  }

 private:
  struct ValueEnd {
    std::size_t quote = 0;  // Zero if the value has no end.
    std::size_t bracket = 0;
    bool plain = true;  // Whether the value is its text, byte for byte.
  };

  // The names are not kept: two of them would have to share all 64 bits of a hash, and that would
  // cost no more than a wrong warning.
  [[nodiscard]] bool is_repeated(std::uint64_t hash) const noexcept {
    const auto is_it = [&](std::size_t place) { return facts_.name_hashes[place] == hash; };
    return facts_.names.find(hash, is_it).has_value();
  }

  void remember_name(std::uint64_t hash) {
    facts_.name_hashes.push_back(hash);
    facts_.names.find_or_add(hash, [](std::size_t /*place*/) { return false; });
  }

  // Reads on while the text is new tags in export format, with short names and no escapes. That is
  // nearly all tags.
  void read_plain_tags() {
    for (;;) {
      Lookahead ahead = input_.lookahead();
      ahead.take('\n');
      const Lookahead start = ahead;
      if (!ahead.take('[')) return;
      std::uint64_t hash = fnv_start;
      const std::string_view name =
          ahead.take_while(is_letter, [&hash](char letter) { hash = fnv_with(hash, letter); });
      if (name.empty() || !ahead.take(' ') || !ahead.take('"')) return;
      const std::string_view value = ahead.take_until('"', '\\');
      if (!ahead.take('"') || !ahead.take(']')) return;
      const PgnLimits& limits = report_.limits();
      if (name.size() > max_word_bytes || value.size() > limits.max_token_bytes ||
          count_ >= limits.max_tags || is_repeated(hash)) {
        return;
      }
      input_.advance_to(start);
      if (!report_.admit_text(name.size() + value.size())) return skip_broken_tag();
      ++count_;
      remember_name(hash);
      deliver(name, value);
      input_.advance_to(ahead);
    }
  }

  // Says false, and passes nothing, if the tag is the next game's.
  bool read_tag(Next next) {
    const TagStart start = scan_tag_start(input_);
    if (start && report_.refused() && name_of(start) == "Event") return false;
    if (!start) {
      if (!report_.refused()) {
        const std::string_view text = input_.view(max_word_bytes);
        report_.refuse(ErrorCode::invalid_tag, {Quoted{text.substr(0, text.find('\n'))},
                                                " is not a tag, which reads [Name \"value\"]."});
      }
      skip_broken_tag();
      return true;
    }
    const std::uint64_t hash = fnv_hash(name_of(start));
    const bool repeated = is_repeated(hash);
    if (repeated && (next.line_ends > 1 || name_of(start) == "Event")) return false;
    if (count_ >= report_.limits().max_tags) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"The game has more than ", report_.limits().max_tags, " tags."});
      skip_broken_tag();
      return true;
    }
    ++count_;
    if (!repeated) remember_name(hash);

    const ValueEnd end = scan_value(start);
    if (end.quote == 0 || !report_.admit_text(name_of(start).size() + end.quote - start.value)) {
      skip_broken_tag();
      return true;
    }
    if (repeated) {
      report_.warn(ErrorCode::invalid_tag,
                   {"The tag ", Quoted{name_of(start)}, " is repeated, and the last one counts."});
    }
    const std::string_view text = input_.between(start.value, end.quote);
    const std::string_view name = clean_name(name_of(start));
    deliver(name, end.plain ? text : unescape(text));
    input_.advance(end.bracket + 1);
    return true;
  }

  [[nodiscard]] std::string_view name_of(const TagStart& start) const noexcept {
    return input_.between(start.name, start.name_end);
  }

  void deliver(std::string_view name, std::string_view value) {
    facts_.start.note(name, value, input_);
    if (name == "Result") facts_.result = result_named(without_outer_blanks(value));
    visitor_.tag(name, value);
  }

  // A value ends at its line's first unescaped quote that a bracket follows. Failing that, it ends
  // at an escaped one, as when a Windows path ends in a backslash.
  ValueEnd scan_value(const TagStart& start) {
    const std::size_t most = report_.limits().max_token_bytes;
    const std::size_t limit = most > SIZE_MAX - start.value ? SIZE_MAX : start.value + most;
    ValueEnd fallback;
    bool plain = true;
    for (std::size_t offset = start.value;; ++offset, plain = false) {
      offset = input_.find(offset, '"', '\\', limit);
      if (offset > limit) {
        report_.refuse(ErrorCode::limit_exceeded, {"This tag is longer than ", most, " bytes."});
        return {};
      }
      if (!input_.has(offset) || input_.at(offset) == '\n') break;
      const bool escaped = input_.at(offset) == '\\' && is_escapable(input_.at(offset + 1));
      if (escaped) ++offset;
      if (input_.at(offset) != '"') continue;

      const std::size_t after = after_blanks(input_, offset + 1, offset + max_word_bytes);
      if (input_.at(after) != ']') continue;
      if (!escaped) return {offset, after, plain};
      fallback = {offset, after, false};
    }
    if (fallback.quote == 0) {
      report_.refuse(ErrorCode::invalid_tag, {"The tag ", Quoted{name_of(start)},
                                              " does not end with a quote and a bracket."});
    }
    return fallback;
  }

  static constexpr bool is_escapable(char letter) noexcept {
    return letter == '"' || letter == '\\';
  }

  std::string_view unescape(std::string_view text) {
    std::string& value = facts_.value;
    value.clear();
    bool unescaped = false;
    bool controls = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char letter = text[at];
      if (letter == '\\' && at + 1 < text.size() && is_escapable(text[at + 1])) {
        value += text[++at];
      } else if (static_cast<unsigned char>(letter) < ' ') {
        controls = true;
        value += is_blank(letter) ? " " : replacement_character;
      } else {
        unescaped = unescaped || letter == '"' || (letter == '\\' && at + 1 == text.size());
        value += letter;
      }
    }
    if (unescaped) {
      report_.warn(ErrorCode::invalid_tag,
                   {"A quote or backslash in this tag is not escaped, and is taken as text."});
    }
    if (controls) {
      report_.warn(ErrorCode::control_character, {"Control characters in this tag are replaced."});
    }
    return value;
  }

  std::string_view clean_name(std::string_view name) {
    std::size_t good = 0;
    while (good < name.size() && is_name_letter(name[good])) ++good;
    if (good == name.size()) return name;
    facts_.name = name;
    for (char& letter : facts_.name) letter = is_name_letter(letter) ? letter : '_';
    report_.warn(ErrorCode::invalid_tag,
                 {"The tag name ", Quoted{name}, " is not allowed, and is read as ",
                  Quoted{facts_.name}, "."});
    return facts_.name;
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
