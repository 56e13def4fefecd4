// Which vector kernels this compiler can build, and how to build one without -m flags.
#pragma once

#include "../../core/config.hpp"

#if defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define CHESSRULES_DETAIL_NEON_KERNEL
#endif

#define CHESSRULES_DETAIL_PRAGMA(text) _Pragma(#text)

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
