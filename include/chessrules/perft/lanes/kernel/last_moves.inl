// Counts Black's legal moves in a set of lanes. A move is one set: the lanes in which it is legal.

// Is shown every such set, and gives its count_lanes(). At the end it adds the totals to the job's
// sums. This one wants nothing more.
template <class Sum>
class Observer {
 public:
  // Whether a reply must take its victim off the boards.
  static constexpr bool needs_whole_boards = false;

  CHESSRULES_DETAIL_INLINE Observer(Job<Sum>& job, const Boards& /*boards*/) noexcept : job_(job) {}

  // The reply is on the boards, and the moves that follow it come next.
  CHESSRULES_DETAIL_INLINE void reply(Move /*move*/) noexcept {}

  CHESSRULES_DETAIL_INLINE Lanes move(Square /*from*/, Square /*to*/, Lanes lanes) noexcept {
    return count_lanes(lanes);
  }

  // For all four.
  CHESSRULES_DETAIL_INLINE Lanes promotion(Square /*from*/, Square /*to*/, Lanes lanes) noexcept {
    return count_lanes(lanes) << 2;
  }

  CHESSRULES_DETAIL_INLINE Lanes en_passant(Square /*from*/, Square /*to*/, Lanes lanes) noexcept {
    return count_lanes(lanes);
  }

  CHESSRULES_DETAIL_INLINE Lanes castling(const CastlingPath& /*path*/, Lanes lanes) noexcept {
    return count_lanes(lanes);
  }

  CHESSRULES_DETAIL_INLINE void finish(const Total& leaves) noexcept {
    const GroupCounts counts(leaves);
    for (std::size_t group = 0; group < job_.groups;) {
      std::uint64_t* const sum = job_.sums[group];
      std::uint64_t run = 0;
      for (; group < job_.groups && job_.sums[group] == sum; ++group) run += counts.of[group];
      *sum += run;
    }
  }

 private:
  Job<Sum>& job_;
};

// The moves of Black's pieces, the king aside.
template <class Observer>
class PieceMoves {
 public:
  CHESSRULES_DETAIL_INLINE static Tally count(Boards& boards, const Restraints& restraints,
                                              Lanes lanes, Observer& observer) noexcept {
    const BlackOutline& black = boards.black;
    const Bitboard open = ~black.always_black;
    // No move ends on a black piece, so there its cell's `answers` is free to say that it is
    // pinned.
    for (std::size_t at = 0; at < restraints.pin_count; ++at) {
      boards[restraints.pinned[at]].answers ^= restraints.pins[at];
    }
    Tally moves = count(boards, Bitboard::all(), open, lanes & ~restraints.double_check,
                        restraints.check, observer);
    for (std::size_t at = 0; at < restraints.pin_count; ++at) {
      const Square square = restraints.pinned[at];
      boards[square].answers ^= restraints.pins[at];
      const Bitboard line = open & line_through(*black.king.begin(), square);
      const Bitboard push = shift<-8>(black.pawns & Bitboard(square));
      if (!line.intersects(reach_of(black, square) | push)) continue;
      // A move along the line of a pin answers no check.
      moves.add(count(boards, Bitboard(square), line,
                      lanes & restraints.pins[at] & ~restraints.check, Lanes{}, observer));
    }
    return moves;
  }

 private:
  // The moves of `pieces` whose every step is onto `open`.
  CHESSRULES_DETAIL_NOINLINE static Tally count(const Boards& boards, Bitboard pieces,
                                                Bitboard open, Lanes lanes, Lanes check,
                                                Observer& observer) noexcept {
    PieceMoves moves(boards, open, lanes, check, observer);
    const BlackOutline& black = boards.black;
    if (black.pawns.intersects(pieces)) moves.add_pawns(black.pawns & pieces);
    for (const Square from : black.knights& pieces) moves.add_knight(from);
    for (const Square from : black.diagonal& pieces) moves.template add_slider<7, 9>(from);
    for (const Square from : black.straight& pieces) moves.template add_slider<1, 8>(from);
    return {moves.tally_.sum, moves.tally_.odd};
  }

  CHESSRULES_DETAIL_INLINE PieceMoves(const Boards& boards, Bitboard open, Lanes lanes, Lanes check,
                                      Observer& observer) noexcept
      : lanes_(lanes), check_(check), tally_(), boards_(boards), observer_(observer), open_(open) {}

