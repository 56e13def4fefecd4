// The symbols that people write for numeric annotation glyphs.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

struct Glyph {
  std::string_view symbol;
  std::uint8_t number;
};

// Numbers from 140 up are not in the standard, but are common to the programs that write them.
inline constexpr Glyph glyphs[] = {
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
    {"\xe2\x80\xbc", 3},    // Double exclamation mark.
    {"\xe2\x81\x87", 4},    // Double question mark.
    {"\xe2\x81\x89", 5},    // Exclamation question mark.
    {"\xe2\x81\x88", 6},    // Question exclamation mark.
    {"\xe2\x96\xa1", 7},    // White square.
    {"\xe2\x88\x9e", 13},   // Infinity.
    {"\xe2\xa9\xb2", 14},   // Plus above equals.
    {"\xe2\xa9\xb1", 15},   // Equals above plus.
    {"\xc2\xb1", 16},       // Plus-minus.
    {"\xe2\x88\x93", 17},   // Minus-plus.
    {"+\xe2\x88\x92", 18},  // With a true minus sign.
    {"\xe2\x88\x92+", 19},  // Likewise.
    {"+\xe2\x80\x93", 18},  // With an en dash.
    {"\xe2\x80\x93+", 19},  // Likewise.
};

// The longest symbol that `word` starts with.
constexpr std::optional<Glyph> leading_glyph(std::string_view word) noexcept {
  std::optional<Glyph> longest;
  for (const Glyph& glyph : glyphs) {
    if (word.starts_with(glyph.symbol) &&
        (!longest || glyph.symbol.size() > longest->symbol.size())) {
      longest = glyph;
    }
  }
  return longest;
}

// Whether `word` is one symbol, or a judgement of the move and then one symbol, as in "!?+-".
constexpr bool is_glyphs(std::string_view word) noexcept {
  const std::optional<Glyph> first = leading_glyph(word);
  if (!first) return false;
  word.remove_prefix(first->symbol.size());
  if (word.empty()) return true;
  constexpr std::uint8_t last_judgement = 7;
  const std::optional<Glyph> second = leading_glyph(word);
  return first->number <= last_judgement && second && second->symbol == word;
}

}  // namespace chessrules::detail::pgn
