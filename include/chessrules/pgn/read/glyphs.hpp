// The symbols that people write for numeric annotation glyphs.
#pragma once

#include "../../text/scanner.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

struct GlyphSpelling {
  std::string_view symbol;  // A hyphen stands for any dash.
  std::uint8_t number;
};

// Numbers from 140 up are not in the standard, but are common to the programs that write them.
// Where the standard has a number for each side, a symbol gets White's, as on Lichess.
inline constexpr GlyphSpelling glyph_spellings[] = {
    {"!", 1},
    {"?", 2},
    {"!!", 3},
    {"??", 4},
    {"!?", 5},
    {"?!", 6},
    {"=", 10},
    {"~", 13},
    {"inf", 13},
    {"+=", 14},
    {"+/=", 14},
    {"=+", 15},
    {"=/+", 15},
    {"+/-", 16},
    {"-/+", 17},
    {"+-", 18},
    {"-+", 19},
    {"+--", 20},
    {"--+", 21},
    {"RR", 145},
    {"N", 146},
    {"TN", 146},
    {"D", 201},                        // Scid's mark for a diagram.
    {"\xe2\x80\xbc", 3},               // Double exclamation mark.
    {"\xe2\x81\x87", 4},               // Double question mark.
    {"\xe2\x81\x89", 5},               // Exclamation question mark.
    {"\xe2\x81\x88", 6},               // Question exclamation mark.
    {"\xe2\x96\xa1", 7},               // White square: the only move.
    {"\xe2\x88\x9e", 13},              // Infinity: unclear.
    {"\xe2\xa9\xb2", 14},              // Plus above equals.
    {"\xe2\xa9\xb1", 15},              // Equals above plus.
    {"\xc2\xb1", 16},                  // Plus-minus.
    {"\xb1", 16},                      // The same in Latin-1.
    {"\xe2\x88\x93", 17},              // Minus-plus.
    {"\xe2\xa8\x80", 22},              // Large circled dot: zugzwang.
    {"\xe2\x8a\x99", 22},              // Circled dot.
    {"\xe2\x86\x91\xe2\x86\x91", 32},  // Two upward arrows: development.
    {"\xe2\x86\x91", 36},              // Upward arrow: initiative.
    {"\xe2\x86\x92", 40},              // Rightward arrow: attack.
    {"=\xe2\x88\x9e", 44},             // Equals, infinity: compensation.
    {"=/\xe2\x88\x9e", 44},            // The same with a slash.
    {"\xe2\x87\x86", 132},             // Leftward over rightward arrow: counterplay.
    {"\xe2\x87\x84", 132},             // Rightward over leftward arrow.
    {"\xe2\x8a\x95", 138},             // Circled plus: time trouble.
    {"\xe2\x88\x86", 140},             // Increment: with the idea.
    {"\xce\x94", 140},                 // Capital delta.
    {"\xe2\x96\xb3", 140},             // White triangle.
};

struct Glyph {
  std::uint8_t number;
  std::size_t length;  // Of its symbol in the text.
};

// The longest symbol that `word` starts with.
CHESSRULES_DETAIL_NOINLINE constexpr std::optional<Glyph> leading_glyph(
    std::string_view word) noexcept {
  std::optional<Glyph> longest;
  if (word.empty() || is_decimal_digit(word[0]) || (word[0] >= 'a' && word[0] < 'i'))
    return longest;
  for (const GlyphSpelling& spelling : glyph_spellings) {
    if (spelling.symbol[0] != '-' && !word.starts_with(spelling.symbol[0])) continue;
    Scanner in(word);
    if (in.take_with_any_dash(spelling.symbol) && (!longest || in.at() > longest->length)) {
      longest = Glyph{spelling.number, in.at()};
    }
  }
  return longest;
}

// The one of "!", "?", "!!", "??", "!?" and "?!" that ends `word`, after something else.
constexpr std::optional<Glyph> trailing_judgement(std::string_view word) noexcept {
  const auto is_mark = [](char letter) { return letter == '!' || letter == '?'; };
  if (word.size() < 3 || !is_mark(word.back())) return std::nullopt;
  const std::size_t length = is_mark(word[word.size() - 2]) ? 2 : 1;
  const GlyphSpelling* spelling = glyph_spellings;
  while (!spells(word.substr(word.size() - length), spelling->symbol)) ++spelling;
  return Glyph{spelling->number, length};
}

// The length of the symbols that `word` starts with.
constexpr std::size_t glyphs_length(std::string_view word) noexcept {
  std::size_t length = 0;
  while (const std::optional<Glyph> glyph = leading_glyph(word.substr(length))) {
    length += glyph->length;
  }
  return length;
}

}  // namespace chessrules::detail::pgn
