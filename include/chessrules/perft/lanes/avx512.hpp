// The lane kernel for AVX-512: eight lanes.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#ifdef CHESSRULES_DETAIL_X86_VECTORS

#include <immintrin.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::avx512 {

CHESSRULES_DETAIL_BEGIN_TARGET(CHESSRULES_DETAIL_AVX512_FEATURES)

using Lanes [[gnu::vector_size(64)]] = std::uint64_t;
inline constexpr std::size_t width = 8;

// The unmasked forms of some intrinsics make g++ 12 warn of an uninitialised value in its own
// header. With this mask they compile to the same instructions.
inline constexpr __mmask8 every_lane = 0xff;

CHESSRULES_DETAIL_INLINE __m512i to_native(Lanes x) noexcept {
  return reinterpret_cast<__m512i>(x);
}

CHESSRULES_DETAIL_INLINE Lanes from_native(__m512i x) noexcept {
  return reinterpret_cast<Lanes>(x);
}

template <std::uint64_t Word>
CHESSRULES_DETAIL_INLINE Lanes constant() noexcept {
  return Lanes{} + Word;
}

CHESSRULES_DETAIL_INLINE Lanes if_zero(Lanes x) noexcept { return reinterpret_cast<Lanes>(x == 0); }

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  return _mm512_test_epi64_mask(to_native(x), to_native(x)) != 0;
}

CHESSRULES_DETAIL_INLINE Lanes count_squares(Lanes x) noexcept {
  return from_native(_mm512_popcnt_epi64(to_native(x)));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept { return counts; }

CHESSRULES_DETAIL_INLINE Lanes multiply(Lanes x, Lanes y) noexcept {
  return from_native(_mm512_maskz_mul_epu32(every_lane, to_native(x), to_native(y)));
}

CHESSRULES_DETAIL_INLINE Lanes rotate_right(Lanes x, Lanes by) noexcept {
  return from_native(_mm512_maskz_rorv_epi64(every_lane, to_native(x), to_native(by)));
}

// Packs in registers, because packing straight into memory is very slow on Zen 4.
CHESSRULES_DETAIL_INLINE std::size_t keep_nonzero(Lanes x, Lanes y, std::uint64_t* xs,
                                                  std::uint64_t* ys) noexcept {
  const __mmask8 kept = _mm512_test_epi64_mask(to_native(x), to_native(x));
  _mm512_storeu_si512(xs, _mm512_mask_compress_epi64(to_native(x), kept, to_native(x)));
  _mm512_storeu_si512(ys, _mm512_mask_compress_epi64(to_native(y), kept, to_native(y)));
  return static_cast<std::size_t>(__builtin_popcount(kept));
}

// Three rounds of dealing out the even and the odd words transpose eight rows.
CHESSRULES_DETAIL_INLINE void load_rows(const Row* rows, const std::uint64_t* tags,
                                        Lanes* columns) noexcept {
  const Lanes evens = {0, 2, 4, 6, 8, 10, 12, 14};
  CHESSRULES_DETAIL_UNROLL(8)
  for (std::size_t lane = 0; lane < 8; ++lane) {
    columns[lane] = from_native(_mm512_load_si512(&rows[tags[lane] / 64]));
  }
  CHESSRULES_DETAIL_UNROLL(3)
  for (int round = 0; round < 3; ++round) {
    Lanes dealt[8];
    CHESSRULES_DETAIL_UNROLL(8)
    for (std::size_t place = 0; place < 8; ++place) {
      const Lanes* const pair = columns + (2 * (place % 4));
      dealt[place] = from_native(_mm512_permutex2var_epi64(
          to_native(pair[0]), to_native(evens + (place / 4)), to_native(pair[1])));
    }
    CHESSRULES_DETAIL_UNROLL(8)
    for (std::size_t place = 0; place < 8; ++place) columns[place] = dealt[place];
  }
}

#include "kernel.inl"

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx512

#endif
