// Three-check: a side also wins by giving its third check. A double check counts once.
#pragma once

#include "chess.hpp"

namespace chessrules::detail::variants {

template <class P>
struct ThreeCheck : Chess<P> {
  static constexpr Result<void> check_pieces(const typename P::Unchecked& setup) noexcept {
    for (const Color color : colors) {
      const int left = setup.checks_left[index(color)];
      if (left >= 0 && left <= checks_to_win) continue;
      return Refusal(ErrorCode::invalid_checks_left,
                     {color, " has ", left, " checks left to give, which is not within 0 to 3."});
    }
    if (setup.checks_left[0] == 0 && setup.checks_left[1] == 0) {
      return Refusal(ErrorCode::both_sides_won,
                     {"Both sides have given three checks, but the first to do so ends the game."});
    }
    return Chess<P>::check_pieces(setup);
  }

  CHESSRULES_DETAIL_INLINE static constexpr void play(P& position, Move move) noexcept {
    Chess<P>::play(position, move);
    if (!threats_to(position.pieces(), position.us()).checkers.empty()) {
      --position.checks_left[index(position.them())];
    }
  }

  static constexpr std::optional<Outcome> own_ending(const P& position) noexcept {
    if (position.checks_left[0] == 0) return Outcome{Color::white, Termination::third_check};
    if (position.checks_left[1] == 0) return Outcome{Color::black, Termination::third_check};
    return std::nullopt;
  }

  // Any piece but the king can give check.
  static constexpr bool lacks_material(const P& position, Color color) noexcept {
    return !several(position.pieces().of(color));
  }
};

}  // namespace chessrules::detail::variants
