// Plays each of Black's replies on all the boards at once, and sums the last moves.
//
// What threatens each king is found once, and kept until a square that it depends on changes. A
// piece is lifted once for all its replies, and putting it down again can only stop attacks, so
// most replies need no more than to ask which.

template <class Observer>
class Replies {
 public:
  CHESSRULES_DETAIL_INLINE Replies(Boards& boards, const ReplyTable& replies,
                                   Observer& observer) noexcept
      : leaves_(), boards_(boards), replies_(replies), observer_(observer) {}

  [[nodiscard]] CHESSRULES_DETAIL_INLINE const Total& leaves() const noexcept { return leaves_; }

  // Those that the table now has.
  CHESSRULES_DETAIL_INLINE void play() noexcept {
    const BlackOutline& black = boards_.black;
    for (const Square from : black.all()) {
      if (reach_of(black, from).intersects(boards_.white.guarded())) threateners_ |= Bitboard(from);
    }
    const Threat threat = threat_by(boards_, threateners_, black.never_empty);
    const Square king = *black.king.begin();
    if (replies_.origins().contains(king)) play_king_moves(king, threat);
    // The pieces in line with the king come last, because to lift one spoils the most.
    const Bitboard others = replies_.origins() - black.king;
    const Bitboard in_line = bishop_reach(king) | rook_reach(king);
    for (const Square from : others - in_line) play_moves_from(from, threat);
    for (const Square from : others& in_line) play_moves_from(from, threat);
    if ((replies_.castlings[0] | replies_.castlings[1]) != 0) {
      for (const Square rook : black.castling_rooks) castle(CastlingPath(king, rook));
    }
  }

 private:
  // A square as it was before the reply.
  struct Saved {
    Lanes empty;
    Lanes black;
  };

  // White's move may then end here, and take nothing.
  CHESSRULES_DETAIL_INLINE Saved lift(Square square) noexcept {
    Cell& cell = boards_[square];
    const Saved saved{cell.empty, cell.black};
    cell.empty |= cell.black;
    cell.black = Lanes{};
    boards_.black.lift(Bitboard(square));
    return saved;
  }

  // The piece stays in the lanes `present`. In the others, White's move takes it.
  CHESSRULES_DETAIL_INLINE Saved put_down(Square square, PieceType type, Lanes present) noexcept {
    Cell& cell = boards_[square];
    const Saved saved{cell.empty, cell.black};
    cell.empty = type == PieceType::king ? ~Lanes{} : Lanes{};
    cell.black = present;
    boards_.black.put_down(Bitboard(square), type);
    return saved;
  }

  CHESSRULES_DETAIL_INLINE void restore(Square square, const Saved& saved) noexcept {
    boards_[square].empty = saved.empty;
    boards_[square].black = saved.black;
  }

  // Exchanges the white pieces on a square, in `lanes`, for `others`. The king is never taken.
  CHESSRULES_DETAIL_NOINLINE void swap_white(Square square, Lanes lanes, Cell& others) noexcept {
    const WhiteOutline& white = boards_.white;
    const Bitboard outlines[] = {white.pawns, white.knights, white.diagonal, white.straight};
    const Bitboard* outline = outlines;
    CHESSRULES_DETAIL_UNROLL(1)
    for (Lanes Cell::* const kind :
         {&Cell::pawn, &Cell::knight, &Cell::diagonal, &Cell::straight}) {
      if (!outline++->contains(square)) continue;
      const Lanes change = (boards_[square].*kind ^ others.*kind) & lanes;
      boards_[square].*kind ^= change;
      others.*kind ^= change;
    }
  }

  CHESSRULES_DETAIL_INLINE void note_change(Square square) noexcept {
    checks_.forget(square);
    dangers_.forget(square);
  }

