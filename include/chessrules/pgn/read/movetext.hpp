// Reads the moves of one game, with their comments and variations, up to its result.
#pragma once

#include "skipping.hpp"
#include "tag_section.hpp"
#include "words.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

template <PositionKind P, class Visitor>
class Movetext {
 public:
  Movetext(TextInput& input, Report& report, Visitor& visitor, LineFollower<P, Visitor>& lines,
           TagFacts& tags, const SanOptions& options) noexcept
      : input_(input),
        report_(report),
        visitor_(visitor),
        lines_(lines),
        tags_(tags),
        words_(input, report, lines, options),
        first_ply_(ply_of(lines.position())) {}

  // Passes the whole movetext even if it is refused, and gives its termination marker.
  std::optional<PgnResult> read() {
    for (const std::string& comment : tags_.comments) visitor_.comment(comment);
    while (!over_ && !report_.refused()) {
      words_.read_plain_moves();
      if (!report_.refused()) read_token(next_token(input_));
    }
    const Progress reached = progress();
    while (lines_.depth() > 0) lines_.close_variation();
    return over_ ? marker_ : skip_game(input_, report_, reached);
  }

  // Reads the comments that follow the result. After a blank line they may be the next game's.
  void read_last_comments() {
    for (Next next = next_token(input_); next.token == Token::comment; next = next_token(input_)) {
      const int most_line_ends = input_.at(0) == '{' ? 1 : 0;
      if (next.line_ends > most_line_ends || report_.refused()) return;
      take_comment();
      if (report_.refused()) skip_comment(input_);
    }
  }

 private:
  static int ply_of(const P& position) noexcept {
    return (2 * position.fullmove_number()) + (position.side_to_move() == Color::black ? 1 : 0);
  }

  [[nodiscard]] Progress progress() const noexcept {
    const int plies = ply_of(lines_.position()) - first_ply_;
    return {lines_.depth(), plies < 2 ? plies : 2};
  }

  void read_token(Next next) {
    switch (next.token) {
      case Token::word: read_word(next); break;
      case Token::comment: take_comment(); break;
      case Token::open: open_variation(); break;
      case Token::close: close_variation(); break;
      case Token::control: refuse_control_character(report_); break;
      case Token::bracket: read_bracket(); break;
      case Token::blank:
      case Token::end: end_without_result(); break;
    }
  }

  void take_comment() {
    read_comment(input_, report_, tags_.value,
                 [this](std::string_view text) { visitor_.comment(text); });
  }

  void keep_as_comment(std::size_t length) {
    if (!report_.admit_item()) return;
    visitor_.comment(input_.view(length));
    input_.advance(length);
  }

  void read_word(Next next) {
    if (next.line_ends > 1 && lines_.depth() == 0 && progress().plies == 2 &&
        starts_untagged_game(input_, next)) {
      return end_without_result();
    }
    const std::string_view word = word_at(input_, 0);
    const std::size_t length = word.size();
    const std::optional<PgnResult> marker = is_letter(word[0]) ? std::nullopt : result_named(word);
    if (!marker) {
      words_.read(word);
    } else if (lines_.depth() == 0) {
      check_result(*marker);
      input_.advance(length);
      marker_ = marker;
      over_ = true;
    } else if (variation_goes_on(input_, length)) {
      report_.warn(ErrorCode::unexpected_token, {"A result in a variation is kept as a comment."});
      keep_as_comment(length);
    } else {
      refuse_open_variation();
    }
  }

  void check_result(PgnResult marker) {
    const PgnResult result = tags_.result_with(marker);
    if (tags_.result && *tags_.result != marker) {
      report_.warn(ErrorCode::conflicting_result,
                   {"The Result tag is ", name(*tags_.result), " but the moves end with ",
                    name(marker), ", so ", name(result), " is taken."});
    }
    if (result == PgnResult::unknown || lines_.position().checkers().empty()) return;
    const std::optional<Ending> ending = Rules<P>::ending(lines_.position());
    const Color mover = lines_.position().side_to_move();
    const PgnResult if_mated =
        mover == Color::white ? PgnResult::black_wins : PgnResult::white_wins;
    if (ending && ending->cause == Ending::Cause::checkmate && result != if_mated) {
      report_.warn(ErrorCode::conflicting_result,
                   {mover, " is checkmated, but the result is ", name(result), "."});
    }
  }

  void read_bracket() {
    if (scan_tag_start(input_)) {
      end_without_result();
    } else {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word_at(input_, 1)}, " follows a bracket, but is not a tag."});
    }
  }

  void end_without_result() {
    if (!input_.has(0) && input_.failed()) {
      report_.refuse(failed_read());
    } else if (lines_.depth() > 0) {
      refuse_open_variation();
    } else {
      report_.warn(ErrorCode::missing_result, {"The game's moves do not end with a result."});
      over_ = true;
    }
  }

  void refuse_open_variation() {
    report_.refuse(ErrorCode::invalid_variation,
                   {"The game ends in a variation that is not closed."});
  }

  void open_variation() {
    constexpr std::string_view draw_offer = "(=)";  // On a score sheet.
    constexpr std::string_view en_passant_marks[] = {"(ep)", "(e.p.)"};
    if (input_.matches(0, draw_offer)) return keep_as_comment(draw_offer.size());
    for (const std::string_view mark : en_passant_marks) {
      if (input_.matches(0, mark)) return input_.advance(mark.size());
    }
    if (!lines_.has_move()) {
      report_.refuse(ErrorCode::invalid_variation,
                     {"This variation follows no move that it could replace."});
    } else if (lines_.depth() >= report_.limits().max_nesting) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"Variations are nested more than ", report_.limits().max_nesting, " deep."});
    } else if (report_.admit_item()) {
      input_.advance(1);
      if (visitor_.begin_variation() == PgnStep::read) {
        lines_.open_variation();
      } else {
        skip_variation();
      }
    }
  }

  void skip_variation() {
    Progress inside{1};
    const Token stop = skip_line(input_, inside);
    if (stop == Token::close) {
      input_.advance(1);
    } else if (stop == Token::control) {
      refuse_control_character(report_);
    } else {
      refuse_open_variation();
    }
  }

  void close_variation() {
    if (lines_.depth() == 0) {
      report_.refuse(ErrorCode::invalid_variation, {"This parenthesis closes no variation."});
      return;
    }
    if (!lines_.has_move()) {
      report_.warn(ErrorCode::invalid_variation,
                   {"This variation has no move, so only its comments are kept."});
    }
    lines_.close_variation();
    input_.advance(1);
  }

  TextInput& input_;
  Report& report_;
  Visitor& visitor_;
  LineFollower<P, Visitor>& lines_;
  TagFacts& tags_;
  Words<P, Visitor> words_;
  int first_ply_;
  std::optional<PgnResult> marker_;
  bool over_ = false;
};

}  // namespace chessrules::detail::pgn
