#pragma once

// A fast cursor over the text that a TextInput has in memory. It never reads the file, so it may
// end sooner than the text does; a reader then falls back on TextInput's own methods.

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

  // Calls `each` with every byte that it takes.
  template <class Test, class Each>
  CHESSRULES_DETAIL_INLINE std::string_view take_while(Test test, Each each) noexcept {
    const char* const start = next_;
    for (char letter = *next_; take_if(test); letter = *next_) each(letter);
    return since(start);
  }

  template <class Test>
  CHESSRULES_DETAIL_INLINE std::string_view take_while(Test test) noexcept {
    return take_while(test, [](char /*letter*/) {});
  }

  // Up to the first byte that `stops_in(SixteenBytes)` marks. A zero byte is always a stop.
  template <class Stops>
  CHESSRULES_DETAIL_INLINE std::string_view take_until(Stops stops_in) noexcept {
    return take_up_to(
        [stops_in](const SixteenBytes& bytes) { return stops_in(bytes) | bytes.equal_to('\0'); });
  }

  // Up to `one`, `other` or a byte below the space.
  CHESSRULES_DETAIL_INLINE std::string_view take_until(char one, char other) noexcept {
    return take_up_to(
        [one, other](const SixteenBytes& bytes) { return bytes.control_or(one, other); });
  }

  // What has been taken since this was `earlier`.
  [[nodiscard]] std::string_view since(Lookahead earlier) const noexcept {
    return since(earlier.next_);
  }

  // Up to a space or a byte below it, if one is among the next eight. Otherwise nothing.
  std::string_view take_short_word() noexcept {
    const std::uint64_t ends = EightBytes(next_).below(' ' + 1);
    if (ends == 0) return {};
    const char* const start = next_;
    next_ += EightBytes::first(ends);
    return since(start);
  }

 private:
  friend class TextInput;

  // The zero bytes that must follow the text.
  static constexpr std::size_t padding = SixteenBytes::size;

  explicit Lookahead(const char* next) noexcept : next_(next) {}

  // `stops_in` must mark zero bytes.
  template <class Stops>
  CHESSRULES_DETAIL_INLINE std::string_view take_up_to(Stops stops_in) noexcept {
    const char* const start = next_;
    for (;; next_ += SixteenBytes::size) {
      const unsigned stops = stops_in(SixteenBytes(next_));
      if (stops == 0) continue;
      next_ += lowest_bit(stops);
      return since(start);
    }
  }

  [[nodiscard]] std::string_view since(const char* start) const noexcept {
    return {start, static_cast<std::size_t>(next_ - start)};
  }

  const char* next_;
};

}  // namespace chessrules::detail
