// The number of Black's legal moves in each lane.

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes count_slides(const Boards& boards,
                                            const Restraints& restraints) noexcept {
  const Lanes movers = free_along<Step>(restraints, boards.black) & sliders<Step>(boards);
  return count_squares(ray<Step>(movers, empty_squares(boards)) & restraints.allowed) +
         count_squares(ray<-Step>(movers, empty_squares(boards)) & restraints.allowed);
}

// One knight of each lane at a time, since two may reach the same square.
CHESSRULES_DETAIL_INLINE Lanes count_leaps(Lanes knights, Lanes allowed) noexcept {
  Lanes leaps{};
  while (any(knights)) {
    const Lanes others = without_lowest(knights);
    leaps += add_up(count_squares(knight_reach(knights ^ others) & allowed));
    knights = others;
  }
  return leaps;
}

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes black_pawn_moves(const Boards& boards,
                                                const Restraints& restraints) noexcept {
  const Lanes pawns = free_along<Step>(restraints, boards.black) & boards.pawns;
  return pawn_targets<Color::black, Step>(boards, pawns) & restraints.allowed;
}

// Whether a pawn takes `victim` en passant in this direction, as a set of one square or none.
// Losing the victim cannot open a diagonal, or Black was in check before the double step.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes en_passant_taker(const Boards& boards, const Restraints& restraints,
                                                Lanes victim) noexcept {
  const Lanes taker = free_along<Step>(restraints, boards.black) & boards.pawns &
                      step<-Step>(step<-8>(victim & restraints.allowed));
  const Lanes king = boards.kings & boards.black;
  const Lanes empty = empty_squares(boards) | taker | victim;
  const Lanes along_rank = ray<1>(king, empty) | ray<-1>(king, empty);
  return taker & if_zero(along_rank & boards.straight & boards.white);
}

// Three more for each move onto the last rank.
CHESSRULES_DETAIL_INLINE Lanes count_underpromotions(const Boards& boards,
                                                     const Restraints& restraints) noexcept {
  if (!any(boards.pawns & boards.black & rank<Rank::second>)) return Lanes{};
  const Lanes ahead_or_east =
      black_pawn_moves<-8>(boards, restraints) | black_pawn_moves<-7>(boards, restraints);
  const Lanes west = black_pawn_moves<-9>(boards, restraints);
  const Lanes promotions =
      count_squares((ahead_or_east & rank<Rank::first>) | step<8>(west & rank<Rank::first>));
  return promotions + promotions + promotions;
}

// A square for each move of the king: for castling, the rook's.
CHESSRULES_DETAIL_INLINE Lanes black_king_moves(const Boards& boards, const Restraints& restraints,
                                                const Routes& routes) noexcept {
  const Lanes steps =
      king_reach(boards.kings & boards.black) & ~(boards.black | restraints.attacked);
  if (!any(boards.castlers & boards.black)) return steps;
  return steps | castling_rook(boards, restraints, routes.of[1][0]) |
         castling_rook(boards, restraints, routes.of[1][1]);
}

// White has just moved a piece to `arrival`. `double_stepper` is that square too after a double
// step.
CHESSRULES_DETAIL_NOINLINE inline Lanes count_replies(const Boards& boards, const Routes& routes,
                                                      Lanes arrival,
                                                      Lanes double_stepper) noexcept {
  const Restraints restraints = restraints_on<Color::black>(boards, arrival);

  // Steps land on empty squares and captures do not, so the two can share a count.
  Lanes counts = count_squares(black_pawn_moves<-8>(boards, restraints) |
                               black_pawn_moves<-7>(boards, restraints)) +
                 count_squares(black_pawn_moves<-9>(boards, restraints)) +
                 count_underpromotions(boards, restraints);
  if (any(boards.straight & boards.black)) {
    counts += count_slides<1>(boards, restraints) + count_slides<8>(boards, restraints);
  }
  if (any(boards.diagonal & boards.black)) {
    counts += count_slides<7>(boards, restraints) + count_slides<9>(boards, restraints);
  }
  Lanes others = black_king_moves(boards, restraints, routes);
  if (any((step<1>(double_stepper) | step<-1>(double_stepper)) & boards.pawns & boards.black)) {
    others |= en_passant_taker<-7>(boards, restraints, double_stepper) |
              en_passant_taker<-9>(boards, restraints, double_stepper);
  }
  return add_up(counts + count_squares(others)) +
         count_leaps(boards.knights & boards.black & ~restraints.pinned, restraints.allowed);
}
