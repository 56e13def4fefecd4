/// @file
/// The commands that programs put in PGN comments, such as clock times and evaluations.
#pragma once

#include "../text/scanner.hpp"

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
    if (rest.front() != ']' && !detail::Scanner(rest).take_space()) continue;
    const std::size_t end = rest.find(']');
    if (end == std::string_view::npos) break;
    return detail::without_outer_spaces(rest.substr(0, end));
  }
  return std::nullopt;
}

namespace detail::pgn {

// Takes numbers from the front of a command's arguments, and remembers whether any was malformed.
// A line may have been broken before or after any mark.
class NumberScanner {
 public:
  constexpr explicit NumberScanner(std::string_view text) noexcept : in_(text) {}

  [[nodiscard]] constexpr bool all_read() noexcept {
    in_.skip_spaces();
    return good_ && in_.done();
  }

  // A hyphen stands for any dash.
  constexpr bool take(std::string_view mark) noexcept {
    in_.skip_spaces();
    return in_.take_with_any_dash(mark);
  }

  // Zero if there is none.
  constexpr int sign() noexcept {
    if (take("+")) return 1;
    return take("-") ? -1 : 0;
  }

  // Of up to six digits, so that no sum of them overflows.
  constexpr int whole() noexcept {
    const std::string_view text = digits();
    good_ = good_ && text.size() <= 6;
    return good_ ? number_named(text, 999'999) : 0;
  }

  // The digits after a decimal point.
  constexpr int thousandths() noexcept {
    int number = 0;
    int place = 100;
    for (const char digit : digits()) {
      number += place * (digit - '0');
      place /= 10;
    }
    return number;
  }

 private:
  constexpr std::string_view digits() noexcept {
    in_.skip_spaces();
    const std::size_t start = in_.at();
    in_.skip(digits_length(in_.rest()));
    good_ = good_ && in_.at() != start;
    return in_.since(start);
  }

  Scanner in_;
  bool good_ = true;
};

}  // namespace detail::pgn

/// The time left on the mover's clock, from `[%clk 1:02:03.4]` or `[%clk 1:02:03,4]`; none if it is
/// missing or malformed. Give another `command` for other times, such as "emt" for the time that a
/// move took.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<std::chrono::milliseconds> find_pgn_clock(
    std::string_view comment, std::string_view command = "clk") noexcept {
  detail::pgn::NumberScanner numbers(find_pgn_command(comment, command).value_or(""));
  std::int64_t seconds = numbers.whole();
  for (int part = 0; part < 2 && numbers.take(":"); ++part) {
    seconds = (seconds * 60) + numbers.whole();
  }
  const int fraction = numbers.take(".") || numbers.take(",") ? numbers.thousandths() : 0;
  const std::chrono::milliseconds time((seconds * 1000) + fraction);
  if (!numbers.all_read()) return std::nullopt;
  return time;
}

/// The evaluation in `[%eval -0.35]`, `[%eval 1.2,18]`, `[%eval #-3]` or `[%eval -#3]`; none if it
/// is missing or malformed. A score is in pawns, but a whole number with a depth, as in ChessBase's
/// `[%eval 31,20]`, is in centipawns.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<PgnEvaluation> find_pgn_evaluation(
    std::string_view comment) noexcept {
  const std::string_view arguments = find_pgn_command(comment, "eval").value_or("");
  detail::pgn::NumberScanner numbers(arguments);
  int sign = numbers.sign();
  const bool mate = numbers.take("#");
  if (mate && sign == 0) sign = numbers.sign();
  int size = numbers.whole();
  // Of two commas, the first is a decimal one.
  const bool two_commas = arguments.find(',') != arguments.rfind(',');
  const bool has_fraction = !mate && (numbers.take(".") || (two_commas && numbers.take(",")));
  if (has_fraction) size = (size * 100) + ((numbers.thousandths() + 5) / 10);
  const std::optional<int> none;
  const std::optional<int> depth = numbers.take(",") ? numbers.whole() : none;
  if (!mate && !has_fraction && !depth) size *= 100;
  const std::optional<int> score = sign < 0 ? -size : size;
  if (!numbers.all_read()) return std::nullopt;
  return PgnEvaluation{mate ? none : score, mate ? score : none, depth};
}

}  // namespace chessrules
