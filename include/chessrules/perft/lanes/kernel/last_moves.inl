// Finds Black's legal moves in a set of lanes. A move is one set: the lanes in which it is legal.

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

// Hands the moves to a counter and an observer.
template <class Observer>
class LastMoves {
 public:
  CHESSRULES_DETAIL_INLINE LastMoves(const Boards& boards, const Checks& checks,
                                     LeafCounter& counter, Observer& observer) noexcept
      : boards_(boards), checks_(checks), counter_(counter), observer_(observer) {}

  // The moves of all pieces but the king, en passant aside.
  CHESSRULES_DETAIL_NOINLINE void add_all_pieces(const Lanes& lanes) const noexcept {
    const BlackSummary& black = boards_.black;
    const Lanes may_move = lanes & ~checks_.double_check;
    {
      Walk<false> walk(*this, ~black.always_black);
      for (const Square from : black.pawns) walk.add_pawn(from, free_on(from, may_move));
      for (const Square from : black.knights) walk.add_knight(from, free_on(from, may_move));
      for (const Square from : black.diagonal | black.straight) {
        walk.add_slider(black.slider_on(from), from, free_on(from, may_move));
      }
    }
    for (const Square from : checks_.pinned) {
      const Bitboard line = line_through(*black.king.begin(), from);
      const Bitboard push = shift<south>(black.pawns & Bitboard(from));
      if (!line.intersects((reach_of(black, from) | push) - black.always_black)) continue;
      // A move along the line of a pin answers no check.
      add_piece(boards_.black.type_on(from), from,
                lanes & ~checks_.check & boards_[from].black & boards_[from].check_mask, line);
    }
  }

  // The moves that a piece of `type` would have on `from`, if every step must be onto `open`.
  CHESSRULES_DETAIL_NOINLINE void add_piece(PieceType type, Square from, const Lanes& lanes,
                                            Bitboard open = Bitboard::all()) const noexcept {
    Walk<false> walk(*this, open - boards_.black.always_black);
    const Lanes movers = lanes & ~checks_.double_check;
    if (type == PieceType::pawn) return walk.add_pawn(from, movers);
    if (type == PieceType::knight) return walk.add_knight(from, movers);
    walk.add_slider(type, from, movers);
  }

  // Adds or takes off the moves that end on `square` or pass over it, but for those of the king and
  // of pinned pieces. It has no black piece in `lanes`.
  CHESSRULES_DETAIL_NOINLINE void add_moves_over(Square square, const Lanes& lanes,
                                                 Sign sign) const noexcept {
    const BlackSummary& black = boards_.black;
    Walk<true> walk(*this, ~black.always_black, sign);
    const Lanes may_move = lanes & ~checks_.double_check;
    for (const Square from : (black.pawns & pawns_near(square))) {
      walk.add_pawn(from, free_on(from, may_move), Bitboard(square));
    }
    for (const Square from : knight_attacks(square) & black.knights) {
      walk.add_knight(from, free_on(from, may_move), Bitboard(square));
    }
    for (const Square from : black.snipers(square)) {
      const Bitboard path = between(from, square);
      if (path.intersects(black.never_empty)) continue;
      const Direction& direction = directions[Ray(from, square).direction()];
      walk.add_ray(direction, from, Bitboard(square), &boards_[square] - direction.step,
                   boards_.all_empty(path, free_on(from, may_move)));
      walk.make_room();
    }
  }

  // Cell::attack must be known for king_squares().
  CHESSRULES_DETAIL_INLINE void add_king_moves(Bitboard castling_rooks,
                                               Lanes lanes) const noexcept {
    const BlackSummary& black = boards_.black;
    const Square king = *black.king.begin();
    Lanes* end = counter_.end;
    for (const Square to : king_attacks(king) - black.always_black) {
      observer_.move(king, to, *end++ = lanes & ~(boards_[to].black | boards_[to].attack.once));
    }
    for (const Square rook : castling_rooks) {
      const CastlingPath path(king, rook);
      if (path.must_be_empty().intersects(black.never_empty)) continue;
      Lanes castles = free_to_castle(boards_, path, lanes & ~checks_.check);
      for (const Square square : path.king_walk()) castles &= ~boards_[square].attack.once;
      observer_.castling(path, *end++ = castles);
    }
    counter_.end = counter_.make_room(end);
  }

  // Two pawns leave a rank at once, which no pin describes, so each capture is tried. `taken` is
  // the reply's target: White has no piece there, since a double step captures nothing.
  CHESSRULES_DETAIL_NOINLINE void add_en_passant(Bitboard pawns, Bitboard taken,
                                                 const Lanes& lanes) const noexcept {
    const BlackSummary& black = boards_.black;
    const Square king = *black.king.begin();
    const Bitboard snipers = boards_.white.snipers(king) - taken;
    const Bitboard beside_a_pawn = shift<east>(pawns) | shift<west>(pawns);
    for (const Square victim : (boards_.white.double_steps & beside_a_pawn)) {
      const Square to = offset(victim, south);
      const Lanes answers = ~checks_.check | boards_[victim].check_mask | boards_[to].check_mask;
      const Lanes open = lanes & boards_.double_step_to(victim) & answers & ~checks_.double_check;
      for (const Square from : pawn_attacks(Color::white, to) & pawns) {
        const Bitboard left(from, victim);
        const Bitboard shields = (black.never_empty - left) | Bitboard(to);
        Lanes takes = open & boards_[from].black;
        for (const Square sniper :
             (snipers & (line_through(king, from) | line_through(king, victim)))) {
          const Bitboard path = between(king, sniper);
          if (!path.intersects(left) || path.intersects(shields)) continue;
          takes &=
              ~boards_.all_empty(path - left, boards_[sniper].*sliders(Ray(king, sniper).slide()));
        }
        observer_.en_passant(from, to, *counter_.end++ = takes);
      }
    }
    counter_.end = counter_.make_room(counter_.end);
  }

