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
      : input_(std::move(input)), options_(options) {}

  // Returns false after the last game.
  bool read_game(Visitor& visitor) {
    const std::optional<StrayText> title = games_ == 0 ? skip_to_first_game() : std::nullopt;
    const bool at_end = next_token(input_).token == Token::end;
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
      read_tags_and_moves(visitor, report, end);
      warn_of(skip_to_game(input_, options_.limits), report);
    }
    failure_reported_ = failure_reported_ || report.refused_for(ErrorCode::read_failed);
    end.refused = report.refused();
    visitor.end_game(end);
    return true;
  }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return input_.bytes_read(); }

 private:
  // Elsewhere a lone result is taken for a stray one, but the standard lets it be a whole game.
  std::optional<StrayText> skip_to_first_game() {
    if (next_token(input_).token == Token::word && result_named(word_at(input_, 0))) {
      const std::size_t after = after_blanks(input_, word_length(input_, 0), max_word_bytes);
      if (!input_.has(after)) return std::nullopt;
    }
    return skip_to_game(input_, options_.limits);
  }

  static void warn_of(const std::optional<StrayText>& stray, Report& report) {
    if (!stray) return;
    report.warn_at(stray->place,
                   Refusal(ErrorCode::stray_text, {"The text ", Quoted{stray->start},
                                                   " belongs to no game, and is skipped."}));
  }

  void read_tags_and_moves(Visitor& visitor, Report& report, GameEnd& end) {
    if (skip_junk(input_, report)) return;
    TagSection<Visitor>(input_, report, visitor, tags_).read();
    const auto start = report.refused() ? std::nullopt : tags_.start.template position<P>(report);
    if (start) end.position = *start;
    if (!start || visitor.begin_moves(*start) == PgnStep::skip) {
      end.result = tags_.result_with(skip_game(input_, report, {}));
      return;
    }
    LineFollower<P, Visitor> lines(*start, report, visitor, stack_);
    Movetext<P, Visitor> movetext(input_, report, visitor, lines, tags_, options_.san);
    end.result = tags_.result_with(movetext.read());
    movetext.read_last_comments();
    end.position = lines.position();
  }

  TextInput input_;
  PgnOptions options_;
  TagFacts tags_;
  LineStack<P> stack_;
  std::uint64_t games_ = 0;
  bool failure_reported_ = false;
};

}  // namespace chessrules::detail::pgn
