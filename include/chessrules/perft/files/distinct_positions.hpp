// The distinct positions some plies from a root, and in how many ways each is reached.
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"
#include "../../core/hash_index.hpp"
#include "../count.hpp"
#include "../runner.hpp"
#include "../walk.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules::detail {

// Positions keep the order in which a depth-first walk meets them, so that neighbours share much
// of their subtrees. They are compared by same_position(), never by hash alone.
class DistinctPositions {
 public:
  explicit DistinctPositions(const Position& root)
      : parents_{root}, steps_{{PerftCount(1), 0, Move{}}} {}

  [[nodiscard]] std::size_t size() const noexcept { return steps_.size(); }

  [[nodiscard]] Position position(std::size_t at) const noexcept {
    const Step& step = steps_[at];
    return step.move == Move{} ? parents_[step.parent] : child_of(parents_[step.parent], step.move);
  }

  [[nodiscard]] PerftCount multiplicity(std::size_t at) const noexcept { return steps_[at].ways; }

  // Moves on by one ply. After a refusal, the object is of no more use.
  Result<void> advance(std::uint32_t most, const std::atomic<bool>* cancel) {
    std::vector<Position> parents;
    parents.reserve(size());
    for (std::size_t at = 0; at < size(); ++at) parents.push_back(position(at));
    parents_ = std::move(parents);
    const std::vector<Step> earlier = std::exchange(steps_, {});
    index_.clear();

    Halt halt(cancel);
    for (std::size_t parent = 0; parent < parents_.size(); ++parent) {
      if (halt.raised()) return cancelled();
      for (const Move move : parents_[parent].legal_moves()) {
        if (!add_to(find_or_add(parent, move).ways, earlier[parent].ways)) return count_overflow();
      }
      if (size() > most) {
        return Refusal(ErrorCode::too_many_units,
                       {"The split would have more than ", most, " units; take fewer plies."});
      }
    }
    return {};
  }

 private:
  // A position, as a move from one of the ply before: a quarter of the memory of the position
  // itself.
  struct Step {
    PerftCount ways;
    std::uint32_t parent;
    Move move;  // Move{} at the root.
  };

  Step& find_or_add(std::size_t parent, Move move) {
    const Position child = child_of(parents_[parent], move);
    const auto is_it = [&](std::size_t at) { return same_position(position(at), child); };
    if (const auto found = index_.find_or_add(child.hash(), is_it)) return steps_[*found];
    steps_.push_back({PerftCount(), static_cast<std::uint32_t>(parent), move});
    return steps_.back();
  }

  std::vector<Position> parents_;
  std::vector<Step> steps_;
  HashIndex<1024> index_;  // Of the steps.
};

}  // namespace chessrules::detail
