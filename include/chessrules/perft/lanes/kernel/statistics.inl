// Sorts Black's last moves into captures, checks and the like.
//
// Most kinds are a mask on the move's lanes. So are most checks, once a square is found to which
// White's king may flee. Only the rest are played out, one lane at a time.

template <>
class Observer<MoveKinds> {
 public:
  static constexpr bool sees_every_move = true;

  CHESSRULES_DETAIL_INLINE Observer(Job<MoveKinds>& job, const Boards& boards) noexcept
      : tallies_(), totals_(), job_(job), boards_(boards) {}

  CHESSRULES_DETAIL_INLINE void reply(Move move) noexcept {
    carry_tallies();
    reply_ = move;
    discoverers_ = {};
    const BlackSummary& black = boards_.black;
    for (const Square king : boards_.white.king) {
      for (const Square sniper : black.snipers(king)) {
        const Bitboard path = between(king, sniper);
        const Bitboard shields = path & black.never_empty;
        if (!several(shields)) discoverers_ |= shields.empty() ? path : shields;
      }
    }
  }

  CHESSRULES_DETAIL_INLINE void move(Square from, Square to, Lanes lanes) noexcept {
    add(captures, lanes & ~boards_[to].empty);
    const PieceType type = boards_.black.type_on(from);
    if (may_check(from, to, type)) look_for_checks(plain_move(type, from, to), type, lanes);
  }

  CHESSRULES_DETAIL_NOINLINE void promotion(Square from, Square to, Lanes lanes) noexcept {
    for (const PieceType type : promotion_choices) {
      add(promotions, lanes);
      add(captures, lanes & ~boards_[to].empty);
      if (may_check(from, to, type)) {
        look_for_checks(make_move(from, to, promotion_tag(type)), type, lanes);
      }
    }
  }

  CHESSRULES_DETAIL_NOINLINE void en_passant(Square from, Square to, Lanes lanes) noexcept {
    add(captures, lanes);
    add(en_passants, lanes);
    const Bitboard left(from, offset(to, 8));
    play_out(make_move(from, to, MoveTag::en_passant),
             lanes & (checks_from(to, PieceType::pawn, left) | uncovered_by(left)));
  }

  CHESSRULES_DETAIL_NOINLINE void castling(const CastlingPath& path, Lanes lanes) noexcept {
    add(castles, lanes);
    const Bitboard left(path.king, path.rook);
    play_out(path.move(),
             lanes & (checks_from(path.rook_to, PieceType::rook, left) | uncovered_by(left)));
  }

  CHESSRULES_DETAIL_INLINE void finish(const Total& leaves) noexcept {
    carry_tallies();
    add_to_sums(&MoveKinds::moves, leaves);
    add_to_sums(&MoveKinds::captures, totals_[captures]);
    add_to_sums(&MoveKinds::en_passant, totals_[en_passants]);
    add_to_sums(&MoveKinds::castles, totals_[castles]);
    add_to_sums(&MoveKinds::promotions, totals_[promotions]);
    add_to_sums(&MoveKinds::checks, totals_[fled_checks]);
  }

 private:
  enum Column : std::uint8_t { captures, en_passants, castles, promotions, fled_checks, columns };

  CHESSRULES_DETAIL_INLINE void add(Column column, Lanes lanes) noexcept {
    tallies_[column].add(count_lanes(lanes));
  }

  CHESSRULES_DETAIL_NOINLINE void add_to_sums(std::uint64_t MoveKinds::* kind,
                                              const Total& total) noexcept {
    const GroupCounts counts(total);
    for (std::size_t group = 0; group < job_.groups; ++group) {
      job_.sums[group]->*kind += counts.of[group];
    }
  }

  CHESSRULES_DETAIL_INLINE void carry_tallies() noexcept {
    for (std::size_t column = 0; column < columns; ++column) {
      totals_[column].add(tallies_[column]);
      tallies_[column].sum = tallies_[column].odd = Lanes{};
    }
  }

  // `type` is what stands on `to` afterwards.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool may_check(Square from, Square to,
                                                        PieceType type) const noexcept {
    return discoverers_.contains(from) ||
           empty_board_reach(type, to).intersects(boards_.white.king);
  }

  // Where a black piece of `type` on `square` attacks White's king, once the squares `left` are
  // empty.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes checks_from(Square square, PieceType type,
                                                           Bitboard left) const noexcept {
    Lanes lanes{};
    for (const Square king : empty_board_reach(type, square) & boards_.white.king) {
      const Bitboard path = between(square, king) - left;
      if (!path.intersects(boards_.black.never_empty)) {
        lanes |= boards_.all_empty(path, boards_[king].king);
      }
    }
    return lanes;
  }

  // Where another piece would, if nothing came into its way.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Lanes uncovered_by(Bitboard left) const noexcept {
    Lanes lanes{};
    for (const Square sniper : (boards_.black.diagonal | boards_.black.straight) - left) {
      const PieceType type = boards_.black.type_on(sniper);
      if (!empty_board_reach(type, sniper).intersects(left)) continue;
      lanes |= checks_from(sniper, type, left) & boards_[sniper].black;
    }
    return lanes;
  }

  CHESSRULES_DETAIL_NOINLINE void look_for_checks(Move move, PieceType type, Lanes lanes) noexcept {
    const Bitboard left(move.from());
    const Lanes direct = lanes & checks_from(move.to(), type, left);
    Lanes doubtful = discoverers_.intersects(left) ? lanes & uncovered_by(left) : Lanes{};
    if (any(direct)) {
      const Lanes fled = with_a_flight(move, type, direct & ~doubtful);
      add(fled_checks, fled);
      doubtful |= direct & ~fled;
    }
    if (any(doubtful)) play_out(move, doubtful);
  }

  // Some of `lanes` in which White's king has a step after `move`: one to a square that no black
  // piece would attack even if White had no men to shield it, and had captured none.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes with_a_flight(Move move, PieceType type,
                                                             Lanes lanes) const noexcept {
    const Bitboard changed(move.from(), move.to());
    BlackSummary black = boards_.black;
    black.lift(Bitboard(move.from()));
    black.put_down(Bitboard(move.to()), type);
    // The king may have captured, and shields nothing.
    const Bitboard attacked = black.attacks(black.never_empty - boards_.white.king);
    Lanes fled{};
    for (const Square king : empty_board_reach(type, move.to()) & boards_.white.king) {
      Lanes open{};
      for (const Square to : king_attacks(king) - attacked) {
        open |= changed.contains(to) ? lanes : boards_[to].empty | boards_[to].black;
      }
      fled |= open & boards_[king].king;
    }
    return fled & lanes;
  }

  CHESSRULES_DETAIL_NOINLINE void play_out(Move move, const Lanes& lanes) noexcept {
    for (std::size_t place = 0; place < width; ++place) {
      if (const std::uint64_t word = word_of(lanes, place))
        job_.play_out(64 * place, word, places<width>.of, reply_, move);
    }
  }

  Tally tallies_[columns];
  Total totals_[columns];
  Job<MoveKinds>& job_;
  const Boards& boards_;
  Move reply_;
  Bitboard discoverers_;  // A black piece that leaves one of these may uncover a check.
};
