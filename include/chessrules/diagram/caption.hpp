// A caller's text, made safe for a terminal or an XML file and broken into lines.
#pragma once

#include "../core/config.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::caption {

inline constexpr std::string_view replacement = "\xef\xbf\xbd";  // U+FFFD

// Not a control code, not one that reorders the text after it, and allowed by XML.
constexpr bool is_harmless(char32_t code) noexcept {
  const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return !control && !reorders && !surrogate && code != 0xfffe && code != 0xffff &&
         code <= 0x10ffff;
}

// Takes one character off `text`. Anything but a harmless one comes back as the replacement.
constexpr std::string_view take_character(std::string_view& text) noexcept {
  const auto byte_at = [&text](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned lead = byte_at(0);
  std::size_t wanted = 1;
  for (const unsigned limit : {0xc0U, 0xe0U, 0xf0U}) wanted += lead >= limit ? 1 : 0;

  char32_t code = wanted == 1 ? lead : lead & (0x7fU >> wanted);
  std::size_t length = 1;
  for (; length < wanted && length < text.size() && (byte_at(length) & 0xc0U) == 0x80; ++length) {
    code = (code << 6U) | (byte_at(length) & 0x3fU);
  }
  constexpr char32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool leads = lead < 0x80 || (lead >= 0xc0 && lead < 0xf8);
  const bool well_formed = leads && length == wanted && code >= least_of_length[length];
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return well_formed && is_harmless(code) ? character : replacement;
}

// Fills lines of at most `width` characters, breaking at spaces where there are any.
class Lines {
 public:
  explicit Lines(std::size_t width) : width_(width) {}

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
  Lines filler(width);
  while (!text.empty()) {
    if (spaces.find(text.front()) == std::string_view::npos) {
      filler.add(take_character(text));
    } else {
      filler.end_word();
      text.remove_prefix(1);
    }
  }
  filler.end_word();
  return filler.lines();
}

}  // namespace chessrules::detail::caption
