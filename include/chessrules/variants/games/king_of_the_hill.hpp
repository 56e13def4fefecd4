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

  // Castling gains nothing: all the squares of a home rank are three steps from the hill.
  static constexpr bool is_chess_for(const Parts& position, int our_moves,
                                     int their_moves) noexcept {
    const auto is_beyond = [&](Color color, int moves) {
      for (const Square square : hill) {
        if (king_distance(position.pieces().king(color), square) <= moves) return false;
      }
      return true;
    };
    return is_beyond(position.us(), our_moves) && is_beyond(position.them(), their_moves);
  }

  // A bare king can still walk there.
  static constexpr bool lacks_material(const Parts& /*position*/, Color /*color*/) noexcept {
    return false;
  }
};

}  // namespace chessrules::detail::variants
