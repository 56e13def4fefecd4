/// @file
/// Reading a file of EPD.
#pragma once

#include "../text/input.hpp"
#include "epd_parser.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules {

/// Reads the records of an EPD file in turn, in constant memory.
///
/// Operands keep the file's bytes unless an encoding is named, but UTF-16 becomes UTF-8. Any line
/// ends will do. It passes over blank lines and those that start with `#`, `%`, `;` or `//`. A bad
/// line never costs the next one.
/// @snippet pgn.cpp epd_reader
template <PositionKind P>
class BasicEpdReader {
 public:
  /// Reads from `stream`, which must outlive the reader and is best opened in binary mode.
  template <class Traits>
  explicit BasicEpdReader(std::basic_istream<char, Traits>& stream, FenOptions options = {},
                          ChessFileEncoding encoding = ChessFileEncoding::bytes)
      : input_(stream, detail::Utf16::converted), options_(options), encoding_(encoding) {}

  /// Reads from `text`, which must outlive the reader.
  explicit BasicEpdReader(std::string_view text CHESSRULES_DETAIL_LIFETIMEBOUND,
                          FenOptions options = {},
                          ChessFileEncoding encoding = ChessFileEncoding::bytes)
      : input_(text, detail::Utf16::converted), options_(options), encoding_(encoding) {}

  /// Reads from a temporary `std::string`, which the reader keeps.
  template <std::same_as<std::string> Text>
  explicit BasicEpdReader(Text&& text, FenOptions options = {},
                          ChessFileEncoding encoding = ChessFileEncoding::bytes)
      : input_(std::forward<Text>(text), detail::Utf16::converted),
        options_(options),
        encoding_(encoding) {}

  /// Reads positions of `variant`, from what any other constructor takes.
  /// @snippet variants.cpp epd
  template <class Input>
    requires PlaysVariants<P>
  BasicEpdReader(ChessVariant variant, Input&& input, FenOptions options = {},
                 ChessFileEncoding encoding = ChessFileEncoding::bytes)
      : BasicEpdReader(std::forward<Input>(input), options, encoding) {
    variant_ = variant;
  }

  /// What parse_epd() makes of the next line; none after the last. A stream that fails, or that
  /// could not be opened, gives ErrorCode::read_failed first.
  [[nodiscard]] std::optional<Result<BasicEpdRecord<P>>> read_record() {
    for (;;) {
      if (line_ > 0) input_.skip_line();
      input_.skip_byte_order_mark();
      if (!input_.has(0) && (!input_.failed() || failure_reported_)) return std::nullopt;
      ++line_;
      const std::string_view text = input_.peek_line(detail::epd::max_line_bytes);
      if (!input_.has(text.size()) && input_.failed()) {
        failure_reported_ = true;
        return input_.failure();
      }
      // Asking whether more follows may have moved the text.
      const std::string_view whole = input_.between(0, text.size());
      if (holds_no_record(whole)) continue;
      line_text_.clear();
      detail::append_decoded(line_text_, whole,
                             input_.is_converted() ? ChessFileEncoding::bytes : encoding_);
      return detail::epd::parse_line<P>(variant_, line_text_, options_);
    }
  }

  /// The line, counted from 1, that read_record() last gave.
  [[nodiscard]] std::uint64_t line() const noexcept { return line_; }

 private:
  static bool holds_no_record(std::string_view text) noexcept {
    if (text.size() > detail::epd::max_line_bytes) return false;
    text = detail::without_outer_spaces(text);
    return text.empty() || text[0] == '#' || text[0] == '%' || text[0] == ';' ||
           text.starts_with("//") || text == "\x1a";
  }

  detail::TextInput input_;
  FenOptions options_;
  ChessFileEncoding encoding_;
  std::string line_text_;
  ChessVariant variant_ = ChessVariant::standard;
  std::uint64_t line_ = 0;
  bool failure_reported_ = false;
};

/// Reads an EPD file of standard chess or Chess960.
using EpdReader = BasicEpdReader<Position>;

}  // namespace chessrules
