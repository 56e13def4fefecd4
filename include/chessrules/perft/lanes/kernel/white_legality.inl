// In which lanes White's move is legal after a reply.

// What White's move needs of the reply, its king's safety aside.
struct MoveNeeds {
  Lanes possible;      // The reply has not ruled it out.
  Lanes blocked;       // A black piece must still leave its path.
  Lanes lacks_victim;  // A black piece must still come to its target.

  CHESSRULES_DETAIL_INLINE static MoveNeeds of(const Boards& boards) noexcept {
    return {boards.used, boards.blocked, boards.lacks_victim};
  }

  CHESSRULES_DETAIL_INLINE void note_left(const Boards& boards, Square square) noexcept {
    possible &= ~(boards.needs_victim & boards.target_is(square));
    blocked &= ~boards.path_has(square);
  }

  CHESSRULES_DETAIL_INLINE void note_filled(const Boards& boards, Square square) noexcept {
    possible &= ~boards.path_has(square);
    lacks_victim &= ~boards.target_is(square);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes met() const noexcept {
    return possible & ~(blocked | lacks_victim);
  }
};

// The lanes in which White's move leaves its own king attacked, or castles it over an attacked
// square.
struct Threat {
  Lanes lanes;
  Bitboard depends_on;  // The squares whose contents decided which.
};

// In Chess960 the castled rook may shield a king that was in check, so what castles does not count.
CHESSRULES_DETAIL_NOINLINE inline Lanes threat_to_castling(const Boards& boards, Square to,
                                                           Bitboard path) noexcept {
  Lanes open{};
  for (std::size_t side = 0; side < 2; ++side) {
    if (boards.white.castled_over[side].contains(to)) open |= boards.castling[side];
  }
  for (const Square passed : path) open &= boards[passed].empty | boards.path_has(passed);
  return open;
}

// The threat of a black piece on `from`, which would attack `reach` on an empty board.
CHESSRULES_DETAIL_NOINLINE inline Threat threat_from(const Boards& boards, Square from,
                                                     Bitboard reach,
                                                     Bitboard never_empty) noexcept {
  const WhiteSummary& white = boards.white;
  Threat threat{};
  for (const Square to : (reach & white.guarded())) {
    const Bitboard path = between(from, to);
    if (const Bitboard in_the_way = path & never_empty) {
      threat.depends_on |= several(in_the_way) ? Bitboard() : in_the_way;
      continue;
    }
    threat.depends_on |= path | Bitboard(from);
    if (white.king.contains(to)) threat.lanes |= boards.all_empty(path, boards[to].king);
    if ((white.castled_over[0] | white.castled_over[1]).contains(to)) {
      threat.lanes |= threat_to_castling(boards, to, path);
    }
  }
  return threat;
}

CHESSRULES_DETAIL_NOINLINE inline Threat threat_by(const Boards& boards, Bitboard pieces,
                                                   Bitboard never_empty) noexcept {
  Threat all{};
  for (const Square from : pieces) {
    const Threat threat = threat_from(boards, from, reach_of(boards.black, from), never_empty);
    all.lanes |= threat.lanes & boards[from].black;
    all.depends_on |= threat.depends_on;
  }
  return {all.lanes, all.depends_on};  // A copy, so that `all` can live in registers.
}
