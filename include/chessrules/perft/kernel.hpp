/// @file
/// Which perft kernels this program has, and this processor can run.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "kernel_name.hpp"
#include "move_kinds.hpp"

#if !defined(CHESSRULES_EXTERN_PERFT_KERNELS) || defined(CHESSRULES_DEFINE_PERFT_KERNELS)
#include "lanes/built.hpp"
#endif

#include <cstdint>

namespace chessrules {
namespace detail {

#if defined(CHESSRULES_EXTERN_PERFT_KERNELS)
// The linker names this if no file of the program has defined CHESSRULES_DEFINE_PERFT_KERNELS.
template <class Sum>
KernelFunction<Sum> extern_perft_kernel(PerftKernel kernel) noexcept;
#endif

#if defined(CHESSRULES_DEFINE_PERFT_KERNELS)
template <class Sum>
KernelFunction<Sum> extern_perft_kernel(PerftKernel kernel) noexcept {
  return lanes::built_kernel<Sum>(kernel);
}

template KernelFunction<std::uint64_t> extern_perft_kernel(PerftKernel) noexcept;
template KernelFunction<MoveKinds> extern_perft_kernel(PerftKernel) noexcept;
#endif

// Null unless it is available. `kernel` is not `automatic`.
template <class Sum = std::uint64_t>
KernelFunction<Sum> kernel_function(PerftKernel kernel) noexcept {
#if defined(CHESSRULES_EXTERN_PERFT_KERNELS)
  return extern_perft_kernel<Sum>(kernel);
#else
  return lanes::built_kernel<Sum>(kernel);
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

template <class Sum = std::uint64_t>
Result<KernelFunction<Sum>> find_kernel(PerftKernel kernel) noexcept {
  if (!is_available(kernel)) {
    return Refusal(ErrorCode::kernel_unavailable,
                   {"This processor cannot run the ", name(kernel),
                    " kernel, or the program was built without it; the fastest here is ",
                    name(fastest_perft_kernel()), "."});
  }
  return kernel_function<Sum>(kernel == PerftKernel::automatic ? fastest_perft_kernel() : kernel);
}

}  // namespace detail
}  // namespace chessrules
