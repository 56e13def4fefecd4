// What the pieces that have never moved forbade to one side, for the whole game.
#pragma once

#include "../../rules/position/internals.hpp"
#include "spread.hpp"

namespace chessrules::detail::proof_game {

// A pawn on its third rank that can have come from only one square was always on one of the two, so
// nothing has moved between them. These are such pairs along one file or diagonal.
template <int Step>
struct Gates {
  Bitboard lower_ends;

  // The pawns on their third rank that can have come by that step.
  static constexpr Bitboard arrivals(const Placement& board, Bitboard unmoved) noexcept {
    return board.of(PieceType::pawn) &
           ((board.of(Color::white) & shift<Step>(Bitboard(Rank::second) - unmoved)) |
            (board.of(Color::black) & shift<-Step>(Bitboard(Rank::seventh) - unmoved)));
  }

  static constexpr Gates of(Bitboard pawns) noexcept {
    return {shift<-Step>(pawns & Bitboard(Rank::third)) | (pawns & Bitboard(Rank::sixth))};
  }

  // One step up or down that line.
  [[nodiscard]] constexpr Bitboard steps(Bitboard from) const noexcept {
    return shift<Step>(from - lower_ends) | (shift<-Step>(from) - lower_ends);
  }

  friend constexpr bool operator==(const Gates&, const Gates&) noexcept = default;
};

struct Walls {
  Bitboard squares;       // Nothing else stands there.
  Bitboard guarded;       // An unmoved pawn attacks them, so the king never goes there.
  Bitboard their_king;    // If it has never moved, so that what checks it by contact is lost.
  Bitboard fatal_checks;  // Where a pawn would do so.
  Gates<7> leftward{};
  Gates<8> upward{};
  Gates<9> rightward{};

  constexpr Walls() noexcept = default;

  constexpr Walls(const Placement& board, const Placement& start, Bitboard unmoved,
                  Color us) noexcept
      : squares(unmoved),
        guarded(pawn_attacks(opposite(us), unmoved & board.of(opposite(us), PieceType::pawn))),
        their_king(unmoved & board.of(opposite(us), PieceType::king) & home_rank(opposite(us))),
        fatal_checks(pawn_attacks(opposite(us), their_king)) {
    Bitboard capturers;
    for (const Color loser : colors) {
      if (board.of(loser).size() < start.of(loser).size()) capturers |= board.of(opposite(loser));
    }
    const Bitboard by_left = Gates<7>::arrivals(board, unmoved) & capturers;
    const Bitboard by_step = Gates<8>::arrivals(board, unmoved);
    const Bitboard by_right = Gates<9>::arrivals(board, unmoved) & capturers;
    leftward = Gates<7>::of(by_left - by_step - by_right);
    upward = Gates<8>::of(by_step - by_left - by_right);
    rightward = Gates<9>::of(by_right - by_left - by_step);
  }

  // Where pieces of any `type` but a pawn can get from `from`. A slide is a series of steps.
  [[nodiscard]] constexpr Bitboard region(PieceType type, Bitboard from) const noexcept {
    const Bitboard open = type == PieceType::king ? ~squares - guarded : ~squares;
    for (Bitboard before; before != from;) {
      before = from;
      from |= steps(type, from) & open;
    }
    return from;
  }

  // Where a pawn cannot move on from. An odd start can have walls in mid-board. Those are left out,
  // so that a pawn which is put back on its file is never put behind one.
  [[nodiscard]] constexpr Bitboard pawn_stops() const noexcept {
    const Bitboard outer = Bitboard(Rank::second) | Bitboard(Rank::seventh);
    return end_ranks | (squares & outer) | fatal_checks;
  }

  // Where a pawn of `color` may move to from any of `from`, by a capture.
  [[nodiscard]] constexpr Bitboard captures(Color color, Bitboard from) const noexcept {
    return pawn_attacks(color, from - pawn_stops()) - (squares & pawn_stops());
  }

  // Where a pawn of `color` may be promoted by a step.
  [[nodiscard]] constexpr Bitboard promotion_steps(Color color) const noexcept {
    return (ahead(color, ~pawn_stops()) & home_rank(opposite(color))) - squares;
  }

  // Where a pawn can have been promoted to a `piece` that is still on the board.
  [[nodiscard]] constexpr Bitboard promotions(const Placement& board, Piece piece) const noexcept {
    const Bitboard fatal = spread(piece.type, their_king) - board.of(piece.color, piece.type);
    return (promotion_steps(piece.color) | captures(piece.color, every_square)) &
           (home_rank(opposite(piece.color)) - fatal);
  }

  friend constexpr bool operator==(const Walls&, const Walls&) noexcept = default;

 private:
  [[nodiscard]] constexpr Bitboard steps(PieceType type, Bitboard from) const noexcept {
    if (type == PieceType::knight) return spread(type, from);
    const Bitboard straight = leaps<1>(from) | upward.steps(from);
    const Bitboard diagonal = leftward.steps(from) | rightward.steps(from);
    if (type == PieceType::bishop) return diagonal;
    return type == PieceType::rook ? straight : straight | diagonal;
  }
};

}  // namespace chessrules::detail::proof_game
