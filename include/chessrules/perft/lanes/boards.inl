// The boards of all the lanes after the second move, bit-sliced: for each square and each thing
// that may stand there, the set of lanes in which it does.

struct Cell {
  Lanes empty = Lanes{} - 1;  // In every lane. nvcc crashes on `~Lanes{}` here.
  Lanes black{};              // The kind is the same in every lane, and is in the Outline.
  // White's pieces.
  Lanes pawn{};
  Lanes knight{};
  Lanes diagonal{};
  Lanes straight{};
  Lanes king{};
  Lanes guarded{};  // By the king's presence, or its castling from or over this square.
  Lanes answers{};  // A black piece that moves here answers a check. Empty between counts.
};

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes slider_on(const Cell& cell) noexcept {
  return is_diagonal<Step> ? cell.diagonal : cell.straight;
}

CHESSRULES_DETAIL_INLINE Lanes load(const std::uint64_t* words, std::size_t place) noexcept {
  Lanes lanes;
  std::memcpy(&lanes, words + (place * width), sizeof lanes);
  return lanes;
}

CHESSRULES_DETAIL_INLINE void store(std::uint64_t* words, std::size_t place, Lanes lanes) noexcept {
  std::memcpy(words + (place * width), &lanes, sizeof lanes);
}

// One round of delta swaps among eight rows that are `Distance / Apart` rows of the matrix apart.
template <unsigned Distance, std::size_t Apart>
CHESSRULES_DETAIL_INLINE void swap_quarters(Lanes (&rows)[8]) noexcept {
  constexpr std::uint64_t lower = ~std::uint64_t{0} / ((std::uint64_t{1} << Distance) + 1);
  CHESSRULES_DETAIL_UNROLL(8)
  for (std::size_t row = 0; row < 8; ++row) {
    if ((row & Apart) != 0) continue;
    const Lanes change = ((rows[row] >> Distance) ^ rows[row + Apart]) & lower;
    rows[row] ^= change << Distance;
    rows[row + Apart] ^= change;
  }
}

// Three of a transposition's six rounds, on eight rows at a time so that they stay in registers.
template <unsigned Stride>
CHESSRULES_DETAIL_INLINE void transpose_by(std::uint64_t* words) noexcept {
  for (std::size_t group = 0; group < 8; ++group) {
    const std::size_t first = group * (8 / Stride);
    Lanes rows[8];
    CHESSRULES_DETAIL_UNROLL(8)
    for (std::size_t row = 0; row < 8; ++row) rows[row] = load(words, first + (row * Stride));
    swap_quarters<4 * Stride, 4>(rows);
    swap_quarters<2 * Stride, 2>(rows);
    swap_quarters<Stride, 1>(rows);
    CHESSRULES_DETAIL_UNROLL(8)
    for (std::size_t row = 0; row < 8; ++row) store(words, first + (row * Stride), rows[row]);
  }
}

// Turns a word for each lane into a set of lanes for each bit. It transposes `width` matrices of 64
// by 64 bits at once, so the lanes come out in another order, which is of no matter.
CHESSRULES_DETAIL_NOINLINE inline void transpose(std::uint64_t* words) noexcept {
  transpose_by<8>(words);
  transpose_by<1>(words);
}

struct Boards {
  Cell cells[64];
  Outline outline;
  const Batch* batch;
  // The second moves that need something of the reply.
  Lanes blocked{};       // A black piece must leave the path.
  Lanes needs_victim{};  // It can only be a capture,
  Lanes lacks_victim{};  // and a black piece must come to the target.

  // The boards as they would be if Black passed instead of replying.
  CHESSRULES_DETAIL_INLINE explicit Boards(Batch& lanes) noexcept : batch(&lanes) {
    transpose(lanes.paths);
    transpose(lanes.facts);

    outline.black = kinds_of(lanes.board, Color::black);
    outline.white = kinds_of(lanes.arrivals);
    const Bitboard targets = all_of(outline.white);
    outline.never_empty = lanes.board.of(Color::black);
    outline.castling_rooks = lanes.castlers & lanes.board.of(Color::black, PieceType::rook);
    place_first_moves();
    outline.always_black = outline.never_empty - targets;
    outline.guarded = outline.white.king;
    play_second_moves();
    finish_castlings();
    for (const Square to : (outline.white.pawns & Bitboard(Rank::fourth))) {
      if (any(double_step_to(to))) outline.double_steps |= Bitboard(to);
    }
  }

