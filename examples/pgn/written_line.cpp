#include "written_line.hpp"

#include <charconv>
#include <utility>

namespace pgn_example {
namespace {

// Takes a move number and its periods off `word`.
std::optional<int> take_number(std::string_view& word) {
  int number = 0;
  const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
  const auto digits = static_cast<std::size_t>(end - word.data());
  const bool is_number = fault == std::errc() && number > 0;
  if (is_number) word.remove_prefix(digits);
  while (word.starts_with('.') || word.starts_with("…")) word.remove_prefix(word[0] == '.' ? 1 : 3);
  return is_number ? std::optional(number) : std::nullopt;
}

// Whether `word` is meant as a move, and is no stray sign or letter.
bool is_move(std::string_view word) {
  return word.size() > 1 && word.find_first_of("KQRBNOo0abcdefgh") != std::string_view::npos;
}

}  // namespace

WrittenLine written_line(std::span<const std::string_view> words) {
  WrittenLine line;
  std::size_t numbered = 0;  // The moves before the last number of a move of White's.
  std::string_view doubt;    // Question marks after the last move: a glyph, or Black's move.
  int last_number = 0;
  bool awaits_move = false;
  for (std::string_view word : words) {
    const bool is_whites =
        word.find("..") == std::string_view::npos && word.find("…") == std::string_view::npos;
    if (const std::optional<int> number = take_number(word)) {
      if (line.moves.empty()) line.first_number = number;
      if (is_whites && std::exchange(last_number, *number) != *number &&
          line.moves.size() == numbered + 1 && !doubt.empty())
        line.moves.push_back(doubt);
      numbered = is_whites ? line.moves.size() : line.moves.size() + 1;
      awaits_move = true;
    }
    if (word == "--" || word == "Z0") break;  // A score has no passes.
    const bool is_doubt = word.starts_with('?') && word.find('!') == std::string_view::npos;
    if (is_move(word) || (is_doubt && awaits_move)) {
      line.moves.push_back(word);
      doubt = {};
      awaits_move = false;
    } else if (is_doubt) {
      doubt = word;
    }
  }
  return line;
}

}  // namespace pgn_example
