/// @file
/// Reading one line of EPD.
#pragma once

#include "../notation/fen/reader.hpp"
#include "../text/numbers.hpp"
#include "epd.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules {

namespace detail::epd {

// Some files run a counter into an empty en passant field: "w - -1 12". This cuts such a line
// there.
constexpr std::string_view without_joined_counter(std::string_view line) noexcept {
  Scanner in(line);
  for (int field = 0; field < 3; ++field) {
    in.skip_spaces();
    while (!in.done() && !in.take_space()) in.skip();
  }
  in.skip_spaces();
  return in.take('-') && is_decimal_digit(in.peek()) ? in.since(0) : line;
}

// Whether a quote may stand elsewhere than at the two ends of an operand.
enum class StrayQuotes : std::uint8_t { refused, allowed };

template <PositionKind P>
class Parser {
 public:
  Parser(std::string_view line, const FenPrefix<P>& prefix, Strictness strictness, Escapes escapes,
         StrayQuotes stray_quotes)
      : in_(line),
        strictness_(strictness),
        escapes_(escapes),
        stray_quotes_(stray_quotes),
        setup_(prefix.position.to_setup()) {
    in_.skip(prefix.end);
    record_.position = prefix.position;
  }

  Result<BasicEpdRecord<P>> parse() {
    if (!strict()) {
      if (const auto read = read_fen_counters(); !read) return read.error();
    }
    for (in_.skip_spaces(); !in_.done(); in_.skip_spaces()) {
      if (!strict() && in_.take(';')) continue;
      if (const auto read = read_operation(); !read) return read.error();
    }
    if (const auto named = name_remarks(); !named) return named.error();
    const Result<P> counted = P::from_setup(setup_);
    if (!counted) return counted.error();
    record_.position = *counted;
    return std::move(record_);
  }

 private:
  [[nodiscard]] bool strict() const noexcept { return strictness_ == Strictness::strict; }

  static Error malformed(std::size_t at, std::initializer_list<Phrase> parts) noexcept {
    return Refusal(ErrorCode::invalid_epd_operation, parts).at(at);
  }

  static std::string_view take_word(Scanner& in) noexcept {
    const std::size_t start = in.at();
    while (!in.done() && in.peek() != ';' && in.peek() != '"' && !Scanner(in).take_space()) {
      in.skip();
    }
    return in.since(start);
  }

  // Takes an opcode, and in the loose dialect any sign that joins it to its operands: `id="33"`,
  // "v = -404", "PV: e2e4". A string with no quotes may start with a sign that stands apart.
  std::string_view take_opcode(Scanner& in) const noexcept {
    Scanner ahead = in;
    while (is_name_letter(ahead.peek())) ahead.skip();
    const std::string_view name = ahead.since(in.at());
    const bool is_joined = ahead.take_any({"=", ":"});
    ahead.skip_spaces();
    const bool is_apart = !is_joined && ahead.take('=');
    ahead.skip_spaces();
    const bool has_sign =
        is_joined || (is_apart && (ahead.peek() == '"' || !takes(name, Operand::string)));
    if (strict() || !has_sign) return take_word(in);
    in = ahead;
    return name;
  }

  // A word, with the piece of a promotion if that stands apart: "f8 = Q".
  static std::string_view take_move(Scanner& in) noexcept {
    const std::size_t start = in.at();
    const std::string_view word = take_word(in);
    Scanner ahead = in;
    ahead.skip_spaces();
    const bool has_sign = ahead.take('=') || word.ends_with('=');
    ahead.skip_spaces();
    const std::string_view piece = take_word(ahead);
    if ((has_sign || word.ends_with('1') || word.ends_with('8')) && !piece.empty() &&
        type_named(piece[0]) && is_marks(piece.substr(1)))
      in = ahead;
    return in.since(start);
  }

  // Marks of check, en passant or merit, which add nothing to a move.
  static bool is_marks(std::string_view word) noexcept {
    Scanner in(word);
    in.take_any({"e.p.", "ep"});
    return in.rest().find_first_not_of("+#!?(),") == std::string_view::npos;
  }

