#pragma once

#include <string>
#include <string_view>

namespace example {

/// `text` made safe to show on one line of a terminal. Printable UTF-8 is kept. Control characters
/// (line ends too), marks that reorder text and bytes that are not UTF-8 become `\xNN`.
[[nodiscard]] std::string printable(std::string_view text);

/// The same for text of several lines. Its tabs stay, and each line end becomes a line feed.
[[nodiscard]] std::string printable_lines(std::string_view text);

/// `text` without a byte order mark or the spaces around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// `text` with A to Z in lower case, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The value of an environment variable; empty if it is not set.
[[nodiscard]] std::string_view environment(const char* variable);

enum class Stream { input, output, error };

/// Whether a standard stream is a terminal rather than a file or a pipe.
[[nodiscard]] bool is_terminal(Stream stream);

/// Whether standard output is a terminal that obeys escape codes.
[[nodiscard]] bool is_capable_terminal();

}  // namespace example