 private:
  // Those of `lanes` in which Black has a piece on the square that is not pinned.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes free_on(Square square, Lanes lanes) const noexcept {
    return lanes & boards_[square].black & ~boards_[square].check_mask;
  }

  // The squares from which a pawn may move to or over `square`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard pawns_near(Square square) const noexcept {
    const Bitboard behind = shift<north>(Bitboard(square));
    const Bitboard pushers = behind | (shift<north>(behind) & Bitboard(Rank::seventh));
    return boards_.white.men.contains(square) ? pushers | pawn_attacks(Color::white, square)
                                              : pushers;
  }

  // Writes the moves of one piece after another, and holds what they share in registers. Only
  // with `MayTakeOff` can the sign be minus, which costs an operation a move.
  template <bool MayTakeOff>
  class Walk {
   public:
    CHESSRULES_DETAIL_INLINE Walk(const LastMoves& moves, Bitboard open,
                                  Sign sign = Sign::plus) noexcept
        : no_check_(~moves.checks_.check),
          complement_(complement_for(sign)),
          boards_(moves.boards_),
          counter_(moves.counter_),
          observer_(moves.observer_),
          end_(counter_.end),
          open_(open),
          never_empty_(boards_.black.never_empty),
          sign_(sign) {}

    CHESSRULES_DETAIL_INLINE ~Walk() {
      counter_.end = end_;
      if (sign_ == Sign::minus) counter_.note_complements(written_);
    }

    CHESSRULES_DETAIL_INLINE void make_room() noexcept { end_ = counter_.make_room(end_); }

    // Only the moves that end on `touched` or pass over it.
    CHESSRULES_DETAIL_INLINE void add_pawn(Square from, Lanes movers,
                                           Bitboard touched = Bitboard::all()) noexcept {
      const Bitboard free = open_ - never_empty_;
      const Square ahead = offset(from, south);
      if (free.contains(ahead)) {
        const Lanes pushes = movers & boards_[ahead].empty;
        if (touched.contains(ahead)) add_pawn_move(from, ahead, pushes);
        const Bitboard twice = shift<south>(Bitboard(ahead)) & Bitboard(Rank::fifth) & free;
        if (!twice.empty() && touched.intersects(twice | Bitboard(ahead))) {
          const Square to = offset(ahead, south);
          add(from, to, legal(boards_[to], pushes & boards_[to].empty));
        }
      }
      for (const Square to :
           pawn_attacks(Color::black, from) & boards_.white.men & open_ & touched) {
        add_pawn_move(from, to, movers & ~(boards_[to].empty | boards_[to].black));
      }
      make_room();
    }

    CHESSRULES_DETAIL_INLINE void add_knight(Square from, Lanes movers,
                                             Bitboard touched = Bitboard::all()) noexcept {
      for (const Square to : knight_attacks(from) & open_ & touched) {
        add(from, to, legal(boards_[to], movers & ~boards_[to].black));
      }
      make_room();
    }

    // Straight and diagonal directions take turns, and a queen has them all.
    CHESSRULES_DETAIL_INLINE void add_slider(PieceType type, Square from, Lanes movers) noexcept {
      const Direction* direction = directions + (type == PieceType::bishop ? 1 : 0);
      const std::size_t stride = type == PieceType::queen ? 1 : 2;
      CHESSRULES_DETAIL_UNROLL(1)
      for (std::size_t at = 0; at < 8; at += stride) {
        add_ray(direction[at], from, direction[at].shift(Bitboard(from)), &boards_[from], movers);
      }
      make_room();
    }

    // The moves to `to` and beyond. `cell` is that of the square before.
    CHESSRULES_DETAIL_INLINE void add_ray(Direction direction, Square from, Bitboard to,
                                          const Cell* cell, Lanes movers) noexcept {
      const int step = direction.step;
      for (; to.intersects(open_); to = direction.shift(to - never_empty_)) {
        cell += step;
        add(from, *to.begin(), legal(*cell, movers & ~cell->black));
        movers &= cell->empty;
      }
    }

   private:
    // Those of `lanes` in which a move to the cell leaves no check.
    [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes legal(const Cell& to, Lanes lanes) const noexcept {
      return lanes & (no_check_ | to.check_mask);
    }

    CHESSRULES_DETAIL_INLINE void write(Lanes lanes) noexcept {
      *end_++ = MayTakeOff ? lanes ^ complement_ : lanes;
      ++written_;
    }

    CHESSRULES_DETAIL_INLINE void add(Square from, Square to, Lanes lanes) noexcept {
      write(lanes);
      observer_.move(from, to, lanes);
    }

    CHESSRULES_DETAIL_INLINE void add_pawn_move(Square from, Square to, Lanes lanes) noexcept {
      lanes = legal(boards_[to], lanes);
      if (rank_of(to) != Rank::first) return add(from, to, lanes);
      observer_.promotion(from, to, lanes);
      for (std::size_t choice = 0; choice < std::size(promotion_choices); ++choice) write(lanes);
    }

    Lanes no_check_;
    Lanes complement_;
    const Boards& boards_;
    LeafCounter& counter_;
    Observer& observer_;
    Lanes* end_;
    std::size_t written_ = 0;
    Bitboard open_;
    Bitboard never_empty_;
    Sign sign_;
  };

  const Boards& boards_;
  const Checks& checks_;
  LeafCounter& counter_;
  Observer& observer_;
};
