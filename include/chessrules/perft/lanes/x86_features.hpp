// Which vector instructions this x86 processor has, and its operating system allows. It asks with
// CPUID, because __builtin_cpu_supports() needs a run-time library that `zig c++` does not link.
#pragma once

#include "../../core/config.hpp"

#ifdef CHESSRULES_DETAIL_X86_VECTORS

#include <cstdint>

namespace chessrules::detail::lanes {

// What each kernel needs, POPCNT included.
struct X86Features {
  bool avx2 = false;
  bool avx512 = false;  // With VPOPCNTDQ.
};

struct CpuidRegisters {
  std::uint32_t eax = 0;
  std::uint32_t ebx = 0;
  std::uint32_t ecx = 0;
  std::uint32_t edx = 0;
};

inline CpuidRegisters read_cpuid(std::uint32_t leaf) noexcept {
  CpuidRegisters out;
  __asm__("cpuid" : "=a"(out.eax), "=b"(out.ebx), "=c"(out.ecx), "=d"(out.edx) : "a"(leaf), "c"(0));
  return out;
}

// XCR0: the kinds of register that the operating system saves when it switches threads. The
// instruction exists only with OSXSAVE, and `volatile` keeps it from moving above that test.
inline std::uint32_t saved_registers() noexcept {
  std::uint32_t low = 0;
  __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
  return low;
}

CHESSRULES_DETAIL_COLD inline X86Features detect_x86_features() noexcept {
  constexpr std::uint32_t popcnt_osxsave_avx = (1U << 23U) | (1U << 27U) | (1U << 28U);
  constexpr std::uint32_t avx2 = 1U << 5U;
  constexpr std::uint32_t avx512f = 1U << 16U;
  constexpr std::uint32_t avx512vpopcntdq = 1U << 14U;
  constexpr std::uint32_t xmm_ymm = 0x06;
  constexpr std::uint32_t masks_zmm = 0xe0;
  const auto has = [](std::uint32_t word, std::uint32_t bits) { return (word & bits) == bits; };

  if (read_cpuid(0).eax < 7 || !has(read_cpuid(1).ecx, popcnt_osxsave_avx)) return {};
  const CpuidRegisters extended = read_cpuid(7);
  const std::uint32_t saved = saved_registers();
  if (!has(saved, xmm_ymm) || !has(extended.ebx, avx2)) return {};
  return {true, has(saved, masks_zmm) && has(extended.ebx, avx512f) &&
                    has(extended.ecx, avx512vpopcntdq)};
}

// CPUID takes microseconds in a virtual machine, so the first call's answer is kept.
inline X86Features x86_features() noexcept {
  static const X86Features features = detect_x86_features();
  return features;
}

}  // namespace chessrules::detail::lanes

#endif
