// The moves of a game, the position that each was played in, and how often each position came.
#pragma once

#include "../rules/position.hpp"

#include <cstddef>
#include <vector>

namespace chessrules::detail {

// Looking back to the last capture or pawn move would do under the Laws, but with automatic draws
// off that stretch has no bound. So a hash table counts each distinct position, and hashes only
// find the candidates: same_position() decides.
class History {
 public:
  [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }

  [[nodiscard]] const std::vector<Position>& positions() const noexcept { return positions_; }

  [[nodiscard]] int occurrences(const Position& position) const noexcept {
    const std::size_t found = find(position);
    return found == none ? 0 : tallies_[found].count;
  }

  // If memory runs out, nothing changes.
  void push(const Position& position, Move move) {
    make_room();
    if (const std::size_t found = find(position); found != none) {
      ++tallies_[found].count;
    } else {
      std::size_t& head = chains_[chain_of(position)];
      tallies_.push_back({positions_.size(), head, 1});
      head = tallies_.size() - 1;
    }
    positions_.push_back(position);
    moves_.push_back(move);
  }

  void pop() noexcept {
    const Position& position = positions_.back();
    // A position that came only once is the newest, so it is last of all and first in its chain.
    if (--tallies_[find(position)].count == 0) {
      chains_[chain_of(position)] = tallies_.back().next;
      tallies_.pop_back();
    }
    positions_.pop_back();
    moves_.pop_back();
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};
  static constexpr std::size_t first_room = 64;

  struct Tally {
    std::size_t first_ply;
    std::size_t next;  // In its chain.
    int count;
  };

  [[nodiscard]] std::size_t chain_of(const Position& position) const noexcept {
    return static_cast<std::size_t>(position.hash()) & (chains_.size() - 1);
  }

  [[nodiscard]] std::size_t find(const Position& position) const noexcept {
    std::size_t at = chains_.empty() ? none : chains_[chain_of(position)];
    while (at != none && !same_position(positions_[tallies_[at].first_ply], position)) {
      at = tallies_[at].next;
    }
    return at;
  }

  template <class Item>
  static void make_room_in(std::vector<Item>& items) {
    if (items.size() < items.capacity()) return;
    items.reserve(items.size() < first_room ? first_room : 2 * items.size());
  }

  void make_room() {
    make_room_in(positions_);
    make_room_in(moves_);
    make_room_in(tallies_);
    if (2 * tallies_.size() < chains_.size()) return;
    chains_ = std::vector<std::size_t>(chains_.empty() ? 4 * first_room : 2 * chains_.size(), none);
    for (std::size_t at = 0; at < tallies_.size(); ++at) {
      std::size_t& head = chains_[chain_of(positions_[tallies_[at].first_ply])];
      tallies_[at].next = head;
      head = at;
    }
  }

  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::vector<Tally> tallies_;       // One for each distinct position, oldest first.
  std::vector<std::size_t> chains_;  // The newest tally for each hash; a power of two of them.
};

}  // namespace chessrules::detail
