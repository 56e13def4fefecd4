// King of the hill: a side also wins by bringing its king to one of the four centre squares.
#pragma once

#include "chess.hpp"

namespace chessrules::detail::variants {

struct KingOfTheHill : Chess {
  static constexpr Bitboard hill{Square::d4, Square::e4, Square::d5, Square::e5};

  // Two kings on the hill would touch, so there is at most one.
  static constexpr std::optional<Outcome> own_ending(const Parts& position) noexcept {
    const auto king = position.pieces().of(PieceType::king) & hill;
    if (king.empty()) return std::nullopt;
    return Outcome{position.pieces().piece_at(king.first()).color, Termination::king_on_hill};
  }

  // A bare king can still walk there.
  static constexpr bool lacks_material(const Parts& /*position*/, Color /*color*/) noexcept {
    return false;
  }
};

}  // namespace chessrules::detail::variants
