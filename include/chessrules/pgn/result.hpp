/// @file
/// The result of a game, as PGN knows it.
#pragma once

#include "../rules/endings/outcome.hpp"
#include "../text/scanner.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules {

/// What a game's termination marker says.
enum class PgnResult : std::uint8_t {
  unknown,     ///< `*`: in progress, abandoned or not known.
  white_wins,  ///< `1-0`.
  black_wins,  ///< `0-1`.
  draw,        ///< `1/2-1/2`.
};

/// The marker as the standard writes it, such as "1-0".
[[nodiscard]] constexpr std::string_view name(PgnResult result) noexcept {
  return detail::Printer<PgnResult>::text(result);
}

namespace detail::pgn {

constexpr PgnResult result_of(const Outcome& outcome) noexcept {
  if (outcome.is_short_of_a_point()) return PgnResult::unknown;
  if (!outcome.winner) return PgnResult::draw;
  return *outcome.winner == Color::white ? PgnResult::white_wins : PgnResult::black_wins;
}

struct WrittenResult {
  PgnResult result = PgnResult::unknown;
  bool irregular = false;  // The scores do not make one point, as after a forfeit or a penalty.
  bool may_be_castling = false;  // It is "0-0".
  std::size_t length = 0;
  int white_halves = 1;
  int black_halves = 1;
};

// The result that `word` is, if it is spelt just as in the standard. This is the readers' short
// way.
CHESSRULES_DETAIL_INLINE constexpr std::optional<PgnResult> standard_result(
    std::string_view word) noexcept {
  if (spells(word, "1-0")) return PgnResult::white_wins;
  if (spells(word, "0-1")) return PgnResult::black_wins;
  if (spells(word, "1/2-1/2")) return PgnResult::draw;
  return std::nullopt;
}

// In half points. The sign for a half may be in UTF-8 or Latin-1.
CHESSRULES_DETAIL_NOINLINE constexpr std::optional<int> take_score(Scanner& in) noexcept {
  if (in.take_any({"1/2", "\xc2\xbd", "\xbd", "0.5", "0,5"})) return 1;
  if (in.take("1 / 2")) return 1;
  if (in.take('1')) return 2;
  if (in.take('0')) return 0;
  return std::nullopt;
}

// In a forfeit, a plus stands for the point and a dash for none.
constexpr bool take_sign(Scanner& in, int& halves) noexcept {
  const bool wins = in.take('+');
  if (!wins && !in.take_dash()) return false;
  halves = wins ? 2 : 0;
  return true;
}

// "(+)-(-)" and the like.
CHESSRULES_DETAIL_COLD constexpr std::optional<WrittenResult> leading_forfeit(Scanner in) noexcept {
  WrittenResult forfeit{.irregular = true};
  if (!in.take('(') || !take_sign(in, forfeit.white_halves) || !in.take(')')) return std::nullopt;
  while (in.take_space() || in.take_dash() || in.take(':') || in.take('/')) {
  }
  if (!in.take('(') || !take_sign(in, forfeit.black_halves) || !in.take(')')) return std::nullopt;
  forfeit.length = in.at();
  return forfeit;
}

// The result that `text` starts with: two scores with any dash or a colon between them, or a half.
CHESSRULES_DETAIL_NOINLINE constexpr std::optional<WrittenResult> leading_result(
    std::string_view text) noexcept {
  if (text.starts_with('(')) return leading_forfeit(Scanner(text));
  Scanner in(text);
  if (in.take('*')) return WrittenResult{.length = 1};
  const std::optional<int> white = take_score(in);
  if (!white) return std::nullopt;
  const std::size_t first_length = in.at();
  in.skip_spaces();
  if (in.take_dash() || in.take(':')) {
    in.skip_spaces();
    if (const std::optional<int> black = take_score(in)) {
      constexpr PgnResult by_white[] = {PgnResult::black_wins, PgnResult::draw,
                                        PgnResult::white_wins};
      const int sum = *white + *black;
      const PgnResult result = sum == 2 ? by_white[*white] : PgnResult::unknown;
      return WrittenResult{result, sum != 2, sum == 0, in.at(), *white, *black};
    }
  }
  if (*white != 1 || text[0] == '0') return std::nullopt;
  return WrittenResult{.result = PgnResult::draw, .length = first_length};
}

// The result that all of `text` is. A forfeit's bare signs count, though among moves they are
// glyphs.
constexpr std::optional<WrittenResult> whole_result(std::string_view text) noexcept {
  if (const auto written = leading_result(text))
    return written->length == text.size() ? written : std::nullopt;
  WrittenResult forfeit{.irregular = true};
  Scanner in(text);
  int signs = 0;
  for (; take_sign(in, signs == 0 ? forfeit.white_halves : forfeit.black_halves); ++signs) {
    while (in.take('/') || in.take(':') || in.take_space()) {
    }
  }
  return in.done() && signs >= 2 ? std::optional(forfeit) : std::nullopt;
}

// One of the standard's four results, in any spelling.
constexpr std::optional<PgnResult> result_named(std::string_view text) noexcept {
  if (const std::optional<PgnResult> result = standard_result(text)) return result;
  const std::optional<WrittenResult> written = whole_result(text);
  return written && !written->irregular ? std::optional(written->result) : std::nullopt;
}

// Whether `text` is a result that the standard has no marker for: "0-0", "1/2-0" or "+/-".
constexpr bool is_irregular_result(std::string_view text) noexcept {
  return whole_result(text).value_or(WrittenResult{}).irregular;
}

}  // namespace detail::pgn

/// The result that `text` spells, as a `Result` tag may: "1-0", "0-0", "1/2-0", "0:0.5" and so on.
/// In a forfeit's signs, such as "+/-" or "(-)-(+)", the plus is the winner's. Anything else is
/// refused with ErrorCode::invalid_termination, "*" and "1-1" too.
/// @snippet arbiter.cpp awarded
[[nodiscard]] constexpr Result<AwardedResult> parse_awarded_result(std::string_view text) noexcept {
  using enum AwardedResult;
  constexpr AwardedResult by_halves[3][3] = {
      {both_lose, half_for_black, black_wins}, {half_for_white, draw}, {white_wins}};
  const auto read = detail::pgn::whole_result(detail::without_outer_spaces(text));
  if (read && text.find('*') == std::string_view::npos &&
      read->white_halves + read->black_halves <= 2)
    return by_halves[read->white_halves][read->black_halves];
  return detail::Refusal(ErrorCode::invalid_termination,
                         {detail::Quoted{text}, " is not 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0 or 0-1/2."});
}

}  // namespace chessrules
