// The kernel for AVX-512: 512 lanes. It spares users the time to compile <immintrin.h>.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef CHESSRULES_DETAIL_AVX512_KERNEL

namespace chessrules::detail::lanes::avx512 {

CHESSRULES_DETAIL_BEGIN_TARGET(CHESSRULES_DETAIL_AVX512_FEATURES)

using Lanes [[gnu::vector_size(64)]] = std::uint64_t;
using Vector = Lanes;
inline constexpr std::size_t width = 8;
inline constexpr std::size_t vector_words = width;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  using Words [[gnu::vector_size(64)]] = long long;
  constexpr int not_equal = 4;
  return __builtin_ia32_cmpq512_mask(reinterpret_cast<Words>(x), Words{}, not_equal, 0xff) != 0;
}

// Compilers, and versions of them, have no name for this instruction in common.
CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  __asm__("vpopcntb %0, %0" : "+v"(x));
  return x;
}

CHESSRULES_DETAIL_INLINE Lanes lanes_of(Groups groups) noexcept {
  return reinterpret_cast<Lanes>(__builtin_ia32_cvtmask2b512(groups));
}

#include "kernel/kernel.inl"

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx512

#endif
