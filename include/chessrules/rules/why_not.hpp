// Why a move is illegal.
#pragma once

#include "../core/refusal.hpp"
#include "move.hpp"
#include "state.hpp"

namespace chessrules::detail {

// `move` must be illegal.
constexpr Error why_not(const Placement& /*men*/, const State& /*state*/, Move move) noexcept {
  return Refusal(ErrorCode::illegal_move,
                 {"The move from ", move.from(), " to ", move.to(), " is not legal."});
}

}  // namespace chessrules::detail
