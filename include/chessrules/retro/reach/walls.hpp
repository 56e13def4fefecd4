// What the pieces that have never moved forbade to one side, for the whole game.
#pragma once

#include "unmoved.hpp"

namespace chessrules::detail::proof_game {

struct Walls {
  Bitboard squares;          // Nothing else stands there.
  Bitboard guarded;          // An unmoved pawn or king attacks them, so our king keeps off.
  Bitboard fatal_checks;     // Where a pawn would check their unmoved king, and so be lost.
  Bitboard last_stops[6]{};  // By type: where a piece would do so, and cannot have slid past.
  // A pawn on its third rank that can have come from only one square was always on one of the two,
  // so nothing has moved between them. These are the lower ones, for steps of 7, 8 and 9 squares.
  Bitboard gates[3]{};

  constexpr Walls() noexcept = default;

  // Of the other men, only the `known` ones count as gates, or as not captured.
  constexpr Walls(const Placement& board, const Placement& start, Bitboard unmoved, Bitboard known,
                  Color us) noexcept
      : squares(unmoved) {
    const Color enemy = opposite(us);
    const Bitboard their_king = unmoved & board.of(enemy, PieceType::king) & home_rank(enemy);
    guarded = pawn_attacks(enemy, unmoved & board.of(enemy, PieceType::pawn));
    guarded |= spread(PieceType::king, their_king);
    fatal_checks = pawn_attacks(enemy, their_king);
    for (const PieceType type : promotion_choices) {
      const Bitboard stops = spread(type, their_king) - board.of(us, type) - start.of(us, type);
      last_stops[index(type)] = type == PieceType::knight ? stops : stops & end_ranks;
    }
    for (const Color color : colors) {
      const Color them = opposite(color);
      const int lost = start.of(them).size() - (board.of(them) & known).size();
      const Bitboard third(relative_rank(color, Rank::third));
      const Bitboard pawns = board.of(color, PieceType::pawn) & known & third;
      // If one came from behind another, both captured.
      Bitboard barred = lost > 0 ? Bitboard() : Bitboard::all();
      if (lost == 1) barred = ahead(them, pawns - start.of(color, PieceType::pawn));
      for (const Square to : pawns) {
        const Bitboard sides = pawn_attacks(them, to) - barred;
        const Bitboard origins = (ahead(them, Bitboard(to)) | sides) - unmoved;
        if (origins.size() == 1) add_gate(origins.first(), to);
      }
    }
  }

  constexpr void add_gate(Square from, Square to) noexcept {
    const Bitboard ends(from, to);
    gates[index(ends.last()) - index(ends.first()) - 7] |= Bitboard(ends.first());
  }

  // Where pieces of any `type` but a pawn can get from `from`. A slide is a series of steps.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE constexpr Bitboard region(PieceType type,
                                                                     Bitboard from) const noexcept {
    const Bitboard open = type == PieceType::king ? ~squares - guarded : ~squares;
    for (Bitboard before; before != from;) {
      before = from;
      from |= steps(type, from - last_stops[index(type)]) & open;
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
  [[nodiscard]] constexpr Bitboard promotions(Piece piece) const noexcept {
    return (promotion_steps(piece.color) | captures(piece.color, every_square)) &
           (home_rank(opposite(piece.color)) - last_stops[index(piece.type)]);
  }

  friend constexpr bool operator==(const Walls&, const Walls&) noexcept = default;

 private:
  // One step up or down a file or a diagonal.
  template <int Step>
  [[nodiscard]] constexpr Bitboard gated(Bitboard from) const noexcept {
    return shift<Step>(from - gates[Step - 7]) | (shift<-Step>(from) - gates[Step - 7]);
  }

  [[nodiscard]] constexpr Bitboard steps(PieceType type, Bitboard from) const noexcept {
    if (type == PieceType::knight) return spread(type, from);
    const Bitboard straight = leaps<1>(from) | gated<8>(from);
    const Bitboard diagonal = gated<7>(from) | gated<9>(from);
    if (type == PieceType::bishop) return diagonal;
    return type == PieceType::rook ? straight : straight | diagonal;
  }
};

}  // namespace chessrules::detail::proof_game
