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

template <class Sum, const Kernel<Sum>& Which>
void run(const Family& family, Sum* sums) noexcept {
  count_in_batches(family, sums, Which);
}

// Null if it was left out, or if this processor cannot run it.
template <class Sum>
KernelFunction<Sum> built_kernel(PerftKernel kernel) noexcept {
#ifdef CHESSRULES_DETAIL_AVX512_KERNEL
  if (kernel == PerftKernel::avx512 && x86_features().avx512) return run<Sum, avx512::kernel<Sum>>;
#endif
#ifdef CHESSRULES_DETAIL_AVX2_KERNEL
  if (kernel == PerftKernel::avx2 && x86_features().avx2) return run<Sum, avx2::kernel<Sum>>;
#endif
#ifdef CHESSRULES_DETAIL_NEON_KERNEL
  if (kernel == PerftKernel::neon) return run<Sum, neon::kernel<Sum>>;
#endif
  return kernel == PerftKernel::portable ? run<Sum, portable::kernel<Sum>> : nullptr;
}

}  // namespace chessrules::detail::lanes
