// In which lanes a square is attacked.

// Some lanes, and the squares whose contents decided which.
struct Finding {
  Lanes lanes{};
  Bitboard depends_on;
};

// A finding for each square. One that a reply has no bearing on holds for every other such reply.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): `known_` says which are written.
class FindingCache {
 public:
  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool has(Square square, Bitboard changed) const noexcept {
    return known_.contains(square) && !depends_on_[index(square)].intersects(changed);
  }

  CHESSRULES_DETAIL_INLINE Lanes operator[](Square square) const noexcept {
    return lanes_[index(square)];
  }

  // Returns its lanes, whether or not it can be kept.
  CHESSRULES_DETAIL_INLINE Lanes offer(Square square, Bitboard changed,
                                       const Finding& finding) noexcept {
    if (!finding.depends_on.intersects(changed)) {
      known_ |= Bitboard(square);
      depends_on_[index(square)] = finding.depends_on;
      lanes_[index(square)] = finding.lanes;
    }
    return finding.lanes;
  }

 private:
  Lanes lanes_[64];
  Bitboard depends_on_[64];
  Bitboard known_;
};

// Adds the white sliders that look at `square` from the direction `Step`.
template <int Step>
CHESSRULES_DETAIL_INLINE void add_sliders(const Cell* cells, const Kinds& white,
                                          Bitboard never_empty, Square square,
                                          Finding& finding) noexcept {
  const Bitboard whole = rays<Step>.from[index(square)];
  if (!whole.intersects(sliders<Step>(white))) return;
  const Bitboard ray = up_to_first<Step>(whole, never_empty);
  finding.depends_on |= ray & never_empty;
  const Bitboard suspects = ray & sliders<Step>(white);
  if (suspects.empty()) return;
  const Square last = farthest<Step>(suspects);
  finding.depends_on |= whole - rays<Step>.from[index(last)];
  const Cell* cell = cells + index(last);
  Lanes attacked = slider_on<Step>(*cell);
  for (cell -= Step; cell != cells + index(square); cell -= Step) {
    attacked = (attacked & cell->empty) | slider_on<Step>(*cell);
  }
  finding.lanes |= attacked;
}

CHESSRULES_DETAIL_INLINE void add_leapers(const Cell* cells, Lanes Cell::* kind, Bitboard squares,
                                          Finding& finding) noexcept {
  finding.depends_on |= squares;
  for (const Square square : squares) finding.lanes |= cells[index(square)].*kind;
}

CHESSRULES_DETAIL_NOINLINE inline Finding attacked_by_white(const Cell* cells, const Kinds& white,
                                                            Bitboard never_empty,
                                                            Square square) noexcept {
  Finding found;
  add_leapers(cells, &Cell::pawn, pawn_attacks(Color::black, square) & white.pawns, found);
  add_leapers(cells, &Cell::knight, knight_attacks(square) & white.knights, found);
  add_leapers(cells, &Cell::king, king_attacks(square) & white.king, found);
  add_sliders<1>(cells, white, never_empty, square, found);
  add_sliders<-1>(cells, white, never_empty, square, found);
  add_sliders<8>(cells, white, never_empty, square, found);
  add_sliders<-8>(cells, white, never_empty, square, found);
  add_sliders<7>(cells, white, never_empty, square, found);
  add_sliders<-7>(cells, white, never_empty, square, found);
  add_sliders<9>(cells, white, never_empty, square, found);
  add_sliders<-9>(cells, white, never_empty, square, found);
  return {found.lanes, found.depends_on};  // A copy, so that `found` can live in registers.
}

// Where the black piece on `from` attacks White's king, or a square that it has castled over.
// `reach` is what it would attack on an empty board.
CHESSRULES_DETAIL_INLINE Finding attacks_white_king(const Boards& boards, const Outline& outline,
                                                    Square from, Bitboard reach) noexcept {
  const Lanes castles = boards.fact(Fact::castling, 0) | boards.fact(Fact::castling, 1);
  Finding found{.depends_on = Bitboard(from)};
  for (const Square to : reach& outline.guarded) {
    const Bitboard path = between(from, to);
    found.depends_on |= path;
    if (path.intersects(outline.never_empty)) continue;
    Lanes open = boards.cells[index(to)].guarded;
    // In Chess960 the castled rook may shield a king that was in check.
    for (const Square passed : path) {
      open &= boards.cells[index(passed)].empty | (castles & boards.path_has(passed));
    }
    found.lanes |= open;
  }
  found.lanes &= boards.cells[index(from)].black;
  return found;
}
