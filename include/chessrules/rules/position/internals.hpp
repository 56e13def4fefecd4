#pragma once

// The parts of a Position, for the searches that serve standard chess alone and must be as fast as
// the rules themselves, such as perft and can_mate(). Whatever could serve another kind of position
// goes through kind.hpp instead.

#include "access.hpp"
#include "position.hpp"

namespace chessrules::detail {

template <PositionKind P>
CHESSRULES_DETAIL_INLINE constexpr const Placement& placement_of(const P& position) noexcept {
  return Access::placement(position);
}

template <PositionKind P>
CHESSRULES_DETAIL_INLINE constexpr const State& state_of(const P& position) noexcept {
  return Access::state(position);
}

// The legal moves, by the one generator that suits every processor.
template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE MoveList list_portably(const P& position) noexcept {
  MoveList moves;
  const EachMoveSink<Lister<Move>> sink{{moves.end()}};
  Access::end_at(moves, generate(placement_of(position), state_of(position), sink).taker.next);
  return moves;
}

// The position that `setup` describes once `placement` is its board. That must be playable.
constexpr Position position_of(const Placement& placement, Setup setup) noexcept {
  Access::placement(setup.board) = placement;
  return Access::assemble<Position>(placement, state_of(setup));
}

}  // namespace chessrules::detail
