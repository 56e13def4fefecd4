// SWAR (SIMD within a register): tests on eight bytes of text at once. Each answers with the top
// bit of the bytes that pass.
#pragma once

#include "../core/board/bits.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail {

class EightBytes {
 public:
  // All eight bytes must be readable.
  explicit EightBytes(const char* text) noexcept {
    std::memcpy(&word_, text, sizeof word_);
    if constexpr (std::endian::native == std::endian::big) word_ = reverse_bytes(word_);
  }

  // `bound` must be ASCII.
  [[nodiscard]] std::uint64_t below(char bound) const noexcept {
    return below(word_, static_cast<unsigned>(bound));
  }

  [[nodiscard]] std::uint64_t equal_to(char wanted) const noexcept {
    return below(word_ ^ (ones * static_cast<unsigned char>(wanted)), 1);
  }

  [[nodiscard]] std::uint64_t not_ascii() const noexcept { return word_ & tops; }

  // How many come before the first that is below `bound`, but at most seven. Here a borrow does no
  // harm, as it can only mark a later byte.
  [[nodiscard]] std::size_t length_before(char bound) const noexcept {
    const std::uint64_t marked =
        (word_ - (ones * static_cast<unsigned char>(bound))) & ~word_ & tops;
    return static_cast<unsigned>(lowest_bit(marked | (std::uint64_t{1} << 63U))) / 8;
  }

  // Whether these start with the lowest `size` bytes of `word`, of which there are 1 to 8.
  [[nodiscard]] bool starts_with(std::uint64_t word, std::size_t size) const noexcept {
    return (word_ ^ word) << ((0 - (8 * size)) % 64) == 0;
  }

  // The first `size` bytes, of which there are 1 to 8, as the highest of a number.
  [[nodiscard]] std::uint64_t first(std::size_t size) const noexcept {
    return word_ << ((0 - (8 * size)) % 64);
  }

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101;
  static constexpr std::uint64_t tops = 0x8080808080808080;

  // Only seven bits of each byte take part in the sum, so nothing carries into the next.
  static std::uint64_t below(std::uint64_t bytes, unsigned bound) noexcept {
    return ~(((bytes & ~tops) + (ones * (0x80 - bound))) | bytes) & tops;
  }

  std::uint64_t word_ = 0;  // The first byte is the lowest.
};

}  // namespace chessrules::detail
