// In which lanes a square is attacked.

// The white sliders that look at `square` from the direction `Step`.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes attacked_from(const Cell* cells, const Outline& outline,
                                             Bitboard never_empty, Square square) noexcept {
  const Bitboard ray = up_to_first<Step>(rays<Step>.from[index(square)], never_empty);
  const Bitboard suspects = ray & sliders<Step>(outline.white);
  if (suspects.empty()) return Lanes{};
  const Cell* cell = cells + farthest<Step>(suspects);
  Lanes attacked = slider_on<Step>(*cell);
  for (cell -= Step; cell != cells + index(square); cell -= Step) {
    attacked = (attacked & cell->empty) | slider_on<Step>(*cell);
  }
  return attacked;
}

CHESSRULES_DETAIL_INLINE Lanes any_on(const Cell* cells, Lanes Cell::* kind,
                                      Bitboard squares) noexcept {
  Lanes lanes{};
  for (const Square square : squares) lanes |= cells[index(square)].*kind;
  return lanes;
}

CHESSRULES_DETAIL_NOINLINE inline Lanes attacked_by_white(const Cell* cells, const Outline& outline,
                                                          Bitboard never_empty,
                                                          Square square) noexcept {
  const Kinds& white = outline.white;
  return any_on(cells, &Cell::pawn, pawn_attacks(Color::black, square) & white.pawns) |
         any_on(cells, &Cell::knight, knight_attacks(square) & white.knights) |
         any_on(cells, &Cell::king, king_attacks(square) & white.king) |
         attacked_from<1>(cells, outline, never_empty, square) |
         attacked_from<-1>(cells, outline, never_empty, square) |
         attacked_from<8>(cells, outline, never_empty, square) |
         attacked_from<-8>(cells, outline, never_empty, square) |
         attacked_from<7>(cells, outline, never_empty, square) |
         attacked_from<-7>(cells, outline, never_empty, square) |
         attacked_from<9>(cells, outline, never_empty, square) |
         attacked_from<-9>(cells, outline, never_empty, square);
}

// The lanes whose second move leaves White's king attacked, or castles out of or through an attack.
CHESSRULES_DETAIL_INLINE Lanes white_is_unsafe(const Boards& boards,
                                               const Outline& outline) noexcept {
  const Cell* const cells = boards.cells;
  const Kinds& black = outline.black;
  const Lanes castles = boards.fact(Fact::castling, 0) | boards.fact(Fact::castling, 1);
  Lanes unsafe{};
  const auto leap = [&](Square from, Bitboard attacks) {
    unsafe |= cells[index(from)].black & any_on(cells, &Cell::guarded, attacks & outline.guarded);
  };
  const auto slide = [&](Square from, Bitboard attacks) {
    for (const Square to : attacks & outline.guarded) {
      Lanes open = cells[index(from)].black & cells[index(to)].guarded;
      // In Chess960 the castled rook may shield a king that was in check.
      for (const Square passed : between(from, to)) {
        open &= cells[index(passed)].empty | (castles & boards.path_has(passed));
      }
      unsafe |= open;
    }
  };
  for (const Square from : black.pawns & attacks_of_pawns(Color::white, outline.guarded)) {
    leap(from, pawn_attacks(Color::black, from));
  }
  for (const Square from : black.knights) leap(from, knight_attacks(from));
  leap(*black.king.begin(), king_attacks(*black.king.begin()));
  for (const Square from : black.diagonal) slide(from, bishop_attacks(from, outline.never_empty));
  for (const Square from : black.straight) slide(from, rook_attacks(from, outline.never_empty));
  return unsafe;
}
