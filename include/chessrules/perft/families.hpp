// Walks to the positions that a kernel takes, and gathers small families of them on the stack.
#pragma once

#include "../rules/position/internals.hpp"
#include "../rules/position/symmetry.hpp"
#include "kernel_name.hpp"
#include "move_window.hpp"

#include <cstddef>
#include <utility>

namespace chessrules::detail {

// perft() gathers the roots that different moves of White's and then the same move of Black's lead
// to. So it starts on a family this many plies from the end.
inline constexpr int family_depth = root_depth + 2;
inline constexpr std::size_t largest_family = 32;

// Exchanging the colours changes no count, and spares the kernels a second version for Black.
constexpr bool black_moves_last(const Position& position, int depth) noexcept {
  return (position.side_to_move() == Color::white) == (depth % 2 == 0);
}

constexpr Position with_black_moving_last(const Position& position, int depth) noexcept {
  return black_moves_last(position, depth) ? position : color_flipped(position);
}

// A set of one side's moves.
class MoveSet {
 public:
  // Each piece has at most a queen's moves.
  static constexpr std::size_t most_moves = 64 * 27;

  // Says whether it is new.
  bool insert(Move move) noexcept {
    const std::size_t from = index(move.from());
    const MoveTag tag = tag_of(move);
    Bitboard& targets = targets_[tag <= MoveTag::king ? from : 64 + (8 * index(tag)) + (from % 8)];
    return !std::exchange(targets, targets | Bitboard(move.to())).contains(move.to());
  }

 private:
  // By origin. A rarer kind of move has origins on one rank only, so its tag stands for that.
  Bitboard targets_[64 + (8 * 16)];
};

// Calls `visit(family)` for the lines of two plies that end with `reply`. `position` is
// family_depth plies from the end.
template <class Visit>
void visit_family(const Position& position, Move reply, Visit& visit) noexcept {
  Position members[largest_family];
  std::size_t size = 0;
  for (const Move move : moves_of(position)) {
    const Position child = played(position, move);
    if (!child.is_legal(reply)) continue;
    if (size == largest_family) visit(Family{members, std::exchange(size, 0), root_depth});
    members[size++] = played(child, reply);
  }
  visit(Family{members, size, root_depth});
}

template <class Visit>
void visit_each_family(const Position& position, Visit& visit) noexcept {
  MoveSet seen;
  for (const Move move : moves_of(position)) {
    for (const Move reply : moves_of(played(position, move))) {
      if (seen.insert(reply)) visit_family(position, reply, visit);
    }
  }
}

// Calls `visit(family)` until the families make up the tree. `depth` is stem_depth or more, and
// Black moves last.
template <class Visit>
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
void visit_families(const Position& position, int depth, Visit& visit) noexcept {
  if (depth <= root_depth) return visit(Family{&position, 1, depth});
  if (depth == family_depth) return call_in_own_frame<visit_each_family<Visit>>(position, visit);
  for (MoveWindow moves(position); moves.advance();) {
    for (const Move move : moves) visit_families(played(position, move), depth - 1, visit);
  }
}

}  // namespace chessrules::detail
