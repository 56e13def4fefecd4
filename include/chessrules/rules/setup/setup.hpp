/// @file
/// A position as unchecked data.
#pragma once

#include "../position/board.hpp"

#include <optional>

namespace chessrules {

/// The highest halfmove clock and move number. Play leaves a counter there, and never wraps it.
inline constexpr int max_move_counter = 65535;

template <class Tracker>
class BasicPosition;

/// The parts of a position as plain, unchecked data, such as a board editor holds.
/// BasicPosition::from_setup() checks them.
/// @snippet rules.cpp setup
struct Setup {
  using Kind = BasicPosition<NoTracker>;  ///< The kind of position that it describes.

  Board board{};                      ///< The pieces; none by default.
  Color side_to_move = Color::white;  ///< Whose turn it is.
  Bitboard castling_rooks{};          ///< The rooks that may still castle.
  /// The square that a pawn has just passed in a double step, whether or not it can be taken.
  std::optional<Square> en_passant_square{};
  int halfmove_clock = 0;   ///< Plies since the last capture or pawn move.
  int fullmove_number = 1;  ///< Starts at 1, and grows after each of Black's moves.
  bool chess960 = false;    ///< Whether the king and rooks may castle from any file.

  /// Equal in every field.
  friend constexpr bool operator==(const Setup&, const Setup&) noexcept = default;
};

}  // namespace chessrules