  // Many files keep a FEN's counters.
  Result<void> read_fen_counters() noexcept {
    for (const std::string_view opcode : {"hmvc", "fmvn"}) {
      in_.skip_spaces();
      if (!is_decimal_digit(in_.peek())) break;
      const std::size_t start = in_.at();
      if (const auto set = set_counter(opcode, take_word(in_), start); !set) return set;
    }
    return {};
  }

  Result<void> set_counter(std::string_view opcode, std::string_view digits,
                           std::size_t at) noexcept {
    const std::string_view unsigned_digits = digits.substr(digits.starts_with('+') ? 1 : 0);
    const int value =
        is_number(unsigned_digits) ? parse_number<int>(unsigned_digits).value_or(-1) : -1;
    if (value < 0 || value > max_move_counter) {
      return Refusal(
                 ErrorCode::counter_out_of_range,
                 {"The counter ", Quoted{digits}, " is not a number up to ", max_move_counter, "."})
          .at(at);
    }
    if (opcode == "hmvc") {
      setup_.halfmove_clock = value;
    } else {
      setup_.fullmove_number = value == 0 && !strict() ? 1 : value;
    }
    return {};
  }

  Result<void> read_operation() {
    const std::size_t start = in_.at();
    Scanner ahead = in_;
    EpdOperation operation{std::string(take_opcode(ahead))};
    const std::string_view opcode = operation.opcode;
    const Result<void> good = check_opcode(opcode.empty() ? in_.rest() : opcode);
    if (!good && !strict() && without_outer_spaces(in_.since(0)).ends_with(';'))
      return read_remark();
    if (!good) return Refusal(good.error()).at(start);
    in_ = ahead;
    has_sign_ = in_.at() > start + opcode.size();
    if (record_.find(opcode) != nullptr) return Refusal(repeated(opcode)).at(start);
    if (record_.operations.size() == max_operations) {
      return Refusal(ErrorCode::limit_exceeded,
                     {"The line has more than ", max_operations, " operations."})
          .at(start);
    }
    const std::optional<Signature> signature = signature_of(opcode);
    if (const auto read = read_operands(operation, signature); !read) return read;
    if (!in_.take(';') && strict()) return missing_semicolon();
    const std::size_t count = operation.operands.size();
    if (strict() && signature && (count < signature->least || count > signature->most)) {
      return wrong_operands(start, opcode);
    }
    if (opcode == "hmvc" || opcode == "fmvn") {
      if (operation.operands.size() != 1) return wrong_operands(start, opcode);
      if (const auto set = set_counter(opcode, operation.operands[0], start); !set) return set;
    }
    record_.operations.push_back(std::move(operation));
    return {};
  }

  // Text after a semicolon that is no operation, such as the time "00:00", becomes a comment.
  Result<void> read_remark() {
    remarks_.push_back({record_.operations.size(), in_.at()});
    has_sign_ = false;
    return read_operands(record_.operations.emplace_back(), signature_of("c0"));
  }

  // Only at the line's end is it known which of c0 to c9 are free.
  Result<void> name_remarks() {
    std::string opcode = "c0";
    for (const Remark& remark : remarks_) {
      while (record_.find(opcode) != nullptr) ++opcode[1];
      if (opcode[1] > '9' || record_.operations.size() > max_operations)
        return malformed(remark.at, {"This is no operation, and no comment is free to hold it."});
      record_.operations[remark.place].opcode = opcode;
    }
    return {};
  }

  [[nodiscard]] Error missing_semicolon() const noexcept {
    return malformed(in_.at(), {"In strict EPD, a semicolon ends each operation."});
  }

  static Error wrong_operands(std::size_t at, std::string_view opcode) noexcept {
    return malformed(at, {opcode, " takes ", signature_of(opcode)->wanted, "."});
  }

  // Whether a standard opcode is here with an operand of its own kind after it, which neither prose
  // nor another operation's operands would have.
  [[nodiscard]] bool is_sure_operation(Scanner in) const {
    const std::optional<Signature> signature = signature_of(take_opcode(in));
    if (!signature) return false;
    in.skip_spaces();
    const bool quoted = in.take('"');
    if (signature->operand == Operand::string) return quoted;
    const std::string_view word = take_word(in);
    if (signature->operand == Operand::integer) return is_integer(word);
    if (signature->operand != Operand::move || word.empty()) return false;
    if (!strict() && is_mate_length(word)) return true;
    const Result<Move> move = parse_san(record_.position, word.substr(0, word.find(',')));
    return move || move.error().code() != ErrorCode::san_syntax;
  }

