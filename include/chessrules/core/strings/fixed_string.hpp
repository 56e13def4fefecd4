/// @file
/// Text held in place.
#pragma once

#include "../config.hpp"
#include "utf8.hpp"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace chessrules {

namespace detail {
template <std::size_t N>
class TextBuilder;
}  // namespace detail

/// Text of at most `N` bytes, held in place. The writers return it, so they allocate nothing and
/// work in constant expressions.
/// @snippet core.cpp fixed_string
template <std::size_t N>
class FixedString {
 public:
  using value_type = char;  ///< The type of its bytes.

  /// The text, valid while this object lives.
  // NOLINTNEXTLINE(google-explicit-constructor): converts as std::string does.
  constexpr operator std::string_view() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return {text_, size_};
  }

  /// A copy of the text, so that `std::string fen = to_fen(position);` works.
  operator std::string() const { return str(); }  // NOLINT(google-explicit-constructor)

  /// The bytes, valid while this object lives.
  [[nodiscard]] constexpr const char* data() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return text_;
  }

  /// Where `letter` first stands from `start` on, as in `std::string`. By this the fmt library
  /// knows text from other ranges.
  [[nodiscard]] constexpr std::size_t find_first_of(char letter,
                                                    std::size_t start = 0) const noexcept {
    return std::string_view(text_, size_).find(letter, start);
  }

  /// The text with a closing zero byte, valid while this object lives.
  [[nodiscard]] constexpr const char* c_str() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return text_;
  }

  /// A copy of the text, which may allocate.
  [[nodiscard]] std::string str() const { return {text_, size_}; }

  /// The length in bytes.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

  /// Whether there is no text.
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }

  /// The first byte.
  [[nodiscard]] constexpr const char* begin() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return text_;
  }

  /// One past the last byte.
  [[nodiscard]] constexpr const char* end() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return text_ + size_;
  }

  /// Whether the text is `other`.
  [[nodiscard]] constexpr bool operator==(std::string_view other) const noexcept {
    return std::string_view(text_, size_) == other;
  }

  /// Whether the two texts are the same.
  template <std::size_t M>
  [[nodiscard]] constexpr bool operator==(const FixedString<M>& other) const noexcept {
    return std::string_view(text_, size_) == std::string_view(other);
  }

  /// Orders the text and `other` by their bytes, as `std::string_view` does.
  [[nodiscard]] constexpr std::strong_ordering operator<=>(std::string_view other) const noexcept {
    return std::string_view(text_, size_).compare(other) <=> 0;  // Older libc++ has no <=> here.
  }

  /// Orders the two texts by their bytes, so that they can be sorted or be keys of a map.
  template <std::size_t M>
  [[nodiscard]] constexpr std::strong_ordering operator<=>(
      const FixedString<M>& other) const noexcept {
    return *this <=> std::string_view(other);
  }

  /// Writes the text to a stream.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const FixedString& text) {
    return out << std::basic_string_view<char, Traits>(text.text_, text.size_);
  }

 private:
  friend class detail::TextBuilder<N>;
  static_assert(N <= 0xffff);

  char text_[N + 1]{};
  std::uint16_t size_ = 0;
};

namespace detail {

// Appends to a FixedString. What does not fit is dropped.
template <std::size_t N>
class TextBuilder {
 public:
  constexpr explicit TextBuilder(FixedString<N>& target) noexcept : target_(&target) {}

  constexpr TextBuilder& operator<<(char letter) noexcept {
    if (target_->size_ < N) target_->text_[target_->size_++] = letter;
    return *this;
  }

  constexpr TextBuilder& operator<<(std::string_view text) noexcept {
    std::size_t length = text.size();
    if (length > N - target_->size_) {
      // Never leave half of a UTF-8 character.
      length = N - target_->size_;
      while (length > 0 && !starts_character(text[length])) --length;
    }
    char* const out = target_->text_ + target_->size_;
    target_->size_ = static_cast<std::uint16_t>(target_->size_ + length);
    for (std::size_t at = 0; at < length; ++at) out[at] = text[at];
    return *this;
  }

  // For a loop that cannot afford to check each byte: `writer(first)` writes at most `Most` bytes,
  // and gives their end. Nothing else may have been written.
  template <std::size_t Most, class Writer>
  CHESSRULES_DETAIL_INLINE constexpr void write(const Writer& writer) noexcept {
    static_assert(Most <= N);
    assert(target_->size_ == 0);
    target_->size_ = static_cast<std::uint16_t>(writer(target_->text_) - target_->text_);
  }

  [[nodiscard]] constexpr bool full() const noexcept { return target_->size_ == N; }

  constexpr TextBuilder& number(std::uint64_t value) noexcept {
    const auto digit = [](std::uint64_t of) { return static_cast<char>('0' + (of % 10)); };
    if (value >= 100) return long_number(value);
    if (value >= 10) *this << digit(value / 10);
    return *this << digit(value);
  }

 private:
  CHESSRULES_DETAIL_NOINLINE constexpr TextBuilder& long_number(std::uint64_t value) noexcept {
    std::uint64_t place = 1;
    while (value / place >= 10) place *= 10;
    for (; place != 0; place /= 10) *this << static_cast<char>('0' + (value / place % 10));
    return *this;
  }

  FixedString<N>* target_;
};

}  // namespace detail

/// Text, and then a FixedString: `"bestmove " + to_uci(position, move)`.
template <std::size_t N>
[[nodiscard]] std::string operator+(std::string_view left, const FixedString<N>& right) {
  return std::string(left).append(right.data(), right.size());
}

/// A FixedString, and then text.
template <std::size_t N>
[[nodiscard]] std::string operator+(const FixedString<N>& left, std::string_view right) {
  return left.str().append(right);
}

/// One FixedString, and then another.
template <std::size_t N, std::size_t M>
[[nodiscard]] std::string operator+(const FixedString<N>& left, const FixedString<M>& right) {
  return left + std::string_view(right);
}

/// A character, and then a FixedString.
template <std::size_t N>
[[nodiscard]] std::string operator+(char left, const FixedString<N>& right) {
  return left + right.str();
}

/// A FixedString, and then a character.
template <std::size_t N>
[[nodiscard]] std::string operator+(const FixedString<N>& left, char right) {
  return left.str() + right;
}

}  // namespace chessrules
