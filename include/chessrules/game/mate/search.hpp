// One best-first search gives both answers: it either meets a mate, or runs out of positions that
// are not proved hopeless.
#pragma once

#include "estimate.hpp"
#include "graph.hpp"
#include "node_queue.hpp"
#include "proof.hpp"
#include "verdict.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace chessrules::detail::helpmate {

class Search {
 public:
  // The winner must not have mated already.
  Search(const Position& start, Color winner, MateLimits limits)
      : winner_(winner),
        max_nodes_((std::min)(limits.max_nodes, std::uint64_t{Graph::capacity - 1})),
        graph_(start) {
    queue_.push(0, 0);
  }

  [[nodiscard]] MateVerdict run() {
    while (const std::optional<Graph::Index> node = queue_.pop()) {
      if (std::optional<MateVerdict> verdict = expand(*node)) return std::move(*verdict);
    }
    return {Answer::no, {}, nodes()};
  }

 private:
  [[nodiscard]] std::uint64_t nodes() const noexcept { return graph_.size() - 1; }

  // Returns a verdict if the search ends here.
  std::optional<MateVerdict> expand(Graph::Index node) {
    const Position position = graph_.position(node);
    const Prospect prospect =
        graph_[node].changed ? prospect_of(position, winner_) : Prospect::open;
    if (prospect == Prospect::hopeless) return std::nullopt;
    const bool fleeting = prospect == Prospect::fleeting || position.is_check();
    const bool winner_moves = position.side_to_move() == winner_;

    for (const Move move : position.legal_moves()) {
      const Position child = child_of(position, move);
      const std::optional<Graph::Index> added = graph_.add(child, node, move);
      if (!added) continue;
      if (nodes() > max_nodes_) return MateVerdict{Answer::unknown, {}, max_nodes_};
      const Bitboard checkers = winner_moves ? child.checkers() : Bitboard();
      if (!checkers.empty() && !child.has_legal_move()) {
        return MateVerdict{Answer::yes, graph_.line_to(*added), nodes()};
      }
      graph_[*added].changed = fleeting || child.halfmove_clock() == 0;
      const Placement& board = placement_of(child);
      queue_.push(Estimate(board, winner_).total(checkers),
                  (board.of(PieceType::king).bits() * 3) + (winner_moves ? 1 : 0));
    }
    return std::nullopt;
  }

  Color winner_;
  std::uint64_t max_nodes_;
  Graph graph_;
  NodeQueue queue_;
};

}  // namespace chessrules::detail::helpmate
