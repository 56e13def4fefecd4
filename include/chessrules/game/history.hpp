#pragma once

// The moves of a game, the position that each was played in, and how often each position came.

#include "../core/hash_index.hpp"
#include "../rules/position/position.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace chessrules::detail {

// Looking back to the last irreversible move would do under the Laws, but with automatic draws off
// that stretch has no bound. So each distinct position is counted. Hashes only find the candidates,
// and the rules decide.
template <PositionKind P>
class History {
 public:
  [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }

  [[nodiscard]] const std::vector<P>& positions() const noexcept { return positions_; }

  [[nodiscard]] int occurrences(const P& position) const noexcept {
    const std::optional<std::size_t> found = index_.find(position.hash(), repeated_by(position));
    return found ? distinct_[*found].occurrences : 0;
  }

  // If memory runs out, nothing changes.
  void push(const P& position, Move move) {
    make_room_in(positions_);
    make_room_in(moves_);
    distinct_.reserve(positions_.capacity());
    if (const auto found = index_.find_or_add(position.hash(), repeated_by(position))) {
      ++distinct_[*found].occurrences;
    } else {
      distinct_.push_back({positions_.size(), 1});
    }
    positions_.push_back(position);
    moves_.push_back(move);
  }

  void pop() noexcept {
    const P& position = positions_.back();
    // A position that came only once is the newest of the distinct ones.
    if (distinct_.back().first_ply + 1 == positions_.size()) {
      index_.remove_last(position.hash());
      distinct_.pop_back();
    } else {
      --distinct_[*index_.find(position.hash(), repeated_by(position))].occurrences;
    }
    positions_.pop_back();
    moves_.pop_back();
  }

 private:
  static constexpr std::size_t first_room = 128;

  struct Distinct {
    std::size_t first_ply;
    int occurrences;
  };

  [[nodiscard]] auto repeated_by(const P& position) const noexcept {
    return [this, &position](std::size_t place) {
      return same_position(positions_[distinct_[place].first_ply], position);
    };
  }

  template <class Item>
  static void make_room_in(std::vector<Item>& items) {
    if (items.size() < items.capacity()) [[likely]]
      return;
    items.reserve(items.size() < first_room ? first_room : 2 * items.size());
  }

  std::vector<P> positions_;
  std::vector<Move> moves_;
  PlainList<Distinct> distinct_;  // Oldest first.
  HashIndex<1024> index_;         // Of those.
};

}  // namespace chessrules::detail
