// The bit-sliced kernel: each bit of a vector is a lane, and stands for one position.
// docs/perft-kernel.md explains the method.
//
// Each instruction set's file includes this text inside its own namespace and target region, so no
// vector ever crosses into code built for another. That file first defines:
//
//   Lanes             `width` 64-bit words, with the integer operators. It may alias such words
//   Vector            what a register holds of it: `vector_words` words
//   any(x)            whether some bit is set
//   count_lanes(x)    the number of set bits in each byte
//   lanes_of(groups)  a byte of ones for each set bit

// clang-format off: each part builds on those before it.
#include "counts.inl"
#include "leaf_counter.inl"
#include "white_moves.inl"
#include "boards.inl"
#include "black_pieces.inl"
#include "white_legality.inl"
#include "king_danger.inl"
#include "checks.inl"
#include "last_moves.inl"
#include "replies.inl"
#include "observer.inl"
#include "statistics.inl"
// clang-format on

template <class Sum>
void count_job(Job<Sum>& job, ReplyFinder find_replies) noexcept {
  Boards boards(job);
  Observer<Sum> observer(job, boards);
  ReplyTable table;
  Replies<Observer<Sum>> replies(boards, table, observer, job.worth_a_difference);
  for (Bitboard pieces = boards.black.all(); !pieces.empty(); pieces -= table.pieces()) {
    table.make_room_for(pieces);
    find_replies(job, table);
    replies.play();
  }
  observer.finish(replies.leaves());
}

template <class Sum>
inline constexpr Kernel<Sum> kernel{64 * width, places<width>.of, count_job<Sum>};
