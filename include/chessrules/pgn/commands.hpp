/// @file
/// The commands that programs put in PGN comments, such as clock times and evaluations.
#pragma once

#include "../text/ascii.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules {

/// An engine's verdict on a position, from White's side. Just one of the first two fields is set.
struct PgnEvaluation {
  std::optional<int> centipawns{};  ///< Positive if White stands better.
  std::optional<int> mate_in{};     ///< In moves; negative if Black mates.
  std::optional<int> depth{};       ///< Of the search, if it is given.

  /// Equal in every field.
  friend constexpr bool operator==(const PgnEvaluation&, const PgnEvaluation&) noexcept = default;
};

/// The arguments of the first `[%command arguments]` in `comment`, as a view into it.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<std::string_view> find_pgn_command(
    std::string_view comment CHESSRULES_DETAIL_LIFETIMEBOUND, std::string_view command) noexcept {
  for (std::size_t start = comment.find("[%"); start != std::string_view::npos;
       start = comment.find("[%")) {
    comment.remove_prefix(start + 2);
    if (!comment.starts_with(command) || comment.size() == command.size()) continue;
    const std::string_view rest = comment.substr(command.size());
    if (rest.front() != ']' && !detail::is_blank(rest.front())) continue;
    const std::size_t end = rest.find(']');
    if (end == std::string_view::npos) break;
    return detail::without_outer_blanks(rest.substr(0, end));
  }
  return std::nullopt;
}

namespace detail::pgn {

// Takes numbers from the front of a command's arguments, and remembers whether any was malformed.
class NumberScanner {
 public:
  constexpr explicit NumberScanner(std::string_view text) noexcept : rest_(text) {}

  [[nodiscard]] constexpr bool all_read() const noexcept { return good_ && rest_.empty(); }

  constexpr bool take(char mark) noexcept {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  constexpr int sign() noexcept { return !take('+') && take('-') ? -1 : 1; }

  // Of up to six digits, so that no sum of them overflows.
  constexpr int whole() noexcept {
    int number = 0;
    int digits = 0;
    for (; digits < 6 && at_digit(); ++digits) number = (number * 10) + take_digit();
    good_ = good_ && digits > 0;
    return number;
  }

  // A decimal fraction if one follows, in thousandths.
  constexpr int thousandths() noexcept {
    if (!take('.')) return 0;
    good_ = good_ && at_digit();
    int number = 0;
    for (int place = 100; at_digit(); place /= 10) number += place * take_digit();
    return number;
  }

 private:
  [[nodiscard]] constexpr bool at_digit() const noexcept {
    return !rest_.empty() && is_decimal_digit(rest_.front());
  }

  constexpr int take_digit() noexcept {
    const int digit = rest_.front() - '0';
    rest_.remove_prefix(1);
    return digit;
  }

  std::string_view rest_;
  bool good_ = true;
};

}  // namespace detail::pgn

/// The time left on the mover's clock, from `[%clk 1:02:03.4]`; none if it is missing or
/// malformed. Give another `command` for other times, such as "emt" for the time that a move took.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<std::chrono::milliseconds> find_pgn_clock(
    std::string_view comment, std::string_view command = "clk") noexcept {
  detail::pgn::NumberScanner numbers(find_pgn_command(comment, command).value_or(""));
  std::int64_t seconds = numbers.whole();
  for (int part = 0; part < 2 && numbers.take(':'); ++part) {
    seconds = (seconds * 60) + numbers.whole();
  }
  const std::chrono::milliseconds time((seconds * 1000) + numbers.thousandths());
  if (!numbers.all_read()) return std::nullopt;
  return time;
}

/// The evaluation in `[%eval -0.35]`, `[%eval 1.2,18]` or `[%eval #-3]`; none if it is missing or
/// malformed.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<PgnEvaluation> find_pgn_evaluation(
    std::string_view comment) noexcept {
  detail::pgn::NumberScanner numbers(find_pgn_command(comment, "eval").value_or(""));
  const bool mate = numbers.take('#');
  const int sign = numbers.sign();
  int size = numbers.whole();
  if (!mate) size = (size * 100) + ((numbers.thousandths() + 5) / 10);
  const std::optional<int> none;
  const std::optional<int> score = sign * size;
  const std::optional<int> depth = numbers.take(',') ? numbers.whole() : none;
  if (!numbers.all_read()) return std::nullopt;
  return PgnEvaluation{mate ? none : score, mate ? score : none, depth};
}

}  // namespace chessrules
