// A small number on every square of every lane. Each binary digit is a set of squares, so one
// logical operation works on all 64 numbers of a lane.

template <int Digits>
struct Numbers {
  Lanes digit[static_cast<unsigned>(Digits)];
};

template <int Place, int Digits>
CHESSRULES_DETAIL_INLINE Lanes digit_of(const Numbers<Digits>& numbers) noexcept {
  if constexpr (Place >= 0 && Place < Digits) {
    return numbers.digit[Place];
  } else {
    return Lanes{};
  }
}

template <int Place, int Digits, int A, int B>
CHESSRULES_DETAIL_INLINE void add_from(const Numbers<A>& a, const Numbers<B>& b, Lanes carried,
                                       Numbers<Digits>& sum) noexcept {
  const Lanes odd = digit_of<Place>(a) ^ digit_of<Place>(b);
  sum.digit[Place] = odd ^ carried;
  if constexpr (Place + 1 < Digits) {
    add_from<Place + 1>(a, b, (digit_of<Place>(a) & digit_of<Place>(b)) | (odd & carried), sum);
  }
}

// The sums must fit in `Digits` digits.
template <int Digits, int A, int B>
CHESSRULES_DETAIL_INLINE Numbers<Digits> add(const Numbers<A>& a, const Numbers<B>& b) noexcept {
  Numbers<Digits> sum;
  add_from<0>(a, b, Lanes{}, sum);
  return sum;
}

CHESSRULES_DETAIL_INLINE Numbers<2> add(Lanes a, Lanes b) noexcept { return {{a ^ b, a & b}}; }

CHESSRULES_DETAIL_INLINE Numbers<2> add(Lanes a, Lanes b, Lanes c) noexcept {
  return {{a ^ b ^ c, (a & b) | ((a ^ b) & c)}};
}

// How many of the eight sets hold each square.
CHESSRULES_DETAIL_INLINE Numbers<4> count_of(Lanes a, Lanes b, Lanes c, Lanes d, Lanes e, Lanes f,
                                             Lanes g, Lanes h) noexcept {
  Numbers<3> seven;
  add_from<0>(add(a, b, c), add(d, e, f), g, seven);
  return add<4>(seven, Numbers<1>{{h}});
}

// For each of the squares `on`: how many `targets` a slider there attacks in this direction. It
// doubles the distance as ray() does, adding where that unites.
template <int Step>
CHESSRULES_DETAIL_INLINE Numbers<3> count_ahead(Lanes on, Lanes targets, Lanes empty) noexcept {
  const Lanes past_one = step<-Step>(empty);
  const Lanes past_two = past_one & slip<-Step>(past_one);
  const Lanes past_four = past_two & slip<-2 * Step>(past_two);
  const Lanes in_one = step<-Step>(targets);
  const Numbers<2> in_two = add(in_one, past_one & slip<-Step>(in_one));
  const Numbers<3> in_four =
      add<3>(in_two, Numbers<2>{{past_two & slip<-2 * Step>(in_two.digit[0]),
                                 past_two & slip<-2 * Step>(in_two.digit[1])}});
  // At most three squares lie beyond the fourth.
  const Numbers<3> all =
      add<3>(in_four, Numbers<2>{{past_four & slip<-4 * Step>(in_four.digit[0]),
                                  past_four & slip<-4 * Step>(in_four.digit[1])}});
  return {{all.digit[0] & on, all.digit[1] & on, all.digit[2] & on}};
}

// The pairs of digits whose places add up to `Place`.
template <int Place, int A, int B, int First = 0>
CHESSRULES_DETAIL_INLINE Lanes count_column(const Numbers<A>& a, const Numbers<B>& b) noexcept {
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
CHESSRULES_DETAIL_INLINE Lanes dot_product(const Numbers<A>& a, const Numbers<B>& b) noexcept {
  if constexpr (Place >= A + B - 1) {
    return Lanes{};
  } else {
    // Two columns at a time still fit what add_up() takes.
    const Lanes twos = count_column<Place + 1>(a, b);
    return add_up(count_column<Place>(a, b) + twos + twos) +
           (dot_product<A, B, Place + 2>(a, b) << 2);
  }
}
