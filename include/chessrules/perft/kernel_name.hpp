/// @file
/// The names of the perft kernels.
#pragma once

#include "../rules/position/position.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules {

/// The code that counts the last plies of a perft. Every kernel gives the same counts.
enum class PerftKernel : std::uint8_t {
  automatic,  ///< The fastest that this processor has.
  avx512,     ///< 512 positions at once, on x86-64 with the AVX-512 of Ice Lake, Zen 4 or later.
  avx2,       ///< 512 positions at once, on x86-64 with AVX2 and BMI2.
  neon,       ///< 256 positions at once, on 64-bit Arm.
  portable,   ///< Standard C++, for any processor.
};

/// "auto", "avx512", "avx2", "neon" or "portable".
[[nodiscard]] constexpr std::string_view name(PerftKernel kernel) noexcept {
  return detail::Printer<PerftKernel>::text(kernel);
}

namespace detail {

// The colours are exchanged if need be, so that Black makes the last move of every line.

// A *stem* is a position with three plies to go, which a kernel counts in one piece: a move of
// Black's, called the *reply*, a move of White's, and Black's last move.
inline constexpr int stem_depth = 3;
// A *root* is a position whose children are stems.
inline constexpr int root_depth = stem_depth + 1;

// A *family* is a set of positions that were reached by the same moves of Black's and different
// moves of White's. So Black has the same pieces on the same squares in all of them, with the same
// rights, but for those that White has captured. They can share a kernel's lanes.
struct Family {
  const Position* members;
  std::size_t size;
  int depth;  // stem_depth with Black to move, or root_depth with White to move.
  // A piece's replies are counted by their differences if the other pieces have this many moves.
  std::size_t worth_a_difference = 12;
};

// Adds what is below each member to the sum at the same place.
template <class Sum>
using KernelFunction = void (*)(const Family& family, Sum* sums) noexcept;

}  // namespace detail
}  // namespace chessrules
