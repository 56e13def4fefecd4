// The lane kernel: one position in each 64-bit lane of a vector, with no table of attacks.
// docs/performance.md explains the method.
//
// Each instruction set's file includes this text inside its own namespace and target region, so no
// vector ever crosses into code built for another. That file first defines:
//
//   Lanes                     `width` 64-bit words, with the built-in integer operators
//   constant<word>()          `word` in every lane
//   if_zero(x)                all ones in the lanes where x is zero, and zero in the others
//   any(x)                    whether some lane is not zero
//   count_squares(x)          the set bits of each lane, in a form of which 31 may be added up...
//   add_up(counts)            ...before this turns them into one number a lane
//   multiply(x, y)            for numbers below 2^32
//   rotate_right(x, by)       each lane by its own amount, modulo 64
//   keep_nonzero(x, y, xs, ys)  packs the lanes where x is not zero into the two arrays, may write
//                             `width` words to each, and returns how many it kept
//   load_rows(rows, tags, columns)  columns[word] gets that word of rows[tags[lane] / 64]

// clang-format off: each part builds on those before it.
#include "boards.inl"
#include "restraints.inl"
#include "replies.inl"
#include "counters.inl"
#include "influence.inl"
#include "sensitivity.inl"
#include "backlog.inl"
#include "calm_moves.inl"
#include "two_plies.inl"
// clang-format on
