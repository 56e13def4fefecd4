// The visitor that fills a PgnGame.
#pragma once

#include "../../core/hash_index.hpp"
#include "../record.hpp"
#include "visitor.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

template <PositionKind P>
class RecordBuilder final : public BasicPgnVisitor<P> {
 public:
  explicit RecordBuilder(BasicPgnGame<P>& game) noexcept : game_(game) {}

  void tag(std::string_view tag_name, std::string_view value) override {
    const std::uint64_t hash = fnv_hash(tag_name);
    const auto is_it = [&](std::size_t place) { return game_.tags[place].name == tag_name; };
    if (const auto place = tag_names_.find_or_add(hash, is_it)) {
      game_.tags[*place].value = value;
    } else {
      game_.tags.push_back({std::string(tag_name), std::string(value)});
    }
  }

  PgnStep begin_moves(const P& start) override {
    game_.start = start;
    return PgnStep::read;
  }

  void move(const P& /*before*/, Move played) override { line().moves.push_back({played}); }

  void null_move(const P& /*before*/) override { line().moves.emplace_back(); }

  void nag(std::uint8_t glyph) override { line().moves.back().nags.push_back(glyph); }

  void comment(std::string_view text) override { latest_comments().emplace_back(text); }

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

  void warning(const PgnProblem& problem) override { game_.warnings.push_back(problem); }

  void error(const PgnProblem& problem) override { game_.error = problem; }

  void end_game(const BasicPgnGameEnd<P>& end) override {
    game_.result = end.result;
    game_.location = end.location;
    game_.text = end.text;
    game_.as_read = AsRead::of(game_);
  }

 private:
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
  HashIndex<64> tag_names_;
  std::vector<PgnLine> open_variations_;
};

}  // namespace chessrules::detail::pgn
