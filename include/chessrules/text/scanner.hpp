#pragma once

// A cursor over one string, which the readers share.

#include "../core/errors/refusal.hpp"
#include "../core/strings/utf8.hpp"
#include "ascii.hpp"
#include "punctuation.hpp"

#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace chessrules::detail {

// A cursor that never leaves its text. Each take...() moves on only if it finds what it seeks.
// Text is UTF-8, spelt here in bytes so that the compiler's character set does not matter.
class Scanner {
 public:
  constexpr explicit Scanner(std::string_view text) noexcept : text_(text) {}

  [[nodiscard]] constexpr std::size_t at() const noexcept { return at_; }

  [[nodiscard]] constexpr bool done() const noexcept { return at_ == text_.size(); }

  // Past the end, a zero byte.
  [[nodiscard]] constexpr char peek(std::size_t ahead = 0) const noexcept {
    return ahead < text_.size() - at_ ? text_[at_ + ahead] : '\0';
  }

  [[nodiscard]] constexpr std::string_view rest() const noexcept {
    return {text_.data() + at_, text_.size() - at_};
  }

  [[nodiscard]] constexpr std::string_view since(std::size_t start) const noexcept {
    return {text_.data() + start, at_ - start};
  }

  // The UTF-8 character here, for a message.
  [[nodiscard]] constexpr Quoted character() const noexcept {
    std::size_t length = done() ? 0 : 1;
    while (length < 4 && !starts_character(peek(length))) ++length;
    return {{text_.data() + at_, length}};
  }

  // That many bytes must be left.
  constexpr void skip(std::size_t bytes = 1) noexcept { at_ += bytes; }

  // One must be left.
  constexpr char take_byte() noexcept { return text_[at_++]; }

  constexpr bool take(char letter) noexcept {
    if (done() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  // `word` must hold no zero byte.
  constexpr bool take(std::string_view word) noexcept {
    for (std::size_t ahead = 0; ahead < word.size(); ++ahead) {
      if (peek(ahead) != word[ahead]) return false;
    }
    at_ += word.size();
    return true;
  }

  CHESSRULES_DETAIL_NOINLINE constexpr bool take_any(
      std::initializer_list<std::string_view> words) noexcept {
    for (const std::string_view word : words) {  // NOLINT(readability-use-anyofallof)
      if (take(word)) return true;
    }
    return false;
  }

  // `word`, given in lower case, in any case.
  CHESSRULES_DETAIL_NOINLINE constexpr bool take_any_case(std::string_view word) noexcept {
    for (std::size_t ahead = 0; ahead < word.size(); ++ahead) {
      if (ascii_lower(peek(ahead)) != word[ahead]) return false;
    }
    at_ += word.size();
    return true;
  }

  constexpr bool take(Punctuation kind) noexcept {
    const std::size_t length = punctuation_length(text_, at_, kind);
    at_ += length;
    return length != 0;
  }

  constexpr bool take_space() noexcept { return take(Punctuation::space); }

  CHESSRULES_DETAIL_NOINLINE constexpr void skip_spaces() noexcept {
    while (take_space()) {
    }
  }

  constexpr bool take_byte_order_mark() noexcept { return take(byte_order_mark); }

  // In UTF-8 or Windows-1252.
  constexpr bool take_ellipsis() noexcept { return take("\xe2\x80\xa6") || take('\x85'); }

  constexpr bool take_dash() noexcept { return take(Punctuation::dash); }

  // `word`, in which a hyphen stands for any dash.
  CHESSRULES_DETAIL_NOINLINE constexpr bool take_with_any_dash(std::string_view word) noexcept {
    Scanner ahead = *this;
    for (const char letter : word) {
      if (!(letter == '-' ? ahead.take_dash() : ahead.take(letter))) return false;
    }
    *this = ahead;
    return true;
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

CHESSRULES_DETAIL_COLD constexpr Error text_too_long(const char* what, std::size_t size,
                                                     std::size_t limit) noexcept {
  return Refusal(ErrorCode::text_too_long,
                 {"The text has ", size, " bytes, and ", what, " may have at most ", limit, "."})
      .at(limit);
}

}  // namespace chessrules::detail
