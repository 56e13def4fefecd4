// What a white piece on each square costs Black in moves, the king's aside.
//
// On an empty square or one of White's, the cost is the moves that it blocks, less the pawn
// captures that it offers. On a black piece's square, it is that piece's own moves, less the
// recaptures. So a move changes Black's count by cost(from) - cost(to), unless the two ends touch
// the same moves or the king is concerned.

struct Influence {
  Lanes moves;           // Black's, with the turn passed: not the king's, and one to a promotion.
  Counters<4> cost;      // Plus 3, to keep it from going negative; the difference is unchanged.
  Lanes unmeasured;      // Where `cost` does not hold.
  Lanes looked_at[4];    // By axis: a move along it from here has ends that touch the same moves.
  Lanes pawn_takers[2];  // The pawns that can capture toward the east, and the west.
};

class InfluenceSurvey {
 public:
  CHESSRULES_DETAIL_INLINE InfluenceSurvey(const Boards& boards,
                                           const Restraints& restraints) noexcept
      : boards_(boards), restraints_(restraints), offered_{}, influence_{} {}

  CHESSRULES_DETAIL_INLINE Influence run() noexcept {
    Counters<4> straight{};
    if (any(boards_.straight & boards_.black)) straight = slides_along<1, 8>();
    Counters<4> diagonal{};
    if (any(boards_.diagonal & boards_.black)) diagonal = slides_along<7, 9>();
    // Pawns and knights lose their moves on different squares.
    Counters<4> others{};
    if (any(boards_.knights & boards_.black)) others = leaps();
    const Counters<3> by_pawns = pawn_moves();
    others.digit[0] |= by_pawns.digit[0];
    others.digit[1] |= by_pawns.digit[1];
    others.digit[2] |= by_pawns.digit[2];

    const Counters<5> lost = add<5>(add<5>(straight, diagonal), others);
    influence_.moves = dot_product(lost, Counters<1>{{boards_.black}});
    const Counters<5> cost = add<5>(lost, Counters<2>{{~offered_.digit[0], ~offered_.digit[1]}});
    influence_.cost = {{cost.digit[0], cost.digit[1], cost.digit[2], cost.digit[3]}};
    // A promotion counts four times, which the costs leave out.
    const Lanes promoters = boards_.pawns & boards_.black & rank<Rank::second>;
    influence_.unmeasured |=
        cost.digit[4] | promoters | step<-8>(promoters) | pawn_reach<Color::black>(promoters);
    return influence_;
  }

 private:
  template <int One, int Other>
  CHESSRULES_DETAIL_INLINE Counters<4> slides_along() noexcept {
    const Counters<3> one = add<3>(slides<One>(), slides<-One>());
    return add<4>(one, add<3>(slides<Other>(), slides<-Other>()));
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Counters<3> slides() noexcept {
    const Lanes black = boards_.black;
    const Lanes movers = free_along<Step>(restraints_, black) & sliders<Step>(boards_);
    const Lanes seen = ray<Step>(movers, empty_squares(boards_));
    influence_.looked_at[axis<Step>] |= seen;
    offer(seen & black);
    return count_ahead<Step>(movers | (seen & ~black), ~black, empty_squares(boards_));
  }

  CHESSRULES_DETAIL_INLINE Counters<4> leaps() noexcept {
    return count_of(leap<6>(), leap<-6>(), leap<10>(), leap<-10>(), leap<15>(), leap<-15>(),
                    leap<17>(), leap<-17>());
  }

  // The knights that can make this leap.
  template <int Leap>
  CHESSRULES_DETAIL_INLINE Lanes leap() noexcept {
    const Lanes reached = step<Leap>(boards_.knights & boards_.black & ~restraints_.pinned);
    offer(reached & boards_.black);
    return shift_unmasked<-Leap>(reached & ~boards_.black);
  }

  CHESSRULES_DETAIL_INLINE Counters<3> pawn_moves() noexcept {
    const Lanes empty = empty_squares(boards_);
    const Lanes pawns = free_along<8>(restraints_, boards_.black) & boards_.pawns;
    const Lanes first = step<-8>(pawns) & ~boards_.black;
    const Lanes second = step<-8>(first & rank<Rank::sixth> & empty) & ~boards_.black;
    const Lanes blocks_two = first & rank<Rank::sixth> & step<8>(empty);
    const Lanes blocks_one = first ^ blocks_two;
    influence_.looked_at[axis<8>] |= first | second;
    const Counters<2> steps = {{blocks_one | second | step<8>(blocks_one & empty),
                                blocks_two | step<8>(blocks_two & empty)}};
    return add<3>(steps, add(pawn_captures<-7>(), pawn_captures<-9>()));
  }

  // The pawns that can capture in this direction.
  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes pawn_captures() noexcept {
    const Lanes pawns = free_along<Step>(restraints_, boards_.black) & boards_.pawns;
    offer(step<Step>(pawns));
    return influence_.pawn_takers[Step == -7 ? 0 : 1] = pawns & step<-Step>(boards_.white);
  }

  // Counts to three. More captures on one square are rare.
  CHESSRULES_DETAIL_INLINE void offer(Lanes captures) noexcept {
    const Lanes carried = offered_.digit[0] & captures;
    offered_.digit[0] ^= captures;
    influence_.unmeasured |= offered_.digit[1] & carried;
    offered_.digit[1] |= carried;
  }

  const Boards& boards_;
  const Restraints& restraints_;
  Counters<2> offered_;
  Influence influence_;
};
