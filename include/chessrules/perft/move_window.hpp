// The legal moves of a position, a few at a time. A MoveList has room for any position's, and with
// one in each of 64 plies a walk would overflow a small stack, such as the 128 KB of musl's
// threads.
#pragma once

#include "walk.hpp"

#include <cstddef>

namespace chessrules::detail {

// Calls a function whose large frame must be off the stack again before a walk goes deeper. No
// compiler inlines through a volatile pointer, whereas `noinline` is an extension.
template <auto Function, class... Arguments>
auto call_in_own_frame(Arguments&... arguments) noexcept {
  const volatile auto pointer = Function;
  return pointer(arguments...);
}

template <class P>
class MoveWindow {
 public:
  // `position` must outlive the window, which is empty until advance().
  explicit MoveWindow(const P& position) noexcept : position_(&position) {}

  // Takes the next moves, and says whether there were any.
  [[nodiscard]] bool advance() noexcept { return !is_last_ && call_in_own_frame<refill>(*this); }

  [[nodiscard]] const Move* begin() const noexcept { return moves_; }

  [[nodiscard]] const Move* end() const noexcept { return moves_ + size_; }

 private:
  static constexpr std::size_t capacity = 16;

  // Each turn generates all the moves again, which is nothing beside the trees below them.
  static bool refill(MoveWindow& window) noexcept {
    const MoveList all = moves_of(*window.position_);
    const std::size_t left = all.size() - window.passed_;
    window.is_last_ = left <= capacity;
    window.size_ = static_cast<std::uint16_t>(window.is_last_ ? left : capacity);
    for (std::size_t at = 0; at < window.size_; ++at) window.moves_[at] = all[window.passed_ + at];
    window.passed_ += window.size_;
    return window.size_ != 0;
  }

  const P* position_;
  Move moves_[capacity];
  std::uint16_t size_ = 0;
  std::uint16_t passed_ = 0;
  bool is_last_ = false;
};

}  // namespace chessrules::detail
