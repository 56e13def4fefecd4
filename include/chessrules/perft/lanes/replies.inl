// The number of Black's legal moves in each lane.

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes count_slides(const Boards& boards,
                                            const Restraints& restraints) noexcept {
  const Lanes movers = free_along<Step>(restraints, boards.black) & sliders<Step>(boards);
  return count_pieces(ray<Step>(movers, empty_squares(boards)) & restraints.allowed) +
         count_pieces(ray<-Step>(movers, empty_squares(boards)) & restraints.allowed);
}

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes count_leaps(Lanes knights, Lanes allowed) noexcept {
  return count_pieces(step<Step>(knights) & allowed) + count_pieces(step<-Step>(knights) & allowed);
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

// `double_stepper` is White's pawn, where it has just made a double step.
CHESSRULES_DETAIL_INLINE Lanes count_replies(const Boards& boards, const Restraints& restraints,
                                             const Routes& routes, Lanes double_stepper) noexcept {
  Lanes counts = count_slides<1>(boards, restraints) + count_slides<8>(boards, restraints) +
                 count_slides<7>(boards, restraints) + count_slides<9>(boards, restraints);

  const Lanes knights = boards.knights & boards.black & ~restraints.pinned;
  counts +=
      count_leaps<6>(knights, restraints.allowed) + count_leaps<10>(knights, restraints.allowed) +
      count_leaps<15>(knights, restraints.allowed) + count_leaps<17>(knights, restraints.allowed);

  // Steps land on empty squares and captures do not, so the two can share a count.
  const Lanes ahead_or_east =
      black_pawn_moves<-8>(boards, restraints) | black_pawn_moves<-7>(boards, restraints);
  const Lanes west = black_pawn_moves<-9>(boards, restraints);
  counts += count_pieces(ahead_or_east) + count_pieces(west);
  if (any((ahead_or_east | west) & rank<Rank::first>)) {
    const Lanes promotions =
        count_pieces((ahead_or_east & rank<Rank::first>) | step<8>(west & rank<Rank::first>));
    counts += promotions + promotions + promotions;
  }

  // Castling and en passant are counted by the square of a black man, where the king cannot step.
  Lanes others = king_reach(boards.kings & boards.black) & ~(boards.black | restraints.attacked);
  if (any(boards.castlers & boards.black)) {
    others |= castling_rook(boards, restraints, routes.of[1][0]) |
              castling_rook(boards, restraints, routes.of[1][1]);
  }
  if (any((step<1>(double_stepper) | step<-1>(double_stepper)) & boards.pawns & boards.black)) {
    others |= en_passant_taker<-7>(boards, restraints, double_stepper) |
              en_passant_taker<-9>(boards, restraints, double_stepper);
  }
  return add_up(counts + count_pieces(others));
}

// The one copy that serves every position made in lanes.
CHESSRULES_DETAIL_NOINLINE inline Lanes count_replies(const Boards& boards, const Routes& routes,
                                                      Lanes double_stepper) noexcept {
  return count_replies(boards, restraints_on<Color::black>(boards), routes, double_stepper);
}
