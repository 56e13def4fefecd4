// The kernels that this file compiles.
#pragma once

#include "../../core/x86_features.hpp"
#include "../kernel_name.hpp"
#include "avx2.hpp"
#include "avx512.hpp"
#include "batcher.hpp"
#include "neon.hpp"
#include "portable.hpp"

#include <cstdint>

namespace chessrules::detail::lanes {

template <const Kernel& Which>
std::uint64_t run(const Position& position, int depth) noexcept {
  return count_in_batches(position, depth, Which);
}

// Null if it was left out, or if this processor cannot run it.
inline KernelFunction built_kernel(PerftKernel kernel) noexcept {
#ifdef CHESSRULES_DETAIL_AVX512_KERNEL
  if (kernel == PerftKernel::avx512 && x86_features().avx512) return run<avx512::kernel>;
#endif
#ifdef CHESSRULES_DETAIL_AVX2_KERNEL
  if (kernel == PerftKernel::avx2 && x86_features().avx2) return run<avx2::kernel>;
#endif
#ifdef CHESSRULES_DETAIL_NEON_KERNEL
  if (kernel == PerftKernel::neon) return run<neon::kernel>;
#endif
  return kernel == PerftKernel::portable ? run<portable::kernel> : nullptr;
}

}  // namespace chessrules::detail::lanes
