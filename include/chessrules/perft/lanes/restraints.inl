// How the safety of a side's king restrains its moves (Article 3.9).

struct Restraints {
  Lanes attacked;     // Where the king may not go.
  Lanes allowed;      // Where the other pieces may land: in check, only where that answers it.
  Lanes pinned;       // On any axis.
  Lanes pin_line[4];  // By axis: holds the pieces that are pinned along it.
};

// The pieces of `side` that no pin keeps from moving in this direction.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes free_along(const Restraints& restraints, Lanes side) noexcept {
  return side & (~restraints.pinned | restraints.pin_line[axis<Step>]);
}

// Where a ray from the king meets an enemy's ray coming the other way, there is either one piece,
// who is pinned, or the empty path of a check.
template <Color Us, int Step>
CHESSRULES_DETAIL_INLINE void look_along(const Boards& boards, Restraints& restraints,
                                         Lanes& checkers) noexcept {
  const Lanes empty = empty_squares(boards);
  const Lanes king = boards.kings & pieces_of<Us>(boards);
  const Lanes enemies = sliders<Step>(boards) & pieces_of<opposite(Us)>(boards);
  const Lanes enemy_up = ray<Step>(enemies, empty);
  const Lanes king_up = ray<Step>(king, empty);
  const Lanes enemy_down = ray<-Step>(enemies, empty);
  const Lanes from_king = king_up | ray<-Step>(king, empty);
  // A check goes on through the king. Should it wrap around, it lands where the king cannot go.
  restraints.attacked |= enemy_up | enemy_down | shift_unmasked<Step>(enemy_up & king) |
                         shift_unmasked<-Step>(enemy_down & king);
  checkers |= from_king & enemies;
  restraints.pin_line[axis<Step>] = from_king & (enemy_up | enemy_down);
  restraints.pinned |= restraints.pin_line[axis<Step>];
}

// If a pawn or a knight gives check, `suspects` must be just the pawns and knights that do.
template <Color Us>
CHESSRULES_DETAIL_INLINE Restraints restraints_on(const Boards& boards, Lanes suspects) noexcept {
  const Lanes us = pieces_of<Us>(boards);
  const Lanes them = pieces_of<opposite(Us)>(boards);
  Restraints restraints{};
  restraints.attacked = pawn_reach<opposite(Us)>(boards.pawns & them) |
                        knight_reach(boards.knights & them) | king_reach(boards.kings & them);
  Lanes checkers = suspects & if_nonzero(restraints.attacked & boards.kings & us);
  if (any(boards.straight & them)) {
    look_along<Us, 1>(boards, restraints, checkers);
    look_along<Us, 8>(boards, restraints, checkers);
  }
  if (any(boards.diagonal & them)) {
    look_along<Us, 7>(boards, restraints, checkers);
    look_along<Us, 9>(boards, restraints, checkers);
  }
  const Lanes answers = checkers | (restraints.pinned & empty_squares(boards));
  restraints.allowed = (answers | if_zero(checkers)) & if_zero(without_lowest(checkers)) & ~us;
  return restraints;
}

CHESSRULES_DETAIL_INLINE Restraints restraints_on_white(const Boards& boards) noexcept {
  const Lanes king = boards.kings & boards.white;
  return restraints_on<Color::white>(
      boards, boards.black & ((pawn_reach<Color::white>(king) & boards.pawns) |
                              (knight_reach(king) & boards.knights)));
}

// The route's rook, in the lanes where it may castle. A pinned rook, which only Chess960 has, would
// uncover the king's last square.
CHESSRULES_DETAIL_INLINE Lanes castling_rook(const Boards& boards, const Restraints& restraints,
                                             const Route& route) noexcept {
  const Lanes obstacles = ((boards.white | boards.black) & route.must_be_empty) |
                          (restraints.attacked & route.must_be_safe);
  return boards.castlers & route.rook & ~restraints.pinned & if_zero(obstacles);
}

// Where `pawns` can go in this direction, checks and pins aside. No two moves share a target.
template <Color Us, int Step>
CHESSRULES_DETAIL_INLINE Lanes pawn_targets(const Boards& boards, Lanes pawns) noexcept {
  if constexpr (Step == forward(Us)) {
    const Lanes single = step<Step>(pawns) & empty_squares(boards);
    return single |
           (step<Step>(single & rank<relative_rank(Us, Rank::third)>) & empty_squares(boards));
  } else if constexpr (Step == forward(Us) - 1 || Step == forward(Us) + 1) {
    return step<Step>(pawns) & pieces_of<opposite(Us)>(boards);
  } else {
    return Lanes{};
  }
}
