#pragma once

// Reads a file's games in turn, for any kind of position.

#include "../location.hpp"
#include "movetext.hpp"
#include "options.hpp"
#include "visitor.hpp"

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

namespace chessrules::detail::pgn {

template <PositionKind P>
class GameReader {
  using Visitor = BasicPgnVisitor<P>;
  using GameEnd = BasicPgnGameEnd<P>;

 public:
  GameReader(TextInput input, const PgnOptions& options)
      : input_(std::move(input)), options_(options) {
    if (options.rejects != nullptr || options.keep_text) input_.keep_sections(options.rejects);
  }

  // Returns false after the last game. `listener` gets begin_game(), warning() and error(), and
  // `visitor` the other calls.
  template <class Listener>
  bool read_game(Visitor& visitor, Listener& listener) {
    const Gap opening = started_ ? Gap() : skip_to_first_game();
    const bool at_end = next_token(input_).token == Token::end;
    const std::optional<StrayText>& title =
        at_end && !opening.stray ? opening.first_comment : opening.stray;
    const bool failed = at_end && input_.failed() && !failure_reported_;
    if (at_end && !failed && !title) return false;

    GameEnd end;
    last_ = next_;
    Report report(input_, listener, options_.limits, next_.number++);
    skip_request(visitor) = false;
    listener.begin_game(last_.number, input_.place().line);
    if (!at_end) {
      warn_of(title, report);
      const PgnStep step = read_tags_and_moves(visitor, report, end);
      pass_gap(visitor, report, step);
    } else {
      if (failed) {
        report.refuse(input_.failure());
      } else {
        report.refuse_at(title->place, Refusal(ErrorCode::stray_text,
                                               {"There is no PGN game here, only the text ",
                                                Quoted{title->start}, "."}));
      }
      end_game_here();
    }
    failure_reported_ = failure_reported_ || report.refused_for(ErrorCode::read_failed);
    end.refused = report.refused();
    end.location = last_;
    end.text = text_;
    visitor.end_game(end);
    return true;
  }

  [[nodiscard]] bool seek(const PgnGameLocation& location) {
    if (!input_.seek(location.offset, {location.line, location.column})) return false;
    number_next_game(location.number);
    return true;
  }

  // For an input that starts, or has just been moved, at a game's start.
  void number_next_game(std::uint64_t number) noexcept {
    next_.number = number;
    started_ = failure_reported_ = false;
  }

  [[nodiscard]] const PgnGameLocation& last_location() const noexcept { return last_; }

  [[nodiscard]] const std::string& last_text() const noexcept { return text_; }

  // Its length is not known yet.
  [[nodiscard]] const PgnGameLocation& next_location() const noexcept { return next_; }

  [[nodiscard]] const TextInput& input() const noexcept { return input_; }

 private:
  Gap skip_to_first_game() {
    started_ = true;
    const bool is_first = next_.number == 1;
    const std::optional<WrittenResult> result =
        next_token(input_).token == Token::word ? result_at(input_, 0) : std::nullopt;
    locate_next_game();
    tags_.comments.clear();
    // Elsewhere a lone result is taken for a stray one, but the standard lets it be a whole game.
    if (result && is_first && !input_.has(after_blanks(input_, result->length))) return {};
    Gap gap = skip_to_game(input_, options_.limits, [this] { locate_next_game(); });
    if (gap.comments.empty() && input_.has(0)) locate_next_game();
    tags_.comments.swap(gap.comments);
    // Before a later game, stray text is the concern of the game before that.
    return is_first ? gap : Gap();
  }

  void locate_next_game() {
    const std::uint64_t offset = input_.byte_offset();
    const TextPlace place = input_.place();
    next_ = {offset, 0, next_.number, place.line, place.column};
  }

  void end_game_here() {
    locate_next_game();
    last_.length = next_.offset - last_.offset;
    const std::string_view section = input_.end_section();
    if (!options_.keep_text) return;
    // The first section starts with the file, and may hold a title.
    const bool whole = section.size() >= last_.length;
    text_ = whole ? section.substr(section.size() - static_cast<std::size_t>(last_.length)) : "";
  }

  // For the comments that were set aside for a next game, when there proves to be none.
  void extend_game_to_here(bool refused) {
    const bool whole = text_.size() == last_.length;
    locate_next_game();
    last_.length = next_.offset - last_.offset;
    if (refused) input_.choose_section();
    const std::string_view section = input_.end_section();
    if (options_.keep_text && whole) text_ += section;
  }

  // Comments between games go to the next one, or at the end of the file to the last.
  void pass_gap(Visitor& visitor, Report& report, PgnStep step) {
    Gap gap = skip_to_game(input_, options_.limits, [&] { end_game_here(); });
    if (gap.comments.empty()) end_game_here();
    warn_of(gap.stray, report);
    tags_.comments.clear();
    if (input_.has(0)) {
      tags_.comments.swap(gap.comments);
      return;
    }
    extend_game_to_here(report.refused());
    if (report.refused()) return warn_of(gap.first_comment, report);
    for (const std::string& comment : gap.comments) {
      if (step == PgnStep::read && !skip_request(visitor)) visitor.comment(comment);
    }
  }

  static void warn_of(const std::optional<StrayText>& stray, Report& report) {
    if (!stray) return;
    report.warn_at(stray->place,
                   Refusal(ErrorCode::stray_text, {"The text ", Quoted{stray->start},
                                                   " belongs to no game, and is skipped."}));
  }

  // Says whether the moves were read.
  PgnStep read_tags_and_moves(Visitor& visitor, Report& report, GameEnd& end) {
    if (skip_junk(input_, report)) return PgnStep::skip;
    TagSection<Visitor>(input_, report, visitor, tags_).read();
    const auto start = report.refused() ? std::nullopt : tags_.start.template position<P>(report);
    if (start) end.position = *start;
    if (!start || skip_request(visitor) || visitor.begin_moves(*start) == PgnStep::skip) {
      end.result = tags_.result_with(skip_game(input_, report, {}));
      while (last_comment_follows(input_)) skip_comment(input_);
      return PgnStep::skip;
    }
    LineFollower<P, Visitor> lines(*start, report, visitor, stack_);
    Movetext<P, Visitor> movetext(input_, report, visitor, lines, tags_, options_);
    end.result = tags_.result_with(movetext.read());
    movetext.read_last_comments();
    end.position = lines.position();
    return PgnStep::read;
  }

  TextInput input_;
  PgnOptions options_;
  TagFacts tags_;
  LineStack<P> stack_;
  PgnGameLocation last_;
  PgnGameLocation next_;
  std::string text_;  // Of the last game, if the options ask for it.
  bool started_ = false;
  bool failure_reported_ = false;
};

}  // namespace chessrules::detail::pgn
