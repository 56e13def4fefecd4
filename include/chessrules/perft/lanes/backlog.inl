// White's moves that must be played before the replies can be counted. They are gathered from a
// whole batch, so that every lane has one to play however few each position has.

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): entries are written before they are read.
class Backlog {
 public:
  CHESSRULES_DETAIL_INLINE Backlog() noexcept {
    for (std::size_t place = 0; place < width; ++place) targets_[place] = tags_[place] = 0;
  }

  // `targets` are those of moves in one direction, and `rows` are the rows' numbers times 64.
  template <int Step>
  CHESSRULES_DETAIL_INLINE void push(Lanes targets, Lanes rows) noexcept {
    push(targets, rows + std::uint64_t{(Step + 64) % 64});
  }

  // Plays every move, and sums the replies.
  CHESSRULES_DETAIL_INLINE Lanes drain(const Row* rows, const Routes& routes) noexcept {
    Lanes replies{};
    while (top_ > width) {
      const std::size_t first = top_ - width;
      const Boards boards = load_boards(rows, tags_ + first);
      const Lanes tags = load(tags_ + first);
      const Lanes targets = load(targets_ + first);
      const Lanes later = without_lowest(targets);
      top_ = first > width ? first : width;
      push(later, tags);

      const Lanes to = targets ^ later;
      const Lanes from = origin(to, tags, empty_squares(boards));
      const Lanes double_stepper = to & step<16>(from & boards.pawns);
      replies += if_nonzero(to) &
                 count_replies(after_white_move(boards, from, to), routes, to, double_stepper);
    }
    return replies;
  }

 private:
  // Empty entries at the bottom fill the last vectors.
  static constexpr std::size_t capacity = width + (16 * batch_size) + width;

  CHESSRULES_DETAIL_INLINE void push(Lanes targets, Lanes tags) noexcept {
    top_ += keep_nonzero(targets, tags, targets_ + top_, tags_ + top_);
  }

  // The first piece behind `to`. It is a Kogge-Stone fill with a direction for each lane, and as
  // that piece is known to be there, the walk cannot go round the board's edge.
  CHESSRULES_DETAIL_INLINE static Lanes origin(Lanes to, Lanes steps, Lanes empty) noexcept {
    const Lanes past_one = rotate_right(empty, steps);
    const Lanes past_two = past_one & rotate_right(past_one, steps);
    const Lanes past_four = past_two & rotate_right(past_two, steps << 1);
    Lanes reached = rotate_right(to, steps);
    reached |= past_one & rotate_right(reached, steps);
    reached |= past_two & rotate_right(reached, steps << 1);
    return (reached | (past_four & rotate_right(reached, steps << 2))) & ~empty;
  }

  std::uint64_t targets_[capacity];
  std::uint64_t tags_[capacity];  // The row's number times 64, plus the step modulo 64.
  std::size_t top_ = width;
};
