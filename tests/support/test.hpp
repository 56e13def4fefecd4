#pragma once

// doctest, and the helpers that tests of every area use.

#include <doctest/doctest.h>

#include <ostream>  // doctest needs it to print a string_view
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// Skips a test unless CHESSRULES_DATA names the folder of public test data:
/// `TEST_CASE("..." * support::needs_shared_data())`.
[[nodiscard]] doctest::skip needs_shared_data();

/// The path of a file in that folder, such as "perft/standard.epd".
[[nodiscard]] std::string data_path(std::string_view name);

/// The path of one of the project's files. A test that Meson does not run looks in the current
/// folder.
[[nodiscard]] std::string source_path(std::string_view name);

/// The paths of the files in one of its folders whose names end in `suffix`, sorted.
/// Finding none fails the test.
[[nodiscard]] std::vector<std::string> data_files(std::string_view folder, std::string_view suffix);

/// Every byte of a file. A file that cannot be read fails the test.
[[nodiscard]] std::string read_file(const std::string& path);

/// The lines of a file without their ends, leaving out empty ones and those that start with '#'.
[[nodiscard]] std::vector<std::string> read_lines(const std::string& path);

/// The pieces of `text` between separators, empty ones included.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

/// Checks that the manual's picture docs/images/NAME.svg is `svg`; with CHESSRULES_REDRAW set,
/// makes it so.
void check_picture(std::string_view name, const std::string& svg);

/// How many rounds a seeded loop makes: `usual`, times CHESSRULES_TEST_SCALE if that is set.
[[nodiscard]] int scaled(int usual);

}  // namespace support