  // Whether the next operation starts here, though no semicolon has ended this one.
  [[nodiscard]] bool next_operation_starts(const EpdOperation& operation,
                                           const std::optional<Signature>& signature) const {
    if (operation.opcode == "noop" || (strict() && !signature)) return false;
    if (is_sure_operation(in_)) return true;
    Scanner ahead = in_;
    const std::string_view word = take_opcode(ahead);
    // "v=-404" starts one, but "f8=Q" does not.
    const bool is_setting = in_.peek(word.size()) == '=' && check_opcode(word) &&
                            !word.ends_with('1') && !word.ends_with('8');
    if (is_setting && (has_sign_ || takes(operation.opcode, Operand::move)))
      return !operation.operands.empty();
    if (!signature) return false;
    const bool is_full = operation.operands.size() >= signature->most;
    if (signature->operand == Operand::move) {
      // "c4" is an opcode too.
      return signature_of(word) && !Scanner(word).take('c');
    }
    // A word that is joined to a string's quote is more of that string.
    return is_full && check_opcode(word) && !in_.since(0).ends_with('"');
  }

  static bool is_integer(std::string_view text) noexcept {
    return is_number(text.substr(text.starts_with('+') || text.starts_with('-') ? 1 : 0));
  }

  Result<void> read_operands(EpdOperation& operation, const std::optional<Signature>& signature) {
    const Operand kind = signature ? signature->operand : Operand::anything;
    P position = record_.position;
    for (in_.skip_spaces(); !in_.done() && in_.peek() != ';'; in_.skip_spaces()) {
      if (next_operation_starts(operation, signature)) break;
      const std::size_t start = in_.at();
      const bool quoted = in_.take('"');
      std::string text;
      if (!quoted) {
        text = take_unquoted(signature);
      } else if (!take_string(text)) {
        return malformed(start, {"This string has no closing quote."});
      }
      const bool stray_quote =
          quoted ? !at_separator() : in_.peek() == '"' || text.find('"') != std::string::npos;
      if (stray_quote && stray_quotes_ == StrayQuotes::refused) {
        return malformed(start, {"This operand has a quote inside it."});
      }
      if (strict() && ((kind == Operand::string && !quoted) ||
                       (kind == Operand::integer && (quoted || !is_integer(text))))) {
        return wrong_operands(start, operation.opcode);
      }
      if (kind != Operand::move) {
        operation.operands.push_back(printable_line(text));
      } else if (const auto read = read_moves(operation, position, text); !read) {
        return Refusal(read.error()).at(start);
      }
    }
    return {};
  }

  std::string_view take_unquoted(const std::optional<Signature>& signature) {
    if (strict() || !signature) return take_word(in_);
    if (signature->operand == Operand::move) return take_move(in_);
    return signature->operand == Operand::string && signature->most == 1 ? take_prose()
                                                                         : take_word(in_);
  }

  [[nodiscard]] bool at_separator() const noexcept {
    return in_.done() || in_.peek() == ';' || Scanner(in_).take_space();
  }

  // A string without quotes, up to a semicolon or the next operation.
  std::string_view take_prose() {
    const std::size_t start = in_.at();
    while (!in_.done() && in_.peek() != ';') {
      if (!in_.take_space()) {
        in_.skip();
      } else if (is_sure_operation(in_)) {
        break;
      }
    }
    return without_outer_spaces(in_.since(start));
  }

  bool take_string(std::string& text) {
    for (; !in_.done(); in_.skip()) {
      if (in_.take('"')) return true;
      if (escapes_ == Escapes::backslash && in_.peek() == '\\' &&
          (in_.peek(1) == '"' || in_.peek(1) == '\\')) {
        in_.skip();
      }
      text += in_.peek();
    }
    return false;
  }

