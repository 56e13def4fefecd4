/// @file
/// A playable position of standard chess or Chess960.
#pragma once

#include "../kind/standard.hpp"
#include "position_base.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace chessrules {

/// A playable position, without history: the pieces, the turn, the rights and the move counters.
///
/// Playable means one king each, no pawn on rank 1 or 8, the waiting side not in check, and rights
/// that fit the board. The position need not be reachable. It is trivially copyable if `Tracker`
/// is (see BasicBoard), and nothing here allocates. As text: parse_fen() and to_fen(); its moves:
/// parse_san(), to_san(), parse_uci() and to_uci(). For a game, see `Game`; to count, perft().
/// @snippet rules.cpp position
template <class Tracker = NoTracker>
class BasicPosition : public PositionBase<BasicPosition<Tracker>, Setup> {
 public:
  /// @name Making a position

  /// The start position (Article 2.3).
  constexpr BasicPosition() noexcept(std::is_same_v<Tracker, NoTracker>)
      : BasicPosition(detail::Access::placement(detail::start_setup.board), detail::start_state) {}

  /// Copies `other`, and calls `tracker.put()` for each piece. Any position converts to a plain
  /// `Position`, so whatever takes one takes them all.
  template <class Other>
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr explicit(!std::is_same_v<Tracker, NoTracker>)
      BasicPosition(const BasicPosition<Other>& other, Tracker tracker = {})
      : board_(other.board_, std::move(tracker)), state_(other.state_) {}

  /// The position as plain data, to edit. from_setup() gives the position back.
  [[nodiscard]] constexpr Setup to_setup() const noexcept { return this->common_setup(); }

  /// @name Pieces, turn, rights and counters

  /// Whose rules apply: always ChessVariant::standard.
  [[nodiscard]] static constexpr ChessVariant variant() noexcept { return ChessVariant::standard; }

  /// The pieces, and the tracker.
  [[nodiscard]] constexpr const BasicBoard<Tracker>& board() const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_;
  }

  /// The tracker.
  [[nodiscard]] constexpr const Tracker& tracker() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_.tracker_;
  }

  /// The tracker, to change: for one that brings itself up to date only when it is asked.
  [[nodiscard]] constexpr Tracker& tracker() noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_.tracker_;
  }

  /// Where the king of `color` stands.
  [[nodiscard]] constexpr Square king_square(Color color) const noexcept {
    return board_.placement_.king(color);
  }

 private:
  template <class>
  friend class BasicPosition;
  friend struct detail::Access;

  constexpr BasicPosition(const detail::Placement& pieces, const detail::State& rest)
      : board_(pieces, Tracker{}), state_(rest) {}

  BasicBoard<Tracker> board_;
  detail::State state_;
};

/// A position without a tracker.
using Position = BasicPosition<>;

namespace detail {

constexpr Position StandardRules::from_playable(const Setup& setup) noexcept {
  return Access::assemble<Position>(Access::placement(setup.board), state_of(setup));
}

// The rooks that may castle, and their kings.
template <class P>
constexpr Bitboard castlers_of(const P& position) noexcept {
  return Access::state(position).castlers;
}

// The start position of `variant`, which for a Position is standard chess.
template <class P>
constexpr P start_of([[maybe_unused]] ChessVariant variant) noexcept {
  if constexpr (PlaysVariants<P>) {
    return variant == ChessVariant::standard ? P() : P(variant);
  } else {
    return P();
  }
}

// The pieces must be playable in chess.
template <PlaysVariants P>
constexpr Position as_chess(const P& position) noexcept {
  return Access::assemble<Position>(Access::placement(position), Access::state(position));
}

constexpr const Position& as_chess(
    const Position& position CHESSRULES_DETAIL_LIFETIMEBOUND) noexcept {
  return position;  // NOLINT(bugprone-return-const-ref-from-parameter): a copy would be slower
}

}  // namespace detail
}  // namespace chessrules

/// Lets positions be keys of unordered containers.
template <class Tracker>
struct std::hash<chessrules::BasicPosition<Tracker>> {
  /// The hash of `position`.
  constexpr std::size_t operator()(
      const chessrules::BasicPosition<Tracker>& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
