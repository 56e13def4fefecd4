/// @file
/// The perft kernels, and which of them this processor can run.
#pragma once

#include "../core/refusal.hpp"
#include "../core/result.hpp"
#include "../core/x86_features.hpp"
#include "../rules/position.hpp"
#include "lanes/avx2.hpp"
#include "lanes/avx512.hpp"
#include "lanes/batch.hpp"
#include "lanes/neon.hpp"
#include "lanes/portable.hpp"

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

namespace detail {

using KernelFunction = std::uint64_t (*)(const Position&, int depth);

template <lanes::BatchCounter Counter>
std::uint64_t run_kernel(const Position& position, int depth) noexcept {
  return lanes::count_in_batches(position, depth, Counter);
}

}  // namespace detail

/// Whether this build has `kernel` and this processor can run it.
[[nodiscard]] inline bool is_available(PerftKernel kernel) noexcept {
#if defined(CHESSRULES_DETAIL_X86_VECTORS)
  if (kernel == PerftKernel::avx512) return detail::x86_features().avx512;
  if (kernel == PerftKernel::avx2) return detail::x86_features().avx2;
#elif defined(CHESSRULES_DETAIL_NEON_KERNEL)
  if (kernel == PerftKernel::neon) return true;
#endif
  return kernel == PerftKernel::automatic || kernel == PerftKernel::portable;
}

/// The kernel that PerftKernel::automatic stands for on this processor.
[[nodiscard]] inline PerftKernel fastest_perft_kernel() noexcept {
  for (const PerftKernel kernel : {PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon}) {
    if (is_available(kernel)) return kernel;
  }
  return PerftKernel::portable;
}

namespace detail {

inline Result<KernelFunction> find_kernel(PerftKernel kernel) noexcept {
  if (!is_available(kernel)) {
    return Refusal(ErrorCode::kernel_unavailable,
                   {"This processor cannot run the ", name(kernel), " kernel; its fastest is ",
                    name(fastest_perft_kernel()), "."});
  }
  if (kernel == PerftKernel::automatic) kernel = fastest_perft_kernel();
#if defined(CHESSRULES_DETAIL_X86_VECTORS)
  if (kernel == PerftKernel::avx512) return KernelFunction{run_kernel<lanes::avx512::count_batch>};
  if (kernel == PerftKernel::avx2) return KernelFunction{run_kernel<lanes::avx2::count_batch>};
#elif defined(CHESSRULES_DETAIL_NEON_KERNEL)
  if (kernel == PerftKernel::neon) return KernelFunction{run_kernel<lanes::neon::count_batch>};
#endif
  return KernelFunction{run_kernel<lanes::portable::count_batch>};
}

}  // namespace detail
}  // namespace chessrules
