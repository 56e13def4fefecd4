#pragma once

// From what the rules say of a position's end to an Outcome.

#include "../rules/seam.hpp"
#include "outcome.hpp"

#include <concepts>
#include <optional>
#include <utility>

namespace chessrules::detail {

// Whether checkmate and stalemate are the only ends that a position of this kind can bring about.
template <class P>
concept EndsAsChess =
    std::same_as<decltype(Rules<P>::ending(std::declval<const P&>())), std::optional<Ending>>;

template <PositionKind P>
constexpr std::optional<Outcome> outcome_in(const P& position) noexcept {
  const auto ending = Rules<P>::ending(position);
  if constexpr (EndsAsChess<P>) {
    if (!ending) return std::nullopt;
    const bool mate = ending->cause == Ending::Cause::checkmate;
    return Outcome{ending->winner, mate ? Termination::checkmate : Termination::stalemate};
  } else {
    return ending;
  }
}

}  // namespace chessrules::detail
