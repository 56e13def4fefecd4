#pragma once

// The spaces, dashes and quotation marks that word processors and web pages put for ASCII's: in
// UTF-8, or as the single bytes of Latin-1 and Windows-1252.

#include "characters.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail {

enum class Punctuation : std::uint8_t { space, dash, double_quote, single_quote };

struct PunctuationRange {
  char32_t first;
  char32_t last;
  Punctuation kind;
};

// The spaces and dashes are Unicode 14's White_Space and Dash, with the zero-width space and the
// byte-order mark, which joined files have anywhere.
inline constexpr PunctuationRange punctuation_ranges[] = {
    {0x0009, 0x000d, Punctuation::space},        {0x0020, 0x0020, Punctuation::space},
    {0x0022, 0x0022, Punctuation::double_quote}, {0x0027, 0x0027, Punctuation::single_quote},
    {0x002d, 0x002d, Punctuation::dash},         {0x0060, 0x0060, Punctuation::single_quote},
    {0x0085, 0x0085, Punctuation::space},        {0x00a0, 0x00a0, Punctuation::space},
    {0x00ab, 0x00ab, Punctuation::double_quote}, {0x00bb, 0x00bb, Punctuation::double_quote},
    {0x058a, 0x058a, Punctuation::dash},         {0x05be, 0x05be, Punctuation::dash},
    {0x1400, 0x1400, Punctuation::dash},         {0x1680, 0x1680, Punctuation::space},
    {0x1806, 0x1806, Punctuation::dash},         {0x2000, 0x200b, Punctuation::space},
    {0x2010, 0x2015, Punctuation::dash},         {0x2018, 0x201b, Punctuation::single_quote},
    {0x201c, 0x201f, Punctuation::double_quote}, {0x2028, 0x2029, Punctuation::space},
    {0x202f, 0x202f, Punctuation::space},        {0x2033, 0x2033, Punctuation::double_quote},
    {0x2039, 0x203a, Punctuation::single_quote}, {0x2053, 0x2053, Punctuation::dash},
    {0x205f, 0x205f, Punctuation::space},        {0x207b, 0x207b, Punctuation::dash},
    {0x208b, 0x208b, Punctuation::dash},         {0x2212, 0x2212, Punctuation::dash},
    {0x2e17, 0x2e17, Punctuation::dash},         {0x2e1a, 0x2e1a, Punctuation::dash},
    {0x2e3a, 0x2e3b, Punctuation::dash},         {0x2e40, 0x2e40, Punctuation::dash},
    {0x2e5d, 0x2e5d, Punctuation::dash},         {0x3000, 0x3000, Punctuation::space},
    {0x301c, 0x301c, Punctuation::dash},         {0x3030, 0x3030, Punctuation::dash},
    {0x30a0, 0x30a0, Punctuation::dash},         {0xfe31, 0xfe32, Punctuation::dash},
    {0xfe58, 0xfe58, Punctuation::dash},         {0xfe63, 0xfe63, Punctuation::dash},
    {0xfeff, 0xfeff, Punctuation::space},        {0xff02, 0xff02, Punctuation::double_quote},
    {0xff0d, 0xff0d, Punctuation::dash},         {0x10ead, 0x10ead, Punctuation::dash},
};

CHESSRULES_DETAIL_NOINLINE constexpr std::size_t look_up_punctuation(std::string_view text,
                                                                     std::size_t at,
                                                                     Punctuation kind) noexcept {
  if (start_of_character(text, at) != at) return 0;
  const Utf8Character character = first_character(text.substr(at));
  const char32_t code = character.well_formed ? character.code : in_windows_1252(text[at]);
  for (const PunctuationRange& range : punctuation_ranges) {
    if (code < range.first) break;
    if (code <= range.last) return range.kind == kind ? character.length : 0;
  }
  return 0;
}

// The length in bytes of the character that starts at `at` if it is of that kind, or else zero.
constexpr std::size_t punctuation_length(std::string_view text, std::size_t at,
                                         Punctuation kind) noexcept {
  if (at >= text.size()) return 0;
  // The readers ask these two of nearly every byte.
  if (is_ascii(text[at]) && kind == Punctuation::space) return is_blank(text[at]) ? 1 : 0;
  if (is_ascii(text[at]) && kind == Punctuation::dash) return text[at] == '-' ? 1 : 0;
  return look_up_punctuation(text, at, kind);
}

// Latin-1's no-break space is a letter in other code pages, so it stays in a word of theirs.
CHESSRULES_DETAIL_NOINLINE constexpr std::string_view without_outer_spaces(
    std::string_view text) noexcept {
  const auto space_at = [&text](std::size_t at, std::size_t neighbour) -> std::size_t {
    const bool in_word =
        text[at] == '\xa0' && neighbour < text.size() && !is_ascii(text[neighbour]);
    return in_word ? 0 : punctuation_length(text, at, Punctuation::space);
  };
  while (const std::size_t length = text.empty() ? 0 : space_at(0, 1)) text.remove_prefix(length);
  while (!text.empty()) {
    const std::size_t last = start_of_character(text, text.size() - 1);
    if (space_at(last, last - 1) == 0) break;
    text.remove_suffix(text.size() - last);
  }
  return text;
}

}  // namespace chessrules::detail
