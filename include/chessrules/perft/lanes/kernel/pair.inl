// Makes `Lanes` of two narrow vectors. The kernel spends as much on choosing squares as on their
// lanes, and a wider batch halves that share.
//
// The instruction set's file first defines `Vector`, of `vector_words` words, and for it any(),
// count_lanes() and vector_of(), which is its lanes_of().

inline constexpr std::size_t width = 2 * vector_words;

struct [[gnu::may_alias]] Lanes {
  Vector low;
  Vector high;

  Lanes() = default;
  Lanes(const Lanes&) = default;
  ~Lanes() = default;

  CHESSRULES_DETAIL_INLINE Lanes(Vector first, Vector second) noexcept : low(first), high(second) {}

  // g++ would copy the whole in pieces of 16 bytes, for which the next load must wait.
  // NOLINTNEXTLINE(modernize-use-equals-default)
  CHESSRULES_DETAIL_INLINE Lanes& operator=(const Lanes& other) noexcept {
    low = other.low;
    high = other.high;
    return *this;
  }
};

CHESSRULES_DETAIL_INLINE Lanes operator~(Lanes x) noexcept { return {~x.low, ~x.high}; }

CHESSRULES_DETAIL_INLINE Lanes operator&(Lanes x, Lanes y) noexcept {
  return {x.low & y.low, x.high & y.high};
}

CHESSRULES_DETAIL_INLINE Lanes operator|(Lanes x, Lanes y) noexcept {
  return {x.low | y.low, x.high | y.high};
}

CHESSRULES_DETAIL_INLINE Lanes operator^(Lanes x, Lanes y) noexcept {
  return {x.low ^ y.low, x.high ^ y.high};
}

CHESSRULES_DETAIL_INLINE Lanes operator+(Lanes x, Lanes y) noexcept {
  return {x.low + y.low, x.high + y.high};
}

CHESSRULES_DETAIL_INLINE Lanes operator-(Lanes x, Lanes y) noexcept {
  return {x.low - y.low, x.high - y.high};
}

CHESSRULES_DETAIL_INLINE Lanes operator&(Lanes x, std::uint64_t word) noexcept {
  return {x.low & word, x.high & word};
}

CHESSRULES_DETAIL_INLINE Lanes operator<<(Lanes x, std::uint64_t places) noexcept {
  return {x.low << places, x.high << places};
}

CHESSRULES_DETAIL_INLINE Lanes operator>>(Lanes x, std::uint64_t places) noexcept {
  return {x.low >> places, x.high >> places};
}

CHESSRULES_DETAIL_INLINE void operator&=(Lanes& x, Lanes y) noexcept {
  x.low &= y.low;
  x.high &= y.high;
}

CHESSRULES_DETAIL_INLINE void operator|=(Lanes& x, Lanes y) noexcept {
  x.low |= y.low;
  x.high |= y.high;
}

CHESSRULES_DETAIL_INLINE void operator^=(Lanes& x, Lanes y) noexcept {
  x.low ^= y.low;
  x.high ^= y.high;
}

CHESSRULES_DETAIL_INLINE void operator+=(Lanes& x, Lanes y) noexcept {
  x.low += y.low;
  x.high += y.high;
}

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept { return any(x.low | x.high); }

CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  return {count_lanes(x.low), count_lanes(x.high)};
}

CHESSRULES_DETAIL_INLINE Lanes lanes_of(Groups groups) noexcept {
  return {vector_of(groups), vector_of(groups >> (8 * vector_words))};
}
