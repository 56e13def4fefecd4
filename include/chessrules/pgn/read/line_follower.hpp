// Follows the main line and its open variations, and calls the visitor at each step.
#pragma once

#include "report.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessrules::detail::pgn {

// A line's last move, which a variation replaces. Move{} is a null move.
template <PositionKind P>
struct Branch {
  P before;
  Move move;
};

struct LinePoint {
  int ply;
  std::size_t depth;

  bool operator==(const LinePoint&) const = default;
};

// Kept from game to game, to reuse its memory.
template <PositionKind P>
struct LineStack {
  std::vector<Branch<P>> branches;       // One for each open variation.
  std::vector<std::uint8_t> early_nags;  // Those that came before their line's first move.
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

  // Differs between any two neighbouring points of the game.
  [[nodiscard]] LinePoint point() const noexcept {
    const int ply = position_.side_to_move() == Color::black ? 1 : 0;
    return {(2 * position_.fullmove_number()) + ply, depth()};
  }

  // `move` must be legal. Says false if the game is refused instead, or the visitor has had enough.
  CHESSRULES_DETAIL_INLINE bool play(Move move) {
    if (!report_.admit_item()) return false;
    visitor_.move(position_, move);
    remember(move);
    Rules<P>::advance(position_, move);
    return !skip_request(visitor_);
  }

  // Likewise for a comment that has no control character, and still lies between its braces.
  CHESSRULES_DETAIL_INLINE bool comment(std::string_view text) {
    if (!report_.admit_item() || !report_.admit_text(text.size())) return false;
    const char* first = text.data();
    const char* end = first + text.size();
    // Its braces stop these loops.
    while (*first == ' ') ++first;
    while (end[-1] == ' ') --end;
    visitor_.comment({first, static_cast<std::size_t>(first < end ? end - first : 0)});
    return !skip_request(visitor_);
  }

  void pass() {
    P next = position_;
    if (const auto passed = next.pass(); !passed) {
      report_.refuse(passed.error());
    } else if (report_.admit_item()) {
      visitor_.null_move(position_);
      remember(Move{});
      position_ = next;
    }
  }

  // Says false as play() does.
  bool annotate(std::uint8_t nag) {
    if (skip_request(visitor_) || !report_.admit_item()) return false;
    if (has_move()) {
      visitor_.nag(nag);
    } else {
      report_.warn(ErrorCode::unexpected_token,
                   {"This glyph follows no move, so it goes to the next one, if there is one."});
      stack_.early_nags.push_back(nag);
    }
    return !skip_request(visitor_);
  }

  // The line must have a move.
  void open_variation() {
    for (std::size_t at = 0; at + 1 < moves_since_; ++at) replay(earlier_, moves_[at]);
    stack_.branches.push_back({earlier_, moves_[moves_since_ - 1]});
    position_ = earlier_;
    moves_since_ = 0;
  }

  void close_variation() {
    const Branch<P>& branch = stack_.branches.back();
    position_ = earlier_ = branch.before;
    replay(position_, branch.move);
    moves_[0] = branch.move;
    moves_since_ = 1;
    stack_.branches.pop_back();
    stack_.early_nags.clear();
    visitor_.end_variation();
  }

 private:
  static constexpr std::size_t most_moves_since = 256;

  CHESSRULES_DETAIL_NOINLINE static void replay(P& position, Move move) noexcept {
    if (move == Move{}) {
      static_cast<void>(position.pass());
    } else {
      Rules<P>::advance(position, move);
    }
  }

  CHESSRULES_DETAIL_INLINE void remember(Move move) {
    if (moves_since_ % most_moves_since == 0) start_afresh();
    moves_[moves_since_++] = move;
  }

  CHESSRULES_DETAIL_NOINLINE void start_afresh() {
    earlier_ = position_;
    moves_since_ = 0;
    for (const std::uint8_t nag : stack_.early_nags) {
      if (!skip_request(visitor_)) visitor_.nag(nag);
    }
    stack_.early_nags.clear();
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
