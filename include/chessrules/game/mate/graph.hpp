// The positions that a search has met, each with the move that first led to it. They are compared
// in full, never by hash alone, so that a collision cannot turn into a false proof.
#pragma once

#include "../../rules/position.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail::helpmate {

// The pieces and their rights in four bits a square: three for the kind and one for the colour. The
// seventh kind is a rook that may castle, or off the end ranks a pawn that may be taken en passant.
struct Planes {
  Bitboard ones, twos, fours, black;

  friend constexpr bool operator==(const Planes&, const Planes&) noexcept = default;
};

inline Planes planes_of(const Position& position) noexcept {
  const Placement& board = Access::placement(position);
  Bitboard special = position.castling_rooks();
  if (const auto passed = position.en_passant_square()) {
    special |= Bitboard(offset(*passed, -forward(position.side_to_move())));
  }
  using enum PieceType;
  return {board.of(pawn) | board.of(bishop) | board.of(queen) | special,
          board.of(knight) | board.of(bishop) | board.of(king) | special,
          board.of(rook) | board.of(queen) | board.of(king) | special, board.of(Color::black)};
}

class Graph {
 public:
  using Index = std::uint32_t;

  struct Node {
    Planes planes;
    Index parent;
    Move move;
    Color mover;
    bool changed;  // In a way that makes a static proof worth trying again.
  };

  static_assert(sizeof(Node) <= 40, "MateLimits promises a bound on memory");

  static constexpr Index root = 0;
  static constexpr Index capacity = Index{1} << 31U;

  explicit Graph(const Position& start) : chess960_(start.is_chess960()), slots_(1024) {
    add(start, root, Move{});
  }

  [[nodiscard]] Index size() const noexcept { return size_; }

  [[nodiscard]] Node& operator[](Index at) noexcept {
    return blocks_[at / block_size][at % block_size];
  }

  // Returns the new node, or nothing if the position was met before.
  std::optional<Index> add(const Position& position, Index parent, Move move) {
    const Node node{planes_of(position), parent, move, position.side_to_move(), true};
    const auto tag = static_cast<std::uint32_t>(position.hash());
    std::size_t slot = tag & (slots_.size() - 1);
    for (; slots_[slot].number != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      if (slots_[slot].tag != tag) continue;
      const Node& other = (*this)[slots_[slot].number - 1];
      if (other.planes == node.planes && other.mover == node.mover) return std::nullopt;
    }
    if (size_ % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back(node);
    slots_[slot] = {tag, ++size_};
    if (size_ > slots_.size() / 8 * 5) grow();
    return size_ - 1;
  }

  // The counters are not kept: the question ignores them.
  [[nodiscard]] Position position(Index at) noexcept {
    const Node& node = (*this)[at];
    const auto [ones, twos, fours, black] = node.planes;
    const Bitboard special = ones & twos & fours;
    Setup setup{
        .side_to_move = node.mover, .castling_rooks = special & end_ranks, .chess960 = chess960_};
    Placement& board = Access::placement(setup.board);
    board = {{(ones - twos - fours) | (special - end_ranks), twos - ones - fours,
              (ones & twos) - fours, (fours - ones - twos) | (special & end_ranks),
              (ones & fours) - twos, (twos & fours) - ones},
             {(ones | twos | fours) - black, black}};
    for (const Square victim : special - end_ranks) {
      setup.en_passant_square = offset(victim, forward(node.mover));
    }
    return Access::assemble<Position>(board, state_of(setup));
  }

  [[nodiscard]] std::vector<Move> line_to(Index at) {
    std::vector<Move> line;
    for (; at != root; at = (*this)[at].parent) line.push_back((*this)[at].move);
    std::reverse(line.begin(), line.end());
    return line;
  }

 private:
  static constexpr Index block_size = 1024;

  struct Slot {
    std::uint32_t tag = 0;
    Index number = 0;  // The node's index plus one; zero in a free slot.
  };

  void grow() {
    std::vector<Slot> larger(slots_.size() * 2);
    for (const Slot& entry : slots_) {
      if (entry.number == 0) continue;
      std::size_t slot = entry.tag & (larger.size() - 1);
      while (larger[slot].number != 0) slot = (slot + 1) & (larger.size() - 1);
      larger[slot] = entry;
    }
    slots_.swap(larger);
  }

  bool chess960_;
  Index size_ = 0;
  std::vector<std::vector<Node>> blocks_;  // In blocks, so that growing never copies them.
  std::vector<Slot> slots_;
};

}  // namespace chessrules::detail::helpmate
