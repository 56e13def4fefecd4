// Plays each of Black's replies on all the boards at once, and counts the last moves after it.
//
// A reply changes few of the other pieces' moves. So those are counted once, and weighted in each
// lane by the number of replies that are legal there. Then the differences are counted: those that
// lifting a piece makes, once for all its replies, and those of putting it down. Only where a reply
// changes a check are all the moves counted again.

template <class Observer>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): counts are written before they are read.
class Replies {
 public:
  CHESSRULES_DETAIL_INLINE Replies(Boards& boards, const ReplyTable& replies, Observer& observer,
                                   std::size_t worth_a_difference) noexcept
      : boards_(boards),
        replies_(replies),
        observer_(observer),
        last_moves_(boards, checks_, counter_, observer),
        worth_a_difference_(worth_a_difference) {}

  // To be called once, at the end.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE const Total& leaves() noexcept {
    return counter_.finish();
  }

  // Plays those that the table now has.
  CHESSRULES_DETAIL_NOINLINE void play() noexcept {
    const BlackSummary& black = boards_.black;
    for (const Square from : black.all()) {
      if (reach_of(black, from).intersects(boards_.white.guarded())) threateners_ |= Bitboard(from);
    }
    const Threat threat = threat_by(boards_, threateners_, black.never_empty);
    const Square king = *black.king.begin();
    const Bitboard pieces = replies_.origins() - black.king;
    const Bitboard steps = replies_.origins().contains(king) ? replies_.targets(king) : Bitboard();
    // The danger is found once, for every square to which the king may go after some reply.
    Bitboard after_steps;
    for (const Square to : steps) after_steps |= king_attacks(to);
    const Bitboard after_pieces = pieces.empty() ? Bitboard() : king_squares(black, pieces);
    danger_.find(boards_, after_pieces | (after_steps - (black.always_black - black.king)));
    danger_.note_lines_to(boards_, after_pieces);
    if (!pieces.empty()) play_pieces(pieces, threat);
    if (!steps.empty()) play_king(king, threat);
    if ((replies_.castlings[0] | replies_.castlings[1]) != 0) {
      for (const Square rook : black.castling_rooks) castle(CastlingPath(king, rook));
    }
  }

 private:
  // A shield is a piece whose leaving may change a check or a pin.
  enum class Lifted : std::uint8_t { free_piece, shield };
  enum class Known : std::uint8_t { nothing, danger, danger_and_checks };

  CHESSRULES_DETAIL_NOINLINE void play_pieces(Bitboard pieces, const Threat& threat) noexcept {
    checks_.find(boards_);
    // The shields come last, since to lift one spoils what is known of the checks.
    const Bitboard shields = pieces & checks_.depends_on;
    free_pieces_replies_.clear();
    for (const Square from : pieces - shields) play_piece(from, threat, Lifted::free_piece);
    count_all_pieces_for(free_pieces_replies_);
    for (const Square from : shields) play_piece(from, threat, Lifted::shield);
  }

  CHESSRULES_DETAIL_NOINLINE void play_piece(Square from, const Threat& before,
                                             Lifted what) noexcept {
    const BlackSummary summary = boards_.black;
    const PieceType type = boards_.black.type_on(from);
    const bool promotes = type == PieceType::pawn && rank_of(from) == Rank::second;
    by_difference_ =
        !Observer::sees_every_move && replies_.size_without(from) >= worth_a_difference_;
    piece_replies_.clear();
    const SavedSquare origin = lift(boards_, from);
    if (what == Lifted::shield) checks_.find(boards_);
    boards_.black.drop_blocked_castlings();
    const Bitboard squares = king_squares(boards_.black);
    danger_.uncover(boards_, from, origin.black, squares);
    const Threat threat = without(from, before);
    MoveNeeds needs = MoveNeeds::of(boards_);
    needs.note_left(boards_, from);
    for (const Square to : replies_.targets(from)) {
      const Lanes legal = legal_with(from, to, needs, threat);
      const Lanes present = ~boards_.target_is(to);
      danger_.interpose(boards_, to, present, squares);
      for (std::size_t choice = 0; choice < (promotes ? std::size(promotion_choices) : 1);
           ++choice) {
        const PieceType lands = promotes ? promotion_choices[choice] : type;
        lanes_ = legal;
        if (const Bitboard reach = empty_board_reach(lands, to) & boards_.white.guarded()) {
          lanes_ &= ~(threat_from(boards_, to, reach, boards_.black.never_empty).lanes & present);
        }
        if constexpr (Observer::sees_every_move) {
          reply_ =
              promotes ? make_move(from, to, promotion_tag(lands)) : plain_move(type, from, to);
        }
        count_after_arrival(to, lands, present);
      }
      danger_.undo_interpose();
    }
    danger_.undo_uncover();
    if (what == Lifted::shield) {
      count_all_pieces_for(piece_replies_);
    } else if (piece_replies_.most != 0) {
      count_difference_of_leaving(from, type, origin.black);
    }
    restore(boards_[from], origin);
    boards_.black = summary;
  }

  // The threat to White's king, now that a piece is lifted from `from`.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Threat without(Square from,
                                                          const Threat& before) const noexcept {
    if (!before.depends_on.contains(from)) return before;
    return threat_by(boards_, threateners_ - Bitboard(from), boards_.black.never_empty);
  }

  // The lanes in which the reply is legal, and White's move after it too unless the piece that
  // replies attacks the king. `needs` and `threat` are those with the piece lifted.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes legal_with(Square from, Square to, MoveNeeds needs,
                                                          const Threat& threat) const noexcept {
    needs.note_filled(boards_, to);
    const Lanes lanes = lanes_of(replies_.groups(from, to)) & needs.met();
    if (!threat.depends_on.contains(to)) return lanes & ~threat.lanes;
    return lanes & ~threat_by(boards_, threateners_ - Bitboard(from, to),
                              boards_.black.never_empty | Bitboard(to))
                        .lanes;
  }

  // A captured piece mostly stays in the boards, since the checks and the danger allow for it.
  CHESSRULES_DETAIL_INLINE void count_after_arrival(Square to, PieceType type,
                                                    const Lanes& present) noexcept {
    const bool on_a_line = checks_.depends_on.contains(to);
    const Interposition effect =
        on_a_line ? checks_.interpose(boards_, to, present & lanes_) : Interposition::keeps_checks;
    if (effect == Interposition::ends_half_a_double_check) [[unlikely]] {
      capture_and_count(to, type, present, Known::danger);
      return checks_.find(boards_);
    }
    if (Observer::sees_every_move) {
      capture_and_count(to, type, present, Known::danger_and_checks);
    } else if (by_difference_ && effect == Interposition::keeps_checks) {
      if (on_a_line && !checks_.freed_piece.empty()) count_moves_of_freed_piece();
      count_difference_of_arriving(to, type, present);
    } else {
      const BlackSummary lifted = boards_.black;
      const SavedSquare target = put_down(boards_, to, type, present);
      count_last_moves(Bitboard(to));
      restore(boards_[to], target);
      boards_.black = lifted;
    }
    if (on_a_line) checks_.undo_interpose();
  }

  // Its moves along the line of the pin are among those that are counted for all replies.
  CHESSRULES_DETAIL_NOINLINE void count_moves_of_freed_piece() noexcept {
    const Square from = *checks_.freed_piece.begin();
    last_moves_.add_piece(boards_.black.type_on(from), from, checks_.freed,
                          ~line_through(*boards_.black.king.begin(), from));
  }

  // The piece stops the moves over its new square, and has its own from there.
  CHESSRULES_DETAIL_INLINE void count_difference_of_arriving(Square to, PieceType type,
                                                             const Lanes& present) noexcept {
    piece_replies_.add(lanes_);
    const Lanes lanes = lanes_ & present;
    last_moves_.add_moves_over(to, lanes, Sign::minus);
    last_moves_.add_piece(type, to, lanes);
    const SavedSquare saved = fill(boards_[to], present);
    // The summary may have another piece there, which these lanes have lost.
    const Bitboard target(to);
    const Bitboard pawns = boards_.black.pawns;
    count_king_and_en_passant(type == PieceType::pawn ? pawns | target : pawns - target, target);
    restore(boards_[to], saved);
  }

  // The piece frees the moves over its old square, and loses its own from there.
  CHESSRULES_DETAIL_NOINLINE void count_difference_of_leaving(Square from, PieceType type,
                                                              const Lanes& was_there) noexcept {
    counter_.start_weighted();
    last_moves_.add_moves_over(from, was_there, Sign::plus);
    counter_.finish_weighted(piece_replies_, Sign::plus);
    counter_.start_weighted();
    last_moves_.add_piece(type, from, was_there);
    counter_.finish_weighted(piece_replies_, Sign::minus);
    free_pieces_replies_.add(piece_replies_);
  }

  // Counts all moves but the king's and en passant, once for each of `replies`.
  CHESSRULES_DETAIL_NOINLINE void count_all_pieces_for(const LaneCounts& replies) noexcept {
    if (replies.most == 0) return;
    counter_.start_weighted();
    last_moves_.add_all_pieces(boards_.used);
    counter_.finish_weighted(replies, Sign::plus);
  }

  // The king is off the boards already, so its step changes no attack unless it captures.
  CHESSRULES_DETAIL_NOINLINE void play_king(Square from, const Threat& before) noexcept {
    const BlackSummary summary = boards_.black;
    const SavedSquare origin = lift(boards_, from);
    const BlackSummary lifted = boards_.black;
    const Threat threat = without(from, before);
    MoveNeeds needs = MoveNeeds::of(boards_);
    needs.note_left(boards_, from);
    // The steps that capture come last, because each spoils what is known of the danger.
    const Bitboard targets = replies_.targets(from);
    const GroupBoard& whites = boards_.stems->white;
    Bitboard captures;
    for (const Square to : (targets & whites.somewhere())) {
      if ((whites[to] & replies_.groups(from, to)) != 0) captures |= Bitboard(to);
    }
    CHESSRULES_DETAIL_UNROLL(1)
    for (const Bitboard some : {targets - captures, captures}) {
      for (const Square to : some) {
        lanes_ = legal_with(from, to, needs, threat) &
                 ~threat_from(boards_, to, king_attacks(to), {}).lanes;
        reply_ = make_move(from, to, MoveTag::king);
        if (captures.contains(to)) {
          capture_and_count(to, PieceType::king, ~Lanes{}, Known::nothing);
        } else {
          boards_.black.put_down(Bitboard(to), PieceType::king);
          find_and_count(Known::danger);
          boards_.black = lifted;
        }
      }
    }
    restore(boards_[from], origin);
    boards_.black = summary;
  }

  CHESSRULES_DETAIL_COLD void castle(const CastlingPath& path) noexcept {
    const Groups groups = replies_.castlings[index(side_of_rook(path.king, path.rook))];
    if (groups == 0) return;
    const Bitboard origins(path.king, path.rook);
    const Bitboard targets(path.king_to, path.rook_to);
    MoveNeeds needs = MoveNeeds::of(boards_);
    for (const Square square : origins - targets) needs.note_left(boards_, square);
    for (const Square square : targets - origins) needs.note_filled(boards_, square);

    // The squares that they land on are empty in these lanes, unless White's move ends there.
    const BlackSummary summary = boards_.black;
    const SavedSquare saved[] = {
        lift(boards_, path.king), lift(boards_, path.rook),
        put_down(boards_, path.king_to, PieceType::king, ~Lanes{}),
        put_down(boards_, path.rook_to, PieceType::rook, ~boards_.target_is(path.rook_to))};
    const Bitboard threateners = (threateners_ - origins) | targets;
    lanes_ = lanes_of(groups) & needs.met() &
             ~threat_by(boards_, threateners, boards_.black.never_empty).lanes;
    reply_ = path.move();
    find_and_count(Known::nothing);
    restore(boards_[path.rook_to], saved[3]);
    restore(boards_[path.king_to], saved[2]);
    restore(boards_[path.rook], saved[1]);
    restore(boards_[path.king], saved[0]);
    boards_.black = summary;
  }

  // Takes any white piece off `to`, puts the black one there, and counts all the last moves.
  CHESSRULES_DETAIL_NOINLINE void capture_and_count(Square to, PieceType type, const Lanes& present,
                                                    Known known) noexcept {
    const BlackSummary lifted = boards_.black;
    Cell captured;
    captured.pawn = captured.knight = captured.diagonal = captured.straight = Lanes{};
    swap_white(boards_, to, present, captured);
    const SavedSquare target = put_down(boards_, to, type, present);
    find_and_count(known);
    restore(boards_[to], target);
    swap_white(boards_, to, present, captured);
    boards_.black = lifted;
  }

  CHESSRULES_DETAIL_NOINLINE void find_and_count(Known known) noexcept {
    if (known == Known::nothing) danger_.find(boards_, king_squares(boards_.black));
    if (!Observer::sees_every_move && !several(boards_.black.all())) {
      return count_king_and_en_passant({}, {});  // Checks and pins bind only other pieces.
    }
    if (known != Known::danger_and_checks) checks_.find(boards_);
    count_last_moves({});
  }

  // A white piece on `taken` is captured.
  CHESSRULES_DETAIL_NOINLINE void count_last_moves(Bitboard taken) noexcept {
    observer_.reply(reply_);
    last_moves_.add_all_pieces(lanes_);
    count_king_and_en_passant(boards_.black.pawns, taken);
  }

  CHESSRULES_DETAIL_NOINLINE void count_king_and_en_passant(Bitboard pawns,
                                                            Bitboard taken) noexcept {
    last_moves_.add_king_moves(boards_.black.castling_rooks - taken, lanes_);
    if (boards_.white.double_steps.intersects(shift<east>(pawns) | shift<west>(pawns))) {
      last_moves_.add_en_passant(pawns, taken, lanes_);
    }
  }

  Lanes lanes_;  // In which the reply in hand is legal, and White's move after it.
  // How many legal replies were counted by difference.
  LaneCounts piece_replies_;
  LaneCounts free_pieces_replies_;
  LeafCounter counter_;
  Checks checks_;
  KingDanger danger_;
  Boards& boards_;
  const ReplyTable& replies_;
  Observer& observer_;
  LastMoves<Observer> last_moves_;
  std::size_t worth_a_difference_;
  bool by_difference_ = false;  // For the piece in hand.
  Move reply_;
  Bitboard threateners_;  // The black pieces that are in line with White's king in some lane.
};
