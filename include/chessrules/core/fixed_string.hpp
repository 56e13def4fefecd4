/// @file
/// Text held in place.
#pragma once

#include "config.hpp"
#include "utf8.hpp"

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <type_traits>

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
  /// The text, valid while this object lives.
  // NOLINTNEXTLINE(google-explicit-constructor): converts as std::string does.
  constexpr operator std::string_view() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return {text_, size_};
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
    for (std::size_t at = 0; at < length; ++at) target_->text_[target_->size_++] = text[at];
    return *this;
  }

  constexpr TextBuilder& number(std::uint64_t value) noexcept {
    std::uint64_t place = 1;
    while (value / place >= 10) place *= 10;
    for (; place != 0; place /= 10) *this << static_cast<char>('0' + (value / place % 10));
    return *this;
  }

 private:
  FixedString<N>* target_;
};

template <class T>
inline constexpr bool is_fixed_string = false;

template <std::size_t N>
inline constexpr bool is_fixed_string<FixedString<N>> = true;

// One side of a `+`: a FixedString, or else other text. It is reached by a conversion, so that a
// program's own operator is preferred.
template <bool Fixed>
struct TextOperand {
  // NOLINTBEGIN(google-explicit-constructor)
  template <class Text>
    requires(is_fixed_string<Text> == Fixed && std::is_convertible_v<const Text&, std::string_view>)
  constexpr TextOperand(const Text& source) noexcept : text(source) {}

  template <std::same_as<char> Letter>
    requires(!Fixed)
  constexpr TextOperand(const Letter& letter) noexcept : text(&letter, 1) {}

  // NOLINTEND(google-explicit-constructor)

  std::string_view text;
};

}  // namespace detail

/// Text or a character, and then a FixedString: `"bestmove " + to_uci(position, move)`.
template <class String = std::string>
[[nodiscard]] String operator+(detail::TextOperand<false> left, detail::TextOperand<true> right) {
  return String(left.text).append(right.text);
}

/// A FixedString, and then text or a character.
template <class String = std::string>
[[nodiscard]] String operator+(detail::TextOperand<true> left, detail::TextOperand<false> right) {
  return String(left.text).append(right.text);
}

/// One FixedString, and then another.
template <class String = std::string>
[[nodiscard]] String operator+(detail::TextOperand<true> left, detail::TextOperand<true> right) {
  return String(left.text).append(right.text);
}

}  // namespace chessrules
