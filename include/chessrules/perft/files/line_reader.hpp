// Lines and words of suites and work files, however they were saved, in bounded memory.
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"
#include "../../text/input.hpp"
#include "../../text/numbers.hpp"
#include "../count.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

namespace chessrules::detail {

// Enough for a FEN and a 39-digit count for every depth.
inline constexpr std::size_t longest_perft_line = 4096;

class PerftLineReader {
 public:
  template <class Traits>
  explicit PerftLineReader(std::basic_istream<char, Traits>& stream)
      : input_(stream, Utf16::converted) {}

  // Moves to the next line that is neither blank nor a `#` comment, and says whether there is one.
  [[nodiscard]] bool next() {
    do {
      if (number_ != 0) input_.skip_line();
      input_.skip_byte_order_mark();
      if (!input_.has(0)) return false;
      ++number_;
      const std::string_view line = input_.peek_line(longest_perft_line);
      too_long_ = line.size() > longest_perft_line;
      text_ = without_outer_blanks(line);
    } while ((text_.empty() && !too_long_) || text_.starts_with('#'));
    return true;
  }

  // The line without outer blanks, valid until next(). It is cut short if too_long().
  [[nodiscard]] std::string_view text() const noexcept { return text_; }

  [[nodiscard]] bool too_long() const noexcept { return too_long_; }

  // Counted from 1.
  [[nodiscard]] std::uint64_t number() const noexcept { return number_; }

  // Refused if the lines came to an end because the stream failed.
  [[nodiscard]] Result<void> finish() const noexcept {
    if (!input_.failed()) return {};
    return Refusal(ErrorCode::read_failed,
                   {"Reading failed after ", number_, number_ == 1 ? " line. " : " lines. ",
                    input_.failure().message_view()});
  }

 private:
  TextInput input_;
  std::string_view text_;
  std::uint64_t number_ = 0;
  bool too_long_ = false;
};

// Takes the first word off `text`. It is empty if none is left.
constexpr std::string_view take_first_word(std::string_view& text) noexcept {
  text = without_outer_blanks(text);
  std::size_t length = 0;
  while (length < text.size() && !is_blank(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

// The number that `digits` spells, if it is no more than `most`.
inline std::optional<std::uint64_t> parse_at_most(std::string_view digits,
                                                  std::uint64_t most) noexcept {
  const std::optional<std::uint64_t> number = parse_number<std::uint64_t>(digits);
  return number <= most ? number : std::nullopt;
}

}  // namespace chessrules::detail
