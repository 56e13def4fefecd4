// Which vector kernels this compiler can build, and how to build one without -m flags.
#pragma once

#include "../../core/config.hpp"

// nvcc reads a file once for the host and once for the GPU, where vector kernels make it abort.
#ifndef __CUDA_ARCH__

#if defined(CHESSRULES_DETAIL_X86_VECTORS) && !defined(CHESSRULES_NO_AVX512_KERNEL)
#define CHESSRULES_DETAIL_AVX512_KERNEL
#endif

#if defined(CHESSRULES_DETAIL_X86_VECTORS) && !defined(CHESSRULES_NO_AVX2_KERNEL)
#define CHESSRULES_DETAIL_AVX2_KERNEL
#endif

#if defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__) && \
    !defined(CHESSRULES_NO_NEON_KERNEL)
#define CHESSRULES_DETAIL_NEON_KERNEL
#endif

#endif

// In these versions 512-bit vectors are a feature of their own, which may be off for the whole
// file, as it is under `zig c++`. Earlier and later versions refuse the name.
#if (defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21) || \
    (defined(__GNUC__) && (__GNUC__ == 14 || __GNUC__ == 15))
#define CHESSRULES_DETAIL_AVX512_FEATURES "avx512bw,avx512bitalg,bmi,bmi2,popcnt,lzcnt,evex512"
#else
#define CHESSRULES_DETAIL_AVX512_FEATURES "avx512bw,avx512bitalg,bmi,bmi2,popcnt,lzcnt"
#endif

#if defined(__clang__)
#define CHESSRULES_DETAIL_BEGIN_TARGET(features) \
  CHESSRULES_DETAIL_PRAGMA(                      \
      clang attribute push(__attribute__((target(features))), apply_to = function))
#define CHESSRULES_DETAIL_END_TARGET CHESSRULES_DETAIL_PRAGMA(clang attribute pop)
#else
#define CHESSRULES_DETAIL_BEGIN_TARGET(features) \
  CHESSRULES_DETAIL_PRAGMA(GCC push_options) CHESSRULES_DETAIL_PRAGMA(GCC target(features))
#define CHESSRULES_DETAIL_END_TARGET CHESSRULES_DETAIL_PRAGMA(GCC pop_options)
#endif
