// Follows the main line and its open variations, and tells the visitor of each step.
#pragma once

#include "report.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessrules::detail::pgn {

struct Line {
  Position position;
  Position previous;  // Where a variation would start.
  bool has_move = false;
};

// Kept from game to game, to reuse its memory.
struct LineStack {
  std::vector<Line> outer_lines;
  std::vector<std::uint8_t> early_nags;  // Those that came before their line's first move.
};

class Lines {
 public:
  Lines(const Position& start, Report& report, PgnVisitor& visitor, LineStack& stack) noexcept
      : line_{start, start}, report_(report), visitor_(visitor), stack_(stack) {
    stack.outer_lines.clear();
    stack.early_nags.clear();
  }

  [[nodiscard]] const Position& position() const noexcept { return line_.position; }

  [[nodiscard]] bool has_move() const noexcept { return line_.has_move; }

  [[nodiscard]] std::size_t depth() const noexcept { return stack_.outer_lines.size(); }

  // `move` must be legal. Says false if the game is refused instead.
  CHESSRULES_DETAIL_INLINE bool play(Move move) {
    if (!report_.admit_item()) return false;
    line_.previous = line_.position;
    Access::play_unchecked(line_.position, move);
    visitor_.move(line_.previous, move);
    if (!line_.has_move) start_line();
    return true;
  }

  void pass() {
    if (!report_.admit_item()) return;
    line_.previous = line_.position;
    if (const Result<Undo> passed = line_.position.pass(); !passed) {
      report_.refuse(passed.error());
      return;
    }
    visitor_.null_move(line_.previous);
    if (!line_.has_move) start_line();
  }

  void annotate(std::uint8_t nag) {
    if (!report_.admit_item()) return;
    if (line_.has_move) {
      visitor_.nag(nag);
      return;
    }
    report_.warn(ErrorCode::unexpected_token,
                 {"This glyph follows no move, so it goes to the next one, if there is one."});
    stack_.early_nags.push_back(nag);
  }

  void open_variation() {
    stack_.outer_lines.push_back(line_);
    line_.position = line_.previous;
    line_.has_move = false;
  }

  void close_variation() {
    line_ = stack_.outer_lines.back();
    stack_.outer_lines.pop_back();
    stack_.early_nags.clear();
    visitor_.end_variation();
  }

 private:
  CHESSRULES_DETAIL_NOINLINE void start_line() {
    line_.has_move = true;
    for (const std::uint8_t nag : stack_.early_nags) visitor_.nag(nag);
    stack_.early_nags.clear();
  }

  Line line_;
  Report& report_;
  PgnVisitor& visitor_;
  LineStack& stack_;
};

}  // namespace chessrules::detail::pgn
