#pragma once

// Reads a file's games in turn, for any kind of position.

#include "../location.hpp"
#include "movetext.hpp"
#include "options.hpp"
#include "record_builder.hpp"
#include "visitor.hpp"

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace chessrules::detail::pgn {

template <PositionKind P>
class GameReader {
  using Visitor = BasicPgnVisitor<P>;
  using GameEnd = BasicPgnGameEnd<P>;

 public:
  CHESSRULES_DETAIL_COLD GameReader(TextInput input, const PgnOptions& options,
                                    FastPaths fast_paths = FastPaths::on)
      : input_(std::move(input)), options_(options), fast_paths_(fast_paths) {
    if (options.rejects != nullptr || options.keep_text) input_.keep_text(options.rejects);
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
    Listening<Listener> listening{&visitor, &listener};
    Report report(input_, listening, options_, next_.number++, fast_paths_);
    visitor_state(visitor) = {};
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
    failure_reported_ =
        failure_reported_ || (input_.failed() && report.refused_for(input_.failure().code()));
    end.refused = report.refused();
    end.location = last_;
    end.text = text_ = take_text(report);
    end_annotations(visitor);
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

  // Valid until the next game is read.
  [[nodiscard]] std::string_view last_text() const noexcept { return text_; }

  // Its length is not known yet.
  [[nodiscard]] const PgnGameLocation& next_location() const noexcept { return next_; }

  [[nodiscard]] RecordSpares& spares() noexcept { return spares_; }

  [[nodiscard]] const TextInput& input() const noexcept { return input_; }

 private:
  template <class Listener>
  struct Listening {
    Visitor* visitor;
    Listener* listener;

    void warning(const PgnProblem& problem) const { listener->warning(problem); }

    // The moves before an error are reported before it.
    void error(const PgnProblem& problem) const {
      end_annotations(*visitor);
      listener->error(problem);
    }
  };

  CHESSRULES_DETAIL_COLD Gap skip_to_first_game() {
    started_ = true;
    const bool is_first = next_.number == 1;
    const std::optional<WrittenResult> result =
        next_token(input_).token == Token::word ? result_at(input_, 0) : std::nullopt;
    locate_next_game();
    tags_.comments.clear();
    // Elsewhere a lone result is taken for a stray one, but the standard lets it be a whole game.
    if (result && is_first && !input_.has(after_blanks(input_, result->length))) return {};
    Gap gap = skip_to_game(input_, options_, [this] { locate_next_game(); });
    if (gap.comments.empty() && input_.has(0)) locate_next_game();
    tags_.comments.swap(gap.comments);
    // Before a later game, stray text is the concern of the game before that.
    if (!is_first) return {};
    return gap;
  }

  CHESSRULES_DETAIL_NOINLINE void locate_next_game() {
    const std::uint64_t offset = input_.byte_offset();
    const TextPlace place = input_.place();
    next_ = {offset, 0, next_.number, place.line, place.column};
  }

  void end_game_here() {
    locate_next_game();
    last_.length = next_.offset - last_.offset;
  }

  // Copies the last game if it is refused or too long to hold, and gives its text if that is
  // wanted.
  std::string_view take_text(const Report& report) {
    // The first game takes what comes before it too, such as a title.
    const std::string_view kept = input_.take_kept(next_.offset);
    const bool whole = kept.size() >= last_.length && kept.size() <= TextInput::most_kept;
    if (options_.rejects != nullptr && (report.refused() || !whole)) {
      options_.rejects->write(kept.data(), static_cast<std::streamsize>(kept.size()));
    }
    if (!options_.keep_text || !whole) return {};
    return kept.substr(kept.size() - static_cast<std::size_t>(last_.length));
  }

  // Comments between games go to the next one, or at the end of the file to the last.
  void pass_gap(Visitor& visitor, Report& report, PgnStep step) {
    Gap gap = skip_to_game(input_, options_, [&] { end_game_here(); });
    if (gap.comments.empty()) end_game_here();
    warn_of(gap.stray, report);
    tags_.comments.clear();
    if (input_.has(0)) {
      tags_.comments.swap(gap.comments);
      return;
    }
    end_game_here();  // The comments that were set aside for a next game are this one's.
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

  // Whether the game at the cursor, read from the Chess960 position `start`, castles with one of
  // `rooks`. It passes nothing.
  CHESSRULES_DETAIL_COLD bool castles_with(const P& start, Bitboard rooks) {
    struct Watcher final : Visitor {
      Bitboard rooks;
      bool found = false;

      void move(const P& before, Move played) override {
        found = found || (played.kind() == MoveKind::castling &&
                          rooks.contains(path_of(played, castlers_of(before)).rook));
      }

      PgnStep begin_variation() override { return PgnStep::read; }
    } watcher;

    watcher.rooks = rooks;
    TextInput::Preview preview{&input_, options_.limits.max_game_text_bytes};
    TextInput ahead = preview.text();
    Report unheard(ahead, watcher, options_, 0, fast_paths_);
    LineFollower<P, Visitor> lines(start, unheard, watcher, stack_);
    Movetext<P, Visitor>(ahead, unheard, watcher, lines, tags_, options_).read();
    return watcher.found;
  }

  // Says whether the moves were read.
  PgnStep read_tags_and_moves(Visitor& visitor, Report& report, GameEnd& end) {
    if (skip_junk(input_, report)) return PgnStep::skip;
    TagSection<Visitor>(input_, report, visitor, tags_).read();
    const auto castles = [this](const P& from, Bitboard rooks) {
      return castles_with(from, rooks);
    };
    const auto start =
        report.refused() ? std::nullopt : tags_.start.template position<P>(report, castles);
    if (start) end.position = *start;
    visitor_state(visitor).tagged_result = tags_.result.value_or(PgnResult::unknown);
    if (!start || skip_request(visitor) || visitor.begin_moves(*start) == PgnStep::skip) {
      end.result = tags_.result_with(MovetextScanner(input_, report, tags_).finish());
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
  FastPaths fast_paths_;
  TagFacts tags_;
  LineStack<P> stack_;
  RecordSpares spares_;
  PgnGameLocation last_;
  PgnGameLocation next_;
  std::string_view text_;  // Of the last game, if the options ask for it.
  bool started_ = false;
  bool failure_reported_ = false;
};

}  // namespace chessrules::detail::pgn
