// Reads the moves of one game, with their comments and variations, up to its result.
#pragma once

#include "movetext_scanner.hpp"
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
        scanner_(input, report, tags),
        words_(input, report, lines, options.san),
        salvages_(options.salvage) {}

  // Passes the whole movetext even if it is refused, and gives its termination marker.
  std::optional<PgnResult> read() {
    for (const std::string& comment : tags_.comments) {
      if (!skip_request(visitor_)) visitor_.comment(comment);
    }
    if (salvages_) report_.hold_faults();
    while (!over_ && !skip_request(visitor_) && (!report_.refused() || salvage_variation())) {
      if (!scanner_.is_over()) {
        scanner_.pass();
        // After a forfeit, "1." may be the right number and yet start the next game.
        if (!has_irregular_result_) words_.read_plain_moves(scanner_);
      }
      if (!report_.refused() && !skip_request(visitor_)) read_part(scanner_.next());
    }
    cut_short_ = report_.salvage("The main line is cut short here.");
    while (lines_.depth() > 0) lines_.close_variation();
    return scanner_.finish();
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
  void read_part(Part part) {
    switch (part) {
      case Part::word: return words_.read(scanner_.length());
      case Part::double_zero: return read_double_zero();
      case Part::comment: return take_comment();
      case Part::open: return open_variation();
      case Part::close: return close_variation();
      case Part::stray_close:
        return report_.warn(ErrorCode::invalid_variation,
                            {"This parenthesis closes no variation, and is skipped."});
      case Part::stray_brace:
        return report_.warn(ErrorCode::unexpected_token,
                            {"This brace closes no comment, and is skipped."});
      case Part::stray_bracket:
        return report_.refuse(
            ErrorCode::unexpected_token,
            {Quoted{word_at(input_, 1)}, " follows a bracket, but is not a tag."});
      case Part::quoted_result:
        report_.warn(ErrorCode::unexpected_token,
                     {"A result in a variation is kept as a comment."});
        return keep_as_comment(scanner_.length());
      case Part::result: return lines_.depth() > 0 ? refuse_open_variation() : read_result();
      case Part::tagged_result: return end_as_tagged();
      case Part::control: return refuse_control_character(report_);
      case Part::end: return end_without_result();
    }
  }

  CHESSRULES_DETAIL_NOINLINE void take_comment() {
    read_comment(input_, report_, tags_.value,
                 [this](std::string_view text) { visitor_.comment(text); });
  }

  CHESSRULES_DETAIL_COLD void keep_as_comment(std::size_t length) {
    if (report_.admit_item()) visitor_.comment(cleaned(input_.view(length), "comment", report_));
  }

  CHESSRULES_DETAIL_COLD void read_double_zero() {
    const std::size_t length = scanner_.length();
    if (!is_double_forfeit(length)) {
      words_.read(length);
    } else if (stands_last(length)) {
      keep_irregular_result();
    } else {
      report_.warn(ErrorCode::conflicting_result, {"The game's result is given twice."});
    }
  }

  // Whether the text up to `offset` ends the game in the place of a result, and not of a move.
  bool stands_last(std::size_t offset) {
    return lines_.depth() == 0 && !words_.follows_number() &&
           game_ends_at(input_, offset, report_.limits().max_token_bytes);
  }

  // After a move number, "0-0" is castling whatever the Result tag says.
  CHESSRULES_DETAIL_COLD void end_as_tagged() {
    over_ = true;
    if (!words_.follows_number() || !starts_with_castling(input_.between(0, scanner_.length())))
      return;
    words_.read(scanner_.length());
    if (!report_.refused()) end_without_result();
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

  void read_result() {
    over_ = true;
    scanner_.marker().irregular ? keep_irregular_result() : check_result(scanner_.marker().result);
  }

  CHESSRULES_DETAIL_COLD void keep_irregular_result() {
    has_irregular_result_ = true;
    report_.warn(ErrorCode::conflicting_result,
                 {"The result ", Quoted{input_.between(0, scanner_.length())},
                  " is neither standard nor the Result tag's, so it is kept as a comment."});
    keep_as_comment(scanner_.length());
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

  CHESSRULES_DETAIL_COLD void end_without_result() {
    if (!input_.has(0) && input_.failed()) {
      report_.refuse(input_.failure());
    } else if (lines_.depth() > 0) {
      refuse_open_variation();
    } else {
      if (!has_irregular_result_)
        report_.warn(ErrorCode::missing_result, {"The game's moves do not end with a result."});
      over_ = true;
    }
  }

  void refuse_open_variation() {
    reported_open_variation_ = true;
    report_.refuse(ErrorCode::invalid_variation,
                   {"The game ends in a variation that is not closed."});
  }

  // Whether the parenthesis at the cursor holds only marks on the last move: "(?)", "(e.p.)".
  bool holds_marks() {
    constexpr std::size_t longest = 64;
    const std::size_t first = after_blanks(input_, 1);
    if (is_decimal_digit(input_.at(first))) return false;
    std::size_t at = first;
    while (at < longest && token_of(input_.at(at)) == Token::word) {
      const std::string_view word = word_at(input_, at);
      if (word[0] != '$' && !is_marks(word)) return false;
      at = after_blanks(input_, at + word.size());
    }
    return at > first && input_.at(at) == ')';
  }

  void open_variation() {
    if (input_.matches(0, draw_offer)) {
      keep_as_comment(draw_offer.size());
      return skip_variation();
    }
    if (lines_.has_move() && holds_marks()) return;
    words_.forget_number();
    if (!lines_.has_move()) {
      report_.refuse(ErrorCode::invalid_variation,
                     {"This variation follows no move that it could replace."});
      if (report_.salvage("The variation is skipped.")) skip_variation();
    } else if (lines_.depth() >= report_.limits().max_nesting) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"Variations are nested more than ", report_.limits().max_nesting,
                      " deep (PgnLimits::max_nesting)."});
    } else if (report_.admit_item()) {
      end_annotations(visitor_);
      if (!skip_request(visitor_) && visitor_.begin_variation() == PgnStep::read) {
        lines_.open_variation();
      } else {
        skip_variation();
      }
    }
  }

  void skip_variation() {
    if (scanner_.skip_to_depth(lines_.depth())) return;
    scanner_.next() == Part::control ? refuse_control_character(report_) : refuse_open_variation();
  }

  // After a fault in a variation, goes on behind that, if the options allow it.
  CHESSRULES_DETAIL_COLD bool salvage_variation() {
    if (lines_.depth() == 0 || !report_.salvage("The variation is cut short here.")) return false;
    words_.forget_number();
    if (scanner_.skip_to_depth(lines_.depth() - 1)) {
      lines_.close_variation();
      return true;
    }
    // The game ends before the variation does, so what was skipped may have been the main line.
    if (scanner_.next() != Part::control && !reported_open_variation_) {
      report_.warn(ErrorCode::invalid_variation,
                   {"The game ends in a variation that is not closed."});
    }
    while (lines_.depth() > 0) lines_.close_variation();
    return true;
  }

  void close_variation() {
    if (scanner_.depth() == lines_.depth()) return;  // It closes marks.
    words_.forget_number();
    if (!lines_.has_move()) {
      report_.warn(ErrorCode::invalid_variation,
                   {"This variation has no move, so only its comments",
                    lines_.has_waiting_glyphs() ? " and glyphs" : "", " are kept."});
    }
    lines_.close_variation();
  }

  TextInput& input_;
  Report& report_;
  Visitor& visitor_;
  LineFollower<P, Visitor>& lines_;
  TagFacts& tags_;
  MovetextScanner scanner_;
  Words<P, Visitor> words_;
  bool salvages_;
  bool reported_open_variation_ = false;
  bool cut_short_ = false;
  bool has_irregular_result_ = false;
  bool over_ = false;
};

}  // namespace chessrules::detail::pgn
