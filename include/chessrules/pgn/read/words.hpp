// Reads the words of a game's moves: move numbers, moves and glyphs.
#pragma once

#include "../../core/with_avx2.hpp"
#include "../../notation/san_reader.hpp"
#include "glyphs.hpp"
#include "lexer.hpp"
#include "line_follower.hpp"
#include "movetext_scanner.hpp"
#include "plain_tokens.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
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
        batch_(lines.batch()),
        first_number_(lines.position().fullmove_number()),
        english_(options.letters == PieceLetters{}) {}

  // Reads on while the text is PlainTokens. That is nearly all of most files, so it has a loop of
  // its own. It leaves whatever would bring a problem, and so moves the cursor only after a batch.
  void read_plain_moves(MovetextScanner& scanner) {
    if (!english_ || options_.strictness == Strictness::strict || !scanner.allows_fast_paths())
      return;
    if (numbers_other_side() || input_.byte_offset() < read_to_) return;
    with_avx2_if_there([this, &scanner](auto /*has_avx2*/) {
      while (read_batch(batch_, scanner)) {
      }
    });
  }

  // Reads the word of that length at the cursor, which may be several, as "e4!,e5" is; or refuses
  // the game.
  void read(std::size_t length) {
    const std::uint64_t end = input_.byte_offset() + length;
    while (!report_.refused() && lines_.is_wanted()) {
      const std::uint64_t start = (std::max)(input_.byte_offset(), read_to_);
      if (start >= end) return;
      input_.advance(static_cast<std::size_t>(start - input_.byte_offset()));
      read_start_of(input_.between(0, static_cast<std::size_t>(end - start)));
    }
  }

  // Whether a move number has come since the last move or parenthesis.
  [[nodiscard]] bool follows_number() const noexcept { return periods_.has_value(); }

  void forget_number() noexcept { periods_.reset(); }

  [[nodiscard]] bool has_numbers() const noexcept { return has_numbers_; }

 private:
  void read_start_of(std::string_view word) {
    if (word.size() > max_word_bytes) {
      report_.refuse(ErrorCode::limit_exceeded,
                     {"The word ", Quoted{word}, " is longer than ", max_word_bytes, " bytes."});
    } else if (const std::size_t stops = stops_length(word); stops > 0) {
      read_stops(word.substr(0, stops));
    } else if (word.front() == '$') {
      read_nag(word);
    } else if (is_decimal_digit(word.front()) && after_number(word) != word) {
      read_move_number(word);
    } else if (is_piece_letter(word)) {
      read_piece_letter(word.size());
    } else if (is_annotation(word) && !((word[0] == 'N' || word[0] == 'D') && follows_number())) {
      read_glyphs(word);
    } else if (const std::size_t remark = remark_length(word);
               remark > 0 && lines_.has_move() && is_annotation(word.substr(remark))) {
      input_.advance(remark);
    } else {
      read_move(word);
    }
  }

  // Says whether more may follow.
  CHESSRULES_DETAIL_INLINE bool read_batch(PlainTokens& batch, MovetextScanner& scanner) {
    LineFollower<P, Visitor>& lines = lines_;
    batch.scan(input_.lookahead(), (2 * static_cast<std::size_t>(right_number())) +
                                       index(lines.position().side_to_move()));
    if (batch.count == 0 || !lines.make_room(batch.count)) return false;
    const PlainToken* token = batch.tokens;
    for (const PlainToken* const end = token + batch.count; token != end && lines.is_wanted();
         ++token) {
      if (token->kind == PlainToken::Kind::plain_move) [[likely]] {
        const Move move = sole_move(lines.position(), token->san);
        if (move == Move{}) [[unlikely]]
          break;
        lines.play_in_room(move);
      } else if (token->kind == PlainToken::Kind::comment) {
        if (!report_.admit_plain_comment(token->size)) break;
        lines.comment(token->text());
      } else if (!read_other_word(token->text())) {
        break;
      }
    }
    if (token != batch.tokens) pass_tokens(batch.tokens, token, scanner);
    return token == std::end(batch.tokens);
  }

  // Takes note of those that were read, and moves the cursor past them.
  CHESSRULES_DETAIL_NOINLINE void pass_tokens(const PlainToken* first, const PlainToken* end,
                                              MovetextScanner& scanner) {
    report_.count_items(static_cast<std::size_t>(end - first));
    const auto is_move = [](const PlainToken& read) {
      return read.kind != PlainToken::Kind::comment;
    };
    if (follows_number() && std::any_of(first, end, is_move)) forget_number();
    for (const PlainToken* read = first; read != end && !scanner.knows_enough_moves(); ++read)
      scanner.count_plain_token(is_move(*read) ? 1 : 0);
    // Between the tokens, only a number has a period.
    const char* gap = input_.lookahead().address();
    for (const PlainToken* read = first; read != end && !has_numbers_; gap = read++->end())
      has_numbers_ = std::find(gap, read->first, '.') != read->first;
    input_.advance(static_cast<std::size_t>(end[-1].end() - input_.lookahead().address()));
  }

  // Reads `word` if it is a move that takes no thought, with or without one of the marks "!" to
  // "?!".
  CHESSRULES_DETAIL_NOINLINE bool read_other_word(std::string_view word) {
    const std::optional<Glyph> mark = trailing_judgement(word);
    const Move move =
        quick_san(lines_.position(), word.substr(0, word.size() - (mark ? mark->length : 0)));
    if (move == Move{}) return false;
    lines_.play_in_room(move);
    if (mark) lines_.annotate(mark->number);
    return true;
  }

  // Whether `text` is glyphs' symbols, or a full stop or comma, or the one and then the other.
  static constexpr bool is_annotation(std::string_view text) noexcept {
    text.remove_prefix(glyphs_length(text));
    return text.empty() || stops_length(text) > 0;
  }

  [[nodiscard]] int right_number() const noexcept {
    return lines_.position().fullmove_number() - skipped_numbers_;
  }

  void read_move_number(std::string_view word) {
    const std::string digits(word.substr(0, digits_length(word)));
    const std::string_view rest = word.substr(digits.size());
    if (!rest.empty() && stops_length(rest) == 0 && !looks_like_move(rest)) {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word}, " is not a move, a move number or a result."});
      return;
    }
    const int number = number_named(digits, max_move_counter + 1);
    periods_ = 0;
    if (starts_variation() && !white_moves() && number == right_number() + 1) {
      const std::size_t size = word.size() - after_number(word).size();
      const std::string move(word_at(input_, after_blanks(input_, size)));
      // The number settles only which side plays a move that either could.
      if (leading_move(lines_.position(), move).move) start_as_reply(move);
    }
    // An exercise is numbered from 1, whatever its FEN says.
    if (!has_numbers_ && number == right_number() - first_number_ + 1) {
      skipped_numbers_ = first_number_ - 1;
    }
    if (number != right_number() && !warned_of_number_) {
      warned_of_number_ = true;
      report_.warn(ErrorCode::wrong_move_number,
                   {"This is move ", right_number(), ", not ", Quoted{digits},
                    ", so the game's move numbers are ignored."});
    }
    has_numbers_ = true;
    input_.advance(digits.size());
  }

  [[nodiscard]] bool starts_variation() const noexcept {
    return lines_.depth() > 0 && !lines_.has_move();
  }

  [[nodiscard]] bool white_moves() const noexcept {
    return lines_.position().side_to_move() == Color::white;
  }

  // Before a line's first move, periods stand for a number: "(... Nf6)".
  void read_stops(std::string_view stops) {
    if (!periods_ && !lines_.has_move()) periods_ = 0;
    if (periods_) *periods_ += is_ascii(stops[0]) ? std::count(stops.begin(), stops.end(), '.') : 3;
    input_.advance(stops.size());
  }

  // People number a variation's first move as the other side's to show a reply to the last move,
  // and not another move in its place. Says whether `word` is such a reply.
  CHESSRULES_DETAIL_COLD bool start_as_reply(std::string_view word) {
    if (warned_of_number_ || !leading_move(lines_.after_replaced_move(), word).move) return false;
    report_.warn(ErrorCode::invalid_variation,
                 {"This variation answers the move before it, which is put at its start."});
    lines_.repeat_replaced_move();
    return true;
  }

  // Whether the number's periods are those of the side that is not to move. But for at the start of
  // a variation, one period often serves for Black too.
  [[nodiscard]] bool numbers_other_side() const noexcept {
    return white_moves() ? periods_ > 1 : periods_ == 1 && starts_variation();
  }

  void follow_number(std::string_view word) {
    const bool is_other_sides = numbers_other_side();
    forget_number();
    if (!is_other_sides) return;
    if (white_moves() && starts_variation() && start_as_reply(word)) return;
    if (warned_of_number_ || !leading_move(lines_.position(), word).move) return;
    report_.warn(ErrorCode::wrong_move_number,
                 {lines_.position().side_to_move(), " is to play move ", right_number(),
                  " here, whatever the number says."});
  }

  void read_nag(std::string_view word) {
    const std::string_view digits = word.substr(1, digits_length(word.substr(1)));
    const int number = number_named(digits, UINT8_MAX);
    if (digits.empty() || number > UINT8_MAX) {
      report_.refuse(ErrorCode::unexpected_token,
                     {Quoted{word}, " is not an annotation glyph, which runs from $0 to $255."});
      return;
    }
    lines_.annotate(static_cast<std::uint8_t>(number));
    input_.advance(1 + digits.size());
  }

  // Gives the length of the symbols that `word` starts with.
  std::size_t annotate(std::string_view word) {
    std::size_t length = 0;
    while (const std::optional<Glyph> glyph = leading_glyph(word.substr(length))) {
      lines_.annotate(glyph->number);
      length += glyph->length;
    }
    return length;
  }

  void read_glyphs(std::string_view word) { input_.advance(annotate(word)); }

  // A move, and the length of its text. Annotations that are joined to it are left for read().
  struct LeadingMove {
    Result<Move> move;  // Move{} for a null move.
    std::size_t length;
  };

  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Result<Move> move_named(const P& position,
                                                                   std::string_view text) const {
    if (is_null_move(text)) return Move{};
    return read_san(position, text, options_);
  }

  // The shortest start of `word` that is a legal move and leaves only annotations: "Nf3!", "e4+=",
  // "Bf4N", but all of "e8N". Failing that, the likeliest fault.
  [[nodiscard]] LeadingMove leading_move(const P& position, std::string_view word) const {
    constexpr std::size_t shortest_move = 2;
    std::optional<LeadingMove> failure;
    for (std::size_t length = shortest_move; length < word.size() && length <= longest_san;
         ++length) {
      const std::string_view rest = word.substr(length);
      if (token_table.is_plain(rest[0]) && rest[0] != '+' && rest[0] != '.' && rest[0] != 'N')
        continue;
      if (rest.starts_with("=N") || rest.starts_with("=D") || rest[0] == 'D' ||
          !is_annotation(rest))
        continue;
      const Result<Move> move = move_named(position, word.substr(0, length));
      if (move) return {move, length};
      const ErrorCode cause = move.error().code();
      if (!failure || (failure->move.error().code() == ErrorCode::san_syntax &&
                       cause != ErrorCode::san_syntax)) {
        failure.emplace(LeadingMove{move, length});
      }
    }
    const Result<Move> move = move_named(position, word);
    if (move || !failure) return {move, word.size()};
    const bool tells_more = failure->move.error().code() == ErrorCode::san_syntax &&
                            move.error().code() != ErrorCode::san_syntax;
    return tells_more ? LeadingMove{move, word.size()} : *failure;
  }

  void read_move(std::string_view word) {
    // "With the idea" stands before its move.
    constexpr std::uint8_t idea = 140;
    const std::optional<Glyph> prefix = leading_glyph(word);
    const std::size_t start = prefix && prefix->number == idea ? prefix->length : 0;
    word.remove_prefix(start);
    follow_number(word);
    if (report_.refused() || !lines_.is_wanted()) return;
    const LeadingMove found = leading_move(lines_.position(), word);
    if (!found.move) return refuse_move(word.substr(0, found.length), found.move.error());
    lines_.play(*found.move);
    if (report_.refused()) return;
    input_.advance(start + found.length);
    if (start != 0) lines_.annotate(idea);
    // Now, while it is known that an "N" among them is joined to this move.
    read_glyphs(word.substr(found.length));
  }

  [[nodiscard]] bool is_piece_letter(std::string_view word) const noexcept {
    Scanner in(word);
    const bool lower_case = word[0] != ascii_upper(word[0]);
    return word.size() <= longest_letter && !lower_case && take_piece(in, options_.letters) &&
           in.done();
  }

  // Joins a piece letter to the rest of its move: "N f3". But "N" is also the mark of a novelty,
  // after which "f3" would be a pawn's move.
  CHESSRULES_DETAIL_COLD void read_piece_letter(std::size_t length) {
    std::size_t rest_start = after_blanks(input_, length);
    const bool has_capture_mark = word_at(input_, rest_start) == "x";
    if (has_capture_mark) rest_start = after_blanks(input_, rest_start + 1);
    const std::string rest(word_at(input_, rest_start));
    const std::string_view letter = input_.between(0, length);
    const std::string joined = std::string(letter) + rest;
    const bool may_be_glyph =
        is_annotation(letter) && lines_.has_move() && !follows_number() && !has_capture_mark;
    if (!looks_like_move(rest) ||
        !(is_file_letter(rest[0]) || is_rank_digit(rest[0]) || rest[0] == 'x') ||
        (may_be_glyph && is_decimal_digit(rest[0]))) {
      return is_annotation(letter) && !follows_number() ? read_glyphs(letter) : read_move(letter);
    }
    follow_number(joined);
    if (report_.refused() || !lines_.is_wanted()) return;
    const LeadingMove by_piece = leading_move(lines_.position(), joined);
    if (may_be_glyph && !has_spaced_letters_) {
      if (!by_piece.move) return read_glyphs(letter);
      if (letter == "N" && leading_move(lines_.position(), rest).move) {
        return refuse_move(std::string(letter) + ' ' + rest,
                           Refusal(ErrorCode::san_ambiguous,
                                   {"This could be a knight's move, or the mark of a novelty and "
                                    "then a pawn's move."}));
      }
    }
    if (!by_piece.move) return refuse_move(joined, by_piece.move.error());
    if (options_.strictness == Strictness::strict) return read_move(letter);
    has_spaced_letters_ = true;
    report_.warn(ErrorCode::unexpected_token,
                 {"This piece letter stands apart from its move, which is read as ",
                  Quoted{std::string_view(joined).substr(0, by_piece.length)}, "."});
    lines_.play(*by_piece.move);
    if (report_.refused()) return;
    const std::size_t used =
        by_piece.length + annotate(std::string_view(joined).substr(by_piece.length));
    read_to_ = input_.byte_offset() + rest_start + used - length;
  }

  CHESSRULES_DETAIL_COLD void refuse_move(std::string_view text, const Error& cause) {
    const P& position = lines_.position();
    const char* const dots = white_moves() ? ". " : "... ";
    // This message quotes the text and names other languages already.
    if (cause.code() == ErrorCode::san_syntax) {
      return report_.refuse(reworded(cause, {"Move ", right_number(), dots}));
    }
    const Error hinted = with_language_hint(cause, text, [&](const PieceLetters& letters) {
      return letters != options_.letters && is_legal_san(position, text, letters) &&
             cause.code() != ErrorCode::san_not_canonical;
    });
    report_.refuse(reworded(hinted, {"Move ", right_number(), dots, Quoted{text}, ": "}));
  }

  static constexpr std::size_t longest_letter = 8;

  TextInput& input_;
  Report& report_;
  LineFollower<P, Visitor>& lines_;
  const SanOptions& options_;
  PlainTokens& batch_;
  int first_number_;
  int skipped_numbers_ = 0;                // Those before the FEN's, in an exercise.
  std::optional<std::ptrdiff_t> periods_;  // After the number of the move to come, if it has one.
  std::uint64_t read_to_ = 0;              // The end of a move that was read from its piece letter.
  bool english_;
  bool has_numbers_ = false;
  bool has_spaced_letters_ = false;
  bool warned_of_number_ = false;
};

}  // namespace chessrules::detail::pgn
