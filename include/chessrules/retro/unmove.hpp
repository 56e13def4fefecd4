/// @file
/// A move to take back, and the options that choose among them.
#pragma once

#include "../rules/moves/move.hpp"

#include <optional>

namespace chessrules {

/// A move that could have led to a position, with what is needed to take it back.
/// @snippet retro.cpp unmoves
struct Unmove {
  Move move{};                            ///< The move as it was played, forwards.
  std::optional<PieceType> captured{};    ///< What it took; a pawn, for en passant.
  std::optional<Square> castling_rook{};  ///< In castling, where the rook stood.

  /// Equal in every field.
  friend constexpr bool operator==(const Unmove&, const Unmove&) noexcept = default;
};

/// Ways to narrow the un-moves of a position. An un-move must meet every field.
/// @snippet retro.cpp options
struct UnmoveOptions {
  /// Whether the last move may have been a capture.
  bool uncaptures = true;
  /// Whether to trust the halfmove clock: 0 follows a capture or a pawn move, and more follows
  /// neither.
  bool use_halfmove_clock = false;
  /// Whether BasicPosition::double_step_square(), if there is one, fixes the last move even when
  /// no pawn can capture there. If there is none, double steps stay, since a FEN need not show one.
  bool use_double_step_square = false;
  /// Whether each side of the earlier position must have material that a game could give it: at
  /// most eight pawns and promoted pieces together, as in a strict FEN.
  bool reachable_material = false;
};

}  // namespace chessrules
