// Is shown each last move with the lanes in which it is legal, and at the end adds the leaves to
// the job's sums. This one wants only their number.
template <class Sum>
class Observer {
 public:
  // If so, no move is counted by difference, and a reply takes its victim off the boards.
  static constexpr bool sees_every_move = false;

  CHESSRULES_DETAIL_INLINE Observer(Job<Sum>& job, const Boards& /*boards*/) noexcept : job_(job) {}

  // The reply is on the boards, and the moves that follow it come next.
  CHESSRULES_DETAIL_INLINE void reply(Move /*move*/) noexcept {}

  CHESSRULES_DETAIL_INLINE void move(Square /*from*/, Square /*to*/, Lanes /*lanes*/) noexcept {}

  // For all four.
  CHESSRULES_DETAIL_INLINE void promotion(Square /*from*/, Square /*to*/,
                                          Lanes /*lanes*/) noexcept {}

  CHESSRULES_DETAIL_INLINE void en_passant(Square /*from*/, Square /*to*/,
                                           Lanes /*lanes*/) noexcept {}

  CHESSRULES_DETAIL_INLINE void castling(const CastlingPath& /*path*/, Lanes /*lanes*/) noexcept {}

  CHESSRULES_DETAIL_NOINLINE void finish(const Total& leaves) noexcept {
    const GroupCounts counts(leaves);
    for (std::size_t group = 0; group < job_.groups;) {
      std::uint64_t* const sum = job_.sums[group];
      std::uint64_t run = 0;
      for (; group < job_.groups && job_.sums[group] == sum; ++group) run += counts.of[group];
      *sum += run;
    }
  }

 private:
  Job<Sum>& job_;
};
