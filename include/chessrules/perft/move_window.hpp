// The legal moves of a position, a few at a time. A MoveList has room for any position's, and with
// one in each of 64 plies a walk would overflow a small stack, such as the 128 KB of musl's
// threads.
#pragma once

#include "../rules/position.hpp"

#include <cstddef>

namespace chessrules::detail {

class MoveWindow {
 public:
  // `position` must outlive the window, which is empty until advance().
  explicit MoveWindow(const Position& position) noexcept : position_(&position) {}

  // Takes the next moves, and says whether there were any. Few positions need a second turn, so it
  // generates them all again. Out of line, the list is off the stack before the walk goes deeper.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE bool advance() noexcept {
    if (is_last_) return false;
    const MoveList all = position_->legal_moves();
    const std::size_t left = all.size() - passed_;
    is_last_ = left <= capacity;
    size_ = is_last_ ? left : capacity;
    for (std::size_t at = 0; at < size_; ++at) moves_[at] = all[passed_ + at];
    passed_ += size_;
    return size_ != 0;
  }

  [[nodiscard]] const Move* begin() const noexcept { return moves_; }

  [[nodiscard]] const Move* end() const noexcept { return moves_ + size_; }

 private:
  static constexpr std::size_t capacity = 64;

  const Position* position_;
  Move moves_[capacity];
  std::size_t size_ = 0;
  std::size_t passed_ = 0;
  bool is_last_ = false;
};

}  // namespace chessrules::detail
