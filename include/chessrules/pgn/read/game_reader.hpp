#pragma once

// Reads a file's games in turn, for any kind of position.

#include "movetext.hpp"
#include "options.hpp"

#include <cstdint>
#include <optional>
#include <utility>

namespace chessrules::detail::pgn {

// `Visitor` and `GameEnd` have the members of PgnVisitor and PgnGameEnd, with `P` for Position.
template <PositionKind P, class Visitor, class GameEnd>
class GameReader {
 public:
  GameReader(TextInput input, const PgnOptions& options)
      : input_(std::move(input)), options_(options) {
    if (options.rejects != nullptr) input_.copy_sections_to(*options.rejects);
  }

  // Returns false after the last game.
  bool read_game(Visitor& visitor) {
    const Gap opening = games_ == 0 ? skip_to_first_game() : Gap();
    const bool at_end = next_token(input_).token == Token::end;
    const std::optional<StrayText>& title =
        at_end && !opening.stray ? opening.first_comment : opening.stray;
    const bool failed = at_end && input_.failed() && !failure_reported_;
    if (at_end && !failed && !title) return false;

    Report report(input_, visitor, options_.limits, ++games_);
    visitor.begin_game(games_, input_.place().line);
    GameEnd end;
    if (failed) {
      report.refuse(failed_read());
    } else if (at_end) {
      report.refuse_at(title->place,
                       Refusal(ErrorCode::stray_text, {"There is no PGN game here, only the text ",
                                                       Quoted{title->start}, "."}));
    } else {
      warn_of(title, report);
      if (games_ == 1) tags_.comments = opening.comments;
      const PgnStep step = read_tags_and_moves(visitor, report, end);
      pass_gap(visitor, report, step);
    }
    if (at_end) input_.end_section();
    failure_reported_ = failure_reported_ || report.refused_for(ErrorCode::read_failed);
    end.refused = report.refused();
    visitor.end_game(end);
    return true;
  }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return input_.bytes_read(); }

  [[nodiscard]] std::optional<ChessFileEncoding> guessed_encoding() const noexcept {
    return input_.guessed_encoding();
  }

 private:
  // Elsewhere a lone result is taken for a stray one, but the standard lets it be a whole game.
  Gap skip_to_first_game() {
    if (next_token(input_).token == Token::word) {
      const std::optional<WrittenResult> result = result_at(input_, 0);
      if (result && !input_.has(after_blanks(input_, result->length))) return {};
    }
    return skip_to_game(input_, options_.limits, [] {});
  }

  // Comments between games go to the next one, or at the end of the file to the last.
  void pass_gap(Visitor& visitor, Report& report, PgnStep step) {
    Gap gap = skip_to_game(input_, options_.limits, [this] { input_.end_section(); });
    if (gap.comments.empty()) input_.end_section();
    warn_of(gap.stray, report);
    tags_.comments.clear();
    if (input_.has(0)) {
      tags_.comments.swap(gap.comments);
    } else if (report.refused()) {
      warn_of(gap.first_comment, report);
    } else if (step == PgnStep::read) {
      for (const std::string& comment : gap.comments) visitor.comment(comment);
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
    if (!start || visitor.begin_moves(*start) == PgnStep::skip) {
      end.result = tags_.result_with(skip_game(input_, report, {}));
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
  std::uint64_t games_ = 0;
  bool failure_reported_ = false;
};

}  // namespace chessrules::detail::pgn
