// The kernel for AVX2: 256 lanes. Its builtins spare users the time to compile <immintrin.h>.
#pragma once

#include "outline.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef CHESSRULES_DETAIL_AVX2_KERNEL

namespace chessrules::detail::lanes::avx2 {

CHESSRULES_DETAIL_BEGIN_TARGET("avx2,popcnt,lzcnt")

using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
inline constexpr std::size_t width = 4;

// The types that the builtins take.
using Bytes [[gnu::vector_size(32)]] = char;
using Words [[gnu::vector_size(32)]] = long long;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  return __builtin_ia32_ptestz256(reinterpret_cast<Words>(x), reinterpret_cast<Words>(x)) == 0;
}

// A count for each byte, whose upper half must be zero.
CHESSRULES_DETAIL_INLINE Lanes count_low_halves(Lanes x) noexcept {
  const Bytes table = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                       0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return reinterpret_cast<Lanes>(__builtin_ia32_pshufb256(table, reinterpret_cast<Bytes>(x)));
}

CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  constexpr std::uint64_t low_halves = 0x0f0f0f0f0f0f0f0f;
  return count_low_halves(x & low_halves) + count_low_halves((x >> 4) & low_halves);
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept {
  return reinterpret_cast<Lanes>(
      __builtin_ia32_psadbw256(reinterpret_cast<Bytes>(counts), Bytes{}));
}

#include "kernel.inl"

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx2

#endif
