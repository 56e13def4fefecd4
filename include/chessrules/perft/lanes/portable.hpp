// The kernel in standard C++: 64 lanes.
#pragma once

#include "batch.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::portable {

using Lanes = std::uint64_t;
using Vector = Lanes;
inline constexpr std::size_t width = 1;
inline constexpr std::size_t vector_words = width;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept { return x != 0; }

CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept { return count_bits_by_byte(x); }

CHESSRULES_DETAIL_INLINE Lanes lanes_of(Groups groups) noexcept {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const std::uint64_t own_bits = ((groups & 0xffU) * each_byte) & 0x8040201008040201;
  return (((own_bits + (0x7f * each_byte)) >> 7U) & each_byte) * 0xff;
}

#include "kernel/kernel.inl"

}  // namespace chessrules::detail::lanes::portable
