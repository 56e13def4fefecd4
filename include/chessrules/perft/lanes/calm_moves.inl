// Sorts White's moves, but for promotions and castling, into calm and sharp.
//
// A move is calm if Influence and Sensitivity say that it changes Black's count by exactly
// cost(from) - cost(to). The replies to all calm moves are then one sum over the squares. The sharp
// moves go to the Backlog.

struct Survey {
  Boards boards;
  // If White is in check, this counts taking the king, and the answer's costs take that off again.
  Lanes replies_to_pass;
  Influence influence;
  Sensitivity sensitive;
  Restraints white;
};

class CalmMoves {
 public:
  CHESSRULES_DETAIL_INLINE CalmMoves(const Survey& survey, Lanes rows, Backlog& backlog) noexcept
      : survey_(survey),
        boards_(survey.boards),
        backlog_(backlog),
        rows_(rows),
        calm_pieces_(boards_.white &
                     ~(sensitive_pieces(boards_, survey.sensitive) | survey.influence.unmeasured)),
        calm_targets_(~(survey.sensitive.any_piece | survey.influence.unmeasured)),
        pawns_taken_{} {}

  CHESSRULES_DETAIL_INLINE Lanes count_replies() noexcept {
    // How many calm moves start or end on each square.
    const Counters<4> straight = along<1, 8>();
    Counters<5> ends = add<5>(straight, along<7, 9>());
    if (any(boards_.knights & boards_.white)) ends = add<5>(ends, leaps());

    // Moves start on White's squares and end on the others, where inverting the digits turns the
    // cost into 15 - cost.
    const Lanes ending = ~boards_.white;
    const Counters<4>& cost = survey_.influence.cost;
    const Counters<4> gain = {{cost.digit[0] ^ ending, cost.digit[1] ^ ending,
                               cost.digit[2] ^ ending, cost.digit[3] ^ ending}};
    const Lanes moves = dot_product(ends, Counters<1>{{ending}});
    return multiply(moves, survey_.replies_to_pass) + dot_product(ends, gain) + moves -
           (moves << 4) + add_up(pawns_taken_);
  }

 private:
  struct Targets {
    Lanes legal;
    Lanes calm;  // As far as the kind of piece decides it, and whether legal or not.
  };

  template <int One, int Other>
  CHESSRULES_DETAIL_INLINE Counters<4> along() noexcept {
    if (any(sliders<One>(boards_) & boards_.white)) {
      const Counters<3> one = add<3>(with_slides<One>(), with_slides<-One>());
      return add<4>(one, add<3>(with_slides<Other>(), with_slides<-Other>()));
    }
    const Counters<2> one = add<2>(without_slides<One>(), without_slides<-One>());
    return add<4>(one, add<2>(without_slides<Other>(), without_slides<-Other>()));
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Counters<3> with_slides() noexcept {
    const Lanes calm = sort<Step>(slides<Step>());
    Counters<3> ends = count_ahead<Step>(boards_.white, calm, empty_squares(boards_));
    ends.digit[0] |= calm;
    return ends;
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE auto without_slides() noexcept {
    const Lanes calm = sort<Step>(Targets{});
    const Lanes starts = shift_unmasked<-Step>(calm) & boards_.white;
    if constexpr (Step == 8) {
      return add(calm | starts,
                 shift_unmasked<-16>(calm) & boards_.white & shift_unmasked<-8>(~boards_.white));
    } else {
      return Counters<1>{{calm | starts}};
    }
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes calm_movers() const noexcept {
    return calm_pieces_ & ~survey_.influence.looked_at[axis<Step>];
  }

  // Two rays tell three kinds of slider apart: sharp ones are in both, calm queens in the second,
  // and other calm ones in the first.
  template <int Step>
  CHESSRULES_DETAIL_INLINE Targets slides() const noexcept {
    const Sensitivity& sensitive = survey_.sensitive;
    const Lanes movers = free_along<Step>(survey_.white, boards_.white) & sliders<Step>(boards_);
    const Lanes queens = boards_.diagonal & boards_.straight;
    const Lanes first = ray<Step>(movers & ~(calm_movers<Step>() & queens), empty_squares(boards_));
    const Lanes second =
        ray<Step>(movers & ~(calm_movers<Step>() & ~queens), empty_squares(boards_));
    const Lanes for_all = is_diagonal<Step> ? sensitive.diagonal : sensitive.straight;
    const Lanes for_queens = is_diagonal<Step> ? sensitive.straight : sensitive.diagonal;
    return {first | second, (first ^ second) & ~(for_all | (second & for_queens))};
  }

  // Adds the pawns' and the king's moves in one direction, and returns the calm targets. Each move
  // in one direction has a target of its own.
  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes sort(Targets targets) noexcept {
    const Restraints& white = survey_.white;
    if constexpr (Step >= 7) {
      const Lanes pawns = free_along<Step>(white, boards_.white) & boards_.pawns;
      targets.legal |= pawn_targets<Color::white, Step>(boards_, pawns) & ~rank<Rank::eighth>;
      targets.calm |= calm_pawn_targets<Step>();
    }
    const Lanes legal =
        (targets.legal & white.allowed) |
        (step<Step>(boards_.kings & boards_.white) & ~(boards_.white | white.attacked));
    targets.calm |=
        shift_unmasked<Step>(calm_movers<Step>() & boards_.kings) & ~survey_.sensitive.king;
    const Lanes calm = legal & targets.calm & calm_targets_;
    backlog_.push<Step>(legal ^ calm, rows_);
    if constexpr (Step == 7 || Step == 9) {
      // Taking a pawn that attacks the mover takes that capture off at both ends: one too many.
      pawns_taken_ += count_squares(calm & survey_.influence.pawn_takers[Step == 7 ? 0 : 1]);
    }
    return calm;
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes calm_pawn_targets() const noexcept {
    const Lanes pawns = calm_movers<Step>() & boards_.pawns;
    const Lanes targets =
        pawn_targets<Color::white, Step>(boards_, pawns) & ~survey_.sensitive.pawn;
    if constexpr (Step == 8) {
      // A double step beside a black pawn may allow en passant.
      const Lanes neighbours = boards_.pawns & boards_.black & rank<Rank::fourth>;
      return targets & ~((step<1>(neighbours) | step<-1>(neighbours)) & step<16>(pawns));
    } else {
      return targets;
    }
  }

  CHESSRULES_DETAIL_INLINE Counters<4> leaps() noexcept {
    return count_of(leap<6>(), leap<-6>(), leap<10>(), leap<-10>(), leap<15>(), leap<-15>(),
                    leap<17>(), leap<-17>());
  }

  // Both ends of the calm moves.
  template <int Leap>
  CHESSRULES_DETAIL_INLINE Lanes leap() noexcept {
    const Lanes knights = boards_.knights & boards_.white & ~survey_.white.pinned;
    const Lanes legal = step<Leap>(knights) & survey_.white.allowed;
    const Lanes calm =
        legal & shift_unmasked<Leap>(calm_pieces_) & (calm_targets_ & ~survey_.sensitive.knight);
    backlog_.push<Leap>(legal ^ calm, rows_);
    return calm | shift_unmasked<-Leap>(calm);
  }

  const Survey& survey_;
  const Boards& boards_;
  Backlog& backlog_;
  Lanes rows_;
  Lanes calm_pieces_;
  Lanes calm_targets_;
  Lanes pawns_taken_;
};