  // The lanes in which Black has a piece on the cell that is not pinned.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes free_on(const Cell& from) const noexcept {
    return lanes_ & from.black & ~from.answers;
  }

  // Those of `lanes` in which a move to the cell leaves no check.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes legal(const Cell& to, Lanes lanes) const noexcept {
    return lanes & (~check_ | to.answers);
  }

  CHESSRULES_DETAIL_INLINE void add_knight(Square from) noexcept {
    const Lanes movers = free_on(boards_[from]);
    Lanes counts{};
    for (const Square to : knight_attacks(from) & open_) {
      counts += observer_.move(from, to, legal(boards_[to], movers & ~boards_[to].black));
    }
    tally_.add(counts);
  }

  template <int One, int Other>
  CHESSRULES_DETAIL_INLINE void add_slider(Square from) noexcept {
    const Lanes movers = free_on(boards_[from]);
    Lanes counts{};
    add_ray<One>(from, movers, counts);
    add_ray<-One>(from, movers, counts);
    add_ray<Other>(from, movers, counts);
    add_ray<-Other>(from, movers, counts);
    tally_.add(counts);
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE void add_ray(Square from, Lanes movers, Lanes& counts) noexcept {
    const Cell* cell = &boards_[from];
    const Bitboard never_empty = boards_.black.never_empty;
    for (Bitboard to = shift<Step>(Bitboard(from)); to.intersects(open_);
         to = shift<Step>(to - never_empty)) {
      cell += Step;
      counts += observer_.move(from, *to.begin(), legal(*cell, movers & ~cell->black));
      movers &= cell->empty;
    }
  }

  // The lanes in which a pawn may make the step of `step` that ends on `square`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes pawn_move_to(Square square,
                                                            int step) const noexcept {
    const Cell* const to = &boards_[square];
    const Lanes movers = free_on(to[-step]);
    if (step == -8) return legal(*to, movers & to->empty);
    if (step == -16) return legal(*to, movers & to[8].empty & to->empty);
    return legal(*to, movers & ~(to->empty | to->black));
  }

  CHESSRULES_DETAIL_INLINE Lanes count_pawn_moves(int step, Bitboard targets) noexcept {
    Lanes counts{};
    for (const Square to : targets) {
      counts += observer_.move(offset(to, -step), to, pawn_move_to(to, step));
    }
    return counts;
  }

  // No board has room for 32 pushes, or for as many captures to one side.
  CHESSRULES_DETAIL_INLINE void add_pawns(Bitboard pawns) noexcept {
    constexpr Bitboard promoters(Rank::second);
    const Bitboard free = open_ - boards_.black.never_empty;
    const Bitboard victims = open_ & boards_.white.all();
    for (const Square from : pawns& promoters) {
      const Bitboard push = shift<-8>(Bitboard(from)) & free;
      for (const Square to : push | (pawn_attacks(Color::black, from) & victims)) {
        const Lanes lanes = pawn_move_to(to, static_cast<int>(to) - static_cast<int>(from));
        tally_.add(observer_.promotion(from, to, lanes));
      }
    }
    pawns -= promoters;
    const Bitboard single = shift<-8>(pawns) & free;
    const Bitboard twice = shift<-8>(single) & Bitboard(Rank::fifth) & free;
    tally_.add(count_pawn_moves(-8, single) + count_pawn_moves(-16, twice));
    if (const Bitboard east = shift<-7>(pawns) & victims) tally_.add(count_pawn_moves(-7, east));
    if (const Bitboard west = shift<-9>(pawns) & victims) tally_.add(count_pawn_moves(-9, west));
  }

  Lanes lanes_;
  Lanes check_;
  Tally tally_;
  const Boards& boards_;
  Observer& observer_;
  Bitboard open_;
};

// Two pawns leave a rank at once, which no pin describes, so each capture is tried. `taken` is the
// reply's target: White has no piece there, since a double step captures nothing.
template <class Observer>
CHESSRULES_DETAIL_NOINLINE Tally count_en_passant(const Boards& boards,
                                                  const Restraints& restraints, Bitboard victims,
                                                  Bitboard taken, Lanes lanes,
                                                  Observer& observer) noexcept {
  Tally moves{};
  const BlackOutline& black = boards.black;
  const Square king = *black.king.begin();
  const Bitboard snipers = boards.white.snipers(king) - taken;
  for (const Square victim : victims) {
    const Square to = offset(victim, -8);
    const Lanes answers = ~restraints.check | boards[victim].answers | boards[to].answers;
    const Lanes open = lanes & boards.double_step_to(victim) & answers & ~restraints.double_check;
    for (const Square from : pawn_attacks(Color::white, to) & black.pawns) {
      const Bitboard left(from, victim);
      const Bitboard shields = (black.never_empty - left) | Bitboard(to);
      Lanes takes = open & boards[from].black;
      for (const Square sniper : snipers&(line_through(king, from) | line_through(king, victim))) {
        const Bitboard path = between(king, sniper);
        if (!path.intersects(left) || path.intersects(shields)) continue;
        takes &= ~boards.all_empty(path - left, boards[sniper].*sliders[Ray(king, sniper).slant()]);
      }
      moves.add(observer.en_passant(from, to, takes));
    }
  }
  return moves;
}

// Those of `lanes` in which Black may castle, unless the king is in check or its walk is attacked.
CHESSRULES_DETAIL_INLINE Lanes free_to_castle(const Boards& boards, const CastlingPath& path,
                                              Lanes lanes) noexcept {
  // In Chess960 a rook on b8 may be all that shields the king's last square.
  if (path.rook == Square::b8 && path.king_to == Square::c8 &&
      boards.white.straight.contains(Square::a8)) {
    lanes &= ~boards[Square::a8].straight | boards[Square::a8].black;
  }
  return boards.all_empty(path.must_be_empty(), lanes & boards[path.rook].black);
}

// All but the captures en passant. Cell::attack must be known for king_squares().
template <class Observer>
CHESSRULES_DETAIL_INLINE Tally count_moves(Boards& boards, const Restraints& restraints,
                                           Lanes lanes, Observer& observer) noexcept {
  const BlackOutline& black = boards.black;
  const Square king = *black.king.begin();
  Tally moves = PieceMoves<Observer>::count(boards, restraints, lanes, observer);
  Lanes counts{};
  for (const Square to : king_attacks(king) - black.always_black) {
    counts += observer.move(king, to, lanes & ~(boards[to].black | boards[to].attack.once));
  }
  for (const Square rook : black.castling_rooks) {
    const CastlingPath path(king, rook);
    if (path.must_be_empty().intersects(black.never_empty)) continue;
    Lanes castles = free_to_castle(boards, path, lanes & ~restraints.check);
    for (const Square square : path.king_walk()) castles &= ~boards[square].attack.once;
    counts += observer.castling(path, castles);
  }
  moves.add(counts);
  return {moves.sum, moves.odd};
}
