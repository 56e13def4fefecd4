#pragma once

// Damaged text for the readers, and what must hold of any refusal.

#include <chessrules/notation.hpp>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "../support/random.hpp"

namespace garble {

// `text` after a few slips. The vector has no spare byte, so a sanitizer sees any read past it.
inline std::vector<char> damaged(support::Random& random, std::string text,
                                 std::string_view alphabet) {
  for (int slips = random.between(1, 3); slips > 0; --slips) {
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
    const char letter =
        random.chance(85) ? random.pick(alphabet) : static_cast<char>(random.next());
    switch (random.below(7)) {
      case 0: text.resize(at); break;
      case 1:
      case 2: text.erase(at, 1); break;
      case 3:
      case 4: text.insert(at, 1, letter); break;
      default: text.replace(at, 1, 1, letter); break;
    }
  }
  return {text.begin(), text.end()};
}

// A whole sentence, printable and in ASCII but for national piece letters, and an offset that lies
// in the text.
inline bool is_well_formed(const chessrules::Error& error, std::string_view text) {
  const std::string_view message = error.message_view();
  const bool names_moves = error.code() == chessrules::ErrorCode::san_ambiguous;
  bool printable = true;
  for (const char letter : message) {
    const auto byte = static_cast<unsigned char>(letter);
    printable = printable && byte >= ' ' && (byte <= '~' || (names_moves && byte >= 0x80));
  }
  return printable && message.ends_with('.') && error.offset() <= text.size();
}

}  // namespace garble
