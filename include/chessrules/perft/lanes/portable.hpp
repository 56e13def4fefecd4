// The kernel in standard C++: 64 lanes.
#pragma once

#include "outline.hpp"
#include "targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::portable {

using Lanes = std::uint64_t;
inline constexpr std::size_t width = 1;

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept { return x != 0; }

CHESSRULES_DETAIL_INLINE Lanes count_lanes(Lanes x) noexcept {
  return static_cast<Lanes>(count_bits(x));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept { return counts; }

#include "kernel.inl"

}  // namespace chessrules::detail::lanes::portable
