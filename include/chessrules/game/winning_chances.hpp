#pragma once

// Whether a side can still win. In standard chess that is can_mate()'s question.

#include "can_mate.hpp"
#include "mate/plainly_dead.hpp"
#include "win_search.hpp"

namespace chessrules::detail {

// True only if neither side can ever win. It is asked after every move.
template <PositionKind P>
bool is_dead(const P& position) noexcept {
  if constexpr (PlaysVariants<P>) {
    const auto is_hopeless = [&position](Color color) {
      return Rules<P>::lacks_material(position, color) && Rules<P>::cannot_win(position, color);
    };
    if (position.variant() != ChessVariant::standard)
      return is_hopeless(Color::white) && is_hopeless(Color::black);
  }
  return is_plainly_dead(as_chess(position));
}

// Whether any series of legal moves lets `winner` win.
template <PositionKind P>
Answer can_win(const P& position, Color winner, MateLimits limits) {
  if constexpr (PlaysVariants<P>) {
    if (position.variant() != ChessVariant::standard)
      return WinSearch<P>(position, winner).run(limits);
  }
  return can_mate(as_chess(position), winner, limits).answer;
}

}  // namespace chessrules::detail
