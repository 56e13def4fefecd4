/// @file
/// Why something was refused.
#pragma once

#include "bitboard.hpp"
#include "error_code.hpp"
#include "error_name.hpp"
#include "fixed_string.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace chessrules {

namespace detail {
class Refusal;
}  // namespace detail

/// Why something was refused. It holds its own text, allocates nothing and is trivially copyable.
/// @snippet core.cpp error
class Error {
 public:
  /// The cause, for a program to act on.
  [[nodiscard]] constexpr ErrorCode code() const noexcept { return code_; }

  /// One sentence, fit to show a player. Its wording may change between releases.
  [[nodiscard]] std::string message() const { return message_.str(); }

  /// The same sentence without allocating, valid while this error lives. A zero byte follows it.
  [[nodiscard]] constexpr std::string_view message_view() const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    return message_;
  }

  /// The article of the FIDE Laws that was broken, such as "3.9"; empty if none was.
  [[nodiscard]] constexpr std::string_view article() const noexcept { return article_; }

  /// The squares at fault, such as the pinner's or the blocker's.
  [[nodiscard]] constexpr Bitboard squares() const noexcept { return squares_; }

  /// Where the fault is in the text that was read, in bytes from its start.
  [[nodiscard]] constexpr std::size_t offset() const noexcept { return offset_; }

 private:
  friend class detail::Refusal;

  constexpr explicit Error(ErrorCode cause) noexcept : code_(cause) {}

  Bitboard squares_;
  std::size_t offset_ = 0;
  const char* article_ = "";
  ErrorCode code_;
  FixedString<227> message_;
};

}  // namespace chessrules
