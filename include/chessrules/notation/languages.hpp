#pragma once

// The languages whose piece letters the library knows, to explain a move that was misread.

#include "../core/errors/refusal.hpp"
#include "../text/ascii.hpp"
#include "piece_letters.hpp"

#include <string_view>

namespace chessrules::detail {

struct Language {
  std::string_view name;
  PieceLetters letters;
  Remedy remedy;
};

inline constexpr Language languages[] = {
    {"English", PieceLetters{}, Remedy::english_letters},
    {"Dutch", PieceLetters::dutch(), Remedy::dutch_letters},
    {"French", PieceLetters::french(), Remedy::french_letters},
    {"German", PieceLetters::german(), Remedy::german_letters},
    {"Italian", PieceLetters::italian(), Remedy::italian_letters},
    {"Russian", PieceLetters::russian(), Remedy::russian_letters},
    {"Spanish", PieceLetters::spanish(), Remedy::spanish_letters}};

// `cause`, and the languages whose letters make `text` a legal move, if `is_legal_with` finds any.
template <class Test>
CHESSRULES_DETAIL_COLD constexpr Error with_language_hint(const Error& cause, std::string_view text,
                                                          const Test& is_legal_with) noexcept {
  // In lower case, a file would pass for a piece.
  bool has_capital = false;
  for (const char letter : text) {
    has_capital = has_capital || letter != ascii_lower(letter) || !is_ascii(letter);
  }
  Refusal refusal(cause);
  bool found = false;
  for (const Language& language : languages) {
    if (!has_capital || !is_legal_with(language.letters)) continue;
    refusal.say({found ? " or " : " It is legal with ", language.name}).suggesting(language.remedy);
    found = true;
  }
  return found ? refusal.say({" piece letters."}) : cause;
}

}  // namespace chessrules::detail
