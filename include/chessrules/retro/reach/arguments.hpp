// The arguments that need no search. Each also holds for a position that has more castling rights
// or an en passant right, which the search of last moves relies on.
#pragma once

#include "misplaced.hpp"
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

// The census of a position that none of the arguments refutes. A fault of the census is costly to
// word, so that is left to objection().
CHESSRULES_DETAIL_COLD inline Result<Census> examine(const Position& position, const Start& start) {
  if (const Result<void> fit = check_rights(position, start); !fit) return fit.error();
  for (const Color color : colors) {
    // Its sentence speaks of the usual start.
    const Result<void> fit = check_material(placement_of(position), color);
    if (!fit && placement_of(start.position) == placement_of(Position())) return fit.error();
  }
  Result<Census> census = take_census(position, start);
  if (!census->suspects.empty()) return Error(ErrorCode::impossible_placement, "");
  if (!has_few_pawns(start.position)) return census;
  for (const Color color : colors) {
    const auto fit = check_pawn_captures(placement_of(position), start.position, *census, color);
    if (!fit) return fit.error();
  }
  if (const Result<void> fit = check_parity(position, start, *census); !fit) return fit.error();
  return census;
}

// The reason to give for a position in which examine() found `fault`. It names the castling rights
// without which no argument would refute the position.
CHESSRULES_DETAIL_COLD inline Error objection(const Position& position, const Start& start,
                                              Error fault) {
  if (fault.code() == ErrorCode::impossible_castling_right) return fault;
  const Bitboard rights = needed_among(position.castling_rooks(), [&](Bitboard rooks) {
    const Result<Census> census = examine(with_rights(position, rooks), start);
    if (!census) fault = census.error();
    return !census;
  });
  const bool is_worded = fault.code() != ErrorCode::impossible_placement;
  if (!is_worded) fault = misplaced(with_rights(position, rights), start);
  return given_rights(fault, placement_of(position), rights);
}

}  // namespace chessrules::detail::proof_game
