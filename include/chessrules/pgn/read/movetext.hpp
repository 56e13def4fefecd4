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
           TagFacts& tags, const PgnOptions& options) noexcept
      : input_(input),
        report_(report),
        visitor_(visitor),
        lines_(lines),
        tags_(tags),
        words_(input, report, lines, options.san),
        salvages_(options.salvage),
        first_ply_(lines.point().ply) {}

  // Passes the whole movetext even if it is refused, and gives its termination marker.
  std::optional<PgnResult> read() {
    for (const std::string& comment : tags_.comments) {
      if (!skip_request(visitor_)) visitor_.comment(comment);
    }
    if (salvages_) report_.hold_faults();
    while (!over_ && !skip_request(visitor_) && (!report_.refused() || salvage_variation())) {
      words_.read_plain_moves();
      if (!report_.refused() && !skip_request(visitor_)) read_token(next_token(input_));
    }
    cut_short_ = report_.salvage("The main line is cut short here.");
    const Progress reached = progress();
    while (lines_.depth() > 0) lines_.close_variation();
    return over_ ? marker_ : skip_game(input_, report_, reached);
  }

  // Reads the comments that follow the result.
  void read_last_comments() {
    while (last_comment_follows(input_)) {
      const bool wanted = !skip_request(visitor_) && !cut_short_ && !report_.refused();
      if (wanted) take_comment();
      if (!wanted || report_.refused()) skip_comment(input_);
    }
  }

 private:
  [[nodiscard]] Progress progress() const noexcept {
    const int plies = lines_.point().ply - first_ply_;
    return {lines_.depth(), plies < 2 ? plies : 2};
  }

  void read_token(Next next) {
    switch (next.token) {
      case Token::word: read_word(next); break;
      case Token::comment: take_comment(); break;
      case Token::stray_brace:
        skip_stray("This brace closes no comment, and is skipped.", ErrorCode::unexpected_token);
        break;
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
    visitor_.comment(cleaned(input_.view(length), "comment", report_));
    input_.advance(length);
  }

  void skip_stray(const char* message, ErrorCode code) {
    report_.warn(code, {message});
    input_.advance(1);
  }

  void read_word(Next next) {
    if (next.line_ends > 1 && lines_.depth() == 0 && progress().plies == 2 &&
        starts_untagged_game(input_, next)) {
      return end_without_result();
    }
    std::optional<WrittenResult> marker = result_at(input_, 0);
    if ((!marker || marker->irregular) && ends_as_tagged()) return;
    if (marker && marker->may_be_castling && !is_double_forfeit(marker->length)) marker.reset();
    if (marker && marker->may_be_castling && !stands_last(marker->length)) {
      report_.warn(ErrorCode::conflicting_result, {"The game's result is given twice."});
      return input_.advance(marker->length);
    }
    if (!marker) {
      words_.read(word_at(input_, 0));
    } else if (lines_.depth() == 0) {
      end_with(*marker);
    } else if (variation_goes_on(input_, marker->length)) {
      report_.warn(ErrorCode::unexpected_token, {"A result in a variation is kept as a comment."});
      keep_as_comment(marker->length);
    } else {
      refuse_open_variation();
    }
  }

  // Whether the text up to `offset` ends the game in the place of a result, and not of a move.
  bool stands_last(std::size_t offset) {
    return lines_.depth() == 0 && !words_.follows_number() &&
           game_ends_at(input_, offset, report_.limits().max_token_bytes);
  }

  // Ends the game if its last word repeats a Result tag that is not standard. That word may well
  // look like a move or a glyph: "0-0", "+/-".
  bool ends_as_tagged() {
    const std::string_view tag = tags_.other_result;
    if (tag.empty() || tag.size() > max_word_bytes || tag == "?") return false;
    if (looks_like_move(tag) && !is_irregular_result(tag)) return false;
    Scanner in(input_.view(max_word_bytes));
    for (Scanner wanted(tag); !wanted.done();) {
      if (wanted.take_space()) continue;
      in.skip_spaces();
      if (!(wanted.take_dash() ? in.take_dash() : in.take(wanted.take_byte()))) return false;
    }
    const std::size_t length = in.at();
    if (!stands_last(length)) return false;
    input_.advance(length);
    return over_ = true;
  }

  // "0-0" is a result where the tag says that there was a forfeit and nothing follows. Otherwise it
  // must be in a place where castling would have had a number or is illegal.
  bool is_double_forfeit(std::size_t length) {
    if (tags_.result.value_or(PgnResult::unknown) != PgnResult::unknown) return false;
    const P& position = lines_.position();
    const bool white = position.side_to_move() == Color::white;
    const bool is_no_move = (white && words_.has_numbers()) ||
                            legal_castling(position, CastlingSide::kingside) == Move{};
    if (!is_irregular_result(tags_.other_result)) return white && is_no_move && stands_last(length);
    if (stands_last(length)) return true;
    const std::size_t next = after_blanks(input_, length);
    const std::optional<WrittenResult> marker = result_at(input_, next);
    return is_no_move && marker && stands_last(next + marker->length);
  }

  void end_with(const WrittenResult& marker) {
    if (marker.irregular) {
      report_.warn(ErrorCode::conflicting_result,
                   {"The result ", Quoted{input_.between(0, marker.length)},
                    " is neither standard nor the Result tag's, so it is kept as a comment."});
      keep_as_comment(marker.length);
    } else {
      check_result(marker.result);
      input_.advance(marker.length);
    }
    marker_ = marker.result;
    over_ = !report_.refused();
  }

  void check_result(PgnResult marker) {
    const PgnResult result = tags_.result_with(marker);
    if (tags_.result ? *tags_.result != marker : result != marker) {
      report_.warn(ErrorCode::conflicting_result,
                   {"The Result tag is ",
                    tags_.result ? Phrase(name(*tags_.result)) : Quoted{tags_.other_result},
                    " but the moves end with ", name(marker), ", so ", name(result), " is taken."});
    }
    if (result != PgnResult::unknown) check_against_position(result);
  }

  void check_against_position(PgnResult result) {
    const P& position = lines_.position();
    if (position.variant() == ChessVariant::standard && position.checkers().empty()) return;
    const std::optional<Outcome> outcome = position.outcome();
    if (!outcome || !outcome->winner || result_text(*outcome) == name(result)) return;
    if (outcome->termination == Termination::checkmate) {
      report_.warn(
          ErrorCode::conflicting_result,
          {position.side_to_move(), " is checkmated, but the result is ", name(result), "."});
    } else {
      report_.warn(
          ErrorCode::conflicting_result,
          {*outcome->winner, " has won ", termination_texts[index(outcome->termination)].cause,
           ", but the result is ", name(result), "."});
    }
  }

  void read_bracket() {
    if (tag_starts_at(input_, 0)) {
      end_without_result();
    } else {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word_at(input_, 1)}, " follows a bracket, but is not a tag."});
    }
  }

  void end_without_result() {
    if (!input_.has(0) && input_.failed()) {
      report_.refuse(input_.failure());
    } else if (lines_.depth() > 0) {
      refuse_open_variation();
    } else {
      report_.warn(ErrorCode::missing_result, {"The game's moves do not end with a result."});
      over_ = true;
    }
  }

  void refuse_open_variation() {
    reported_open_variation_ = true;
    report_.refuse(ErrorCode::invalid_variation,
                   {"The game ends in a variation that is not closed."});
  }

  void open_variation() {
    constexpr std::string_view en_passant_marks[] = {"(ep)", "(e.p.)"};
    if (input_.matches(0, draw_offer)) return keep_as_comment(draw_offer.size());
    for (const std::string_view mark : en_passant_marks) {
      if (input_.matches(0, mark)) return input_.advance(mark.size());
    }
    if (!lines_.has_move()) {
      report_.refuse(ErrorCode::invalid_variation,
                     {"This variation follows no move that it could replace."});
      if (!report_.salvage("The variation is skipped.")) return;
      input_.advance(1);
      skip_variation();
    } else if (lines_.depth() >= report_.limits().max_nesting) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"Variations are nested more than ", report_.limits().max_nesting,
                      " deep (PgnLimits::max_nesting)."});
    } else if (report_.admit_item()) {
      input_.advance(1);
      end_annotations(visitor_);
      if (!skip_request(visitor_) && visitor_.begin_variation() == PgnStep::read) {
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

  // After a fault in a variation, goes on behind that, if the options allow it.
  bool salvage_variation() {
    if (lines_.depth() == 0 || !report_.salvage("The variation is cut short here.")) return false;
    Progress inside{1};
    const Token stop = skip_line(input_, inside);
    if (stop == Token::close) {
      lines_.close_variation();
      input_.advance(1);
      return true;
    }
    // The game ends before the variation does, so what was skipped may have been the main line.
    if (stop != Token::control && !reported_open_variation_) {
      report_.warn(ErrorCode::invalid_variation,
                   {"The game ends in a variation that is not closed."});
    }
    while (lines_.depth() > 0) lines_.close_variation();
    return true;
  }

  void close_variation() {
    if (lines_.depth() == 0) {
      return skip_stray("This parenthesis closes no variation, and is skipped.",
                        ErrorCode::invalid_variation);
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
  bool salvages_;
  int first_ply_;
  bool reported_open_variation_ = false;
  bool cut_short_ = false;
  std::optional<PgnResult> marker_;
  bool over_ = false;
};

}  // namespace chessrules::detail::pgn
