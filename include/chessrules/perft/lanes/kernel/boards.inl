// The boards of all the lanes after White's move, bit-sliced: for each square and each thing that
// may stand there, the set of lanes in which it does.

// The lanes in which a square has attackers.
struct Attack {
  Lanes once;  // Or more often.
  Lanes twice;

  CHESSRULES_DETAIL_INLINE void add(Lanes lanes) noexcept {
    twice |= once & lanes;
    once |= lanes;
  }
};

struct Cell {
  Lanes empty;  // Black's king is taken off, since it shields nothing from White.
  Lanes black;  // The kind is the same in every lane, and is in the summary.
  // Kept by Checks. Where the square has no black piece: one that moves here answers a check. Where
  // it has one: that is pinned. The two share a place to spare the stack.
  Lanes check_mask;
  // White's pieces: set where the summary has them, and sliders everywhere if it has any.
  Lanes straight;
  Lanes diagonal;
  Lanes pawn;
  Lanes knight;
  Lanes king;
  Attack attack;  // By White. Kept by KingDanger.
};

CHESSRULES_DETAIL_INLINE constexpr Lanes Cell::* sliders(Slide slide) noexcept {
  return slide == Slide::straight ? &Cell::straight : &Cell::diagonal;
}

// Takes back changes to sets of lanes, the latest first.
template <std::size_t MostChanges>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): `size_` says which are written.
class UndoLog {
 public:
  CHESSRULES_DETAIL_INLINE void set(Lanes& lanes, Lanes value) noexcept {
    const std::size_t at = size_++;
    places_[at] = &lanes;
    earlier_[at] = lanes;
    lanes = value;
  }

  CHESSRULES_DETAIL_INLINE void undo() noexcept {
    for (std::size_t at = std::exchange(size_, 0); at-- != 0;) *places_[at] = earlier_[at];
  }

 private:
  Lanes earlier_[MostChanges];
  Lanes* places_[MostChanges];
  std::size_t size_ = 0;
};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): each part is written before it is read.
struct Boards : WhiteMoves {
  Cell cells[64];
  WhiteSummary white;
  BlackSummary black;
  const Stems* stems;
  // White's moves that need something of the reply.
  Lanes blocked;       // A black piece must leave the path.
  Lanes needs_victim;  // It can only be a capture,
  Lanes lacks_victim;  // and a black piece must come to the target.

  Boards() = default;

  // The boards as they would be if Black passed instead of replying.
  CHESSRULES_DETAIL_NOINLINE explicit Boards(const Batch& batch) noexcept : stems(&batch.stems) {
    decode_all(batch);
    const PieceSets& arrivals = batch.arrivals;
    white = {stems->white_pieces() | arrivals, stems->white.somewhere() | arrivals.all(), {}, {}};
    black = stems->black_summary(arrivals.all());
    // Pawns and knights matter only where they attack a square to which Black's king may go in two
    // moves. Elsewhere they are just in the way.
    const Bitboard zone = king_zone(black);
    white.pawns &= attacks_of_pawns(Color::black, zone);
    for (const Square square : white.knights) {
      if (!knight_attacks(square).intersects(zone)) white.knights -= Bitboard(square);
    }
    const Bitboard castling_rooks =
        any(castling[0] | castling[1]) ? stems->white_castling_rooks() : Bitboard();
    for (const Square rook : castling_rooks)
      start_castling(CastlingPath(stems->white_castling_king, rook));
    move_men();
    place_pieces();
    for (const Square rook : castling_rooks)
      finish_castling(CastlingPath(stems->white_castling_king, rook));
    for (const Square to : (arrivals.pawns & Bitboard(Rank::fourth))) {
      white.double_steps |= any(double_step_to(to)) ? Bitboard(to) : Bitboard();
    }
    Cell& black_king = cells[index(black.king.first())];
    black_king.empty |= black_king.black;
  }

  CHESSRULES_DETAIL_INLINE Cell& operator[](Square square) noexcept { return cells[index(square)]; }

  CHESSRULES_DETAIL_INLINE const Cell& operator[](Square square) const noexcept {
    return cells[index(square)];
  }

