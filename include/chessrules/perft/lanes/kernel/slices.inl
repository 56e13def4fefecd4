// From words to sets of lanes, and from sets of lanes to a count for each group.

CHESSRULES_DETAIL_INLINE Lanes load(const std::uint64_t* words, std::size_t place) noexcept {
  Lanes lanes;
  lanes = reinterpret_cast<const Lanes*>(words)[place];  // Assigned, for the reason in pair.inl.
  return lanes;
}

CHESSRULES_DETAIL_INLINE void store(std::uint64_t* words, std::size_t place, Lanes lanes) noexcept {
  reinterpret_cast<Lanes*>(words)[place] = lanes;
}

CHESSRULES_DETAIL_INLINE std::uint64_t word_of(const Lanes& lanes, std::size_t place) noexcept {
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const char*>(&lanes) + (place * sizeof word), sizeof word);
  return word;
}

// std::exchange() would pass a vector out of the target region.
CHESSRULES_DETAIL_INLINE Lanes replace(Lanes& lanes, Lanes others) noexcept {
  const Lanes old = lanes;
  lanes = others;
  return old;
}

// The lower half of each run of twice `bits` bits.
CHESSRULES_DETAIL_INLINE std::uint64_t lower_halves(std::size_t bits) noexcept {
  return ~std::uint64_t{0} / ((std::uint64_t{1} << bits) + 1);
}

// A delta swap between two rows of a matrix that are `distance` apart.
CHESSRULES_DETAIL_INLINE void swap_quarters(Lanes& row, Lanes& later, std::size_t distance,
                                            std::uint64_t lower) noexcept {
  const Lanes change = ((row >> distance) ^ later) & lower;
  row ^= change << distance;
  later ^= change;
}

// Two of a transposition's six rounds, for rows that are `distance` apart and twice that.
CHESSRULES_DETAIL_NOINLINE inline void transpose_by(std::uint64_t* words, std::size_t rows,
                                                    std::size_t distance) noexcept {
  const std::uint64_t narrow = lower_halves(distance);
  const std::uint64_t wide = lower_halves(2 * distance);
  const std::size_t skipped = 3 * distance;
  for (std::size_t row = 0; row < rows; row = ((row | skipped) + 1) & ~skipped) {
    Lanes first = load(words, row);
    Lanes second = load(words, row + distance);
    Lanes third = load(words, row + (2 * distance));
    Lanes fourth = load(words, row + (3 * distance));
    swap_quarters(first, third, 2 * distance, wide);
    swap_quarters(second, fourth, 2 * distance, wide);
    swap_quarters(first, second, distance, narrow);
    swap_quarters(third, fourth, distance, narrow);
    store(words, row, first);
    store(words, row + distance, second);
    store(words, row + (2 * distance), third);
    store(words, row + (3 * distance), fourth);
  }
}

// Turns a word for each lane into a set of lanes for each bit. It transposes `width` matrices of 64
// by 64 bits at once.
CHESSRULES_DETAIL_INLINE void transpose(std::uint64_t* words) noexcept {
  transpose_by(words, 64, 16);
  transpose_by(words, 64, 4);
  transpose_by(words, 64, 1);
}

// The same for words below 2^16, which are cleared. For them, the first two rounds only shift.
CHESSRULES_DETAIL_INLINE void transpose_16_bits(std::uint64_t* words,
                                                std::uint64_t* sets) noexcept {
  CHESSRULES_DETAIL_UNROLL(1)
  for (std::size_t row = 0; row < 16; ++row) {
    store(sets, row,
          load(words, row) | (load(words, row + 16) << 16) | (load(words, row + 32) << 32) |
              (load(words, row + 48) << 48));
  }
  std::memset(words, 0, 64 * sizeof(Lanes));
  transpose_by(sets, 16, 4);
  transpose_by(sets, 16, 1);
}

// A count for each group, in 16 bits: enough for the moves of a position in each of its lanes.
struct Tally {
  Lanes sum;  // Of whole words, so a byte's count carries into the next.
  Lanes odd;  // The share of the odd bytes in that, which tells the two apart again.

  // `counts` is a sum of count_lanes() in which no lane was counted more than 31 times.
  CHESSRULES_DETAIL_INLINE void add(Lanes counts) noexcept {
    sum += counts;
    odd += (counts >> 8) & 0x00ff00ff00ff00ff;
  }

  CHESSRULES_DETAIL_INLINE void add(const Tally& more) noexcept {
    sum += more.sum;
    odd += more.odd;
  }
};

// The same in 32 bits, which are enough for a whole batch.
struct Total {
  Lanes quarters[4];  // Each has every fourth group.

  CHESSRULES_DETAIL_INLINE void add(const Tally& tally) noexcept {
    constexpr std::uint64_t low_halves = 0x0000ffff0000ffff;
    const Lanes even = tally.sum - (tally.odd << 8);
    quarters[0] += even & low_halves;
    quarters[1] += tally.odd & low_halves;
    quarters[2] += (even >> 16) & low_halves;
    quarters[3] += (tally.odd >> 16) & low_halves;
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
