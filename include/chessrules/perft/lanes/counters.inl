// Bit-sliced counters: a small number on every square of every lane. Each binary digit is a set of
// squares, so one logical operation works on all 64 numbers of a lane.

template <int Digits>
struct Counters {
  Lanes digit[static_cast<unsigned>(Digits)];
};

template <int Place, int Digits>
CHESSRULES_DETAIL_INLINE Lanes digit_of(const Counters<Digits>& counters) noexcept {
  if constexpr (Place >= 0 && Place < Digits) {
    return counters.digit[Place];
  } else {
    return Lanes{};
  }
}

template <int Place, int Digits, int A, int B>
CHESSRULES_DETAIL_INLINE void add_from(const Counters<A>& a, const Counters<B>& b, Lanes carried,
                                       Counters<Digits>& sum) noexcept {
  const Lanes odd = digit_of<Place>(a) ^ digit_of<Place>(b);
  sum.digit[Place] = odd ^ carried;
  if constexpr (Place + 1 < Digits) {
    add_from<Place + 1>(a, b, (digit_of<Place>(a) & digit_of<Place>(b)) | (odd & carried), sum);
  }
}

// A ripple-carry adder. The sums must fit in `Digits` digits.
template <int Digits, int A, int B>
CHESSRULES_DETAIL_INLINE Counters<Digits> add(const Counters<A>& a, const Counters<B>& b) noexcept {
  Counters<Digits> sum;
  add_from<0>(a, b, Lanes{}, sum);
  return sum;
}

CHESSRULES_DETAIL_INLINE Counters<2> add(Lanes a, Lanes b) noexcept { return {{a ^ b, a & b}}; }

CHESSRULES_DETAIL_INLINE Counters<2> add(Lanes a, Lanes b, Lanes c) noexcept {
  return {{a ^ b ^ c, (a & b) | ((a ^ b) & c)}};
}

// How many of the eight sets hold each square.
CHESSRULES_DETAIL_INLINE Counters<4> count_of(Lanes a, Lanes b, Lanes c, Lanes d, Lanes e, Lanes f,
                                              Lanes g, Lanes h) noexcept {
  Counters<3> seven;
  add_from<0>(add(a, b, c), add(d, e, f), g, seven);
  return add<4>(seven, Counters<1>{{h}});
}

// For each of the squares `on`: how many `targets` a slider there attacks in this direction. It is
// a Kogge-Stone fill that adds where ray() takes a union.
template <int Step>
CHESSRULES_DETAIL_INLINE Counters<3> count_ahead(Lanes on, Lanes targets, Lanes empty) noexcept {
  const Lanes past_one = step<-Step>(empty);
  const Lanes past_two = past_one & shift_unmasked<-Step>(past_one);
  const Lanes past_four = past_two & shift_unmasked<-2 * Step>(past_two);
  const Lanes in_one = step<-Step>(targets);
  const Counters<2> in_two = add(in_one, past_one & shift_unmasked<-Step>(in_one));
  const Counters<3> in_four =
      add<3>(in_two, Counters<2>{{past_two & shift_unmasked<-2 * Step>(in_two.digit[0]),
                                  past_two & shift_unmasked<-2 * Step>(in_two.digit[1])}});
  // At most three squares lie beyond the fourth.
  const Counters<3> all =
      add<3>(in_four, Counters<2>{{past_four & shift_unmasked<-4 * Step>(in_four.digit[0]),
                                   past_four & shift_unmasked<-4 * Step>(in_four.digit[1])}});
  return {{all.digit[0] & on, all.digit[1] & on, all.digit[2] & on}};
}

// The pairs of digits whose places add up to `Place`.
template <int Place, int A, int B, int First = 0>
CHESSRULES_DETAIL_INLINE Lanes count_column(const Counters<A>& a, const Counters<B>& b) noexcept {
  if constexpr (First == A || First > Place) {
    return Lanes{};
  } else if constexpr (Place - First >= B) {
    return count_column<Place, A, B, First + 1>(a, b);
  } else {
    return count_squares(a.digit[First] & b.digit[Place - First]) +
           count_column<Place, A, B, First + 1>(a, b);
  }
}

// The sum over all squares of `a` times `b`, by long multiplication.
template <int A, int B, int Place = 0>
CHESSRULES_DETAIL_INLINE Lanes dot_product(const Counters<A>& a, const Counters<B>& b) noexcept {
  if constexpr (Place >= A + B - 1) {
    return Lanes{};
  } else {
    // Two columns at a time still fit what add_up() takes.
    const Lanes twos = count_column<Place + 1>(a, b);
    return add_up(count_column<Place>(a, b) + twos + twos) +
           (dot_product<A, B, Place + 2>(a, b) << 2);
  }
}
