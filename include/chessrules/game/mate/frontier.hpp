// The nodes that wait to be expanded, the most promising first.
#pragma once

#include "../../core/bits.hpp"
#include "graph.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail::helpmate {

// A search that trusts its estimate gets lost among the countless ways to shuffle idle men around
// one false hope. So nodes that look alike form a crowd, and each doubling of a crowd sends its
// newcomers further back. No node is ever dropped, so an empty frontier is a proof.
class Frontier {
 public:
  // Each node of the graph must be pushed once, in the order of the indices.
  void push(int estimate, std::uint64_t looks) {
    if (next_.size() > crowds_.size() / 4 && crowds_.size() < max_crowds) {
      crowds_.assign(crowds_.size() * 8, 0);
    }
    const std::uint64_t key = scramble(scramble(looks) + static_cast<std::uint64_t>(estimate));
    std::uint16_t& crowd = crowds_[static_cast<std::size_t>(key & (crowds_.size() - 1))];
    if (crowd < UINT16_MAX) ++crowd;
    const int cost = estimate + (per_doubling * highest_bit(crowd));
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
  static constexpr std::size_t max_crowds = std::size_t{1} << 21U;

  // A linked list for each level of cost. A link is a node's index plus one, or zero at the end.
  std::vector<Graph::Index> heads_ = std::vector<Graph::Index>(640);
  std::vector<Graph::Index> next_;
  std::size_t lowest_ = 0;
  std::vector<std::uint16_t> crowds_ = std::vector<std::uint16_t>(4096);
};

}  // namespace chessrules::detail::helpmate
