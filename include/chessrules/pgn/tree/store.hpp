#pragma once

// The nodes of a move tree, in one array. They are linked by their places in it, so that nothing
// recurses, not even a copy or a destructor.

#include "../../core/deferred.hpp"
#include "../../rules/seam.hpp"
#include "node.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

using Slot = std::uint32_t;
inline constexpr Slot root_slot = 0;
inline constexpr Slot no_slot = ~Slot{0};

template <class P>
class NodeStore {
 public:
  using Slot = Deferred<pgn::Slot, P>;

  struct Node {
    P position;
    Move move{};                   // Move{} for a null move, and at the root.
    std::uint32_t generation = 1;  // Odd while the slot is in use.
    std::uint32_t depth = 0;
    // In "1. e4 (1. d4 (1. c4))" all three are siblings. This is 1 for d4 and 2 for c4, so that
    // they are written as they were read. It means nothing in a first child.
    std::uint32_t nesting = 1;
    Slot parent = no_slot;
    Slot first_child = no_slot;
    Slot last_child = no_slot;
    Slot previous = no_slot;  // Siblings.
    Slot next = no_slot;
    Slot older = no_slot;  // A ring of the nodes whose positions have one hash.
    Slot newer = no_slot;
  };

  explicit NodeStore(const P& start) : nodes_{Node{start}} { join_ring(root_slot); }

  [[nodiscard]] const Node& operator[](Slot slot) const noexcept { return nodes_[slot]; }

  [[nodiscard]] std::size_t size() const noexcept { return nodes_.size() - free_.size(); }

  [[nodiscard]] PgnNode handle(Slot slot) const noexcept {
    PgnNode node;
    node.slot_ = slot;
    node.generation_ = nodes_[slot].generation;
    node.key_ = static_cast<std::uint32_t>(nodes_[slot].position.hash());
    return node;
  }

  [[nodiscard]] std::optional<Slot> slot_of(PgnNode node) const noexcept {
    const bool in_use = node.generation_ % 2 == 1 && node.slot_ < nodes_.size();
    if (in_use && handle(node.slot_) == node) return node.slot_;
    return std::nullopt;
  }

  // The first child with that move.
  [[nodiscard]] Slot find_child(Slot parent, Move move) const noexcept {
    Slot child = nodes_[parent].first_child;
    while (child != no_slot && nodes_[child].move != move) child = nodes_[child].next;
    return child;
  }

  // `top` and all below it, each before its children.
  [[nodiscard]] std::vector<Slot> subtree(Slot top) const {
    std::vector<Slot> slots;
    for (Slot slot = top;;) {
      slots.push_back(slot);
      if (nodes_[slot].first_child != no_slot) {
        slot = nodes_[slot].first_child;
        continue;
      }
      while (slot != top && nodes_[slot].next == no_slot) slot = nodes_[slot].parent;
      if (slot == top) return slots;
      slot = nodes_[slot].next;
    }
  }

  // The oldest `most` nodes with that position.
  [[nodiscard]] std::vector<Slot> find(const P& position, std::size_t most = no_slot) const {
    std::vector<Slot> slots;
    const auto ring = rings_.find(position.hash());
    if (ring == rings_.end()) return slots;
    Slot slot = ring->second.oldest;
    do {
      if (Rules<P>::repeats(nodes_[slot].position, position)) slots.push_back(slot);
      slot = nodes_[slot].newer;
    } while (slot != ring->second.oldest && slots.size() < most);
    return slots;
  }

  // Adds a last child. `move` must be legal there, or null where the side to move may pass.
  Slot add(Slot parent, Move move, std::uint32_t nesting = 1) {
    Node node{nodes_[parent].position, move, 1, nodes_[parent].depth + 1, nesting, parent};
    if (move == Move{}) {
      static_cast<void>(node.position.pass());
    } else {
      Rules<P>::play(node.position, move);
    }
    auto slot = static_cast<Slot>(nodes_.size());
    if (free_.empty()) {
      nodes_.push_back(node);
    } else {
      slot = free_.back();
      free_.pop_back();
      node.generation = nodes_[slot].generation + 1;
      nodes_[slot] = node;
    }
    join_ring(slot);
    link_before(slot, no_slot);
    return slot;
  }

  Slot find_or_add(Slot parent, Move move) {
    const Slot child = find_child(parent, move);
    return child != no_slot ? child : add(parent, move);
  }

  // Removes a node other than the root, with all below it, and lists them.
  std::vector<Slot> remove(Slot top) {
    std::vector<Slot> slots = subtree(top);
    free_.insert(free_.end(), slots.begin(), slots.end());
    unlink(top);
    for (const Slot slot : slots) {
      leave_ring(slot);
      ++nodes_[slot].generation;
    }
    return slots;
  }

  void move_before(Slot slot, Slot sibling) noexcept {
    if (slot == sibling) return;
    unlink(slot);
    link_before(slot, sibling);
  }

 private:
  struct Ring {
    Slot oldest;
  };

  // The links that lead to a sibling from each side, or that would if it is not there.
  Slot& link_from_left(const Node& node) noexcept {
    return node.previous == no_slot ? nodes_[node.parent].first_child : nodes_[node.previous].next;
  }

  Slot& link_from_right(const Node& node) noexcept {
    return node.next == no_slot ? nodes_[node.parent].last_child : nodes_[node.next].previous;
  }

  void link_before(Slot slot, Slot sibling) noexcept {
    Node& node = nodes_[slot];
    node.next = sibling;
    node.previous = std::exchange(link_from_right(node), slot);
    link_from_left(node) = slot;
  }

  // The siblings' nesting suited only their old order, so they become plain variations.
  void unlink(Slot slot) noexcept {
    const Node& node = nodes_[slot];
    for (Slot at = nodes_[node.parent].first_child; at != no_slot; at = nodes_[at].next) {
      nodes_[at].nesting = 1;
    }
    link_from_left(node) = node.next;
    link_from_right(node) = node.previous;
  }

  void join_ring(Slot slot) {
    Node& node = nodes_[slot];
    node.older = slot;
    node.newer = rings_.try_emplace(node.position.hash(), Ring{slot}).first->second.oldest;
    node.older = std::exchange(nodes_[node.newer].older, slot);
    nodes_[node.older].newer = slot;
  }

  void leave_ring(Slot slot) noexcept {
    const Node& node = nodes_[slot];
    const auto ring = rings_.find(node.position.hash());
    if (ring->second.oldest == slot) ring->second.oldest = node.newer;
    if (node.newer == slot) rings_.erase(ring);
    nodes_[node.older].newer = node.newer;
    nodes_[node.newer].older = node.older;
  }

  std::vector<Node> nodes_;
  std::vector<Slot> free_;
  std::unordered_map<std::uint64_t, Ring> rings_;  // By hash.
};

}  // namespace chessrules::detail::pgn
