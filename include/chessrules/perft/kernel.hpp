/// @file
/// Which perft kernels this program has, and this processor can run.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "kernel_name.hpp"

#if !defined(CHESSRULES_EXTERN_PERFT_KERNELS) || defined(CHESSRULES_DEFINE_PERFT_KERNELS)
#include "lanes/built.hpp"
#endif

namespace chessrules {
namespace detail {

#if defined(CHESSRULES_EXTERN_PERFT_KERNELS)
// The linker names this if no file of the program has defined CHESSRULES_DEFINE_PERFT_KERNELS.
KernelFunction extern_perft_kernel(PerftKernel kernel) noexcept;
#endif

#if defined(CHESSRULES_DEFINE_PERFT_KERNELS)
// NOLINTNEXTLINE(misc-definitions-in-headers): one file of the program asks for it.
KernelFunction extern_perft_kernel(PerftKernel kernel) noexcept {
  return lanes::built_kernel(kernel);
}
#endif

// Null unless it is available. `kernel` is not `automatic`.
inline KernelFunction kernel_function(PerftKernel kernel) noexcept {
#if defined(CHESSRULES_EXTERN_PERFT_KERNELS)
  return extern_perft_kernel(kernel);
#else
  return lanes::built_kernel(kernel);
#endif
}

}  // namespace detail

/// Whether this build has `kernel` and this processor can run it.
[[nodiscard]] inline bool is_available(PerftKernel kernel) noexcept {
  return kernel == PerftKernel::automatic || detail::kernel_function(kernel) != nullptr;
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
                   {"This processor cannot run the ", name(kernel),
                    " kernel, or the program was built without it; the fastest here is ",
                    name(fastest_perft_kernel()), "."});
  }
  return kernel_function(kernel == PerftKernel::automatic ? fastest_perft_kernel() : kernel);
}

}  // namespace detail
}  // namespace chessrules
