// The letters of English notation, and a cursor that the readers share.
#pragma once

#include "../core/ascii.hpp"
#include "../core/piece.hpp"
#include "../core/refusal.hpp"
#include "../core/square.hpp"
#include "../core/utf8.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace chessrules::detail {

constexpr bool is_file_letter(char letter) noexcept { return letter >= 'a' && letter <= 'h'; }

constexpr bool is_rank_digit(char letter) noexcept { return letter >= '1' && letter <= '8'; }

constexpr File file_named(char letter) noexcept { return static_cast<File>(letter - 'a'); }

constexpr Rank rank_named(char digit) noexcept { return static_cast<Rank>(digit - '1'); }

constexpr Square square_named(char file, char rank) noexcept {
  return make_square(file_named(file), rank_named(rank));
}

constexpr char letter_of(File file) noexcept { return static_cast<char>('a' + index(file)); }

constexpr char digit_of(Rank rank) noexcept { return static_cast<char>('1' + index(rank)); }

// In lower case.
constexpr char letter_of(PieceType type) noexcept { return "pnbrqk"[index(type)]; }

// As in a FEN: White's in upper case.
constexpr char letter_of(Piece piece) noexcept {
  return (piece.color == Color::white ? "PNBRQK" : "pnbrqk")[index(piece.type)];
}

// The type that an English letter of either case names.
constexpr std::optional<PieceType> type_named(char letter) noexcept {
  switch (ascii_lower(letter)) {
    case 'p': return PieceType::pawn;
    case 'n': return PieceType::knight;
    case 'b': return PieceType::bishop;
    case 'r': return PieceType::rook;
    case 'q': return PieceType::queen;
    case 'k': return PieceType::king;
    default: return std::nullopt;
  }
}

// A cursor that never leaves its text. Each take...() moves on only if it finds what it seeks.
// Text is UTF-8, spelt here in bytes so that the compiler's character set does not matter.
class Scanner {
 public:
  constexpr explicit Scanner(std::string_view text) noexcept : text_(text) {}

  [[nodiscard]] constexpr std::size_t at() const noexcept { return at_; }

  [[nodiscard]] constexpr bool done() const noexcept { return at_ == text_.size(); }

  // Past the end, a zero byte.
  [[nodiscard]] constexpr char peek(std::size_t ahead = 0) const noexcept {
    return ahead < text_.size() - at_ ? text_[at_ + ahead] : '\0';
  }

  [[nodiscard]] constexpr std::string_view rest() const noexcept {
    return {text_.data() + at_, text_.size() - at_};
  }

  [[nodiscard]] constexpr std::string_view since(std::size_t start) const noexcept {
    return {text_.data() + start, at_ - start};
  }

  // The UTF-8 character here, for a message.
  [[nodiscard]] constexpr Quoted character() const noexcept {
    std::size_t length = done() ? 0 : 1;
    while (length < 4 && !starts_character(peek(length))) ++length;
    return {{text_.data() + at_, length}};
  }

  // That many bytes must be left.
  constexpr void skip(std::size_t bytes = 1) noexcept { at_ += bytes; }

  constexpr bool take(char letter) noexcept {
    if (done() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  // `word` must hold no zero byte.
  constexpr bool take(std::string_view word) noexcept {
    for (std::size_t ahead = 0; ahead < word.size(); ++ahead) {
      if (peek(ahead) != word[ahead]) return false;
    }
    at_ += word.size();
    return true;
  }

  constexpr bool take_any(std::initializer_list<std::string_view> words) noexcept {
    for (const std::string_view word : words) {  // NOLINT(readability-use-anyofallof)
      if (take(word)) return true;
    }
    return false;
  }

  // `word`, given in lower case, in any case.
  constexpr bool take_any_case(std::string_view word) noexcept {
    for (std::size_t ahead = 0; ahead < word.size(); ++ahead) {
      if (ascii_lower(peek(ahead)) != word[ahead]) return false;
    }
    at_ += word.size();
    return true;
  }

  // One of ASCII's white spaces, or a no-break space.
  constexpr bool take_space() noexcept {
    const char letter = peek();
    if (is_blank(letter)) return take(letter);
    return letter == '\xc2' && take("\xc2\xa0");
  }

  constexpr void skip_spaces() noexcept {
    while (take_space()) {
    }
  }

  constexpr bool take_byte_order_mark() noexcept { return take("\xef\xbb\xbf"); }

  // A hyphen, or what word processors make of one: U+2010 to U+2014, or a minus sign.
  constexpr bool take_dash() noexcept {
    return take('-') ||
           (peek() == '\xe2' && take_any({"\xe2\x80\x90", "\xe2\x80\x91", "\xe2\x80\x92",
                                          "\xe2\x80\x93", "\xe2\x80\x94", "\xe2\x88\x92"}));
  }

  constexpr std::optional<File> take_file() noexcept {
    if (!is_file_letter(peek())) return std::nullopt;
    return file_named(text_[at_++]);
  }

  constexpr std::optional<Rank> take_rank() noexcept {
    if (!is_rank_digit(peek())) return std::nullopt;
    return rank_named(text_[at_++]);
  }

  constexpr std::optional<Square> take_square() noexcept {
    if (!is_file_letter(peek()) || !is_rank_digit(peek(1))) return std::nullopt;
    at_ += 2;
    return square_named(text_[at_ - 2], text_[at_ - 1]);
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

constexpr Error text_too_long(const char* what, std::size_t size, std::size_t limit) noexcept {
  return Refusal(ErrorCode::text_too_long,
                 {"The text has ", size, " bytes, and ", what, " may have at most ", limit, "."})
      .at(limit);
}

}  // namespace chessrules::detail
