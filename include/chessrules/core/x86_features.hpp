// Which instructions this x86 processor has, and its operating system allows. It asks with CPUID,
// because __builtin_cpu_supports() needs a run-time library that `zig c++` does not link.
#pragma once

#include "config.hpp"

#ifdef CHESSRULES_DETAIL_X86_VECTORS

#include <cstdint>

namespace chessrules::detail {

// Each of the others implies `avx2`.
struct X86Features {
  bool avx2 = false;    // With POPCNT, LZCNT, BMI1 and BMI2.
  bool avx512 = false;  // With BW and BITALG.
  bool fast_pext = false;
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

// AMD's processors before Zen 3, and Hygon's copies of them, run PEXT in microcode. `vendor` is the
// first four letters of the maker's name, and `signature` holds the family in two parts.
constexpr bool has_slow_pext(std::uint32_t vendor, std::uint32_t signature) noexcept {
  constexpr std::uint32_t amd = 0x68747541;    // "Auth"
  constexpr std::uint32_t hygon = 0x6f677948;  // "Hygo"
  constexpr std::uint32_t zen3 = 0x19;
  const std::uint32_t family = ((signature >> 8U) & 0xfU) + ((signature >> 20U) & 0xffU);
  return (vendor == amd || vendor == hygon) && family < zen3;
}

CHESSRULES_DETAIL_COLD inline X86Features detect_x86_features() noexcept {
  constexpr std::uint32_t popcnt_osxsave_avx = (1U << 23U) | (1U << 27U) | (1U << 28U);
  constexpr std::uint32_t avx2 = 1U << 5U;
  constexpr std::uint32_t lzcnt = 1U << 5U;
  constexpr std::uint32_t bmi1_bmi2 = (1U << 3U) | (1U << 8U);
  constexpr std::uint32_t avx512f_bw = (1U << 16U) | (1U << 30U);
  constexpr std::uint32_t avx512bitalg = 1U << 12U;
  constexpr std::uint32_t xmm_ymm = 0x06;
  constexpr std::uint32_t masks_zmm = 0xe0;
  const auto has = [](std::uint32_t word, std::uint32_t bits) { return (word & bits) == bits; };

  const CpuidRegisters maker = read_cpuid(0);
  const CpuidRegisters model = read_cpuid(1);
  if (maker.eax < 7 || !has(model.ecx, popcnt_osxsave_avx)) return {};
  const CpuidRegisters extended = read_cpuid(7);
  const std::uint32_t saved = saved_registers();
  if (!has(saved, xmm_ymm) || !has(extended.ebx, avx2 | bmi1_bmi2)) return {};
  if (!has(read_cpuid(0x80000001).ecx, lzcnt)) return {};
  return {.avx2 = true,
          .avx512 = has(saved, masks_zmm) && has(extended.ebx, avx512f_bw) &&
                    has(extended.ecx, avx512bitalg),
          .fast_pext = !has_slow_pext(maker.ebx, model.eax)};
}

// CPUID takes microseconds in a virtual machine, so the first call's answer is kept.
inline X86Features x86_features() noexcept {
  static const X86Features features = detect_x86_features();
  return features;
}

}  // namespace chessrules::detail

#endif
