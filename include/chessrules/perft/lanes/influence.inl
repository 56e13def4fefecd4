// What a white man on each square costs Black in moves, the king's aside.
//
// On an empty square or one of White's, the cost is the moves that it blocks, less the pawn
// captures that it offers. On a black man's square, it is that man's own moves, less the
// recaptures. So a move changes Black's count by cost(from) - cost(to), unless the two ends touch
// the same moves or the king is concerned.

struct Influence {
  Numbers<4> cost;     // Plus 3, to keep it from going negative; the difference is unchanged.
  Lanes unmeasured;    // Where `cost` does not hold.
  Lanes looked_at[4];  // By axis: a move along it from here has ends that touch the same moves.
};

class InfluenceSurvey {
 public:
  CHESSRULES_DETAIL_INLINE InfluenceSurvey(const Boards& boards,
                                           const Restraints& restraints) noexcept
      : boards_(boards),
        restraints_(restraints),
        knights_(boards.knights & boards.black & ~restraints.pinned),
        offered_{},
        influence_{} {}

  CHESSRULES_DETAIL_INLINE Influence run() noexcept {
    // The knight's leaps have no axis. They are shared out only to ride in the same sums.
    const Numbers<3> rank_part = along<1, 6>();
    const Numbers<4> straight = add<4>(rank_part, along<8, 10>());
    const Numbers<3> diagonal_part = along<7, 15>();
    const Numbers<4> diagonal = add<4>(diagonal_part, along<9, 17>());
    const Numbers<5> cost =
        add<5>(add<5>(straight, diagonal), Numbers<2>{{~offered_.digit[0], ~offered_.digit[1]}});
    influence_.cost = {{cost.digit[0], cost.digit[1], cost.digit[2], cost.digit[3]}};
    // A promotion counts four times, which the costs leave out.
    const Lanes promoters = boards_.pawns & boards_.black & rank<Rank::second>;
    influence_.unmeasured |=
        cost.digit[4] | promoters | step<-8>(promoters) | pawn_reach<Color::black>(promoters);
    return influence_;
  }

 private:
  template <int Step, int Leap>
  CHESSRULES_DETAIL_INLINE Numbers<3> along() noexcept {
    const Numbers<3> one_way = toward<Step, Leap>();
    return add<3>(one_way, toward<-Step, -Leap>());
  }

  // The moves lost in one direction. Sliders, knights and pawns lose them on different squares.
  template <int Step, int Leap>
  CHESSRULES_DETAIL_INLINE Numbers<3> toward() noexcept {
    const Lanes black = boards_.black;
    const Lanes free = free_along<Step>(restraints_, black);
    const Lanes movers = free & sliders<Step>(boards_);
    const Lanes seen = ray<Step>(movers, empty_squares(boards_));
    Numbers<3> lost = count_ahead<Step>(movers | (seen & ~black), ~black, empty_squares(boards_));
    lost.digit[0] |= knights_ & step<-Leap>(~black);
    influence_.looked_at[axis<Step>] |= seen;
    Lanes captures = seen & black;
    if constexpr (Step == -8) {
      block_pawns(free & boards_.pawns, lost);
    } else if constexpr (Step == -7 || Step == -9) {
      lost.digit[0] |= free & boards_.pawns & step<-Step>(boards_.white);
      captures |= step<Step>(free & boards_.pawns);
    }
    offer(captures);
    offer(step<Leap>(knights_) & black);
    return lost;
  }

  CHESSRULES_DETAIL_INLINE void block_pawns(Lanes pawns, Numbers<3>& lost) noexcept {
    const Lanes empty = empty_squares(boards_);
    const Lanes first = step<-8>(pawns) & ~boards_.black;
    const Lanes second = step<-8>(first & rank<Rank::sixth> & empty) & ~boards_.black;
    const Lanes blocks_two = first & rank<Rank::sixth> & step<8>(empty);
    const Lanes blocks_one = first ^ blocks_two;
    lost.digit[0] |= blocks_one | second | step<8>(blocks_one & empty);
    lost.digit[1] |= blocks_two | step<8>(blocks_two & empty);
    influence_.looked_at[axis<8>] |= first | second;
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
  Lanes knights_;
  Numbers<2> offered_;
  Influence influence_;
};
