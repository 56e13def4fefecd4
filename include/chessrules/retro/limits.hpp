// What UnmoveOptions allow in one position, as sets for the generator to mask with.
#pragma once

#include "../rules/setup/promoted_material.hpp"
#include "unmove.hpp"

namespace chessrules::detail {

inline constexpr PieceType capturable_types[] = {
    PieceType::pawn, PieceType::knight, PieceType::bishop, PieceType::rook, PieceType::queen};

// Where a piece of each of capturable_types may be put back.
struct UncaptureSquares {
  Bitboard by_type[5];

  [[nodiscard]] constexpr Bitboard of(PieceType type) const noexcept {
    return by_type[static_cast<unsigned>(type)];
  }
};

struct UnmoveLimits {
  bool quiet_piece_moves = true;  // Castling is one of them.
  bool pawn_moves = true;
  bool captures = true;
  Bitboard unpromotions = Bitboard::all();
  UncaptureSquares uncaptures{
      {~end_ranks, Bitboard::all(), Bitboard::all(), Bitboard::all(), Bitboard::all()}};

  // `us` has just moved.
  CHESSRULES_DETAIL_INLINE constexpr UnmoveLimits(const Placement& board, Color us,
                                                  int halfmove_clock,
                                                  UnmoveOptions options) noexcept {
    if (options.reachable_material) keep_material_reachable(board, us);
    if (!options.uncaptures) captures = false;
    if (!options.use_halfmove_clock) return;
    if (halfmove_clock == 0) {
      quiet_piece_moves = false;
    } else {
      pawn_moves = captures = false;
    }
  }

 private:
  constexpr void keep_material_reachable(const Placement& board, Color us) noexcept {
    const Color them = opposite(us);
    const int ours = count_pawns_and_promoted(board, us);
    const int theirs = count_pawns_and_promoted(board, them);
    // No un-move lowers either count.
    if (ours > pawns_at_start || theirs > pawns_at_start) {
      quiet_piece_moves = pawn_moves = captures = false;
      return;
    }
    if (theirs == pawns_at_start) uncaptures = {};
    for (const PieceGroup& group : piece_groups) {
      if (group.surplus(board, them) < 0) {
        uncaptures.by_type[static_cast<unsigned>(group.type)] |= group.squares;
      }
      if (ours == pawns_at_start && group.surplus(board, us) <= 0) {
        unpromotions -= board.of(group.type) & group.squares;
      }
    }
  }
};

}  // namespace chessrules::detail
