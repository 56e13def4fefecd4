// The kernel for AVX-512: 512 lanes. It spares users the time to compile <immintrin.h>.
#pragma once

#include "outline.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef CHESSRULES_DETAIL_AVX512_KERNEL

namespace chessrules::detail::lanes::avx512 {

CHESSRULES_DETAIL_BEGIN_TARGET(CHESSRULES_DETAIL_AVX512_FEATURES)

using Lanes [[gnu::vector_size(64)]] = std::uint64_t;
inline constexpr std::size_t width = 8;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  using Words [[gnu::vector_size(64)]] = long long;
  constexpr int not_equal = 4;
  return __builtin_ia32_cmpq512_mask(reinterpret_cast<Words>(x), Words{}, not_equal, 0xff) != 0;
}

// Compilers, and versions of them, have no name for this instruction in common.
CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  __asm__("vpopcntq %0, %0" : "+v"(x));
  return x;
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept { return counts; }

#include "kernel.inl"

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx512

#endif
