// How the library words an Error:
//
//   return Refusal(ErrorCode::pinned, {"The ", type, " on ", from, " is pinned."})
//       .under("3.9")
//       .blaming(pinner);
#pragma once

#include "../board/piece.hpp"
#include "error.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace chessrules::detail {

// A caller's text in a message: put in quotes, cut short, and with control codes spelt out.
struct Quoted {
  std::string_view text;
};

// One part of a message. Each refusal has several, so a part is two words, and all the work of
// spelling it is left to write().
class Phrase {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a message is a braced list of mixed parts.
  constexpr Phrase(const char* text) noexcept : text_(text), form_and_size_(zero_ended) {}

  constexpr Phrase(std::string_view text) noexcept
      : text_(text.data()), form_and_size_(plain + (std::uint64_t{forms} * text.size())) {}

  template <std::size_t N>
  constexpr Phrase(const FixedString<N>& text) noexcept : Phrase(std::string_view(text)) {}

  constexpr Phrase(Quoted part) noexcept
      : text_(part.text.data()),
        form_and_size_(quoted + (std::uint64_t{forms} * part.text.size())) {}

  constexpr Phrase(Square value) noexcept : number_(index(value)), form_and_size_(square) {}

  constexpr Phrase(PieceType value) noexcept : number_(index(value)), form_and_size_(piece_type) {}

  // The player. For the adjective, pass name(color).
  constexpr Phrase(Color value) noexcept : number_(index(value)), form_and_size_(player) {}

  template <std::integral Number>
    requires(sizeof(Number) > 1)
  constexpr Phrase(Number value) noexcept
      : number_(static_cast<std::uint64_t>(value)),
        form_and_size_(std::signed_integral<Number> ? signed_number : unsigned_number) {}

  // NOLINTEND(google-explicit-constructor)

  template <std::size_t N>
  CHESSRULES_DETAIL_COLD constexpr void write(TextBuilder<N> out) const noexcept {
    const std::uint64_t form = form_and_size_ % forms;
    const auto size = static_cast<std::size_t>(form_and_size_ / forms);
    if (form == quoted) return write_quoted(out, {text_, size});
    const bool negative = form == signed_number && static_cast<std::int64_t>(number_) < 0;
    std::string_view text = negative ? "-" : "";
    if (form == zero_ended) text = text_;
    if (form == plain) text = {text_, size};
    if (form == square) text = name(static_cast<Square>(number_));
    if (form == piece_type) text = name(static_cast<PieceType>(number_));
    if (form == player) text = static_cast<Color>(number_) == Color::white ? "White" : "Black";
    out << text;
    if (form >= signed_number) out.number(negative ? 0 - number_ : number_);
  }

 private:
  enum Form : std::uint8_t {
    zero_ended,
    plain,
    quoted,
    square,
    piece_type,
    player,
    signed_number,
    unsigned_number,
    forms
  };

  // Only printable ASCII passes, so a message is valid UTF-8 and safe on any terminal.
  template <std::size_t N>
  static constexpr void write_quoted(TextBuilder<N> out, std::string_view text) noexcept {
    constexpr std::size_t widest = 40;
    constexpr std::string_view hex = "0123456789abcdef";
    // Room for the quotes, the dots, and a last byte that is spelt out.
    char spelt[widest + 8]{'"'};
    std::size_t size = 1;
    for (const char letter : text) {
      if (size > widest) {
        for (int dots = 0; dots < 3; ++dots) spelt[size++] = '.';
        break;
      }
      const auto byte = static_cast<unsigned char>(letter);
      if (byte >= ' ' && byte <= '~') {
        spelt[size++] = letter;
      } else {
        for (const char part : {'\\', 'x', hex[byte / 16U], hex[byte % 16U]}) spelt[size++] = part;
      }
    }
    spelt[size++] = '"';
    out << std::string_view(spelt, size);
  }

  union {
    const char* text_;      // NOLINT(readability-identifier-naming): private to the class.
    std::uint64_t number_;  // NOLINT(readability-identifier-naming)
  };

  std::uint64_t form_and_size_;
};

// An Error under construction. It converts to Error and to any Result.
class Refusal : public Error {
 public:
  CHESSRULES_DETAIL_COLD constexpr Refusal(ErrorCode cause,
                                           std::initializer_list<Phrase> parts) noexcept
      : Error(cause) {
    say(parts);
  }

  // To add to an error that comes from a lower layer.
  CHESSRULES_DETAIL_COLD constexpr explicit Refusal(const Error& error) noexcept : Error(error) {}

  CHESSRULES_DETAIL_COLD constexpr Refusal& say(std::initializer_list<Phrase> parts) noexcept {
    for (const Phrase& part : parts) part.write(TextBuilder(message_));
    return *this;
  }

  // `literal` must live for good.
  constexpr Refusal& under(const char* literal) noexcept {
    article_ = literal;
    return *this;
  }

  constexpr Refusal& blaming(Bitboard at_fault) noexcept {
    squares_ |= at_fault;
    return *this;
  }

  constexpr Refusal& blaming(Square at_fault) noexcept { return blaming(Bitboard(at_fault)); }

  // The move that was refused, as far as it is known.
  constexpr Refusal& moving(std::optional<Piece> piece, std::optional<Square> from,
                            std::optional<Square> to) noexcept {
    piece_ = piece;
    from_ = from;
    to_ = to;
    return *this;
  }

  constexpr Refusal& suggesting(Remedy remedy) noexcept {
    remedies_ = static_cast<std::uint16_t>(remedies_ | (1U << index(remedy)));
    return *this;
  }

  // Puts words before the message.
  CHESSRULES_DETAIL_COLD constexpr Refusal& prefixed(std::initializer_list<Phrase> parts) noexcept {
    const auto rest = message_;
    message_ = {};
    return say(parts).say({rest});
  }

  constexpr Refusal& at(std::size_t text_offset) noexcept {
    offset_ = text_offset;
    return *this;
  }
};

}  // namespace chessrules::detail
