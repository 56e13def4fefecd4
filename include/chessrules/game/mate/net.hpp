// Whether the pieces, each somewhere within its range, could close a mating net around the king.
#pragma once

#include "ranges.hpp"

#include <cstddef>
#include <span>

namespace chessrules::detail::helpmate {

// A mate needs the king's square attacked, and each square next to it either attacked or held by
// one of the king's own pieces. A piece stands on one square at a time, so this is a covering
// problem.
class Net {
 public:
  // Past `max_trials`, or `capacity` posts, the answer is "it could", which is always safe.
  Net(const Ranges& ranges, Color winner, Square king, int max_trials = 200) noexcept
      : ranges_(ranges), winner_(winner), king_(king), trials_left_(max_trials) {}

  [[nodiscard]] bool could_close() noexcept {
    const Color loser = opposite(winner_);
    const Bitboard zone = king_attacks(king_) | Bitboard(king_);
    holes_ = (king_attacks(king_) - ranges_.fixed() - ranges_.guarded(winner_)) | Bitboard(king_);
    const Bitboard king_cover = king_steps(ranges_.king_squares(winner_) - zone);
    if (!(holes_ - ranges_.attacked(winner_) - ranges_.presence(loser) - king_cover).empty()) {
      return false;
    }
    for (const Range& range : ranges_.all()) {
      first_of_piece_ = count_;
      if (range.piece.color == winner_) {
        add_attacks(range, range.piece.type == PieceType::king ? zone : Bitboard(king_));
      } else if (range.piece.type != PieceType::king) {
        for (const Square square : (range.squares | range.promoted) & (holes_ - Bitboard(king_))) {
          add(range.origin, Bitboard(square));
        }
      }
      if (count_ == capacity) return true;
    }
    return cover(holes_, {});
  }

 private:
  static constexpr std::size_t capacity = 96;

  struct Post {
    Square origin;
    Bitboard closes;
  };

  void add_attacks(const Range& range, Bitboard excluded) noexcept {
    const Bitboard walls = ranges_.fixed() - Bitboard(king_);
    for (const Square from : range.squares - excluded) {
      const Bitboard closes = attacks(range.piece, from, walls) & holes_;
      if (!closes.empty()) add(range.origin, closes);
    }
  }

  void add(Square origin, Bitboard closes) noexcept {
    for (Post& post : std::span(posts_ + first_of_piece_, posts_ + count_)) {
      if ((closes - post.closes).empty()) return;
      if ((post.closes - closes).empty()) {
        post.closes = closes;
        return;
      }
    }
    if (count_ < capacity) posts_[count_++] = {origin, closes};
  }

  // The hole that the fewest posts close. Trying it first finds a dead end soonest.
  [[nodiscard]] Square hardest(Bitboard holes, Bitboard busy) const noexcept {
    Square best = holes.first();
    std::size_t fewest = capacity;
    for (const Square hole : holes) {
      std::size_t choices = 0;
      for (const Post& post : std::span(posts_, count_)) {
        if (post.closes.contains(hole) && !busy.contains(post.origin)) ++choices;
      }
      if (choices < fewest) {
        fewest = choices;
        best = hole;
      }
    }
    return best;
  }

  bool cover(Bitboard holes, Bitboard busy) noexcept {
    if (holes.empty() || --trials_left_ < 0) return true;
    const Square hole = hardest(holes, busy);
    for (const Post& post : std::span(posts_, count_)) {
      if (post.closes.contains(hole) && !busy.contains(post.origin) &&
          cover(holes - post.closes, busy | Bitboard(post.origin))) {
        return true;
      }
    }
    return false;
  }

  const Ranges& ranges_;
  Color winner_;
  Square king_;
  int trials_left_;
  Bitboard holes_;
  Post posts_[capacity];
  std::size_t count_ = 0;
  std::size_t first_of_piece_ = 0;
};

// False only if `winner` can never mate.
inline bool could_mate(const Ranges& ranges, Color winner) noexcept {
  for (const Square king : ranges.king_squares(opposite(winner)) & ranges.attacked(winner)) {
    if (Net(ranges, winner, king).could_close()) return true;
  }
  return false;
}

}  // namespace chessrules::detail::helpmate
