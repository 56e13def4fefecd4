// Counts two plies, White's and Black's, and plays few of White's moves.
//
// A move is calm if Influence and Sensitivity say that it changes Black's count by exactly
// cost(from) - cost(to). The replies to all calm moves are then one sum over the squares. The sharp
// moves go to the Backlog.

class TwoPlies {
 public:
  CHESSRULES_DETAIL_INLINE TwoPlies(const Boards& boards, const Routes& routes, Lanes rows,
                                    Backlog& backlog) noexcept
      : boards_(boards),
        routes_(routes),
        backlog_(backlog),
        rows_(rows),
        black_(restraints_on<Color::black>(boards)),
        replies_to_pass_(count_replies(boards, black_, routes, Lanes{})),
        influence_(InfluenceSurvey(boards, black_).run()),
        sensitive_(sensitivity_of(boards, routes)),
        white_(restraints_on<Color::white>(boards)),
        calm_men_(~(sensitive_men(boards, sensitive_) | influence_.unmeasured)),
        calm_targets_(~(sensitive_.any_man | influence_.unmeasured)) {}

  // The leaves, but for those below the moves that are left in the backlog.
  CHESSRULES_DETAIL_INLINE Lanes count() noexcept {
    Lanes leaves = replies_to_calm_moves();
    if (any(boards_.pawns & boards_.white & rank<Rank::seventh>)) {
      leaves +=
          replies_to_promotions<7>() + replies_to_promotions<8>() + replies_to_promotions<9>();
    }
    if (any(boards_.castlers & boards_.white)) {
      for (const Route& route : routes_.of[0]) leaves += replies_to_castling(route);
    }
    return leaves;
  }

