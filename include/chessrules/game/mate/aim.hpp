// A second estimate, for closed positions: how far the pieces are from mating on one chosen square,
// by the paths that the fixed pieces leave them. Like the first, it only orders a search.
#pragma once

#include "net.hpp"
#include "ranges.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace chessrules::detail::helpmate {

class Aim {
 public:
  Aim(const Ranges& ranges, Color winner, Square king) noexcept
      : winner_(winner),
        loser_(opposite(winner)),
        king_(king),
        walls_(ranges.fixed() - Bitboard(king)) {
    king_path_ = distances({loser_, PieceType::king}, Bitboard(king), ranges.king_squares(loser_));
    const Bitboard zone = king_attacks(king) | Bitboard(king);
    for (const Square square :
         (king_attacks(king) - walls_ - ranges.guarded(winner)) | Bitboard(king)) {
      Hole& hole = holes_[count_++];
      hole.square = square;
      for (const PieceType type : piece_types) {
        const bool is_king = type == PieceType::king;
        const Bitboard open = is_king ? ranges.king_squares(winner) : ~walls_;
        const Bitboard posts =
            attacks({loser_, type}, square, walls_) - (is_king ? zone : Bitboard(king));
        hole.to_attack[index(type)] = distances({winner, type}, posts & open, open);
        hole.to_block[index(type)] = distances({loser_, type}, Bitboard(square), ~walls_);
      }
    }
  }

  [[nodiscard]] int total(const Placement& board, Bitboard checkers) const noexcept {
    int cost = per_king_step * king_path_.from[index(board.king(loser_))];
    Bitboard blockers = board.of(loser_) - board.of(PieceType::king) - walls_ - king_attacks(king_);
    for (std::size_t at = 0; at < count_; ++at) {
      const Hole& hole = holes_[at];
      const bool is_flight = hole.square != king_;
      if (is_flight && (board.of(loser_) - board.of(PieceType::king)).contains(hole.square))
        continue;
      int moves = far_away;
      for (const Square from : board.of(winner_) - walls_) {
        moves =
            (std::min)(moves, int{hole.to_attack[index(board.type_at(from))].from[index(from)]});
      }
      Bitboard nearest;
      for (const Square from : is_flight ? blockers : Bitboard()) {
        const int to_block = hole.to_block[index(board.type_at(from))].from[index(from)];
        if (to_block >= moves) continue;
        moves = to_block;
        nearest = Bitboard(from);
      }
      blockers -= nearest;
      cost += per_move * moves;
    }
    if (checkers.empty() || board.king(loser_) != king_) return cost + no_check;
    return cost + (board.attackers(checkers.first(), loser_, board.occupied()).size());
  }

 private:
  static constexpr int far_away = 12;
  // The king comes first, since the other pieces would get in its way or check it too early.
  static constexpr int per_king_step = 12;
  static constexpr int per_move = 4;
  static constexpr int no_check = 2;

  struct Distances {
    std::uint8_t from[64];
  };

  // A square that must be attacked, or next to the king be blocked. The arrays go by piece type.
  struct Hole {
    Square square;
    Distances to_attack[6];
    Distances to_block[6];
  };

  // The moves that `piece` needs to reach any of `goals` over `open` squares. A pawn only advances.
  [[nodiscard]] Distances distances(Piece piece, Bitboard goals, Bitboard open) const noexcept {
    Distances found;
    for (std::uint8_t& moves : found.from) moves = far_away;
    Bitboard front = goals;
    for (std::uint8_t moves = 0; moves < far_away && !front.empty(); ++moves) {
      open -= front;
      Bitboard next;
      for (const Square square : front) {
        found.from[index(square)] = moves;
        next |= piece.type == PieceType::pawn ? ahead(opposite(piece.color), Bitboard(square))
                                              : attacks(piece, square, walls_);
      }
      front = next & open;
    }
    return found;
  }

  Color winner_;
  Color loser_;
  Square king_;
  Bitboard walls_;
  Distances king_path_;
  Hole holes_[9];
  std::size_t count_ = 0;
};

// The squares on which a net could close.
inline Bitboard mating_squares(const Ranges& ranges, Color winner) noexcept {
  Bitboard squares;
  for (const Square king : ranges.king_squares(opposite(winner)) & ranges.attacked(winner)) {
    if (Net(ranges, winner, king).could_close()) squares |= Bitboard(king);
  }
  return squares;
}

// Of `squares`, the one with the fewest flights, and among those the nearest to the king.
inline Square likeliest_of(Bitboard squares, const Ranges& ranges, Color winner,
                           Square king) noexcept {
  const auto cost = [&](Square square) {
    const Bitboard flights = king_attacks(square) - ranges.fixed() - ranges.guarded(winner);
    return (8 * flights.size()) + king_distance(square, king);
  };
  Square best = squares.first();
  for (const Square square : squares) best = cost(square) < cost(best) ? square : best;
  return best;
}

}  // namespace chessrules::detail::helpmate
