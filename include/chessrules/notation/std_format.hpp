#pragma once

// Lets std::format write whatever prints to a stream, where the standard library has it.

#include "../core/strings/printing.hpp"

#include <cstddef>
#include <string_view>
#include <version>

// libc++ has it from version 17, but says so only from 19.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>

/// @cond
template <chessrules::Printable T>
struct std::formatter<T> : chessrules::detail::FormatterOfText<std::formatter<std::string_view>> {};

template <std::size_t N>
struct std::formatter<chessrules::FixedString<N>> : std::formatter<std::string_view> {};

/// @endcond
#endif
