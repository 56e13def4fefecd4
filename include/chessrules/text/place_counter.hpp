#pragma once

// Counts lines and columns in bulk, so that scans need not.

#include "blocks.hpp"
#include "characters.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail {

// Both count from 1. A column is a character, not a byte.
struct TextPlace {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

// 65 bytes after the text must be readable, and the first of them is the one that follows.
struct LineScan {
  struct Counts {
    std::uint64_t line_ends = 0;
    bool is_ascii = true;
  };

  std::string_view text;

  template <class Block>
  [[nodiscard]] Counts run() const noexcept {
    std::uint64_t line_ends = 0;
    std::uint64_t not_ascii = 0;
    const auto count = [&](const Block& block, std::uint64_t wanted) {
      std::uint64_t ends = block.template among<ByteRange{'\n'}>();
      if (const std::uint64_t returns = block.template among<ByteRange{'\r'}>(); returns != 0) {
        ends |= returns & ~Block{block.text + 1}.template among<ByteRange{'\n'}>();
      }
      line_ends += static_cast<std::uint64_t>(std::popcount(ends & wanted));
      not_ascii |= block.not_ascii() & wanted;
    };
    const std::size_t tail = text.size() % block_size;
    const char* const last = text.data() + text.size() - tail;
    for (const char* next = text.data(); next != last; next += block_size)
      count(Block{next}, ~std::uint64_t{0});
    count(Block{last}, (std::uint64_t{1} << tail) - 1);
    return {line_ends, not_ascii == 0};
  }
};

// As it sees every byte, it also learns whether the text is UTF-8.
struct PlaceCounter {
  TextPlace place;
  bool all_utf8 = true;

  // Moves past `text`, which is fit for a LineScan and ends with a whole character.
  void pass(std::string_view text) noexcept {
    const LineScan::Counts counts = scan_blocks(LineScan{text});
    if (!counts.is_ascii) all_utf8 = all_utf8 && is_utf8(text);
    if (counts.line_ends > 0) {
      place = {place.line + counts.line_ends, 1};
      std::size_t line_start = text.size();
      while (!ends_line(text.data() + line_start - 1)) --line_start;
      text.remove_prefix(line_start);
    }
    // Only at the start of a line does it take no column, wherever the text was cut.
    while (!counts.is_ascii && place.column == 1 && text.starts_with(byte_order_mark))
      text.remove_prefix(byte_order_mark.size());
    place.column += counts.is_ascii ? text.size() : count_characters(text);
  }

 private:
  static bool ends_line(const char* byte) noexcept {
    return byte[0] == '\n' || (byte[0] == '\r' && byte[1] != '\n');
  }
};

}  // namespace chessrules::detail
