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

  // The place of the first byte that passed a test. One must have.
  static std::size_t first(std::uint64_t passed) noexcept {
    return static_cast<std::size_t>(lowest_bit(passed)) / 8;
  }

  static std::uint64_t count(std::uint64_t passed) noexcept {
    return ((passed >> 7U) * ones) >> 56U;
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
