/// @file
/// The names of the perft kernels.
#pragma once

#include "../rules/position/position.hpp"

#include <cstdint>
#include <string_view>

namespace chessrules {

/// The code that counts the last plies of a perft. Every kernel gives the same counts.
enum class PerftKernel : std::uint8_t {
  automatic,  ///< The fastest that this processor has.
  avx512,     ///< 512 positions at once, on x86-64 with the AVX-512 of Ice Lake, Zen 4 or later.
  avx2,       ///< 256 positions at once, on x86-64 with AVX2.
  neon,       ///< 128 positions at once, on 64-bit Arm.
  portable,   ///< Standard C++, for any processor.
};

/// "auto", "avx512", "avx2", "neon" or "portable".
[[nodiscard]] constexpr std::string_view name(PerftKernel kernel) noexcept {
  switch (kernel) {
    case PerftKernel::automatic: return "auto";
    case PerftKernel::avx512: return "avx512";
    case PerftKernel::avx2: return "avx2";
    case PerftKernel::neon: return "neon";
    case PerftKernel::portable: break;
  }
  return "portable";
}

namespace detail {

using KernelFunction = std::uint64_t (*)(const Position&, int depth);

}  // namespace detail
}  // namespace chessrules
