// The distinct positions some plies from a root, and in how many ways each is reached.
#pragma once

#include "../core/refusal.hpp"
#include "../core/result.hpp"
#include "../perft/count.hpp"
#include "../perft/runner.hpp"
#include "../perft/walk.hpp"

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
      : parents_{root}, steps_{{PerftCount(1), 0, 0, Move{}}} {}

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
    slots_.assign(1024, 0);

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
  // A position, as a move from one of the ply before: a third of the memory of the position itself.
  struct Step {
    PerftCount ways;
    std::uint64_t hash;
    std::uint32_t parent;
    Move move;  // Move{} at the root.
  };

  Step& find_or_add(std::size_t parent, Move move) {
    if (2 * size() >= slots_.size()) grow();
    const Position child = child_of(parents_[parent], move);
    const std::size_t slot = find_slot(child.hash(), [&](std::size_t at) {
      return steps_[at].hash == child.hash() && same_position(position(at), child);
    });
    if (slots_[slot] == 0) {
      steps_.push_back({PerftCount(), child.hash(), static_cast<std::uint32_t>(parent), move});
      slots_[slot] = size();
    }
    return steps_[slots_[slot] - 1];
  }

  // The first slot from that of `hash` on that is free or holds a match.
  template <class Test>
  [[nodiscard]] std::size_t find_slot(std::uint64_t hash, Test matches) const noexcept {
    const std::size_t mask = slots_.size() - 1;
    auto slot = static_cast<std::size_t>(hash & mask);
    while (slots_[slot] != 0 && !matches(slots_[slot] - 1)) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), 0);
    for (std::size_t at = 0; at < size(); ++at) {
      slots_[find_slot(steps_[at].hash, [](std::size_t /*other*/) { return false; })] = at + 1;
    }
  }

  std::vector<Position> parents_;
  std::vector<Step> steps_;
  std::vector<std::size_t> slots_;  // A step's index plus 1, or 0; as many as a power of two.
};

}  // namespace chessrules::detail
