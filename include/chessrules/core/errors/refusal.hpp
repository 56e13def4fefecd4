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

// One part of a message.
class Phrase {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a message is a braced list of mixed parts.
  constexpr Phrase(const char* text) noexcept : text_(text) {}

  constexpr Phrase(std::string_view text) noexcept : text_(text) {}

  template <std::size_t N>
  constexpr Phrase(const FixedString<N>& text) noexcept : text_(text) {}

  constexpr Phrase(Quoted quoted) noexcept : text_(quoted.text), form_(Form::quoted) {}

  constexpr Phrase(Square square) noexcept : text_(name(square)) {}

  constexpr Phrase(PieceType type) noexcept : text_(name(type)) {}

  // The player. For the adjective, pass name(color).
  constexpr Phrase(Color color) noexcept : text_(color == Color::white ? "White" : "Black") {}

  template <std::integral Number>
    requires(sizeof(Number) > 1)
  constexpr Phrase(Number number) noexcept
      : magnitude_(static_cast<std::uint64_t>(number)), form_(Form::number) {
    if constexpr (std::signed_integral<Number>) {
      if (number < 0) {
        text_ = "-";
        magnitude_ = 0 - magnitude_;
      }
    }
  }

  // NOLINTEND(google-explicit-constructor)

  template <std::size_t N>
  constexpr void write(TextBuilder<N> out) const noexcept {
    switch (form_) {
      case Form::plain: out << text_; break;
      case Form::number: (out << text_).number(magnitude_); break;
      case Form::quoted: write_quoted(out); break;
    }
  }

 private:
  enum class Form : std::uint8_t { plain, number, quoted };

  // Only printable ASCII passes, so a message is valid UTF-8 and safe on any terminal.
  template <std::size_t N>
  constexpr void write_quoted(TextBuilder<N> out) const noexcept {
    constexpr std::size_t widest = 40;
    constexpr std::string_view hex = "0123456789abcdef";
    std::size_t width = 0;
    out << '"';
    for (const char letter : text_) {
      if (width >= widest) {
        out << "...";
        break;
      }
      const auto byte = static_cast<unsigned char>(letter);
      if (byte >= ' ' && byte <= '~') {
        out << letter;
        width += 1;
      } else {
        out << "\\x" << hex[byte / 16U] << hex[byte % 16U];
        width += 4;
      }
    }
    out << '"';
  }

  std::string_view text_;
  std::uint64_t magnitude_ = 0;
  Form form_ = Form::plain;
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
  constexpr explicit Refusal(const Error& error) noexcept : Error(error) {}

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
  constexpr Refusal& prefixed(std::initializer_list<Phrase> parts) noexcept {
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
