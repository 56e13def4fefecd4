// Plays each of Black's replies on all the boards at once, and sums the last moves.

class Replies {
 public:
  CHESSRULES_DETAIL_INLINE explicit Replies(Batch& batch) noexcept
      : batch_(batch), boards_(batch) {}

  CHESSRULES_DETAIL_INLINE Lanes count_leaves() noexcept {
    const Outline& outline = boards_.outline;
    for (const Square from : all_of(outline.black)) {
      if (reach_of(outline.black, from).intersects(outline.guarded)) threateners_ |= Bitboard(from);
    }
    Bitboard repliers;
    Bitboard castling_rooks;
    for (std::size_t first = 0; first < batch_.first_move_count; ++first) {
      repliers |= batch_.first_moves[first].repliers;
      castling_rooks |= batch_.first_moves[first].castling_rooks;
    }
    for (const Square from : repliers) play_moves_from(from);
    for (const Square rook : castling_rooks) castle(rook);
    return leaves_;
  }

 private:
  // A square as it was before the reply.
  struct Saved {
    Lanes empty;
    Lanes black;
    Lanes pawn;
    Lanes knight;
    Lanes diagonal;
    Lanes straight;
  };

  // A second move that ends here then takes nothing.
  CHESSRULES_DETAIL_INLINE Saved lift(Square square, Outline& outline) noexcept {
    Cell& cell = boards_[square];
    const Saved saved{cell.empty, cell.black, cell.pawn, cell.knight, cell.diagonal, cell.straight};
    cell.empty |= cell.black;
    cell.black = Lanes{};
    outline.lift(Bitboard(square));
    return saved;
  }

  // Takes any white piece on the square. A second move that ends here then takes the black one.
  CHESSRULES_DETAIL_INLINE Saved put_down(Square square, PieceType type,
                                          Outline& outline) noexcept {
    Cell& cell = boards_[square];
    const Saved saved{cell.empty, cell.black, cell.pawn, cell.knight, cell.diagonal, cell.straight};
    const Lanes recaptures = boards_.target_is(square);
    cell.empty = Lanes{};
    cell.black = ~recaptures;
    cell.pawn &= recaptures;
    cell.knight &= recaptures;
    cell.diagonal &= recaptures;
    cell.straight &= recaptures;
    outline.lift(Bitboard(square));
    outline.put_down(Bitboard(square), type);
    if (type == PieceType::king || !any(recaptures)) outline.always_black |= Bitboard(square);
    return saved;
  }

  CHESSRULES_DETAIL_INLINE void restore(Square square, const Saved& saved) noexcept {
    Cell& cell = boards_[square];
    cell.empty = saved.empty;
    cell.black = saved.black;
    cell.pawn = saved.pawn;
    cell.knight = saved.knight;
    cell.diagonal = saved.diagonal;
    cell.straight = saved.straight;
  }

  // The lanes whose second move can be made, its king's safety aside, after a reply that empties
  // the squares `left` and fills the squares `filled`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes possible_after(Bitboard left,
                                                              Bitboard filled) const noexcept {
    Lanes blocked = boards_.blocked;
    Lanes lacks_victim = boards_.lacks_victim;
    Lanes stopped{};
    for (const Square square : left) {
      blocked &= ~boards_.path_has(square);
      stopped |= boards_.needs_victim & boards_.target_is(square);
    }
    for (const Square square : filled) {
      lacks_victim &= ~boards_.target_is(square);
      stopped |= boards_.path_has(square);
    }
    return ~(blocked | lacks_victim | stopped);
  }

  CHESSRULES_DETAIL_INLINE void play_moves_from(Square from) noexcept {
    Bitboard targets;
    for (std::size_t first = 0; first < batch_.first_move_count; ++first) {
      targets |= batch_.first_moves[first].targets[index(from)];
    }
    const PieceType type = batch_.board.type_at(from);
    const bool promotes = type == PieceType::pawn && rank_of(from) == Rank::second;
    Outline lifted = boards_.outline;
    const Saved origin = lift(from, lifted);
    for (const Square to : targets) {
      Lanes lanes{};
      for (std::size_t first = 0; first < batch_.first_move_count; ++first) {
        if (batch_.first_moves[first].targets[index(from)].contains(to)) {
          lanes |= boards_.fact(Fact::first_move, first);
        }
      }
      lanes &= possible_after(Bitboard(from), Bitboard(to));
      for (std::size_t choice = 0; choice < (promotes ? 4 : 1); ++choice) {
        Outline outline = lifted;
        const Saved target = put_down(to, promotes ? promotion_choices[choice] : type, outline);
        count_last_moves(outline, lanes);
        restore(to, target);
      }
    }
    restore(from, origin);
  }

  CHESSRULES_DETAIL_NOINLINE void castle(Square rook) noexcept {
    Lanes lanes{};
    for (std::size_t first = 0; first < batch_.first_move_count; ++first) {
      if (batch_.first_moves[first].castling_rooks.contains(rook)) {
        lanes |= boards_.fact(Fact::first_move, first);
      }
    }
    const CastlingPath path(batch_.board.king(Color::black), rook);
    const Bitboard origins(path.king, rook);
    const Bitboard targets(path.king_to, path.rook_to);
    Outline outline = boards_.outline;
    const Saved saved[] = {lift(path.king, outline), lift(rook, outline),
                           put_down(path.king_to, PieceType::king, outline),
                           put_down(path.rook_to, PieceType::rook, outline)};
    count_last_moves(outline, lanes & possible_after(origins - targets, targets - origins));
    restore(path.rook_to, saved[3]);
    restore(path.king_to, saved[2]);
    restore(rook, saved[1]);
    restore(path.king, saved[0]);
  }

  CHESSRULES_DETAIL_NOINLINE void count_last_moves(const Outline& outline, Lanes lanes) noexcept {
    for (const Square from : (threateners_ | outline.changed) & all_of(outline.black)) {
      lanes &= ~(threats_.has(from, outline.changed)
                     ? threats_[from]
                     : threats_.offer(from, outline.changed,
                                      attacks_white_king(boards_, outline, from,
                                                         reach_of(outline.black, from))));
    }
    if (any(lanes)) leaves_ += LastMoves(boards_, outline, attacks_).count(lanes);
  }

  const Batch& batch_;
  Boards boards_;
  FindingCache threats_;  // To White's king, by the square of the black piece.
  FindingCache attacks_;  // By White, on the squares that Black's king might step to.
  Bitboard threateners_;  // The black pieces that are in line with White's king in some lane.
  Lanes leaves_{};
};

inline std::uint64_t count_batch(Batch& batch) noexcept {
  const Lanes sums = Replies(batch).count_leaves();
  std::uint64_t words[width];
  store(words, 0, sums);
  std::uint64_t leaves = 0;
  for (const std::uint64_t word : words) leaves += word;
  return leaves;
}

inline constexpr Kernel kernel{64 * width, count_batch};
