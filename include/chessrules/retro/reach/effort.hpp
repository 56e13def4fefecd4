// What the searches of one call share: the count of nodes, and the dice that vary their tries. They
// take its type as their parameter `Budget`, and so are compiled only where can_reach() is called.
#pragma once

#include "../../core/board/bits.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace chessrules::detail::proof_game {

// The limit only ever cuts a try short, so a higher one changes nothing but Answer::unknown.
class Effort {
 public:
  explicit Effort(std::uint64_t max_nodes) noexcept : max_nodes_(max_nodes) {}

  [[nodiscard]] std::uint64_t nodes() const noexcept { return (std::min)(nodes_, max_nodes_); }

  [[nodiscard]] bool is_used_up() const noexcept { return nodes_ >= max_nodes_; }

  // Lets the present try go on for that many more nodes.
  void allow(std::uint64_t more) noexcept { pause_ = nodes_ + more; }

  [[nodiscard]] bool must_stop() const noexcept { return nodes_ >= pause_ || is_used_up(); }

  void spend(std::uint64_t count = 1) noexcept { nodes_ += count; }

  // A number below `bound`, from a sequence that is the same on every platform.
  [[nodiscard]] std::size_t roll(std::size_t bound) noexcept {
    return static_cast<std::size_t>(scramble(++rolls_) % bound);
  }

  template <class Iterator>
  void shuffle(Iterator first, Iterator last) noexcept {
    for (; first != last; ++first) {
      const std::size_t pick = roll(static_cast<std::size_t>(last - first));
      std::swap(*first, first[static_cast<std::ptrdiff_t>(pick)]);
    }
  }

 private:
  std::uint64_t max_nodes_;
  std::uint64_t nodes_ = 0;
  std::uint64_t pause_ = 0;
  std::uint64_t rolls_ = 0;
};

}  // namespace chessrules::detail::proof_game
