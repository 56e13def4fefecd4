#pragma once

// Tests on sixteen bytes of text at once. Every x86-64 processor has SSE2; elsewhere two SWAR words
// serve.

#include "../core/config.hpp"
#include "swar.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail {

// All sixteen bytes must be readable, and the bounds of a test must be ASCII.
#if defined(CHESSRULES_DETAIL_X86_VECTORS) && defined(__SSE2__) && !defined(__CUDACC__)
class SixteenBytes {
  using Bytes [[gnu::vector_size(16)]] = unsigned char;
  using Chars [[gnu::vector_size(16)]] = char;
  using Signed [[gnu::vector_size(16)]] = signed char;

 public:
  static constexpr std::size_t size = 16;

  // The bytes that have passed a test.
  struct Passed {
    Signed truths{};

    // A bit for each, the first lowest. The builtin spares every reader <emmintrin.h>.
    [[nodiscard]] unsigned bits() const noexcept {
      return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Chars>(truths)));
    }

    Passed operator|(Passed other) const noexcept { return {truths | other.truths}; }

    Passed operator-(Passed other) const noexcept { return {truths & ~other.truths}; }
  };

  explicit SixteenBytes(const char* text) noexcept { std::memcpy(&bytes_, text, size); }

  [[nodiscard]] Passed equal_to(char wanted) const noexcept {
    return {reinterpret_cast<Signed>(bytes_ == static_cast<unsigned char>(wanted))};
  }

  [[nodiscard]] Passed below(char bound) const noexcept {
    return {reinterpret_cast<Signed>(bytes_ <= static_cast<unsigned char>(bound - 1))};
  }

  [[nodiscard]] Passed below_or_not_ascii(char bound) const noexcept {
    return {reinterpret_cast<Signed>(reinterpret_cast<Signed>(bytes_) <
                                     static_cast<signed char>(bound))};
  }

  // The sum takes `last` to the greatest signed byte.
  [[nodiscard]] Passed within(char first, char last) const noexcept {
    const auto moved = reinterpret_cast<Signed>(bytes_ + static_cast<unsigned char>(127 - last));
    return {reinterpret_cast<Signed>(moved > static_cast<signed char>(126 - last + first))};
  }

 private:
  Bytes bytes_;
};
#else
class SixteenBytes {
 public:
  static constexpr std::size_t size = 16;

  struct Passed {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    // The multiplication gathers the top bits of a word's bytes.
    [[nodiscard]] unsigned bits() const noexcept {
      constexpr std::uint64_t gather = 0x0002040810204081;
      return static_cast<unsigned>(((low * gather) >> 56U) | (((high * gather) >> 56U) << 8U));
    }

    Passed operator|(Passed other) const noexcept { return {low | other.low, high | other.high}; }

    Passed operator-(Passed other) const noexcept { return {low & ~other.low, high & ~other.high}; }
  };

  explicit SixteenBytes(const char* text) noexcept : low_(text), high_(text + 8) {}

  [[nodiscard]] Passed equal_to(char wanted) const noexcept {
    return {low_.equal_to(wanted), high_.equal_to(wanted)};
  }

  [[nodiscard]] Passed below(char bound) const noexcept {
    return {low_.below(bound), high_.below(bound)};
  }

  [[nodiscard]] Passed below_or_not_ascii(char bound) const noexcept {
    return below(bound) | Passed{low_.not_ascii(), high_.not_ascii()};
  }

  [[nodiscard]] Passed within(char first, char last) const noexcept {
    return (below(last) | equal_to(last)) - below(first);
  }

 private:
  EightBytes low_;
  EightBytes high_;
};
#endif

// Those that are below the space, DEL, `one` or `other`.
inline SixteenBytes::Passed control_or(const SixteenBytes& bytes, char one, char other) noexcept {
  return bytes.below(' ') | bytes.equal_to('\x7f') | bytes.equal_to(one) | bytes.equal_to(other);
}

}  // namespace chessrules::detail
