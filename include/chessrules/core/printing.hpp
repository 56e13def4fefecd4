/// @file
/// Printing the library's values to a stream, and through the fmt library.
#pragma once

#include "error.hpp"
#include "to_index.hpp"

#include <iosfwd>
#include <string>
#include <string_view>

namespace chessrules {
namespace detail {

// Each type that prints specialises this, in the header that defines the type. The member
// `text(value)` gives something that converts to std::string_view.
template <class T>
struct Printer {};

template <class T>
concept Printable = requires { &Printer<T>::text; };

template <OneOf<Color, PieceType, Square, File, Rank, ErrorCode> Enum>
struct Printer<Enum> {
  static constexpr std::string_view text(Enum value) noexcept { return name(value); }
};

template <std::same_as<Piece> T>
struct Printer<T> {
  static std::string text(T piece) { return {piece.letter()}; }
};

template <std::same_as<Error> T>
struct Printer<T> {
  static constexpr std::string_view text(const T& error) noexcept { return error.message_view(); }
};

// A value on its way to a stream. It is reached by a conversion, so that a program's own operator
// is preferred.
struct PrintedText {
  // NOLINTBEGIN(google-explicit-constructor)
  template <Printable T>
  PrintedText(const T& value) : text(std::string_view(Printer<T>::text(value))) {}

  // The formatting libraries already take a Bitboard for a range of squares, so it is not
  // Printable.
  template <std::same_as<Bitboard> Squares>
  PrintedText(Squares squares) : text("[") {
    for (const Square square : squares)
      text.append(text.size() > 1 ? ", " : "").append(name(square));
    text += ']';
  }

  // NOLINTEND(google-explicit-constructor)

  std::string text;
};

// A formatter for fmt or std::format, made from theirs for text, so that widths work too.
template <class TextFormatter, class Printed>
struct FormatterOfText {
  template <class Context>
  constexpr auto parse(Context& context) {
    return of_text.parse(context);
  }

  template <class T, class Context>
  auto format(const T& value, Context& context) const {
    return of_text.format(std::string_view(Printed(value).text), context);
  }

  TextFormatter of_text;
};

}  // namespace detail

/// Writes a square, file, rank, colour, piece type, ErrorCode or Termination by its name(); a Piece
/// as its letter; a Bitboard as "[d4, e5]"; an Error as its message; and a move in UCI.
///
/// A move does not know where its rook stands, so Chess960 castling with a king that is not on the
/// e-file is written "O-O" or "O-O-O". parse_uci() and parse_san() read that back, but for an
/// engine, use to_uci().
/// @snippet core.cpp printing
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const detail::PrintedText& value) {
  return out << std::basic_string_view<char, Traits>(value.text.data(), value.text.size());
}

/// What `<<` writes. Version 10 and later of the fmt library look for this name.
template <detail::Printable T>
[[nodiscard]] std::string format_as(const T& value) {
  return detail::PrintedText(value).text;
}

}  // namespace chessrules

// Earlier versions need a specialisation, which can be written only if fmt was included first.
#if defined(FMT_VERSION) && FMT_VERSION < 100000
template <chessrules::detail::Printable T, class Char>
struct fmt::formatter<T, Char>
    : chessrules::detail::FormatterOfText<fmt::formatter<fmt::basic_string_view<Char>, Char>,
                                          chessrules::detail::PrintedText> {};
#endif