  // The lanes whose move a reply allows by emptying `square`, if it needs nothing else.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes possible_once_left(Square square) const noexcept {
    return boards_.used & ~(boards_.blocked & ~boards_.path_has(square)) &
           ~(boards_.needs_victim & boards_.target_is(square));
  }

  // Likewise by filling it.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes possible_once_filled(Square square) const noexcept {
    return ~(boards_.lacks_victim & ~boards_.target_is(square)) & ~boards_.path_has(square);
  }

  // The threat to White's king, now that a piece is lifted from `from`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Threat without(Square from,
                                                        const Threat& before) const noexcept {
    if (!before.depends_on.contains(from)) return before;
    return threat_by(boards_, threateners_ - Bitboard(from), boards_.black.never_empty);
  }

  // Those of `lanes` in which the reply is legal, and White's move after it too unless the piece
  // that replies attacks the king. `threat` is that of the other pieces.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes legal_with(Square from, Square to, Lanes lanes,
                                                          const Threat& threat) const noexcept {
    lanes &= lanes_of(replies_.groups(from, to));
    lanes &= possible_once_filled(to);
    if (!threat.depends_on.contains(to)) return lanes & ~threat.lanes;
    return lanes & ~threat_by(boards_, threateners_ - Bitboard(from, to),
                              boards_.black.never_empty | Bitboard(to))
                        .lanes;
  }

  CHESSRULES_DETAIL_NOINLINE void play_moves_from(Square from, const Threat& before) noexcept {
    const BlackOutline outline = boards_.black;
    const PieceType type = boards_.black_type_at(from);
    const bool promotes = type == PieceType::pawn && rank_of(from) == Rank::second;
    const Saved origin = lift(from);
    note_change(from);
    const BlackOutline lifted = boards_.black;
    const Threat threat = without(from, before);
    const Lanes possible = possible_once_left(from);
    for (const Square to : replies_.targets(from)) {
      const Lanes legal = legal_with(from, to, possible, threat);
      const Lanes present = ~boards_.target_is(to);
      for (std::size_t choice = 0; choice < (promotes ? 4 : 1); ++choice) {
        const PieceType lands = promotes ? promotion_choices[choice] : type;
        const Bitboard reach = empty_board_reach(lands, to);
        const Lanes lanes =
            legal & ~(threat_from(boards_, to, reach, lifted.never_empty).lanes & present);
        reply_ = promotes ? make_move(from, to, promotion_tag(lands)) : plain_move(type, from, to);
        if (Observer::needs_whole_boards || !count_by_differences(to, lands, lanes, present)) {
          count_afresh(to, lands, lanes, present);
        }
        boards_.black = lifted;
      }
    }
    restore(from, origin);
    boards_.black = outline;
    note_change(from);
  }

  // The king is off the boards already, so its step changes no attack unless it captures.
  CHESSRULES_DETAIL_NOINLINE void play_king_moves(Square from, const Threat& before) noexcept {
    const BlackOutline outline = boards_.black;
    const Saved origin = lift(from);
    const BlackOutline lifted = boards_.black;
    const Threat threat = without(from, before);
    const Lanes possible = possible_once_left(from);
    // The steps that capture come last, because each spoils what is known of the dangers.
    const Bitboard targets = replies_.targets(from);
    const Plane& whites = boards_.batch->stems.white;
    Bitboard captures;
    for (const Square to : targets& whites.somewhere()) {
      if ((whites[to] & replies_.groups(from, to)) != 0) captures |= Bitboard(to);
    }
    Bitboard beyond;
    for (const Square to : targets - captures) beyond |= king_attacks(to);
    dangers_.find(boards_, beyond - lifted.always_black);
    for (const Bitboard some : {targets - captures, captures}) {
      for (const Square to : some) {
        const Lanes lanes = legal_with(from, to, possible, threat) &
                            ~threat_from(boards_, to, king_attacks(to), {}).lanes;
        reply_ = make_move(from, to, MoveTag::king);
        checks_.forget();
        if (captures.contains(to)) {
          count_afresh(to, PieceType::king, lanes, ~Lanes{});
        } else {
          boards_.black.put_down(Bitboard(to), PieceType::king);
          count_last_moves(Bitboard(), lanes);
        }
        boards_.black = lifted;
      }
    }
    restore(from, origin);
    boards_.black = outline;
    checks_.forget();
  }

  CHESSRULES_DETAIL_COLD void castle(const CastlingPath& path) noexcept {
    Lanes lanes = lanes_of(replies_.castlings[index(side_of_rook(path.king, path.rook))]);
    if (!any(lanes & boards_.used)) return;
    const Bitboard origins(path.king, path.rook);
    const Bitboard targets(path.king_to, path.rook_to);
    Lanes blocked = boards_.blocked;
    Lanes lacks_victim = boards_.lacks_victim;
    for (const Square square : origins - targets) {
      blocked &= ~boards_.path_has(square);
      lanes &= ~(boards_.needs_victim & boards_.target_is(square));
    }
    for (const Square square : targets - origins) {
      lacks_victim &= ~boards_.target_is(square);
      lanes &= ~boards_.path_has(square);
    }
    lanes &= boards_.used & ~(blocked | lacks_victim);

    // The squares that they land on are empty in these lanes, unless White's move ends there.
    const BlackOutline outline = boards_.black;
    const Saved saved[] = {
        lift(path.king), lift(path.rook), put_down(path.king_to, PieceType::king, ~Lanes{}),
        put_down(path.rook_to, PieceType::rook, ~boards_.target_is(path.rook_to))};
    lanes &=
        ~threat_by(boards_, (threateners_ - origins) | targets, boards_.black.never_empty).lanes;
    reply_ = path.move();
    forget_all();
    count_last_moves(Bitboard(), lanes);
    restore(path.rook_to, saved[3]);
    restore(path.king_to, saved[2]);
    restore(path.rook, saved[1]);
    restore(path.king, saved[0]);
    boards_.black = outline;
    forget_all();
  }

  CHESSRULES_DETAIL_INLINE void forget_all() noexcept {
    checks_.forget();
    dangers_.forget();
  }

  // Changes the boards wholly, and finds again whatever that sways.
  CHESSRULES_DETAIL_NOINLINE void count_afresh(Square to, PieceType type, Lanes lanes,
                                               Lanes present) noexcept {
    Cell captured;
    captured.pawn = captured.knight = captured.diagonal = captured.straight = Lanes{};
    swap_white(to, present, captured);
    const Saved target = put_down(to, type, present);
    note_change(to);
    count_last_moves(Bitboard(), lanes);
    restore(to, target);
    swap_white(to, present, captured);
    note_change(to);
  }

  // Leaves any captured piece in the boards, and what is known of them as it is. May fail.
  CHESSRULES_DETAIL_INLINE bool count_by_differences(Square to, PieceType type, Lanes lanes,
                                                     Lanes present) noexcept {
    const Restraints* restraints = &checks_.find(boards_);
    Restraints changed;
    if (checks_.swayed_by(to)) {
      if (!checks_.interposed(boards_, to, present & lanes, changed)) return false;
      restraints = &changed;
    }
    const Bitboard squares = king_squares(boards_.black);
    dangers_.find(boards_, squares);
    dangers_.interpose(boards_, to, present, squares);
    const Saved target = put_down(to, type, present);
    const Lanes answers = replace(boards_[to].answers, boards_[to].answers & ~present);
    count_last_moves(*restraints, Bitboard(to), lanes);
    boards_[to].answers = answers;
    restore(to, target);
    dangers_.withdraw();
    return true;
  }

  CHESSRULES_DETAIL_NOINLINE void count_last_moves(Bitboard taken, Lanes lanes) noexcept {
    dangers_.find(boards_, king_squares(boards_.black));
    count_last_moves(checks_.find(boards_), taken, lanes);
  }

  CHESSRULES_DETAIL_NOINLINE void count_last_moves(const Restraints& restraints, Bitboard taken,
                                                   Lanes lanes) noexcept {
    const BlackOutline& black = boards_.black;
    observer_.reply(reply_);
    Tally moves = count_moves(boards_, restraints, lanes, observer_);
    if (const Bitboard victims =
            boards_.white.double_steps & (shift<1>(black.pawns) | shift<-1>(black.pawns))) {
      moves.add(count_en_passant(boards_, restraints, victims, taken, lanes, observer_));
    }
    leaves_.add(moves);
  }

  Total leaves_;
  Checks checks_;
  Dangers dangers_;
  Boards& boards_;
  const ReplyTable& replies_;
  Observer& observer_;
  Move reply_;
  Bitboard threateners_;  // The black pieces that are in line with White's king in some lane.
};
