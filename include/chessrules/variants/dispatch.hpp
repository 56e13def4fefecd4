// From a ChessVariant to the code that is compiled for it.
#pragma once

#include "games/antichess.hpp"
#include "games/atomic.hpp"
#include "games/chess.hpp"
#include "games/crazyhouse.hpp"
#include "games/giveaway.hpp"
#include "games/horde.hpp"
#include "games/king_of_the_hill.hpp"
#include "games/racing_kings.hpp"
#include "games/sandbox.hpp"
#include "games/suicide.hpp"
#include "games/three_check.hpp"

namespace chessrules::detail::variants {

// Calls `function` with an empty object, whose type has the variant's rules.
template <class Function>
constexpr auto with_rules(ChessVariant variant, Function function) noexcept {
  switch (variant) {
    case ChessVariant::three_check: return function(ThreeCheck());
    case ChessVariant::king_of_the_hill: return function(KingOfTheHill());
    case ChessVariant::racing_kings: return function(RacingKings());
    case ChessVariant::horde: return function(Horde());
    case ChessVariant::antichess: return function(Antichess());
    case ChessVariant::atomic: return function(Atomic());
    case ChessVariant::crazyhouse: return function(Crazyhouse());
    case ChessVariant::sandbox: return function(Sandbox());
    case ChessVariant::suicide: return function(Suicide());
    case ChessVariant::giveaway: return function(Giveaway());
    case ChessVariant::standard: break;
  }
  return function(Chess());
}

}  // namespace chessrules::detail::variants
