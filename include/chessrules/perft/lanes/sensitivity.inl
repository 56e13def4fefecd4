// Where a white move may concern Black's king: give check, make or lift a pin, or change where the
// king can step or castle. Too many squares here would cost time; too few, exactness.

struct Sensitivity {
  Lanes any_piece;  // Filling or emptying these squares may matter.
  // So may a piece of one kind coming to these or leaving them.
  Lanes pawn;
  Lanes knight;
  Lanes diagonal;
  Lanes straight;
  Lanes king;
};

// `watched` holds the king and the squares that it might use.
template <int Step>
CHESSRULES_DETAIL_INLINE void sense_along(const Boards& boards, Lanes watched,
                                          Sensitivity& sensitive) noexcept {
  const Lanes empty = empty_squares(boards);
  const Lanes from_king = ray<Step>(boards.kings & boards.black, empty);
  // From here a slider attacks a watched square, or pins the black piece nearest to the king.
  const Lanes beam = ray<Step>(watched | (from_king & boards.black), empty);
  (is_diagonal<Step> ? sensitive.diagonal : sensitive.straight) |= beam;
  // A piece here blocks such a slider, or stands between the king and a piece it would pin.
  const Lanes incoming = ray<-Step>(sliders<Step>(boards) & boards.white, empty);
  const Lanes through_one = ray<-Step>(incoming & boards.black, empty);
  sensitive.any_piece |= (beam & incoming) | (from_king & through_one);
}

CHESSRULES_DETAIL_INLINE Sensitivity sensitivity_of(const Boards& boards,
                                                    const Routes& routes) noexcept {
  const Lanes king = boards.kings & boards.black;
  Sensitivity sensitive{};
  // Taking one of the king's neighbours gives it a square to go to.
  sensitive.any_piece = king_reach(king) & boards.black;
  Lanes watched = king | (king_reach(king) & ~boards.black);
  if (any(boards.castlers & boards.black)) {
    for (const Route& route : routes.of[1]) {
      const Lanes possible =
          if_nonzero(boards.castlers & route.rook) & if_zero(boards.black & route.must_be_empty);
      sensitive.any_piece |= possible & (route.must_be_empty | route.rook);
      watched |= possible & route.must_be_safe;
    }
  }
  sensitive.pawn = pawn_reach<Color::black>(watched);
  sensitive.knight = knight_reach(watched);
  sensitive.king = king_reach(watched);
  if (any(boards.straight & boards.white)) {
    sense_along<1>(boards, watched, sensitive);
    sense_along<-1>(boards, watched, sensitive);
    sense_along<8>(boards, watched, sensitive);
    sense_along<-8>(boards, watched, sensitive);
  }
  if (any(boards.diagonal & boards.white)) {
    sense_along<7>(boards, watched, sensitive);
    sense_along<-7>(boards, watched, sensitive);
    sense_along<9>(boards, watched, sensitive);
    sense_along<-9>(boards, watched, sensitive);
  }
  return sensitive;
}

// The white pieces whose every move may matter.
CHESSRULES_DETAIL_INLINE Lanes sensitive_pieces(const Boards& boards,
                                                const Sensitivity& sensitive) noexcept {
  return sensitive.any_piece | (boards.pawns & sensitive.pawn) |
         (boards.knights & sensitive.knight) | (boards.diagonal & sensitive.diagonal) |
         (boards.straight & sensitive.straight) | (boards.kings & sensitive.king);
}
