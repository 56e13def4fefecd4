#pragma once

// Lets std::format write whatever prints to a stream, where the standard library has it.

#include "../core/printing.hpp"
#include "fen_printing.hpp"

#include <string_view>
#include <version>

#ifdef __cpp_lib_format
#include <format>

/// @cond
// Leaving the character type open makes this less specialised than any that a program has written.
template <chessrules::detail::Printable T, class Char>
struct std::formatter<T, Char>
    : chessrules::detail::FormatterOfText<std::formatter<std::basic_string_view<Char>, Char>,
                                          chessrules::detail::PrintedText> {};

template <class T, class Char>
  requires chessrules::detail::prints_as_fen<T>
struct std::formatter<T, Char>
    : chessrules::detail::FormatterOfText<std::formatter<std::basic_string_view<Char>, Char>,
                                          chessrules::detail::PrintedFen> {};

// Naming it makes this more specialised than C++23's for ranges.
template <class T>
  requires chessrules::detail::is_fixed_string<T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {};

/// @endcond
#endif
