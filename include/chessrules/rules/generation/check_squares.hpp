#pragma once

// Which moves may give check, judged by their squares alone. The others need not be tried.

#include "../moves/move.hpp"
#include "../position/placement.hpp"

namespace chessrules::detail {

class CheckSquares {
 public:
  constexpr CheckSquares(const Placement& board, Color us) noexcept {
    const Square king = board.king(opposite(us));
    const Bitboard diagonal = bishop_attacks(king, board.occupied());
    const Bitboard straight = rook_attacks(king, board.occupied());
    direct_[index(PieceType::pawn)] = pawn_attacks(opposite(us), king);
    direct_[index(PieceType::knight)] = knight_attacks(king);
    direct_[index(PieceType::bishop)] = diagonal;
    direct_[index(PieceType::rook)] = straight;
    direct_[index(PieceType::queen)] = diagonal | straight;
    for (const Square sniper : board.snipers(king, us)) {
      const Bitboard shields = between(king, sniper) & board.occupied();
      if (!several(shields)) discoverers_ |= shields;
    }
  }

  // Where the piece on `from`, which is no pawn, may give check by going.
  [[nodiscard]] constexpr Bitboard for_piece(MoveTag tag, Square from) const noexcept {
    return discoverers_.contains(from) ? Bitboard::all() : direct_[index(tag)];
  }

  // The same for the pawn moves of one `step`, but for promotions and en passant.
  [[nodiscard]] constexpr Bitboard for_pawns(int step) const noexcept {
    return direct_[index(PieceType::pawn)] | stepped(discoverers_, step);
  }

 private:
  Bitboard direct_[6];    // By PieceType: from where it would attack the other king.
  Bitboard discoverers_;  // The pieces that alone stand between a slider and that king.
};

}  // namespace chessrules::detail
