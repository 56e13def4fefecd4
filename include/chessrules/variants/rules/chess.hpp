// Standard chess, as the answers to the questions on which a variant may differ. Each variant
// derives from this, and hides the members whose answer it changes.
#pragma once

#include "../../game/mate/material.hpp"
#include "../../game/outcome.hpp"
#include "../../rules/position.hpp"
#include "../../rules/reachable.hpp"
#include "parts.hpp"

#include <concepts>
#include <optional>
#include <string_view>

namespace chessrules::detail::variants {

template <std::same_as<ChessVariant> V>
constexpr std::string_view name_in_prose(V variant) noexcept {
  return variant == ChessVariant::standard ? "Standard chess" : pgn_variant_name(variant);
}

template <class P>
constexpr Error still_in_check(const P& position, Bitboard checkers) noexcept {
  return naming(
      Refusal(ErrorCode::check_unanswered, {"The king on ", position.pieces().king(position.us()),
                                            " would still be in check from "})
          .under("3.9"),
      position.pieces(), checkers);
}

template <class P>
struct Chess {
  using Unchecked = typename P::Unchecked;

  static constexpr bool has_castling = true;
  static constexpr bool promotes_to_king = false;

  // Setting up.

  // Turns a start position of chess into the variant's.
  static constexpr void set_out(Unchecked& /*start*/) noexcept {}

  // Whether all of `setup` is playable, but for its rights and its move counters.
  static constexpr Result<void> check_pieces(const Unchecked& setup) noexcept {
    return detail::check_pieces(P::pieces_of(setup), setup.side_to_move);
  }

  // Moving. Nothing here is asked once own_ending() has come.

  // Hands the legal moves to a sink of rules/generator.hpp, and returns it.
  template <class Sink>
  static constexpr Sink generate(const P& position, Sink sink) noexcept {
    return detail::generate(position.pieces(), position.state, sink);
  }

  // From where a pawn may advance two squares.
  static constexpr Bitboard double_step_ranks(Color color) noexcept {
    return ahead(color, home_rank(color));
  }

  // The pieces that would check the mover's king on `square`, were `blockers` the occupied squares.
  static constexpr Bitboard checkers_on(const P& position, Square square,
                                        Bitboard blockers) noexcept {
    return position.pieces().attackers(square, position.them(), blockers);
  }

  // A step is any move but castling or a drop. It is legal if it is pseudo-legal, which is a matter
  // of how its piece moves, and if the rest of the rules allow it.
  static constexpr bool is_pseudo_legal(const P& position, Move step) noexcept {
    return detail::is_pseudo_legal(position.pieces(), position.state, step);
  }

  static constexpr bool allows(const P& position, Move step) noexcept {
    return checkers_after(position.pieces(), position.us(), step).empty();
  }

  // The reasons for those two answers.
  static constexpr Result<void> check_movement(const P& position, Square from, Square to) noexcept {
    return detail::check_movement(position.pieces(), position.state, from, to);
  }

  static constexpr Error why_not_allowed(const P& position, Move step) noexcept {
    return check_king_safety(position.pieces(), position.us(), step).error();
  }

  // Where the mover may drop a piece of `type`.
  static constexpr Bitboard drop_targets(const P& /*position*/, PieceType /*type*/) noexcept {
    return {};
  }

  static constexpr Error why_not_drop(const P& position, PieceType /*type*/, Square to) noexcept {
    return Refusal(ErrorCode::drops_not_allowed,
                   {"Pieces are dropped only in Crazyhouse, and this game is ",
                    name_in_prose(position.variant), "."})
        .blaming(to);
  }

  // A double step comes as a plain pawn move: the right to take en passant is noted afterwards.
  CHESSRULES_DETAIL_INLINE static constexpr void play(P& position, Move move) noexcept {
    NoTracker none;
    detail::play(position.pieces(), position.state, none, move);
  }

  // Ending.

  // An end that comes even if pieces could still move.
  static constexpr std::optional<Outcome> own_ending(const P& /*position*/) noexcept {
    return std::nullopt;
  }

  // The end for a side that has no move and is not in check.
  static constexpr Outcome stalemate(const P& /*position*/) noexcept {
    return {std::nullopt, Termination::stalemate};
  }

  // Whether `color` has too little to win with, as Lichess judges. It is overruled where `color`
  // has already won. A variant in which that proves too much or too little also has cannot_win().
  static constexpr bool lacks_material(const P& position, Color color) noexcept {
    return has_insufficient_material(as_chess(position), color);
  }

  // The pieces must be playable in chess.
  static constexpr Position as_chess(const P& position) noexcept {
    return Access::assemble<Position>(position.pieces(), position.state);
  }
};

}  // namespace chessrules::detail::variants
