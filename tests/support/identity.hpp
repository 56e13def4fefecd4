// When two positions are the same, by the plain generator.
#pragma once

#include <string>

#include "reference.hpp"

namespace reference {

// What Article 9.2.3 compares, as text.
inline std::string identity(Position plain) {
  if (!can_take_en_passant(plain)) plain.skipped.reset();
  plain.halfmove_clock = 0;
  plain.fullmove_number = 1;
  plain.chess960 = true;
  return to_fen(plain);
}

}  // namespace reference
