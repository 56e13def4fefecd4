/// @file
/// A line of moves with its move numbers, such as `12...Nf6 13.e5`.
#pragma once

#include "san_reader.hpp"
#include "san_writer.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules {
namespace detail {

// In this file and in the move tree, Move{} is a null move.
inline constexpr std::string_view null_move_text = "--";

template <PositionKind P>
Result<void> play_or_pass(P& position, Move move) noexcept {
  if (move != Move{}) return position.try_play(move);
  if (const auto passed = position.pass(); !passed) return passed.error();
  return {};
}

// Adds a legal or null move to the line in `text`.
template <PositionKind P>
void append_numbered_san(std::string& text, const P& before, Move move,
                         const SanWriteOptions& options) {
  const bool white = before.side_to_move() == Color::white;
  const bool first = text.empty();
  if (!first) text += ' ';
  if (white || first)
    text.append(std::to_string(before.fullmove_number())).append(white ? "." : "...");
  if (move == Move{}) {
    text += null_move_text;
  } else {
    text += std::string_view(write_san(before, move, options));
  }
}

// Passes spaces, dots and move numbers. The digits of "0-0" and "1/2-1/2" are none.
constexpr void skip_to_move(Scanner& in) noexcept {
  do {
    in.skip_spaces();
    Scanner after = in;
    after.skip(digits_length(in.rest()));
    if (!after.take('/') && !after.take_dash()) in = after;
  } while (in.take_space() || in.take_ellipsis() || in.take_any({".", "e.p."}));
}

// The moves of a line from `position`, with or without numbers, which are not checked.
template <PositionKind P>
Result<std::vector<Move>> read_numbered_san(P position, std::string_view text,
                                            const SanOptions& options) {
  std::vector<Move> moves;
  Scanner in(text);
  for (skip_to_move(in); !in.done(); skip_to_move(in)) {
    const std::size_t start = in.at();
    while (!in.done() && !Scanner(in).take_space()) in.skip();
    const std::string_view word = in.since(start);
    const Result<Move> move =
        word == null_move_text ? Result<Move>(Move{}) : read_san(position, word, options);
    const Result<void> played = move ? play_or_pass(position, *move) : move.error();
    if (!played) return Refusal(played.error()).at(start + played.error().offset());
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace detail

/// `moves`, played from `start`, as `12...Nf6 13.e5 Nd5`. Refused if one of them is illegal.
/// @snippet study.cpp numbered_san
template <PositionKind P>
[[nodiscard]] Result<std::string> to_numbered_san(const P& start, std::span<const Move> moves,
                                                  const SanWriteOptions& options = {}) {
  std::string text;
  detail::KindOf<P> position = start;
  for (const Move move : moves) {
    const detail::KindOf<P> before = position;
    if (const Result<void> played = position.try_play(move); !played) return played.error();
    detail::append_numbered_san(text, before, move, options);
  }
  return text;
}

}  // namespace chessrules
