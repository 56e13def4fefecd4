// The positions that a search has met, each with the move that first led to it. They are compared
// in full, never by hash alone, so that a collision cannot turn into a false proof.
#pragma once

#include "../../core/hash_index.hpp"
#include "../../rules/position/internals.hpp"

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
  const Placement& board = placement_of(position);
  Bitboard special = position.castling_rooks();
  if (const auto passed = position.en_passant_square()) {
    special |= Bitboard(offset(*passed, -forward(position.side_to_move())));
  }
  using enum PieceType;
  return {board.of(pawn) | board.of(bishop) | board.of(queen) | special,
          board.of(knight) | board.of(bishop) | board.of(king) | special,
          board.of(rook) | board.of(queen) | board.of(king) | special, board.of(Color::black)};
}

enum class HalfmoveClock : std::uint8_t { ignored, kept };

class Graph {
 public:
  using Index = std::uint32_t;

  struct Node {
    Planes planes;
    Index parent;
    Move move;
    std::uint8_t clock;  // Zero unless the graph keeps the halfmove clock.
    Color mover : 1;
    bool changed : 1;  // In a way that makes a static proof worth trying again.
  };

  static_assert(sizeof(Node) <= 40, "MateLimits promises a bound on memory");

  static constexpr Index root = 0;
  static constexpr Index capacity = Index{1} << 31U;

  explicit Graph(const Position& start, HalfmoveClock clock = HalfmoveClock::ignored)
      : chess960_(start.is_chess960()), keeps_clock_(clock == HalfmoveClock::kept) {
    add(start, root, Move{});
  }

  [[nodiscard]] Index size() const noexcept { return size_; }

  [[nodiscard]] Node& operator[](Index at) noexcept {
    return blocks_[at / block_size][at % block_size];
  }

  // Returns the new node, or nothing if the position was met before with as many plies left.
  std::optional<Index> add(const Position& position, Index parent, Move move) {
    const auto clock = static_cast<std::uint8_t>(keeps_clock_ ? position.halfmove_clock() : 0);
    const Node node{planes_of(position), parent, move, clock, position.side_to_move(), true};
    const auto is_it = [&](std::size_t place) {
      const Node& other = (*this)[static_cast<Index>(place)];
      return other.planes == node.planes && other.mover == node.mover && other.clock <= clock;
    };
    if (index_.find_or_add(position.hash(), is_it)) return std::nullopt;
    if (size_ % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back(node);
    return size_++;
  }

  [[nodiscard]] Position position(Index at) noexcept {
    const Node& node = (*this)[at];
    const auto [ones, twos, fours, black] = node.planes;
    const Bitboard special = ones & twos & fours;
    Setup setup{.side_to_move = node.mover,
                .castling_rooks = special & end_ranks,
                .halfmove_clock = node.clock,
                .chess960 = chess960_};
    const Placement board{{(ones - twos - fours) | (special - end_ranks), twos - ones - fours,
                           (ones & twos) - fours, (fours - ones - twos) | (special & end_ranks),
                           (ones & fours) - twos, (twos & fours) - ones},
                          {(ones | twos | fours) - black, black}};
    for (const Square victim : special - end_ranks) {
      setup.en_passant_square = offset(victim, forward(node.mover));
    }
    return position_of(board, setup);
  }

  [[nodiscard]] std::vector<Move> line_to(Index at) {
    std::vector<Move> line;
    for (; at != root; at = (*this)[at].parent) line.push_back((*this)[at].move);
    std::reverse(line.begin(), line.end());
    return line;
  }

 private:
  static constexpr Index block_size = 1024;

  bool chess960_;
  bool keeps_clock_;
  Index size_ = 0;
  std::vector<std::vector<Node>> blocks_;  // In blocks, so that growing never copies them.
  HashIndex<1024> index_;
};

}  // namespace chessrules::detail::helpmate
