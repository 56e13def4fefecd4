// Counts Black's legal moves in a set of lanes. A move is one set: the lanes in which it is legal.

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): pins are written before they are read.
class LastMoves {
 public:
  CHESSRULES_DETAIL_INLINE LastMoves(Boards& boards, const Outline& outline,
                                     FindingCache& attacks) noexcept
      : boards_(boards),
        attacks_(attacks),
        cells_(boards.cells),
        outline_(outline),
        black_(outline.black),
        king_(*outline.black.king.begin()) {}

  CHESSRULES_DETAIL_INLINE Lanes count(Lanes lanes) noexcept {
    find_checks_and_pins(lanes);
    const Lanes movers = lanes & ~double_check_;
    Lanes moves = count_pieces(Bitboard::all(), ~outline_.always_black, movers);
    // Those of pinned pieces were counted too, so the ones that leave the line come off again.
    for (std::size_t at = 0; at < pin_count_; ++at) {
      const Pin& pin = pins_[at];
      moves -= count_pieces(Bitboard(pin.square),
                            ~(outline_.always_black | line_through(king_, pin.square)),
                            movers & pin.lanes);
    }
    for (const Square square : answered_) boards_[square].answers = Lanes{};
    return moves + add_up(count_king(lanes) + count_en_passant(lanes));
  }

 private:
  struct Pin {
    Lanes lanes;
    Square square;
  };

  CHESSRULES_DETAIL_INLINE void find_checks_and_pins(Lanes lanes) noexcept {
    const Kinds& white = outline_.white;
    for (const Square from : pawn_attacks(Color::black, king_) & white.pawns) {
      add_leaper_check(from, boards_[from].pawn);
    }
    for (const Square from : knight_attacks(king_) & white.knights) {
      add_leaper_check(from, boards_[from].knight);
    }
    look_along<1>(lanes);
    look_along<-1>(lanes);
    look_along<8>(lanes);
    look_along<-8>(lanes);
    look_along<7>(lanes);
    look_along<-7>(lanes);
    look_along<9>(lanes);
    look_along<-9>(lanes);
  }

  CHESSRULES_DETAIL_INLINE void add_check(Lanes lanes) noexcept {
    double_check_ |= check_ & lanes;
    check_ |= lanes;
  }

  CHESSRULES_DETAIL_INLINE void add_leaper_check(Square from, Lanes lanes) noexcept {
    add_check(lanes);
    boards_[from].answers = lanes;
    answered_ |= Bitboard(from);
  }

  template <int Step>
  CHESSRULES_DETAIL_INLINE void look_along(Lanes lanes) noexcept {
    const Bitboard whole = rays<Step>.from[index(king_)];
    if (!whole.intersects(sliders<Step>(outline_.white))) return;
    const Bitboard solid = outline_.never_empty;
    const Bitboard ray = up_to_first<Step>(whole, solid - up_to_first<Step>(whole, solid));
    const Bitboard suspects = ray & sliders<Step>(outline_.white);
    if (suspects.empty()) return;

    // Inward from the farthest slider: where an attack arrives, and where it does through one
    // piece.
    const Square last = farthest<Step>(suspects);
    const Cell* cell = cells_ + index(last);
    Lanes checks = slider_on<Step>(*cell);
    Lanes pins{};
    for (cell -= Step; cell != cells_ + index(king_); cell -= Step) {
      pins = (pins & cell->empty) | (checks & cell->black);
      checks = (checks & cell->empty) | slider_on<Step>(*cell);
    }
    checks &= lanes;
    pins &= lanes;

    const Bitboard inside = between(king_, last);
    if (any(checks)) {
      add_check(checks);
      answered_ |= inside | suspects;
      for (Cell* next = cells_ + index(king_); next != cells_ + index(last);
           checks &= next->empty) {
        next += Step;
        next->answers |= checks;
      }
    }
    // The pinned piece is the first of Black's that is still there.
    for (Bitboard rest = inside & all_of(black_); any(pins);) {
      const Square square = farthest<-Step>(rest);
      pins_[pin_count_++] = {pins & boards_[square].black, square};
      pins &= ~boards_[square].black;
      rest -= Bitboard(square);
    }
  }

