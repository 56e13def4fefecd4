// One best-first search gives both answers: it either meets a mate, or runs out of positions that
// are not proved hopeless.
#pragma once

#include "../automatic_draws.hpp"
#include "aim.hpp"
#include "estimate.hpp"
#include "graph.hpp"
#include "node_queue.hpp"
#include "proof.hpp"
#include "verdict.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail::helpmate {

class Search {
 public:
  // The winner must not have mated already. `aim`, if there is one, replaces the usual estimate.
  // With a `past`, a line stops where that game would be drawn by counting.
  Search(const Position& start, Color winner, const Aim* aim = nullptr,
         const History<Position>* past = nullptr)
      : winner_(winner),
        aim_(aim),
        past_(past),
        graph_(start, past != nullptr ? HalfmoveClock::kept : HalfmoveClock::ignored) {
    queue_.push(0, 0);
  }

  // Answer::unknown comes with more than `max_nodes` nodes, and ends the search for good. Once it
  // has `pause` nodes it returns nothing, and can be resumed.
  [[nodiscard]] std::optional<MateVerdict> run(std::uint64_t pause, std::uint64_t max_nodes) {
    while (nodes() < pause) {
      const std::optional<Graph::Index> node = queue_.pop();
      if (!node) return MateVerdict{Answer::no, {}, nodes()};
      if (std::optional<MateVerdict> verdict = expand(*node, max_nodes)) return verdict;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::uint64_t nodes() const noexcept { return graph_.size() - 1; }

 private:
  // Returns a verdict if the search ends here.
  std::optional<MateVerdict> expand(Graph::Index node, std::uint64_t max_nodes) {
    const Position position = graph_.position(node);
    const Prospect prospect =
        graph_[node].changed ? prospect_of(position, winner_) : Prospect::open;
    if (prospect == Prospect::hopeless) return std::nullopt;
    const bool fleeting = prospect == Prospect::fleeting || position.is_check();
    const bool winner_moves = position.side_to_move() == winner_;

    for (const Move move : position.legal_moves()) {
      const Position child = child_of(position, move);
      if (past_ != nullptr && ends_the_line(child, *past_) && !child.is_checkmate()) continue;
      const std::optional<Graph::Index> added = graph_.add(child, node, move);
      if (!added) continue;
      if (nodes() > max_nodes) return MateVerdict{Answer::unknown, {}, nodes()};
      const Bitboard checkers = winner_moves ? child.checkers() : Bitboard();
      if (!checkers.empty() && !child.has_legal_move()) {
        return MateVerdict{Answer::yes, graph_.line_to(*added), nodes()};
      }
      graph_[*added].changed = fleeting || child.halfmove_clock() == 0;
      const Placement& board = placement_of(child);
      const int estimate =
          aim_ != nullptr ? aim_->total(board, checkers) : Estimate(board, winner_).total(checkers);
      // Each ply that is used up counts against a position, so that the line stays short.
      queue_.push(estimate + graph_[*added].clock,
                  (board.of(PieceType::king).bits() * 3) + (winner_moves ? 1 : 0));
    }
    return std::nullopt;
  }

  Color winner_;
  const Aim* aim_;
  const History<Position>* past_;
  Graph graph_;
  NodeQueue queue_;
};

}  // namespace chessrules::detail::helpmate
