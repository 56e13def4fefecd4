// Lays movetext out as the export format asks: as many tokens as fit in 79 columns.
#pragma once

#include "../../text/printable.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

class Layout {
 public:
  explicit Layout(std::string& out) noexcept : out_(out) {}

  void word(std::string_view text) {
    if (!opening_) place_held();
    held_ += text;
    opening_ = false;
  }

  void open_variation() {
    word("(");
    opening_ = true;
  }

  void close_variation() {
    if (width(held_) >= columns) place_held();
    held_ += ')';
  }

  // Fills lines with the comment's words. A command such as "[%clk 0:01:00]" counts as one.
  void comment(std::string_view text) {
    const std::string line = comment_line(text);
    word("{");
    std::string_view rest = without_outer_blanks(line);
    for (bool first = true; !rest.empty(); first = false) {
      const std::string_view next = rest.substr(0, end_of_unit(rest, ' '));
      if (first) {
        held_ += next;
      } else if (is_unsafe_at_line_start(next) && width(held_) + 1 + width(next) < columns) {
        (held_ += ' ') += next;
      } else {
        word(next);
      }
      rest = without_outer_blanks(rest.substr(next.size()));
    }
    held_ += '}';
  }

  // Breaks the comment's lines where the text does, and nowhere else.
  void comment_with_line_breaks(std::string_view text) {
    word("{");
    for (text = without_outer_blanks(text);;) {
      const std::size_t end = end_of_unit(text, '\n');
      const std::string_view line = text.substr(0, end);
      held_ += comment_line(line.ends_with('\r') ? line.substr(0, end - 1) : line);
      if (end == text.size()) break;
      text.remove_prefix(end + 1);
      place_held();
      out_ += '\n';
      column_ = 0;
    }
    held_ += '}';
  }

  void finish() {
    place_held();
    out_ += "\n\n";
  }

 private:
  static constexpr std::size_t columns = 79;

  // A brace would end the comment early, and PGN has no escape for one.
  static std::string comment_line(std::string_view text) {
    std::string line = printable_line(text);
    for (char& letter : line) letter = letter == '}' ? ')' : letter;
    return line;
  }

  // The offset of the first `separator` that is not inside a command, or else the text's size.
  static std::size_t end_of_unit(std::string_view text, char separator) noexcept {
    std::size_t at = 0;
    for (; at < text.size() && text[at] != separator; ++at) {
      if (!text.substr(at).starts_with("[%")) continue;
      const std::size_t end = text.find_first_of("[]", at + 1);
      if (end != std::string_view::npos && text[end] == ']') at = end;
    }
    return at;
  }

  // Readers take such a line for an escaped one, or for the tags of the next game.
  static bool is_unsafe_at_line_start(std::string_view text) noexcept {
    return text.starts_with('%') || text.starts_with("[Event");
  }

  static std::size_t width(std::string_view text) noexcept {
    std::size_t characters = 0;
    for (const char byte : text) characters += starts_character(byte) ? 1U : 0U;
    return characters;
  }

  void place_held() {
    if (held_.empty()) return;
    const std::size_t needed = width(held_);
    if (column_ > 0 && column_ + 1 + needed > columns) {
      out_ += '\n';
      column_ = 0;
    }
    if (column_ > 0 || is_unsafe_at_line_start(held_)) {
      out_ += ' ';
      ++column_;
    }
    out_ += held_;
    column_ += needed;
    held_.clear();
  }

  std::string& out_;
  std::string held_;  // The last word, to which a closing mark may yet be joined.
  std::size_t column_ = 0;
  bool opening_ = false;
};

}  // namespace chessrules::detail::pgn
