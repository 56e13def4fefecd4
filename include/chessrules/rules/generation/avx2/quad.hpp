// Four bitboards in an AVX2 vector, and the other instructions that the files of this folder use.
// They are builtins, to spare every user of rules.hpp the time to compile <immintrin.h>.
#pragma once

#include "../../../core/board/bitboard.hpp"

#include <cstdint>

#if defined(CHESSRULES_DETAIL_X86_VECTORS) && !defined(__NVCC__)
#if __has_builtin(__builtin_shufflevector)
#define CHESSRULES_DETAIL_AVX2_MOVES
#endif
#endif

#ifdef CHESSRULES_DETAIL_AVX2_MOVES

// Compiles a function for AVX2 and BMI2 whatever the -m flags. Only another such function may give
// it a Quad, take one from it, or be forced to inline it.
#define CHESSRULES_DETAIL_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#define CHESSRULES_DETAIL_AVX2_INLINE CHESSRULES_DETAIL_AVX2 CHESSRULES_DETAIL_INLINE

namespace chessrules::detail::avx2 {

using Quad [[gnu::vector_size(32)]] = std::uint64_t;
using QuadBytes [[gnu::vector_size(32)]] = char;
using EightWords [[gnu::vector_size(16)]] = std::uint16_t;
using EightDoubleWords [[gnu::vector_size(32)]] = std::uint32_t;
using SixteenBytes [[gnu::vector_size(16)]] = char;

// A Quad in a table. Without -mavx, compilers do not agree on a vector's alignment.
struct alignas(32) StoredQuad {
  std::uint64_t lanes[4];
};

CHESSRULES_DETAIL_AVX2_INLINE Quad load(const StoredQuad& stored) noexcept {
  Quad quad;
  __builtin_memcpy(&quad, &stored, sizeof quad);
  return quad;
}

CHESSRULES_DETAIL_AVX2_INLINE Quad broadcast(Bitboard squares) noexcept {
  return Quad{} + squares.bits();
}

// If scalar code reads `squares` too, compilers load it once and then move it across, which takes
// two more instructions and twice the time.
CHESSRULES_DETAIL_AVX2_INLINE Quad broadcast_from_memory(const Bitboard& squares) noexcept {
  Quad quad;
  __asm__("vpbroadcastq {%1, %0|%0, %1}" : "=x"(quad) : "m"(squares));
  return quad;
}

// The first two lanes of `low` and the last two of `high`.
CHESSRULES_DETAIL_AVX2_INLINE Quad join_halves(Quad low, Quad high) noexcept {
  return __builtin_shufflevector(low, high, 0, 1, 6, 7);
}

// The union of the four lanes, in each of them.
CHESSRULES_DETAIL_AVX2_INLINE Quad union_in_each_lane(Quad quad) noexcept {
  quad |= __builtin_shufflevector(quad, quad, 1, 0, 3, 2);
  return quad | __builtin_shufflevector(quad, quad, 2, 3, 0, 1);
}

CHESSRULES_DETAIL_AVX2_INLINE Bitboard union_of_lanes(Quad quad) noexcept {
  const auto half =
      __builtin_shufflevector(quad, quad, 0, 1) | __builtin_shufflevector(quad, quad, 2, 3);
  return Bitboard((half | __builtin_shufflevector(half, half, 1, 1))[0]);
}

// The eight words as 32 bits each, and the first four as 64. For __builtin_convertvector(), g++ 12
// takes several instructions.
CHESSRULES_DETAIL_AVX2_INLINE EightDoubleWords widen_to_32(EightWords words) noexcept {
  EightDoubleWords wide;
  __asm__("vpmovzxwd {%1, %0|%0, %1}" : "=x"(wide) : "x"(words));
  return wide;
}

CHESSRULES_DETAIL_AVX2_INLINE Quad widen_to_64(EightWords words) noexcept {
  Quad wide;
  __asm__("vpmovzxwq {%1, %0|%0, %1}" : "=x"(wide) : "x"(words));
  return wide;
}

// Counts the squares of several Quads, by looking up each half of each byte.
class SquareTally {
 public:
  // `low_nibbles` is 0x0f in every byte. As a constant, g++ would build it in three instructions.
  CHESSRULES_DETAIL_AVX2_INLINE explicit SquareTally(const StoredQuad& low_nibbles) noexcept
      : low_nibbles_(load(low_nibbles)) {}

  // A byte has room for the sum of 15 calls.
  CHESSRULES_DETAIL_AVX2_INLINE void add(Quad squares) noexcept {
    by_byte_ += bits_in_nibbles(squares) + bits_in_nibbles(squares >> 4U);
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE int total() const noexcept {
    const auto sums = reinterpret_cast<Quad>(__builtin_ia32_psadbw256(by_byte_, QuadBytes{}));
    const auto half =
        __builtin_shufflevector(sums, sums, 0, 1) + __builtin_shufflevector(sums, sums, 2, 3);
    return static_cast<int>((half + __builtin_shufflevector(half, half, 1, 1))[0]);
  }

 private:
  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE QuadBytes bits_in_nibbles(Quad quad) const noexcept {
    const QuadBytes bits = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return __builtin_ia32_pshufb256(bits, reinterpret_cast<QuadBytes>(quad & low_nibbles_));
  }

  Quad low_nibbles_;
  QuadBytes by_byte_{};
};

}  // namespace chessrules::detail::avx2

#endif
