/// @file
/// Reading PGN, one game at a time.
#pragma once

#include "../record.hpp"
#include "movetext.hpp"
#include "options.hpp"
#include "record_builder.hpp"
#include "visitor.hpp"

#include <cstdint>
#include <istream>
#include <optional>
#include <string_view>

namespace chessrules {

/// Reads the games of a PGN file in turn, and checks every move against the rules.
///
/// It takes UTF-8, Windows-1252, Latin-1 and UTF-16 with any line ends, and gives UTF-8. A bad
/// game comes with its error, and never costs the next one. A stream that fails, or that could not
/// be opened, gives a last game with the error ErrorCode::read_failed. Time is linear in the
/// input, and memory is bounded by PgnLimits whatever the file's size.
/// @snippet pgn.cpp read
class PgnReader {
 public:
  /// Reads from `stream`, which must outlive the reader and is best opened in binary mode.
  /// The reader takes more from it than the games that it has given.
  explicit PgnReader(std::istream& stream, const PgnOptions& options = {})
      : input_(stream), options_(options) {}

  /// Reads from `text`, which must outlive the reader.
  explicit PgnReader(std::string_view text CHESSRULES_DETAIL_LIFETIMEBOUND,
                     const PgnOptions& options = {})
      : input_(text), options_(options) {}

  /// Reads from a temporary `std::string`, which the reader keeps.
  template <std::same_as<std::string> Text>
  explicit PgnReader(Text&& text, const PgnOptions& options = {})
      : input_(std::forward<Text>(text)), options_(options) {}

  /// The next game, good or refused; none after the last.
  [[nodiscard]] std::optional<PgnGame> read_game() {
    PgnGame game;
    detail::pgn::RecordBuilder builder(game);
    if (!read_game(builder)) return std::nullopt;
    return game;
  }

  /// Calls `visitor` for each part of the next game, and allocates nothing for a move. The visitor
  /// must not call this reader.
  /// @return False after the last game, and then the visitor is not called.
  /// @snippet pgn.cpp visitor
  bool read_game(PgnVisitor& visitor) {
    using namespace detail::pgn;
    const std::optional<StrayText> title = games_ == 0 ? skip_to_first_game() : std::nullopt;
    const bool at_end = next_token(input_).token == Token::end;
    const bool failed = at_end && input_.failed() && !failure_reported_;
    if (at_end && !failed && !title) return false;

    Report report(input_, visitor, options_.limits, ++games_);
    visitor.begin_game(games_, input_.place().line);
    PgnGameEnd end;
    if (failed) {
      report.refuse(detail::failed_read());
    } else if (at_end) {
      report.refuse_at(title->place, detail::Refusal(ErrorCode::stray_text,
                                                     {"There is no PGN game here, only the text ",
                                                      detail::Quoted{title->start}, "."}));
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

  /// The bytes taken from the input so far, to show progress. It runs a little ahead of the games.
  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return input_.bytes_read(); }

 private:
  // Elsewhere a lone result is taken for a stray one, but the standard lets it be a whole game.
  std::optional<detail::pgn::StrayText> skip_to_first_game() {
    using namespace detail::pgn;
    if (next_token(input_).token == Token::word && result_named(word_at(input_, 0))) {
      const std::size_t after = after_blanks(input_, word_length(input_, 0), max_word_bytes);
      if (!input_.has(after)) return std::nullopt;
    }
    return skip_to_game(input_, options_.limits);
  }

  static void warn_of(const std::optional<detail::pgn::StrayText>& stray,
                      detail::pgn::Report& report) {
    if (!stray) return;
    report.warn_at(stray->place, detail::Refusal(ErrorCode::stray_text,
                                                 {"The text ", detail::Quoted{stray->start},
                                                  " belongs to no game, and is skipped."}));
  }

  void read_tags_and_moves(PgnVisitor& visitor, detail::pgn::Report& report, PgnGameEnd& end) {
    using namespace detail::pgn;
    if (skip_junk(input_, report)) return;
    TagSection(input_, report, visitor, tags_).read();
    const auto start = report.refused() ? std::nullopt : tags_.start.position(report);
    if (start) end.position = *start;
    if (!start || visitor.begin_moves(*start) == PgnStep::skip) {
      end.result = tags_.result_with(skip_game(input_, report, {}));
      return;
    }
    LineFollower lines(*start, report, visitor, stack_);
    Movetext movetext(input_, report, visitor, lines, tags_, options_.san);
    end.result = tags_.result_with(movetext.read());
    movetext.read_last_comments();
    end.position = lines.position();
  }

  detail::TextInput input_;
  PgnOptions options_;
  detail::pgn::TagFacts tags_;
  detail::pgn::LineStack stack_;
  std::uint64_t games_ = 0;
  bool failure_reported_ = false;
};

}  // namespace chessrules
