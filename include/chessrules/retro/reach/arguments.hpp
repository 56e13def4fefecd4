// The arguments that need no search. Each also holds for a position that has more castling rights
// or an en passant right, which the search of last moves relies on.
#pragma once

#include "parity.hpp"
#include "routes.hpp"

namespace chessrules::detail::proof_game {

// A right is never gained.
inline Result<void> check_rights(const Position& position, const Start& start) noexcept {
  const Bitboard gained = position.castling_rooks() - start.position.castling_rooks();
  if (gained.empty() || start.any_array) return {};
  return refute(ErrorCode::impossible_castling_right,
                {"The rook on ", gained.first(), " had no right to castle when the game began."})
      .blaming(gained);
}

// The census of a position that none of the arguments refutes.
inline Result<Census> examine(const Position& position, const Start& start) {
  const Placement& board = placement_of(position);
  if (const Result<void> fit = check_rights(position, start); !fit) return fit.error();
  for (const Color color : colors) {
    // Strict FEN's count never grows, so it holds if it held at the start.
    if (!check_material(placement_of(start.position), color)) continue;
    if (const Result<void> fit = check_material(board, color); !fit) return fit.error();
  }
  Result<Census> census = take_census(position, start);
  if (!census) return census;
  if (const Result<void> fit = check_parity(position, start, *census); !fit) return fit.error();
  if (!has_few_pawns(start.position)) return census;
  for (const Color color : colors) {
    const Result<void> fit = check_pawn_captures(board, start.position, *census, color);
    if (!fit) return fit.error();
  }
  return census;
}

}  // namespace chessrules::detail::proof_game
