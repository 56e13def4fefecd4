// The kernel for NEON, which every 64-bit Arm processor has: 256 lanes.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#ifdef CHESSRULES_DETAIL_NEON_KERNEL

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::neon {

using Vector = uint64x2_t;
inline constexpr std::size_t vector_words = 2;

CHESSRULES_DETAIL_INLINE bool any(Vector x) noexcept {
  return vmaxvq_u32(vreinterpretq_u32_u64(x)) != 0;
}

CHESSRULES_DETAIL_INLINE Vector count_lanes(Vector x) noexcept {
  return vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(x)));
}

CHESSRULES_DETAIL_INLINE Vector vector_of(Groups groups) noexcept {
  const uint8x16_t copies = vcombine_u8(vdup_n_u8(static_cast<std::uint8_t>(groups)),
                                        vdup_n_u8(static_cast<std::uint8_t>(groups >> 8U)));
  const uint8x16_t which_bit = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
  return vreinterpretq_u64_u8(vtstq_u8(copies, which_bit));
}

// clang-format off: the second builds on the first.
#include "kernel/pair.inl"
#include "kernel/kernel.inl"
// clang-format on

}  // namespace chessrules::detail::lanes::neon

#endif
