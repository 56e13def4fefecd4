// The kernel for NEON, which every 64-bit Arm processor has: 128 lanes.
#pragma once

#include "outline.hpp"
#include "targets.hpp"

#ifdef CHESSRULES_DETAIL_NEON_KERNEL

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::neon {

using Lanes = uint64x2_t;
inline constexpr std::size_t width = 2;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  return vmaxvq_u32(vreinterpretq_u32_u64(x)) != 0;
}

// A count for each byte.
CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  return vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(x)));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept {
  return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vreinterpretq_u8_u64(counts))));
}

#include "kernel.inl"

}  // namespace chessrules::detail::lanes::neon

#endif
