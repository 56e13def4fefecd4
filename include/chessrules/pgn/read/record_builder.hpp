// The visitor that fills a PgnGame.
#pragma once

#include "../record.hpp"
#include "visitor.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

// The memory of a record that is no longer wanted, for the next one. Where every move has a
// comment, to allocate for each would take longer than to read it.
struct RecordSpares {
  std::vector<PgnTag> tags;
  std::vector<PgnMove> moves;
  std::vector<std::vector<std::string>> comments;

  template <class P>
  CHESSRULES_DETAIL_FLATTEN void take_from(BasicPgnGame<P>& game) {
    for (PgnMove& recorded : game.main_line.moves) {
      if (recorded.comments.empty() || comments.size() >= game.main_line.moves.capacity()) continue;
      recorded.comments.clear();
      comments.push_back(std::move(recorded.comments));
    }
    game.main_line.moves.clear();
    game.tags.clear();
    moves.swap(game.main_line.moves);
    tags.swap(game.tags);
  }
};

template <PositionKind P>
class RecordBuilder final : public BasicPgnVisitor<P> {
 public:
  // `game` must be empty.
  RecordBuilder(BasicPgnGame<P>& game, RecordSpares& spares) noexcept
      : game_(game), spares_(spares) {
    game.tags.swap(spares.tags);
    game.main_line.moves.swap(spares.moves);
  }

  CHESSRULES_DETAIL_FLATTEN void tag(std::string_view tag_name, std::string_view value) override {
    if (visitor_state<P>(*this).repeats_tag) {
      replace_tag(tag_name, value);
    } else {
      if (game_.tags.empty()) game_.tags.reserve(usual_tags);
      game_.tags.emplace_back(PgnTag{std::string(tag_name), std::string(value)});
    }
  }

  PgnStep begin_moves(const P& start) override {
    game_.start = start;
    return PgnStep::read;
  }

  CHESSRULES_DETAIL_FLATTEN void move(const P& /*before*/, Move played) override {
    add_move().move = played;
  }

  void null_move(const P& /*before*/) override { add_move(); }

  void nag(std::uint8_t glyph) override { line().moves.back().nags.push_back(glyph); }

  CHESSRULES_DETAIL_FLATTEN void comment(std::string_view text) override {
    std::vector<std::string>& comments = latest_comments();
    if (comments.capacity() == 0 && !spares_.comments.empty()) {
      comments.swap(spares_.comments.back());
      spares_.comments.pop_back();
    }
    comments.emplace_back(text);
  }

  PgnStep begin_variation() override {
    open_variations_.emplace_back();
    return PgnStep::read;
  }

  void end_variation() override {
    PgnLine variation = std::move(open_variations_.back());
    open_variations_.pop_back();
    if (!variation.moves.empty()) {
      line().moves.back().variations.push_back(std::move(variation));
      return;
    }
    for (std::string& text : variation.comments_before) {
      latest_comments().push_back(std::move(text));
    }
  }

  CHESSRULES_DETAIL_COLD void warning(const PgnProblem& problem) override {
    game_.warnings.push_back(problem);
  }

  CHESSRULES_DETAIL_COLD void error(const PgnProblem& problem) override { game_.error = problem; }

  void end_game(const BasicPgnGameEnd<P>& end) override {
    game_.result = end.result;
    game_.location = end.location;
    game_.text = end.text;
    game_.as_read = AsRead::of(game_);
    game_.as_read.has_backslash_in_letter = visitor_state<P>(*this).has_backslash_in_letter;
  }

 private:
  CHESSRULES_DETAIL_COLD void replace_tag(std::string_view tag_name, std::string_view value) {
    game_.set_tag(tag_name, value);
  }

  static constexpr std::size_t usual_tags = 12;

  // Most lines are either a few moves or a whole game, so they need not grow by steps.
  PgnMove& add_move() {
    constexpr std::size_t short_line = 8;
    constexpr std::size_t whole_game = 128;
    std::vector<PgnMove>& moves = line().moves;
    if (moves.size() == moves.capacity()) [[unlikely]] {
      const bool is_game = open_variations_.empty() && moves.size() >= short_line;
      grow(moves, is_game ? whole_game : short_line);
    }
    return moves.emplace_back();
  }

  CHESSRULES_DETAIL_NOINLINE static void grow(std::vector<PgnMove>& moves, std::size_t least) {
    moves.reserve((std::max)(least, 2 * moves.size()));
  }

  PgnLine& line() noexcept {
    return open_variations_.empty() ? game_.main_line : open_variations_.back();
  }

  // Where a comment goes so as to keep its place in the text.
  std::vector<std::string>& latest_comments() noexcept {
    if (line().moves.empty()) return line().comments_before;
    PgnMove& last = line().moves.back();
    return last.variations.empty() ? last.comments : last.variations.back().comments_after;
  }

  BasicPgnGame<P>& game_;
  RecordSpares& spares_;
  std::vector<PgnLine> open_variations_;
};

}  // namespace chessrules::detail::pgn