  CHESSRULES_DETAIL_INLINE Cell& operator[](Square square) noexcept { return cells[index(square)]; }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes fact(Fact fact,
                                                    std::size_t which = 0) const noexcept {
    return load(batch->facts, place_of(fact, which));
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes path_has(Square square) const noexcept {
    return load(batch->paths, index(square));
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes target_is(Square square) const noexcept {
    return fact(Fact::to_file, index(square) % 8) & fact(Fact::to_rank, index(square) / 8);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes double_step_to(Square to) const noexcept {
    return fact(Fact::pawn) & target_is(to) & path_has(offset(to, -16));
  }

 private:
  CHESSRULES_DETAIL_INLINE void toggle(Lanes Cell::* kind, Bitboard squares, Lanes lanes) noexcept {
    for (const Square square : squares) cells[index(square)].*kind ^= lanes;
  }

  // Toggles, in `lanes`, what differs between two boards, and widens the outline to the second.
  CHESSRULES_DETAIL_INLINE void change(const Placement& before, const Placement& after,
                                       Lanes lanes) noexcept {
    const Kinds was = kinds_of(before, Color::white);
    const Kinds now = kinds_of(after, Color::white);
    toggle(&Cell::black, before.of(Color::black) ^ after.of(Color::black), lanes);
    toggle(&Cell::pawn, was.pawns ^ now.pawns, lanes);
    toggle(&Cell::knight, was.knights ^ now.knights, lanes);
    toggle(&Cell::diagonal, was.diagonal ^ now.diagonal, lanes);
    toggle(&Cell::straight, was.straight ^ now.straight, lanes);
    toggle(&Cell::king, was.king ^ now.king, lanes);
    outline.white.pawns |= now.pawns;
    outline.white.knights |= now.knights;
    outline.white.diagonal |= now.diagonal;
    outline.white.straight |= now.straight;
    outline.white.king |= now.king;
  }

  CHESSRULES_DETAIL_INLINE void place_first_moves() noexcept {
    Lanes used{};
    for (std::size_t first = 0; first < batch->first_move_count; ++first) {
      const Placement& after = batch->first_moves[first].board;
      change(batch->board, after, fact(Fact::first_move, first));
      used |= fact(Fact::first_move, first);
      outline.never_empty &= after.of(Color::black);
    }
    change(Placement{}, batch->board, used);
  }

  CHESSRULES_DETAIL_INLINE void play_second_moves() noexcept {
    Lanes takes_black{};
    Lanes takes_white{};
    for (const Square square : all_of(outline.white) | all_of(outline.black)) {
      Cell& cell = cells[index(square)];
      const Lanes path = path_has(square);
      const Lanes target = target_is(square);
      const Lanes white = cell.pawn | cell.knight | cell.diagonal | cell.straight | cell.king;
      blocked |= cell.black & path;
      takes_black |= cell.black & target;
      takes_white |= white & target & ~path;
      // The only white pieces on a path are those that move.
      const Lanes stays = ~(path | target);
      cell.pawn = (cell.pawn & stays) | (target & fact(Fact::pawn));
      cell.knight = (cell.knight & stays) | (target & fact(Fact::knight));
      cell.diagonal = (cell.diagonal & stays) | (target & fact(Fact::diagonal));
      cell.straight = (cell.straight & stays) | (target & fact(Fact::straight));
      cell.king = (cell.king & stays) | (target & fact(Fact::king));
      cell.guarded = cell.king;
      cell.empty = ~(cell.black | target | (white & stays));
      cell.black &= ~target;
    }
    needs_victim = fact(Fact::pawn_capture) | takes_white;
    lacks_victim = needs_victim & ~takes_black;
  }

  // So far a castling has lifted both pieces, and put down the king.
  CHESSRULES_DETAIL_INLINE void finish_castlings() noexcept {
    const Placement& board = batch->board;
    for (const Square rook : batch->castlers & board.of(Color::white, PieceType::rook)) {
      const CastlingPath path(board.king(Color::white), rook);
      const Lanes lanes = fact(Fact::castling, index(side_of_rook(path.king, rook)));
      if (!any(lanes)) continue;
      cells[index(path.rook_to)].straight |= lanes;
      cells[index(path.rook_to)].empty &= ~lanes;
      // A black piece may stand there until the reply takes it away.
      cells[index(path.rook_to)].black &= ~lanes;
      outline.white.straight |= Bitboard(path.rook_to);
      const Bitboard walk = path.king_walk() | Bitboard(path.king);
      for (const Square square : walk) cells[index(square)].guarded |= lanes;
      outline.guarded |= walk;
    }
  }
};

// std::exchange() would pass a vector out of the target region.
CHESSRULES_DETAIL_INLINE Lanes replace(Lanes& lanes, Lanes others) noexcept {
  const Lanes old = lanes;
  lanes = others;
  return old;
}
