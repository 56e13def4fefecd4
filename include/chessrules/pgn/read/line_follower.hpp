// Follows the main line and its open variations, and calls the visitor at each step.
#pragma once

#include "plain_tokens.hpp"
#include "report.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

// A line's last move, which a variation replaces. Move{} is a null move.
template <PositionKind P>
struct Branch {
  P before;
  Move move;
};

// Kept from game to game, to reuse its memory.
template <PositionKind P>
struct LineStack {
  std::vector<Branch<P>> branches;       // One for each open variation.
  std::vector<std::uint8_t> early_nags;  // Those that came before their line's first move.
  PlainTokens batch{};
};

// A variation needs the position before the last move. Copying each position just after it was
// written stalls the processor, so that one is found when it is needed, by replay from an earlier.
template <PositionKind P, class Visitor>
class LineFollower {
 public:
  LineFollower(const P& start, Report& report, Visitor& visitor, LineStack<P>& stack) noexcept
      : position_(start), earlier_(start), report_(report), visitor_(visitor), stack_(stack) {
    stack.branches.clear();
    stack.early_nags.clear();
  }

  [[nodiscard]] const P& position() const noexcept { return position_; }

  [[nodiscard]] bool has_move() const noexcept { return moves_since_ > 0; }

  [[nodiscard]] std::size_t depth() const noexcept { return stack_.branches.size(); }

  [[nodiscard]] bool has_waiting_glyphs() const noexcept { return !stack_.early_nags.empty(); }

  [[nodiscard]] PlainTokens& batch() noexcept { return stack_.batch; }

  [[nodiscard]] bool is_wanted() const noexcept { return !skip_request(visitor_); }

  // For so many moves, each with a glyph. It says false if those take more thought: where they come
  // near the game's limit or the move counter's, or where glyphs wait for the first.
  [[nodiscard]] bool make_room(std::size_t moves) {
    if (!report_.has_room_for(2 * moves) || has_waiting_glyphs()) return false;
    if (position_.fullmove_number() + static_cast<int>(moves) > max_move_counter) return false;
    if (moves_since_ + moves > most_moves_since) forget_earlier_moves();
    return true;
  }

  // `move` must be legal. The caller counts it as an item.
  CHESSRULES_DETAIL_INLINE void play_in_room(Move move) {
    moves_[moves_since_++] = move;
    visitor_.move(position_, move);
    Rules<P>::advance(position_, move);
  }

  // Or refuses the game. Move{} passes.
  void play(Move move) {
    if (move == Move{}) return pass();
    if (!report_.admit_item()) return;
    visitor_.move(position_, move);
    remember(move);
    replay(position_, move);
  }

  // For a comment that has been admitted, has no control character, and still lies between its
  // braces.
  CHESSRULES_DETAIL_INLINE void comment(std::string_view text) {
    const char* first = text.data();
    const char* end = first + text.size();
    // Its braces stop these loops.
    while (*first == ' ') ++first;
    while (end[-1] == ' ') --end;
    visitor_.comment({first, static_cast<std::size_t>(first < end ? end - first : 0)});
  }

  CHESSRULES_DETAIL_NOINLINE void annotate(std::uint8_t nag) {
    if (skip_request(visitor_) || !report_.admit_item()) return;
    if (has_move()) {
      visitor_.nag(nag);
    } else {
      report_.warn(ErrorCode::unexpected_token,
                   {"This glyph follows no move, so it goes to the next one, if there is one."});
      stack_.early_nags.push_back(nag);
    }
  }

  // The line must have a move.
  void open_variation() {
    forget_earlier_moves();
    stack_.branches.push_back({earlier_, moves_[0]});
    position_ = earlier_;
    moves_since_ = 0;
  }

  // The position after the move that the open variation replaces.
  [[nodiscard]] P after_replaced_move() const noexcept {
    P after = stack_.branches.back().before;
    replay(after, stack_.branches.back().move);
    return after;
  }

  // Starts the open variation with that move. Glyphs that wait are for the one after it.
  CHESSRULES_DETAIL_COLD void repeat_replaced_move() {
    std::vector<std::uint8_t> waiting = std::exchange(stack_.early_nags, {});
    play(stack_.branches.back().move);
    stack_.early_nags = std::move(waiting);
  }

  // The glyphs of a variation with no move go to the move before it, as its comments do.
  void close_variation() {
    const Branch<P>& branch = stack_.branches.back();
    position_ = earlier_ = branch.before;
    replay(position_, branch.move);
    moves_[0] = branch.move;
    moves_since_ = 1;
    stack_.branches.pop_back();
    end_annotations(visitor_);
    visitor_.end_variation();
    if (report_.refused()) stack_.early_nags.clear();
    give_early_nags();
  }

 private:
  static constexpr std::size_t most_moves_since = 512;

  CHESSRULES_DETAIL_NOINLINE static void replay(P& position, Move move) noexcept {
    if (move == Move{}) {
      static_cast<void>(position.pass());
    } else {
      Rules<P>::advance(position, move);
    }
  }

  CHESSRULES_DETAIL_COLD void pass() {
    P next = position_;
    if (const auto passed = next.pass(); !passed) {
      report_.refuse(passed.error());
    } else if (report_.admit_item()) {
      visitor_.null_move(position_);
      remember(Move{});
      position_ = next;
    }
  }

  void remember(Move move) {
    if (moves_since_ == most_moves_since) forget_earlier_moves();
    moves_[moves_since_++] = move;
    give_early_nags();
  }

  void give_early_nags() {
    for (const std::uint8_t nag : stack_.early_nags) {
      if (!skip_request(visitor_)) visitor_.nag(nag);
    }
    stack_.early_nags.clear();
  }

  // Brings `earlier_` up to the position before the last move. There must be one.
  CHESSRULES_DETAIL_NOINLINE void forget_earlier_moves() noexcept {
    for (std::size_t at = 0; at + 1 < moves_since_; ++at) replay(earlier_, moves_[at]);
    moves_[0] = moves_[moves_since_ - 1];
    moves_since_ = 1;
  }

  P position_;
  P earlier_;
  Move moves_[most_moves_since];  // Those played since earlier_.
  std::size_t moves_since_ = 0;
  Report& report_;
  Visitor& visitor_;
  LineStack<P>& stack_;
};

}  // namespace chessrules::detail::pgn
