/// @file
/// A visitor that gets each move together with its annotations.
#pragma once

#include "visitor.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules {

/// A move, with all that follows it up to the next move or variation.
struct PgnAnnotatedMove {
  std::optional<Move> move{};        ///< None for a null move, which passes the turn.
  std::vector<std::uint8_t> nags{};  ///< Numeric annotation glyphs: 1 is `!`, 2 is `?`.
  std::string comment{};             ///< Its comments, joined by spaces; empty if it has none.
};

/// A visitor with annotated_move() in the place of move(), null_move(), nag() and comment(). It
/// keeps its memory from move to move.
/// @snippet pgn.cpp training
template <PositionKind P>
class BasicPgnAnnotatedVisitor : public BasicPgnVisitor<P> {
 public:
  /// A move, which is legal in `before`. The call comes once its annotations are over, and so after
  /// any warning about them.
  virtual void annotated_move(const P& before, const PgnAnnotatedMove& played) = 0;

  /// A comment before a line's first move, or after a variation.
  virtual void other_comment([[maybe_unused]] std::string_view text) {}

  /// A glyph for the line's last move that stands after a variation.
  virtual void late_nag([[maybe_unused]] std::uint8_t glyph) {}

 private:
  void move(const P& before, Move played) final { hold(before, played); }

  void null_move(const P& before) final { hold(before, std::nullopt); }

  void nag(std::uint8_t glyph) final {
    holds_move_ ? held_.nags.push_back(glyph) : late_nag(glyph);
  }

  void comment(std::string_view text) final {
    if (!holds_move_) return other_comment(text);
    if (!held_.comment.empty() && !text.empty()) held_.comment += ' ';
    held_.comment += text;
  }

  void annotations_are_over() final {
    if (std::exchange(holds_move_, false) && !detail::pgn::skip_request(*this))
      annotated_move(before_, held_);
  }

  void hold(const P& before, std::optional<Move> played) {
    annotations_are_over();
    before_ = before;
    held_.move = played;
    held_.nags.clear();
    held_.comment.clear();
    holds_move_ = true;
  }

  P before_;
  PgnAnnotatedMove held_;
  bool holds_move_ = false;
};

/// A visitor of a PgnReader that gets each move together with its annotations.
/// @snippet pgn.cpp training
using PgnAnnotatedVisitor = BasicPgnAnnotatedVisitor<Position>;

}  // namespace chessrules
