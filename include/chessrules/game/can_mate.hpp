/// @file
/// Whether a side can still mate by any series of legal moves (Articles 5.1.2, 5.2.2 and 6.9).
#pragma once

#include "mate/material.hpp"
#include "mate/plainly_dead.hpp"
#include "mate/verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <queue>
#include <unordered_set>
#include <utility>

namespace chessrules {

/// Whether any series of legal moves, with both sides helping, ends with `winner` giving mate.
[[nodiscard]] inline MateVerdict can_mate(const Position& position, Color winner,
                                          MateLimits limits = {}) {
  struct Node {
    Position position;
    std::size_t parent;
    Move move;
  };

  const auto same = [](const Position& one, const Position& other) {
    return same_position(one, other);
  };
  std::unordered_set<Position, std::hash<Position>, decltype(same)> seen{position};
  std::vector<Node> nodes{{position, 0, Move{}}};
  const Color loser = opposite(winner);
  if (position.side_to_move() == loser && position.is_checkmate()) return {Answer::yes};
  // The loser's men and moves are what stands in the way, so the fewest come first.
  std::priority_queue<std::pair<int, std::size_t>> open;
  open.emplace(0, 0);
  while (!open.empty()) {
    const std::size_t at = open.top().second;
    open.pop();
    const Position here = nodes[at].position;
    if (has_insufficient_material(here, winner) || detail::is_plainly_dead(here)) continue;
    for (const Move move : here.legal_moves()) {
      const Position next = here.after(move);
      if (!seen.insert(next).second) continue;
      if (nodes.size() > limits.max_nodes) return {Answer::unknown, {}, limits.max_nodes};
      nodes.push_back({next, at, move});
      if (next.side_to_move() == loser && next.is_checkmate()) {
        MateVerdict verdict{Answer::yes, {}, nodes.size() - 1};
        for (std::size_t i = nodes.size() - 1; i != 0; i = nodes[i].parent) {
          verdict.line.push_back(nodes[i].move);
        }
        std::reverse(verdict.line.begin(), verdict.line.end());
        return verdict;
      }
      open.emplace(next.board().pieces(winner).size() - next.board().pieces(loser).size(),
                   nodes.size() - 1);
    }
  }
  return {Answer::no, {}, nodes.size() - 1};
}

}  // namespace chessrules
