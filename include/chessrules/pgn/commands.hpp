/// @file
/// The commands that programs put in PGN comments, such as clock times.
#pragma once

#include "../notation/letters.hpp"
#include "../text/scanner.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules {

namespace detail::pgn {

// The name that `text`, which follows a "[%", starts with. Some programs leave out the space after
// the usual ones, as in "[%calGc2c4]".
constexpr std::string_view command_name(std::string_view text) noexcept {
  for (const std::string_view drawing : {"cal", "csl"}) {
    Scanner in(text);
    if (in.take(drawing) && in.peek() >= 'A' && in.peek() <= 'Z' && is_file_letter(in.peek(1)) &&
        is_rank_digit(in.peek(2)))
      return drawing;
  }
  Scanner in(text);
  while (!in.done() && in.peek() != ']' && !Scanner(in).take_space()) in.skip();
  for (const std::string_view measure : {"clk", "emt", "eval"}) {
    Scanner value(text);
    if (in.peek() != ']' || !value.take(measure)) continue;
    value.take('M');
    if (!is_letter(value.peek()) && value.peek() != '_' && value.peek() != ']') return measure;
  }
  return in.since(0);
}

}  // namespace detail::pgn

/// The arguments of the first `[%command arguments]` in `comment`, as a view into it.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<std::string_view> find_pgn_command(
    std::string_view comment CHESSRULES_DETAIL_LIFETIMEBOUND, std::string_view command) noexcept {
  constexpr std::size_t longest_joined = 32;
  for (std::size_t start = comment.find("[%"); start != std::string_view::npos;
       start = comment.find("[%")) {
    comment.remove_prefix(start + 2);
    if (!comment.starts_with(command) ||
        detail::pgn::command_name(comment.substr(0, command.size() + longest_joined)) != command)
      continue;
    const std::string_view rest = comment.substr(command.size());
    const std::size_t end = rest.find(']');
    if (end == std::string_view::npos) break;
    return detail::without_outer_spaces(rest.substr(0, end));
  }
  return std::nullopt;
}

namespace detail::pgn {

// A command in a comment, with the place of its brackets.
struct Command {
  std::size_t start;
  std::size_t end;
  std::string_view name;
  std::string_view arguments;
};

// The first from `from` on whose name is `wanted(name)`. One that runs into another bracket has
// lost its own end, and is only text.
template <class Test>
constexpr std::optional<Command> next_command(std::string_view comment, std::size_t from,
                                              const Test& wanted) noexcept {
  constexpr std::size_t none = std::string_view::npos;
  for (std::size_t start = comment.find("[%", from); start != none;
       start = comment.find("[%", start + 1)) {
    const std::size_t last = comment.find_first_of("[]", start + 1);
    if (last == none) break;
    const std::string_view text = comment.substr(start + 2, last - start - 1);
    const std::string_view name = command_name(text);
    if (comment[last] != ']' || !wanted(name)) continue;
    return Command{start, last + 1, name,
                   without_outer_spaces(text.substr(name.size(), text.size() - name.size() - 1))};
  }
  return std::nullopt;
}

// Takes numbers from the front of a command's arguments, and remembers whether any was malformed.
// A line may have been broken before or after any mark.
class NumberScanner {
 public:
  constexpr explicit NumberScanner(std::string_view text) noexcept : in_(text) {}

  [[nodiscard]] constexpr bool all_read() noexcept {
    in_.skip_spaces();
    return good_ && in_.done();
  }

  [[nodiscard]] constexpr bool is_good() const noexcept { return good_; }

  [[nodiscard]] constexpr std::string_view rest() const noexcept { return in_.rest(); }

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

}  // namespace chessrules
