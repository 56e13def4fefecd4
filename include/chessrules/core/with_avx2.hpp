// Compiles a hot loop twice, and picks the copy that suits the processor.
#pragma once

#include "x86_features.hpp"

#include <type_traits>

#if defined(CHESSRULES_DETAIL_X86_VECTORS) && !defined(__NVCC__)
#define CHESSRULES_DETAIL_AVX2_COPIES
#endif

namespace chessrules::detail {

#ifdef CHESSRULES_DETAIL_AVX2_COPIES
template <class Loop>
[[gnu::target("avx2,bmi,bmi2,popcnt,lzcnt"), gnu::flatten]] auto avx2_copy(const Loop& loop) {
  return loop(std::true_type());
}
#endif

// Calls `loop(has_avx2)`, with a std::bool_constant. Where that is true, all that it inlines may
// use AVX2 and BMI2. So whatever it calls seldom should be marked as not to be inlined.
template <class Loop>
auto with_avx2_if_there(const Loop& loop) {
#ifdef CHESSRULES_DETAIL_AVX2_COPIES
  if (x86_features().avx2) return avx2_copy(loop);
#endif
  return loop(std::false_type());
}

}  // namespace chessrules::detail
