/// @file
/// The perft kernels, and which of them this processor can run.
#pragma once

#include "../core/refusal.hpp"
#include "../core/result.hpp"
#include "../rules/position.hpp"
#include "walk.hpp"

#include <cstdint>
#include <string_view>

namespace chessrules {

/// The code that counts the last plies of a perft. Every kernel gives the same counts.
enum class PerftKernel : std::uint8_t {
  automatic,  ///< The fastest that this processor has.
  avx512,     ///< Eight positions at once, on x86-64 with the AVX-512 of Ice Lake, Zen 4 or later.
  avx2,       ///< Four positions at once, on x86-64 with AVX2.
  neon,       ///< Two positions at once, on 64-bit Arm.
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

/// Whether this build has `kernel` and this processor can run it.
[[nodiscard]] inline bool is_available(PerftKernel kernel) noexcept {
  return kernel == PerftKernel::automatic || kernel == PerftKernel::portable;
}

/// The kernel that PerftKernel::automatic stands for on this processor.
[[nodiscard]] inline PerftKernel fastest_perft_kernel() noexcept { return PerftKernel::portable; }

namespace detail {

using KernelFunction = std::uint64_t (*)(const Position&, int depth);

inline Result<KernelFunction> find_kernel(PerftKernel kernel) noexcept {
  if (!is_available(kernel)) {
    return Refusal(ErrorCode::kernel_unavailable,
                   {"This processor cannot run the ", name(kernel), " kernel; its fastest is ",
                    name(fastest_perft_kernel()), "."});
  }
  return KernelFunction{walk};
}

}  // namespace detail
}  // namespace chessrules
