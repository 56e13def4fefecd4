/// @file
/// Printing a position or a Setup as its FEN.
#pragma once

#include "../core/printing.hpp"
#include "fen_writer.hpp"

#include <concepts>
#include <iosfwd>
#include <string>

namespace chessrules {
namespace detail {

// These have no Printer, since a program may ask whether they print before it includes this header,
// and a specialisation must not follow such a question.
template <class T>
inline constexpr bool prints_as_fen = std::same_as<T, Setup>;

template <class Tracker>
inline constexpr bool prints_as_fen<BasicPosition<Tracker>> = true;

struct PrintedFen {
  template <class T>
    requires prints_as_fen<T>
  // NOLINTNEXTLINE(google-explicit-constructor): as in PrintedText.
  PrintedFen(const T& value) noexcept : text(chessrules::to_fen(value)) {}

  FenString text;
};

}  // namespace detail

/// Writes a position or a Setup as its FEN.
/// @snippet core.cpp printing
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const detail::PrintedFen& value) {
  return out << value.text;
}

/// Its FEN, for version 10 and later of the fmt library.
template <class T>
  requires detail::prints_as_fen<T>
[[nodiscard]] std::string format_as(const T& position) {
  return detail::PrintedFen(position).text.str();
}

}  // namespace chessrules

#if defined(FMT_VERSION) && FMT_VERSION < 100000
template <class T, class Char>
  requires chessrules::detail::prints_as_fen<T>
struct fmt::formatter<T, Char>
    : chessrules::detail::FormatterOfText<fmt::formatter<fmt::basic_string_view<Char>, Char>,
                                          chessrules::detail::PrintedFen> {};
#endif
