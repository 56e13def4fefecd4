// Standard chess, as the answers to the questions on which a variant may differ. Each variant
// derives from this, and hides the members whose answer it changes.
#pragma once

#include "../../rules/position/position.hpp"
#include "../parts.hpp"

#include <optional>
#include <type_traits>

namespace chessrules::detail::variants {

constexpr Error still_in_check(const Parts& position, Bitboard checkers) noexcept {
  return naming(
      Refusal(ErrorCode::check_unanswered, {"The king on ", position.pieces().king(position.us()),
                                            " would still be in check from "})
          .under("3.9"),
      position.pieces(), checkers);
}

struct Chess {
  // A variant in which pieces move or capture otherwise hides this, if only with `features{}`.
  static constexpr Features features{.moves_as_chess = true};

  // Setting up.

  // Turns a start position of chess into the variant's.
  static constexpr void set_out(VariantSetup& /*start*/) noexcept {}

  static constexpr void check_pieces(const VariantSetup& setup, const auto& note) {
    detail::check_pieces(Access::placement(setup.board), setup.side_to_move, note);
  }

  // The rooks whose castling rights do not fit, and are dropped instead of refused.
  static constexpr Bitboard rights_to_drop(const VariantSetup& /*setup*/) noexcept { return {}; }

  // Moving. Nothing here is asked once own_ending() has come.

  // Hands the legal moves to a sink of rules/generation/generator.hpp, and returns it.
  template <class Sink>
  static constexpr Sink generate(const Parts& position, Sink sink) noexcept {
    if constexpr (std::is_same_v<Sink, CountSink>) {
      return {sink.count + detail::count_moves(position.pieces(), position.state)};
    } else {
      return detail::generate(position.pieces(), position.state, sink);
    }
  }

  // From where a pawn may advance two squares.
  static constexpr Bitboard double_step_ranks(Color color) noexcept {
    return ahead(color, home_rank(color));
  }

  // The pieces that would check the mover's king on `square`, were `blockers` the occupied squares.
  static constexpr Bitboard checkers_on(const Parts& position, Square square,
                                        Bitboard blockers) noexcept {
    return position.pieces().attackers(square, position.them(), blockers);
  }

  // A step is any move but castling or a drop. It is legal if it is pseudo-legal, which is a matter
  // of how its piece moves, and if the rest of the rules allow it.
  static constexpr bool is_pseudo_legal(const Parts& position, Move step) noexcept {
    return detail::is_pseudo_legal(position.pieces(), position.state, step);
  }

  static constexpr bool allows(const Parts& position, Move step) noexcept {
    return checkers_after(position.pieces(), position.us(), step).empty();
  }

  // The reasons for those two answers.
  static constexpr Result<void> check_movement(const Parts& position, Square from,
                                               Square to) noexcept {
    return detail::check_movement(position.pieces(), position.state, from, to);
  }

  static constexpr Error why_not_allowed(const Parts& position, Move step) noexcept {
    return check_king_safety(position.pieces(), position.us(), step).error();
  }

  // Where the mover may drop a piece of `type`.
  static constexpr Bitboard drop_targets(const Parts& /*position*/, PieceType /*type*/) noexcept {
    return {};
  }

  static constexpr Error why_not_drop(const Parts& position, PieceType /*type*/,
                                      Square to) noexcept {
    return no_drops_in(position.variant, to);
  }

  // The premoves of the piece on `from` that chess does not have.
  static constexpr Bitboard own_premoves(const Parts& /*position*/, Square /*from*/) noexcept {
    return {};
  }

  // The squares that a capture on `target` blows up. Only it and its neighbours can be put back.
  static constexpr Bitboard blast_around(const Parts& /*position*/, Square /*target*/) noexcept {
    return {};
  }

  // A double step comes as a plain pawn move: the right to take en passant is noted afterwards.
  CHESSRULES_DETAIL_INLINE static constexpr void play(Parts& position, Move move) noexcept {
    NoTracker none;
    detail::play(position.pieces(), position.state, none, move);
  }

  // Ending.

  // An end that comes even if pieces could still move.
  static constexpr std::optional<Outcome> own_ending(const Parts& /*position*/) noexcept {
    return std::nullopt;
  }

  // Whether play is sure to go as in chess, with no such end, while the mover makes `our_moves` and
  // the opponent `their_moves`. Perft then counts with its kernel. In doubt, the answer is no.
  static constexpr bool is_chess_for(const Parts& /*position*/, int /*our_moves*/,
                                     int /*their_moves*/) noexcept {
    return false;
  }

  // The end for a side that has no move and is not in check.
  static constexpr Outcome stalemate(const Parts& /*position*/) noexcept {
    return {std::nullopt, Termination::stalemate};
  }

  // Whether `color` has too little to win with, as Lichess judges. It is overruled where `color`
  // has already won. A variant in which that proves too much or too little also has cannot_win().
  static constexpr bool lacks_material(const Parts& position, Color color) noexcept {
    return lacks_mating_material(position.pieces(), color);
  }
};

}  // namespace chessrules::detail::variants
