// The lane kernel for NEON, which every 64-bit Arm processor has: two lanes.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#ifdef CHESSRULES_DETAIL_NEON_KERNEL

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::neon {

using Lanes = uint64x2_t;
inline constexpr std::size_t width = 2;

template <std::uint64_t Word>
CHESSRULES_DETAIL_INLINE Lanes constant() noexcept {
  return vdupq_n_u64(Word);
}

CHESSRULES_DETAIL_INLINE Lanes if_zero(Lanes x) noexcept { return vceqzq_u64(x); }

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept {
  return vmaxvq_u32(vreinterpretq_u32_u64(x)) != 0;
}

// A count for each byte.
CHESSRULES_DETAIL_INLINE Lanes count_squares(Lanes x) noexcept {
  return vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(x)));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept {
  return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vreinterpretq_u8_u64(counts))));
}

CHESSRULES_DETAIL_INLINE Lanes multiply(Lanes x, Lanes y) noexcept {
  return vmull_u32(vmovn_u64(x), vmovn_u64(y));
}

CHESSRULES_DETAIL_INLINE Lanes rotate_right(Lanes x, Lanes by) noexcept {
  return (x >> (by & 63)) | (x << (-by & 63));
}

CHESSRULES_DETAIL_INLINE std::size_t keep_nonzero(Lanes x, Lanes y, std::uint64_t* xs,
                                                  std::uint64_t* ys) noexcept {
  const std::size_t second = x[0] != 0 ? 1 : 0;
  xs[0] = x[0];
  ys[0] = y[0];
  xs[second] = x[1];
  ys[second] = y[1];
  return second + (x[1] != 0 ? 1 : 0);
}

CHESSRULES_DETAIL_INLINE void load_rows(const Row* rows, const std::uint64_t* tags,
                                        Lanes* columns) noexcept {
  Lanes low[4];
  Lanes high[4];
  std::memcpy(low, &rows[tags[0] / 64], sizeof low);
  std::memcpy(high, &rows[tags[1] / 64], sizeof high);
  CHESSRULES_DETAIL_UNROLL(4)
  for (std::size_t pair = 0; pair < 4; ++pair) {
    columns[2 * pair] = vzip1q_u64(low[pair], high[pair]);
    columns[(2 * pair) + 1] = vzip2q_u64(low[pair], high[pair]);
  }
}

#include "kernel.inl"

}  // namespace chessrules::detail::lanes::neon

#endif
