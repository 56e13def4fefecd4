// Measures the moves and comments that can be passed without a closer look, 64 bytes at a time.
#pragma once

#include "../../text/blocks.hpp"
#include "../../text/lookahead.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail::pgn {

// Each bit becomes the parity of those up to it.
constexpr std::uint64_t prefix_xor(std::uint64_t bits) noexcept {
  bits ^= bits << 1U;
  bits ^= bits << 2U;
  bits ^= bits << 4U;
  bits ^= bits << 8U;
  bits ^= bits << 16U;
  return bits ^ (bits << 32U);
}

// `text` without its last word, which may be cut short, and without a score before that. A word so
// long that it is no move loses only its end, so that no byte is measured many times.
constexpr std::string_view without_last_word(std::string_view text) noexcept {
  const auto drop_word = [&text] {
    constexpr int longest = 32;
    for (int length = 0;
         length < longest && !text.empty() && !is_blank(text.back()) && text.back() != '}';
         ++length) {
      text.remove_suffix(1);
    }
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  };
  const bool between_words = text.empty() || is_blank(text.back());
  drop_word();
  if (between_words && (text.ends_with('0') || text.ends_with('1') || text.ends_with('5')))
    drop_word();
  return text;
}

struct PlainTextScan {
  const char* start;  // Of a Lookahead. A zero byte always stops the scan.

  template <class Block>
  [[nodiscard]] std::size_t run() const noexcept {
    std::uint64_t in_comment = 0;  // All ones or none, after the last block.
    for (const char* bytes = start;; bytes += block_size) {
      const Block block{bytes};
      // Every result has a byte that is none of these, as has all else that ends a line of play.
      const std::uint64_t plain =
          block.template among<ByteRange{' ', '$'}, ByteRange{'+'}, ByteRange{'.'},
                               ByteRange{'0', '9'}, ByteRange{'<', 'Z'}, ByteRange{'\\', 'z'}>();
      const std::uint64_t openers = block.template among<ByteRange{'{'}>();
      std::uint64_t inside = in_comment;  // Before each byte.
      std::uint64_t stops = ~plain;
      if ((openers | in_comment) != 0) {
        const std::uint64_t closers = block.template among<ByteRange{'}'}>();
        const std::uint64_t after = prefix_xor(openers | closers) ^ in_comment;
        inside = after ^ (openers | closers);
        in_comment = 0 - (after >> 63U);
        stops = (inside & (openers | ~block.template among<ByteRange{' ', '~'}>())) |
                (~inside & ~plain & ~openers);
      }
      if (stops != 0) stops &= ~harmless<Block>(bytes);
      if (stops == 0) continue;
      const std::string_view text(start,
                                  static_cast<std::size_t>(bytes - start + lowest_bit(stops)));
      const bool stops_in_comment = (inside & stops & (0 - stops)) != 0;
      return stops_in_comment ? text.rfind('{') : without_last_word(text).size();
    }
  }

 private:
  // The hyphens of castling, and the line ends after which a word or a comment goes on.
  template <class Block>
  static std::uint64_t harmless(const char* bytes) noexcept {
    const Block block{bytes};
    const Block next{bytes + 1};
    return (block.template among<ByteRange{'-'}>() & next.template among<ByteRange{'O'}>()) |
           (block.template among<ByteRange{'\r'}>() & next.template among<ByteRange{'\n'}>()) |
           (block.template among<ByteRange{'\n'}>() &
            next.template among<ByteRange{'0', 'Z'}, ByteRange{'a', '{'}>());
  }
};

// The length of the whole words and comments that plainly neither end a game nor change the depth
// of its variations.
inline std::size_t plain_text_length(Lookahead ahead) noexcept {
  return scan_blocks(PlainTextScan{ahead.address()});
}

}  // namespace chessrules::detail::pgn