  // Those of `lanes` in which all the `squares` are empty.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes all_empty(Bitboard squares,
                                                         Lanes lanes) const noexcept {
    for (const Square square : squares) lanes &= cells[index(square)].empty;
    return lanes;
  }

 private:
  // Which squares are empty, and which hold Black's men. The only white pieces on a path are those
  // that move.
  CHESSRULES_DETAIL_NOINLINE void move_men() noexcept {
    Lanes takes_white{};
    for (const Square square : ~stems->white.somewhere()) {
      Cell& cell = cells[index(square)];
      cell.empty = ~target_is(square);
      cell.black = cell.check_mask = Lanes{};
    }
    for (const Square square : stems->white.somewhere()) {
      const Lanes stays = lanes_of(stems->white[square]) & ~path_has(square);
      const Lanes target = target_is(square);
      takes_white |= stays & target;
      Cell& cell = cells[index(square)];
      cell.empty = ~(stays | target);
      cell.black = cell.check_mask = Lanes{};
    }
    Lanes crosses_black{};
    Lanes takes_black{};
    for (const Square square : black.all()) {
      const Lanes was_black = lanes_of(stems->black[square]);
      const Lanes target = target_is(square);
      crosses_black |= was_black & path_has(square);
      takes_black |= was_black & target;
      Cell& cell = cells[index(square)];
      cell.empty &= ~was_black;
      cell.black = was_black & ~target;
    }
    blocked = crosses_black;
    needs_victim = pawn_capture | takes_white;
    lacks_victim = needs_victim & ~takes_black;
  }

  CHESSRULES_DETAIL_NOINLINE void place_pieces() noexcept {
    // A ray reads every cell on its way.
    if (!(white.diagonal | white.straight).empty()) {
      for (const Square square : ~(white.diagonal & white.straight)) {
        cells[index(square)].straight = cells[index(square)].diagonal = Lanes{};
      }
    }
    place(&Cell::pawn, white.pawns, stems->pawns, pawn);
    place(&Cell::knight, white.knights, stems->knights, knight);
    place(&Cell::diagonal, white.diagonal, stems->diagonal, diagonal);
    place(&Cell::straight, white.straight, stems->straight, straight);
    place(&Cell::king, white.king, stems->king, king);
  }

  // Puts one kind of white piece on the boards, where the summary has it on `squares`.
  CHESSRULES_DETAIL_NOINLINE void place(Lanes Cell::* kind, Bitboard squares,
                                        const GroupBoard& before, const Lanes& arrives) noexcept {
    const Lanes arrivals = arrives;
    for (const Square square : squares - before.somewhere()) {
      cells[index(square)].*kind = target_is(square) & arrivals;
    }
    for (const Square square : (squares & before.somewhere())) {
      const Lanes target = target_is(square);
      const Lanes stays = lanes_of(before[square]) & ~(path_has(square) | target);
      cells[index(square)].*kind = stays | (target & arrivals);
    }
  }

  CHESSRULES_DETAIL_NOINLINE void start_castling(const CastlingPath& path) noexcept {
    const Lanes lanes = castling[index(side_of_rook(path.king, path.rook))];
    for (const Square square : path.must_be_empty() | Bitboard(path.king, path.rook)) {
      paths[index(square)] |= lanes;
    }
  }

  // So far it has lifted both pieces, and put down the king.
  CHESSRULES_DETAIL_NOINLINE void finish_castling(const CastlingPath& path) noexcept {
    const std::size_t side = index(side_of_rook(path.king, path.rook));
    const Lanes lanes = castling[side];
    if (!any(lanes)) return;
    Cell& landing = cells[index(path.rook_to)];
    landing.straight |= lanes;
    landing.empty &= ~lanes;
    // A black piece may stand there until the reply takes it away, and then another may take the
    // rook.
    landing.black &= ~lanes;
    black.always_black -= Bitboard(path.rook_to) - black.king;
    white.straight |= Bitboard(path.rook_to);
    white.men |= Bitboard(path.rook_to);
    white.castled_over[side] = path.king_walk() | Bitboard(path.king);
  }
};
