// The nodes that wait to be expanded, the most promising first.
#pragma once

#include "../../core/board/bits.hpp"
#include "graph.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail::helpmate {

// A bucket queue with a novelty penalty, so that near-identical positions do not crowd out the
// rest. Nodes with the same estimate and signature form a group, and each doubling of a group adds
// to the cost of its later nodes. No node is ever dropped, so an empty queue is a proof.
class NodeQueue {
 public:
  // Each node of the graph must be pushed once, in the order of the indices.
  void push(int estimate, std::uint64_t signature) {
    if (next_.size() > group_sizes_.size() / 4 && group_sizes_.size() < max_groups) {
      group_sizes_.assign(group_sizes_.size() * 8, 0);
    }
    const std::uint64_t key = scramble(scramble(signature) + static_cast<std::uint64_t>(estimate));
    std::uint16_t& group_size =
        group_sizes_[static_cast<std::size_t>(key & (group_sizes_.size() - 1))];
    if (group_size < UINT16_MAX) ++group_size;
    const int cost = estimate + (per_doubling * highest_bit(group_size));
    const std::size_t level = (std::min)(static_cast<std::size_t>(cost), heads_.size() - 1);
    next_.push_back(heads_[level]);
    heads_[level] = static_cast<Graph::Index>(next_.size());
    lowest_ = (std::min)(lowest_, level);
  }

  // Among equals the newest comes first, which follows a line to its end.
  std::optional<Graph::Index> pop() noexcept {
    while (lowest_ < heads_.size() && heads_[lowest_] == 0) ++lowest_;
    if (lowest_ == heads_.size()) return std::nullopt;
    const Graph::Index node = heads_[lowest_] - 1;
    heads_[lowest_] = next_[node];
    return node;
  }

 private:
  static constexpr int per_doubling = 10;
  static constexpr std::size_t max_groups = std::size_t{1} << 21U;

  // A linked list for each level of cost. A link is a node's index plus one, or zero at the end.
  std::vector<Graph::Index> heads_ = std::vector<Graph::Index>(640);
  std::vector<Graph::Index> next_;
  std::size_t lowest_ = 0;
  std::vector<std::uint16_t> group_sizes_ = std::vector<std::uint16_t>(4096);
};

}  // namespace chessrules::detail::helpmate
