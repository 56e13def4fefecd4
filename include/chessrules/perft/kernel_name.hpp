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

// The plies below a position that a kernel takes in lanes. Black makes the first and the last.
inline constexpr int stem_depth = 3;
// A root is a position whose children are stems.
inline constexpr int root_depth = stem_depth + 1;

// Positions that differ only by White's moves, and so can share a kernel's lanes: Black has the
// same pieces on the same squares in all, with the same rights, but for those that White has
// captured.
struct Family {
  const Position* members;
  std::size_t size;
  int depth;  // stem_depth with Black to move, or root_depth with White to move.
};

// Adds what is below each member to the sum at the same place.
template <class Sum>
using KernelFunction = void (*)(const Family& family, Sum* sums) noexcept;

}  // namespace detail
}  // namespace chessrules
