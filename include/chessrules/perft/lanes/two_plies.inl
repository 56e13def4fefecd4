// Counts two plies below each row of a batch: White's, of which it plays few, and Black's.

CHESSRULES_DETAIL_NOINLINE inline Lanes replies_to_promotion(const Boards& before,
                                                             const Routes& routes, Lanes from,
                                                             Lanes to) noexcept {
  Boards boards = after_white_move(before, from, to);
  boards.pawns ^= to;
  boards.knights ^= to;
  Lanes replies = count_replies(boards, routes, to, Lanes{});
  boards.knights ^= to;
  boards.diagonal ^= to;  // A bishop,
  replies += count_replies(boards, routes, to, Lanes{});
  boards.straight ^= to;  // a queen,
  replies += count_replies(boards, routes, to, Lanes{});
  boards.diagonal ^= to;  // and a rook.
  return replies + count_replies(boards, routes, to, Lanes{});
}

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes replies_to_promotions(const Survey& survey,
                                                     const Routes& routes) noexcept {
  const Boards& boards = survey.boards;
  const Lanes pawns = free_along<Step>(survey.white, boards.white) & boards.pawns;
  Lanes targets =
      pawn_targets<Color::white, Step>(boards, pawns) & survey.white.allowed & rank<Rank::eighth>;
  Lanes replies{};
  for (; any(targets); targets = without_lowest(targets)) {
    const Lanes to = targets ^ without_lowest(targets);
    replies += if_nonzero(to) & replies_to_promotion(boards, routes, shift_unmasked<-Step>(to), to);
  }
  return replies;
}

CHESSRULES_DETAIL_INLINE Lanes replies_to_castling(const Survey& survey, const Routes& routes,
                                                   const Route& route) noexcept {
  const Lanes rook = castling_rook(survey.boards, survey.white, route);
  if (!any(rook)) return Lanes{};
  Boards castled = survey.boards;
  castled.white ^= splat(route.king ^ route.king_to ^ route.rook ^ route.rook_to);
  castled.kings ^= splat(route.king ^ route.king_to);
  castled.straight ^= splat(route.rook ^ route.rook_to);
  return if_nonzero(rook) & count_replies(castled, routes, Lanes{}, Lanes{});
}

// Neighbouring rows are siblings, which mostly have the same promotions and castlings. So these are
// played in place, and few lanes idle.
CHESSRULES_DETAIL_INLINE Lanes replies_to_special_moves(const Survey& survey,
                                                        const Routes& routes) noexcept {
  const Boards& boards = survey.boards;
  Lanes replies{};
  if (any(boards.pawns & boards.white & rank<Rank::seventh>)) {
    replies += replies_to_promotions<7>(survey, routes) + replies_to_promotions<8>(survey, routes) +
               replies_to_promotions<9>(survey, routes);
  }
  if (any(boards.castlers & boards.white)) {
    for (const Route& route : routes.of[0]) replies += replies_to_castling(survey, routes, route);
  }
  return replies;
}

CHESSRULES_DETAIL_INLINE void survey_black(Survey& survey, const Routes& routes) noexcept {
  const Boards& boards = survey.boards;
  const Restraints black = restraints_on<Color::black>(boards, Lanes{});
  survey.influence = InfluenceSurvey(boards, black).run();
  survey.replies_to_pass =
      survey.influence.moves + add_up(count_squares(black_king_moves(boards, black, routes)) +
                                      count_underpromotions(boards, black));
}

// A BatchCounter. Each loop is short enough for the processor's cache of decoded instructions.
inline std::uint64_t count_batch(const Row* rows, std::size_t size, const Routes& routes) noexcept {
  static constexpr std::uint64_t in_order[widest] = {0, 64, 128, 192, 256, 320, 384, 448};
  const std::size_t vectors = (size + width - 1) / width;
  Survey surveys[batch_size / width];
  for (std::size_t place = 0; place < vectors; ++place) {
    surveys[place].boards = load_boards(rows + (place * width), in_order);
    survey_black(surveys[place], routes);
  }
  for (std::size_t place = 0; place < vectors; ++place) {
    Survey& survey = surveys[place];
    survey.sensitive = sensitivity_of(survey.boards, routes);
    survey.white = restraints_on_white(survey.boards);
  }
  Backlog backlog;
  Lanes leaves{};
  for (std::size_t place = 0; place < vectors; ++place) {
    const Lanes tags = load(in_order) + std::uint64_t{64 * width * place};
    leaves += CalmMoves(surveys[place], tags, backlog).count_replies();
  }
  for (std::size_t place = 0; place < vectors; ++place) {
    leaves += replies_to_special_moves(surveys[place], routes);
  }
  return sum_of_lanes(leaves + backlog.drain(rows, routes));
}
