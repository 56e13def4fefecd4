#pragma once

// Closed positions to try can_mate() on, and the truth about them by brute force.

#include <chessrules/rules.hpp>
#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "../support/bridge.hpp"

namespace mate_oracle {

using namespace chessrules;

// Every position that can follow a start, with no pruning, and who can mate from each.
class Closure {
 public:
  // Nothing if more than `most` positions can follow.
  static std::optional<Closure> of(const Position& start, std::size_t most) {
    Closure closure;
    std::vector<Position>& all = closure.positions_;
    std::unordered_map<Position, std::size_t, std::hash<Position>, Same> numbers{{start, 0}};
    all.push_back(start);
    std::vector<std::vector<std::size_t>> parents(1);
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (all.size() > most) return std::nullopt;
      const Position position = all[at];
      for (const Move move : position.legal_moves()) {
        const auto [entry, is_new] = numbers.try_emplace(position.after(move), all.size());
        if (is_new) {
          all.push_back(entry->first);
          parents.emplace_back();
        }
        parents[entry->second].push_back(at);
      }
    }
    for (const Color winner : {Color::white, Color::black}) closure.trace_back(winner, parents);
    return closure;
  }

  [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }

  [[nodiscard]] bool can_mate(std::size_t at, Color winner) const {
    return can_mate_[static_cast<std::size_t>(winner)][at];
  }

 private:
  struct Same {
    bool operator()(const Position& one, const Position& other) const {
      return same_position(one, other);
    }
  };

  void trace_back(Color winner, const std::vector<std::vector<std::size_t>>& parents) {
    std::vector<bool>& marks = can_mate_[static_cast<std::size_t>(winner)];
    marks.resize(positions_.size());
    std::vector<std::size_t> waiting;
    for (std::size_t at = 0; at < positions_.size(); ++at) {
      if (positions_[at].side_to_move() != winner && positions_[at].is_checkmate()) {
        waiting.push_back(at);
      }
    }
    while (!waiting.empty()) {
      const std::size_t at = waiting.back();
      waiting.pop_back();
      if (marks[at]) continue;
      marks[at] = true;
      waiting.insert(waiting.end(), parents[at].begin(), parents[at].end());
    }
  }

  std::vector<Position> positions_;
  std::vector<bool> can_mate_[2];
};

inline Square any_square(support::Random& random) { return static_cast<Square>(random.below(64)); }

inline Color any_color(support::Random& random) {
  return random.chance(50) ? Color::white : Color::black;
}

// Adds, removes or moves one piece, or adds two pawns that block each other.
inline void disturb(support::Random& random, Board& board) {
  Square from = any_square(random);
  while (!board.occupied().contains(from)) from = any_square(random);
  Square place = any_square(random);
  while (random.chance(90) && !king_attacks(from).contains(place)) place = any_square(random);
  if (board.occupied().contains(place)) return;
  const Piece piece = *board.piece_at(from);
  const Color color = any_color(random);
  switch (random.below(7)) {
    case 0: board.put({color, PieceType::pawn}, place); break;
    case 1: board.put({color, PieceType::bishop}, place); break;
    case 2: board.put({color, static_cast<PieceType>(random.below(5))}, place); break;
    case 3:
      if (piece.type != PieceType::king) board.remove(from);
      break;
    case 4:
      board.put({Color::white, PieceType::pawn}, place);
      board.put({Color::black, PieceType::pawn},
                static_cast<Square>((static_cast<int>(place) + 8) % 64));
      break;
    default: board.remove(from); board.put(piece, place);
  }
}

// A playable position a few edits away from `model`, which often opens or closes it only just.
inline Position variation(support::Random& random, const Position& model) {
  for (;;) {
    Setup setup{.board = model.board(), .side_to_move = any_color(random)};
    for (int edits = random.between(1, 3); edits > 0; --edits) disturb(random, setup.board);
    if (const Result<Position> position = Position::from_setup(setup)) {
      const Position turned = random.chance(50) ? mirrored(*position) : *position;
      return random.chance(50) ? color_flipped(turned) : turned;
    }
  }
}

// Kings, and pairs of pawns that block each other across the board, with or without a gap.
inline Position pawn_wall(support::Random& random) {
  for (;;) {
    Setup setup{.side_to_move = any_color(random)};
    int rank = random.between(1, 5);
    for (int file = random.below(2); file < 8;) {
      setup.board.put({Color::white, PieceType::pawn}, static_cast<Square>((8 * rank) + file));
      setup.board.put({Color::black, PieceType::pawn}, static_cast<Square>((8 * rank) + file + 8));
      const int stride = random.between(1, 3);
      if (stride == 1) rank += random.chance(50) ? 1 : -1;
      rank = rank < 1 ? 2 : rank;
      rank = rank > 5 ? 4 : rank;
      file += stride;
    }
    setup.board.put({Color::white, PieceType::king}, static_cast<Square>(random.below(24)));
    setup.board.put({Color::black, PieceType::king}, static_cast<Square>(63 - random.below(24)));
    if (const Result<Position> position = Position::from_setup(setup)) return *position;
  }
}

}  // namespace mate_oracle
