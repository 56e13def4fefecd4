/// @file
/// A game of any variant, with its history.
#pragma once

#include "../game/game.hpp"
#include "notation.hpp"

namespace chessrules {
namespace detail {

// Standard chess is judged as in a Game. In the other games material alone decides, as on Lichess.
template <class Lazy>
struct WinningChances<BasicVariantPosition<Lazy>> {
  using P = BasicVariantPosition<Lazy>;
  using Chess = Deferred<Position, Lazy>;

  static bool is_dead(const P& position) noexcept {
    if (is_chess(position)) return WinningChances<Chess>::is_dead(as_chess(position));
    return position.has_insufficient_material(Color::white) &&
           position.has_insufficient_material(Color::black);
  }

  static Answer can_win(const P& position, Color winner, MateLimits limits) {
    if (is_chess(position))
      return WinningChances<Chess>::can_win(as_chess(position), winner, limits);
    return position.has_insufficient_material(winner) ? Answer::no : Answer::yes;
  }

  static bool has_move_rules(const P& position) noexcept { return position.has_move_rules(); }

  static const char* aim(const P& position) noexcept { return is_chess(position) ? "mate" : "win"; }

 private:
  static bool is_chess(const P& position) noexcept {
    return position.variant() == ChessVariant::standard;
  }

  static Chess as_chess(const P& position) noexcept {
    return Rules<Chess>::from_checked_setup(position.to_setup());
  }
};

}  // namespace detail

/// A game of any variant, with all that a Game has. Use it as VariantGame.
///
/// Outside standard chess, material alone tells whether a side can still win: see
/// BasicVariantPosition::has_insufficient_material(). Crazyhouse has no move rules.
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
};

/// A game of any variant.
using VariantGame = BasicVariantGame<>;

}  // namespace chessrules
