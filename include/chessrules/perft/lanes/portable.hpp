// The lane kernel in standard C++: one lane.
#pragma once

#include "batch.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes::portable {

using Lanes = std::uint64_t;
inline constexpr std::size_t width = 1;

template <std::uint64_t Word>
CHESSRULES_DETAIL_INLINE Lanes constant() noexcept {
  return Word;
}

CHESSRULES_DETAIL_INLINE Lanes if_zero(Lanes x) noexcept { return x == 0 ? ~Lanes{} : Lanes{}; }

CHESSRULES_DETAIL_INLINE bool any(Lanes x) noexcept { return x != 0; }

CHESSRULES_DETAIL_INLINE Lanes count_squares(Lanes x) noexcept {
  return static_cast<Lanes>(count_bits(x));
}

CHESSRULES_DETAIL_INLINE Lanes add_up(Lanes counts) noexcept { return counts; }

CHESSRULES_DETAIL_INLINE Lanes multiply(Lanes x, Lanes y) noexcept { return x * y; }

CHESSRULES_DETAIL_INLINE Lanes rotate_right(Lanes x, Lanes by) noexcept {
  return (x >> (by % 64)) | (x << ((0 - by) % 64));
}

CHESSRULES_DETAIL_INLINE std::size_t keep_nonzero(Lanes x, Lanes y, std::uint64_t* xs,
                                                  std::uint64_t* ys) noexcept {
  *xs = x;
  *ys = y;
  return x != 0 ? 1 : 0;
}

CHESSRULES_DETAIL_INLINE void load_rows(const Row* rows, const std::uint64_t* tags,
                                        Lanes* columns) noexcept {
  std::memcpy(columns, &rows[*tags / 64], sizeof(Row));
}

#include "kernel.inl"

}  // namespace chessrules::detail::lanes::portable
