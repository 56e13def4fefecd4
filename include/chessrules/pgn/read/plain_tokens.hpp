// Splits the plainest movetext into tokens, a batch at a time. To play their moves is another loop,
// since a processor overlaps the rounds of two short loops far better than those of one long one.
#pragma once

#include "../../notation/san_quick.hpp"
#include "../../text/lookahead.hpp"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

namespace chessrules::detail::pgn {

// By ply: "0.", "0...", "1.", "1..." and so on, each with its first byte lowest.
struct MoveNumbers {
  std::uint64_t text[1200]{};
  std::uint8_t size[1200]{};

  constexpr MoveNumbers() noexcept {
    constexpr std::uint64_t two_periods = as_number("..");
    for (unsigned ply = 0; ply < sizeof size; ply += 2) {
      text[ply] = '.';
      for (unsigned rest = ply / 2; ++size[ply] == 1 || rest > 0; rest /= 10)
        text[ply] = (text[ply] << 8U) | ('0' + (rest % 10));
      text[ply + 1] = text[ply] | (two_periods << (8U * size[ply]));
      size[ply + 1] = static_cast<std::uint8_t>(size[ply] + 2);
    }
  }
};

inline constexpr MoveNumbers move_numbers;

struct PlainToken {
  enum class Kind : std::uint8_t { plain_move, other_word, comment };

  const char* first;
  std::uint32_t size;
  PlainSan san;
  Kind kind;

  // A comment's is that between its braces.
  [[nodiscard]] std::string_view text() const noexcept { return {first, size}; }

  [[nodiscard]] const char* end() const noexcept {
    return first + size + (kind == Kind::comment ? 1 : 0);
  }
};

// Short words that start with a letter, each before a space or a line end, and comments of one
// line. The right move number before a word is passed, if it has its side's periods.
struct PlainTokens {
  static constexpr std::size_t most = 64;

  PlainToken tokens[most];
  std::size_t count = 0;

  // `ply` is twice the number of the first move, and one more if that is Black's.
  CHESSRULES_DETAIL_INLINE void scan(Lookahead ahead, std::size_t ply) {
    PlainToken* next = tokens;
    const PlainToken* numbered = nullptr;
    count = 0;
    if (ply + most >= std::size(move_numbers.text)) return;
    while (next != std::end(tokens)) {
      if (is_decimal_digit(ahead.peek())) {
        if (!ahead.take(move_numbers.text[ply], move_numbers.size[ply])) break;
        numbered = next;
        ahead.take(' ');
      }
      if (ahead.take('{')) {
        const std::string_view text = ahead.take_until('}', '{');
        if (!ahead.take('}') || next == numbered || text.size() > UINT32_MAX) break;
        *next++ = {
            text.data(), static_cast<std::uint32_t>(text.size()), {}, PlainToken::Kind::comment};
        ahead.take(' ');
        continue;
      }
      const Lookahead::Word word = ahead.peek_word();
      if (!word.is_whole) [[unlikely]]
        break;
      ahead = ahead.after(word.text.size() + 1);
      if (word.text.empty()) [[unlikely]]
        continue;
      *next = {word.text.data(),
               static_cast<std::uint32_t>(word.text.size()),
               {},
               PlainToken::Kind::plain_move};
      if (!read_plain_san(word.number, next->san)) [[unlikely]] {
        if (!is_letter(word.text[0])) break;
        next->kind = PlainToken::Kind::other_word;
      }
      ++next;
      ++ply;
    }
    count = static_cast<std::size_t>(next - tokens);
  }
};

}  // namespace chessrules::detail::pgn
