/// @file
/// The engines' scores that programs put in PGN comments.
#pragma once

#include "../core/board/color.hpp"
#include "commands.hpp"

#include <cstddef>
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

namespace detail::pgn {

enum class MateUnit : bool { plies, moves };

// The hundredths in the digits after a decimal point.
constexpr int take_centipawns(NumberScanner& numbers) noexcept {
  return (numbers.thousandths() + 5) / 10;
}

constexpr std::optional<PgnEvaluation> read_eval_command(std::string_view arguments) noexcept {
  // ChessBase has no sign for a mate, but takes the moves from this score.
  constexpr int chessbase_mate = 32767;
  constexpr int least_chessbase_mate = 32000;
  NumberScanner numbers(arguments);
  int sign = numbers.sign();
  bool mate = numbers.take("#") || numbers.take("M");
  if (mate && sign == 0) sign = numbers.sign();
  int size = !mate && NumberScanner(numbers).take(".") ? 0 : numbers.whole();
  // Of two commas, the first is a decimal one.
  const bool two_commas = arguments.find(',') != arguments.rfind(',');
  const bool has_fraction = !mate && (numbers.take(".") || (two_commas && numbers.take(",")));
  if (has_fraction) size = (size * 100) + take_centipawns(numbers);
  const std::optional<int> none;
  const std::optional<int> depth = numbers.take(",") ? numbers.whole() : none;
  if (!numbers.all_read()) return std::nullopt;
  if (!mate && !has_fraction) {
    mate = size >= least_chessbase_mate && size <= chessbase_mate;
    size = mate ? chessbase_mate - size : size * (depth ? 1 : 100);
  }
  const std::optional<int> score = sign < 0 ? -size : size;
  return PgnEvaluation{mate ? none : score, mate ? score : none, depth};
}

// A score from the side of `view`: "+0.31", "-M6" for a mate in `unit`, or "-#3" for one in moves.
constexpr std::optional<PgnEvaluation> take_match_score(NumberScanner& numbers, Color view,
                                                        MateUnit unit) noexcept {
  const bool mate_before_sign = numbers.take("#");
  const int sign = (numbers.sign() < 0) == (view == Color::black) ? 1 : -1;
  if (mate_before_sign || numbers.take("#") || (unit == MateUnit::moves && numbers.take("M")))
    return PgnEvaluation{.mate_in = sign * numbers.whole()};
  if (numbers.take("M")) return PgnEvaluation{.mate_in = sign * ((numbers.whole() + 1) / 2)};
  const int pawns = numbers.whole();
  if (!numbers.take(".") && !numbers.take(",")) return std::nullopt;
  return PgnEvaluation{.centipawns = sign * ((pawns * 100) + take_centipawns(numbers))};
}

// The value of `key`, such as "wv=", in a list like TCEC's: "d=20, sd=31, wv=0.35,".
constexpr std::string_view listed_value(std::string_view list, std::string_view key) noexcept {
  for (std::size_t at = list.find(key); at != std::string_view::npos; at = list.find(key, at + 1)) {
    if (at > 0 && list[at - 1] != ',' && !is_blank(list[at - 1])) continue;
    list.remove_prefix(at + key.size());
    return list.substr(0, list.find(','));
  }
  return {};
}

constexpr std::optional<PgnEvaluation> read_tcec_list(std::string_view comment) noexcept {
  NumberScanner score(listed_value(comment, "wv="));
  std::optional<PgnEvaluation> evaluation = take_match_score(score, Color::white, MateUnit::plies);
  if (!evaluation || !score.all_read()) return std::nullopt;
  NumberScanner depth(listed_value(comment, "d="));
  if (const std::optional<int> plies = depth.whole(); depth.all_read()) evaluation->depth = plies;
  return evaluation;
}

// "+0.31/14", and then the time and whatever else. Arena puts its line first, in parentheses, and
// counts a mate in moves.
constexpr std::optional<PgnEvaluation> read_match_comment(std::string_view comment,
                                                          Color mover) noexcept {
  const bool is_arenas = NumberScanner(comment).take("(");
  NumberScanner numbers(comment.substr(is_arenas ? comment.find(')') + 1 : 0));
  std::optional<PgnEvaluation> evaluation =
      take_match_score(numbers, mover, is_arenas ? MateUnit::moves : MateUnit::plies);
  if (!evaluation || !numbers.take("/")) return std::nullopt;
  evaluation->depth = std::optional(numbers.whole());
  const bool ends =
      numbers.rest().empty() || is_blank(numbers.rest()[0]) || numbers.rest()[0] == ',';
  return numbers.is_good() && ends ? evaluation : std::nullopt;
}

}  // namespace detail::pgn

/// The evaluation in `[%eval -0.35]`, `[%eval 1.2,18]`, `[%eval #-3]` or `[%eval -M3]`, or else in
/// TCEC's `wv=0.35`; none if it is missing or malformed.
///
/// A score is in pawns, but a whole number with a depth, as in ChessBase's `[%eval 31,20]`, is in
/// centipawns. A whole number from 32000 to 32767 is ChessBase's mate, in 32767 minus that many
/// moves. `#-3`, `-#3` and, in `[%eval]`, `-M3` are mates in moves. TCEC's `M5` counts plies from
/// before the move, and so is read as a mate in 3.
/// @snippet pgn.cpp commands
[[nodiscard]] constexpr std::optional<PgnEvaluation> find_pgn_evaluation(
    std::string_view comment) noexcept {
  const std::optional<std::string_view> arguments = find_pgn_command(comment, "eval");
  return arguments ? detail::pgn::read_eval_command(*arguments)
                   : detail::pgn::read_tcec_list(comment);
}

/// The evaluation in the comment on a move by `mover`, in any form. That includes `+0.31/14 0.89s`
/// from cutechess or fastchess, and `(d2d4 g8f6) +0.21/12 2` from Arena. Those three score for the
/// mover, and this turns the score to White's side. Arena's `M5` counts moves, and that of the
/// other two counts plies.
/// @snippet pgn.cpp training
[[nodiscard]] constexpr std::optional<PgnEvaluation> find_pgn_evaluation(std::string_view comment,
                                                                         Color mover) noexcept {
  const std::optional<PgnEvaluation> for_white = find_pgn_evaluation(comment);
  return for_white ? for_white : detail::pgn::read_match_comment(comment, mover);
}

}  // namespace chessrules
