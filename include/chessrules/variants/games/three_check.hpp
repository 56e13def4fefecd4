// Three-check: a side also wins by giving its third check. A double check counts once.
#pragma once

#include "chess.hpp"

namespace chessrules::detail::variants {

struct ThreeCheck : Chess {
  static constexpr Features features{.counts_checks = true, .moves_as_chess = true};

  static constexpr void check_pieces(const VariantSetup& setup, const auto& note) {
    for (const Color color : colors) {
      const int left = setup.checks_left[index(color)];
      if (left >= 0 && left <= checks_to_win) continue;
      note(Refusal(ErrorCode::invalid_checks_left,
                   {color, " has ", left, " checks left to give, which is not within 0 to 3."}));
    }
    if (setup.checks_left[0] == 0 && setup.checks_left[1] == 0) {
      note(Refusal(ErrorCode::both_sides_won,
                   {"Both sides have given three checks, but the first to do so ends the game."}));
    }
    Chess::check_pieces(setup, note);
  }

  CHESSRULES_DETAIL_INLINE static constexpr void play(Parts& position, Move move) noexcept {
    Chess::play(position, move);
    if (!threats_to(position.pieces(), position.us()).checkers.empty()) {
      --position.checks_left[index(position.them())];
    }
  }

  static constexpr std::optional<Outcome> own_ending(const Parts& position) noexcept {
    if (position.checks_left[0] == 0) return Outcome{Color::white, Termination::third_check};
    if (position.checks_left[1] == 0) return Outcome{Color::black, Termination::third_check};
    return std::nullopt;
  }

  static constexpr bool is_chess_for(const Parts& position, int our_moves,
                                     int their_moves) noexcept {
    return position.checks_left[index(position.us())] > our_moves &&
           position.checks_left[index(position.them())] > their_moves;
  }

  // Any piece but the king can give check.
  static constexpr bool lacks_material(const Parts& position, Color color) noexcept {
    return !several(position.pieces().of(color));
  }
};

}  // namespace chessrules::detail::variants
