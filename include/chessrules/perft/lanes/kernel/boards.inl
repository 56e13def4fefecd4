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
  Lanes empty;    // Black's king is taken off, since it shields nothing from White.
  Lanes black;    // The kind is the same in every lane, and is in the outline.
  Lanes answers;  // A black piece that moves here answers a check. Kept by Checks.
  // White's pieces: set where the outline has them, and sliders everywhere if it has any.
  Lanes straight;
  Lanes diagonal;
  Lanes pawn;
  Lanes knight;
  Lanes king;
  Attack attack;  // By White. Kept by Dangers.
};

// By Ray::slant().
inline constexpr Lanes Cell::* sliders[] = {&Cell::straight, &Cell::diagonal};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): each part is written before it is read.
struct Boards {
  Cell cells[64];
  WhiteOutline white;
  BlackOutline black;
  const Batch* batch;
  alignas(Lanes) std::uint64_t facts[16 * width];
  Lanes to_file[8];
  Lanes to_rank[8];
  Lanes used;
  // White's moves that need something of the reply.
  Lanes blocked;       // A black piece must leave the path.
  Lanes needs_victim;  // It can only be a capture,
  Lanes lacks_victim;  // and a black piece must come to the target.

  Boards() = default;

  // The boards as they would be if Black passed instead of replying.
  CHESSRULES_DETAIL_NOINLINE explicit Boards(Batch& lanes) noexcept : batch(&lanes) {
    transpose(lanes.paths);
    transpose_16_bits(lanes.facts, facts);
    decode_targets(0, to_file);
    decode_targets(3, to_rank);
    used = fact(Fact::pawn) | fact(Fact::knight) | fact(Fact::diagonal) | fact(Fact::straight) |
           fact(Fact::king);

    const Stems& stems = lanes.stems;
    const Kinds& arrivals = lanes.arrivals;
    white = {stems.white_kinds() | arrivals, {}, {}};
    black = stems.black_outline(arrivals.all());
    play_white_moves();
    if (stems.castlers.intersects(home_rank(Color::white))) finish_castlings();
    for (const Square to : arrivals.pawns& Bitboard(Rank::fourth)) {
      white.double_steps |= any(double_step_to(to)) ? Bitboard(to) : Bitboard();
    }
    Cell& king = cells[index(black.king.first())];
    king.empty |= king.black;
  }

  CHESSRULES_DETAIL_INLINE Cell& operator[](Square square) noexcept { return cells[index(square)]; }

  CHESSRULES_DETAIL_INLINE const Cell& operator[](Square square) const noexcept {
    return cells[index(square)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes fact(Fact fact,
                                                    std::size_t which = 0) const noexcept {
    return load(facts, place_of(fact, which));
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes path_has(Square square) const noexcept {
    return load(batch->paths, index(square));
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes target_is(Square square) const noexcept {
    return to_file[index(square) % 8] & to_rank[index(square) / 8];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes double_step_to(Square to) const noexcept {
    return fact(Fact::pawn) & target_is(to) & path_has(offset(to, -16));
  }

  // Those of `lanes` in which all the `squares` are empty.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes all_empty(Bitboard squares,
                                                         Lanes lanes) const noexcept {
    for (const Square square : squares) lanes &= cells[index(square)].empty;
    return lanes;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE PieceType black_type_at(Square square) const noexcept {
    if (black.pawns.contains(square)) return PieceType::pawn;
    if (black.knights.contains(square)) return PieceType::knight;
    if (black.king.contains(square)) return PieceType::king;
    if (!black.straight.contains(square)) return PieceType::bishop;
    return black.diagonal.contains(square) ? PieceType::queen : PieceType::rook;
  }

 private:
  // By each number that three bits of the target may spell, from `first` on, the lanes that do.
  CHESSRULES_DETAIL_NOINLINE void decode_targets(std::size_t first,
                                                 Lanes* by_number) const noexcept {
    by_number[0] = ~Lanes{};
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t number = 1; number < 8; ++number) {
      const auto bit = static_cast<std::size_t>(highest_bit(number));
      Lanes& without = by_number[number - (std::size_t{1} << bit)];
      by_number[number] = without & fact(Fact::target, first + bit);
      without ^= by_number[number];
    }
  }

  // Puts one kind of white piece on the boards, where the outline has it on `squares`. The only
  // white pieces on a path are those that move.
  CHESSRULES_DETAIL_NOINLINE void place(Lanes Cell::* kind, Bitboard squares, const Plane& before,
                                        Fact arrives) noexcept {
    const Lanes arrivals = fact(arrives);
    for (const Square square : squares) {
      const Lanes target = target_is(square);
      const Lanes stays = lanes_of(before[square]) & ~(path_has(square) | target);
      cells[index(square)].*kind = stays | (target & arrivals);
    }
    // A ray reads every cell on its way.
    if (squares.empty() || (kind != &Cell::straight && kind != &Cell::diagonal)) return;
    for (const Square square : ~squares) cells[index(square)].*kind = Lanes{};
  }

  CHESSRULES_DETAIL_INLINE void play_white_moves() noexcept {
    const Stems& stems = batch->stems;
    Lanes crosses_black{};
    Lanes takes_black{};
    Lanes takes_white{};
    const Bitboard touched = white.all() | black.all();
    for (const Square square : ~touched) {
      Cell& cell = cells[index(square)];
      cell.empty = ~Lanes{};
      cell.black = cell.answers = Lanes{};
    }
    for (const Square square : touched) {
      const Lanes was_white = lanes_of(stems.white[square]);
      const Lanes was_black = lanes_of(stems.black[square]);
      const Lanes path = path_has(square);
      const Lanes target = target_is(square);
      crosses_black |= was_black & path;
      takes_black |= was_black & target;
      takes_white |= was_white & target & ~path;
      Cell& cell = cells[index(square)];
      cell.empty = ~(was_black | target | (was_white & ~path));
      cell.black = was_black & ~target;
      cell.answers = Lanes{};
    }
    blocked = crosses_black;
    needs_victim = fact(Fact::pawn_capture) | takes_white;
    lacks_victim = needs_victim & ~takes_black;

    place(&Cell::pawn, white.pawns, stems.pawns, Fact::pawn);
    place(&Cell::knight, white.knights, stems.knights, Fact::knight);
    place(&Cell::diagonal, white.diagonal, stems.diagonal, Fact::diagonal);
    place(&Cell::straight, white.straight, stems.straight, Fact::straight);
    place(&Cell::king, white.king, stems.king, Fact::king);
  }

  // So far a castling has lifted both pieces, and put down the king.
  CHESSRULES_DETAIL_NOINLINE void finish_castlings() noexcept {
    const Stems& stems = batch->stems;
    const Bitboard castlers = stems.castlers & home_rank(Color::white);
    const Square king = stems.white_castling_king;
    for (const Square rook : castlers - Bitboard(king)) {
      const CastlingPath path(king, rook);
      const std::size_t side = index(side_of_rook(king, rook));
      const Lanes lanes = fact(Fact::castling, side);
      if (!any(lanes)) continue;
      Cell& landing = cells[index(path.rook_to)];
      landing.straight |= lanes;
      landing.empty &= ~lanes;
      // A black piece may stand there until the reply takes it away.
      landing.black &= ~lanes;
      white.straight |= Bitboard(path.rook_to);
      white.castled_over[side] = path.king_walk() | Bitboard(king);
    }
  }
};
