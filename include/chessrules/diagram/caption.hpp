// A caller's text, made safe for a terminal or an XML file and broken into lines.
#pragma once

#include "../core/strings/utf8.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::caption {

// Not a control code, not one that reorders the text after it, and allowed by XML.
constexpr bool is_harmless(char32_t code) noexcept {
  const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return !control && !reorders && code != 0xfffe && code != 0xffff;
}

// Takes one character off `text`. Anything but a harmless one comes back as the replacement.
constexpr std::string_view take_character(std::string_view& text) noexcept {
  const Utf8Character character = first_character(text);
  const std::string_view bytes = text.substr(0, character.length);
  text.remove_prefix(character.length);
  return character.well_formed && is_harmless(character.code) ? bytes : replacement_character;
}

// Fills lines of at most `width` characters, breaking at spaces where there are any.
class WordWrapper {
 public:
  explicit WordWrapper(std::size_t width) : width_(width) {}

  void add(std::string_view character) {
    // From U+3000 on, most characters are twice as wide as a Latin letter.
    const std::size_t wide = static_cast<unsigned char>(character.front()) >= 0xe3 ? 2 : 1;
    if (word_width_ + wide > width_) end_word();
    word_ += character;
    word_width_ += wide;
  }

  void end_word() {
    if (word_.empty()) return;
    if (lines_.empty() || line_width_ + 1 + word_width_ > width_) {
      lines_.push_back(word_);
      line_width_ = word_width_;
    } else {
      lines_.back().append(1, ' ').append(word_);
      line_width_ += 1 + word_width_;
    }
    word_.clear();
    word_width_ = 0;
  }

  [[nodiscard]] const std::vector<std::string>& lines() const noexcept { return lines_; }

 private:
  std::size_t width_;
  std::vector<std::string> lines_;
  std::size_t line_width_ = 0;
  std::string word_;
  std::size_t word_width_ = 0;
};

inline std::vector<std::string> safe_lines(std::string_view text, std::size_t width) {
  constexpr std::string_view spaces = " \t\r\n";
  WordWrapper wrapper(width);
  while (!text.empty()) {
    if (spaces.find(text.front()) == std::string_view::npos) {
      wrapper.add(take_character(text));
    } else {
      wrapper.end_word();
      text.remove_prefix(1);
    }
  }
  wrapper.end_word();
  return wrapper.lines();
}

}  // namespace chessrules::detail::caption
