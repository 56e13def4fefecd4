// Sums the leaves of each group, from the last moves. A move is a set: the lanes in which it is
// legal.

enum class Sign : std::uint8_t { plus, minus };

// To be XORed with a move that is written with that sign.
CHESSRULES_DETAIL_INLINE Lanes complement_for(Sign sign) noexcept {
  return ~Lanes{} & (sign == Sign::minus ? ~std::uint64_t{0} : 0);
}

// Moves are written to a list, and each counts once in each of its lanes. Between start_weighted()
// and finish_weighted() they count as often as a lane's weight says instead.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the list is written before it is read.
class LeafCounter {
 public:
  Lanes* end = moves_;  // Where the next move goes. After make_room() there is room for a piece's.

  CHESSRULES_DETAIL_INLINE LeafCounter() noexcept : totals_() {
    once_.clear();
    weighted_.most = weighted_.size = 0;
  }

  // Takes and gives `end`, so that a caller can keep that in a register.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes* make_room(Lanes* callers_end) noexcept {
    return callers_end < first_ + enough ? callers_end : empty_list(callers_end);
  }

  // A move that counts once is taken off by writing its complement, and saying so here. That needs
  // no second list: the two add up to one in every lane.
  CHESSRULES_DETAIL_INLINE void note_complements(std::size_t count) noexcept {
    complements_ += count;
  }

  CHESSRULES_DETAIL_INLINE void start_weighted() noexcept {
    first_ = end;
    counts_ = &weighted_;
  }

  CHESSRULES_DETAIL_NOINLINE void finish_weighted(const LaneCounts& weights, Sign sign) noexcept {
    if (weights.most <= 2 && weighted_.most == 0 && end < first_ + LaneCounts::block) {
      return repeat(weights, sign);
    }
    if (end >= first_ + LaneCounts::block) end = empty_list(end);
    if (end != first_ || weighted_.most != 0) add_up(weights.digits, weights.size, sign);
    weighted_.most = weighted_.size = 0;
    end = std::exchange(first_, moves_);
    counts_ = &once_;
  }

  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE const Total& finish() noexcept {
    end = empty_list(end);
    add_up_once();
    const std::uint64_t in_each_group = complements_ * group_size * 0x100000001;
    for (std::size_t at = 0; at < 4; ++at) {
      Lanes& leaves = totals_[0].quarters[at];
      leaves = leaves - totals_[1].quarters[at] - (~Lanes{} & in_each_group);
    }
    return totals_[0];
  }

 private:
  static constexpr std::size_t enough = 5 * LaneCounts::block;
  static constexpr std::size_t most_at_once = 27;  // A queen's.

  // Leaves fewer moves in it than make a block.
  CHESSRULES_DETAIL_NOINLINE Lanes* empty_list(Lanes* list_end) noexcept {
    if (counts_ == &weighted_ && weighted_.most == 0) weighted_.clear();
    if (counts_ == &once_ && once_.most > 511 - enough - most_at_once) {
      end = first_;
      add_up_once();
      once_.clear();
    }
    return counts_->add_blocks(first_, list_end);
  }

  // A few moves with weights up to 2, as a pawn's replies give, are just written twice.
  CHESSRULES_DETAIL_INLINE void repeat(const LaneCounts& weights, Sign sign) noexcept {
    const Lanes twice = weights.digits[1];
    const Lanes once = weights.digits[0] | twice;
    const Lanes complement = complement_for(sign);
    Lanes* const first = std::exchange(first_, moves_);
    const auto size = static_cast<std::size_t>(end - first);
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t at = 0; at < size; ++at) {
      const Lanes move = first[at];
      first[at] = (move & once) ^ complement;
      first[size + at] = (move & twice) ^ complement;
    }
    note_complements(sign == Sign::minus ? 2 * size : 0);
    counts_ = &once_;
    end = make_room(first + (2 * size));
  }

  CHESSRULES_DETAIL_INLINE void add_up_once() noexcept {
    const Lanes all = complement_for(Sign::minus);  // nvcc crashes on a constant that is ~Lanes{}.
    add_up(&all, 1, Sign::plus);
  }

  // Adds the counts and the short list, times weights that have so many `digits`. A Tally has room
  // for three digits' worth.
  CHESSRULES_DETAIL_NOINLINE void add_up(const Lanes* weights, std::size_t digits,
                                         Sign sign) noexcept {
    for (std::size_t first = 0; first < digits; first += 3) {
      Tally tally{};
      const std::size_t last = digits < first + 3 ? digits : first + 3;
      CHESSRULES_DETAIL_UNROLL(1)
      for (std::size_t at = first; at < last; ++at) {
        const Lanes lanes = weights[at];
        Lanes bytes{};
        CHESSRULES_DETAIL_UNROLL(1)
        for (const Lanes* move = first_; move != end; ++move) bytes += count_lanes(*move & lanes);
        tally.add(bytes, at - first);
        tally.add(*counts_, lanes, at - first);
      }
      totals_[static_cast<std::size_t>(sign)].add(tally, first);
    }
  }

  Lanes moves_[(2 * enough) + most_at_once];
  Total totals_[2];  // By Sign.
  LaneCounts once_;
  LaneCounts weighted_;
  Lanes* first_ = moves_;  // Of those that go into `counts_`.
  LaneCounts* counts_ = &once_;
  std::size_t complements_ = 0;
};
