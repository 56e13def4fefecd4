// Judges how much of a table a count can use.
#pragma once

#include "family_walk.hpp"
#include "perft.hpp"

#include <cstdint>

namespace chessrules::detail {

// Somewhat more entries than counting `tree` will store. The lines of its first plies are counted,
// and the rest are taken to branch as the last two of those did.
template <class P>
double entries_for(const Tree<P>& tree, Lines in_family,
                   KernelFunction<std::uint64_t> kernel) noexcept {
  constexpr double enough = 20'000;
  // From the start, the share of the lines that reach a new position halves with each ply.
  constexpr double lines_to_a_position = 1.5;
  // Above this many roots in a family, its stems may have to be counted in parts.
  constexpr double most_roots = 25'000;
  // A root that a full bucket has lost is counted again with all its stems, and roots are few.
  constexpr double room_for_a_root = 4;
  const bool is_chess = tree.position.variant() == ChessVariant::standard;
  const int plies = tree.depth - (is_chess ? stem_depth : variant_plies - 1);
  double lines = 1;
  double branching[2] = {1, 1};  // By the side that moves.
  double positions[2] = {1, 1};  // Of each side's pieces alone.
  for (int ply = 1; ply <= plies && lines != 0; ++ply) {
    double& moves = branching[ply % 2];
    if (lines < enough) {
      moves = static_cast<double>(count_leaves(tree.position, ply, kernel)) / lines;
    }
    lines *= moves;
    const double growth = ply > 1 && moves > 2 ? moves / lines_to_a_position : moves;
    const bool stems_stay_out =
        ply == plies && in_family == Lines::all && positions[ply % 2] < most_roots;
    positions[ply % 2] *= stems_stay_out ? room_for_a_root : growth;
  }
  return positions[0] * positions[1];
}

}  // namespace chessrules::detail
