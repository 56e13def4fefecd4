// The bit-sliced kernel: each bit of a vector is a lane, and stands for one position.
// docs/perft-kernel.md explains the method.
//
// Each instruction set's file includes this text inside its own namespace and target region, so no
// vector ever crosses into code built for another. That file first defines:
//
//   Lanes           `width` 64-bit words, with the built-in integer operators
//   any(x)          whether some bit is set
//   count_lanes(x)  the set bits of each word, in a form of which 31 may be added up...
//   add_up(counts)  ...before this turns them into one number a word

// clang-format off: each part builds on those before it.
#include "boards.inl"
#include "attacks.inl"
#include "last_moves.inl"
#include "replies.inl"
// clang-format on
