// The lane kernel for AVX2: four lanes.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#ifdef CHESSRULES_DETAIL_X86_VECTORS

#include <immintrin.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::avx2 {

// For each set of lanes to drop: the 32-bit halves of the others, in order.
struct Packings {
  alignas(32) std::uint32_t halves[16][8]{};

  constexpr Packings() noexcept {
    for (std::uint32_t dropped = 0; dropped < 16; ++dropped) {
      std::size_t kept = 0;
      for (std::uint32_t half = 0; half < 8; ++half) {
        if (((dropped >> (half / 2)) & 1U) == 0) halves[dropped][kept++] = half;
      }
    }
  }
};

inline constexpr Packings packings;

CHESSRULES_DETAIL_BEGIN_TARGET("avx2,popcnt")

using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
inline constexpr std::size_t width = 4;

CHESSRULES_DETAIL_INLINE __m256i to_native(Lanes x) noexcept {
  return reinterpret_cast<__m256i>(x);
}

CHESSRULES_DETAIL_INLINE Lanes from_native(__m256i x) noexcept {
  return reinterpret_cast<Lanes>(x);
}

// g++ 12 would build a constant that it can see anew at each use, in three instructions.
template <std::uint64_t Word>
CHESSRULES_DETAIL_INLINE Lanes constant() noexcept {
  static constexpr Lanes stored = {Word, Word, Word, Word};
  const Lanes* hidden = &stored;
#ifndef __clang__
  if constexpr (Word != ~std::uint64_t{0}) asm("" : "+r"(hidden));
#endif
  return *hidden;
}

CHESSRULES_DETAIL_INLINE Lanes if_zero(Lanes x) noexcept {
  return from_native(_mm256_cmpeq_epi64(to_native(x), _mm256_setzero_si256()));
}

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  return _mm256_testz_si256(to_native(x), to_native(x)) == 0;
}

// A count for each byte, from a table of its two halves.
CHESSRULES_DETAIL_INLINE Lanes count_squares(Lanes x) noexcept {
  const Lanes low_halves = constant<0x0f0f0f0f0f0f0f0f>();
  const Lanes table = {0x0302020102010100, 0x0403030203020201, 0x0302020102010100,
                       0x0403030203020201};
  return from_native(_mm256_shuffle_epi8(to_native(table), to_native(x & low_halves))) +
         from_native(_mm256_shuffle_epi8(to_native(table), to_native((x >> 4) & low_halves)));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept {
  return from_native(_mm256_sad_epu8(to_native(counts), _mm256_setzero_si256()));
}

CHESSRULES_DETAIL_INLINE Lanes multiply(Lanes x, Lanes y) noexcept {
  return from_native(_mm256_mul_epu32(to_native(x), to_native(y)));
}

CHESSRULES_DETAIL_INLINE Lanes rotate_right(Lanes x, Lanes by) noexcept {
  return (x >> (by & 63)) | (x << (-by & 63));
}

CHESSRULES_DETAIL_INLINE std::size_t keep_nonzero(Lanes x, Lanes y, std::uint64_t* xs,
                                                  std::uint64_t* ys) noexcept {
  const auto dropped =
      static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(to_native(if_zero(x)))));
  __m256i order;
  std::memcpy(&order, packings.halves[dropped], sizeof order);
  const Lanes packed_x = from_native(_mm256_permutevar8x32_epi32(to_native(x), order));
  const Lanes packed_y = from_native(_mm256_permutevar8x32_epi32(to_native(y), order));
  std::memcpy(xs, &packed_x, sizeof packed_x);
  std::memcpy(ys, &packed_y, sizeof packed_y);
  return width - static_cast<std::size_t>(__builtin_popcount(dropped));
}

// Two neighbouring words of two rows.
CHESSRULES_DETAIL_INLINE __m256i load_pairs(const Row& low, const Row& high,
                                            std::size_t pair) noexcept {
  return _mm256_set_m128i(_mm_load_si128(reinterpret_cast<const __m128i*>(&high) + pair),
                          _mm_load_si128(reinterpret_cast<const __m128i*>(&low) + pair));
}

CHESSRULES_DETAIL_INLINE void load_rows(const Row* rows, const std::uint64_t* tags,
                                        Lanes* columns) noexcept {
  CHESSRULES_DETAIL_UNROLL(4)
  for (std::size_t pair = 0; pair < 4; ++pair) {
    const __m256i even = load_pairs(rows[tags[0] / 64], rows[tags[2] / 64], pair);
    const __m256i odd = load_pairs(rows[tags[1] / 64], rows[tags[3] / 64], pair);
    columns[2 * pair] = from_native(_mm256_unpacklo_epi64(even, odd));
    columns[(2 * pair) + 1] = from_native(_mm256_unpackhi_epi64(even, odd));
  }
}

#include "kernel.inl"

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx2

#endif
