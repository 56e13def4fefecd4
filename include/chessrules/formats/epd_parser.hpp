/// @file
/// Reading one line of EPD.
#pragma once

#include "../notation/fen_reader.hpp"
#include "../text/numbers.hpp"
#include "epd.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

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

class Parser {
 public:
  Parser(std::string_view line, const FenPrefix& prefix, Strictness strictness)
      : in_(line), strictness_(strictness), setup_(prefix.position.to_setup()) {
    in_.skip(prefix.end);
    record_.position = prefix.position;
  }

  Result<EpdRecord> parse() {
    if (!strict()) {
      if (const auto read = read_fen_counters(); !read) return read.error();
    }
    for (in_.skip_spaces(); !in_.done(); in_.skip_spaces()) {
      if (!strict() && in_.take(';')) continue;
      if (const auto read = read_operation(); !read) return read.error();
    }
    const Result<Position> counted = Position::from_setup(setup_);
    if (!counted) return counted.error();
    record_.position = *counted;
    return std::move(record_);
  }

 private:
  [[nodiscard]] bool strict() const noexcept { return strictness_ == Strictness::strict; }

  static Error malformed(std::size_t at, std::initializer_list<Phrase> parts) noexcept {
    return Refusal(ErrorCode::invalid_epd_operation, parts).at(at);
  }

  std::string_view take_word() noexcept {
    const std::size_t start = in_.at();
    while (!in_.done() && in_.peek() != ';' && in_.peek() != '"' && !Scanner(in_).take_space()) {
      in_.skip();
    }
    return in_.since(start);
  }

  // Many files keep a FEN's counters.
  Result<void> read_fen_counters() noexcept {
    for (const std::string_view opcode : {"hmvc", "fmvn"}) {
      in_.skip_spaces();
      if (!is_decimal_digit(in_.peek())) break;
      const std::size_t start = in_.at();
      if (const auto set = set_counter(opcode, take_word(), start); !set) return set;
    }
    return {};
  }

  Result<void> set_counter(std::string_view opcode, std::string_view digits,
                           std::size_t at) noexcept {
    const int value = is_number(digits) ? parse_number<int>(digits).value_or(-1) : -1;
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
    EpdOperation operation{std::string(take_word())};
    const std::string_view opcode = operation.opcode;
    if (const auto good = check_opcode(opcode.empty() ? in_.rest() : opcode); !good) {
      return Refusal(good.error()).at(start);
    }
    if (!opcodes_.insert(operation.opcode).second) return Refusal(repeated(opcode)).at(start);
    if (record_.operations.size() == max_operations) {
      return Refusal(ErrorCode::limit_exceeded,
                     {"The line has more than ", max_operations, " operations."})
          .at(start);
    }
    if (const auto read = read_operands(operation); !read) return read;
    if (!in_.take(';') && strict()) {
      return malformed(in_.at(), {"In strict EPD, a semicolon ends each operation."});
    }
    if (opcode == "hmvc" || opcode == "fmvn") {
      if (operation.operands.size() != 1) return malformed(start, {opcode, " takes one number."});
      if (const auto set = set_counter(opcode, operation.operands[0], start); !set) return set;
    }
    record_.operations.push_back(std::move(operation));
    return {};
  }

  Result<void> read_operands(EpdOperation& operation) {
    Position position = record_.position;
    for (in_.skip_spaces(); !in_.done() && in_.peek() != ';'; in_.skip_spaces()) {
      const std::size_t start = in_.at();
      std::string text;
      if (in_.take('"')) {
        if (!take_string(text)) return malformed(start, {"This string has no closing quote."});
      } else if (takes_string(operation.opcode) && !strict()) {
        text = without_outer_blanks(in_.rest().substr(0, in_.rest().find(';')));
        in_.skip(text.size());
      } else {
        text = take_word();
      }
      if (takes_moves(operation.opcode)) {
        if (const auto read = read_moves(operation, position, text); !read) {
          return Refusal(read.error()).at(start);
        }
      } else {
        operation.operands.push_back(printable_line(text));
      }
    }
    return {};
  }

  // The standard has no escapes, but programs that need them use PGN's.
  bool take_string(std::string& text) {
    for (; !in_.done(); in_.skip()) {
      if (in_.take('"')) return true;
      if (in_.peek() == '\\' && (in_.peek(1) == '"' || in_.peek(1) == '\\')) in_.skip();
      text += in_.peek();
    }
    return false;
  }

  // A string may hold several moves. Commas, and check marks that stand apart, add nothing.
  Result<void> read_moves(EpdOperation& operation, Position& position,
                          std::string_view text) const {
    while (!text.empty()) {
      const std::string_view word = strict() ? text : text.substr(0, text.find_first_of(" ,"));
      text.remove_prefix(word.size() + (word.size() < text.size() ? 1 : 0));
      const bool is_mark = word == "+" || word == "++" || word == "#";
      if (word.empty() || (is_mark && !strict() && !operation.moves.empty())) continue;
      if (const auto added = add_move(operation, position, word, strictness_); !added) return added;
      operation.operands.push_back(printable_line(word));
    }
    return {};
  }

  Scanner in_;
  Strictness strictness_;
  Setup setup_;
  EpdRecord record_;
  std::unordered_set<std::string> opcodes_;
};

}  // namespace detail::epd

/// The position and operations of one EPD line, or the first thing wrong with it.
///
/// Unless `options` is strict, it also reads the loose dialect: a FEN's counters, extra or missing
/// semicolons, strings without quotes, and every notation that parse_san() takes. Any bytes are
/// safe to pass, and operands come out as UTF-8. A line with a control character, with more than
/// 65,536 bytes or with more than 256 operations is refused. For files, see EpdReader.
/// @snippet pgn.cpp epd
[[nodiscard]] inline Result<EpdRecord> parse_epd(std::string_view line, FenOptions options = {}) {
  if (line.size() > detail::epd::max_line_bytes) {
    return detail::Refusal(ErrorCode::text_too_long,
                           {"The line is longer than ", detail::epd::max_line_bytes, " bytes."})
        .at(detail::epd::max_line_bytes);
  }
  if (options.strictness != Strictness::strict) {
    // Some programs write the zero byte that ends their string.
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    if (line.ends_with('\0')) line.remove_suffix(1);
  }
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!detail::is_control(line[at])) continue;
    return detail::Refusal(ErrorCode::control_character,
                           {"There is a control character in ", detail::Quoted{line.substr(at, 8)},
                            ", so this is not EPD text."})
        .at(at);
  }
  const Result<detail::FenPrefix> prefix =
      detail::parse_fen_prefix(detail::epd::without_joined_counter(line), options);
  if (!prefix) return prefix.error();
  return detail::epd::Parser(line, *prefix, options.strictness).parse();
}

}  // namespace chessrules
