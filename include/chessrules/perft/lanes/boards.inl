// Boards in lanes, and how sets of squares move on them. A `Step` is what a move adds to a square's
// number: 1 east, 8 north, 7 and 9 diagonally north, and 6, 10, 15 and 17 for a knight.

CHESSRULES_DETAIL_INLINE Lanes splat(std::uint64_t word) noexcept { return Lanes{} + word; }

CHESSRULES_DETAIL_INLINE Lanes if_nonzero(Lanes x) noexcept { return ~if_zero(x); }

CHESSRULES_DETAIL_INLINE Lanes without_lowest(Lanes squares) noexcept {
  return squares & (squares - 1);
}

CHESSRULES_DETAIL_INLINE Lanes load(const std::uint64_t* words) noexcept {
  Lanes x;
  std::memcpy(&x, words, sizeof x);
  return x;
}

CHESSRULES_DETAIL_INLINE std::uint64_t sum_of_lanes(Lanes x) noexcept {
  std::uint64_t words[width];
  std::memcpy(words, &x, sizeof x);
  std::uint64_t sum = 0;
  for (const std::uint64_t word : words) sum += word;
  return sum;
}

template <Rank Which>
inline constexpr std::uint64_t rank = Bitboard(Which).bits();

// Squares may wrap around the board's side.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes shift_unmasked(Lanes squares) noexcept {
  if constexpr (Step > 0) {
    return squares << Step;
  } else {
    return squares >> -Step;
  }
}

template <int Step>
CHESSRULES_DETAIL_INLINE Lanes step(Lanes squares) noexcept {
  return shift_unmasked<Step>(squares) & constant<landing_squares(Step)>();
}

// What sliders on `from` attack in one direction. No two of these rays overlap, so the set's size
// is a number of moves.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes ray(Lanes from, Lanes empty) noexcept {
  if constexpr (Step == 1) {
    // The o^(o-2r) trick: a subtraction borrows through empty squares, up to the first stop.
    const Lanes stops = ~(empty & constant<landing_squares(-1)>()) | from;
    return stops ^ (stops - step<1>(from));
  } else {
    // A Kogge-Stone fill, which doubles the distance three times.
    const Lanes past_one = step<Step>(empty);
    const Lanes past_two = past_one & shift_unmasked<Step>(past_one);
    const Lanes past_four = past_two & shift_unmasked<2 * Step>(past_two);
    Lanes reached = step<Step>(from);
    reached |= past_one & shift_unmasked<Step>(reached);
    reached |= past_two & shift_unmasked<2 * Step>(reached);
    return reached | (past_four & shift_unmasked<4 * Step>(reached));
  }
}

CHESSRULES_DETAIL_INLINE Lanes knight_reach(Lanes knights) noexcept {
  const Lanes one_file = step<1>(knights) | step<-1>(knights);
  const Lanes two_files = step<2>(knights) | step<-2>(knights);
  return step<16>(one_file) | step<-16>(one_file) | step<8>(two_files) | step<-8>(two_files);
}

CHESSRULES_DETAIL_INLINE Lanes king_reach(Lanes kings) noexcept {
  const Lanes beside = step<1>(kings) | step<-1>(kings);
  return beside | step<8>(beside | kings) | step<-8>(beside | kings);
}

template <Color Side>
CHESSRULES_DETAIL_INLINE Lanes pawn_reach(Lanes pawns) noexcept {
  return step<forward(Side) - 1>(pawns) | step<forward(Side) + 1>(pawns);
}

template <int Step>
inline constexpr bool is_diagonal = Step == 7 || Step == -7 || Step == 9 || Step == -9;

// Numbers the rank, the file and the two diagonals from 0 to 3.
template <int Step>
inline constexpr int axis = Step == 1 || Step == -1 ? 0 : (Step < 0 ? -Step : Step) - 6;

// A Row in each lane.
struct Boards {
  Lanes white;
  Lanes black;
  Lanes pawns;
  Lanes knights;
  Lanes diagonal;
  Lanes straight;
  Lanes kings;
  Lanes castlers;
};

CHESSRULES_DETAIL_INLINE Boards load_boards(const Row* rows, const std::uint64_t* tags) noexcept {
  Lanes word[8];
  load_rows(rows, tags, word);
  return {word[0], word[1], word[2], word[3], word[4], word[5], word[6], word[7]};
}

template <Color Side>
CHESSRULES_DETAIL_INLINE Lanes pieces_of(const Boards& boards) noexcept {
  return Side == Color::white ? boards.white : boards.black;
}

CHESSRULES_DETAIL_INLINE Lanes empty_squares(const Boards& boards) noexcept {
  return ~(boards.white | boards.black);
}

// The pieces of both sides that slide in this direction.
template <int Step>
CHESSRULES_DETAIL_INLINE Lanes sliders(const Boards& boards) noexcept {
  return is_diagonal<Step> ? boards.diagonal : boards.straight;
}

// One kind's squares once the piece on `from`, which may be of that kind, has moved to `to`.
CHESSRULES_DETAIL_INLINE Lanes carry(Lanes kind, Lanes from, Lanes to) noexcept {
  return (kind & ~to) ^ ((from | to) & if_nonzero(kind & from));
}

CHESSRULES_DETAIL_INLINE Boards after_white_move(const Boards& boards, Lanes from,
                                                 Lanes to) noexcept {
  return {.white = boards.white ^ (from | to),
          .black = boards.black & ~to,
          .pawns = carry(boards.pawns, from, to),
          .knights = carry(boards.knights, from, to),
          .diagonal = carry(boards.diagonal, from, to),
          .straight = carry(boards.straight, from, to),
          .kings = carry(boards.kings, from, to),
          .castlers = boards.castlers & ~to};
}
