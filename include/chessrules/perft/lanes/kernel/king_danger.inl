// In which lanes White attacks the squares to which Black's king might go.

// Where a white slider on `ray`, no farther off than `last`, attacks the ray's square `square`.
CHESSRULES_DETAIL_INLINE Lanes sliding_attack(const Boards& boards, const Ray& ray, Square last,
                                              Square square) noexcept {
  Lanes Cell::* const slider = sliders(ray.slide());
  const int step = ray.step();
  const Cell* cell = &boards[last];
  Lanes attack = cell->*slider;
  for (cell -= step; cell != &boards[square]; cell -= step) {
    attack = (attack & cell->empty) | cell->*slider;
  }
  return attack;
}

// Keeps Cell::attack. A black piece that is lifted can only uncover attacks, and one that is put
// down can only stop them, so neither needs them all found again.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the logs start empty.
class KingDanger {
 public:
  CHESSRULES_DETAIL_NOINLINE void find(Boards& boards, Bitboard squares) noexcept {
    const WhiteSummary& white = boards.white;
    for (const Square square : squares) {
      Attack attack{};
      add_leapers(boards, &Cell::pawn, pawn_attacks(Color::black, square) & white.pawns, attack);
      add_leapers(boards, &Cell::knight, knight_attacks(square) & white.knights, attack);
      add_leapers(boards, &Cell::king, king_attacks(square) & white.king, attack);
      boards[square].attack.once = attack.once;
      boards[square].attack.twice = attack.twice;
    }
    for (Bitboard& lines : lines_) lines = {};
    add_sliders(boards, Slide::straight, squares);
    add_sliders(boards, Slide::diagonal, squares);
  }

  // Notes what the attacks on `squares`, which have just been found, depend on. A piece may then be
  // lifted and put down.
  CHESSRULES_DETAIL_NOINLINE void note_lines_to(const Boards& boards, Bitboard squares) noexcept {
    for (const Square square : squares) {
      Bitboard lines = (pawn_attacks(Color::black, square) & boards.white.pawns) |
                       (knight_attacks(square) & boards.white.knights);
      for (std::size_t direction = 0; direction < 8; ++direction) {
        lines |= lines_[direction] & Bitboard(ray_tables.squares[direction ^ 4U][index(square)]);
      }
      lines_to_[index(square)] = lines;
    }
  }

  // Adds the attacks on `squares` that a black piece stopped until it left `from` in `lanes`.
  CHESSRULES_DETAIL_INLINE void uncover(Boards& boards, Square from, const Lanes& lanes,
                                        Bitboard squares) noexcept {
    depends_on_ = {};
    for (const Square square : squares) depends_on_ |= lines_to_[index(square)];
    if (depends_on_.contains(from))
      change_attacks_through(boards, from, lanes, squares, Sign::plus);
  }

  CHESSRULES_DETAIL_INLINE void undo_uncover() noexcept { uncovered_.undo(); }

  // Takes off the attacks on `squares` that a black piece would stop if it were put on `to` in the
  // lanes `present`. It takes the attacker, or stands in its way.
  CHESSRULES_DETAIL_INLINE void interpose(Boards& boards, Square to, const Lanes& present,
                                          Bitboard squares) noexcept {
    if (!depends_on_.contains(to)) return;
    const Cell& cell = boards[to];
    if (boards.white.pawns.contains(to)) {
      for (const Square square : pawn_attacks(Color::white, to) & squares) {
        stop(boards[square].attack, cell.pawn & present);
      }
    }
    if (boards.white.knights.contains(to)) {
      for (const Square square : knight_attacks(to) & squares) {
        stop(boards[square].attack, cell.knight & present);
      }
    }
    change_attacks_through(boards, to, present, squares, Sign::minus);
  }

  CHESSRULES_DETAIL_INLINE void undo_interpose() noexcept { stopped_.undo(); }

 private:
  CHESSRULES_DETAIL_INLINE void stop(Attack& attack, Lanes lanes) noexcept {
    stopped_.set(attack.once, attack.once & (attack.twice | ~lanes));
  }

  // Adds or stops the attacks on `squares` that sliders make from or through `middle`.
  CHESSRULES_DETAIL_NOINLINE void change_attacks_through(Boards& boards, Square middle,
                                                         const Lanes& lanes, Bitboard squares,
                                                         Sign sign) noexcept {
    const Bitboard in_sight = queen_attacks(middle, boards.black.shields());
    for (Bitboard rest = squares & in_sight; !rest.empty();) {
      const Ray ray(middle, *rest.begin());
      Bitboard targets = rest & ray.squares();
      rest -= targets;
      const Ray back = ray.reversed(middle);
      const Bitboard sources =
          ((back.squares() & in_sight) | Bitboard(middle)) & boards.white.sliders(ray.slide());
      if (sources.empty()) continue;
      const Square first = back.farthest(sources);
      if (sign == Sign::plus) depends_on_ |= between(first, ray.farthest(targets)) | sources;
      Square square = offset(middle, ray.step());
      Lanes attacks = lanes & sliding_attack(boards, back, first, square);
      for (; !targets.empty(); square = offset(square, ray.step())) {
        Attack& attack = boards[square].attack;
        if (targets.contains(square) && sign == Sign::minus) stop(attack, attacks);
        if (targets.contains(square) && sign == Sign::plus) {
          uncovered_.set(attack.twice, attack.twice | (attack.once & attacks));
          uncovered_.set(attack.once, attack.once | attacks);
        }
        targets -= Bitboard(square);
        attacks &= boards[square].empty;
      }
    }
  }

  CHESSRULES_DETAIL_INLINE void add_leapers(const Boards& boards, Lanes Cell::* kind,
                                            Bitboard squares, Attack& attack) noexcept {
    for (const Square square : squares) attack.add(boards[square].*kind);
  }

  // Walks each line once for all the `squares` on it.
  CHESSRULES_DETAIL_NOINLINE void add_sliders(Boards& boards, Slide slide,
                                              Bitboard squares) noexcept {
    const Bitboard sources = boards.white.sliders(slide);
    if (sources.empty()) return;
    Lanes Cell::* const slider = sliders(slide);
    const Bitboard open = ~boards.black.shields();
    CHESSRULES_DETAIL_UNROLL(1)
    for (auto direction = static_cast<std::size_t>(slide); direction < 8; direction += 2) {
      const Direction& onward = directions[direction];
      const Direction& back = directions[direction ^ 4U];
      const Bitboard reached = onward.fill(sources, open);
      const Bitboard in_sight = back.shift(back.fill(squares, open));
      const Bitboard lines = reached & in_sight;
      // The shield that ends a line matters too.
      lines_[direction] = lines | (onward.shift(reached) & in_sight);
      const int step = onward.step;
      for (Square square : lines - onward.shift(lines)) {
        Cell* cell = &boards[square];
        for (Lanes attack = cell->*slider;; attack = (attack & cell->empty) | cell->*slider) {
          square = offset(square, step);
          cell += step;
          if (squares.contains(square)) cell->attack.add(attack);
          if (!lines.contains(square)) break;
        }
      }
    }
  }

  // A king's steps and walks have 11 squares at most. A pawn attacks 2 of them, and a knight 4.
  UndoLog<2 * 11> uncovered_;
  UndoLog<11 + 2 + 4> stopped_;
  // The squares from or through which an attack may come: by its direction, and by its target.
  Bitboard lines_[8];
  Bitboard lines_to_[64];
  Bitboard depends_on_;  // Those of all the targets that matter while a piece is lifted.
};