  // A string may hold several moves. Commas, and marks that stand apart, add nothing.
  Result<void> read_moves(EpdOperation& operation, P& position, std::string text) const {
    if (!strict()) std::replace(text.begin(), text.end(), ',', ' ');
    for (Scanner in(text); !in.done();) {
      std::string word{strict() ? in.rest() : take_move(in)};
      if (word.empty() && in.take_space()) continue;
      if (word.empty() || strict()) {
        word = in.rest();
        in.skip(word.size());
      } else {
        std::erase(word, ' ');
        if (is_marks(word) && !operation.operands.empty()) continue;
      }
      if (const auto added = add_move(operation, position, word, strictness_); !added) return added;
      operation.operands.push_back(printable_line(word));
    }
    return {};
  }

  struct Remark {
    std::size_t place;  // Among the operations.
    std::size_t at;
  };

  Scanner in_;
  Strictness strictness_;
  Escapes escapes_;
  StrayQuotes stray_quotes_;
  SetupOf<P> setup_;
  BasicEpdRecord<P> record_;
  std::vector<Remark> remarks_;
  bool has_sign_ = false;  // After the last opcode.
};

// A backslash before a quote may escape it, or end a string such as "C:\". The reading in which
// every quote has its place is taken.
template <PositionKind P>
Result<BasicEpdRecord<P>> parse_operations(std::string_view line, const FenPrefix<P>& prefix,
                                           Strictness strictness) {
  const auto parse = [&](Escapes escapes, StrayQuotes stray_quotes) {
    return Parser<P>(line, prefix, strictness, escapes, stray_quotes).parse();
  };
  const bool strict = strictness == Strictness::strict;
  if (line.find("\\\"") != std::string_view::npos) {
    for (const Escapes escapes : {Escapes::backslash, Escapes::none}) {
      if (Result<BasicEpdRecord<P>> record = parse(escapes, StrayQuotes::refused)) return record;
    }
  }
  return strict ? parse(Escapes::none, StrayQuotes::refused)
                : parse(Escapes::backslash, StrayQuotes::allowed);
}

template <PositionKind P>
Result<BasicEpdRecord<P>> parse_line(ChessVariant variant, std::string_view line,
                                     FenOptions options) {
  if (line.size() > max_line_bytes) {
    return Refusal(ErrorCode::text_too_long,
                   {"The line is longer than ", max_line_bytes, " bytes."})
        .at(max_line_bytes);
  }
  if (options.strictness != Strictness::strict) {
    // Some programs write the zero byte that ends their string.
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    if (line.ends_with('\0')) line.remove_suffix(1);
  }
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_control(line[at])) continue;
    return Refusal(ErrorCode::control_character,
                   {"There is a control character in ", Quoted{line.substr(at, 8)},
                    ", so this is not EPD text."})
        .at(at);
  }
  const Result<FenPrefix<P>> prefix =
      parse_fen_prefix<P>(variant, without_joined_counter(line), options);
  if (!prefix) return prefix.error();
  return parse_operations(line, *prefix, options.strictness);
}

}  // namespace detail::epd

/// The position and operations of one EPD line, or the first thing wrong with it. The line is
/// one of standard chess or Chess960, whatever kind of position `P` holds it.
///
/// A strict reader holds each of the standard's opcodes to the number and kind of its operands. Any
/// other reader also takes the loose forms of older test suites: a FEN's two counters, strings
/// without quotes, `v=-404`, `PV: e2e4`, and a zero byte at the line's end. Moves may be in any
/// notation that parse_san() takes, separated by commas, or written like `bm f8 = Q + ?`. `bm #3`
/// keeps its operand and gives no move.
///
/// In the loose forms, stray text after a semicolon, such as `00:00`, becomes the first unused
/// comment of `c0` to `c9`. Semicolons may be extra or missing: an operation also ends once it has
/// all its operands, or at a standard opcode that a fitting operand follows.
///
/// Any bytes are safe to pass, and operands keep their bytes. A line with a control character, with
/// more than 65,536 bytes or with more than 256 operations is refused. For files, see EpdReader.
/// @snippet pgn.cpp epd
template <PositionKind P = Position>
[[nodiscard]] Result<BasicEpdRecord<P>> parse_epd(std::string_view line, FenOptions options = {}) {
  return detail::epd::parse_line<P>(ChessVariant::standard, line, options);
}

}  // namespace chessrules
