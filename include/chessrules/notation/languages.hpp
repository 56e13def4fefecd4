#pragma once

// The languages whose piece letters the library knows, to explain a move that was misread.

#include "../core/refusal.hpp"
#include "../text/ascii.hpp"
#include "piece_letters.hpp"

#include <string_view>

namespace chessrules::detail {

struct Language {
  std::string_view name;
  PieceLetters letters;
};

inline constexpr Language languages[] = {
    {"English", PieceLetters{}},          {"Dutch", PieceLetters::dutch()},
    {"French", PieceLetters::french()},   {"German", PieceLetters::german()},
    {"Italian", PieceLetters::italian()}, {"Russian", PieceLetters::russian()},
    {"Spanish", PieceLetters::spanish()}};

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
    refusal.say({found ? " or " : " It is legal with ", language.name});
    found = true;
  }
  return found ? refusal.say({" piece letters."}) : cause;
}

}  // namespace chessrules::detail
