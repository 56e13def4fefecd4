#pragma once

// Tests on 64 bytes of text at once, for scans that go far. Each answers with a bit for each byte,
// the first lowest. All 64 must be readable.

#include "../core/with_avx2.hpp"
#include "simd.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace chessrules::detail {

inline constexpr std::size_t block_size = 64;

// Some characters of ASCII.
struct ByteRange {
  char first;
  char last = first;
};

struct PortableBlock {
  const char* text;

  template <ByteRange... Ranges>
  [[nodiscard]] std::uint64_t among() const noexcept {
    const auto part = [this](unsigned at) {
      const SixteenBytes bytes(text + at);
      const auto passed = ((Ranges.first == Ranges.last ? bytes.equal_to(Ranges.first)
                                                        : bytes.within(Ranges.first, Ranges.last)) |
                           ...);
      return std::uint64_t{passed.bits()} << at;
    };
    return part(0) | part(16) | part(32) | part(48);
  }

  [[nodiscard]] std::uint64_t not_ascii() const noexcept {
    return ~(among<ByteRange{'\0'}>() | among<ByteRange{'\x01', '\x7f'}>());
  }
};

#ifdef CHESSRULES_DETAIL_AVX2_COPIES
// No vector leaves a call.
struct Avx2Block {
  const char* text;

  template <ByteRange... Ranges>
  [[nodiscard, gnu::target("avx2")]] std::uint64_t among() const noexcept {
    return half<Ranges...>(text) | (half<Ranges...>(text + 32) << 32U);
  }

  [[nodiscard, gnu::target("avx2")]] std::uint64_t not_ascii() const noexcept {
    Chars low;
    Chars high;
    std::memcpy(&low, text, sizeof low);
    std::memcpy(&high, text + sizeof low, sizeof high);
    return static_cast<unsigned>(__builtin_ia32_pmovmskb256(low)) |
           (std::uint64_t{static_cast<unsigned>(__builtin_ia32_pmovmskb256(high))} << 32U);
  }

 private:
  using Chars [[gnu::vector_size(32)]] = char;
  using Words [[gnu::vector_size(32)]] = std::uint64_t;

  // For the eight low nibbles from `first` on, a byte with a bit for each high nibble.
  template <ByteRange... Ranges>
  static constexpr std::uint64_t rows_of(int first) noexcept {
    std::uint64_t rows = 0;
    for (int bit = 0; bit < 64; ++bit) {
      const int byte = (16 * (bit % 8)) + first + (bit / 8);
      if (((byte >= Ranges.first && byte <= Ranges.last) || ...)) rows |= std::uint64_t{1} << bit;
    }
    return rows;
  }

  // A set of any size takes two look-ups, one by each nibble.
  template <ByteRange First, ByteRange... Others>
  [[gnu::target("avx2")]] static std::uint64_t half(const char* from) noexcept {
    Chars bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    if constexpr (sizeof...(Others) == 0 && First.first == First.last) {
      return static_cast<unsigned>(
          __builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(bytes == First.first)));
    } else {
      constexpr std::uint64_t low = rows_of<First, Others...>(0);
      constexpr std::uint64_t high = rows_of<First, Others...>(8);
      constexpr std::uint64_t powers = 0x8040201008040201;
      const Chars rows =
          __builtin_ia32_pshufb256(reinterpret_cast<Chars>(Words{low, high, low, high}), bytes);
      const auto nibbles =
          reinterpret_cast<Chars>((reinterpret_cast<Words>(bytes) >> 4U) & 0x0f0f0f0f0f0f0f0fU);
      const Chars bits =
          __builtin_ia32_pshufb256(reinterpret_cast<Chars>(Words{} + powers), nibbles);
      return static_cast<unsigned>(
          __builtin_ia32_pmovmskb256(reinterpret_cast<Chars>((rows & bits) == bits)));
    }
  }
};
#else
using Avx2Block = PortableBlock;
#endif

// Calls `scan.run<Block>()` with the fastest of those that the processor has. No call on the way to
// the Block may be forced inline, or g++ will not inline the Block's own.
template <class Scan>
auto scan_blocks(const Scan& scan) noexcept {
  return with_avx2_if_there([&scan]<bool HasAvx2>(std::bool_constant<HasAvx2>) {
    return scan.template run<std::conditional_t<HasAvx2, Avx2Block, PortableBlock>>();
  });
}

}  // namespace chessrules::detail
