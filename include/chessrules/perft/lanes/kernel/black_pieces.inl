// Lifts a black piece off all the boards at once, and puts it down again.

// A square as it was before the reply.
struct SavedSquare {
  Lanes empty;
  Lanes black;
};

// White's move may then end here, and take nothing.
CHESSRULES_DETAIL_NOINLINE inline SavedSquare lift(Boards& boards, Square square) noexcept {
  Cell& cell = boards[square];
  const SavedSquare saved{cell.empty, cell.black};
  cell.empty |= cell.black;
  cell.black = Lanes{};
  boards.black.lift(Bitboard(square));
  return saved;
}

// Puts a piece in the cell, but not in the summary. It stays in the lanes `present`, and in the
// others White's move takes it.
CHESSRULES_DETAIL_INLINE SavedSquare fill(Cell& cell, Lanes present) noexcept {
  const SavedSquare saved{cell.empty, cell.black};
  cell.empty = Lanes{};
  cell.black = present;
  return saved;
}

// Fills the cell, and puts the piece in the summary too.
CHESSRULES_DETAIL_NOINLINE inline SavedSquare put_down(Boards& boards, Square square,
                                                       PieceType type,
                                                       const Lanes& present) noexcept {
  const SavedSquare saved = fill(boards[square], present);
  if (type == PieceType::king) boards[square].empty = ~Lanes{};
  boards.black.put_down(Bitboard(square), type);
  return saved;
}

CHESSRULES_DETAIL_INLINE void restore(Cell& cell, const SavedSquare& saved) noexcept {
  cell.empty = saved.empty;
  cell.black = saved.black;
}

// Exchanges the white pieces on a square, in `lanes`, for `others`. The king is never taken.
CHESSRULES_DETAIL_NOINLINE inline void swap_white(Boards& boards, Square square, const Lanes& lanes,
                                                  Cell& others) noexcept {
  const WhiteSummary& white = boards.white;
  const Bitboard summaries[] = {white.pawns, white.knights, white.diagonal, white.straight};
  const Bitboard* summary = summaries;
  CHESSRULES_DETAIL_UNROLL(1)
  for (Lanes Cell::* const kind : {&Cell::pawn, &Cell::knight, &Cell::diagonal, &Cell::straight}) {
    if (!summary++->contains(square)) continue;
    const Lanes change = (boards[square].*kind ^ others.*kind) & lanes;
    boards[square].*kind ^= change;
    others.*kind ^= change;
  }
}
