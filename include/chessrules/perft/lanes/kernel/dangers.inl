// In which lanes White attacks the squares to which Black's king might go.

// Where a white slider on `ray`, no farther off than `last`, attacks the ray's square `square`.
CHESSRULES_DETAIL_INLINE Lanes sliding_attack(const Boards& boards, const Ray& ray, Square last,
                                              Square square) noexcept {
  Lanes Cell::* const slider = sliders[ray.slant()];
  const int step = ray.step();
  const Cell* cell = &boards[last];
  Lanes attack = cell->*slider;
  for (cell -= step; cell != &boards[square]; cell -= step) {
    attack = (attack & cell->empty) | cell->*slider;
  }
  return attack;
}

// Keeps Cell::attack.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): each part is written before it is read.
class Dangers {
 public:
  CHESSRULES_DETAIL_INLINE void find(Boards& boards, Bitboard squares) noexcept {
    if (!(squares - known_).empty()) find_afresh(boards, squares);
  }

  // To be called whenever what stands on `square` changes.
  CHESSRULES_DETAIL_INLINE void forget(Square square) noexcept {
    if (depends_on_.contains(square)) forget();
  }

  CHESSRULES_DETAIL_INLINE void forget() noexcept { known_ = {}; }

  // Takes off the attacks on `squares`, which are known, that a black piece would stop if it were
  // put on `to` in the lanes `present`. It takes the attacker, or stands in its way.
  CHESSRULES_DETAIL_INLINE void interpose(Boards& boards, Square to, Lanes present,
                                          Bitboard squares) noexcept {
    if (!depends_on_.contains(to)) return;
    const Cell& cell = boards[to];
    for (const Square square : pawn_attacks(Color::white, to) & squares) {
      if (boards.white.pawns.contains(to)) stop(boards[square], cell.pawn & present);
    }
    if (boards.white.knights.contains(to)) {
      for (const Square square : knight_attacks(to) & squares) {
        stop(boards[square], cell.knight & present);
      }
    }
    const Bitboard straights = straight_flow_.contains(to) ? rook_reach(to) : Bitboard();
    const Bitboard diagonals = diagonal_flow_.contains(to) ? bishop_reach(to) : Bitboard();
    for (Bitboard rest = squares & (straights | diagonals); !rest.empty();) {
      const Ray ray(to, *rest.begin());
      Bitboard targets = rest & ray.squares();
      rest -= targets;
      const Bitboard flow = flows_[ray.direction()];
      if (!flow.contains(to)) continue;
      const Ray back = ray.reversed(to);
      const Square first = back.farthest((back.squares() & flow) | Bitboard(to));
      Square square = offset(to, ray.step());
      Lanes stopped = present & sliding_attack(boards, back, first, square);
      for (;; square = offset(square, ray.step())) {
        if (targets.contains(square)) stop(boards[square], stopped);
        targets -= Bitboard(square);
        if (targets.empty()) break;
        stopped &= boards[square].empty;
      }
    }
  }

  // Undoes interpose().
  CHESSRULES_DETAIL_INLINE void withdraw() noexcept {
    for (; change_count_ != 0; --change_count_) {
      *changed_[change_count_ - 1] = earlier_[change_count_ - 1];
    }
  }

 private:
  CHESSRULES_DETAIL_INLINE void stop(Cell& cell, Lanes lanes) noexcept {
    Attack& attack = cell.attack;
    changed_[change_count_] = &attack.once;
    earlier_[change_count_++] = replace(attack.once, attack.once & (attack.twice | ~lanes));
  }

  CHESSRULES_DETAIL_NOINLINE void find_afresh(Boards& boards, Bitboard squares) noexcept {
    const WhiteOutline& white = boards.white;
    known_ = squares;
    // A piece that is soon taken back may hide that another one shields a square.
    depends_on_ = boards.black.arrived;
    for (const Square square : squares) {
      Attack attack{};
      add_leapers(boards, &Cell::pawn, pawn_attacks(Color::black, square) & white.pawns, attack);
      add_leapers(boards, &Cell::knight, knight_attacks(square) & white.knights, attack);
      add_leapers(boards, &Cell::king, king_attacks(square) & white.king, attack);
      boards[square].attack.once = attack.once;
      boards[square].attack.twice = attack.twice;
    }
    straight_flow_ = sweep(boards, 0, white.straight);
    diagonal_flow_ = sweep(boards, 1, white.diagonal);
  }

  CHESSRULES_DETAIL_INLINE void add_leapers(const Boards& boards, Lanes Cell::* kind,
                                            Bitboard squares, Attack& attack) noexcept {
    depends_on_ |= squares;
    for (const Square square : squares) attack.add(boards[square].*kind);
  }

  // Adds the attacks of one slant of slider, walking each line once for all the squares on it.
  // Returns the squares from or through which they may come.
  CHESSRULES_DETAIL_NOINLINE Bitboard sweep(Boards& boards, std::size_t slant,
                                            Bitboard sources) noexcept {
    Bitboard all_flows;
    if (sources.empty()) return all_flows;
    Lanes Cell::* const slider = sliders[slant];
    const Bitboard open = ~boards.black.shields();
    const Bitboard known = known_;
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t direction = slant; direction < 8; direction += 2) {
      const Direction& onward = directions[direction];
      const Direction& back = directions[direction ^ 4U];
      const Bitboard reached = onward.fill(sources, open);
      const Bitboard in_sight = back.shift(back.fill(known, open));
      const Bitboard flow = flows_[direction] = reached & in_sight;
      all_flows |= flow;
      // A shield that stops an attack matters too.
      depends_on_ |= flow | (onward.shift(reached) & in_sight);
      const int step = onward.step;
      for (Square square : flow - onward.shift(flow)) {
        Cell* cell = &boards[square];
        for (Lanes attack = cell->*slider;; attack = (attack & cell->empty) | cell->*slider) {
          square = offset(square, step);
          cell += step;
          if (known.contains(square)) cell->attack.add(attack);
          if (!flow.contains(square)) break;
        }
      }
    }
    return all_flows;
  }

  // A piece attacks 14 of a king's steps and walks at most, and two of them as a pawn too.
  static constexpr std::size_t most_changes = 16;

  Lanes earlier_[most_changes];
  Lanes* changed_[most_changes];
  std::size_t change_count_ = 0;
  Bitboard known_;
  Bitboard depends_on_;
  // By direction, the squares from or through which a slider may attack a known one.
  Bitboard flows_[8];
  Bitboard straight_flow_;
  Bitboard diagonal_flow_;
};
