#pragma once

// What every example does alike: exit codes, option parsing and reports on standard error.

#include <optional>
#include <string>
#include <string_view>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace example {

inline constexpr int exit_success = 0;
inline constexpr int exit_refused = 1;  ///< The input was understood, and is wrong.
inline constexpr int exit_usage = 2;    ///< The command line was not understood.

/// Adds `--variant`, whose value the caller gives to parse_variant().
void add_variant_option(CLI::App& app, std::string& name);

/// Fills in `app`'s options. If the program should stop, because help was asked for or the usage is
/// wrong, says so and returns the exit code.
[[nodiscard]] std::optional<int> parse_arguments(CLI::App& app, int argc, char** argv);

/// Prints `error: MESSAGE` on standard error, safely whatever it holds, and returns exit_refused.
int refuse(std::string_view message);

/// Likewise for a wrong command line; returns exit_usage.
int wrong_usage(std::string_view message);

/// Runs `program`. An exception, or output that could not be written, becomes a refusal.
[[nodiscard]] int guarded_main(int (*program)(int, char**), int argc, char** argv) noexcept;

}  // namespace example
