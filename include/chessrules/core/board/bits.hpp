/// @file
/// Operations on 64-bit words. The builtins come before `<bit>` because they cost a fraction of its
/// steps in a constant expression.
#pragma once

#include "../config.hpp"

#include <cstdint>
#include <string_view>

#if !defined(__GNUC__)
#include <bit>
#endif

namespace chessrules::detail {

// A SWAR population count of each byte.
CHESSRULES_DETAIL_INLINE constexpr std::uint64_t count_bits_by_byte(std::uint64_t word) noexcept {
  word -= (word >> 1U) & 0x5555555555555555;
  word = (word & 0x3333333333333333) + ((word >> 2U) & 0x3333333333333333);
  return (word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0f;
}

CHESSRULES_DETAIL_INLINE constexpr int count_bits(std::uint64_t word) noexcept {
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && !defined(__POPCNT__)
  // Without the instruction, g++ would call a library function.
  return static_cast<int>((count_bits_by_byte(word) * 0x0101010101010101) >> 56U);
#elif defined(__GNUC__)
  return __builtin_popcountll(word);
#else
  return std::popcount(word);
#endif
}

// `word` must not be zero.
CHESSRULES_DETAIL_TINY constexpr int lowest_bit(std::uint64_t word) noexcept {
#if defined(__GNUC__)
  return __builtin_ctzll(word);
#else
  return std::countr_zero(word);
#endif
}

// `word` must not be zero.
CHESSRULES_DETAIL_INLINE constexpr int highest_bit(std::uint64_t word) noexcept {
#if defined(__GNUC__)
  return 63 - __builtin_clzll(word);
#else
  return 63 - std::countl_zero(word);
#endif
}

// A delta swap: exchanges each group of bits in `mask` with the group `distance` above it.
constexpr std::uint64_t swap_groups(std::uint64_t word, std::uint64_t mask,
                                    unsigned distance) noexcept {
  return ((word & mask) << distance) | ((word >> distance) & mask);
}

constexpr std::uint64_t reverse_bytes(std::uint64_t word) noexcept {
  word = swap_groups(word, 0x00ff00ff00ff00ff, 8);
  word = swap_groups(word, 0x0000ffff0000ffff, 16);
  return swap_groups(word, 0x00000000ffffffff, 32);
}

constexpr std::uint64_t reverse_within_bytes(std::uint64_t word) noexcept {
  word = swap_groups(word, 0x5555555555555555, 1);
  word = swap_groups(word, 0x3333333333333333, 2);
  return swap_groups(word, 0x0f0f0f0f0f0f0f0f, 4);
}

// SplitMix64's finaliser: a bijection in which each input bit flips half of the output.
constexpr std::uint64_t scramble(std::uint64_t word) noexcept {
  word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
  return word ^ (word >> 31U);
}

// 64-bit FNV-1a, a byte at a time. It is the checksum of perft's work files, so it cannot change.
inline constexpr std::uint64_t fnv_start = 0xcbf29ce484222325;

constexpr std::uint64_t fnv_with(std::uint64_t hash, char byte) noexcept {
  return (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
}

constexpr std::uint64_t fnv_hash(std::string_view text) noexcept {
  std::uint64_t hash = fnv_start;
  for (const char byte : text) hash = fnv_with(hash, byte);
  return hash;
}

}  // namespace chessrules::detail
