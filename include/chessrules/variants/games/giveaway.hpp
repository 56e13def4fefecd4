// Giveaway: antichess in which the king may castle, unless a capture is due.
#pragma once

#include "antichess.hpp"

namespace chessrules::detail::variants {

struct Giveaway : Antichess {
  static constexpr Features features{.has_castling = true, .has_royal_king = false};
};

}  // namespace chessrules::detail::variants
