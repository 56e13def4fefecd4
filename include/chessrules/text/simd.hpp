#pragma once

// Tests on sixteen bytes of text at once. Each answers with a bit for each byte, the first lowest.
// Every x86-64 processor has SSE2; elsewhere two SWAR words serve.

#include "../core/config.hpp"
#include "swar.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail {

class SixteenBytes {
 public:
  static constexpr std::size_t size = 16;
  static constexpr unsigned all = 0xffff;

#if defined(CHESSRULES_DETAIL_X86_VECTORS) && defined(__SSE2__) && !defined(__CUDACC__)
  // All sixteen bytes must be readable.
  explicit SixteenBytes(const char* text) noexcept { std::memcpy(&bytes_, text, size); }

  // `bound` must be ASCII.
  [[nodiscard]] unsigned below(char bound) const noexcept {
    return mask(bytes_ < static_cast<unsigned char>(bound));
  }

  [[nodiscard]] unsigned equal_to(char wanted) const noexcept {
    return mask(bytes_ == static_cast<unsigned char>(wanted));
  }

  // Below the space, or one of the two.
  [[nodiscard]] unsigned control_or(char one, char other) const noexcept {
    return mask((bytes_ < ' ') | (bytes_ == static_cast<unsigned char>(one)) |
                (bytes_ == static_cast<unsigned char>(other)));
  }

  // `last` must be below DEL.
  [[nodiscard]] unsigned within(char first, char last) const noexcept {
    return mask(bytes_ - static_cast<unsigned char>(first) <=
                static_cast<unsigned char>(last - first));
  }

 private:
  using Bytes [[gnu::vector_size(size)]] = unsigned char;
  using Chars [[gnu::vector_size(size)]] = char;

  // The builtin spares every reader the time to compile <emmintrin.h>.
  template <class Truths>
  static unsigned mask(Truths truths) noexcept {
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Chars>(truths)));
  }

  Bytes bytes_;
#else
  explicit SixteenBytes(const char* text) noexcept : low_(text), high_(text + 8) {}

  [[nodiscard]] unsigned below(char bound) const noexcept {
    return mask(low_.below(bound), high_.below(bound));
  }

  [[nodiscard]] unsigned equal_to(char wanted) const noexcept {
    return mask(low_.equal_to(wanted), high_.equal_to(wanted));
  }

  [[nodiscard]] unsigned control_or(char one, char other) const noexcept {
    return below(' ') | equal_to(one) | equal_to(other);
  }

  [[nodiscard]] unsigned within(char first, char last) const noexcept {
    return below(static_cast<char>(last + 1)) & ~below(first);
  }

 private:
  // The multiplication gathers the top bits of a word's bytes.
  static unsigned mask(std::uint64_t low, std::uint64_t high) noexcept {
    constexpr std::uint64_t gather = 0x0002040810204081;
    return static_cast<unsigned>(((low * gather) >> 56U) | (((high * gather) >> 56U) << 8U));
  }

  EightBytes low_;
  EightBytes high_;
#endif
};

// How many bytes of `text` are `wanted`. Compilers vectorise the inner loop.
inline std::uint64_t count_bytes(const char* text, std::size_t size, char wanted) noexcept {
  constexpr std::size_t block = 128;
  std::uint64_t count = 0;
  std::size_t at = 0;
  for (; at + block <= size; at += block) {
    unsigned char in_block = 0;
    for (std::size_t next = 0; next < block; ++next) {
      in_block = static_cast<unsigned char>(in_block + (text[at + next] == wanted ? 1 : 0));
    }
    count += in_block;
  }
  for (; at + 8 <= size; at += 8)
    count += EightBytes::count(EightBytes(text + at).equal_to(wanted));
  for (; at < size; ++at) count += text[at] == wanted ? 1U : 0U;
  return count;
}

}  // namespace chessrules::detail
