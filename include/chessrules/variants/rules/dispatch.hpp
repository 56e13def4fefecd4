// From a ChessVariant to the code that is compiled for it.
#pragma once

#include "antichess.hpp"
#include "atomic.hpp"
#include "chess.hpp"
#include "crazyhouse.hpp"
#include "horde.hpp"
#include "king_of_the_hill.hpp"
#include "racing_kings.hpp"
#include "sandbox.hpp"
#include "three_check.hpp"

namespace chessrules::detail::variants {

// Calls `function` with an empty object, whose type has the variant's rules.
template <class P, class Function>
constexpr auto with_rules(ChessVariant variant, Function function) noexcept {
  switch (variant) {
    case ChessVariant::three_check: return function(ThreeCheck<P>());
    case ChessVariant::king_of_the_hill: return function(KingOfTheHill<P>());
    case ChessVariant::racing_kings: return function(RacingKings<P>());
    case ChessVariant::horde: return function(Horde<P>());
    case ChessVariant::antichess: return function(Antichess<P>());
    case ChessVariant::atomic: return function(Atomic<P>());
    case ChessVariant::crazyhouse: return function(Crazyhouse<P>());
    case ChessVariant::sandbox: return function(Sandbox<P>());
    case ChessVariant::standard: break;
  }
  return function(Chess<P>());
}

template <class Lazy, class Function>
constexpr auto with_rules(const Parts<Lazy>& position, Function function) noexcept {
  return with_rules<Parts<Lazy>>(position.variant, function);
}

}  // namespace chessrules::detail::variants
