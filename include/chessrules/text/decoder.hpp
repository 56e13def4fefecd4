// Turns text as people save it into one form: valid UTF-8, "\n" for every line end, and no
// byte-order marks. Every control character comes out below the space, so one comparison finds it.
#pragma once

#include "../core/strings/utf8.hpp"
#include "ascii.hpp"
#include "encoding.hpp"
#include "simd.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

#include <optional>
#include <string_view>

namespace chessrules::detail {

// Stands for the control characters above the space, and for bytes that stand for no character.
inline constexpr char damaged_character = '\x15';

constexpr bool is_control(char letter) noexcept {
  return static_cast<unsigned char>(letter) < ' ' && !is_blank(letter);
}

class TextDecoder {
 public:
  // One byte of input gives at most this many of output.
  static constexpr std::size_t max_growth = 3;

  enum class Rest : std::uint8_t { may_follow, none };

  TextDecoder() noexcept = default;

  explicit TextDecoder(ChessFileEncoding named) noexcept {
    using enum ChessFileEncoding;
    if (named == utf8) encoding_ = Encoding::utf8;
    if (named == windows_1252) encoding_ = Encoding::windows_1252;
    if (named == utf16_little_endian) encoding_ = Encoding::utf16_little;
    if (named == utf16_big_endian) encoding_ = Encoding::utf16_big;
  }

  // For text that has no start by which to know UTF-16.
  static TextDecoder of_bytes() noexcept { return TextDecoder(Encoding::mixed); }

  // A decoder for the same text from another character on.
  [[nodiscard]] TextDecoder restarted() const noexcept {
    TextDecoder again = *this;
    again.after_return_ = false;
    return again;
  }

  // In bytes.
  [[nodiscard]] unsigned unit_size() const noexcept { return is_utf16() ? 2 : 1; }

  // What has been assumed of bytes that are not UTF-8 and have no byte-order mark.
  [[nodiscard]] std::optional<ChessFileEncoding> guess() const noexcept { return guess_; }

  // Decodes `raw` to `out`, and moves both on. If more may follow, up to three bytes are left.
  // It calls `after_character` after each that it may not have copied byte for byte.
  template <class Call>
  void decode(std::string_view& raw, Rest rest, char*& out, const Call& after_character) {
    const std::size_t needed = rest == Rest::none ? 1 : longest_character;
    if (raw.size() < needed) return;
    detect_encoding(raw);
    while (raw.size() >= needed) {
      if (!is_utf16() && !after_return_) copy_plain(raw, out);
      if (raw.size() < needed) break;
      put(take_character(raw), out);
      after_character();
    }
  }

  // Unless the encoding is known, settles it by the text's first bytes.
  void detect_encoding(std::string_view raw) noexcept {
    if (encoding_ != Encoding::unknown) return;
    if (raw.starts_with("\xff\xfe") || raw.starts_with("\xfe\xff")) {
      encoding_ = raw[0] == '\xff' ? Encoding::utf16_little : Encoding::utf16_big;
    } else if (raw.size() < 4 || (raw[0] == 0) != (raw[2] == 0) || (raw[1] == 0) != (raw[3] == 0) ||
               (raw[0] == 0) == (raw[1] == 0)) {
      encoding_ = Encoding::mixed;
    } else {
      encoding_ = raw[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
      guess_ = raw[0] == 0 ? ChessFileEncoding::utf16_big_endian
                           : ChessFileEncoding::utf16_little_endian;
    }
  }

 private:
  // `mixed` is UTF-8 wherever that is valid, and otherwise Windows-1252.
  enum class Encoding : std::uint8_t {
    unknown,
    mixed,
    utf8,
    windows_1252,
    utf16_little,
    utf16_big
  };

  static constexpr std::size_t longest_character = 4;
  static constexpr char32_t byte_order_mark = 0xfeff;
  static constexpr char32_t next_line = 0x85;  // A control character that is white space.

  static char32_t byte(std::string_view raw, std::size_t at) noexcept {
    return static_cast<unsigned char>(raw[at]);
  }

  explicit TextDecoder(Encoding encoding) noexcept : encoding_(encoding) {}

  [[nodiscard]] bool is_utf16() const noexcept { return encoding_ >= Encoding::utf16_little; }

  // Copies the ASCII that needs no change. Locals, since `*out` might alias the arguments.
  static void copy_plain(std::string_view& raw, char*& out) noexcept {
    const std::string_view from = raw;
    char* const to = out;
    std::size_t length = 0;
    for (; length + SixteenBytes::size <= from.size(); length += SixteenBytes::size) {
      const SixteenBytes bytes(from.data() + length);
      std::memcpy(to + length, from.data() + length, SixteenBytes::size);
      const unsigned plain = bytes.below('\x7f') & ~bytes.equal_to('\r');
      if (plain != SixteenBytes::all) {
        length += static_cast<std::size_t>(lowest_bit(~plain));
        break;
      }
    }
    raw.remove_prefix(length);
    out = to + length;
  }

  char32_t take_character(std::string_view& raw) noexcept {
    if (is_utf16()) return take_utf16(raw);
    if (encoding_ == Encoding::windows_1252) return take_windows_1252(raw);
    const Utf8Character character = first_character(raw);
    if (character.well_formed || encoding_ == Encoding::utf8) {
      raw.remove_prefix(character.length);
      return character.well_formed ? character.code : char32_t{damaged_character};
    }
    guess_ = ChessFileEncoding::windows_1252;
    return take_windows_1252(raw);
  }

  static char32_t take_windows_1252(std::string_view& raw) noexcept {
    const char32_t lead = byte(raw, 0);
    constexpr char16_t windows_1252[32] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
    raw.remove_prefix(1);
    return lead >= 0x80 && lead < 0xa0 ? char32_t{windows_1252[lead - 0x80]} : lead;
  }

  [[nodiscard]] char32_t first_unit(std::string_view raw) const noexcept {
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    return (byte(raw, high) << 8U) | byte(raw, 1 - high);
  }

  char32_t take_utf16(std::string_view& raw) const noexcept {
    if (raw.size() == 1) {
      raw.remove_prefix(1);
      return damaged_character;
    }
    const char32_t unit = first_unit(raw);
    raw.remove_prefix(2);
    if (!is_surrogate(unit)) return unit;
    if (unit >= 0xdc00 || raw.size() < 2) return damaged_character;
    const char32_t low = first_unit(raw);
    if (low < 0xdc00 || low > 0xdfff) return damaged_character;
    raw.remove_prefix(2);
    return 0x10000 + ((unit - 0xd800) << 10U) + (low - 0xdc00);
  }

  void put(char32_t code, char*& out) noexcept {
    const bool ends_crlf = after_return_ && code == '\n';
    after_return_ = code == '\r';
    if (ends_crlf || code == byte_order_mark) return;
    if (code < 0x7f) {
      *out++ = code == '\r' ? '\n' : static_cast<char>(code);
    } else if (code < 0xa0) {
      *out++ = code == next_line ? ' ' : damaged_character;
    } else {
      unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
      *out++ = static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
      while (following-- > 0) {
        *out++ = static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3fU));
      }
    }
  }

  Encoding encoding_ = Encoding::unknown;
  std::optional<ChessFileEncoding> guess_;
  bool after_return_ = false;
};

}  // namespace chessrules::detail