 private:
  CHESSRULES_DETAIL_INLINE Lanes replies_to_calm_moves() noexcept {
    // How many calm moves start or end on each square.
    const Numbers<3> rank_part = calm_slides<1>();
    const Numbers<4> straight = add<4>(rank_part, calm_slides<8>());
    const Numbers<3> diagonal_part = calm_slides<7>();
    const Numbers<5> slides = add<5>(straight, add<4>(diagonal_part, calm_slides<9>()));
    const Numbers<3> wide_leaps = add<3>(calm_leaps<6>(), calm_leaps<10>());
    const Numbers<4> leaps = add<4>(wide_leaps, add<3>(calm_leaps<15>(), calm_leaps<17>()));
    const Numbers<5> ends = add<5>(slides, leaps);

    // Moves start on White's squares and end on the others, where inverting the digits turns the
    // cost into 15 - cost.
    const Lanes ending = ~boards_.white;
    const Numbers<4>& cost = influence_.cost;
    const Numbers<4> gain = {{cost.digit[0] ^ ending, cost.digit[1] ^ ending,
                              cost.digit[2] ^ ending, cost.digit[3] ^ ending}};
    const Lanes moves = dot_product(ends, Numbers<1>{{ending}});
    return multiply(moves, replies_to_pass_) + dot_product(ends, gain) + moves - (moves << 4);
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Numbers<3> calm_slides() noexcept {
    const Numbers<3> one_way = calm_moves_toward<Step>();
    return add<3>(one_way, calm_moves_toward<-Step>());
  }

  // Sorts the moves of sliders, pawns and the king in one direction. Each has its own target.
  template <int Step>
  CHESSRULES_DETAIL_INLINE Numbers<3> calm_moves_toward() noexcept {
    const Lanes empty = empty_squares(boards_);
    const Lanes movers = free_along<Step>(white_, boards_.white);
    const Lanes others =
        ray<Step>(movers & sliders<Step>(boards_), empty) |
        (pawn_targets<Color::white, Step>(boards_, movers & boards_.pawns) & ~rank<Rank::eighth>);
    const Lanes legal = (others & white_.allowed) | (step<Step>(boards_.kings & boards_.white) &
                                                     ~(boards_.white | white_.attacked));

    const Lanes calm_movers = boards_.white & calm_men_ & ~influence_.looked_at[axis<Step>];
    // Taking a pawn that attacks the mover loses that capture at both ends.
    constexpr bool faces_pawns = Step == 7 || Step == 9;
    const Lanes counted_twice = faces_pawns ? step<Step>(boards_.white) & boards_.pawns : Lanes{};
    const Lanes calm = legal & calm_targets_ & ~counted_twice &
                       (calm_slider_targets<Step>(calm_movers) |
                        calm_pawn_targets<Step>(calm_movers & boards_.pawns) |
                        (step<Step>(calm_movers & boards_.kings) & ~sensitive_.king));
    backlog_.push<Step>(legal ^ calm, rows_);

    Numbers<3> ends = count_ahead<Step>(boards_.white, calm, empty);
    ends.digit[0] |= calm;
    return ends;
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes calm_slider_targets(Lanes movers) const noexcept {
    const Lanes empty = empty_squares(boards_);
    const Lanes as_such = is_diagonal<Step> ? sensitive_.diagonal : sensitive_.straight;
    const Lanes as_queen = is_diagonal<Step> ? sensitive_.straight : sensitive_.diagonal;
    const Lanes of_queens = ray<Step>(boards_.white & boards_.diagonal & boards_.straight, empty);
    const Lanes sharp = as_such | (as_queen & of_queens);
    return ray<Step>(movers & sliders<Step>(boards_), empty) & ~sharp;
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes calm_pawn_targets(Lanes pawns) const noexcept {
    const Lanes targets = pawn_targets<Color::white, Step>(boards_, pawns) & ~sensitive_.pawn;
    if constexpr (Step == 8) {
      // A double step beside a black pawn may allow en passant.
      const Lanes neighbours = boards_.pawns & boards_.black & rank<Rank::fourth>;
      return targets & ~((step<1>(neighbours) | step<-1>(neighbours)) & step<16>(pawns));
    } else {
      return targets;
    }
  }

  template <int Leap>
  CHESSRULES_DETAIL_INLINE Numbers<2> calm_leaps() noexcept {
    const Lanes one_way = calm_leaps_toward<Leap>();
    return add(one_way, calm_leaps_toward<-Leap>());
  }

  template <int Leap>
  CHESSRULES_DETAIL_INLINE Lanes calm_leaps_toward() noexcept {
    const Lanes knights = boards_.knights & boards_.white & ~white_.pinned;
    const Lanes legal = step<Leap>(knights) & white_.allowed;
    const Lanes calm = legal & slip<Leap>(calm_men_) & (calm_targets_ & ~sensitive_.knight);
    backlog_.push<Leap>(legal ^ calm, rows_);
    return calm | slip<-Leap>(calm);
  }

  // Neighbouring rows are siblings, which mostly have the same promotions and castlings. These are
  // played in place, and few lanes idle.
  template <int Step>
  CHESSRULES_DETAIL_INLINE Lanes replies_to_promotions() const noexcept {
    const Lanes pawns = free_along<Step>(white_, boards_.white) & boards_.pawns;
    Lanes replies{};
    for (Lanes targets =
             pawn_targets<Color::white, Step>(boards_, pawns) & white_.allowed & rank<Rank::eighth>;
         any(targets); targets = without_lowest(targets)) {
      const Lanes to = targets ^ without_lowest(targets);
      replies += if_nonzero(to) & replies_to_promotion(boards_, routes_, slip<-Step>(to), to);
    }
    return replies;
  }

  CHESSRULES_DETAIL_NOINLINE static Lanes replies_to_promotion(Boards boards, const Routes& routes,
                                                               Lanes from, Lanes to) noexcept {
    boards = after_white_move(boards, from, to);
    boards.pawns ^= to;
    boards.knights ^= to;
    Lanes replies = count_replies(boards, routes, Lanes{});
    boards.knights ^= to;
    boards.diagonal ^= to;  // A bishop,
    replies += count_replies(boards, routes, Lanes{});
    boards.straight ^= to;  // a queen,
    replies += count_replies(boards, routes, Lanes{});
    boards.diagonal ^= to;  // and a rook.
    return replies + count_replies(boards, routes, Lanes{});
  }

  CHESSRULES_DETAIL_INLINE Lanes replies_to_castling(const Route& route) const noexcept {
    const Lanes rook = castling_rook(boards_, white_, route);
    if (!any(rook)) return Lanes{};
    Boards castled = boards_;
    castled.white ^= splat(route.king ^ route.king_to ^ route.rook ^ route.rook_to);
    castled.kings ^= splat(route.king ^ route.king_to);
    castled.straight ^= splat(route.rook ^ route.rook_to);
    return if_nonzero(rook) & count_replies(castled, routes_, Lanes{});
  }

  const Boards& boards_;
  const Routes& routes_;
  Backlog& backlog_;
  Lanes rows_;
  Restraints black_;
  // If White is in check, this counts taking the king, and the answer's costs take that off again.
  Lanes replies_to_pass_;
  Influence influence_;
  Sensitivity sensitive_;
  Restraints white_;
  Lanes calm_men_;
  Lanes calm_targets_;
};

// A BatchCounter.
inline std::uint64_t count_batch(const Row* rows, std::size_t size, const Routes& routes) noexcept {
  static constexpr std::uint64_t in_order[widest] = {0, 64, 128, 192, 256, 320, 384, 448};
  Backlog backlog;
  Lanes leaves{};
  for (std::size_t first = 0; first < size; first += width) {
    const Boards boards = load_boards(rows + first, in_order);
    leaves += TwoPlies(boards, routes, load(in_order) + std::uint64_t{64 * first}, backlog).count();
  }
  return sum_of_lanes(leaves + backlog.drain(rows, routes));
}
