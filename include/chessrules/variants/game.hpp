/// @file
/// A game of any variant, with its history.
#pragma once

#include "../game/game.hpp"
#include "../game/win_search.hpp"
#include "notation.hpp"

#include <string>

namespace chessrules {
namespace detail {

// Standard chess is judged as in a Game.
template <class Lazy>
struct WinningChances<BasicVariantPosition<Lazy>> {
  using P = BasicVariantPosition<Lazy>;
  using Chess = Deferred<Position, Lazy>;

  static bool is_dead(const P& position) noexcept {
    if (const auto chess = position.to_standard()) return WinningChances<Chess>::is_dead(*chess);
    return position.has_insufficient_material(Color::white) &&
           position.has_insufficient_material(Color::black) && cannot_win(position, Color::white) &&
           cannot_win(position, Color::black);
  }

  static Answer can_win(const P& position, Color winner, MateLimits limits) {
    if (const auto chess = position.to_standard())
      return WinningChances<Chess>::can_win(*chess, winner, limits);
    const auto is_hopeless = [winner](const P& later) { return cannot_win(later, winner); };
    return WinSearch(position, winner, is_hopeless).run(limits);
  }

  static bool cannot_win(const P& position, Color color) noexcept {
    const auto& parts = variants::PartsOf::get(position);
    return variants::with_rules(
        parts, [&](auto rules) { return variants::cannot_win(rules, parts, color); });
  }

  static bool has_move_rules(const P& position) noexcept { return position.has_move_rules(); }

  static const char* aim(const P& position) noexcept {
    return position.variant() == ChessVariant::standard ? "mate" : "win";
  }
};

}  // namespace detail

/// A game of any variant, with all that a Game has. Use it as VariantGame.
///
/// Outside standard chess, a search for any win stands in for can_mate(), within the same limits.
/// Crazyhouse has no move rules.
/// @snippet variants.cpp game
template <class Lazy = void>
class BasicVariantGame : public BasicGame<BasicVariantPosition<Lazy>> {
 public:
  /// A game of standard chess from the start position.
  BasicVariantGame() = default;

  /// A game from `start`, which says what the variant is.
  explicit BasicVariantGame(const BasicVariantPosition<Lazy>& start, GameOptions options = {})
      : BasicGame<BasicVariantPosition<Lazy>>(start, options) {}

  /// A game of `variant` from its start position.
  explicit BasicVariantGame(ChessVariant variant, GameOptions options = {})
      : BasicVariantGame(BasicVariantPosition<Lazy>(variant), options) {}

  /// As chessrules::describe(), in the words of this game's variant: outside standard chess, a
  /// side that has too little "cannot win", since mate may not be the aim.
  [[nodiscard]] std::string describe(const Outcome& ending) const {
    return detail::sentence_for(
        ending, detail::WinningChances<BasicVariantPosition<Lazy>>::aim(this->position()));
  }
};

/// A game of any variant.
using VariantGame = BasicVariantGame<>;

}  // namespace chessrules
