#include "cli.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <iostream>
#include <new>

#include "terminal.hpp"

namespace example {

void add_variant_option(CLI::App& app, std::string& name) {
  // parse_variant() would name the library's calls, and not the option.
  const auto refuse_chess960 = [](const std::string& text) -> std::string {
    const bool is_chess960 = text.ends_with("960") || CLI::ignore_case(text).starts_with("fischer");
    return is_chess960 ? "Chess960 has an option of its own: --chess960." : "";
  };
  app.add_option("--variant", name,
                 "standard (default), three-check, king-of-the-hill, racing-kings, horde, "
                 "antichess, atomic, crazyhouse, sandbox, suicide or giveaway")
      ->type_name("NAME")
      ->check(refuse_chess960);
}

std::optional<int> parse_arguments(CLI::App& app, int argc, char** argv) {
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& help) {
    app.exit(help);
    return exit_success;
  } catch (const CLI::ParseError& error) {
    return wrong_usage(error.what());
  }
}

int refuse(std::string_view message) {
  std::cerr << "error: " << printable(message) << '\n';
  return exit_refused;
}

int wrong_usage(std::string_view message) {
  refuse(message);
  std::cerr << "Run with --help for the options.\n";
  return exit_usage;
}

int guarded_main(int (*program)(int, char**), int argc, char** argv) noexcept {
  try {
    const int status = program(argc, argv);
    const bool written = std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return written || status != exit_success ? status : refuse("Cannot write to standard output.");
  } catch (const std::bad_alloc&) {
    std::cerr << "error: Out of memory.\n";
    return exit_refused;
  } catch (const std::exception& error) {
    return refuse(error.what());
  }
}

}  // namespace example
