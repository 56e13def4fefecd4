// Reads the words of a game's moves: move numbers, moves and glyphs.
#pragma once

#include "../../notation/san_reader.hpp"
#include "../../text/numbers.hpp"
#include "between_games.hpp"
#include "glyphs.hpp"
#include "line_follower.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail::pgn {

template <PositionKind P, class Visitor>
class Words {
 public:
  Words(TextInput& input, Report& report, LineFollower<P, Visitor>& lines,
        const SanOptions& options) noexcept
      : input_(input),
        report_(report),
        lines_(lines),
        options_(options),
        english_(options.letters == PieceLetters{}) {}

  // Reads on while the text is right move numbers and plain moves, each followed by a space or a
  // line end. That is nearly all of most files, so it has a loop of its own.
  void read_plain_moves() {
    if (!english_ || options_.strictness == Strictness::strict) return;
    Lookahead ahead = input_.lookahead();
    ahead.take_while(is_separator);
    for (;;) {
      if (is_decimal_digit(ahead.peek()) && !take_move_number(ahead)) return;
      const Lookahead start = ahead;
      const std::string_view word = ahead.take_short_word();
      if (!ahead.take_if(is_separator)) return;
      const Move move = quick_san(lines_.position(), word);
      if (move == Move{}) return;
      input_.advance_to(start);
      if (!lines_.play(move)) return;
      input_.advance(word.size());
    }
  }

  // Reads the start of `word`, which lies at the cursor, and passes it; or refuses the game.
  void read(std::string_view word) {
    if (word.size() > max_word_bytes) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"The word ", Quoted{word}, " is longer than ", max_word_bytes, " bytes."});
    } else if (const std::size_t dots = dots_length(word); dots > 0) {
      input_.advance(dots);
    } else if (word.front() == '$') {
      read_nag(word);
    } else if (is_decimal_digit(word.front()) && !word.starts_with("0-0") && !is_null_move(word) &&
               !word.starts_with("0\xe2\x80\x93")) {
      read_move_number(word);
    } else if (is_glyphs(word)) {
      read_glyphs(word);
    } else if (lines_.has_move() && is_remark_on_move(word)) {
      input_.advance(word.size());
    } else {
      read_move(word);
    }
  }

 private:
  static constexpr bool is_separator(char letter) noexcept {
    return letter == ' ' || letter == '\n';
  }

  // What may stand apart from its move, and adds nothing to it.
  static constexpr bool is_remark_on_move(std::string_view word) noexcept {
    if (word.starts_with("e.p") || word.starts_with("ep")) {
      word.remove_prefix(word[1] == '.' ? 3 : 2);
      if (word.starts_with('.')) word.remove_prefix(1);
    }
    return word.empty() || word == "+" || word == "++" || word == "#";
  }

  // Takes the number, its periods and a separator, and says whether it is the plain, right number.
  [[nodiscard]] bool take_move_number(Lookahead& ahead) const noexcept {
    // Summing the digits as they pass is faster than std::from_chars on them afterwards.
    unsigned number = 0;
    const std::string_view digits = ahead.take_while(is_decimal_digit, [&number](char digit) {
      number = (number * 10) + static_cast<unsigned>(digit - '0');
    });
    const auto right = static_cast<unsigned>(lines_.position().fullmove_number());
    if (number != right || ahead.peek() != '.') return false;
    const std::string_view dots = ahead.take_while([](char letter) { return letter == '.'; });
    ahead.take_if(is_separator);
    return digits.size() + dots.size() <= 8;  // A longer number may have wrapped around.
  }

  void read_move_number(std::string_view word) {
    const std::string_view digits = word.substr(0, digits_length(word));
    const std::string_view rest = word.substr(digits.size());
    if (!rest.empty() && dots_length(rest) == 0 && !looks_like_move(rest)) {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word}, " is not a move, a move number or a result."});
      return;
    }
    const int right = lines_.position().fullmove_number();
    if (parse_number<int>(digits) != right && !warned_of_number_) {
      warned_of_number_ = true;
      report_.warn(ErrorCode::wrong_move_number, {"This is move ", right, ", not ", Quoted{digits},
                                                  ", so the game's move numbers are ignored."});
    }
    input_.advance(digits.size());
  }

  void read_nag(std::string_view word) {
    const std::string_view digits = word.substr(1, digits_length(word.substr(1)));
    const std::optional<std::uint8_t> number = parse_number<std::uint8_t>(digits);
    if (!number) {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word}, " is not an annotation glyph, which runs from $0 to $255."});
      return;
    }
    lines_.annotate(*number);
    input_.advance(1 + digits.size());
  }

  void read_glyphs(std::string_view word) {
    while (const std::optional<Glyph> glyph = leading_glyph(word)) {
      lines_.annotate(glyph->number);
      word.remove_prefix(glyph->symbol.size());
      input_.advance(glyph->symbol.size());
    }
  }

  // Glyphs may be joined to their move: "Nf3!", "e4+=", "Qh5++-". They are left for read().
  static constexpr std::size_t length_without_glyphs(std::string_view word) noexcept {
    constexpr std::size_t shortest_move = 2;
    for (std::size_t length = shortest_move; length < word.size(); ++length) {
      if (!is_letter(word[length]) && !is_decimal_digit(word[length]) &&
          is_glyphs(word.substr(length))) {
        return length;
      }
    }
    return word.size();
  }

  void read_move(std::string_view word) {
    const std::string_view text = word.substr(0, length_without_glyphs(word));
    if (is_null_move(text)) {
      lines_.pass();
    } else if (const Result<Move> move = read_san(lines_.position(), text, options_)) {
      lines_.play(*move);
    } else {
      refuse_move(text, move.error());
    }
    if (!report_.refused()) input_.advance(text.size());
  }

  CHESSRULES_DETAIL_COLD void refuse_move(std::string_view text, const Error& cause) {
    const P& position = lines_.position();
    const char* const dots = position.side_to_move() == Color::white ? ". " : "... ";
    if (cause.code() == ErrorCode::san_syntax) {  // Its message quotes the text.
      report_.refuse(reworded(cause, {"Move ", position.fullmove_number(), dots}));
    } else {
      report_.refuse(
          reworded(cause, {"Move ", position.fullmove_number(), dots, Quoted{text}, ": "}));
    }
  }

  TextInput& input_;
  Report& report_;
  LineFollower<P, Visitor>& lines_;
  const SanOptions& options_;
  bool english_;
  bool warned_of_number_ = false;
};

}  // namespace chessrules::detail::pgn
