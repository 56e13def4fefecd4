#pragma once

// A fast cursor over the text that a TextInput has in memory. It never reads the file, so it may
// end sooner than the text does; a reader then falls back on TextInput's own methods.

#include "ascii.hpp"
#include "simd.hpp"
#include "swar.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail {

// It looks at no bound. Instead, zero bytes follow the text, and no method passes a zero byte.
class Lookahead {
 public:
  // At the end, a zero byte.
  [[nodiscard]] char peek() const noexcept { return *next_; }

  template <class Test>
  CHESSRULES_DETAIL_INLINE bool take_if(Test test) noexcept {
    if (!test(*next_) || *next_ == '\0') return false;
    ++next_;
    return true;
  }

  CHESSRULES_DETAIL_INLINE bool take(char wanted) noexcept {
    return take_if([wanted](char letter) { return letter == wanted; });
  }

  template <class Test>
  CHESSRULES_DETAIL_INLINE std::string_view take_while(Test test) noexcept {
    const char* const start = next_;
    while (take_if(test)) {
    }
    return since(start);
  }

  // Takes the lowest `size` bytes of `word`, of which there are 1 to 8. None may be zero.
  CHESSRULES_DETAIL_INLINE bool take(std::uint64_t word, std::size_t size) noexcept {
    if (!EightBytes(next_).starts_with(word, size)) return false;
    next_ += size;
    return true;
  }

  template <char First, char Second>
  CHESSRULES_DETAIL_INLINE bool take_pair() noexcept {
    return take(std::uint64_t{First} | (std::uint64_t{Second} << 8U), 2);
  }

  // Up to sixteen.
  CHESSRULES_DETAIL_INLINE std::string_view take_letters() noexcept {
    const SixteenBytes bytes(next_);
    const char* const start = next_;
    next_ += lowest_bit(~(bytes.within('A', 'Z') | bytes.within('a', 'z')).bits());
    return since(start);
  }

  // Up to `one`, `other`, DEL or a byte below the space.
  CHESSRULES_DETAIL_INLINE std::string_view take_until(char one, char other) noexcept {
    const char* const start = next_;
    for (;; next_ += SixteenBytes::size) {
      const unsigned stops = control_or(SixteenBytes(next_), one, other).bits();
      if (stops == 0) continue;
      next_ += lowest_bit(stops);
      return since(start);
    }
  }

  struct Word {
    std::string_view text;
    std::uint64_t number;  // As EightBytes::first() gives it, unless it is empty.
    bool is_whole;         // A space or a line end follows.
  };

  // Up to a space or a byte below it, but no more than seven bytes.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Word peek_word() const noexcept {
    const EightBytes bytes(next_);
    const std::size_t size = bytes.length_before(' ' + 1);
    constexpr std::uint64_t gaps = (std::uint64_t{1} << ' ') | (1U << '\n') | (1U << '\r');
    const auto end = static_cast<unsigned char>(next_[size]);
    return {{next_, size}, bytes.first(size), end <= ' ' && ((gaps >> end) & 1U) != 0};
  }

  [[nodiscard]] const char* address() const noexcept { return next_; }

  // Those bytes must be part of the text.
  [[nodiscard]] Lookahead after(std::size_t size) const noexcept { return Lookahead(next_ + size); }

 private:
  friend class TextInput;

  // The zero bytes that must follow the text: enough for a Block that starts after the first.
  static constexpr std::size_t padding = 80;

  explicit Lookahead(const char* next) noexcept : next_(next) {}

  [[nodiscard]] std::string_view since(const char* start) const noexcept {
    return {start, static_cast<std::size_t>(next_ - start)};
  }

  const char* next_;
};

}  // namespace chessrules::detail
