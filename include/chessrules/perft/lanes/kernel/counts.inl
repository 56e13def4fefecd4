// Numbers that are kept for each lane, or for each group of lanes.

CHESSRULES_DETAIL_INLINE std::uint64_t word_of(const Lanes& lanes, std::size_t place) noexcept {
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const char*>(&lanes) + (place * sizeof word), sizeof word);
  return word;
}

// A number below 512 for each lane, bit-sliced: `digits[n]` has the lanes in which bit n of the
// number is set. No side has 512 moves.
struct LaneCounts {
  static constexpr std::size_t most_digits = 9;

  Lanes digits[most_digits];
  std::size_t most;  // No lane's number is greater,
  std::size_t size;  // and so only this many digits may be set.

  CHESSRULES_DETAIL_NOINLINE void clear() noexcept {
    CHESSRULES_DETAIL_UNROLL(9)
    for (Lanes& digit : digits) digit = Lanes{};
    most = size = 0;
  }

  CHESSRULES_DETAIL_INLINE void add(Lanes lanes) noexcept {
    size += ++most >> size;
    ripple(lanes, 0);
  }

  CHESSRULES_DETAIL_INLINE void add(const LaneCounts& more) noexcept {
    raise_most(more.most);
    for (std::size_t at = 0; at < more.size; ++at) ripple(more.digits[at], at);
  }

  // Adds whole blocks of eight sets from the end of a list, and gives the end of those that are
  // left. Carry-save adders take five operations a set, which is fewer than counting its bits.
  CHESSRULES_DETAIL_NOINLINE Lanes* add_blocks(const Lanes* first, Lanes* end) noexcept {
    const std::size_t taken = static_cast<std::size_t>(end - first) / block * block;
    raise_most(taken);
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t part = 0; part < parts; ++part) {
      Vector* const stored = reinterpret_cast<Vector*>(digits) + part;
      Vector sum[most_digits];
      CHESSRULES_DETAIL_UNROLL(9)
      for (std::size_t at = 0; at < most_digits; ++at) sum[at] = stored[at * parts];
      for (const Lanes* next = end - taken; next != end; next += block) {
        const Vector* const sets = reinterpret_cast<const Vector*>(next) + part;
        const Vector fours = add_four(sum, sets);
        Vector carry = add_two(sum[2], fours, add_four(sum, sets + (4 * parts)));
        CHESSRULES_DETAIL_UNROLL(6)
        for (std::size_t at = 3; at < most_digits; ++at) carry = add_two(sum[at], carry, Vector{});
      }
      CHESSRULES_DETAIL_UNROLL(9)
      for (std::size_t at = 0; at < most_digits; ++at) stored[at * parts] = sum[at];
    }
    return end - taken;
  }

  static constexpr std::size_t block = 8;

 private:
  // Paired vectors are added one after the other, for lack of registers.
  static constexpr std::size_t parts = width / vector_words;

  CHESSRULES_DETAIL_INLINE void raise_most(std::size_t more) noexcept {
    most += more;
    size = most >> most_digits != 0 ? most_digits
                                    : static_cast<std::size_t>(highest_bit((2 * most) + 1));
  }

  CHESSRULES_DETAIL_INLINE void ripple(Lanes carry, std::size_t first) noexcept {
    const Lanes* const end = digits + size;
    CHESSRULES_DETAIL_UNROLL(1)
    for (Lanes* digit = digits + first; digit != end; ++digit) {
      const Lanes before = *digit;
      *digit = before ^ carry;
      carry &= before;
    }
  }

  // Adds two bits to a digit in each lane, and gives the carry.
  CHESSRULES_DETAIL_INLINE static Vector add_two(Vector& digit, Vector one, Vector other) noexcept {
    const Vector odd = one ^ other;
    const Vector carry = (one & other) | (odd & digit);
    digit ^= odd;
    return carry;
  }

  CHESSRULES_DETAIL_INLINE static Vector add_four(Vector* sum, const Vector* sets) noexcept {
    const Vector twos = add_two(sum[0], sets[0], sets[parts]);
    return add_two(sum[1], twos, add_two(sum[0], sets[2 * parts], sets[3 * parts]));
  }
};

// A count for each group, in 16 bits: enough for the moves of a position in each of its lanes.
struct Tally {
  Lanes sum;  // Of whole words, so a byte's count carries into the next.
  Lanes odd;  // The share of the odd bytes in that, which tells the two apart again.

  // Adds a byte for each group, times 2 to the `power`.
  CHESSRULES_DETAIL_INLINE void add(Lanes bytes, std::size_t power = 0) noexcept {
    sum += bytes << power;
    odd += ((bytes >> 8) & 0x00ff00ff00ff00ff) << power;
  }

  // Adds the numbers of `lanes`, three digits at a time.
  CHESSRULES_DETAIL_INLINE void add(const LaneCounts& counts, Lanes lanes,
                                    std::size_t power) noexcept {
    const Lanes* const digits = counts.digits;
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t at = 0; at < counts.size; at += 3) {
      Lanes bytes{};
      CHESSRULES_DETAIL_UNROLL(1)
      for (std::size_t digit = at + 3; digit-- != at;)
        bytes += bytes + count_lanes(digits[digit] & lanes);
      add(bytes, at + power);
    }
  }
};

// A count for each group, in 32 bits, which are enough for a whole batch.
struct Total {
  Lanes quarters[4];  // Each has every fourth group.

  // Adds it times 2 to the `power`.
  CHESSRULES_DETAIL_INLINE void add(const Tally& tally, std::size_t power = 0) noexcept {
    constexpr std::uint64_t low_halves = 0x0000ffff0000ffff;
    const Lanes even = tally.sum - (tally.odd << 8);
    quarters[0] += (even & low_halves) << power;
    quarters[1] += (tally.odd & low_halves) << power;
    quarters[2] += ((even >> 16) & low_halves) << power;
    quarters[3] += ((tally.odd >> 16) & low_halves) << power;
  }
};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the constructor's loops write all.
struct GroupCounts {
  std::uint32_t of[group_size * width];

  CHESSRULES_DETAIL_NOINLINE explicit GroupCounts(const Total& total) noexcept {
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t place = 0; place < width; ++place) {
      for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        const std::uint64_t word = word_of(total.quarters[quarter], place);
        of[(8 * place) + quarter] = static_cast<std::uint32_t>(word);
        of[(8 * place) + quarter + 4] = static_cast<std::uint32_t>(word >> 32U);
      }
    }
  }
};
