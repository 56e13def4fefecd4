/// @file
/// The causes of refusals.
#pragma once

#include "config.hpp"

#include <cstdint>

namespace chessrules {

/// The cause of a refusal. Later releases may add causes, and the numbers may change.
enum class ErrorCode : std::uint16_t {
  // Positions.
  missing_king,               ///< A side has no king.
  too_many_kings,             ///< A side has more than one king.
  pawn_on_end_rank,           ///< A pawn stands on rank 1 or 8.
  waiting_side_in_check,      ///< The side that is not to move is in check.
  invalid_castling_rights,    ///< A castling right does not fit the board.
  castling_needs_chess960,    ///< A castling right fits only Chess960, which was not asked for.
  invalid_en_passant_square,  ///< No double step can have just passed the en passant square.
  counter_out_of_range,       ///< A move counter is below its start or above max_move_counter.
  invalid_chess960_number,    ///< A Chess960 array's number is not within 0 to 959.

  // Moves.
  pass_in_check,  ///< The turn was passed while in check.
  illegal_move,   ///< The move is not legal.

  // Notation: FEN, UCI and SAN.

  // Games.

  // Files: PGN, EPD and packed positions.

  // Perft.
  kernel_unavailable,  ///< This processor or build lacks the perft kernel that was asked for.
  depth_out_of_range,  ///< A depth is not within 0 to max_perft_depth.
};

}  // namespace chessrules
