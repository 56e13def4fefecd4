// The kernel for AVX2: 512 lanes. Its builtins spare users the time to compile <immintrin.h>.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef CHESSRULES_DETAIL_AVX2_KERNEL

namespace chessrules::detail::lanes::avx2 {

CHESSRULES_DETAIL_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,lzcnt")

using Vector [[gnu::vector_size(32)]] = std::uint64_t;
inline constexpr std::size_t vector_words = 4;

// The types that the builtins take.
using Bytes [[gnu::vector_size(32)]] = char;
using Words [[gnu::vector_size(32)]] = long long;

CHESSRULES_DETAIL_INLINE bool any(Vector x) noexcept {
  return __builtin_ia32_ptestz256(reinterpret_cast<Words>(x), reinterpret_cast<Words>(x)) == 0;
}

// A count for each byte, whose upper half must be zero.
CHESSRULES_DETAIL_INLINE Vector count_low_halves(Vector x) noexcept {
  const Bytes table = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                       0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return reinterpret_cast<Vector>(__builtin_ia32_pshufb256(table, reinterpret_cast<Bytes>(x)));
}

CHESSRULES_DETAIL_INLINE Vector count_lanes(Vector x) noexcept {
  constexpr std::uint64_t low_halves = 0x0f0f0f0f0f0f0f0f;
  return count_low_halves(x & low_halves) + count_low_halves((x >> 4) & low_halves);
}

CHESSRULES_DETAIL_INLINE Vector vector_of(Groups groups) noexcept {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const Vector which_byte = {0, each_byte, 2 * each_byte, 3 * each_byte};
  const Bytes copies = __builtin_ia32_pshufb256(reinterpret_cast<Bytes>(Vector{} + groups),
                                                reinterpret_cast<Bytes>(which_byte));
  const auto which_bit = reinterpret_cast<Bytes>(Vector{} + 0x8040201008040201);
  return reinterpret_cast<Vector>((copies & which_bit) == which_bit);
}

// clang-format off: the second builds on the first.
#include "kernel/pair.inl"
#include "kernel/kernel.inl"
// clang-format on

CHESSRULES_DETAIL_END_TARGET

}  // namespace chessrules::detail::lanes::avx2

#endif