  // Those of `lanes` in which a move to the cell leaves no check.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes count_to(const Cell& to,
                                                        Lanes lanes) const noexcept {
    return count_lanes(lanes & (~check_ | to.answers));
  }

  // The moves of `pieces`, but for the king, whose every step is onto `open`.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Lanes count_pieces(Bitboard pieces, Bitboard open,
                                                              Lanes lanes) const noexcept {
    Lanes moves = count_pawns(black_.pawns & pieces, open, lanes);
    for (const Square from : black_.knights& pieces) {
      const Lanes movers = lanes & cells_[index(from)].black;
      Lanes counts{};
      for (const Square to : knight_attacks(from) & open) {
        counts += count_to(cells_[index(to)], movers & ~cells_[index(to)].black);
      }
      moves += add_up(counts);
    }
    for (const Square from : black_.diagonal& pieces)
      moves += count_slider<7, 9>(from, open, lanes);
    for (const Square from : black_.straight& pieces)
      moves += count_slider<1, 8>(from, open, lanes);
    return moves;
  }

  template <int One, int Other>
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes count_slider(Square from, Bitboard open,
                                                            Lanes lanes) const noexcept {
    const Lanes movers = lanes & cells_[index(from)].black;
    return add_up(count_ray<One>(from, open, movers) + count_ray<-One>(from, open, movers) +
                  count_ray<Other>(from, open, movers) + count_ray<-Other>(from, open, movers));
  }

  template <int Step>
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes count_ray(Square from, Bitboard open,
                                                         Lanes movers) const noexcept {
    Lanes counts{};
    const Cell* cell = cells_ + index(from);
    for (Bitboard to = shift<Step>(Bitboard(from)); to.intersects(open);
         to = shift<Step>(to - outline_.never_empty)) {
      cell += Step;
      counts += count_to(*cell, movers & ~cell->black);
      movers &= cell->empty;
    }
    return counts;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes count_pawns(Bitboard pawns, Bitboard open,
                                                           Lanes lanes) const noexcept {
    constexpr Bitboard promoters(Rank::second);
    Lanes moves = count_pawn_moves(pawns - promoters, open, lanes);
    if (pawns.intersects(promoters)) moves += count_pawn_moves(pawns & promoters, open, lanes) << 2;
    return moves;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes count_pawn_moves(Bitboard pawns, Bitboard open,
                                                                Lanes lanes) const noexcept {
    const Bitboard free = open - outline_.never_empty;
    const Bitboard single = shift<-8>(pawns) & free;
    const Bitboard victims = open & all_of(outline_.white);
    Lanes moves{};
    for (const Square square : single) {
      const Cell* const to = cells_ + index(square);
      moves += add_up(count_to(*to, lanes & to[8].black & to->empty));
    }
    Lanes counts{};
    for (const Square square : shift<-8>(single & Bitboard(Rank::sixth)) & free) {
      const Cell* const to = cells_ + index(square);
      counts += count_to(*to, lanes & to[16].black & to[8].empty & to->empty);
    }
    for (const Square square : shift<-7>(pawns) & victims) {
      const Cell* const to = cells_ + index(square);
      moves += add_up(count_to(*to, lanes & to[7].black & ~(to->empty | to->black)));
    }
    for (const Square square : shift<-9>(pawns) & victims) {
      const Cell* const to = cells_ + index(square);
      moves += add_up(count_to(*to, lanes & to[9].black & ~(to->empty | to->black)));
    }
    return moves + add_up(counts);
  }

  // The king does not shield a square from the attack that it flees.
  CHESSRULES_DETAIL_INLINE Lanes count_king(Lanes lanes) noexcept {
    const Bitboard solid = outline_.never_empty - black_.king;
    const Lanes was_empty =
        replace(boards_[king_].empty, boards_[king_].empty | boards_[king_].black);
    const Bitboard changed = outline_.changed;
    Lanes counts{};
    for (const Square to : king_attacks(king_) - outline_.always_black) {
      const Lanes attacked =
          attacks_.has(to, changed)
              ? attacks_[to]
              : attacks_.offer(to, changed, attacked_by_white(cells_, outline_.white, solid, to));
      counts += count_lanes(lanes & ~(boards_[to].black | attacked));
    }
    for (const Square rook : outline_.castling_rooks) {
      counts += count_lanes(may_castle(CastlingPath(king_, rook), lanes & ~check_));
    }
    boards_[king_].empty = was_empty;
    return counts;
  }

  // Nor does the rook shield the king's walk, which matters in Chess960.
  CHESSRULES_DETAIL_INLINE Lanes may_castle(const CastlingPath& path, Lanes lanes) noexcept {
    if (path.must_be_empty().intersects(outline_.never_empty)) return Lanes{};
    Cell& rook = boards_[path.rook];
    lanes &= rook.black;
    for (const Square square : path.must_be_empty()) lanes &= boards_[square].empty;
    if (!any(lanes)) return lanes;
    const Lanes was_empty = replace(rook.empty, ~Lanes{});
    const Bitboard solid = outline_.never_empty - Bitboard(path.king, path.rook);
    for (const Square square : path.king_walk()) {
      lanes &= ~attacked_by_white(cells_, outline_.white, solid, square).lanes;
    }
    rook.empty = was_empty;
    return lanes;
  }

  // Two pawns leave a rank at once, which no pin describes, so each capture is tried.
  CHESSRULES_DETAIL_INLINE Lanes count_en_passant(Lanes lanes) noexcept {
    Lanes counts{};
    const Bitboard beside_a_pawn = shift<1>(black_.pawns) | shift<-1>(black_.pawns);
    for (const Square victim : outline_.double_steps& beside_a_pawn) {
      const Square to = offset(victim, -8);
      for (const Square from : pawn_attacks(Color::white, to) & black_.pawns) {
        const Lanes takes = lanes & boards_.double_step_to(victim) & boards_[from].black;
        if (!any(takes)) continue;
        const Lanes from_empty = replace(boards_[from].empty, ~Lanes{});
        const Lanes to_empty = replace(boards_[to].empty, Lanes{});
        const Lanes victim_empty = replace(boards_[victim].empty, ~Lanes{});
        const Lanes victim_pawn = replace(boards_[victim].pawn, Lanes{});
        const Bitboard solid = outline_.never_empty - Bitboard(from);
        counts +=
            count_lanes(takes & ~attacked_by_white(cells_, outline_.white, solid, king_).lanes);
        boards_[from].empty = from_empty;
        boards_[to].empty = to_empty;
        boards_[victim].empty = victim_empty;
        boards_[victim].pawn = victim_pawn;
      }
    }
    return counts;
  }

  Boards& boards_;
  FindingCache& attacks_;  // By White, with Black's king off the board.
  Cell* cells_;
  const Outline& outline_;
  const Kinds& black_;
  Square king_;
  Bitboard answered_;  // The cells whose `answers` must be emptied again.
  Lanes check_{};
  Lanes double_check_{};
  std::size_t pin_count_ = 0;
  Pin pins_[27];  // The most squares that lie in line with one.
};
